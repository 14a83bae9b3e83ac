"""Cards for stress, held responses and being Broken."""

from ..rules.stress.level import StressChanged
from ..rules.stress.recovery import BrokenChanged, PartOfStretchKept, StressResponsesDropped
from ..rules.stress.responses import ResponseBlocked, ResponseGiven, TraumaRemoved
from ..rules.terms import Kind, MentalTrauma, Panic
from ..rules.text import listed
from .card import Tone
from .effects import EFFECTS, panic_tone
from .phrases import bar, duration
from .writer import Writer, tell


@tell.register
def _stress_changed(event: StressChanged, card: Writer) -> None:
    card.darken(Tone.UNEASY if event.after > event.before else Tone.RELIEF)
    causes = f" ({', '.join(event.causes)})" if event.causes else ""
    card.say(f"Stress {bar(event.after)} {event.before} → {event.after}{causes}", event.who)
    if event.after > event.before and MentalTrauma.PERSONALITY_SPLIT in event.who.mind.traumas:
        card.note(f"{event.who.name}, Personality Split: {EFFECTS[MentalTrauma.PERSONALITY_SPLIT]}")


@tell.register
def _given(event: ResponseGiven, card: Writer) -> None:
    tone = panic_tone(event.response) if isinstance(event.response, Panic) else Tone.UNEASY
    card.head(f"{event.who.name}: {event.response}", event.who, tone)
    card.say(EFFECTS[event.response])


@tell.register
def _blocked(event: ResponseBlocked, card: Writer) -> None:
    verdict = "is already held" if event.by is event.response else f"is overruled by {event.by}"
    card.head(f"{event.who.name}: {event.response} {verdict}", event.who)
    card.say("Nothing changes.")


@tell.register
def _dropped(event: StressResponsesDropped, card: Writer) -> None:
    card.darken(Tone.RELIEF)
    card.say(f"{listed(event.responses)} {'is' if len(event.responses) == 1 else 'are'} gone.", event.who)


@tell.register
def _trauma_removed(event: TraumaRemoved, card: Writer) -> None:
    card.darken(Tone.RELIEF)
    card.say(f"{event.trauma} is gone.", event.who)


@tell.register
def _part_kept(event: PartOfStretchKept, card: Writer) -> None:
    card.say(f"{duration(event.minutes)} toward the next stretch of rest.", event.who)


@tell.register
def _broken_changed(event: BrokenChanged, card: Writer) -> None:
    who = event.who
    if not event.broken:
        card.head(f"{who.name} is no longer Broken", who, Tone.RELIEF)
        return
    card.head(f"{who.name} is Broken", who, Tone.DIRE)
    card.calls[f"{who.name} is Broken."] = None
    if who.kind is Kind.PC and card.game.uses_stress:
        card.say("No more stress and no panic rolls while Broken.")
    card.note("GM: /broken recovered:True ends it.")
