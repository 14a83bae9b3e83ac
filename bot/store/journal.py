"""Queries for a game's history."""

import json
from dataclasses import dataclass

from aiosqlite import Connection

from ..rules.terms import UserId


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


async def append(db: Connection, game_id: int, entry: Entry) -> None:
    """Call this before updating the game: the schema copies the old document as the undo image."""
    await db.execute_fetchall(
        "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
        (
            *(game_id, entry.number, entry.id, entry.at, entry.user, entry.command),
            *(json.dumps(entry.dice), entry.chance_used, json.dumps(entry.characters)),
            *("\n".join(entry.card), entry.undoable),
        ),
    )
