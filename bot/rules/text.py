"""Phrases: what a table will read, before it is put into any language.

Babel extracts the English of each `Text`, `Plural`, `Sense` and `Help`, so give them whole sentences, as literals.
A placeholder can ask for `{name:upper}`, `{name:lower}` or, of a number, `{name:signed}`.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from types import MappingProxyType
from typing import Literal, Protocol, Self, TypeAlias


class Labelled(Protocol):
    """Anything with a name to print: a character, a zone, or one of the game's words."""

    @property
    def label(self) -> "Phrase": ...


class Variant(Enum):
    """A game for which a sentence may have other words."""

    FIRST_EDITION = auto()
    ALIEN_ALONE = auto()
    SOULSHARDS_ALONE = auto()


class Text:
    context = ""
    variants: Mapping[Variant, "Text"] = MappingProxyType({})

    def __init__(self, message: str, /, **values: "Phrase") -> None:
        self.message, self.values = message, values

    def given(self, **values: "Phrase") -> Self:
        """The same sentence, with more of its placeholders filled."""
        filled = copy(self)
        filled.values = self.values | values
        return filled

    def in_first_edition(self, instead: "Text") -> Self:
        """The same sentence, with another to say in a game of ALIEN's first edition. Both get the same values."""
        return self._with_variant(Variant.FIRST_EDITION, instead)

    def in_alien(self, instead: "Text") -> Self:
        """For a game of either edition of ALIEN, without Soulshards."""
        return self._with_variant(Variant.ALIEN_ALONE, instead)

    def in_soulshards(self, instead: "Text") -> Self:
        """For a game of Soulshards, without ALIEN."""
        return self._with_variant(Variant.SOULSHARDS_ALONE, instead)

    def _with_variant(self, variant: Variant, instead: "Text") -> Self:
        varied = copy(self)
        varied.variants = {**self.variants, variant: instead}
        return varied


class Plural(Text):
    """A sentence whose form depends on `{count}`."""

    def __init__(self, one: str, many: str, count: int, /, **values: "Phrase") -> None:
        super().__init__(one, count=count, **values)
        self.many, self.count = many, count


class Sense(Text):
    """A short text that needs its context to be translated: the Command skill is no slash command."""

    def __init__(self, context: str, message: str, /, **values: "Phrase") -> None:
        super().__init__(message, **values)
        self.context = context


class Listed:
    """`Ada, Bo and Cy`. Past `most`, the rest are only counted."""

    style: Literal["standard", "or"] = "standard"

    def __init__(self, items: Iterable["Phrase"], most: int = 12) -> None:
        self.items = list(items)
        if len(self.items) > most:
            self.items[most:] = [Plural("{count} more", "{count} more", len(self.items) - most)]


class Either(Listed):
    """`Ada, Bo or Cy`."""

    style = "or"


class Joined:
    """Phrases side by side, with punctuation between them. Those that are None are left out."""

    def __init__(self, separator: str, items: Iterable["Phrase | None"]) -> None:
        self.separator = separator
        self.items = [item for item in items if item is not None]


# A plain `str` is what a user typed, and is never translated.
Phrase: TypeAlias = str | int | float | Text | Listed | Joined | Labelled


@dataclass(frozen=True)
class Named:
    """Lets a bare phrase be matched against what is typed."""

    label: Phrase


def sentences(*parts: Phrase | None) -> Joined:
    return Joined(" ", parts)


def quoted(typed: str) -> Text:
    shortened = f"{typed[:60]}…" if len(typed) > 60 else typed
    return Text("“{typed}”", typed=shortened)


class Word(StrEnum):
    """Its value is the id that games and buttons hold, and never changes. Its label is what a table reads."""

    label: Text

    def __new__(cls, saved: str, *label: Text) -> Self:
        word = str.__new__(cls, saved)
        word._value_ = saved
        [word.label] = label
        return word
