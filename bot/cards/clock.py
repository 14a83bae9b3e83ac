"""Cards for rest and passing time."""

from collections.abc import Iterable

from ..rules.clock import AllowRest, NightFell, RestProposed, RestTaken, TimePassed
from ..rules.conditions.days import waits_for_day_end
from ..rules.conditions.upkeep import ticking
from ..rules.durations import SHIFT
from ..rules.state import Character
from ..rules.terms import MentalTrauma
from ..rules.text import listed
from .card import Style, Tone
from .conditions.texts import HOW_TO_WAKE, note_house_text
from .effects import EFFECTS
from .phrases import duration, names
from .writer import Writer, tell

_LEAVE_OUT = "Nobody rolls skills while resting. If someone works or keeps watch, name only the others."


@tell.register
def _time_passed(event: TimePassed, card: Writer) -> None:
    card.head(f"Time passes: {duration(event.minutes)}")
    card.note("Nobody rested. /rest is for that.")
    _warn_of_what_waits(card)


@tell.register
def _rest_taken(event: RestTaken, card: Writer) -> None:
    card.head(f"{'Rest' if event.safe else 'Unsafe rest'}: {duration(event.minutes)}", tone=Tone.RELIEF)
    card.say(f"Resting: {names(event.resters)}")
    card.note(_LEAVE_OUT)
    _warn_of_what_waits(card)
    if not card.game.uses_stress:
        return
    if not event.safe:
        card.say("Unsafe rest takes off no stress and no stress response.")
    _remind_of_traumas(card, event.resters, event.safe, event.minutes)


@tell.register
def _night_fell(event: NightFell, card: Writer) -> None:
    card.head(f"Day {event.number}" if event.of > 1 else "The night", tone=Tone.RELIEF)
    if event.number == 1:
        card.title = f"{event.of} days pass" if event.of > 1 else "The day ends"
        note_house_text(card, "Sleep")
        _warn_of_what_waits(card, day_ended=True)
        if card.game.uses_stress:
            _remind_of_traumas(card, [each for each in card.game.characters if each.in_play], event.safe, SHIFT)


def _warn_of_what_waits(card: Writer, day_ended: bool = False) -> None:
    """Passing time runs no turns, ends no day and wakes nobody."""
    if card.game.combat:
        card.note("A combat is still running. /combat end stops it.")
    present = [each for each in card.game.characters if not (each.dead or each.away)]
    if turns := [f"{each.name} ({', '.join(ticking(each))})" for each in present if ticking(each)]:
        card.note(f"Time runs no turns. Waiting for /turn run: {listed(turns)}.")
    if sleepers := [each for each in present if each.unconscious]:
        card.note(f"Time wakes nobody. Still Unconscious: {names(sleepers)}. {HOW_TO_WAKE}")
    if not day_ended and (waiting := list(filter(waits_for_day_end, present))):
        card.note(f"Time ends no day. Waiting for /day end: {names(waiting)}.")


def _remind_of_traumas(card: Writer, resters: Iterable[Character], safe: bool, minutes: int) -> None:
    matter_now = [MentalTrauma.RECLUSIVE, MentalTrauma.ALCOHOLIC] if safe else []
    matter_now += [MentalTrauma.NIGHTMARES] if minutes >= SHIFT else []
    for character in resters:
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
