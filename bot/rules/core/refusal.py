"""How a rule says no."""

from collections.abc import Sequence

from ..text import Phrase, Text
from .command import Command
from .language import ENGLISH
from .options import Between, Longest


class Refusal(Exception):
    """A sentence for the caller alone: what was wrong, and what to do. The game stays as it was."""

    def __init__(self, sentence: Phrase, offers: Sequence[tuple[Phrase, Command]] = ()) -> None:
        self.sentence, self.offers = sentence, offers

    def __str__(self) -> str:
        return ENGLISH.say(self.sentence)


class NotAGm(Refusal):
    """The service adds who can make them one, and "Ask the GM" where a GM could allow it."""


class NeedsCharacter(Refusal):
    """Nobody was named. The service offers the same command for each of the `candidates`, by their ids."""

    def __init__(
        self, sentence: Phrase, candidates: Sequence[int], offers: Sequence[tuple[Phrase, Command]] = ()
    ) -> None:
        super().__init__(sentence, offers)
        self.candidates = candidates


class NeedsAttacks(Refusal):
    """A creature has no attack table. The service offers a GM the form for one."""

    def __init__(self, sentence: Phrase, creature: int) -> None:
        super().__init__(sentence)
        self.creature = creature


class NotUnderstood(Refusal):
    """A word was not known. The service offers the same command with each of `meant` in place of `typed`."""

    def __init__(self, sentence: Phrase, typed: str, meant: Sequence[Phrase] = ()) -> None:
        super().__init__(sentence)
        self.typed, self.meant = typed, meant


def refuse_if(obstacle: Phrase | None) -> None:
    if obstacle is not None:
        raise Refusal(obstacle)


def require_between(name: Phrase, value: float, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise Refusal(
            Text("Give `{name}` as a number from {lowest} to {highest}.", name=name, lowest=lowest, highest=highest)
        )


def require_bounds(command: Command) -> None:
    for option in command.options:
        value = getattr(command, option.field)
        if value is None:
            continue
        if span := option.marker(Between):
            require_between(option.name, value, span.lowest, span.highest)
        if (longest := option.marker(Longest)) and len(value) > longest.length:
            too_long = Text("`{option}` can have {most} characters, and yours has {length}. Shorten it.")
            raise Refusal(too_long.given(option=option.name, most=longest.length, length=len(value)))
