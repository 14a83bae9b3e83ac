"""A Card: finished words that Discord, the terminal and the log each show in their own way."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto

from ...rules.core.command import Command
from ...rules.core.language import Language
from ...rules.state.recap import Point
from ...rules.state.words import UserId
from ...rules.text import Phrase, Text
from .blocks import Gravity
from .marks import user_mark, without_marks


class Tone(IntEnum):
    """From least to most severe."""

    PLAIN = auto()
    RELIEF = auto()
    UNEASY = auto()
    DANGER = auto()
    DIRE = auto()


class Style(Enum):
    """How much a choice matters. `arranging.py` says what that makes of it on a public card."""

    ASKED = auto()  # Someone is being asked to do this. It is the only style in the primary colour.
    HANDY = auto()  # Often wanted, so it is a button if there is room.
    OPTIONAL = auto()
    DESTRUCTIVE = auto()
    IN_MENU = auto()


class Place(IntEnum):
    """Where a group of choices stands among the others."""

    FIRST = auto()
    USUAL = auto()
    LATE = auto()
    GM_ROW = auto()


@dataclass(frozen=True)
class Group:
    """Choices that stay together. On a private card they become a menu with this title if they are many."""

    title: Text
    place: Place = Place.USUAL
    several: bool = False  # A menu in which more than one entry can be picked. Their commands have a `who`.


FOR_GM = Group(Text("GM"), Place.GM_ROW)
CHOOSE = Group(Text("Choose"))
MORE_ACTIONS = Group(Text("More actions"))
ATTACKING = Group(Text("Attack"))
EDITING = Group(Text("Edit"), Place.LATE)

MENU_OPTIONS = 25
# The answers of a checkbox.
TICKED, UNTICKED = "True", "False"


@dataclass(frozen=True)
class Choice:
    """A button, or an entry in a menu."""

    label: str
    command: Command
    group: Group
    style: Style = Style.OPTIONAL
    detail: str = ""  # Shown only to tell apart two choices with one label.
    owner: UserId | None = None
    hint: str = ""  # Under a menu's entry.
    # The label before it was put into words, so that a scene file can give it in English in any game.
    unsaid_label: Phrase = field(default="", compare=False)


@dataclass(frozen=True)
class Ping:
    """One person to notify, and all that the card asks of them."""

    user: UserId
    request: str
    only_as_gm: bool = False  # Any GM could answer instead.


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
    """Stress or Grit over a session.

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
    longest: int | None = None
    ticked: bool | None = None  # Only a yes-or-no field has this.
    several: bool = False  # Any number of its choices can be picked. Its value has them with commas between.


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
    news: str = ""  # Said above the pings, for those who read only the notification.
    calls: tuple[Ping, ...] = ()
    choices: tuple[Choice, ...] = ()
    attachment: Attachment | None = None
    chart: Chart | None = None
    private: bool = False
    # The ids of the characters that each title, heading or line is about, for the log.
    subjects: Mapping[str, set[int]] = field(default_factory=dict, compare=False)
    # Lines of arithmetic. The log and the terminal show them, and Discord keeps them behind "Details".
    details: frozenset[str] = frozenset()
    earlier: Section | None = None  # What the message said before this action was drawn over it.
    lasting_lines: tuple[str, ...] = ()  # What a later action keeps in view, if it is drawn over this card.
    gravity: Gravity | None = None  # Of the gravest thing that it announces.

    @property
    def pings(self) -> tuple[UserId, ...]:
        return tuple(call.user for call in self.calls)

    def ping_lines(self) -> list[str]:
        """Any news, then each person's mention and request on a line of their own."""
        return [*filter(None, [self.news]), *(f"{user_mark(call.user)} {call.request}" for call in self.calls)]

    def at_a_glance(self) -> "Card":
        """The card as Discord shows it: without its details, and with what its message said earlier."""

        def brief(lines: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(line for line in lines if line not in self.details)

        sections = [replace(section, lines=brief(section.lines)) for section in self.sections]
        sections += [self.earlier] if self.earlier else []
        return replace(self, lines=brief(self.lines), sections=tuple(sections), details=frozenset(), earlier=None)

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
