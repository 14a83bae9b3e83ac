"""Exact chances, read from the same tables and pools as the rolls."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from .. import limits
from ..action import Access, Action, CharacterEvent, Effect, Table
from ..dice import Term, total_of
from ..refusal import require_range
from ..state import Character, Game
from ..terms import Kind, Owed, Panic, StressResponse
from ..who import select_anyone
from .level import stress_gain
from .panic import marks, panic_terms, read_panic_table
from .people import cannot_panic, require_stress_rules, resolve_guesses
from .skills import Pool, cannot_push, cannot_roll, gather_pool, push_cost, read_skill, read_stress_table, stress_dice

D6 = range(1, 7)


@dataclass(frozen=True)
class Chances:
    success: Fraction
    stress_response: Fraction
    mess_up: Fraction


class PanicOdds(CharacterEvent):
    terms: tuple[Term, ...]
    responses: dict[tuple[Panic, bool], Fraction]  # By response, and whether it would be overruled.
    marked: Fraction
    guesses: dict[str, int]


class SkillOdds(CharacterEvent):
    skill: str
    pool: Pool
    stress_dice: int
    unpushed: Chances
    pushing: Chances | None  # If every failure that can be pushed is.


def panic_odds(game: Game, character: Character) -> PanicOdds:
    owed = game.owed_by(character, Owed.PANIC)
    terms = panic_terms(character, owed[0].modifier if owed else 0)
    totals = [die + total_of(terms) for die in D6]
    readings = (read_panic_table(game, character, total) for total in totals)
    counts = Counter((each.response, bool(each.overruled_by)) for each in readings)
    marked = Fraction(sum(marks(character, total) for total in totals), 6)
    responses = {outcome: Fraction(count, 6) for outcome, count in counts.items()}
    return PanicOdds(character, terms, responses, marked, resolve_guesses(character))


def _no_six_and_no_one(base: int, stress: int) -> Fraction:
    return Fraction(5, 6) ** base * Fraction(4, 6) ** stress


def _chances(character: Character, base: int, stress: int, stress_gained: int = 0) -> Chances:
    bonus = total_of(panic_terms(character)) + stress_gained
    messes_up = Fraction(sum(read_stress_table(die + bonus) is StressResponse.MESS_UP for die in D6), 6)
    a_six, a_one = 1 - Fraction(5, 6) ** (base + stress), 1 - Fraction(5, 6) ** stress
    six_and_one = a_six + a_one - (1 - _no_six_and_no_one(base, stress))
    return Chances(a_six - six_and_one * messes_up, a_one, a_one * messes_up)


def skill_odds(game: Game, character: Character, skill: str) -> SkillOdds:
    pool = gather_pool(game, character, skill)
    base, stress = pool.base_dice, stress_dice(game, character, plain=character.broken)
    first = _chances(character, base, stress)
    if cannot_push(game, character):
        return SkillOdds(character, skill, pool, stress, first, None)
    gained = stress_gain(game, character, push_cost(character))
    pushes, second = _no_six_and_no_one(base, stress), _chances(character, base, stress + gained, gained)
    pushing = Chances(
        first.success + pushes * second.success,
        first.stress_response + pushes * second.stress_response,
        first.mess_up + pushes * second.mess_up,
    )
    return SkillOdds(character, skill, pool, stress, first, pushing)


class Odds(Action, slash="odds", access=Access.ANYONE, effect=Effect.READ):
    who: str | None = None
    skill: str | None = None
    stress: int | None = None

    def apply(self, table: Table) -> None:
        game, selection = table.game, select_anyone(table, self.who)
        require_range("stress", self.stress, 0, limits.STRESS)
        for character in selection.characters:
            if self.stress is not None and character.kind is Kind.PC:
                character.mind.stress = self.stress  # A read's draft is never saved.
        if self.skill:
            for character in selection.able(lambda each: cannot_roll(game, each, plain=True)):
                table.report(skill_odds(game, character, read_skill(self.skill)))
        else:
            require_stress_rules(game)
            for character in selection.able(cannot_panic):
                table.report(panic_odds(game, character))
