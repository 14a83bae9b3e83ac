"""Telling a slip in a zone's name from the name of a new zone."""

import difflib
import re
from collections.abc import Sequence

from ..state.game import Game, Zone
from .spelling import fold

# A gap between numbers and a minus sign are part of a name: `Deck 1-2` is not `Deck 12`, and `Level -1` not `Level 1`.
_GAPS = re.compile(r"(?P<between_numbers>(?<=\d)[ -]+(?=\d))|(?P<minus> -(?=\d))|[ -]")
_DIGITS_BETWEEN_LETTERS = re.compile(r"(?<=[^\W\d])\d+(?=[^\W\d])")


def without_gaps(name: str) -> str:
    """The form in which `Med lab`, `Med-lab` and `Medlab` are equal."""
    hyphenated = re.sub("[‐-―−]", "-", fold(name))
    return _GAPS.sub(lambda gap: " " if gap["between_numbers"] else "-" if gap["minus"] else "", hyphenated)


def zone_but_for_a_digit(typed: str, zones: Sequence[Zone]) -> Zone | None:
    """The zone whose name has a letter where this has a digit, as Airlock has for `A1rlock`.

    A digit in a word with fewer than two letters is taken as meant, so `Bay 1` is no slip for Bay A.
    """
    words = re.split("[ -]", fold(typed))
    patterns = [_any_letter_for_a_digit(word) if sum(map(str.isalpha, word)) > 1 else re.escape(word) for word in words]
    for zone in zones:
        name = re.sub("[ -]", "", fold(zone.name))
        if name != "".join(words) and re.fullmatch("".join(patterns), name):
            return zone
    return None


def _any_letter_for_a_digit(word: str) -> str:
    return "".join(rf"(?:{sign}|[^\W\d])" if sign.isdecimal() else re.escape(sign) for sign in word)


def close_zone(typed: str, zones: Sequence[Zone]) -> Zone | None:
    """The zone that a new name is likely a slip for. `Crago` is close to Cargo; `Cargo 2` and `Cargo Bay` are not."""
    wanted = fold(typed)
    alike = {
        fold(zone.name): zone
        for zone in zones
        if _numbers_in(zone.name) == _numbers_in(typed) and not wanted.startswith(f"{fold(zone.name)} ")
    }
    nearest = difflib.get_close_matches(wanted, alike, n=1, cutoff=0.75)
    return zone_but_for_a_digit(typed, zones) or (alike[nearest[0]] if nearest else None)


def _numbers_in(name: str) -> list[str]:
    return re.findall(r"-?\d+", _DIGITS_BETWEEN_LETTERS.sub("", re.sub(r"(?<! )-", " ", fold(name))))


def zone_called(game: Game, name: str, zones: Sequence[Zone]) -> Zone | None:
    """Matched whole, so that `Lab` can be made beside `Laboratory`. Spaces and hyphens do not make a new zone."""
    same = [zone for zone in zones if fold(zone.name) == fold(name)]
    if not same and game.ruleset.checks_zone_names:
        same = [zone for zone in zones if without_gaps(zone.name) == without_gaps(name)]
    return same[0] if same else None
