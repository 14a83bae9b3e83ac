"""Exact chances, read from the same tables and pools as the rolls."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from ...core.dice import Term, total_of
from ...core.event import CharacterEvent
from ...state.character import Character
from ...state.game import Game
from ...state.prompts import PanicDebt
from ...state.stats import Stat
from ...state.words import StressResponse
from ..editions.edition import edition_of
from ..editions.rows import PanicRow
from .level import stress_gain
from .panic import causes_trauma_roll, panic_terms, read_panic_table, stress_terms
from .people import resolve_guesses
from .pools import Pool, gather_pool
from .skills import push_cost, why_cannot_push

D6 = range(1, 7)


@dataclass(frozen=True)
class Chances:
    success: Fraction
    stress_response: Fraction
    mess_up: Fraction


class PanicOdds(CharacterEvent):
    terms: tuple[Term, ...]
    responses: dict[tuple[PanicRow, bool], Fraction]  # By row, and whether it would be overruled.
    marked: Fraction
    guesses: dict[Stat, int]


class SkillOdds(CharacterEvent):
    skill: Stat
    pool: Pool
    unpushed: Chances
    pushing: Chances | None  # If every failure that can be pushed is.


def panic_odds(game: Game, character: Character) -> PanicOdds:
    calls = [prompt.debt for prompt in game.owed_by(character) if isinstance(prompt.debt, PanicDebt)]
    terms = panic_terms(game, character, calls[0].modifier if calls else 0)
    totals = [die + total_of(terms) for die in D6]
    readings = (read_panic_table(game, character, total) for total in totals)
    counts = Counter((reading.row, bool(reading.overruled_by)) for reading in readings)
    marked = Fraction(sum(causes_trauma_roll(game, character, total) for total in totals), 6)
    responses = {outcome: Fraction(count, 6) for outcome, count in counts.items()}
    return PanicOdds(character, terms, responses, marked, resolve_guesses(game, character))


def _no_six_and_no_one(base: int, stress: int) -> Fraction:
    return Fraction(5, 6) ** base * Fraction(4, 6) ** stress


def mess_up_chance(game: Game, character: Character, stress_gained: int = 0) -> Fraction:
    """That a 1 on a stress die makes the action fail."""
    edition = edition_of(game)
    if not edition.rolls.stress_responses:
        bonus = total_of(panic_terms(game, character)) + stress_gained
        return Fraction(sum(edition.is_grave(read_panic_table(game, character, die + bonus).row) for die in D6), 6)
    bonus = total_of(stress_terms(game, character)) + stress_gained
    rows = [edition.rolls.stress_responses.row_for(die + bonus) for die in D6]
    return Fraction(sum(row is not None and row.word is StressResponse.MESS_UP for row in rows), 6)


def _chances(game: Game, character: Character, base: int, stress: int, stress_gained: int = 0) -> Chances:
    messes_up = mess_up_chance(game, character, stress_gained)
    a_six, a_one = 1 - Fraction(5, 6) ** (base + stress), 1 - Fraction(5, 6) ** stress
    six_and_one = a_six + a_one - (1 - _no_six_and_no_one(base, stress))
    return Chances(a_six - six_and_one * messes_up, a_one, a_one * messes_up)


def skill_odds(game: Game, character: Character, skill: Stat) -> SkillOdds:
    pool = gather_pool(game, character, skill, plain=character.broken)
    base, stress = pool.base_dice, pool.stress_dice
    first = _chances(game, character, base, stress)
    if why_cannot_push(game, character):
        return SkillOdds(character, skill, pool, first, None)
    gained = stress_gain(character, push_cost(game, character))
    pushes, second = _no_six_and_no_one(base, stress), _chances(game, character, base, stress + gained, gained)
    pushing = Chances(
        first.success + pushes * second.success,
        first.stress_response + pushes * second.stress_response,
        first.mess_up + pushes * second.mess_up,
    )
    return SkillOdds(character, skill, pool, first, pushing)
