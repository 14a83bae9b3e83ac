"""A table's own panic table, as it is saved."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ..rulesets import RulesName
from . import limits
from .bounds import Amount, Name, within
from .fight.tables import RowText, Total
from .words import Panic

SavedPanicName = Annotated[Panic | Name, Field(union_mode="left_to_right")]


@dataclass(frozen=True, slots=True)
class HouseRow:
    lowest: Total
    name: SavedPanicName
    text: RowText = ""
    stress: Annotated[int, within(-limits.STRESS, limits.STRESS)] = 0
    bystander_stress: Amount = 0
    spreads: bool = False
    held: bool = False
    loses_turn: bool = False
    # If the text is that of a book's row of this name: which book. The card then gives it in the game's language.
    text_from: RulesName | None = None
