"""Files from outside, held to a size that costs nothing to check."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any

import charset_normalizer

from ...rules.campaign.soundness import at_place
from ...rules.core.options import Upload
from ...rules.text import Text
from ..codec import parse_json, spelled
from ..errors import UnreadableDocument

# The biggest game has about half as many.
MOST_VALUES = 400_000
LONGEST_LIST = 20_000
MOST_KEYS = 1000
DEEPEST = 32
# The biggest table has about a third as many characters.
LONGEST_TEXT = 400_000
MOST_LINES = 5000
# This cannot stand inside one JSON value.
_END_OF_RECORD = re.compile(rb"\}(?=[ \t]*[\r\n]\s*\{)")
# A whole string, or else a sign that stands before a value. A comma inside a string is no new value.
_STRING_OR_VALUE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([,\[{])')


def require_small(file: Upload, most_bytes: int) -> None:
    if file.size > most_bytes:
        raise UnreadableDocument(Text("it is over the limit of {size} MiB", size=most_bytes // 2**20))
    if not file.data.strip():
        raise UnreadableDocument(Text("it is empty"))


def _holds_too_many_values(data: bytes) -> bool:
    text, values = data.decode(json.detect_encoding(data), "replace"), 0
    for found, token in enumerate(_STRING_OR_VALUE.finditer(text)):
        values += bool(token[1])
        # Each value is at most a key, a string and a sign, so anything with more tokens than that is no JSON.
        if values > MOST_VALUES or found > 3 * MOST_VALUES:
            return True
    return False


def read_json(data: bytes) -> Any:
    # Counted before parsing, which would spend far more memory on each value than the file does.
    if _holds_too_many_values(data):
        raise UnreadableDocument(Text("it holds far too many values"))
    parsed = parse_json(data)
    for place, value in walk(parsed):
        if isinstance(value, list | dict) and len(value) > (LONGEST_LIST if isinstance(value, list) else MOST_KEYS):
            raise UnreadableDocument(at_place(spelled(place), Text("there are too many entries")))
        if len(place) > DEEPEST:
            raise UnreadableDocument(Text("it is nested too deeply"))
    return parsed


def read_json_records(data: bytes) -> Any:
    """One JSON value, or a list of the objects that stand one a line."""
    if _END_OF_RECORD.search(data):
        data = b"[%s]" % _END_OF_RECORD.sub(b"},", data.removeprefix(BOM_UTF8), count=LONGEST_LIST)
    return read_json(data)


def read_text(data: bytes) -> str:
    """These are the encodings in which Excel saves the bot's languages."""
    found = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if found is None:
        raise UnreadableDocument(Text("it is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”"))
    text = str(found)
    if len(text) > LONGEST_TEXT or len(text.splitlines()) > MOST_LINES:
        raise UnreadableDocument(Text("it is far too long for a table"))
    return text


def walk(value: Any, place: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    """Every value and every key, each before what it holds."""
    yield place, value
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from walk(item, (*place, index))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield place, key
            yield from walk(item, (*place, key))
