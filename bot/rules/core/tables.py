"""Roll tables."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..state.fight.tables import Die

Row = TypeVar("Row")

D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


class RollTable(Generic[Row]):
    """Each row is keyed by the lowest total that gives it. The first row also takes any lower total."""

    def __init__(self, rows: Mapping[int, Row]) -> None:
        self.lowest_totals, self.rows = list(rows), list(rows.values())

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def row_for(self, total: int) -> Row:
        return self.rows[max(0, bisect_right(self.lowest_totals, total) - 1)]

    def lowest(self, row: Row) -> int:
        return self.lowest_totals[self.rows.index(row)]

    def above(self, row: Row) -> Row:
        """The next row, or the same one at the top."""
        return self.rows[min(self.rows.index(row) + 1, len(self.rows) - 1)]

    def roll_new(self, roll: Callable[[], int], is_held: Callable[[Row], bool]) -> tuple[tuple[int, ...], Row | None]:
        """Rolls until it gives a row that is not held, or not at all if all are. Returns every total, and the row."""
        if all(is_held(row) for row in self.rows):
            return (), None
        totals = [roll()]
        while is_held(self.row_for(totals[-1])):
            totals.append(roll())
        return tuple(totals), self.row_for(totals[-1])


@dataclass(frozen=True)
class Throw:
    """The dice of one roll on a GM's table."""

    die: Die
    sides: int
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return 10 * self.faces[0] + self.faces[1] if self.die is Die.D66 else sum(self.faces)


def totals_of(die: Die, sides: int) -> Sequence[int]:
    """Those that can be rolled with no modifier."""
    return D66 if die is Die.D66 else range(2, 13) if die is Die.TWO_D6 else range(1, sides + 1)
