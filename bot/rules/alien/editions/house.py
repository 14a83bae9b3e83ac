"""A house panic table's rows, as the rules play them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...core.language import ENGLISH
from ...core.tables import RollTable
from ...reading.spelling import fold_word
from ...rulesets import RulesName
from ...state.house_panic import HouseRow
from ...state.words import MentalTrauma, Panic, PanicName, StressResponse
from ...text import Text
from . import evolved, first
from .rows import PanicRow

_BOOKS = {RulesName.EVOLVED: evolved.PANIC_TABLE, RulesName.FIRST: first.PANIC_TABLE}


def _row_called(name: PanicName, tables: Iterable[RollTable[PanicRow]]) -> PanicRow | None:
    return next((row for table in tables for row in table if row.word == name), None)


def book_with_text(name: PanicName, text: str) -> RulesName | None:
    """Which book's sentence a file gives for a row, if it gives one unchanged. Asked once, as the file is read."""
    rows = {book: _row_called(name, [table]) for book, table in _BOOKS.items()}
    return next((book for book, row in rows.items() if row and ENGLISH.say(row.effect) == text), None)


def played_row(saved: HouseRow, own_book: RollTable[PanicRow]) -> PanicRow:
    """A file has no column for some things, such as barring help. The book's row of the same name lends those."""
    book_row = _row_called(saved.name, [own_book, *_BOOKS.values()]) or PanicRow(saved.name, "")
    quoted_row = _row_called(saved.name, [table for book, table in _BOOKS.items() if book is saved.text_from])
    return replace(
        book_row,
        effect=quoted_row.effect if quoted_row else saved.text,
        stress=saved.stress,
        bystander_stress=saved.bystander_stress,
        spreads=saved.spreads,
        held=saved.held,
        clashes=saved.held and (saved.loses_turn or book_row.clashes),
        loses_turn=saved.loses_turn,
        house=saved,
    )


def saved_row(lowest: int, row: PanicRow) -> HouseRow:
    text = ENGLISH.say(row.effect)
    return HouseRow(lowest, row.word, text, row.stress, row.bystander_stress, row.spreads, row.held, row.loses_turn)


class HouseFault(NamedTuple):
    index_of_row: int
    field: str
    why: Text


def house_table_faults(rows: Sequence[HouseRow]) -> Iterator[HouseFault]:
    taken = {fold_word(word) for word in (Panic.OVERKILL, *StressResponse, *MentalTrauma)}
    names = [fold_word(row.name) for row in rows]
    for index, (row, name) in enumerate(zip(rows, names, strict=True)):
        fault = partial(HouseFault, index)
        if len(rows) == 1:
            yield fault("lowest", Text("a panic table needs a second row."))
        if index and row.lowest <= rows[index - 1].lowest:
            yield fault("lowest", Text("each row needs a total of its own, higher than the last."))
        if name in taken:
            yield fault("name", Text("{name} is the name of a talent, a stress response or a trauma.", name=row.name))
        if name in names[:index]:
            yield fault("name", Text("{name} is the name of another row.", name=row.name))
        if row.spreads and not row.held:
            yield fault("spreads", Text("a row with “spreads” also needs “held”, or a chain of panic might never end."))
        if row.loses_turn and not row.held:
            yield fault(
                "loses_turn", Text("a row that costs a turn also needs “held”, so that it lasts until that turn.")
            )
