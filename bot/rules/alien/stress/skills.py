"""Skill rolls, the stress response or the panic that a 1 can bring, and pushing."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.dice import Term, total_of
from ...core.draft import Draft
from ...core.event import CharacterEvent, Event
from ...core.refusal import Refusal, refuse_if
from ...reading.completion import Suggest
from ...reading.matching import spellings_in
from ...reading.spelling import fold_word
from ...reading.stats import read_stat
from ...reading.who import why_dead_or_object
from ...rulesets import Feature
from ...state import limits
from ...state.character import Character
from ...state.fight.talents import Talent
from ...state.game import Game
from ...state.mind import Calming, LastRoll, Purpose
from ...state.prompts import PanicDebt
from ...state.stats import ATTRIBUTE_OF, D12_SKILLS, ROLLABLE, Stat
from ...state.words import Kind, Response, StressResponse
from ...text import Text
from ..editions.edition import edition_of, talent_rules, traits_of
from ..editions.rows import StressRow
from .level import gain_stress
from .panic import roll_panic, stress_terms
from .people import resolve_guesses, why_helpless
from .pools import Pool
from .responses import blocker, put_on

SKILLS = Suggest(lambda _: ROLLABLE)


class SkillRolled(CharacterEvent):
    roll: LastRoll
    pool: Pool | None  # A push has no new pool.
    successes: int
    messed_up: bool

    def without_numbers(self) -> Event | None:
        return SkillRolled(self.who, self.roll, None, self.successes, self.messed_up)


class StoryPointSpent(CharacterEvent):
    left: int


class PassiveRoll(CharacterEvent):
    """A roll that cannot be pushed, and in which a 1 on a stress die does nothing."""

    pool: Pool | None  # None for an NPC whose numbers are secret.
    base: tuple[int, ...]
    stress: tuple[int, ...]

    @property
    def successes(self) -> int:
        return (self.base + self.stress).count(6)

    def without_numbers(self) -> Event | None:
        return replace(self, pool=None)


def roll_passively(draft: Draft, pool: Pool) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Returns the base dice and the stress dice."""
    return draft.dice.pool(pool.base_dice, 6), draft.dice.pool(pool.stress_dice, 6)


class StressResponseRolled(CharacterEvent):
    die: int
    terms: tuple[Term, ...]
    total: int
    row: StressRow | None
    blocked_by: Response | None
    guesses: dict[Stat, int]


def read_skill(draft: Draft, typed: str) -> Stat:
    if d12_skill := spellings_in(draft.language, D12_SKILLS).get(fold_word(typed)):
        raise Refusal(Text("{skill} is a Soulshards skill. Roll it with /check.", skill=d12_skill))
    return read_stat(draft.language, typed, ROLLABLE, Text("There is no skill or attribute called {typed}."))


def why_cannot_roll(game: Game, character: Character, plain: bool = False) -> Text | None:
    broken = Text(
        "{who} is Broken, and needs first aid or time to get up. To roll without stress dice, add `plain:True`.",
        who=character,
    )
    return (
        why_dead_or_object(character)
        or why_helpless(game, character)
        or (broken if character.broken and not plain else None)
    )


def why_cannot_push(game: Game, character: Character) -> Text | None:
    """What keeps this character from pushing any roll."""
    if character.kind is not Kind.PC or not game.includes(Feature.STRESS):
        return Text("{who} has no stress level, and so cannot push.", who=character)
    for trait in traits_of(game, character):
        if trait.bars_push:
            return Text("{who} cannot push, because of “{state}”.", who=character, state=trait)
    if character.broken:
        return Text("{who} is Broken, and cannot push.", who=character)
    return why_cannot_roll(game, character)


def second_push_talent(game: Game, character: Character, skill: Stat | None) -> Talent | None:
    attribute = ATTRIBUTE_OF.get(skill, skill) if skill else None
    rules = talent_rules(game, character).items()
    return next((talent for talent, rule in rules if attribute and rule.second_push is attribute), None)


def may_improve(game: Game, character: Character, purpose: Purpose) -> bool:
    """Whether they can still push their roll for this purpose, or spend a story point on it."""
    roll = character.mind.last_roll
    if roll is None or roll.purpose != purpose:
        return False
    return not (
        why_cannot_push_roll(game, character, roll.id) and why_cannot_spend_story_point(game, character, roll.id)
    )


def why_cannot_spend_story_point(game: Game, character: Character, roll_id: int) -> Text | None:
    roll = character.mind.last_roll
    if character.kind is not Kind.PC or not character.stat(Stat.STORY_POINTS):
        return Text("{who} has no story point to spend.", who=character)
    if roll is None or roll.id != roll_id or roll.at != game.clock:
        return Text("That roll is over. A story point can be spent only on the roll that was just made.")
    if roll.messed_up:
        return Text("That action fails whatever the dice say, so a story point cannot save it.")
    if not edition_of(game).rolls.story_point_adds_a_die and set(roll.base) <= {6}:
        return Text("Every base die already shows a 6.")
    return why_cannot_roll(game, character, plain=True)


def why_cannot_push_roll(game: Game, character: Character, roll_id: int) -> Text | None:
    roll = character.mind.last_roll
    if roll is None or roll.id != roll_id:
        return Text("{who} can push only their latest roll.", who=character)
    if roll.pushed_twice or (roll.pushed and not second_push_talent(game, character, roll.skill)):
        return Text("{who} has already pushed that roll.", who=character)
    if roll.plain:
        return Text("{who} cannot push a roll that was made without stress dice.", who=character)
    if 1 in roll.stress:
        return Text("{who} cannot push, because a stress die shows 1.", who=character)
    if roll.at != game.clock:
        return Text("Time has passed since {who} made that roll, so it cannot be pushed.", who=character)
    return why_cannot_push(game, character)


def push_cost(game: Game, character: Character) -> int:
    jumpy = StressResponse.JUMPY in character.mind.stress_responses
    return 2 if jumpy and edition_of(game).rolls.stress_responses else 1


def require_dice_limit(pool: Pool) -> Pool:
    if pool.base_dice > limits.DICE:
        too_many = Text(
            "That would be {count} base dice, and the bot rolls at most {most}. Lower `dice` or `modifier`."
        )
        raise Refusal(too_many.given(count=pool.base_dice, most=limits.DICE))
    return pool


def roll_skill(
    draft: Draft, character: Character, pool: Pool, purpose: Purpose | None = None, prelude: Sequence[Event] = ()
) -> SkillRolled:
    """Roll a pool and keep it for a push. `prelude` is events from just before, to be told under the roll."""

    base, stress = list(draft.dice.pool(pool.base_dice, 6)), list(draft.dice.pool(pool.stress_dice, 6))
    roll = LastRoll(draft.new_id(), draft.game.clock, pool.skill, base, stress, pool.plain, purpose=purpose)
    return _read_dice(draft, character, roll, pool, prelude)


def push(draft: Draft, character: Character, roll_id: int) -> SkillRolled:
    refuse_if(why_cannot_push_roll(draft.game, character, roll_id))
    mind, roll = character.mind, character.mind.last_roll
    assert roll
    stress_before = mind.stress
    with draft.collecting() as cost:
        gain_stress(draft, character, push_cost(draft.game, character), Text("pushed"))
    base = [face if face == 6 else draft.dice.roll(6) for face in roll.base]
    stress = [face if face == 6 else draft.dice.roll(6) for face in roll.stress]
    stress += draft.dice.pool(mind.stress - stress_before, 6)
    pushed = replace(roll, base=base, stress=stress, pushed=True, pushed_twice=roll.pushed, purpose=_purpose_left(roll))
    if second_push_talent(draft.game, character, roll.skill):
        # A second push gets a button of its own, so that a double tap on the first is one push.
        pushed.id = draft.new_id()
    return _read_dice(draft, character, pushed, None, cost)


def _purpose_left(roll: LastRoll) -> Purpose | None:
    """If the roll has already calmed someone, improving it must not calm them again."""
    return None if roll.sixes and isinstance(roll.purpose, Calming) else roll.purpose


def spend_story_point(draft: Draft, character: Character, roll_id: int) -> SkillRolled:
    """The roll gets a new id, so that a double tap spends one point."""
    refuse_if(why_cannot_spend_story_point(draft.game, character, roll_id))
    roll = character.mind.last_roll
    assert roll
    base = list(roll.base)
    if not edition_of(draft.game).rolls.story_point_adds_a_die:
        base.remove(min(base))
    character.set_stat(Stat.STORY_POINTS, character.stat(Stat.STORY_POINTS) - 1)
    improved = replace(roll, id=draft.new_id(), base=[6, *base], purpose=_purpose_left(roll))
    character.mind.last_roll = improved
    rolled = SkillRolled(character, improved, None, improved.sixes, messed_up=False)
    draft.report_with(rolled, [StoryPointSpent(character, character.stat(Stat.STORY_POINTS))])
    return rolled


def _read_dice(
    draft: Draft, character: Character, roll: LastRoll, pool: Pool | None, prelude: Sequence[Event]
) -> SkillRolled:
    character.mind.last_roll = roll
    with draft.collecting() as response:
        messed_up = 1 in roll.stress and not draft.secret_roll and _roll_stress_response(draft, character)
    roll.messed_up = messed_up
    rolled = SkillRolled(character, roll, pool, 0 if messed_up else roll.sixes, messed_up)
    draft.report_with(rolled, [*prelude, *response])
    return rolled


def _roll_stress_response(draft: Draft, character: Character) -> bool:
    """Returns whether the action is messed up."""
    edition = edition_of(draft.game)
    if not edition.rolls.stress_responses:
        return edition.is_grave(roll_panic(draft, character, PanicDebt()))
    die, terms = draft.dice.roll(6), stress_terms(draft.game, character)
    total = die + total_of(terms)
    row = edition.rolls.stress_responses.row_for(total)
    blocked_by = blocker(draft.game, character, row.word) if row else None
    draft.report(
        StressResponseRolled(character, die, terms, total, row, blocked_by, resolve_guesses(draft.game, character))
    )
    if row is None:
        return False
    already_held = blocked_by is row.word
    if already_held or row.word is StressResponse.MESS_UP:
        gain_stress(draft, character, 1)
    elif not blocked_by:
        put_on(draft, character, row.word)
    return row.word is StressResponse.MESS_UP
