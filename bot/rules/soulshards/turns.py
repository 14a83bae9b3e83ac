"""What conditions do at the start and the end of a turn. A death stops whatever is left."""

from ..core.asking import lapse
from ..core.draft import Draft
from ..core.event import CharacterEvent
from ..core.tiers import change_tier
from ..state.afflictions import Condition
from ..state.character import Character
from ..state.prompts import EmotionDebt
from ..state.stats import Stat
from ..text import Phrase, Text
from .blows import suffer_damage
from .emotions import ask_about_emotions
from .rolls import Endured, endure, endure_to_recover
from .tiers import settle_breath

RAGING_TIER = 7
_RUN_BY_TURNS = (Condition.BURNING, Condition.STRANGLED, Condition.SUFFOCATING, Condition.TRAUMA)


class SuccumbingEnded(CharacterEvent, public=True):
    emotions: tuple[str, ...]


class BreathSpent(CharacterEvent):
    rounds_left: int


class Gasped(CharacterEvent, public=True):
    pass


class FireRolled(CharacterEvent, public=True):
    die: int
    dl: int


def running_conditions(character: Character) -> list[Phrase]:
    """The conditions that would change if this character took a turn."""
    held: list[Phrase] = [condition for condition in _RUN_BY_TURNS if character.body.tier(condition)]
    return [*held, Text("no air")] if character.body.airless else held


def breath_left(character: Character) -> int:
    return max(0, character.stat(Stat.BREATH) - character.body.breath_spent)


def upkeep_at_turn_start(draft: Draft, character: Character) -> None:
    body = character.body
    lapse(draft, character, EmotionDebt)
    body.contested_emotions.clear()
    if body.succumbed_to:
        draft.report(SuccumbingEnded(character, tuple(body.succumbed_to)))
        body.succumbed_to.clear()
    body.noticed_this_round = False
    if body.tier(Condition.UNAWARE):
        body.rounds_unaware += 1
    if not body.can_breathe:
        _go_without_breath(draft, character)
    heat = body.tier(Condition.BURNING) // 2
    suffer_damage(draft, character, heat, Stat.GRIT, Condition.BURNING, character.stat(Stat.FIRE_REDUCTION))
    ask_about_emotions(draft, character)


def _go_without_breath(draft: Draft, character: Character) -> None:
    if breath_left(character):
        character.body.breath_spent += 1
        draft.report(BreathSpent(character, breath_left(character)))
    else:
        change_tier(draft, character, Condition.SUFFOCATING, 1, Text("no breath left"))


def upkeep_at_turn_end(draft: Draft, character: Character) -> None:
    lapse(draft, character, EmotionDebt)
    for condition, step in (
        (Condition.STRANGLED, _strangled),
        (Condition.SUFFOCATING, _suffocating),
        (Condition.BURNING, _burning),
        (Condition.TRAUMA, _trauma),
    ):
        if (tier := character.body.tier(condition)) and not character.dead:
            step(draft, character, tier)


def _strangled(draft: Draft, character: Character, tier: int) -> None:
    character.body.gasping = endure(draft, character, 6 + tier, Condition.STRANGLED) is Endured.SUCCESS
    if character.body.gasping:
        draft.report(Gasped(character))
        settle_breath(draft, character)


def _suffocating(draft: Draft, character: Character, tier: int) -> None:
    if endure(draft, character, tier, Condition.SUFFOCATING) is Endured.FAILURE:
        failures = character.body.failures_in_a_row
        # A success in between does not clear the first failure.
        outcome = Condition.DEAD if Condition.SUFFOCATING in failures else Condition.UNCONSCIOUS
        failures[Condition.SUFFOCATING] = 1
        change_tier(draft, character, outcome, 1, Text("suffocation"))


def _burning(draft: Draft, character: Character, tier: int) -> None:
    die, dl = draft.dice.roll(12), 6 + tier
    draft.report(FireRolled(character, die, dl))
    if die >= dl:
        change_tier(draft, character, Condition.BURNING, -1)
    elif dl - die >= 3 and not character.stat(Stat.FIRE_IMMUNE):
        change_tier(draft, character, Condition.BURNING, 1)


def _trauma(draft: Draft, character: Character, tier: int) -> None:
    if endure_to_recover(draft, character, Condition.TRAUMA) is Endured.FAILURE:
        suffer_damage(draft, character, tier // 2, Stat.ENERGY, Condition.TRAUMA)
