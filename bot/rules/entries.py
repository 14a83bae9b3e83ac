"""One action as a game's history keeps it."""

from dataclasses import dataclass

from .terms import UserId


@dataclass(frozen=True)
class Entry:
    number: int
    id: int
    at: int
    user: UserId | None
    command: str
    dice: list[int]
    chance_used: bool
    characters: list[int]
    card: list[str]
    undoable: bool
    undone: bool = False
