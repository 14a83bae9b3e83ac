"""A game to JSON and back. One chain of upgrades serves live games, undo images and imports."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ..rules.state import Backstage, Game
from .errors import UnreadableDocument

# UPGRADES[n - 1] rewrites a document of format n as format n + 1.
UPGRADES: list[Callable[[dict[str, Any]], None]] = []


def current_format() -> int:
    return len(UPGRADES) + 1


@dataclass
class Save:
    format: int
    game: Game
    backstage: Backstage = field(default_factory=Backstage)

    @classmethod
    def of(cls, game: Game, backstage: Backstage) -> "Save":
        return cls(current_format(), game, backstage)


_SAVE = TypeAdapter(Save)


def encode(save: Save) -> str:
    """Compact: a field at its default is left out, so the defaults are part of the format."""
    return _SAVE.dump_json(save, exclude_defaults=True).decode()


def encode_readably(save: Save) -> str:
    return _SAVE.dump_json(save, indent=1).decode()


def decode(document: str) -> Save:
    # `encode` puts the format first, which spares the usual document a second parse.
    if not document.startswith(f'{{"format":{current_format()},'):
        return decode_parsed(parse_json(document))
    return _validate(document)


def decode_parsed(data: Any) -> Save:
    if not (isinstance(data, dict) and "format" in data and "game" in data):
        raise UnreadableDocument("it is not a panicbot game, which has “format” and “game” at the top")
    if type(data["format"]) is not int or data["format"] < 1:
        raise UnreadableDocument("at format, there should be a whole number, such as 1")
    if data["format"] > current_format():
        raise UnreadableDocument(f"its format, {data['format']}, is from a newer release of panicbot")
    for upgrade in UPGRADES[data["format"] - 1 :]:
        upgrade(data)
    return _validate(json.dumps(data | {"format": current_format()}))


def parse_json(text: str | bytes) -> Any:
    """Given bytes, `json` itself reads UTF-8 with or without a BOM, and UTF-16."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise UnreadableDocument(f"it is not whole JSON ({error.msg.removesuffix(' at')} at {where})") from error
    except RecursionError as error:
        raise UnreadableDocument("it is nested too deeply") from error
    except UnicodeDecodeError as error:
        raise UnreadableDocument(f"it is not UTF-8 or UTF-16 text (byte {error.start})") from error
    except ValueError as error:
        raise UnreadableDocument("it holds a number that is far too long") from error


def first_fault(error: ValidationError) -> str:
    faults = error.errors(include_input=False)
    # A misspelt key is both unknown and missing; the unknown one shows the misspelling.
    unknown = [fault for fault in faults if fault["type"] == "unexpected_keyword_argument"]
    fault = (unknown or faults)[0]
    place = ".".join(str(step)[:40] for step in fault["loc"]) or "the top"
    return f"at {place}, " + ("that key is not known" if unknown else fault["msg"][0].lower() + fault["msg"][1:200])


def _validate(document: str) -> Save:
    try:
        return _SAVE.validate_json(document, strict=True, extra="forbid")
    except ValidationError as error:
        raise UnreadableDocument(first_fault(error)) from error
