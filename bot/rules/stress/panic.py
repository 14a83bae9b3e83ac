"""The panic roll: from a die to a response, and from a response to what it does."""

from dataclasses import dataclass
from enum import Enum, auto

from ..action import CharacterEvent, Table
from ..dice import Term, nonzero, total_of
from ..prompts import ask, lapse
from ..state import Character, Game, HeldPanic, Prompt
from ..terms import PANIC_TABLE, MentalTrauma, Owed, Panic
from .level import NobodyNear, gain_stress, lose_stress, unnerve_bystanders
from .people import bystanders, cannot_panic, resolve, resolve_guesses

HELD = PANIC_TABLE[Panic.PARANOID.row :]
CLASHING = PANIC_TABLE[Panic.FREEZE.row :]
TURN_LOSING = (Panic.FREEZE, Panic.SEEK_COVER, Panic.SCREAM)
RELIEVING = (Panic.SEEK_COVER, Panic.SCREAM, Panic.FLEE)
SPREADING = (Panic.SCREAM, Panic.FRENZY)
MARKING_TOTAL = 9


class Shift(Enum):
    """Why a roll left the row that its total names."""

    VIOLENT = auto()
    NO_COVER = auto()
    NO_EXIT = auto()
    ALREADY_HELD = auto()


@dataclass(frozen=True)
class Reading:
    response: Panic
    shifts: tuple[tuple[Panic, Shift], ...]
    overruled_by: Panic | None


class PanicRolled(CharacterEvent):
    die: int
    by_hand: bool
    terms: tuple[Term, ...]
    total: int
    reading: Reading
    reason: str | None
    guesses: dict[str, int]


class PanicHeld(CharacterEvent):
    held: HeldPanic
    replaced: Panic | None


class PanicEnded(CharacterEvent):
    responses: tuple[Panic, ...]


class Marked(CharacterEvent):
    pass


def panic_terms(character: Character, modifier: int = 0) -> tuple[Term, ...]:
    return Term("stress", character.mind.stress), resolve(character), *nonzero(Term("modifier", modifier))


def read_panic_table(game: Game, character: Character, total: int) -> Reading:
    zone = game.zone(character.zone)
    held = character.mind.panic_responses
    response = PANIC_TABLE[max(0, min(total, Panic.CATATONIC.row))]
    shifts = []
    if MentalTrauma.VIOLENT in character.mind.traumas and Panic.SEEK_COVER.row <= total < Panic.FRENZY.row:
        shifts.append((response, Shift.VIOLENT))
        response = Panic.FRENZY
    while response is not Panic.CATATONIC:
        if response is Panic.SEEK_COVER and zone and not zone.cover:
            shift, higher = Shift.NO_COVER, Panic.SCREAM
        elif response is Panic.FLEE and zone and not zone.exit:
            shift, higher = Shift.NO_EXIT, Panic.CATATONIC
        elif response in held:
            shift, higher = Shift.ALREADY_HELD, PANIC_TABLE[response.row + 1]
        else:
            break
        shifts.append((response, shift))
        response = higher
    return Reading(response, tuple(shifts), overruling(character, response))


def _clashing_with(character: Character, response: Panic) -> Panic | None:
    held = (each for each in character.mind.panic_responses if each in CLASHING)
    return next(held, None) if response in CLASHING else None


def overruling(character: Character, response: Panic) -> Panic | None:
    rival = _clashing_with(character, response)
    return rival if rival and rival.row > response.row else None


def roll_panic(
    table: Table,
    character: Character,
    call: Prompt | None = None,
    *,
    modifier: int = 0,
    reason: str | None = None,
    die: int | None = None,
) -> None:
    face = table.dice.roll(6) if die is None else table.dice.by_hand(die)
    terms = panic_terms(character, modifier + (call.modifier if call else 0))
    total = face + total_of(terms)
    reading = read_panic_table(table.game, character, total)
    reason = reason or (call.about if call else None)
    table.report(
        PanicRolled(character, face, die is not None, terms, total, reading, reason, resolve_guesses(character))
    )
    character.mind.panic_rolls += 1
    if not reading.overruled_by:
        note_for_recap(character, reading.response)
        _respond(table, character, reading.response)
    mind = character.mind
    if marks(character, total) and not mind.marked:
        mind.marked = True
        table.report(Marked(character))


def marks(character: Character, total: int) -> bool:
    """It is the total that counts, not the row that it ends on."""
    return total >= (1 if MentalTrauma.PANIC_ATTACKS in character.mind.traumas else MARKING_TOTAL)


def note_for_recap(character: Character, response: Panic) -> None:
    character.mind.worst_panic = max(character.mind.worst_panic or response, response, key=lambda each: each.row)


def _respond(table: Table, character: Character, response: Panic) -> None:
    if response in HELD:
        hold(table, character, response)
    if response is Panic.SPOOKED:
        gain_stress(table, character, 1)
    if response is Panic.TWITCHY:
        character.mind.supply_roll_due = table.new_id()
    if response in RELIEVING:
        lose_stress(table, character, 1)
    if response is Panic.FLEE:
        unnerve_bystanders(table, character)
    if response in SPREADING:
        spread_panic(table, character, f"{character.name}'s {response}")


def hold(table: Table, character: Character, response: Panic) -> None:
    replaced = _clashing_with(character, response)
    held = HeldPanic(table.new_id(), response, table.game.clock)
    kept = [each for each in character.mind.panic if each.response is not replaced]
    character.mind.panic = sorted([*kept, held], key=lambda each: each.response.row)
    table.report(PanicHeld(character, held, replaced))
    if response is Panic.CATATONIC:
        lapse(table, character, Owed.PANIC)


def spread_panic(table: Table, source: Character, cause: str) -> None:
    witnesses = [each for each in bystanders(table.game, source) if not cannot_panic(each)]
    for witness in witnesses:
        ask(table, witness, Owed.PANIC, cause)
    if not witnesses:
        table.report(NobodyNear(source))


def end_panic(table: Table, character: Character, responses: list[Panic]) -> None:
    if responses:
        character.mind.panic = [each for each in character.mind.panic if each.response not in responses]
        table.report(PanicEnded(character, tuple(responses)))
