"""Plain text into Discord's markdown, where it must stay plain."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from discord.utils import escape_mentions

from ..cards.core.marks import MARK, DieKind, spelled_out

# Formatting, links, <mentions>, :emoji:, and what starts a heading, quote or list.
_SPECIAL = re.compile(r"[\\*_~`|\[\]<>]|:(?=//|\w+:)|^[#+-]", re.MULTILINE)
_NUMBERED = re.compile(r"^(\d+)\. ", re.MULTILINE)
_MENTIONS = {"u": "<@{}>", "r": "<@&{}>", "c": "<#{}>", "t": "<t:{}:R>"}
_FACE_NAMES: dict[str, str] = {
    DieKind.BASE: "base{}",
    DieKind.PLAIN: "base{}",
    DieKind.STRESS: "stress{}",
    DieKind.SUPPLY: "stress{}",
    DieKind.D12: "d12_{}",
}
# A 6 is green only where it is a success.
_NEUTRAL_SIXES: dict[tuple[str, str], str] = {(DieKind.PLAIN, "6"): "plain6", (DieKind.SUPPLY, "6"): "supply6"}


@dataclass
class Markup:
    """What Discord has told this bot since it started. Without any of it, cards are drawn in plain text."""

    faces: Mapping[str, str] = field(default_factory=dict)  # Each die face's emoji, by its picture's name.
    commands: Mapping[str, int] = field(default_factory=dict)  # Each slash command's id, by its whole name.

    def escape(self, text: str) -> str:
        """Only the card's own marks become markup."""
        return MARK.sub(self._drawn, escaped(text))

    def _drawn(self, mark: re.Match[str]) -> str:
        kind, value = mark[1], mark[2]
        if kind == "k":
            return ""
        if kind == "e":
            return f"**{value}**"
        if kind in _MENTIONS:
            return _MENTIONS[kind].format(value) if is_discord_id(value) else value
        if kind in _FACE_NAMES and self.faces:
            names = (_NEUTRAL_SIXES.get((kind, face)) or _FACE_NAMES[kind].format(face) for face in value.split())
            return "".join(self.faces[name] for name in names)
        if kind == "q":
            # Discord shows backslashes inside code, and a backtick that someone typed would end it early.
            return "`" + re.sub(r"\\(.)", r"\1", value).replace("`", "'") + "`"
        for name in (value, value.split(" ")[0]):
            if kind == "m" and name in self.commands:
                return f"</{name}:{self.commands[name]}>{value.removeprefix(name)}"
        return escaped(spelled_out(kind, value))


def escaped(text: str) -> str:
    return escape_mentions(_NUMBERED.sub(r"\1\\. ", _SPECIAL.sub(r"\\\g<0>", text)))


def for_a_footer(text: str) -> str:
    """A footer is never read as markdown, so something to type gets quotation marks in place of code marks."""
    return MARK.sub(lambda mark: f"“{mark[2]}”" if mark[1] == "q" else spelled_out(mark[1], mark[2]), text)


def is_discord_id(text: str) -> bool:
    """A game imported from the terminal has names where Discord has numbers."""
    return text.isascii() and text.isdecimal() and int(text) < 2**63


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways that Discord counts."""
    return len(text.encode("utf-16-le")) // 2


def clip(text: str, longest: int) -> str:
    if length(text) <= longest:
        return text
    return text.encode("utf-16-le")[: 2 * (longest - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"
