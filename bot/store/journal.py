"""Queries for a game's history."""

import json

from aiosqlite import Connection, Row

from ..rules.entries import Entry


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


def _entry(row: Row) -> Entry:
    number, entry_id, at, user, command, dice, chance_used, characters, card, undoable, undone = row[1:12]
    return Entry(
        *(number, entry_id, at, user, command, json.loads(dice), bool(chance_used), json.loads(characters)),
        *(card.split("\n"), bool(undoable), bool(undone)),
    )


async def page(db: Connection, game_id: int, before: int, character_id: int, count: int) -> list[Entry]:
    """Newest first. A character id of 0 stands for the whole game."""
    rows = await db.execute_fetchall(
        """SELECT * FROM journal WHERE game_id = :game AND number < :before
        AND (:character = 0 OR EXISTS (SELECT 1 FROM json_each(characters) WHERE value = :character))
        ORDER BY number DESC LIMIT :count""",
        {"game": game_id, "before": before, "character": character_id, "count": count},
    )
    return [_entry(row) for row in rows]


async def take_latest_undoable(db: Connection, game_id: int) -> tuple[Entry, str] | None:
    """Marks the latest action as undone, and returns it with the document from before it."""
    rows = await db.execute_fetchall(
        """SELECT journal.*, document FROM undo_images JOIN journal USING (game_id, number)
        WHERE game_id = ? ORDER BY number DESC LIMIT 1""",
        (game_id,),
    )
    for row in rows:
        key = (game_id, row[1])
        await db.execute_fetchall("DELETE FROM undo_images WHERE game_id = ? AND number = ?", key)
        await db.execute_fetchall("UPDATE journal SET undone = 1 WHERE game_id = ? AND number = ?", key)
        return _entry(row), row[-1]
    return None
