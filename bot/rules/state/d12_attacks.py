"""Soulshards' attacks: what a weapon does, and an attack that waits for its target's answer."""

from dataclasses import dataclass
from typing import Annotated

from . import limits
from .afflictions import SavedAffliction
from .bounds import Id, Modifier, Name, at_most, within
from .stats import Stat


@dataclass(frozen=True, slots=True)
class Inflicted:
    condition: SavedAffliction
    tiers: Annotated[int, within(1, limits.TIER)] = 1


@dataclass(frozen=True, slots=True)
class D12Weapon:
    skill: Stat
    defense: Stat = Stat.ELUDE
    dice: Annotated[int, within(0, limits.DICE)] = 0  # Of damage.
    fire: bool = False
    emotion: Name | None = None  # Its damage is then emotional.
    inflicts: Annotated[tuple[Inflicted, ...], at_most(limits.INFLICTED)] = ()


@dataclass(frozen=True, slots=True)
class D12Attack:
    """It is already rolled. It keeps its own copy of the weapon, which may be put down meanwhile."""

    id: Id
    attacker: Id
    target: Id
    name: Name
    weapon: D12Weapon
    total: Modifier
