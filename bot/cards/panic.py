"""Cards for panic rolls."""

from ..rules.state import Character, HeldPanic
from ..rules.stats import SUPPLIES
from ..rules.stress.calls import CoverDenied, FleeTo, NoCover, NpcPanicked, PanicCalled
from ..rules.stress.level import NobodyNear
from ..rules.stress.panic import Marked, PanicEnded, PanicHeld, PanicRolled, Shift
from ..rules.stress.supplies import TwitchySupply
from ..rules.terms import Panic
from ..rules.text import listed
from .card import Style, Tone
from .effects import EFFECTS, panic_tone
from .phrases import number, terms_text
from .skills import offer_calming
from .writer import Writer, tell

_SHIFTS = {
    Shift.VIOLENT: "Violent: {} becomes Frenzy.",
    Shift.NO_COVER: "No cover here: {} becomes Scream.",
    Shift.NO_EXIT: "No way out: {} becomes Catatonic.",
    Shift.ALREADY_HELD: "{} is already held: one row up.",
}
_OUTBURSTS = {Panic.SCREAM: "{} screams.", Panic.FRENZY: "{} flies into a frenzy."}
_ENDED_BY_THE_GM = {Panic.FLEE: "{} is safe", Panic.FRENZY: "{} or the target is Broken"}


@tell.register
def _called(event: PanicCalled, card: Writer) -> None:
    card.head("Roll for panic", tone=Tone.UNEASY)
    if event.reason:
        card.say(f"Reason: {event.reason}")
    if event.modifier:
        card.say(f"Modifier {'+' if event.modifier > 0 else ''}{number(event.modifier)}")


@tell.register
def _rolled(event: PanicRolled, card: Writer) -> None:
    who, response, rival = event.who, event.reading.response, event.reading.overruled_by
    heading = f"{who.name}: {response}, overruled" if rival else f"{who.name}: {response.upper()}"
    card.head(heading, who, Tone.UNEASY if rival else panic_tone(response))
    hand = " (rolled by hand)" if event.by_hand else ""
    card.say(f"d6 {event.die}{hand}{terms_text(event.terms)} = {number(event.total)}")
    if event.reason:
        card.say(f"Reason: {event.reason}")
    card.say_all(_SHIFTS[shift].format(row) for row, shift in event.reading.shifts)
    card.say(f"{rival} is worse, and stands. Nothing else changes." if rival else EFFECTS[response])
    if response in _OUTBURSTS and not rival:
        card.calls[_OUTBURSTS[response].format(who.name)] = None
    if response is Panic.TWITCHY:
        _offer_supplies(card, who)
    card.note_guesses(who, event.guesses)
    offer_calming(card, who)


def _offer_supplies(card: Writer, who: Character) -> None:
    rated = [kind for kind in SUPPLIES if kind in who.stats]
    for kind in rated:
        roll = TwitchySupply(character=who.id, due=who.mind.supply_roll_due or 0, kind=kind)
        card.offer(f"Supply roll: {kind}", roll, "Supply roll", Style.ASKED, who=who)
    if not rated:
        card.note("/supply with a rating makes the roll, and keeps the rating for next time.")


def sum_up_rolls(card: Writer) -> None:
    """Outcome first: a card of many rolls opens with where each character ended."""
    rolls = [each for each in card.table.events if isinstance(each, PanicRolled)]
    if len(rolls) > 2:
        ends = {each.who.name: listed(each.who.mind.panic_responses or [each.reading.response]) for each in rolls}
        card.blocks[0].lines.append("Now: " + " · ".join(f"{name}, {end}" for name, end in ends.items()))


@tell.register
def _held(event: PanicHeld, card: Writer) -> None:
    who, response = event.who, event.held.response
    if event.replaced:
        card.say(f"{response} replaces {event.replaced}.", who)
    if event.held not in who.mind.panic:
        return
    if response in _ENDED_BY_THE_GM:
        card.note(f"GM: once {_ENDED_BY_THE_GM[response].format(who.name)}, end {response} with /response remove.")
    _offer_ways_out(card, who, event.held)
    offer_calming(card, who)


def _offer_ways_out(card: Writer, who: Character, held: HeldPanic) -> None:
    if held.response is Panic.SEEK_COVER:
        card.offer("No cover", NoCover(character=who.id, held=held.id), "No cover", who=who)
    if held.response is Panic.FLEE:
        for zone in card.game.zones:
            if zone.id != who.zone:
                run = FleeTo(character=who.id, held=held.id, zone=zone.id)
                card.offer(f"Flee to {zone.name}", run, "Flee to another zone", who=who)


@tell.register
def _cover_denied(event: CoverDenied, card: Writer) -> None:
    who = event.who
    card.head(f"{who.name}: SCREAM", who, Tone.DANGER)
    card.say(f"{event.zone.name if event.zone else 'This place'} has no cover: Seek Cover becomes Scream.")
    card.say(EFFECTS[Panic.SCREAM])
    card.calls[_OUTBURSTS[Panic.SCREAM].format(who.name)] = None
    offer_calming(card, who)


@tell.register
def _npc_panicked(event: NpcPanicked, card: Writer) -> None:
    card.head(f"{event.who.name} panics", event.who, Tone.UNEASY)
    if event.reason:
        card.say(f"Reason: {event.reason}")
    card.say("An NPC does not roll. Everyone nearby gains stress.")


@tell.register
def _nobody_near(event: NobodyNear, card: Writer) -> None:
    card.say("Nobody nearby can hear or see it.")


@tell.register
def _marked(event: Marked, card: Writer) -> None:
    card.note(f"{event.who.name} rolls for trauma when the session ends.")


@tell.register
def _ended(event: PanicEnded, card: Writer) -> None:
    if card.game.uses_stress:
        card.darken(Tone.RELIEF)
        card.say(f"{listed(event.responses)} {'ends' if len(event.responses) == 1 else 'end'}.", event.who)
