"""What a command's field can be annotated with. The slash command, the terminal and the checks all read these."""

import dataclasses
from collections.abc import Sequence
from dataclasses import MISSING, dataclass
from types import NoneType
from typing import Annotated, Any, TypeVar, get_args, get_origin

from ..rulesets import Feature
from ..state import limits
from ..text import Text, Word

Marker = TypeVar("Marker")


class Help(Text):
    """The description that Discord shows for a command or an option, in at most 100 characters."""


@dataclass(frozen=True)
class Between:
    lowest: int
    highest: int


@dataclass(frozen=True)
class Longest:
    length: int


@dataclass(frozen=True)
class Largest:
    """The most bytes that an attached file may have."""

    size: int


@dataclass(frozen=True)
class OneOf:
    """Narrows an option to some of its type's words. Without it, any of them will do."""

    words: Sequence[Word]


@dataclass(frozen=True)
class AnyOf:
    """A form shows this option as a list to tick. Its value is the ticked words, with commas between them."""

    words: Sequence[Word]


@dataclass(frozen=True)
class OnlyWith:
    """A form leaves this option out unless the game includes these rules."""

    feature: Feature


class Controlled:
    """Marks an option that names characters whom the caller must be allowed to act for."""


class MayBeSecret:
    """Marks an option that may hold a secret, so that its command is answered in private first."""


class RollsSecretly:
    """When this option is true, only the GM sees the dice, and they change nothing."""


class Multiline:
    """The option keeps its line breaks. Where only one line can be typed, `\\n` stands for one."""


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    data: bytes  # Left unread if the size is over the limit.


@dataclass(frozen=True)
class Option:
    """One field of a command."""

    field: str
    takes: Any  # Its type, without `| None`.
    default: Any
    markers: tuple[object, ...]

    @property
    def name(self) -> str:
        """As people type it. A field for one of Python's own words ends in an underscore."""
        return self.field.removesuffix("_")

    @property
    def required(self) -> bool:
        return self.default is MISSING

    @property
    def choices(self) -> Sequence[Word]:
        if narrowed := self.marker(OneOf):
            return narrowed.words
        return list(self.takes) if isinstance(self.takes, type) and issubclass(self.takes, Word) else ()

    @property
    def most_bytes(self) -> int:
        """For an option that takes a file."""
        return (self.marker(Largest) or Largest(limits.IMPORT_BYTES)).size

    def marker(self, kind: type[Marker]) -> Marker | None:
        """The option's marker of this kind.

        If it has several, the last wins, so a command can override a shared one.
        """
        return next((marker for marker in reversed(self.markers) if isinstance(marker, kind)), None)


def read_field(declared: dataclasses.Field[Any]) -> Option:
    hint, *markers = get_args(declared.type) if get_origin(declared.type) is Annotated else [declared.type]
    [takes] = [member for member in get_args(hint) or [hint] if member is not NoneType]
    return Option(declared.name, takes, declared.default, tuple(markers))


ONLY_ALIEN = OnlyWith(Feature.ALIEN)
ONLY_SOULSHARDS = OnlyWith(Feature.SOULSHARDS)
AMOUNT = Between(1, limits.AMOUNT)
LEVEL = Between(0, limits.AMOUNT)
MODIFIER = Between(-limits.MODIFIER, limits.MODIFIER)
DICE_COUNT = Between(1, limits.DICE)
NAME = Longest(limits.NAME_LENGTH)
REASON = Longest(limits.REASON_LENGTH)
Secret = Annotated[bool, Help("Only the GM sees the dice"), RollsSecretly()]
