"""The panic roll: from a die to a response, and from a response to what it does."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ...core.asking import call_for_roll, lapse
from ...core.dice import Term, modifier_term, nonzero, total_of
from ...core.draft import Draft
from ...core.event import CharacterEvent
from ...rulesets import Feature
from ...state import limits
from ...state.character import Character
from ...state.fight.talents import Talent
from ...state.game import Game
from ...state.mind import HeldPanic
from ...state.prompts import CALLED_DEBTS, PanicDebt, Shock, Witnessed
from ...state.stats import Stat
from ...state.words import MentalTrauma, Panic, PanicName
from ...text import Text
from ..editions.edition import Edition, edition_of, has_talent, held_rows, talent_rules
from ..editions.rows import PanicRow
from .level import NobodyNear, gain_stress_though_broken, lose_stress, unnerve_bystanders
from .people import bystanders, resolve_guesses, resolve_term, why_cannot_panic


class Bump(Enum):
    """Why a roll left the row that its total names."""

    VIOLENT = auto()
    NO_COVER = auto()
    NO_EXIT = auto()
    ALREADY_HELD = auto()
    BELOW_HELD = auto()


@dataclass(frozen=True)
class Reading:
    """The row that a total gives one character, and each step by which it moved there."""

    row: PanicRow
    bumps: tuple[tuple[PanicRow, Bump], ...]
    overruled_by: PanicRow | None
    again: bool = False  # The row was already held, and so calls for no new rolls.


class PanicRolled(CharacterEvent):
    die: int
    by_hand: bool
    terms: tuple[Term, ...]
    total: int
    reading: Reading
    cause: str | Witnessed | None
    guesses: dict[Stat, int]


class PanicHeld(CharacterEvent):
    held: HeldPanic
    replaced: PanicRow | None


class PanicEnded(CharacterEvent):
    rows: tuple[PanicRow, ...]


class SupplyRollDue(CharacterEvent):
    due: int


class TraumaRollDue(CharacterEvent):
    """This panic means a trauma roll when the session ends."""


def stress_terms(game: Game, character: Character) -> tuple[Term, ...]:
    stress = Term(Text("stress"), character.mind.stress)
    return (stress, resolve_term(character)) if edition_of(game).panic.has_resolve else (stress,)


def panic_terms(game: Game, character: Character, modifier: int = 0) -> tuple[Term, ...]:
    talents = (Term(talent, rule.panic) for talent, rule in talent_rules(game, character).items())
    sheet_modifier = Term(Text("panic modifier on the sheet"), character.stat(Stat.PANIC))
    return *stress_terms(game, character), *nonzero(*talents, sheet_modifier, modifier_term(modifier))


def roll_panic(draft: Draft, character: Character, call: PanicDebt, die_by_hand: int | None = None) -> PanicRow:
    """Roll a d6 and add the terms, find the row, and apply it. Returns the row."""
    game, mind, edition = draft.game, character.mind, edition_of(draft.game)
    die = draft.dice.by_hand(die_by_hand) if die_by_hand else draft.dice.roll(6)
    terms = panic_terms(game, character, call.modifier)
    total = die + total_of(terms)
    reading, guesses = read_panic_table(game, character, total), resolve_guesses(game, character)
    draft.report(PanicRolled(character, die, bool(die_by_hand), terms, total, reading, call.cause, guesses))
    mind.panic_rolls += 1
    row = reading.row
    if not reading.overruled_by:
        note_for_recap(game, character, row)
        _respond(draft, character, row, reading.again)
        if total >= edition.panic.overkill_total and has_talent(game, character, Talent.OVERKILL):
            for held in mind.panic:
                held.may_overkill = held.response == row.word and (row.clashes or edition.panic.holds_one_row)
    if causes_trauma_roll(game, character, total) and not mind.marked:
        mind.marked = True
        draft.report(TraumaRollDue(character))
    return row


def read_panic_table(game: Game, character: Character, total: int) -> Reading:
    edition = edition_of(game)
    row = edition.panic_table.row_for(total)
    if edition.panic.holds_one_row:
        return _climb(edition, row, held_rows(game, character))
    bumps: list[tuple[PanicRow, Bump]] = []
    while step := _bump(game, character, row, first=not bumps):
        bumps.append((row, step[0]))
        row = step[1]
    return Reading(row, tuple(bumps), overruling(game, character, row), row.word in character.mind.panic_responses)


def _climb(edition: Edition, row: PanicRow, held: Sequence[PanicRow]) -> Reading:
    """Where only one row is held at a time, a total below that row gives the row above it."""
    if not held:
        return Reading(row, (), None)
    severity, level = edition.severity, edition.severity(held[0])
    if severity(row) >= level:
        return Reading(row, (), None, again=severity(row) == level and row.held)
    higher = next((above for above in edition.panic_table if severity(above) > level), edition.panic_table.rows[-1])
    return Reading(higher, ((held[0], Bump.BELOW_HELD),), None, again=severity(higher) <= level)


def _bump(game: Game, character: Character, row: PanicRow, first: bool) -> tuple[Bump, PanicRow] | None:
    """The next row up that the roll must move to, and why. It never moves down, however a house table is ordered."""
    edition, zone = edition_of(game), game.zone(character.zone)
    violent = first and MentalTrauma.VIOLENT in character.mind.traumas
    steps = (
        (violent and row.word in (Panic.SEEK_COVER, Panic.SCREAM, Panic.FLEE), Bump.VIOLENT, Panic.FRENZY),
        (row.word is Panic.SEEK_COVER and zone and not zone.cover, Bump.NO_COVER, Panic.SCREAM),
        (row.word is Panic.FLEE and zone and not zone.exit, Bump.NO_EXIT, Panic.CATATONIC),
        (row.word in character.mind.panic_responses, Bump.ALREADY_HELD, edition.panic_table.above(row).word),
    )
    for applies, bump, name in steps:
        if applies and (higher := edition.panic_row(name)) and edition.severity(higher) > edition.severity(row):
            return bump, higher
    return None


def _clashing_with(game: Game, character: Character, row: PanicRow) -> PanicRow | None:
    holds_one_row = edition_of(game).panic.holds_one_row
    return next((held for held in held_rows(game, character) if holds_one_row or (held.clashes and row.clashes)), None)


def overruling(game: Game, character: Character, row: PanicRow) -> PanicRow | None:
    """The higher row, already held, that keeps this one from taking hold."""
    severity, rival = edition_of(game).severity, _clashing_with(game, character, row)
    return rival if rival and severity(rival) > severity(row) else None


def causes_trauma_roll(game: Game, character: Character, total: int) -> bool:
    """Whether this panic means a trauma roll when the session ends. It goes by the total, not by the row."""
    return total >= (
        1 if MentalTrauma.PANIC_ATTACKS in character.mind.traumas else edition_of(game).trauma.marking_total
    )


def note_for_recap(game: Game, character: Character, row: PanicRow) -> None:
    edition, mind = edition_of(game), character.mind
    worst = edition.panic_row(mind.worst_panic) if mind.worst_panic else None
    mind.worst_panic = max(worst or row, row, key=edition.severity).word


def _respond(draft: Draft, character: Character, row: PanicRow, again: bool) -> None:
    if row.held and not character.broken:
        hold(draft, character, row)
    if row.word is Panic.TWITCHY:
        due = draft.new_id()
        character.mind.supply_rolls_due = [*character.mind.supply_rolls_due, due][-limits.OWED_ROLLS :]
        draft.report(SupplyRollDue(character, due))
    if row.stress > 0:
        gain_stress_though_broken(draft, character, row.stress)
    if row.stress < 0:
        lose_stress(draft, character, -row.stress)
    if row.bystander_stress:
        unnerve_bystanders(draft, character, row.bystander_stress)
    if row.spreads and not again:
        spread_panic(draft, character, row.word)


def hold(draft: Draft, character: Character, row: PanicRow) -> None:
    game, edition = draft.game, edition_of(draft.game)
    replaced = _clashing_with(game, character, row)
    held = HeldPanic(draft.new_id(), row.word, game.clock, house=row.house)
    gone = (row.word, replaced.word if replaced else None)
    kept = [other for other in character.mind.panic if other.response not in gone][1 - limits.HELD_PANIC :]
    character.mind.panic = sorted([*kept, held], key=lambda panic: edition.severity(edition.row_held(panic)))
    draft.report(PanicHeld(character, held, replaced if replaced and replaced.word != row.word else None))
    if row.word is Panic.CATATONIC:
        lapse(draft, character, *CALLED_DEBTS)


def spread_panic(draft: Draft, source: Character, sight: PanicName | Shock) -> None:
    game = draft.game
    if not game.includes(Feature.STRESS):
        return
    witnesses = [witness for witness in bystanders(game, source) if not why_cannot_panic(game, witness)]
    for witness in witnesses:
        call_for_roll(draft, witness, PanicDebt(Witnessed(source.name, sight)))
    if not witnesses:
        draft.report(NobodyNear(source))


def end_panic(draft: Draft, character: Character, ending: Sequence[HeldPanic]) -> None:
    rows = tuple(edition_of(draft.game).row_held(held) for held in ending)
    character.mind.panic = [held for held in character.mind.panic if held not in ending]
    if rows and draft.game.includes(Feature.STRESS):
        draft.report(PanicEnded(character, rows))
