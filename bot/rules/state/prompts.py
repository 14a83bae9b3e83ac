"""Prompts: what the game is waiting for from a player. They are stored, so their buttons outlive a restart."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Discriminator, Field

from .afflictions import SavedAffliction
from .bounds import Count, Id, Minutes, Modifier, Name, always_with
from .checks import CheckKind
from .parts import SavedPart
from .stats import Stat
from .words import Panic


class Shock(StrEnum):
    """A sight that calls for a panic roll, other than someone's panic."""

    BROKEN = "broken"
    DEATH = "death"
    FIRST_SIGHT = "first sight"
    CLOSE = "adjacent xenomorph"
    INJURY = "critical injury"  # One's own.


@dataclass(frozen=True, slots=True)
class Witnessed:
    name: Name
    what: Annotated[Panic | Shock | Name, Field(union_mode="left_to_right")]


@dataclass(frozen=True, slots=True)
class PanicDebt:
    cause: str | Witnessed | None = None  # Text is the reason that a GM gave.
    modifier: Modifier = 0
    owed: Literal["panic"] = "panic"


@dataclass(frozen=True, slots=True)
class TraumaDebt:
    owed: Literal["trauma"] = "trauma"


@dataclass(frozen=True, slots=True)
class DropDebt:
    """The choice of a stress response to drop."""

    owed: Literal["drop"] = "drop"


@dataclass(frozen=True, slots=True)
class EmotionDebt:
    """The choice of how to meet an emotion this turn."""

    emotion: str
    owed: Literal["emotion"] = "emotion"


@dataclass(frozen=True, slots=True)
class DefenceDebt:
    attack: Id
    owed: Literal["defence"] = "defence"


@dataclass(frozen=True, slots=True)
class DeathDebt:
    injury: Id
    owed: Literal["death"] = "death"


@dataclass(frozen=True, slots=True)
class SkillDebt:
    skill: Stat
    modifier: Modifier = 0
    dl: Count | None = None
    reason: str | None = None
    kind: CheckKind | None = None  # For a d12 skill. Without one, the skill picks it.
    part: SavedPart | None = None
    contest: Id | None = None  # If it is an opposed roll.
    owed: Literal["skill"] = "skill"


@dataclass(frozen=True, slots=True)
class HardshipDebt:
    condition: SavedAffliction
    penalty: Count = 0  # For a hardship that gets harder each time.
    owed: Literal["hardship"] = "hardship"


Debt = PanicDebt | TraumaDebt | DropDebt | EmotionDebt | DefenceDebt | DeathDebt | SkillDebt | HardshipDebt
# The debts that lapse after a stretch, or when their character can no longer roll.
CALLED_DEBTS = (PanicDebt, SkillDebt)
# The debts that a GM can make, or skip, for everyone at once.
ROLL_DEBTS = (PanicDebt, TraumaDebt, DefenceDebt, DeathDebt, SkillDebt, HardshipDebt)
STRESS_DEBTS = (PanicDebt, TraumaDebt, DropDebt)


@dataclass(frozen=True, slots=True)
class Prompt:
    """One roll or choice that a character owes. Its `debt` says which."""

    id: Id
    character: Id
    since: Minutes
    debt: Annotated[Debt, Discriminator("owed"), always_with("owed")]


class Fate(StrEnum):
    """How a prompt was closed."""

    DONE = "done"
    SKIPPED = "skipped"
    LAPSED = "lapsed"
    CALLED_OFF = "called off"
