"""The d12 skill roll. Every Endure roll goes through it, with all that an Endure roll risks."""

from dataclasses import replace
from enum import Enum, auto

from ..core.dice import Term, nonzero, total_of
from ..core.draft import Draft
from ..core.event import CharacterEvent, Event
from ..core.tiers import change_tier, kill
from ..state.afflictions import Affliction, Condition
from ..state.character import Character
from ..state.stats import Stat
from ..text import Phrase, Text

DEADLY_EXHAUSTION = 12
FAINTING_MARGIN = 4


class SkillChecked(CharacterEvent):
    skill: Stat
    occasion: Phrase | None  # What the bot rolled it for. None is a check that someone asked for.
    dice: tuple[int, ...]
    kept: int
    terms: tuple[Term, ...]
    dl: int | None
    fumble: bool
    guesses: dict[Stat, int]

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

    def without_numbers(self) -> Event | None:
        return replace(self, guesses={})


def standing_penalties(character: Character, skill: Stat) -> tuple[Term, ...]:
    """Those that every roll of the skill takes."""
    unaware = character.body.tier(Condition.UNAWARE) if skill is Stat.OBSERVE else 0
    return Term(Condition.FATIGUED, -(character.body.tier(Condition.FATIGUED) // 3)), Term(Condition.UNAWARE, -unaware)


def check(
    draft: Draft, character: Character, skill: Stat, dl: int | None, occasion: Phrase | None, *terms: Term
) -> SkillChecked:
    body, skill_tier = character.body, character.stat(skill)
    dice = draft.dice.pool(skill_tier or 2, 12)
    kept = max(dice) if skill_tier else min(dice)
    fumble = dice.count(1) * 2 > len(dice) if skill_tier else kept == 1
    fatigued = body.tier(Condition.FATIGUED)
    terms = nonzero(*standing_penalties(character, skill), *terms)
    roll = SkillChecked(character, skill, occasion, dice, kept, terms, dl, fumble, character.guesses(skill))
    draft.report(roll)
    if skill is Stat.ENDURE:
        if fumble and body.tier(Condition.EXHAUSTED) >= DEADLY_EXHAUSTION:
            cause = Text("a Fumble at Exhausted {tier} or more", tier=DEADLY_EXHAUSTION)
            kill(draft, character, cause)
        elif fatigued and roll.failed_by >= FAINTING_MARGIN:
            cause = Text("failed by {margin} or more while Fatigued", margin=FAINTING_MARGIN)
            change_tier(draft, character, Condition.UNCONSCIOUS, 1, cause)
    return roll


class Endured(Enum):
    SUCCESS = auto()
    FAILURE = auto()
    DEATH = auto()  # The roll itself killed, so its own outcome does not apply.


def endure(draft: Draft, character: Character, dl: int, occasion: Phrase) -> Endured:
    roll = check(draft, character, Stat.ENDURE, dl, occasion)
    if character.dead:
        return Endured.DEATH
    return Endured.SUCCESS if roll.success else Endured.FAILURE


def endure_to_recover(draft: Draft, character: Character, affliction: Affliction, harder_by: int = 0) -> Endured:
    """The roll that heals a wound or Trauma by a Tier. Each failure in a row makes the next easier."""
    failures = character.body.failures_in_a_row
    outcome = endure(draft, character, recovery_dl(character, affliction) + harder_by, affliction)
    if outcome is Endured.SUCCESS:
        failures.pop(affliction, None)
        change_tier(draft, character, affliction, -1)
    elif outcome is Endured.FAILURE:
        failures[affliction] = failures.get(affliction, 0) + 1
    return outcome


def recovery_dl(character: Character, affliction: Affliction) -> int:
    return 6 + character.body.tier(affliction) - character.body.failures_in_a_row.get(affliction, 0)
