"""Lengths of game time, as people type them."""

import re

from . import limits
from .refusal import Refusal
from .text import fold, quoted

HOUR = 60
SHIFT = 8 * HOUR
DAY = 24 * HOUR

_UNITS = {
    **dict.fromkeys(["m", "mn", "min", "mins", "minute", "minutes"], 1),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours"], HOUR),
    **dict.fromkeys(["shift", "shifts"], SHIFT),
    **dict.fromkeys(["d", "day", "days"], DAY),
    **dict.fromkeys(["week", "weeks"], 7 * DAY),
}
_WORDS = {"half an": "0.5", "half a": "0.5", "an": "1", "a": "1", "one": "1", "two": "2", "three": "3"}
_WORD = re.compile(rf"\b({'|'.join(_WORDS)}) ")
# At most two decimals: 1,500 could be one and a half or fifteen hundred.
_PART = re.compile(r"(\d*[.,]\d{1,2}|\d+)?(?![.,]?\d) ?([a-z]*)[ ,.]*(?:and )?")


def read_duration(typed: str, stretch: int) -> int:
    """The minutes in `2 stretches`, `1h30` or `1,5 h`. A bare number is stretches."""
    units = _UNITS | {"stretch": stretch, "stretches": stretch, "": stretch}
    rest = _WORD.sub(lambda word: _WORDS[word[1]], fold(typed))
    minutes = 0.0
    while rest:
        part = _PART.match(rest)
        if not part or not (part[1] or part[2]) or part[2] not in units:
            raise Refusal(f"I cannot read {quoted(typed)} as a time. Try 2 stretches, 20 min, 1h30 or 1 day.")
        unit = units[part[2]]
        minutes += float((part[1] or "1").replace(",", ".")) * unit
        rest = rest[part.end() :]
        # Only after hours is a further bare number clear: 1h30.
        units.pop("", None)
        if unit == HOUR:
            units[""] = 1
    if not 1 <= minutes <= limits.DAYS * DAY:
        raise Refusal(f"Give a time from 1 minute to {limits.DAYS} days.")
    return round(minutes)
