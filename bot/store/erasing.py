"""Queries that erase: one person from a server, or a server that removed the bot."""

import json
from collections.abc import Callable, Collection
from sqlite3 import Connection

from .games import TERMINAL_GUILD

# The tables that hold documents, and the column of each that says which game a row belongs to.
_GAME_COLUMNS = {"games": "id", "undo_images": "game_id", "uploads": "game_id"}
_IN_GUILD = "IN (SELECT id FROM games WHERE guild_id = :guild)"


def guilds_naming(db: Connection, user: str) -> list[int]:
    rows = db.execute(
        """SELECT DISTINCT guild_id FROM games WHERE instr(document, :user) OR instr(name, :user) OR id IN (
            SELECT game_id FROM undo_images WHERE instr(document, :user)
            UNION SELECT game_id FROM uploads WHERE instr(document, :user)
            UNION SELECT game_id FROM recap_history WHERE instr(document, :user)
            UNION SELECT game_id FROM journal WHERE user = :user OR instr(card, :user) OR instr(for_gms, :user)
            UNION SELECT game_id FROM recent_cards WHERE instr(document, :user))
        UNION SELECT guild_id FROM typed WHERE user = :user OR instr(document, :user)""",
        {"user": user},
    )
    return [row["guild_id"] for row in rows]


def documents_of(db: Connection, guild_id: int) -> list[tuple[str, int]]:
    """The table and row of each live game, undo image and waiting import of a server."""
    return [
        (table, row["row"])
        for table, game in _GAME_COLUMNS.items()
        for row in db.execute(f"SELECT rowid AS row FROM {table} WHERE {game} {_IN_GUILD}", {"guild": guild_id})
    ]


def rewrite_document(
    db: Connection, guild_id: int, table: str, row: int, holding: str, rewrite: Callable[[str], str]
) -> None:
    """Rewrite one of the documents that `documents_of` lists, if it holds some text."""
    # The server is checked again, because SQLite may have given a deleted row's number to another.
    found = db.execute(
        f"""SELECT document FROM {table}
        WHERE rowid = :row AND {_GAME_COLUMNS[table]} {_IN_GUILD} AND instr(document, :text)""",
        {"row": row, "guild": guild_id, "text": holding},
    ).fetchall()
    if found:
        db.execute(f"UPDATE {table} SET document = ? WHERE rowid = ?", (rewrite(found[0]["document"]), row))
    if table == "games":
        db.execute("UPDATE games SET version = version + 1 WHERE rowid = ?", (row,))


def forget_author(db: Connection, guild_id: int, user: str) -> None:
    """Take their name off the log, and delete what they typed and any remembered card that mentions them."""
    values = {"guild": guild_id, "user": user}
    db.execute(f"UPDATE journal SET user = NULL WHERE game_id {_IN_GUILD} AND user = :user", values)
    db.execute("DELETE FROM typed WHERE guild_id = :guild AND (user = :user OR instr(document, :user))", values)
    db.execute(f"DELETE FROM recent_cards WHERE game_id {_IN_GUILD} AND instr(document, :user)", values)


def replace_text(db: Connection, guild_id: int, old: str, new: str) -> None:
    """In a server's logs, recaps and names of games."""
    plain = {"old": old, "new": new}
    in_json = {name: json.dumps(text, ensure_ascii=False)[1:-1] for name, text in plain.items()}
    for table, game, column, texts in (
        ("journal", "game_id", "card", plain),
        ("journal", "game_id", "for_gms", in_json),
        ("games", "id", "name", plain),
        ("recap_history", "game_id", "document", in_json),
    ):
        db.execute(
            f"UPDATE {table} SET {column} = replace({column}, :old, :new)"
            f" WHERE {game} {_IN_GUILD} AND instr({column}, :old)",
            {"guild": guild_id, **texts},
        )


def note_departure(db: Connection, guild_id: int, now: int) -> None:
    db.execute("REPLACE INTO departures (guild_id, left_at) VALUES (?, ?)", (guild_id, now))


def note_return(db: Connection, guild_id: int) -> None:
    db.execute("DELETE FROM departures WHERE guild_id = ?", (guild_id,))


def sweep_departures(db: Connection, present: Collection[int], now: int, cutoff: int) -> int:
    """Note which servers added or removed the bot while it was off.

    Delete the games of those that left before `cutoff`, and return how many.
    """
    values = {"present": json.dumps([TERMINAL_GUILD, *present]), "now": now, "cutoff": cutoff}
    here = "IN (SELECT value FROM json_each(:present))"
    db.execute(f"DELETE FROM departures WHERE guild_id {here}", values)
    db.execute(
        f"""INSERT OR IGNORE INTO departures (guild_id, left_at)
        SELECT DISTINCT guild_id, :now FROM games WHERE guild_id NOT {here}""",
        values,
    )
    # A server can have the commands without the bot as a member. If it still plays, it has not left.
    deleted = db.execute(
        """DELETE FROM games WHERE guild_id IN (
            SELECT guild_id FROM departures WHERE left_at <= :cutoff AND NOT EXISTS (
                SELECT 1 FROM games JOIN journal ON game_id = games.id AND number = last_entry
                WHERE games.guild_id = departures.guild_id AND at > :cutoff))""",
        values,
    ).rowcount
    db.execute("DELETE FROM departures WHERE guild_id NOT IN (SELECT guild_id FROM games)")
    return deleted
