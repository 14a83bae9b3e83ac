"""How a rule says no."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .action import Command


class Refusal(Exception):
    """A sentence for the caller alone: what was wrong, and what to do. The game stays as it was."""

    def __init__(self, sentence: str, offers: Sequence[tuple[str, "Command"]] = ()) -> None:
        super().__init__(sentence)
        self.offers = offers


class NotAllowed(Refusal):
    """The command is not this caller's to give."""


def require_range(option: str, value: float | None, lowest: int, highest: int) -> None:
    if value is not None and not lowest <= value <= highest:
        raise Refusal(f"Give {option} as a number from {lowest} to {highest}.")


def require_length(option: str, text: str | None, longest: int) -> None:
    if text and len(text) > longest:
        raise Refusal(f"Keep {option} to {longest} characters; this has {len(text)}.")
