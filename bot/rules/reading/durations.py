"""Lengths of game time, as people type them."""

import re

from ..core.language import Language
from ..core.refusal import Refusal
from ..state import limits
from ..text import Sense, Text, quoted
from .spelling import fold

HOUR = 60
SHIFT = 8 * HOUR
DAY = 24 * HOUR

# Each is every way to type one unit or number. A translation can have as many as it needs.
_STRETCH = Sense("ways to type a unit of time", "stretch, stretches, turn, turns")
_UNITS = {
    Sense("ways to type a unit of time", "m, mn, min, mins, minute, minutes"): 1,
    Sense("ways to type a unit of time", "h, hr, hrs, hour, hours"): HOUR,
    Sense("ways to type a unit of time", "shift, shifts"): SHIFT,
    Sense("ways to type a unit of time", "d, day, days"): DAY,
    Sense("ways to type a unit of time", "week, weeks"): 7 * DAY,
}
_NUMBERS = {
    Sense("ways to type a number before a unit of time", "half an, half a"): "0.5",
    Sense("ways to type a number before a unit of time", "an, a, one"): "1",
    Sense("ways to type a number before a unit of time", "two"): "2",
    Sense("ways to type a number before a unit of time", "three"): "3",
}
_AND = Sense("between two units of time", "and")

_A_NIGHT = Sense(
    "ways to type one night's rest", "overnight, over night, night, a night, one night, the night, all night"
)
# At most two decimals: 1,500 could be one and a half or fifteen hundred.
_PART = re.compile(r"(\d*[.,]\d{1,2}|\d+)?(?![.,]?\d) ?([a-z]*)[ ,.]*")


def ways_to_type(language: Language, ways: Text) -> list[str]:
    return [fold(way) for way in language.say(ways).split(",")]


def read_duration(language: Language, typed: str, stretch: int) -> int:
    """The minutes in `2 stretches`, `1h30` or `1,5 h`. A bare number is stretches."""
    readings = (_minutes(understood, typed, stretch) for understood in language.all_understood())
    minutes = next((reading for reading in readings if reading is not None), None)
    if minutes is None:
        unreadable = (
            Text(
                "The bot cannot read {typed} as a length of time. Try `2 stretches`, `20 min`, `1h30`, "
                "`overnight` or `1 day`."
            )
            .in_soulshards(
                Text("The bot cannot read {typed} as a length of time. Try `20 min`, `1h30`, `overnight` or `1 day`.")
            )
            .in_first_edition(
                Text(
                    "The bot cannot read {typed} as a length of time. Try `2 Turns`, `20 min`, `1h30`, `overnight` or "
                    "`1 day`."
                )
            )
        )
        raise Refusal(unreadable.given(typed=quoted(typed)))
    if not 1 <= minutes <= limits.DAYS * DAY:
        raise Refusal(Text("Give a time from 1 minute to {most} days.", most=limits.DAYS))
    return round(minutes)


def _minutes(language: Language, typed: str, stretch: int) -> float | None:
    if fold(typed) in ways_to_type(language, _A_NIGHT):
        return SHIFT
    units = {way: size for ways, size in (_UNITS | {_STRETCH: stretch}).items() for way in ways_to_type(language, ways)}
    numbers = {way: digits for ways, digits in _NUMBERS.items() for way in ways_to_type(language, ways)}
    # First `half an hour` becomes `0.5hour`; then the text is eaten from the left, a number and its unit at a time.
    rest = re.sub(rf"\b({'|'.join(map(re.escape, numbers))})[ -](?=[a-z])", lambda word: numbers[word[1]], fold(typed))
    minutes = 0.0
    unit_of_bare_number: int | None = stretch
    while rest:
        part = _PART.match(rest)
        if not part or not (part[1] or part[2]):
            return None
        unit = units.get(part[2]) if part[2] else unit_of_bare_number
        if unit is None:
            return None
        minutes += float((part[1] or "1").replace(",", ".")) * unit
        rest = rest[part.end() :].removeprefix(f"{fold(language.say(_AND))} ")
        # Only after hours is a further bare number clear: 1h30.
        unit_of_bare_number = 1 if unit == HOUR else None
    return minutes
