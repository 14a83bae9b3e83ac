"""Reading a RollTable exported from Foundry VTT."""

import html
import re
from contextlib import suppress
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from ...rules.core.language import Language
from ...rules.core.refusal import Refusal
from ...rules.reading.spelling import tidy
from ...rules.reading.tables import (
    NO_END,
    die_named,
    make_row,
    make_table,
    read_effects,
    split_effects,
    split_name,
    without_a_shared_label,
)
from ...rules.state import limits
from ...rules.state.bounds import at_most
from ...rules.state.fight.tables import Die, GmTable, TableRow
from ...rules.text import Text, quoted
from ..codec import explain
from ..errors import UnreadableDocument
from .foundry_fields import lines_of_html, plain_html

_Html = Annotated[str, Field(max_length=10 * limits.ROW_TEXT_LENGTH)] | None
_BOLD_OPENING = re.compile(r"(?is)\s*(?:<(?:p|div|span)\b[^<>]*>\s*)*<(b|strong|h\d)\b[^<>]*>(.*?)</\1>")


class _Result(BaseModel):
    range: tuple[int, int]
    name: _Html = None
    description: _Html = None
    text: _Html = None  # Before Foundry 13, in place of both.


class _RollTable(BaseModel):
    name: str = ""
    formula: Annotated[str, Field(max_length=100)] | None = None
    results: Annotated[list[_Result], at_most(limits.TABLE_ROWS)]


def read_roll_table(language: Language, data: Any) -> GmTable:
    if not (isinstance(data, dict) and "results" in data):
        raise UnreadableDocument(Text("it is not a Foundry RollTable, which has “results” at the top"))
    try:
        table = _RollTable.model_validate(data)
    except ValidationError as error:
        raise explain(error) from error
    results = _without_labels(table.results)
    rows = [_row(language, number, result) for number, result in enumerate(results, 1)]
    formula = re.sub(r"\s", "", table.formula or "").casefold()
    dice = re.findall(r"\d*d\d+", formula)
    if re.fullmatch(r"1?d6\+1?d6", formula):
        return make_table(table.name, rows, (Die.TWO_D6, 6))
    if set(dice) <= {"d6", "1d6", "d66", "1d66"}:
        return make_table(table.name, rows, only_d6=bool(set(dice) & {"d6", "1d6"}))
    if dice == [formula] and (named := die_named(formula)):
        return make_table(table.name, rows, named)
    other_die = Text("it is rolled with {formula}, and a table here takes one die of up to 100 sides, 2d6 or a D66")
    raise UnreadableDocument(other_die.given(formula=quoted(tidy(table.formula or ""))))


def _without_labels(results: list[_Result]) -> list[_Result]:
    """For rows that have no names, and are laid out in lines such as `INJURY: Torn calf`."""
    texts = [" | ".join(lines_of_html(result.description or result.text or "")) for result in results]
    unlabelled = without_a_shared_label(texts)
    if unlabelled is texts or any(result.name for result in results):
        return results
    return [
        result.model_copy(update={"description": html.escape(text)})
        for result, text in zip(results, unlabelled, strict=True)
    ]


def _row(language: Language, number: int, result: _Result) -> TableRow:
    name, markup = plain_html(result.name or ""), result.description or result.text or ""
    if not name and (bold := _BOLD_OPENING.match(markup)):
        name, markup = plain_html(bold[2]).rstrip(" :.–—-"), markup[bold.end() :]
    text, effects = plain_html(markup).lstrip(" :.–—"), ""
    # Brackets that hold no effects were not written for this bot, and stay as text.
    with suppress(Refusal):
        prose, bracketed = split_effects(text)
        read_effects(language, number, bracketed)
        text, effects = prose, bracketed
    if not name:
        name, text = split_name(text)
    lowest, highest = (max(-NO_END, min(total, NO_END)) for total in result.range)
    return make_row(language, number, (lowest, highest), name, text, effects)
