"""A house panic table's rows, as the rules play them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...core.language import ENGLISH
from ...reading.spelling import fold_word
from ...state.house_panic import HouseRow
from ...state.words import MentalTrauma, Panic, StressResponse
from ...text import Text
from .rows import PanicRow


def played_row(saved: HouseRow, book_rows: Iterable[PanicRow]) -> PanicRow:
    """The first of `book_rows` with its name lends it all that a file has no column for."""
    book = next((row for row in book_rows if row.word == saved.name), PanicRow(saved.name, ""))
    return replace(
        book,
        # The book's own sentence can be put into the game's language.
        effect=book.effect if ENGLISH.say(book.effect) == saved.text else saved.text,
        stress=saved.stress,
        bystander_stress=saved.bystander_stress,
        spreads=saved.spreads,
        held=saved.held,
        clashes=saved.held and (saved.loses_turn or book.clashes),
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
            yield fault("spreads", Text("a row that spreads must be held, or a chain of panic might never end."))
        if row.loses_turn and not row.held:
            yield fault("loses_turn", Text("a row that loses a turn must be held until that turn."))
