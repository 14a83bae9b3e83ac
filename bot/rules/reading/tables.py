"""A GM's table, as pasted: `1-2 Tail lash: 8 base dice, damage 2, armour piercing [panic]`."""

import re
import unicodedata
from typing import Any, Literal

from ..core.language import Language
from ..core.refusal import Refusal
from ..core.tables import D66, totals_of
from ..state import limits
from ..state.fight.tables import Die, Effects, GmTable, TableRow
from ..text import Sense, Text, quoted
from .attack_text import number_in, read_attack_text
from .durations import ways_to_type
from .gear import any_of, ways_in_any
from .spelling import fold, tidy

_OR_LESS = Sense("ways to type a word of an attack table", "or less, or lower")
_OR_MORE = Sense("ways to type a word of an attack table", "or more, or higher, +")
_EFFECTS = {
    Sense("ways to type a word of an attack table", "panic"): "panic",
    Sense("ways to type a word of an attack table", "stress"): "stress",
    Sense("ways to type a word of an attack table", "kills, kill"): "kills",
    Sense("ways to type a word of an attack table", "breaks, break"): "breaks",
    Sense("ways to type a word of an attack table", "injury"): "injury",
}
_TO = Sense("ways to type the to in 1 to 2", "to")
_BRACKETS = re.compile(r"(?<!\[)\[([^][]*)\]")
# In German a die is a W.
_FORMULA = re.compile(r"(?i)[#*_| ]*([12]?)[dw](\d{1,3})\b( ?\+)?")
_LABEL = re.compile(r"([^\W\d][^:|]{1,30}?) ?: ?(?=\D)")
# A closed range that ends at one of these is rolled with that die.
_USUAL_SIDES = (8, 10, 12, *range(20, 101))
# Where an open end is taken to stop.
NO_END = 999


class RowFault(Refusal):
    """Keeps its pieces, so that the reader of a spreadsheet can name the cell."""

    def __init__(self, row: int, fault: Text, part: Literal["totals", "name", "text", "effects"] = "totals") -> None:
        super().__init__(Text("Row {row}: {fault}", row=row, fault=fault))
        self.row, self.fault, self.part = row, fault, part


def read_span(language: Language, typed: str) -> tuple[int, int, str] | None:
    """The totals that some text starts with, and the rest of it."""
    less, more = any_of(language, _OR_LESS), any_of(language, _OR_MORE)
    # Only the game's own word for `to` counts. In Spanish it is `a`, but `1 A 2-handed blow` is no range.
    to = "|".join(re.escape(way) for known in language.understood()[0] for way in ways_to_type(known, _TO))
    typed = unicodedata.normalize("NFC", typed)
    unaccented = "".join(unicodedata.normalize("NFD", letter)[0] for letter in typed)
    span = re.match(
        rf"(?i)([-−]?\d{{1,3}})(?!\d)(?: ?(?:[-–—−]|{to}|\.\.) ?((?:(?<=[a-z] )[-−])?\d{{1,3}})| ?({less})| ?({more}))?"
        r"[ .:)|–—-]*",
        unaccented,
    )
    if not span:
        return None
    first, last = (int(total.replace("−", "-")) for total in (span[1], span[2] or span[1]))
    if (span[2] or span[1]) == "00":
        # A d100 shows its highest result as 00.
        first, last = first or 100, 100
    return -NO_END if span[3] else first, NO_END if span[4] else last, typed[span.end() :]


def read_rows(language: Language, typed: str) -> list[TableRow]:
    """A line that starts with no total carries on the row before it."""
    entries: list[tuple[int, int, str]] = []
    for line in filter(None, (tidy(re.sub(r"[*_`]|^\W*[|•] ?|^- ", "", line)) for line in typed.splitlines())):
        if _FORMULA.match(line) and not entries:
            continue
        if entry := read_span(language, line):
            entries.append(entry)
        elif entries:
            lowest, highest, text = entries.pop()
            entries.append((lowest, highest, f"{text} {line}"))
    rows = []
    entries = entries[: limits.TABLE_ROWS + 1]
    texts = without_a_shared_label([text for _, _, text in entries])
    for number, ((lowest, highest, _), text) in enumerate(zip(entries, texts, strict=True), 1):
        prose, effects = split_effects(text)
        rows.append(make_row(language, number, (lowest, highest), *split_name(prose), effects))
    return rows


def without_a_shared_label(texts: list[str]) -> list[str]:
    """Rows laid out as `INJURY: Torn calf FATAL: No` are named for what follows the label that they all start with."""
    labels = [found for text in texts if (found := _LABEL.match(text))]
    if len(texts) < 2 or len(labels) < len(texts) or len({fold(label[1]) for label in labels}) > 1:
        return texts
    rests = [label.string[label.end() :].strip() for label in labels]
    return [re.sub(r"^([^:|.]+?) (?=[A-ZÀ-Þ][A-ZÀ-Þ ]{2,20}:)", r"\1: ", rest) for rest in rests]


def die_named(formula: str) -> tuple[Die, int] | None:
    """The die and its sides, for `2d6` or `1d20`. A plain d6 says nothing, since it may be a D66 or take a modifier."""
    found = _FORMULA.match(formula)
    if found is None or not 2 <= int(found[2]) <= 100:
        return None
    if found[1] == "2":
        return (Die.TWO_D6, 6) if found[2] == "6" else None
    if found[2] in ("6", "66"):
        return (Die.OPEN, 6) if found[3] else None
    return Die.OTHER, int(found[2])


def die_for_ranges(lowest: int, highest: int, only_d6: bool = False) -> tuple[Die, int]:
    if lowest >= D66[0]:
        return Die.D66, 6
    if lowest >= 1 and highest <= 6:
        return Die.D6, 6
    if lowest == 2 and highest in (12, NO_END):
        return Die.TWO_D6, 6
    return (Die.OTHER, highest) if lowest == 1 and highest in _USUAL_SIDES and not only_d6 else (Die.OPEN, 6)


def split_effects(text: str) -> tuple[str, str]:
    """The prose, and what stood in brackets."""
    return tidy(_BRACKETS.sub("", text)), ",".join(_BRACKETS.findall(text))


def split_name(text: str) -> tuple[str, str]:
    name, *rest = re.split(r" ?[:|] ?|[.!] | [–—-] ", text, maxsplit=1)
    return name, "".join(rest).strip("| ")


def make_row(language: Language, number: int, span: tuple[int, int], name: str, text: str, effects: str) -> TableRow:
    """Only dice, damage and piercing are read from the prose. Effects are never guessed from it."""
    if not fold(name):
        raise RowFault(number, Text("it has no name."), "name")
    if len(name) > 80:
        name, text = f"{name[:40].rstrip()}…", tidy(f"{name} {text}")
    if len(text) > limits.ROW_TEXT_LENGTH:
        raise RowFault(number, Text("its text is over {most} characters.", most=limits.ROW_TEXT_LENGTH), "text")
    read = read_attack_text(language, name, text)
    if read.dice and number_in(read.dice) > limits.DICE:
        raise RowFault(number, Text("it has over {most} dice.", most=limits.DICE), "text")
    return TableRow(
        *span,
        name=name,
        text=text,
        dice=number_in(read.dice) if read.dice else 0,
        damage=number_in(read.damage) if read.damage else 1,
        piercing=read.piercing,
        effects=read_effects(language, number, effects),
    )


def read_effects(language: Language, number: int, typed: str) -> Effects:
    names = {way: name for ways, name in _EFFECTS.items() for way in ways_in_any(language, ways)}
    found: dict[str, Any] = {}
    for word, digits in re.findall(r"([^\W\d]+|\d+)[ :+#]*(\d{1,2}\b)?", fold(typed)):
        match names.get(word):
            case "stress":
                found["stress"] = int(digits or 1)
            case "injury" if digits and int(digits) in D66:
                found["injury"] = int(digits)
            case "panic" | "kills" | "breaks" as flag if not digits:
                found[flag] = True
            case _:
                unknown = Text(
                    "{typed} is not an effect. The effects are `panic`, `stress 1`, `kills`, `breaks`, and `injury "
                    "11` to `injury 66`."
                )
                raise RowFault(number, unknown.given(typed=quoted(f"{word} {digits}".strip())), "effects")
    return Effects(**found)


def make_table(name: str, rows: list[TableRow], named: tuple[Die, int] | None = None, only_d6: bool = False) -> GmTable:
    """Unless its die is `named`, its ranges say which it takes. Every total must give exactly one row."""
    if not rows:
        raise Refusal(
            Text(
                "No rows were found. Start each row with the numbers that roll it, like this: `1-2 Tail lash: 8 "
                "base dice, damage 2`"
            )
        )
    if len(rows) > limits.TABLE_ROWS:
        raise Refusal(Text("A table can have {most} rows.", most=limits.TABLE_ROWS))
    numbered = sorted(enumerate(rows, 1), key=lambda entry: entry[1].lowest)
    lowest, highest = numbered[0][1].lowest, max(row.highest for row in rows)
    die, sides = named or die_for_ranges(lowest, highest, only_d6)
    rolled = totals_of(die, sides)
    totals = list(D66 if die is Die.D66 else range(min(lowest, rolled[0]), max(highest, rolled[-1]) + 1))
    for number, row in numbered:
        if row.highest < row.lowest or (die is Die.D66 and not {row.lowest, min(row.highest, 66)} <= set(D66)):
            raise RowFault(number, Text("its numbers cannot be rolled."))
        if not totals or row.lowest < totals[0]:
            raise RowFault(number, Text("it overlaps another row at {total}.", total=row.lowest))
        if row.lowest > totals[0]:
            raise RowFault(number, Text("there is a gap before it: no row has {total}.", total=totals[0]))
        totals = [total for total in totals if total > row.highest]
    if totals:
        raise RowFault(numbered[-1][0], Text("there is a gap after it: no row has {total}.", total=totals[0]))
    return GmTable(name, die, [row for _, row in numbered], sides)
