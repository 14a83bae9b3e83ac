"""CSV as people save it, and as a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from string import ascii_uppercase

from ...rules.core.refusal import Refusal
from ...rules.reading.spelling import fold, fold_word, tidy
from ...rules.text import Text, quoted

DELIMITERS = ",;\t"
ROWS_ABOVE_HEADER = 20
MOST_COLUMNS = len(ascii_uppercase)
# As people type them, and as Excel writes them, in each of the bot's languages. They are folded, so without accents.
_YES = (
    "yes",
    "y",
    "x",
    "true",
    "1",
    "✓",
    "✔",
    "oui",
    "vrai",
    "ja",
    "j",
    "wahr",
    "si",
    "verdadero",
    "sim",
    "verdadeiro",
)
_NO = ("no", "n", "false", "0", "non", "faux", "nein", "falsch", "falso", "nao")
_BLANK = ("", "-", "–", "—", "n/a", "none")
# What a spreadsheet would run as a formula, behind any apostrophes that already guard it.
_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True)
class Row:
    number: int  # As the spreadsheet shows it.
    cells: Sequence[str]
    columns: Mapping[str, int]

    def __getitem__(self, column: str) -> str:
        """Empty if the sheet lacks the column."""
        index = self.columns.get(column, len(self.cells))
        return self.cells[index] if index < len(self.cells) else ""

    def fault(self, column: str, fault: Text) -> Refusal:
        return _cell_fault(self.number, self.columns[column], fault)

    def is_blank(self, column: str) -> bool:
        return fold(self[column]) in _BLANK

    def flag(self, column: str) -> bool | None:
        typed = fold(self[column])
        if self.is_blank(column):
            return None
        if typed not in (*_YES, *_NO):
            raise self.fault(column, Text("{typed} is neither yes nor no.", typed=quoted(self[column])))
        return typed in _YES

    def whole_number(self, column: str, lowest: int, highest: int) -> int | None:
        typed = self[column].replace("−", "-")
        if self.is_blank(column):
            return None
        number = re.fullmatch(r"([+-]?\d{1,4})(?:[.,]00?)?", typed)
        if not (number and lowest <= int(number[1]) <= highest):
            wrong = Text("{typed} is not a whole number from {lowest} to {highest}.", lowest=lowest, highest=highest)
            raise self.fault(column, wrong.given(typed=quoted(typed)))
        return int(number[1])


@dataclass(frozen=True)
class Spreadsheet:
    columns: Mapping[str, int]
    rows: list[Row]
    unread: list[str]  # The headings that mean nothing here.
    header: list[str]


def _cell_fault(row: int, index: int, fault: Text) -> Refusal:
    column = ascii_uppercase[index] if index < MOST_COLUMNS else index + 1
    return Refusal(Text("Row {row}, column {column}: {fault}", row=row, column=column, fault=fault))


def read_sheet(text: str, headings: Mapping[str, str], needed: Iterable[Collection[str]]) -> Spreadsheet | None:
    """`headings` gives the column for each way to head one. The header is the first row with one of each `needed`."""
    needed = list(needed)
    for delimiter in DELIMITERS:
        for number, cells in islice(_filled_rows(text, delimiter, strict=False), ROWS_ABOVE_HEADER + 1):
            named = [headings.get(fold_word(cell[:80]).strip(" :*")) for cell in cells[:MOST_COLUMNS]]
            if all(any(column in named for column in choices) for choices in needed):
                return _sheet_under(number, cells, named, _filled_rows(text, delimiter, strict=True))
    return None


def _filled_rows(text: str, delimiter: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if tidy("".join(cells)):
                yield number, cells
    except csv.Error as error:
        broken = Text("Row {row}: a cell is far too long, or has a stray quotation mark.", row=number + 1)
        raise Refusal(broken) from error


def _sheet_under(
    top: int, header: list[str], named: list[str | None], lines: Iterable[tuple[int, list[str]]]
) -> Spreadsheet:
    columns: dict[str, int] = {}
    for index, column in enumerate(named):
        if column and columns.setdefault(column, index) != index:
            raise _cell_fault(top, index, Text("{typed} repeats an earlier column.", typed=quoted(tidy(header[index]))))
    rows = []
    for number, cells in lines:
        if number <= top:
            continue
        if tidy("".join(cells[len(header) :])):
            stray = Text("this cell has no heading. Put text that holds a separator in quotation marks.")
            raise _cell_fault(number, len(header), stray)
        rows.append(Row(number, [_unguarded(tidy(cell)) for cell in cells[:MOST_COLUMNS]], columns))
    unread = (tidy(cell) for index, cell in enumerate(header) if index not in columns.values())
    return Spreadsheet(
        columns, rows, list(islice(filter(None, unread), MOST_COLUMNS)), list(map(tidy, header[:MOST_COLUMNS]))
    )


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def write_sheet(rows: Iterable[Iterable[str | int]]) -> str:
    """With a BOM, without which Excel takes UTF-8 for a local code page."""
    out = io.StringIO()
    # Text is quoted, so that a spreadsheet that splits at semicolons finds no formula inside a cell either.
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return f"\ufeff{out.getvalue()}"
