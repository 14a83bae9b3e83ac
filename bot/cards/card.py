"""A Card: plain text that Discord, the terminal and the log all show in their own way."""

import re
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from ..rules.action import Command
from ..rules.terms import RoleId, UserId

# A person, role, channel or moment inside plain text. Users cannot type control characters, so cannot forge one.
MARK = re.compile("\x02([urtc])([^\x03]*)\x03")
SOMEONE = "someone"


def user_mark(user: UserId) -> str:
    return f"\x02u{user}\x03"


def role_mark(role: RoleId) -> str:
    return f"\x02r{role}\x03"


def channel_mark(channel_id: int) -> str:
    return f"\x02c{channel_id}\x03"


def time_mark(unix_time: int) -> str:
    return f"\x02t{unix_time}\x03"


class Tone(IntEnum):
    """From least to most severe."""

    PLAIN = auto()
    RELIEF = auto()
    UNEASY = auto()
    DANGER = auto()
    DIRE = auto()


class Style(Enum):
    ASKED = auto()
    OPTIONAL = auto()
    DESTRUCTIVE = auto()
    IN_MENU = auto()


@dataclass(frozen=True)
class Choice:
    """A button. Those of one `group` stay together, and become a menu of that name if they do not fit."""

    label: str
    command: Command
    group: str
    style: Style = Style.OPTIONAL
    detail: str = ""  # Shown only to tell apart two choices with one label.
    owner: UserId | None = None


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Attachment:
    name: str
    text: str


@dataclass(frozen=True)
class Card:
    title: str
    tone: Tone = Tone.PLAIN
    lines: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()
    asks: tuple[Section, ...] = ()
    notes: tuple[str, ...] = ()
    call: str = ""
    pings: tuple[UserId, ...] = ()
    choices: tuple[Choice, ...] = ()
    attachment: Attachment | None = None
    private: bool = False

    def text_lines(self) -> list[str]:
        lines = [self.title, *self.lines]
        for section in self.sections:
            lines += [section.heading, *(f"  {line}" for line in section.lines)]
        lines += [f"{ask.heading}: {' '.join(ask.lines)}" for ask in self.asks]
        return [line for line in (*lines, *self.notes) if line]

    def labelled_choices(self) -> list[tuple[str, Choice]]:
        labels = [choice.label for choice in self.choices]
        return [
            (f"{each.label}: {each.detail}" if each.detail and labels.count(each.label) > 1 else each.label, each)
            for each in self.choices
        ]
