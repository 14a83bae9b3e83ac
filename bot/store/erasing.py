"""Queries that erase: one person from a server, or a server that removed the bot."""

import json
from collections.abc import Callable, Collection

from aiosqlite import Connection

from .games import TERMINAL_GUILD

_IN_GUILD = "IN (SELECT id FROM games WHERE guild_id = :guild)"


async def rewrite_documents(db: Connection, guild_id: int, holding: str, rewrite: Callable[[str], str]) -> None:
    """Rewrite each live game, undo image and waiting import of a server that holds some text."""
    for table, game in (("games", "id"), ("undo_images", "game_id"), ("uploads", "game_id")):
        rows = await db.execute_fetchall(
            f"SELECT rowid, document FROM {table} WHERE {game} {_IN_GUILD} AND instr(document, :text)",
            {"guild": guild_id, "text": holding},
        )
        rewritten = [(rewrite(document), row) for row, document in rows]
        await db.executemany(f"UPDATE {table} SET document = ? WHERE rowid = ?", rewritten)


async def forget_author(db: Connection, guild_id: int, user: str) -> None:
    await db.execute_fetchall(
        f"UPDATE journal SET user = NULL WHERE game_id {_IN_GUILD} AND user = :user", {"guild": guild_id, "user": user}
    )


async def replace_text(db: Connection, guild_id: int, old: str, new: str) -> None:
    """In the cards of a server's journals, and in its games' names."""
    values = {"guild": guild_id, "old": old, "new": new}
    for table, game, column in (("journal", "game_id", "card"), ("games", "id", "name")):
        await db.execute_fetchall(
            f"UPDATE {table} SET {column} = replace({column}, :old, :new)"
            f" WHERE {game} {_IN_GUILD} AND instr({column}, :old)",
            values,
        )


async def note_departure(db: Connection, guild_id: int, now: int) -> None:
    await db.execute_fetchall("REPLACE INTO departures VALUES (?, ?)", (guild_id, now))


async def note_return(db: Connection, guild_id: int) -> None:
    await db.execute_fetchall("DELETE FROM departures WHERE guild_id = ?", (guild_id,))


async def sweep_departures(db: Connection, present: Collection[int], now: int, cutoff: int) -> int:
    """Catch up with who came and went unseen, and delete the games of those gone since `cutoff`. Returns how many."""
    values = {"present": json.dumps([TERMINAL_GUILD, *present]), "now": now, "cutoff": cutoff}
    here = "IN (SELECT value FROM json_each(:present))"
    await db.execute_fetchall(f"DELETE FROM departures WHERE guild_id {here}", values)
    await db.execute_fetchall(
        f"INSERT OR IGNORE INTO departures SELECT DISTINCT guild_id, :now FROM games WHERE guild_id NOT {here}", values
    )
    # A server can have the commands without the bot as a member. If it still plays, it has not left.
    deleted = await db.execute_fetchall(
        """DELETE FROM games WHERE guild_id IN (
            SELECT guild_id FROM departures WHERE left_at <= :cutoff AND NOT EXISTS (
                SELECT 1 FROM games JOIN journal ON game_id = games.id AND number = last_entry
                WHERE games.guild_id = departures.guild_id AND at > :cutoff))
        RETURNING id""",
        values,
    )
    await db.execute_fetchall("DELETE FROM departures WHERE guild_id NOT IN (SELECT guild_id FROM games)")
    return len(list(deleted))
