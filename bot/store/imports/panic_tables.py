"""A panic table as a CSV."""

import re
from dataclasses import dataclass

from ...rules.alien.editions.house import book_with_text, house_table_faults, saved_row
from ...rules.alien.editions.rows import PanicRow
from ...rules.core.language import Language
from ...rules.core.options import Upload
from ...rules.core.refusal import Refusal
from ...rules.core.tables import RollTable
from ...rules.reading.matching import spellings_in
from ...rules.reading.spelling import fold_word
from ...rules.reading.tables import NO_END, read_span
from ...rules.rulesets import RulesName
from ...rules.state import limits
from ...rules.state.house_panic import HouseRow
from ...rules.state.words import Panic, PanicName
from ...rules.text import Text, quoted
from ..errors import UnreadableDocument
from ..upgrades import FORMAT_2_BOOK_ROWS
from .bounded import read_text
from .spreadsheet import Row, read_sheet, write_sheet

# The first way is the one exported.
_WAYS_TO_HEAD = {
    "lowest": "from, total, totals, roll, lowest, min",
    "name": "name, response, result",
    "text": "text, description, effect",
    "stress": "stress",
    "bystander_stress": "bystander stress, bystanders stress, bystanders' stress, bystanderstress",
    "spreads": "spreads, spread",
    "held": "held",
    "loses_turn": "loses turn, lose turn, loses a turn, losesturn",
}
_HEADINGS = {way: column for column, ways in _WAYS_TO_HEAD.items() for way in ways.split(", ")}


@dataclass(frozen=True)
class PanicFile:
    rows: list[HouseRow]
    unread_columns: list[str]


def is_panic_file(file: Upload) -> bool:
    """Whether it has headings that no other table has."""
    try:
        return read_sheet(read_text(file.data), _HEADINGS, [["lowest"], ["name"], ["spreads"], ["held"]]) is not None
    except (Refusal, UnreadableDocument):
        return False


def read_panic_file(language: Language, file: Upload) -> PanicFile:
    sheet = read_sheet(read_text(file.data), _HEADINGS, [["lowest"], ["name"]])
    if sheet is None:
        raise UnreadableDocument(Text("it has no row of headings with from and name, as /table export gives"))
    if not 2 <= len(sheet.rows) <= limits.PANIC_ROWS:
        raise UnreadableDocument(Text("a panic table has from 2 to {most} rows", most=limits.PANIC_ROWS))
    lines = sorted(((_span(language, line), line) for line in sheet.rows), key=lambda read: read[0][0])
    rows = [_row(language, line, lowest) for (lowest, _), line in lines]
    for index, column, why in house_table_faults(rows):
        raise lines[index][1].fault(column, why)
    for ((_, highest), line), following in zip(lines, rows[1:], strict=False):
        if highest not in (None, following.lowest - 1):
            gap = Text(
                "{typed} does not end just before the next row, which starts at {total}.", total=following.lowest
            )
            raise line.fault("lowest", gap.given(typed=quoted(line["lowest"])))
    return PanicFile(rows, sheet.unread)


def _span(language: Language, line: Row) -> tuple[int, int | None]:
    """The row's lowest total, and its highest if the cell gives one, as a book's `6 or less` does."""
    typed = re.sub(r"[.,]00?$", "", line["lowest"].replace("−", "-"))
    if re.fullmatch(r"[+-]?\d{1,3}", typed):
        return int(typed), None
    span = read_span(language, typed)
    if not span or span[2] or span[0] > span[1]:
        wrong = Text("{typed} is not a total. Give the lowest that brings this row, such as 7.")
        raise line.fault("lowest", wrong.given(typed=quoted(line["lowest"])))
    return span[1] if span[0] == -NO_END else span[0], span[1]


def _name(language: Language, line: Row) -> PanicName:
    wanted = fold_word(line["name"])
    if not wanted or len(line["name"]) > limits.NAME_LENGTH:
        raise line.fault("name", Text("a row needs a name, of at most {most} characters.", most=limits.NAME_LENGTH))
    books = (spellings_in(known, Panic) for group in language.understood() for known in group)
    return next((book[wanted] for book in books if wanted in book), line["name"])


def _book_quoted(name: PanicName, text: str) -> RulesName | None:
    """A file that an earlier release exported has that release's sentences."""
    earlier = FORMAT_2_BOOK_ROWS.get((name, text))
    return RulesName(earlier) if earlier else book_with_text(name, text)


def _row(language: Language, line: Row, lowest: int) -> HouseRow:
    if len(line["text"]) > limits.ROW_TEXT_LENGTH:
        raise line.fault("text", Text("the text is over {most} characters.", most=limits.ROW_TEXT_LENGTH))
    name = _name(language, line)
    return HouseRow(
        lowest,
        name,
        line["text"],
        line.whole_number("stress", -limits.STRESS, limits.STRESS) or 0,
        line.whole_number("bystander_stress", 0, limits.AMOUNT) or 0,
        bool(line.flag("spreads")),
        bool(line.flag("held")),
        bool(line.flag("loses_turn")),
        _book_quoted(name, line["text"]),
    )


def write_panic_file(table: RollTable[PanicRow]) -> str:
    """In English whatever the game's language, so that any game can import it."""
    lines: list[list[str | int]] = [[ways.split(", ")[0] for ways in _WAYS_TO_HEAD.values()]]
    for row in map(saved_row, table.lowest_totals, table.rows):
        flags = ("yes" if flag else "no" for flag in (row.spreads, row.held, row.loses_turn))
        lines.append([row.lowest, str(row.name), row.text, row.stress, row.bystander_stress, *flags])
    return write_sheet(lines)
