"""Marks stand for a person, a command, something to type, a time or some dice inside a card's text.

Discord and the terminal each draw them their own way.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache, lru_cache

from ...rules.core.language import Language
from ...rules.state.words import RoleId, UserId

# Users cannot type control characters, so they cannot forge a mark.
MARK = re.compile("\x02([a-z])([^\x03]*)\x03")
BOLD_STARTS, MARK_ENDS = "\x02e", "\x03"
_TO_TYPE = re.compile("`([^`]+)`")
# A slash and a word, and the word after, which may or may not be part of the command's name.
_COMMAND = re.compile(r"(?<![\w/}])/([a-z]+(?: [a-z]+\b(?!:))?)")


class DieKind(StrEnum):
    """The letter of its mark."""

    BASE = "b"  # A d6 on which a 6 is a success.
    STRESS = "s"
    PLAIN = "p"  # A d6 on which a 6 is only a number, as on a table.
    SUPPLY = "y"  # A stress die on which only the 1 matters.
    D12 = "d"
    OTHER = "o"


def user_mark(user: UserId) -> str:
    return f"\x02u{user}\x03"


def role_mark(role: RoleId) -> str:
    return f"\x02r{role}\x03"


def channel_mark(channel_id: int) -> str:
    return f"\x02c{channel_id}\x03"


def time_mark(unix_time: int) -> str:
    return f"\x02t{unix_time}\x03"


def dice_mark(kind: DieKind, faces: Iterable[int]) -> str:
    return f"\x02{kind}{' '.join(map(str, faces))}\x03"


def terminal_only(text: str) -> str:
    """For what stands in for a picture. Discord has the picture, and so leaves this out."""
    return f"\x02k{text}\x03"


@cache
def _with_commands_marked(message: str) -> str:
    # Splitting puts what was between backticks at the odd places.
    parts = enumerate(_TO_TYPE.split(message))
    return "".join(f"\x02q{part}\x03" if place % 2 else _COMMAND.sub("\x02m\\1\x03", part) for place, part in parts)


@lru_cache(maxsize=64)
def marking_commands(language: Language) -> Language:
    """The language, with each command and each thing to type in our own sentences turned into a mark."""
    return replace(language, mark_up=_with_commands_marked)


def without_marks(text: str) -> str:
    return MARK.sub(lambda mark: spelled_out(mark[1], mark[2]), text)


def spelled_out(kind: str, value: str) -> str:
    match kind:
        case "q":
            return f"`{value}`"
        case "t":
            return f"{datetime.fromtimestamp(int(value), UTC):%Y-%m-%d %H:%M} UTC"
        case DieKind.STRESS | DieKind.SUPPLY:
            return " ".join(f"({face})" for face in value.split())
        case DieKind.BASE | DieKind.PLAIN | DieKind.D12 | DieKind.OTHER:
            return " ".join(f"[{face}]" for face in value.split())
    return {"c": "#", "m": "/", "k": "", "e": ""}.get(kind, "@") + value
