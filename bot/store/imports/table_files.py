"""A GM's table as a file: a CSV, pasted lines or a Foundry RollTable."""

import re
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from ...rules.characters.arrivals import cut_to_fit
from ...rules.core.language import ENGLISH, Language
from ...rules.core.options import Upload
from ...rules.reading.gear import DAMAGE, PIERCING
from ...rules.reading.stats import spelt
from ...rules.reading.tables import (
    NO_END,
    RowFault,
    die_named,
    make_row,
    make_table,
    read_rows,
    read_span,
    split_effects,
    split_name,
)
from ...rules.state import limits
from ...rules.state.fight.tables import GmTable, TableRow
from ...rules.text import Sense, Text, quoted
from ..errors import UnreadableDocument
from .bounded import read_json, read_text
from .foundry_tables import read_roll_table
from .spreadsheet import Row, Spreadsheet, read_sheet, write_sheet

_WAYS_TO_HEAD = {
    "totals": Sense(
        "headings of a table's column", "roll, rolls, total, totals, die, die roll, dice roll, from, min, lowest"
    ),
    "range": Sense("headings of a table's column", "range"),
    "highest": Sense("headings of a table's column", "to, max, highest"),
    "name": Sense("headings of a table's column", "name, title, attack, result"),
    "text": Sense("headings of a table's column", "text, description, details"),
    "effects": Sense("headings of a table's column", "effects"),
    "effect": Sense("headings of a table's column", "effect"),
    "dice": Sense("headings of a table's column", "dice, base dice, base"),
    "damage": DAMAGE,
    "piercing": PIERCING,
    "panic": Sense("headings of a table's column", "panic"),
    "stress": Sense("headings of a table's column", "stress"),
    "kills": Sense("headings of a table's column", "kills"),
    "breaks": Sense("headings of a table's column", "breaks"),
    "injury": Sense("headings of a table's column", "injury"),
}
_DICE_AS_HEADINGS = [
    f"{count}{letter}{sides}" for count in ("", 1, 2) for letter in "dw" for sides in (6, 8, 10, 12, 20, 66, 100)
]
_NEEDED = (["totals", "range"], ["name", "text", "effect"])
_EXPORTED = ("Roll", "Name", "Text", "Dice", "Damage", "Piercing", "Effects", "Table", "Rolled with")


def _headings(language: Language) -> dict[str, str]:
    """The column for each way to head one. English wins, because exports are written in it."""
    languages = [*reversed(language.all_understood()), ENGLISH]
    named = {way: column for known in languages for column, ways in _WAYS_TO_HEAD.items() for way in spelt(known, ways)}
    return named | dict.fromkeys(_DICE_AS_HEADINGS, "totals") | {"table": "table", "rolled with": "die"}


@dataclass(frozen=True)
class TableFile:
    table: GmTable
    unread_columns: list[str] = field(default_factory=list)


def read_table_file(language: Language, file: Upload, name: str | None) -> TableFile:
    """Without a name, the table has the one inside the file, or else the file's."""
    path = PurePath(file.name)

    def called(inside: str) -> str:
        return name or cut_to_fit(inside) or cut_to_fit(path.stem.replace("_", " "))

    if path.suffix.casefold() == ".json":
        table = read_roll_table(language, read_json(file.data))
        return TableFile(replace(table, name=called(table.name)))
    text = read_text(file.data)
    if sheet := read_sheet(text, _headings(language), _NEEDED):
        # Beside a Roll, a Range is a distance.
        unread = [
            *sheet.unread,
            *([sheet.header[sheet.columns["range"]]] if {"totals", "range"} <= set(sheet.columns) else []),
        ]
        return TableFile(_from_sheet(language, sheet, called(sheet.rows[0]["table"] if sheet.rows else "")), unread)
    if path.suffix.casefold() in (".csv", ".tsv"):
        raise UnreadableDocument(Text("it has no row of headings, such as Roll, Name, Text, Effects"))
    return TableFile(make_table(called(""), read_rows(language, text), die_named(text.lstrip())))


def _from_sheet(language: Language, sheet: Spreadsheet, name: str) -> GmTable:
    columns = dict(sheet.columns)
    if "totals" not in columns:
        columns["totals"] = columns["range"]
    # "Effect" heads the prose, unless another column does.
    if "effect" in columns and not {"text", "effects"} <= set(columns):
        columns["effects" if "text" in columns else "text"] = columns.pop("effect")
    lines = [replace(line, columns=columns) for line in sheet.rows[: limits.TABLE_ROWS + 1]]
    try:
        rows = [_row(language, number, line) for number, line in enumerate(lines, 1)]
        formula = (lines and lines[0]["die"]) or sheet.header[columns["totals"]]
        # An export with no such column is from a release in which every table took a d6.
        return make_table(name, rows, die_named(formula), only_d6="table" in columns and "die" not in columns)
    except RowFault as error:
        column = next(column for column in (error.part, "text", "name") if column in columns)
        raise lines[error.row - 1].fault(column, error.fault) from error


def _span(language: Language, line: Row) -> tuple[int, int]:
    if not line["totals"]:
        raise line.fault("totals", Text("it has no totals."))
    span = read_span(language, re.sub(r"[.,]00?$", "", line["totals"]))
    if not span or span[2]:
        advice = Text("{typed} is not a total or a range. Write 1 to 2, which no spreadsheet turns into a date.")
        raise line.fault("totals", advice.given(typed=quoted(line["totals"])))
    highest = line.whole_number("highest", -NO_END, NO_END)
    return span[0], span[1] if highest is None else highest


def _row(language: Language, number: int, line: Row) -> TableRow:
    """One line of a spreadsheet as a table's row. A column of its own overrides what the text says."""
    span, name, text = _span(language, line), line["name"], line["text"]
    effects = [] if line.is_blank("effects") else [line["effects"]]
    if "effects" not in line.columns:
        (name, after_name), (text, after_text) = split_effects(name), split_effects(text)
        effects = [after_name, after_text]
    if "name" not in line.columns:
        name, text = split_name(text)
    elif "text" not in line.columns:
        name, text = split_name(name)
    effects += [flag for flag in ("panic", "kills", "breaks") if line.flag(flag)]
    if stress := line.whole_number("stress", 0, limits.AMOUNT):
        effects.append(f"stress {stress}")
    if injury := line.whole_number("injury", 11, 66):
        effects.append(f"injury {injury}")
    row = make_row(language, number, span, name, text, ",".join(effects))
    dice, damage = line.whole_number("dice", 0, limits.DICE), line.whole_number("damage", 0, limits.AMOUNT)
    piercing = line.flag("piercing")
    return replace(
        row,
        dice=row.dice if dice is None else dice,
        damage=row.damage if damage is None else damage,
        piercing=row.piercing if piercing is None else piercing,
    )


def write_table_file(table: GmTable) -> str:
    """In English whatever the game's language, so that any game can import it."""
    rows: list[list[str | int]] = [
        [
            _totals(row),
            row.name,
            row.text,
            row.dice,
            row.damage,
            "yes" if row.piercing else "no",
            _effects(row),
            table.name,
            ENGLISH.say(table.rolled_with),
        ]
        for row in table.rows
    ]
    return write_sheet([_EXPORTED, *rows])


def _totals(row: TableRow) -> str | int:
    """Never `1-2`, which a spreadsheet takes for a date."""
    if row.lowest == row.highest:
        return row.lowest
    if row.lowest == -NO_END and row.highest != NO_END:
        return f"{row.highest} or less"
    return f"{row.lowest} or more" if row.highest == NO_END else f"{row.lowest} to {row.highest}"


def _effects(row: TableRow) -> str:
    effects = row.effects
    held = {
        "panic": effects.panic,
        f"stress {effects.stress}": effects.stress,
        "kills": effects.kills,
        "breaks": effects.breaks,
        f"injury {effects.injury}": effects.injury,
    }
    return ", ".join(effect for effect, has in held.items() if has)
