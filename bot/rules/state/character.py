"""A character's sheet."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ..text import Phrase
from . import limits
from .afflictions import TIERLESS, Affliction, Condition, Wound
from .body import Body
from .bounds import Id, Name, at_most
from .fight.attack import Arms
from .fight.gear import UNARMED, Thing
from .fight.talents import AnyTalent
from .fight.vitals import Vitals
from .mind import Mind
from .parts import PART_OF_POOL, Part
from .stats import STAT_DEFAULTS, Stat, range_of
from .words import Kind, UserId


@dataclass(frozen=True, slots=True)
class Note:
    id: Id
    text: Annotated[str, Field(min_length=1, max_length=limits.NOTE_LENGTH)]
    secret: bool = False  # For the GM and this character's player.
    gm_only: bool = False  # Not even for the player.
    by_gm: bool = False  # Then only a GM can remove it.


@dataclass(slots=True)
class Character:
    id: Annotated[int, Field(ge=1)]
    name: Name
    kind: Kind = Kind.PC
    player: UserId | None = None
    zone: Id | None = None
    away: bool = False
    broken: bool = False
    hidden: bool = False  # To players, they do not exist.
    stats: dict[Stat, int] = field(default_factory=dict)
    mind: Mind = field(default_factory=Mind)
    body: Body = field(default_factory=Body)
    vitals: Vitals = field(default_factory=Vitals)
    gear: Annotated[list[Thing], at_most(limits.GEAR)] = field(default_factory=list)
    talents: Annotated[list[AnyTalent], at_most(limits.TALENTS)] = field(default_factory=list)
    arms: Arms = field(default_factory=Arms)
    creatures_seen: Annotated[list[str], at_most(None)] = field(default_factory=list)
    notes: Annotated[list[Note], at_most(limits.NOTES)] = field(default_factory=list)

    @property
    def label(self) -> Phrase:
        return self.name

    @property
    def dead(self) -> bool:
        return Condition.DEAD in self.body.tiers

    @property
    def unconscious(self) -> bool:
        return Condition.UNCONSCIOUS in self.body.tiers

    @property
    def in_play(self) -> bool:
        """Whether a command that names their zone, or `everyone`, includes this character."""
        return not (self.kind is Kind.OBJECT or self.dead or self.away or self.hidden)

    def stat(self, stat: Stat) -> int:
        return self.stats.get(stat, STAT_DEFAULTS.get(stat, 0))

    def set_stat(self, stat: Stat, value: int) -> None:
        """For a rule that changes a stat. The value is kept within the stat's range."""
        lowest, highest = range_of(stat)
        self.stats[stat] = max(lowest, min(value, highest))

    def guesses(self, *stats: Stat) -> dict[Stat, int]:
        """Which of these are not on the sheet, and what stands in for them."""
        return {stat: self.stat(stat) for stat in stats if stat not in self.stats}

    @property
    def weapons(self) -> list[Thing]:
        return [*(thing for thing in self.gear if thing.weapon), UNARMED]

    @property
    def ready_weapon(self) -> Thing:
        """The one last used, and at first the first carried."""
        return next((thing for thing in self.weapons if thing.id == self.arms.last_weapon), self.weapons[0])

    def thing(self, thing_id: int) -> Thing | None:
        return next((thing for thing in (*self.gear, UNARMED) if thing.id == thing_id), None)

    def pool_size(self, pool: Stat) -> int:
        return self.stats[pool] - self.body.own_tier(Wound(Part(PART_OF_POOL[pool])))

    def tier_bounds(self, affliction: Affliction) -> tuple[int, int]:
        """The lowest and highest Tier that they can have of it."""
        if affliction is Condition.FATIGUED:
            return self.body.tier(Condition.EXHAUSTED), limits.TIER
        if isinstance(affliction, Wound) and affliction.part.pool:
            return 0, min(self.stats[affliction.part.pool], limits.TIER)
        return 0, 1 if affliction in TIERLESS else limits.TIER
