"""A Card: finished words that Discord, the terminal and the log each show in their own way."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto

from ...rules.core.command import Command
from ...rules.core.language import Language
from ...rules.state.recap import Point
from ...rules.state.words import UserId
from ...rules.text import Text
from .marks import without_marks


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


class Place(IntEnum):
    """Where a group of choices stands on a card."""

    USUAL = auto()
    LATE = auto()
    GM_ROW = auto()


@dataclass(frozen=True)
class Group:
    """Choices that stay together, and become a menu with this title if they do not fit as buttons."""

    title: Text
    place: Place = Place.USUAL
    several: bool = False  # A menu in which more than one entry can be picked. Their commands have a `who`.


FOR_GM = Group(Text("GM"), Place.GM_ROW)
CHOOSE = Group(Text("Choose"))
MORE_ACTIONS = Group(Text("More actions"))
ATTACKING = Group(Text("Attack"))

MENU_OPTIONS = 25


@dataclass(frozen=True)
class Choice:
    """A button, or an entry in a menu."""

    label: str
    command: Command
    group: Group
    style: Style = Style.OPTIONAL
    detail: str = ""  # Shown only to tell apart two choices with one label.
    owner: UserId | None = None
    english: str = ""  # The label that a scene file can use in any language.
    hint: str = ""  # Under a menu's entry.


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Attachment:
    name: str
    text: str


@dataclass(frozen=True)
class LineStyle:
    """How one character's line is drawn, and the emoji that stands for it in the card's legend."""

    emoji: str
    colour: str
    dashed: bool = False


# The colours are those of Discord's emojis, which come as squares and as circles. A circle stands for a dashed line.
_COLOURS = ("#55acee", "#f4900c", "#78b159", "#dd2e44", "#aa8ed6", "#fdcb58", "#e6e7e8", "#c1694f")
LINE_STYLES = (
    *(LineStyle(emoji, colour) for emoji, colour in zip("🟦🟧🟩🟥🟪🟨⬜🟫", _COLOURS, strict=True)),
    *(LineStyle(emoji, colour, dashed=True) for emoji, colour in zip("🔵🟠🟢🔴🟣🟡⚪🟤", _COLOURS, strict=True)),
)


@dataclass(frozen=True)
class Chart:
    """Stress over a session.

    It holds no user's text: the lines take `LINE_STYLES` in order, and the card's legend names them.
    """

    lines: tuple[tuple[Point, ...], ...]
    steps: int
    description: str
    picture: bytes = b""  # Drawn last, and only for Discord.


@dataclass(frozen=True)
class FormField:
    name: str
    label: str
    help: str
    value: str
    required: bool
    multiline: bool
    choices: tuple[tuple[str, str], ...]  # Each value and its label. With none, it is typed.


@dataclass(frozen=True)
class Form:
    title: str
    fields: tuple[FormField, ...]
    command: Command  # What its answers are submitted to.


@dataclass(frozen=True)
class Card:
    language: Language
    title: str
    tone: Tone = Tone.PLAIN
    lines: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()
    asks: tuple[Section, ...] = ()  # Who must act. These are never cut for room.
    notes: tuple[str, ...] = ()
    call: str = ""  # Said beside the pings.
    pings: tuple[UserId, ...] = ()
    choices: tuple[Choice, ...] = ()
    attachment: Attachment | None = None
    chart: Chart | None = None
    private: bool = False
    # The ids of the characters that each title, heading or line is about, for the log.
    subjects: Mapping[str, set[int]] = field(default_factory=dict, compare=False)

    def lines_with_subjects(self) -> list[tuple[str, set[int]]]:
        """The card as plain lines, each with the ids of the characters that it or its heading names."""

        def about(*texts: str) -> set[int]:
            return {subject for text in texts for subject in self.subjects.get(text, ())}

        lines = [(line, about(line)) for line in (self.title, *self.lines)]
        for section in self.sections:
            lines.append((section.heading, about(section.heading)))
            lines += [(f"  {line}", about(section.heading, line)) for line in section.lines]
        lines += [(f"{ask.heading}: {' '.join(ask.lines)}", about(*ask.lines)) for ask in self.asks]
        lines += [(note, about(note)) for note in self.notes]
        return [(line, subjects) for line, subjects in lines if line]

    def text_lines(self) -> list[str]:
        return [line for line, _ in self.lines_with_subjects()]

    def labelled_choices(self) -> list[tuple[str, Choice]]:
        uses = Counter(choice.label for choice in self.choices)
        return [
            (f"{choice.label}: {choice.detail}" if choice.detail and uses[choice.label] > 1 else choice.label, choice)
            for choice in self.choices
        ]


def plain_text(card: Card) -> str:
    return without_marks("\n".join(card.text_lines()))
