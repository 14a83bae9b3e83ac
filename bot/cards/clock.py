"""Cards for rest and passing time."""

from ..rules.clock import AllowRest, RestProposed, RestTaken, TimePassed
from ..rules.durations import SHIFT
from ..rules.terms import MentalTrauma
from .card import Style, Tone
from .effects import EFFECTS
from .phrases import duration, names
from .writer import Writer, tell

_LEAVE_OUT = "Nobody rolls skills while resting: leave whoever works or keeps watch out of who."


@tell.register
def _time_passed(event: TimePassed, card: Writer) -> None:
    card.head(f"Time passes: {duration(event.minutes)}")
    card.note("Nobody rested. /rest is for that.")


@tell.register
def _rest_taken(event: RestTaken, card: Writer) -> None:
    card.head(f"{'Rest' if event.safe else 'Unsafe rest'}: {duration(event.minutes)}", tone=Tone.RELIEF)
    card.say(f"Resting: {names(event.resters)}")
    card.note(_LEAVE_OUT)
    if not card.game.uses_stress:
        return
    if not event.safe:
        card.say("Unsafe rest takes off no stress and no stress response.")
    matter_now = [MentalTrauma.RECLUSIVE, MentalTrauma.ALCOHOLIC] if event.safe else []
    matter_now += [MentalTrauma.NIGHTMARES] if event.minutes >= SHIFT else []
    for character in event.resters:
        for trauma in character.mind.traumas:
            if trauma in matter_now:
                card.note(f"For the GM to apply to {character.name}, {trauma}: {EFFECTS[trauma]}")


@tell.register
def _rest_proposed(event: RestProposed, card: Writer) -> None:
    proposal = event.proposal
    card.head(f"Rest proposed: {duration(proposal.minutes)}{'' if proposal.safe else ', unsafe'}")
    card.say(f"For {names(event.resters)}. Nothing happens until a GM allows it.")
    card.note(_LEAVE_OUT)
    card.offer("Allow rest", AllowRest(proposal=proposal.id), style=Style.ASKED)
