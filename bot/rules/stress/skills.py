"""Skill rolls, the stress response that a 1 can bring, and pushing."""

from dataclasses import dataclass, replace

from .. import limits
from ..action import Access, Action, CharacterEvent, Table
from ..dice import Term, nonzero, total_of
from ..refusal import Refusal, require_range
from ..state import Character, Game, LastRoll, Mind
from ..stats import ATTRIBUTE_OF, ATTRIBUTES, D12_SKILLS, guesses, stat, stat_name
from ..terms import Kind, MentalTrauma, Panic, StressResponse
from ..text import fold
from ..who import not_a_creature, select
from .level import gain_stress
from .panic import end_panic, panic_terms
from .people import helpless, resolve_guesses
from .responses import blocker, hold_stress_response

ROLLABLE = (*ATTRIBUTE_OF, *ATTRIBUTES)
MOST_HELPERS = 3
HINDERED_BY = {
    "strength": StressResponse.FRANTIC,
    "agility": StressResponse.SHAKES,
    "wits": StressResponse.TUNNEL_VISION,
    "empathy": StressResponse.AGGRAVATED,
}


@dataclass(frozen=True)
class Pool:
    terms: tuple[Term, ...]
    guesses: dict[str, int]
    helpers_offered: int

    @property
    def base_dice(self) -> int:
        return max(1, total_of(self.terms))


class SkillRolled(CharacterEvent):
    roll: LastRoll
    pool: Pool | None  # A push has no new pool.
    successes: int
    messed_up: bool


class StressResponseRolled(CharacterEvent):
    die: int
    terms: tuple[Term, ...]
    total: int
    response: StressResponse | None
    blocked_by: str | None
    guesses: dict[str, int]


def read_skill(typed: str) -> str:
    if fold(typed) in D12_SKILLS:
        raise Refusal(f"{typed.title()} is a d12 skill. Roll it with /check.")
    return stat_name(typed, ROLLABLE, "skill or attribute")


def gather_pool(
    game: Game, character: Character, skill: str | None, *, dice: int | None = None, modifier: int = 0, helpers: int = 0
) -> Pool:
    attribute = ATTRIBUTE_OF.get(skill or "", skill)
    sources = [] if dice or not (attribute and skill) else list(dict.fromkeys([attribute, skill]))
    terms = [Term(name.title(), stat(character, name)) for name in sources] or [Term("dice", dice or 0)]
    mind = character.mind if game.uses_stress else Mind()
    extras = [Term("modifier", modifier)]
    if Panic.PARANOID not in mind.panic_responses:
        extras.append(Term("helpers", min(helpers, MOST_HELPERS)))
    if attribute and HINDERED_BY[attribute] in mind.stress_responses:
        extras.append(Term(HINDERED_BY[attribute], -2))
    if attribute == "wits" and MentalTrauma.CONFUSED in mind.traumas:
        extras.append(Term(MentalTrauma.CONFUSED, -1))
    return Pool((*terms, *nonzero(*extras)), guesses(character, *sources), helpers)


def stress_dice(game: Game, character: Character, plain: bool = False) -> int:
    return character.mind.stress if game.uses_stress and not plain else 0


def read_stress_table(total: int) -> StressResponse | None:
    rows = list(StressResponse)
    return rows[min(total, len(rows)) - 1] if total > 0 else None


def cannot_roll(game: Game, character: Character, plain: bool = False) -> str | None:
    broken = "is Broken, and can make only a roll with plain:True" if character.broken and not plain else None
    return not_a_creature(character) or helpless(character, game.uses_stress) or broken


def cannot_push(game: Game, character: Character) -> str | None:
    """What keeps this character from pushing any roll."""
    if character.kind is not Kind.PC or not game.uses_stress:
        return "has no stress to push with"
    for state in (StressResponse.DEFLATED, MentalTrauma.APATHETIC):
        if state in (*character.mind.stress_responses, *character.mind.traumas):
            return f"is {state}, and cannot push"
    return "is Broken, and cannot push" if character.broken else cannot_roll(game, character)


def push_obstacle(game: Game, character: Character, roll_id: int) -> str | None:
    roll = character.mind.last_roll
    if roll is None or roll.id != roll_id:
        return "can push only their latest roll"
    if roll.pushed:
        return "has already pushed that roll"
    if roll.plain:
        return "cannot push a plain roll"
    if 1 in roll.stress:
        return "cannot push after a 1 on a stress die"
    return "made that roll before time moved on" if roll.at != game.clock else cannot_push(game, character)


def push_cost(character: Character) -> int:
    return 2 if StressResponse.JUMPY in character.mind.stress_responses else 1


def roll_skill(
    table: Table,
    character: Character,
    skill: str | None,
    pool: Pool,
    *,
    burst: int = 1,
    plain: bool = False,
    calming: int | None = None,
    from_card: int | None = None,
) -> None:
    if pool.base_dice > limits.DICE:
        raise Refusal(f"That is {pool.base_dice} base dice, and the most is {limits.DICE}. Lower dice or modifier.")
    position = len(table.events)
    if burst > 1:
        gain_stress(table, character, 1, f"burst {burst} of full auto")
    base = list(table.dice.pool(pool.base_dice, 6))
    stress = list(table.dice.pool(stress_dice(table.game, character, plain), 6))
    roll = LastRoll(table.new_id(), table.game.clock, skill, base, stress, plain, calming=calming, from_card=from_card)
    _settle(table, character, roll, pool, position)


def _settle(table: Table, character: Character, roll: LastRoll, pool: Pool | None, position: int) -> None:
    character.mind.last_roll = roll
    messed_up = 1 in roll.stress and _roll_stress_response(table, character) is StressResponse.MESS_UP
    successes = 0 if messed_up else (roll.base + roll.stress).count(6)
    table.report_ahead(position, SkillRolled(character, roll, pool, successes, messed_up))
    if successes and (target := table.game.character(roll.calming)):
        end_panic(table, target, target.mind.panic_responses)


def _roll_stress_response(table: Table, character: Character) -> StressResponse | None:
    die, terms = table.dice.roll(6), panic_terms(character)
    total = die + total_of(terms)
    response = read_stress_table(total)
    blocked_by = blocker(character, response) if response else None
    table.report(StressResponseRolled(character, die, terms, total, response, blocked_by, resolve_guesses(character)))
    if response and (response is StressResponse.MESS_UP or blocked_by is response):
        gain_stress(table, character, 1)
    elif response and not blocked_by:
        hold_stress_response(table, character, response)
    return response


class Roll(Action, slash="roll", access=Access.PLAYER):
    skill: str | None = None
    who: str | None = None
    modifier: int = 0
    dice: int | None = None
    helpers: int = 0
    burst: int = 1
    plain: bool = False

    def apply(self, table: Table) -> None:
        game, selection = table.game, select(table, self.who)
        require_range("modifier", self.modifier, -limits.MODIFIER, limits.MODIFIER)
        require_range("dice", self.dice, 1, limits.DICE)
        require_range("helpers", self.helpers, 0, limits.CHARACTERS)
        require_range("burst", self.burst, 1, 3)
        if not (self.skill or self.dice):
            raise Refusal("Give a skill, such as skill:mobility, or a number of dice.")
        skill = read_skill(self.skill) if self.skill else None
        for character in selection.able(lambda each: cannot_roll(game, each, self.plain)):
            pool = gather_pool(game, character, skill, dice=self.dice, modifier=self.modifier, helpers=self.helpers)
            roll_skill(table, character, skill, pool, burst=self.burst, plain=self.plain)


class Push(Action, tap="push", access=Access.PLAYER):
    character: int
    roll: int

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        mind, position = character.mind, len(table.events)
        why = push_obstacle(table.game, character, self.roll)
        if why or mind.last_roll is None:
            raise Refusal(f"{character.name} {why}.")
        before = mind.stress
        gain_stress(table, character, push_cost(character), "pushed")
        base, stress = (
            [face if face == 6 else table.dice.roll(6) for face in faces]
            for faces in (mind.last_roll.base, mind.last_roll.stress)
        )
        stress += table.dice.pool(mind.stress - before, 6)
        # One Command roll calms once.
        calming = None if 6 in mind.last_roll.base + mind.last_roll.stress else mind.last_roll.calming
        pushed = replace(mind.last_roll, base=base, stress=stress, pushed=True, calming=calming)
        _settle(table, character, pushed, None, position)
