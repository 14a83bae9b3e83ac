"""A game as plain data.

The classes of this package, with their defaults, are the saved format. Changing one needs an upgrade in the store.
"""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Annotated

from pydantic import Field

from ..text import Phrase, Sense, Text
from . import limits
from .afflictions import HARDSHIPS, Affliction, Condition, HouseCondition, SavedAffliction
from .bounds import Count, Id, Minutes, Name, at_most, within
from .character import Character
from .fight.attack import Aid, Attack
from .fight.tables import Effects, GmTable
from .house_panic import HouseRow
from .mind import Faces, Mind
from .prompts import STRESS_DEBTS, Debt, EmotionDebt, Fate, Prompt, SkillDebt
from .recap import Recap
from .stats import ALIEN_STATS, Stat
from .words import Kind, UserId, Word


class Feature(Enum):
    """A body of rules that a game may or may not include."""

    D6 = auto()  # ALIEN's dice, Health, gear and fights.
    STRESS = auto()
    D12 = auto()  # Soulshards' checks, pools and upkeep.


class Ruleset(Word):
    EVOLVED = "Evolved", Text("Evolved")
    FIRST = "First edition", Text("First edition")
    SOULSHARDS = "Soulshards", Text("Soulshards")
    BOTH = "Both", Sense("rules", "Both")


_FEATURES = {
    Ruleset.EVOLVED: {Feature.D6, Feature.STRESS},
    Ruleset.FIRST: {Feature.D6, Feature.STRESS},
    Ruleset.SOULSHARDS: {Feature.D12},
    Ruleset.BOTH: set(Feature),
}
# The house conditions that come with a game's rules.
_READY_MADE: dict[Ruleset | None, tuple[HouseCondition, ...]] = {Ruleset.FIRST: HARDSHIPS}
# What a game without d12s can still put on a character, besides its house conditions.
COMMON_CONDITIONS = (Condition.FATIGUED, Condition.UNCONSCIOUS, Condition.DEAD, Condition.PRONE)


@dataclass(slots=True)
class Zone:
    id: Id
    name: Name
    cover: bool = True
    exit: bool = True
    hidden: bool = False

    @property
    def label(self) -> Phrase:
        return self.name


@dataclass(slots=True)
class Seat:
    """A place in the turn order."""

    character: Id
    initiative: int = 0
    acted: bool = False
    started: bool = False  # Its turn began before a swap, so its start is not run again.


@dataclass(slots=True)
class Combat:
    by_zeal: bool
    seats: Annotated[list[Seat], at_most(limits.CHARACTERS * limits.SPEED)]
    round: Count = 0
    up: Id = 0  # The character whose turn it is.
    turn: Id = 0


@dataclass(slots=True)
class BareRoll:
    """A pool that belongs to no character, kept so that it can be pushed."""

    id: Id
    user: UserId
    base: Faces
    stress: Faces


@dataclass(slots=True)
class Game:
    """Everything that undo takes back. Times are minutes on the game's own clock."""

    characters: Annotated[list[Character], at_most(limits.CHARACTERS)] = field(default_factory=list)
    zones: Annotated[list[Zone], at_most(limits.ZONES)] = field(default_factory=list)
    prompts: Annotated[list[Prompt], at_most(None)] = field(default_factory=list)
    closed_prompts: dict[Id, Fate] = field(default_factory=dict)
    playing_as: dict[UserId, Id] = field(default_factory=dict)
    house_texts: dict[SavedAffliction, str] = field(default_factory=dict)
    combat: Combat | None = None
    clock: Minutes = 0
    stretch: Annotated[int, within(limits.SHORTEST_STRETCH, limits.LONGEST_STRETCH)] = 10
    rules: Ruleset | None = None
    uses_stress: bool = True  # Counts only until the rules are chosen.
    tables: Annotated[list[GmTable], at_most(limits.TABLES)] = field(default_factory=list)
    attacks: Annotated[list[Attack], at_most(limits.CHARACTERS)] = field(default_factory=list)
    aids: Annotated[list[Aid], at_most(limits.CHARACTERS)] = field(default_factory=list)
    bare_rolls: Annotated[list[BareRoll], at_most(None)] = field(default_factory=list)
    open: bool = False  # Players may see the numbers of NPCs and creatures.
    language: Annotated[str, Field(pattern=r"^\w{2,20}$")] = "en"
    remind_hours: Annotated[int, within(0, limits.REMIND_HOURS)] = 0
    recap: Recap = field(default_factory=Recap)
    last_recap: Recap | None = None
    # Checksums of the latest buttons that work only once.
    spent_taps: Annotated[list[Count], at_most(None)] = field(default_factory=list)
    panic_table: Annotated[list[HouseRow], at_most(limits.PANIC_ROWS)] = field(default_factory=list)
    edition_at_rest: Ruleset = Ruleset.EVOLVED  # Whose state is stored, while the rules are not ALIEN's.

    def includes(self, feature: Feature) -> bool:
        """The one place that says which rules are in play. What the others stored is kept, unseen and at rest."""
        if self.rules:
            return feature in _FEATURES[self.rules]
        return feature is not Feature.STRESS or self.uses_stress

    def has_secret_numbers(self, character: Character) -> bool:
        """Whether their numbers are the GM's alone."""
        return not (self.open or self.rules is None or character.kind is Kind.PC or character.player)

    def is_secret_table(self, table: GmTable) -> bool:
        attacks = any(row.dice or row.effects != Effects() for row in table.rows)
        used = any(character.arms.table == table.name for character in self.characters)
        return not (self.open or self.rules is None) and (attacks or used)

    def plays_stat(self, stat: Stat) -> bool:
        return self.includes(Feature.D6 if stat in ALIEN_STATS else Feature.D12)

    def plays_affliction(self, affliction: Affliction) -> bool:
        return self.includes(Feature.D12) or affliction in COMMON_CONDITIONS or isinstance(affliction, HouseCondition)

    def mind_of(self, character: Character) -> Mind:
        """For reading: the character's mind as it counts, which is blank while stress is at rest."""
        return character.mind if self.includes(Feature.STRESS) else Mind(last_roll=character.mind.last_roll)

    def asks_for(self, debt: Debt) -> bool:
        if isinstance(debt, SkillDebt):
            return self.plays_stat(debt.skill)
        if isinstance(debt, STRESS_DEBTS):
            return self.includes(Feature.STRESS)
        return self.includes(Feature.D12 if isinstance(debt, EmotionDebt) else Feature.D6)

    @property
    def open_prompts(self) -> list[Prompt]:
        """What is owed under the rules in play, oldest first."""
        return [prompt for prompt in self.prompts if self.asks_for(prompt.debt)]

    @property
    def conditions(self) -> list[Condition | HouseCondition]:
        held = (hardship for hardship in HARDSHIPS if any(hardship in who.body.tiers for who in self.characters))
        defined = (named for named in self.house_texts if isinstance(named, HouseCondition))
        return [*Condition, *dict.fromkeys([*_READY_MADE.get(self.rules, ()), *held, *defined])]

    def character(self, character_id: int | None) -> Character | None:
        return next((character for character in self.characters if character.id == character_id), None)

    def zone(self, zone_id: int | None) -> Zone | None:
        return next((zone for zone in self.zones if zone.id == zone_id), None)

    def attack(self, attack_id: int) -> Attack | None:
        return next((attack for attack in self.attacks if attack.id == attack_id), None)

    def in_combat(self, character: Character) -> bool:
        return self.combat is not None and any(seat.character == character.id for seat in self.combat.seats)

    def owed_by(self, character: Character, *kinds: type[Debt]) -> list[Prompt]:
        """Oldest first. With no kind given, all that the character owes."""
        theirs = [prompt for prompt in self.prompts if prompt.character == character.id]
        return [prompt for prompt in theirs if not kinds or isinstance(prompt.debt, kinds)]
