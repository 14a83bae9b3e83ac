"""Damage, critical injuries, hardships, and what is still burning."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from ...text import Sense, Word
from .. import limits
from ..afflictions import READY_MADE, SavedAffliction
from ..bounds import Count, Id, Minutes, Modifier, Name, at_most, within
from ..stats import Stat


class Limit(Word):
    """How long a lethal injury or a hardship leaves between its rolls, shortest first."""

    ROUND = "round", Sense("time between death rolls", "each round")
    STRETCH = (
        "stretch",
        Sense("time between death rolls", "each stretch").in_first_edition(
            Sense("time between death rolls", "each Turn")
        ),
    )
    SHIFT = "shift", Sense("time between death rolls", "each shift")
    DAY = "day", Sense("time between death rolls", "each day")

    @property
    def rank(self) -> int:
        return list(Limit).index(self)


class InjuryTable(StrEnum):
    EVOLVED = "evolved"
    FIRST = "first"
    ANDROID = "android"
    FIRE = "fire"
    IMPORTED = "imported"  # Not a table: the injury holds its own name and penalties.


@dataclass(slots=True)
class Injury:
    id: Id
    table: InjuryTable
    row: Count = 0
    name: Name | None = None
    penalties: dict[Stat, Modifier] = field(default_factory=dict)
    minutes_left: Minutes | None = None  # None if it does not heal with time.
    awaits_surgery: bool = False
    limit: Limit | None = None  # Set while it is lethal.
    minutes_since_roll: Minutes = 0
    rolls_survived: Count = 0
    costs_next_turn: bool = False


class Fall(StrEnum):
    """What is still to happen to a creature, after its roll at 0 Health."""

    RISE_AGAIN = "rise again"
    LAST_BREATH = "last breath"
    LAST_TURN = "last turn"  # Last Breath, once its next turn has started.


@dataclass(slots=True)
class Splash:
    """A creature's latest spray of acid, which the GM can still put on those beside it."""

    id: Id
    dice: Count
    splashed: Annotated[list[Id], at_most(limits.CHARACTERS)] = field(default_factory=list)
    # Those who were Adjacent when it sprayed. The same action splashes them, and empties this.
    due: Annotated[list[Id], at_most(limits.CHARACTERS)] = field(default_factory=list)


@dataclass(slots=True)
class Exposure:
    """The clock of one hardship that a character has."""

    condition: SavedAffliction
    every: Limit | None = None  # Without one, it is the edition's.
    modifier: Modifier = 0
    minutes: Minutes = 0  # Since it was added, or last fell due.
    times: Count = 0  # How often it has fallen due.
    broke_them: bool = False
    put_them_to_sleep: bool = False


@dataclass(slots=True)
class Vitals:
    damage: Count = 0
    # When damage broke them. It is None if /broken did, and then they do not get up with time.
    down_since: Minutes | None = None
    minutes_toward_heal: Minutes = 0
    injuries: Annotated[list[Injury], at_most(limits.INJURIES)] = field(default_factory=list)
    fire_dice: Annotated[int, within(0, 200)] = 0
    acid_dice: Annotated[int, within(0, 200)] = 0
    speed_lost: Count = 0
    fall: Fall | None = None
    splash: Splash | None = None
    exposures: Annotated[list[Exposure], at_most(len(READY_MADE))] = field(default_factory=list)
    fatigued_by_hardship: bool = False
    minutes_toward_rad: Minutes = 0  # Toward losing one.
    on_own_air: bool = False
    out_of_air: bool = False  # Their No Air came from an empty supply, and so ends when they have air again.
    minutes_since_air_roll: Minutes = 0

    @property
    def deadliest(self) -> Injury | None:
        """The lethal injury with the shortest limit, and of equals the oldest."""
        lethal = [(injury.limit.rank, injury.id, injury) for injury in self.injuries if injury.limit]
        return min(lethal, key=lambda ranked: ranked[:2])[2] if lethal else None
