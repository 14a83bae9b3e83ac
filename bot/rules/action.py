"""What every command is made of, and the table that it is played on."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, dataclass_transform

from . import limits
from .dice import Dice
from .refusal import NotAllowed, Refusal, require_length
from .state import Backstage, Character, Game
from .terms import UserId
from .text import tidy


class Access(Enum):
    ANYONE = auto()
    PLAYER = auto()  # For their own characters, which the rule checks once it knows who is meant.
    GM = auto()
    GM_OR_SERVER_MANAGER = auto()
    CHANNEL_MANAGER = auto()


class Effect(Enum):
    CHANGE = auto()  # Public, logged, and can be undone.
    NOTICE = auto()  # Public and logged, but outside undo.
    SECRET = auto()  # Private, and saved without a trace.
    READ = auto()  # Private, and saves nothing.
    SHOW = auto()  # Public, and saves nothing.


SLASH_COMMANDS: dict[str, type["Command"]] = {}
TAPS: dict[str, type["Command"]] = {}


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Command:
    """A slash command or a button, as a frozen dataclass whose fields are its options.

    A button's `tap` name and the order of its fields are in messages already posted: never change them.
    """

    slash: ClassVar[str]
    tap: ClassVar[str]
    access: ClassVar[Access]
    effect: ClassVar[Effect]

    def __init_subclass__(
        cls, slash: str = "", tap: str = "", access: Access = Access.GM, effect: Effect = Effect.CHANGE
    ) -> None:
        dataclass(frozen=True, kw_only=True)(cls)
        cls.slash, cls.tap, cls.access, cls.effect = slash, tap, access, effect
        if slash:
            SLASH_COMMANDS[slash] = cls
        if tap:
            TAPS[tap] = cls

    def __post_init__(self) -> None:
        for option, value in vars(self).items():
            if type(value) is str:
                object.__setattr__(self, option, tidy(value))


@dataclass_transform(frozen_default=True)
class Event:
    """Something that happened, with its own arithmetic. The cards put it into words."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    def concerns(self) -> tuple[Character, ...]:
        """Whose log it belongs in."""
        return ()


class CharacterEvent(Event):
    who: Character

    def concerns(self) -> tuple[Character, ...]:
        return (self.who,)


class ReasonGiven(Event):
    reason: str


@dataclass
class Table:
    """A throwaway draft of a game while one action runs. A refusal or a bug discards it."""

    game: Game
    backstage: Backstage
    user: UserId
    is_gm: bool
    dice: Dice
    last_id: int
    effect: Effect = Effect.CHANGE
    events: list[Event] = field(default_factory=list)

    def report(self, event: Event) -> None:
        self.events.append(event)

    def report_ahead(self, position: int, event: Event) -> None:
        """Put an outcome before the steps that led to it, which began at `position` in `events`."""
        self.events.insert(position, event)

    def give_reason(self, reason: str | None) -> None:
        require_length("the reason", reason, limits.REASON_LENGTH)
        if reason:
            self.report(ReasonGiven(reason))

    def new_id(self) -> int:
        """Ids only grow, even across an undo, so an old button never names a new thing."""
        self.last_id += 1
        return self.last_id

    def require_gm(self, deed: str) -> None:
        if not self.is_gm:
            raise NotAllowed(f"Only a GM can {deed}. Ask yours.")

    def require_control(self, character: Character) -> None:
        if not self.is_gm and character.player != self.user:
            raise NotAllowed(f"You do not play {character.name}. Leave this to their player or a GM.")

    def controlled(self, character_id: int) -> Character:
        """The character that a button names, if the caller may act for them."""
        character = self.game.character(character_id)
        if character is None:
            raise Refusal("That character is no longer in the game, so this button does nothing.")
        self.require_control(character)
        return character


class Action(Command):
    """A command that needs nothing but its own game."""

    def apply(self, table: Table) -> None:
        raise NotImplementedError
