"""A character's stress and all that comes of it, and their latest skill roll."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Discriminator

from . import limits
from .bounds import Count, Face, Id, Minutes, always_with, at_most, within
from .house_panic import HouseRow, SavedPanicName
from .stats import Stat
from .words import MentalTrauma, PanicName, Response, StressResponse


@dataclass(slots=True)
class HeldPanic:
    id: Id
    response: SavedPanicName
    since: Minutes
    turn_being_lost: bool = False
    may_overkill: bool = False
    house: HouseRow | None = None  # The row as it was when it took hold. Without one it is the book's.
    turn_paid: bool = False  # It has already cost a turn. In the first edition the panic goes on after that.


@dataclass(frozen=True, slots=True)
class Calming:
    target: Id
    from_card: Id | None = None  # The card whose button was tapped, so that a double tap is only one try.
    to: Literal["calm"] = "calm"


@dataclass(frozen=True, slots=True)
class Attacking:
    attack: Id
    to: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class Defending:
    attack: Id
    to: Literal["defend"] = "defend"


@dataclass(frozen=True, slots=True)
class Aiding:
    aid: Id
    to: Literal["aid"] = "aid"


@dataclass(frozen=True, slots=True)
class PuttingOut:
    to: Literal["put out"] = "put out"


@dataclass(frozen=True, slots=True)
class BreakingFree:
    to: Literal["break free"] = "break free"


@dataclass(frozen=True, slots=True)
class Opposing:
    contest: Id
    to: Literal["oppose"] = "oppose"


# What a roll is for, beyond its successes.
Purpose = Calming | Attacking | Defending | Aiding | PuttingOut | BreakingFree | Opposing
# These can be pushed only while the attack or the help is waiting for that.
WAITING_PURPOSES = (Attacking, Defending, Aiding)
Faces = Annotated[list[Face], at_most(1000)]


@dataclass(slots=True)
class LastRoll:
    """Kept so that it can be pushed."""

    id: Id
    at: Minutes
    skill: Stat | None
    base: Faces
    stress: Faces
    plain: bool = False
    pushed: bool = False
    pushed_twice: bool = False
    purpose: Annotated[Purpose, Discriminator("to"), always_with("to")] | None = None
    messed_up: bool = False

    @property
    def sixes(self) -> int:
        return (self.base + self.stress).count(6)


@dataclass(slots=True)
class Mind:
    """Stress and all that comes of it. For anyone but a PC, only `last_roll` is used."""

    stress: Annotated[int, within(0, limits.STRESS)] = 0
    panic: Annotated[list[HeldPanic], at_most(limits.HELD_PANIC)] = field(default_factory=list)
    stress_responses: Annotated[list[StressResponse], at_most(len(StressResponse))] = field(default_factory=list)
    traumas: Annotated[list[MentalTrauma], at_most(len(MentalTrauma))] = field(default_factory=list)
    marked: bool = False  # Will roll for trauma when the session ends.
    minutes_toward_stretch: Annotated[int, within(0, limits.LONGEST_STRETCH)] = 0
    last_roll: LastRoll | None = None
    supply_rolls_due: Annotated[list[Id], at_most(limits.OWED_ROLLS)] = field(default_factory=list)
    # For the recap at the session's end.
    peak_stress: Count = 0
    panic_rolls: Count = 0
    worst_panic: SavedPanicName | None = None
    # From the session's end until their player has counted their XP.
    has_xp_to_count: bool = False
    rolled_panic_last_session: bool = False

    @property
    def panic_responses(self) -> list[PanicName]:
        return [held.response for held in self.panic]

    @property
    def responses(self) -> list[Response]:
        return [*self.panic_responses, *self.stress_responses, *self.traumas]
