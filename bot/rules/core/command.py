"""What every slash command and button is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import Any, ClassVar, dataclass_transform

from ..rulesets import Feature
from ..text import Text
from .options import Help, Option, read_field


class Access(Enum):
    ANYONE = auto()
    # Anyone, but only for their own characters. The rule must check that, by calling `select` or `draft.controlled`.
    PLAYER = auto()
    GM = auto()
    GM_OR_SERVER_MANAGER = auto()
    CHANNEL_MANAGER = auto()


class Mode(Enum):
    """Who sees a command's answer, and what is kept of it."""

    CHANGE = auto()  # Public, logged, and can be undone.
    NOTICE = auto()  # Public and logged, but outside undo.
    SECRET = auto()  # Private and saved, but not logged and not undoable.
    READ = auto()  # Private, and saves nothing.
    SHOW = auto()  # Public, and saves nothing.

    @property
    def private(self) -> bool:
        return self in (Mode.SECRET, Mode.READ)

    @property
    def logged(self) -> bool:
        return self in (Mode.CHANGE, Mode.NOTICE)

    @property
    def saved(self) -> bool:
        return self not in (Mode.READ, Mode.SHOW)


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Command:
    """A frozen dataclass whose fields are its options.

    A slash command has a `slash` name and a `help`. A command that is only a button has a `tap` name. Both kinds can be
    put on a button, and a posted button holds the name and the fields in order. So those never change, and a new field
    goes last, with a default.
    """

    slash: ClassVar[str]
    tap: ClassVar[str]
    access: ClassVar[Access]
    mode: ClassVar[Mode]
    needs: ClassVar[Feature | None]
    options: ClassVar[tuple[Option, ...]]
    help: ClassVar[Help]
    # The card's title, if it has several headings.
    title: ClassVar[Text | None] = None
    # Advice for the refusal, in a game whose rules lack what this command `needs`.
    instead: ClassVar[Text | None] = None
    # The service then plays it in a thread, so that no other table waits.
    may_be_long: ClassVar[bool] = False
    # When it is tapped on the channel's last card, its own card may be drawn over that one.
    continues_card: ClassVar[bool] = False
    # Its card always takes the place of the public card that it was tapped on.
    replaces_card: ClassVar[bool] = False
    # The service then reads the recaps into the draft first.
    needs_recaps: ClassVar[bool] = False

    def __init_subclass__(
        cls,
        slash: str = "",
        tap: str = "",
        access: Access = Access.GM,
        mode: Mode = Mode.CHANGE,
        needs: Feature | None = None,
    ) -> None:
        declared: Any = dataclass(frozen=True, kw_only=True)(cls)
        cls.options = tuple(map(read_field, fields(declared)))
        cls.slash, cls.tap, cls.access, cls.mode, cls.needs = slash, tap, access, mode, needs


class Once(Command, tap="once", access=Access.ANYONE):
    """Wraps a command in a button that works only once. With `this_turn`, it also stops when the turn ends."""

    card: int  # The latest id when its card was posted.
    this_turn: bool = False
    command: Command


class AskFor(Command, tap="form", access=Access.ANYONE, mode=Mode.READ):
    """A button that opens a form. Submitting the form runs `command`, with the answers as its options."""

    asks: str  # The names of the options to ask for, with commas. Their values in `command` are placeholders.
    command: Command


class FormWanted(Exception):
    """Raised by a command that was given too little. The caller is shown this form, with these values in it."""

    def __init__(self, form: AskFor, values: Mapping[str, str]) -> None:
        self.form, self.values = form, values


def ask_for(command: type[Command], *asks: str, **given: Any) -> AskFor:
    """A button that opens a form for the options in `asks`. `given` fills in the command's other options."""
    stand_ins = {
        option.field: "?" if option.takes is str else option.choices[0] if option.choices else 1
        for option in command.options
        if option.required
    }
    return AskFor(asks=",".join(asks), command=command(**stand_ins | given))
