"""What an edition's tables are made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from ...state.fight.vitals import Limit
from ...state.house_panic import HouseRow
from ...state.stats import SKILLS_OF, Stat
from ...state.words import MentalTrauma, PanicName, StressResponse
from ...text import Phrase, Text


@dataclass(frozen=True, eq=False)
class Trait:
    """Something that a character holds, and what it does to their skill rolls."""

    word: Phrase
    effect: Phrase | None
    # Base dice gained or lost on rolls of a skill, or of an attribute and its skills.
    dice: Mapping[Stat, int] = field(default_factory=dict)
    bars_push: bool = False
    bars_help: bool = False

    @property
    def label(self) -> Phrase:
        return self.word


@dataclass(frozen=True, eq=False)
class PanicRow(Trait):
    word: PanicName
    effect: Phrase
    stress: int = 0
    bystander_stress: int = 0
    spreads: bool = False  # Each bystander owes a panic roll.
    held: bool = False
    clashes: bool = False  # Of the rows that clash, only the highest is held.
    loses_turn: bool = False
    house: HouseRow | None = None  # What it was made from, if it is not the book's.


@dataclass(frozen=True, eq=False)
class StressRow(Trait):
    word: StressResponse
    effect: Text


@dataclass(frozen=True, eq=False)
class TraumaRow(Trait):
    word: MentalTrauma
    effect: Text


ResponseRow = PanicRow | StressRow | TraumaRow


def rolls_of(attribute: Stat, dice: int) -> dict[Stat, int]:
    return dict.fromkeys([attribute, *SKILLS_OF[attribute]], dice)


@dataclass(frozen=True, eq=False)
class InjuryRow(Trait):
    limit: Limit | None = None  # Lethal, with a death roll this often.
    day_dice: int = 0  # It heals in this many d6 days,
    minutes: int = 0  # or after this long.
    surgery: bool = False
    lasting: bool = False  # Held although it is not lethal and has no time to heal.
    stress: int = 0
    clears_stress: bool = False
    traumatises: bool = False
    kills: bool = False
    loses_turn: bool = False
    shuts_down: bool = False
    aid_dice: int = 0  # On first aid, while it is lethal.
    until_first_aid: bool = False

    @property
    def held(self) -> bool:
        return bool(self.limit or self.day_dice or self.minutes or self.lasting or self.until_first_aid)


class Occasion(Enum):
    """A use of a skill that a talent can help with."""

    FIRST_AID = auto()
    SAVING_A_LIFE = auto()
    SURGERY = auto()
    RALLYING = auto()
    BEING_RALLIED = auto()
    DEATH_ROLL = auto()
    DODGING = auto()


@dataclass(frozen=True)
class TalentRule:
    """What a talent does by itself. If only `effect` is set, the rule that it changes checks for it by name."""

    effect: Text
    second_push: Stat | None = None  # On rolls of this attribute.
    wits_for: Stat | None = None
    helps: Occasion | None = None  # By 2 dice.
    saves: Stat | None = None  # 2 dice fewer on rolls of this supply.
    health: int = 0  # Added to a maximum that the sheet does not give.
    panic: int = 0  # Added to panic totals.


class Toll(Enum):
    """What a hardship does on a failed roll or, if it has no roll, each time that it falls due."""

    FATIGUE_THEN_DAMAGE = auto()  # Fatigued. For someone who already is, 1 stress and 1 damage.
    DAMAGE = auto()
    ALL_HEALTH = auto()
    SLEEP = auto()
    RADS = auto()  # One more rad, and a die of damage for each.


@dataclass(frozen=True)
class Hardship:
    """A condition that the game clock works on."""

    effect: Text  # It follows a sentence that says how often, and which skill is rolled.
    every: Limit
    skill: Stat | None
    toll: Toll
    stress: int = 0  # Gained each time, before the roll.
    gets_harder: bool = False  # By 1 die each time after the first.
    fatigues_at_once: bool = False
    success_ends_it: bool = False
    sleep_ends_it: bool = False  # A shift of rest does. Someone who is Broken by it falls asleep.
    affects_androids: bool = False
    stops_calming: bool = False  # Rest removes no stress.
    stops_healing: bool = False
