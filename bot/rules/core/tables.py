"""Roll tables."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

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
