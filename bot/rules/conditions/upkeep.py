"""What conditions do at the start and the end of a turn. A death stops whatever is left."""

from ..action import CharacterEvent, Table
from ..prompts import lapse
from ..state import Character
from ..stats import stat
from ..terms import Condition, Owed
from .emotions import ask_about_emotions
from .harm import ENERGY, GRIT, suffer_damage
from .rolls import endure, endure_to_recover
from .tiers import can_breathe, change_tier, settle_breath, tier

RAGING_TIER = 7
_TICKING = (Condition.BURNING, Condition.STRANGLED, Condition.SUFFOCATING, Condition.TRAUMA)


class SuccumbingEnded(CharacterEvent):
    emotions: tuple[str, ...]


class BreathSpent(CharacterEvent):
    rounds_left: int


class Gasped(CharacterEvent):
    pass


class FireRolled(CharacterEvent):
    die: int
    dl: int


def ticking(character: Character) -> list[str]:
    """What would change if this character took a turn."""
    held: list[str] = [each for each in _TICKING if tier(character, each)]
    return held + (["no air"] if character.body.airless else [])


def breath_left(character: Character) -> int:
    return max(0, stat(character, "breath") - character.body.breath_spent)


def at_turn_start(table: Table, character: Character) -> None:
    body = character.body
    lapse(table, character, Owed.EMOTION)
    body.contested_emotions.clear()
    if body.succumbed_to:
        table.report(SuccumbingEnded(character, tuple(body.succumbed_to)))
        body.succumbed_to.clear()
    body.noticed_this_round = False
    if tier(character, Condition.UNAWARE):
        body.rounds_unaware += 1
    if not can_breathe(character):
        if breath_left(character):
            body.breath_spent += 1
            table.report(BreathSpent(character, breath_left(character)))
        else:
            change_tier(table, character, Condition.SUFFOCATING, 1, "no breath left")
    heat = tier(character, Condition.BURNING) // 2
    suffer_damage(table, character, heat, GRIT, "Burning", stat(character, "fire-reduction"))
    ask_about_emotions(table, character)


def at_turn_end(table: Table, character: Character) -> None:
    lapse(table, character, Owed.EMOTION)
    for condition, step in (
        (Condition.STRANGLED, _strangled),
        (Condition.SUFFOCATING, _suffocating),
        (Condition.BURNING, _burning),
        (Condition.TRAUMA, _trauma),
    ):
        if (held := tier(character, condition)) and not character.dead:
            step(table, character, held)


def _strangled(table: Table, character: Character, held: int) -> None:
    character.body.gasping = bool(endure(table, character, 6 + held, Condition.STRANGLED))
    if character.body.gasping:
        table.report(Gasped(character))
        settle_breath(table, character)


def _suffocating(table: Table, character: Character, held: int) -> None:
    if endure(table, character, held, Condition.SUFFOCATING) is False:
        failures = character.body.failures_in_a_row
        # A success in between does not clear the first failure.
        outcome = Condition.DEAD if Condition.SUFFOCATING in failures else Condition.UNCONSCIOUS
        failures[Condition.SUFFOCATING.value] = 1
        change_tier(table, character, outcome, 1, "suffocation")


def _burning(table: Table, character: Character, held: int) -> None:
    die, dl = table.dice.roll(12), 6 + held
    table.report(FireRolled(character, die, dl))
    if die >= dl:
        change_tier(table, character, Condition.BURNING, -1)
    elif dl - die >= 3 and not stat(character, "fire-immune"):
        change_tier(table, character, Condition.BURNING, 1)


def _trauma(table: Table, character: Character, held: int) -> None:
    if endure_to_recover(table, character, Condition.TRAUMA) is False:
        suffer_damage(table, character, held // 2, ENERGY, "Trauma")
