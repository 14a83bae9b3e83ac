"""An attack or a try at help that is still waiting for someone, and what a character remembers between attacks."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from ...text import Sense, Text, Word
from ..bounds import Amount, Count, Id, Modifier, Name, within
from .gear import Range, Weapon
from .tables import TableRow, Total


class Cover(Word):
    PARTIAL = "partial", Text("partial cover")
    FULL = "full", Text("full cover")


class Stage(StrEnum):
    """Whom an attack is waiting for."""

    DEFENCE = "defence"  # The target, to choose. No die is rolled yet.
    ATTACKER = "attacker"  # To push, or let it stand.
    DEFENDER = "defender"


@dataclass(slots=True)
class Attack:
    id: Id
    attacker: Id
    target: Id
    range: Range
    weapon: Weapon
    thing: Id = 0
    row: TableRow | None = None  # A creature attacks with a row of its table, and not with a thing.
    aim: bool = False
    cover: Cover | None = None
    weak: bool = False
    unaware: bool = False
    spare: bool = False
    burst: Annotated[int, within(1, 3)] = 1
    modifier: Modifier = 0
    stage: Stage = Stage.DEFENCE
    hits: Count = 0
    blocks: Count = 0
    pushed: bool = False
    stress_one: bool = False  # A stress die of the attack showed 1.
    # What declaring it changed, so that calling it off can change that back: stress by character, and the last row.
    stress_given: dict[Id, Amount] = field(default_factory=dict)
    row_before: Total | None = None
    closed_in: bool = False  # It made the two Adjacent.

    @property
    def close(self) -> bool:
        return self.range is Range.ADJACENT

    @property
    def margin(self) -> int:
        return self.hits - self.blocks


@dataclass(slots=True)
class Arms:
    """What a character remembers from one attack to the next."""

    last_weapon: Id | None = None
    next_burst: Attack | None = None  # What "Fire again" repeats.
    # A creature's attack table. It is found by name, so the GM can enter it after making the creature.
    table: Name | None = None
    last_row: Total | None = None


class AidKind(Word):
    FIRST_AID = "first aid", Text("First aid")
    RALLY = "rally", Sense("noun", "Rally")
    SURGERY = "surgery", Text("Surgery")
    REPAIR = "repair", Sense("noun", "Repair")


@dataclass(frozen=True, slots=True)
class Aid:
    id: Id
    helper: Id
    target: Id
    kind: AidKind
