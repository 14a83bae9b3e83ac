"""The d12 skill roll. Every Endure roll goes through it, with all that an Endure roll risks."""

from ..action import CharacterEvent, Table
from ..dice import Term, nonzero, total_of
from ..state import Character
from ..stats import guesses, stat
from ..terms import Condition
from .tiers import change_tier, tier

DEADLY_EXHAUSTION = 12
FAINTING_MARGIN = 4


class SkillChecked(CharacterEvent):
    skill: str
    purpose: str | None
    dice: tuple[int, ...]
    kept: int
    terms: tuple[Term, ...]
    dl: int | None
    fumble: bool
    guesses: dict[str, int]

    @property
    def result(self) -> int:
        return self.kept + total_of(self.terms)

    @property
    def failed_by(self) -> int:
        shortfall = 0 if self.dl is None else self.dl - self.result
        return max(shortfall, 1 if self.fumble else 0)

    @property
    def success(self) -> bool:
        return self.dl is not None and not self.failed_by


def check(
    table: Table, character: Character, skill: str, dl: int | None, purpose: str | None, *terms: Term
) -> SkillChecked:
    skill_tier = stat(character, skill)
    dice = table.dice.pool(skill_tier or 2, 12)
    kept = max(dice) if skill_tier else min(dice)
    fumble = dice.count(1) * 2 > len(dice) if skill_tier else kept == 1
    fatigued = tier(character, Condition.FATIGUED)
    unaware = tier(character, Condition.UNAWARE) if skill == "observe" else 0
    terms = nonzero(Term(Condition.FATIGUED, -(fatigued // 3)), Term(Condition.UNAWARE, -unaware), *terms)
    roll = SkillChecked(character, skill, purpose, dice, kept, terms, dl, fumble, guesses(character, skill))
    table.report(roll)
    if skill == "endure":
        if fumble and tier(character, Condition.EXHAUSTED) >= DEADLY_EXHAUSTION:
            change_tier(table, character, Condition.DEAD, 1, f"a Fumble at Exhausted {DEADLY_EXHAUSTION} or more")
        elif fatigued and roll.failed_by >= FAINTING_MARGIN:
            change_tier(
                table, character, Condition.UNCONSCIOUS, 1, f"failed by {FAINTING_MARGIN} or more while Fatigued"
            )
    return roll


def endure(table: Table, character: Character, dl: int, purpose: str) -> bool | None:
    """Whether the roll succeeds, or None if it killed, in which case its own outcome does not apply."""
    roll = check(table, character, "endure", dl, purpose)
    return None if character.dead else roll.success


def endure_to_recover(table: Table, character: Character, label: str, harder_by: int = 0) -> bool | None:
    """The roll that heals a wound or Trauma by a Tier. Each failure in a row makes the next easier."""
    failures = character.body.failures_in_a_row
    success = endure(table, character, recovery_dl(character, label) + harder_by, label)
    if success:
        failures.pop(label, None)
        change_tier(table, character, label, -1)
    elif success is False:
        failures[label] = failures.get(label, 0) + 1
    return success


def recovery_dl(character: Character, label: str) -> int:
    return 6 + tier(character, label) - character.body.failures_in_a_row.get(label, 0)
