"""A GM's own tables, such as a creature's attacks."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ...text import Phrase, Text, Word
from .. import limits
from ..bounds import Amount, Name, at_most, within

RowText = Annotated[str, Field(max_length=limits.ROW_TEXT_LENGTH)]
Total = Annotated[int, within(-999, 999)]


class Die(Word):
    D6 = "d6", Text("d6")
    D66 = "d66", Text("D66")
    OPEN = "open", Text("d6 + modifier")
    TWO_D6 = "2d6", Text("2d6")
    OTHER = "other", Text("Dice")  # One die, with the table's `sides`.


@dataclass(frozen=True, slots=True)
class Effects:
    # With a hit, or always if the row has no dice.
    panic: bool = False
    stress: Amount = 0
    # With damage through armour.
    kills: bool = False
    breaks: bool = False
    injury: Annotated[int, within(11, 66)] | None = None


@dataclass(frozen=True, slots=True)
class TableRow:
    lowest: Total
    highest: Total
    name: Annotated[str, Field(min_length=1, max_length=80)]
    text: RowText = ""
    dice: Annotated[int, within(0, limits.DICE)] = 0
    damage: Amount = 1
    piercing: bool = False
    effects: Effects = Effects()

    @property
    def label(self) -> Phrase:
        return self.name


@dataclass(slots=True)
class GmTable:
    name: Name
    die: Die
    rows: Annotated[list[TableRow], Field(min_length=1), at_most(limits.TABLE_ROWS)]
    sides: Annotated[int, within(2, 100)] = 6

    @property
    def label(self) -> Phrase:
        return self.name

    @property
    def rolled_with(self) -> Phrase:
        return Text("d{sides}", sides=self.sides) if self.die is Die.OTHER else self.die
