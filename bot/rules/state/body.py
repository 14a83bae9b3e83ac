"""A character's tiered conditions, and the counts that their rules keep."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from . import limits
from .afflictions import Affliction, Condition, Emotion, SavedAffliction, Wound
from .bounds import Count, Id, Minutes, at_most, within
from .parts import Part, PartKind
from .stats import Stat

# Bulk is Soulshards' measure of food and water.
ENOUGH_BULK = 2.0
ENOUGH_SLEEP = 8.0
MOST_BULK = 99

NECK_WOUND = Wound(Part(PartKind.NECK))


@dataclass(slots=True)
class Day:
    """Today so far. What is not logged was enough."""

    food: Annotated[float, within(0, MOST_BULK)] = ENOUGH_BULK
    water: Annotated[float, within(0, MOST_BULK)] = ENOUGH_BULK
    sleep: Annotated[float, within(0, 24)] = ENOUGH_SLEEP
    minutes_rested: Minutes = 0

    @property
    def fell_short(self) -> bool:
        return min(self.food, self.water) < ENOUGH_BULK or self.sleep < ENOUGH_SLEEP


@dataclass(slots=True)
class Body:
    # Each affliction's own Tiers, oldest first. Use `tier` to read one, since that adds any that are lent to it.
    tiers: dict[SavedAffliction, Annotated[int, within(1, limits.TIER)]] = field(default_factory=dict)
    failures_in_a_row: dict[SavedAffliction, Count] = field(default_factory=dict)
    minutes_toward_step: dict[SavedAffliction, Minutes] = field(default_factory=dict)
    pools: dict[Stat, Count] = field(default_factory=dict)
    airless: bool = False
    gasping: bool = False
    breath_spent: Count = 0
    noticed_this_round: bool = False
    rounds_unaware: Count = 0
    # By the id of the choice, the emotions that a player chose to Reduce or Resist this turn.
    contested_emotions: dict[Id, str] = field(default_factory=dict)
    succumbed_to: Annotated[list[str], at_most(None)] = field(default_factory=list)
    food_missed: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0.0
    short_nights: Count = 0
    today: Day = field(default_factory=Day)
    # When their last rest ended. The GM can refill their pools until the clock moves on.
    rested_until: Minutes | None = None

    def own_tier(self, affliction: Affliction) -> int:
        return self.tiers.get(affliction, 0)

    def lent_tiers(self, affliction: Affliction) -> int:
        """The Tiers that another affliction brings, on top of this one's own."""
        if affliction is Condition.EXHAUSTED:
            return self.own_tier(Condition.STARVING)
        return self.own_tier(NECK_WOUND) // 2 if affliction is Condition.STRANGLED else 0

    def tier(self, affliction: Affliction) -> int:
        """The Tier that the rules use: the affliction's own Tiers, and any that another one lends it."""
        return min(self.own_tier(affliction) + self.lent_tiers(affliction), limits.TIER)

    @property
    def counted_tiers(self) -> dict[Affliction, int]:
        afflictions = [*self.tiers, Condition.EXHAUSTED, Condition.STRANGLED]
        return {affliction: tier for affliction in afflictions if (tier := self.tier(affliction))}

    @property
    def wounds(self) -> dict[Part, int]:
        return {held.part: tier for held, tier in self.tiers.items() if isinstance(held, Wound)}

    @property
    def emotions(self) -> list[str]:
        return [held.name for held in self.tiers if isinstance(held, Emotion)]

    @property
    def can_breathe(self) -> bool:
        return not self.airless and (self.gasping or not self.tier(Condition.STRANGLED))
