"""A game to JSON and back."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ..rules.campaign.soundness import at_place
from ..rules.reading.spelling import tidy
from ..rules.state.game import Game
from ..rules.state.outside_undo import OutsideUndo
from ..rules.state.recap import Recaps
from ..rules.text import Text
from .errors import UnreadableDocument
from .upgrades import FORMAT, UPGRADES

# By the start of pydantic's name for the error.
_FAULTS = {
    "unexpected": Text("that key is not known"),
    "missing": Text("something is missing"),
    "greater_than_equal": Text("the least is {ge}"),
    "less_than_equal": Text("the most is {le}"),
    "too_long": Text("there are too many entries"),
    "string_too": Text("the text is empty or too long"),
    "int": Text("there should be a whole number"),
    **dict.fromkeys(["enum", "literal"], Text("there should be one of these: {expected}")),
    "union_tag_invalid": Text("there should be one of these: {expected}"),
    "string": Text("there should be text"),
    "bool": Text("there should be true or false"),
    "float": Text("there should be a number"),
    "too_short": Text("there should be at least one entry"),
    **dict.fromkeys(["list", "tuple"], Text("there should be a list, in square brackets")),
    **dict.fromkeys(["model", "dict", "dataclass"], Text("there should be named values, in curly brackets")),
}


@dataclass
class Save:
    format: int
    game: Game
    outside_undo: OutsideUndo = field(default_factory=OutsideUndo)
    # Only an export, or an import that is waiting, has these. A game in play keeps them in the store.
    recaps: Recaps | None = None


_SAVE = TypeAdapter(Save)


def encode(game: Game, outside_undo: OutsideUndo, recaps: Recaps | None = None) -> str:
    """Compact: a field at its default is left out, so the defaults are part of the format."""
    return _SAVE.dump_json(Save(FORMAT, game, outside_undo, recaps), exclude_defaults=True).decode()


def encode_readably(game: Game, outside_undo: OutsideUndo, recaps: Recaps | None = None) -> str:
    return _SAVE.dump_json(Save(FORMAT, game, outside_undo, recaps), indent=1).decode()


def decode(document: str) -> Save:
    # `encode` puts the format first, which spares the usual document a second parse.
    if document.startswith(f'{{"format":{FORMAT},'):
        return _validate(document)
    return decode_parsed(parse_json(document))


def decode_parsed(data: Any) -> Save:
    if not (isinstance(data, dict) and "format" in data and "game" in data):
        raise UnreadableDocument(Text("it is not a panicbot game, which has “format” and “game” at the top"))
    written_as = data["format"]
    if type(written_as) is not int or written_as < 1:
        raise UnreadableDocument(at_place("format", _FAULTS["int"]))
    if written_as > FORMAT:
        raise UnreadableDocument(Text("its format, {number}, is from a newer release of panicbot", number=written_as))
    try:
        for upgrade in UPGRADES[written_as - 1 :]:
            upgrade(data)
    except (AttributeError, KeyError, TypeError) as error:
        raise UnreadableDocument(Text("it does not have the shape of format {number}", number=written_as)) from error
    return _validate(json.dumps(data | {"format": FORMAT}))


def parse_json(text: str | bytes) -> Any:
    """Given bytes, `json` itself reads UTF-8 with or without a BOM, and UTF-16."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        broken = Text("it is not whole JSON (line {line}, column {column})", line=error.lineno, column=error.colno)
        raise UnreadableDocument(broken) from error
    except RecursionError as error:
        raise UnreadableDocument(Text("it is nested too deeply")) from error
    except UnicodeDecodeError as error:
        raise UnreadableDocument(Text("it is not UTF-8 or UTF-16 text (byte {byte})", byte=error.start)) from error
    except ValueError as error:
        raise UnreadableDocument(Text("it holds a number that is far too long")) from error


def explain(error: ValidationError) -> UnreadableDocument:
    faults = error.errors(include_input=False, include_url=False)
    # A misspelt key is both unknown and missing; the unknown one shows the misspelling.
    fault = next((fault for fault in faults if fault["type"].startswith("unexpected")), faults[0])
    told = next(
        (text for start, text in _FAULTS.items() if fault["type"].startswith(start)),
        Text("the value is not of the right form ({detail})", detail=tidy(fault["msg"])[:100]),
    )
    context = fault.get("ctx", {})
    bounds = {name: bound for name, bound in context.items() if name in ("ge", "le")}
    bounds["expected"] = str(context.get("expected") or context.get("expected_tags"))[:200]
    return UnreadableDocument(
        at_place(spelled([step for step in fault["loc"] if step != "[key]"]), told.given(**bounds))
    )


def spelled(place: Sequence[str | int]) -> str:
    return ".".join(tidy(str(step))[:40] for step in place) or "/"


def _validate(document: str) -> Save:
    try:
        return _SAVE.validate_json(document, strict=True, extra="forbid")
    except ValidationError as error:
        raise explain(error) from error
