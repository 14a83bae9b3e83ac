"""Queries for games, and for which channel plays which."""

from dataclasses import dataclass

from aiosqlite import Connection

MAIN_GAME = "Main"
# Games played at the terminal live under this guild, which no Discord server can be.
TERMINAL_GUILD = 0
_COLUMNS = "id, guild_id, name, is_main, last_id, last_entry, document"


@dataclass
class StoredGame:
    id: int
    guild_id: int
    name: str
    is_main: bool
    last_id: int
    last_entry: int
    document: str


async def by_id(db: Connection, guild_id: int, game_id: int) -> StoredGame | None:
    rows = await db.execute_fetchall(f"SELECT {_COLUMNS} FROM games WHERE id = ? AND guild_id = ?", (game_id, guild_id))
    return next((StoredGame(*row) for row in rows), None)


async def played_in(db: Connection, guild_id: int, channel_id: int, parent_id: int | None) -> StoredGame | None:
    """The channel's own game, else its parent's, else the server's main one."""
    rows = await db.execute_fetchall(
        f"""SELECT {_COLUMNS} FROM games WHERE id = coalesce(
            (SELECT game_id FROM channels WHERE guild_id = :guild AND channel_id = :channel),
            (SELECT game_id FROM channels WHERE guild_id = :guild AND channel_id = :parent),
            (SELECT id FROM games WHERE guild_id = :guild AND is_main = 1))""",
        {"guild": guild_id, "channel": channel_id, "parent": parent_id},
    )
    return next((StoredGame(*row) for row in rows), None)


async def insert(db: Connection, game: StoredGame) -> None:
    [(game.id,)] = await db.execute_fetchall(
        "INSERT INTO games (guild_id, name, is_main, document) VALUES (?, ?, ?, ?) RETURNING id",
        (game.guild_id, game.name, game.is_main, game.document),
    )


async def update(db: Connection, game: StoredGame) -> None:
    await db.execute_fetchall(
        "UPDATE games SET last_id = ?, last_entry = ?, document = ? WHERE id = ?",
        (game.last_id, game.last_entry, game.document, game.id),
    )


async def in_guild(db: Connection, guild_id: int) -> list[StoredGame]:
    rows = await db.execute_fetchall(
        f"SELECT {_COLUMNS} FROM games WHERE guild_id = ? ORDER BY is_main DESC, id", (guild_id,)
    )
    return [StoredGame(*row) for row in rows]


async def names_in_guild(db: Connection, guild_id: int) -> list[str]:
    rows = await db.execute_fetchall("SELECT name FROM games WHERE guild_id = ? ORDER BY id", (guild_id,))
    return list(dict.fromkeys([MAIN_GAME, *(name for (name,) in rows)]))


async def bindings(db: Connection, guild_id: int) -> dict[int, int]:
    """The game of each channel that has its own."""
    rows = await db.execute_fetchall("SELECT channel_id, game_id FROM channels WHERE guild_id = ?", (guild_id,))
    return {row[0]: row[1] for row in rows}


async def bind(db: Connection, channel_id: int, game: StoredGame) -> None:
    await db.execute_fetchall("REPLACE INTO channels VALUES (?, ?, ?)", (game.guild_id, channel_id, game.id))


async def delete(db: Connection, game_id: int) -> None:
    """Its channels, journal, undo images and waiting import go with it."""
    await db.execute_fetchall("DELETE FROM games WHERE id = ?", (game_id,))


async def keep_upload(db: Connection, game_id: int, upload_id: int, document: str) -> None:
    await db.execute_fetchall("REPLACE INTO uploads VALUES (?, ?, ?)", (game_id, upload_id, document))


async def take_upload(db: Connection, game_id: int, upload_id: int) -> str | None:
    rows = await db.execute_fetchall(
        "DELETE FROM uploads WHERE game_id = ? AND id = ? RETURNING document", (game_id, upload_id)
    )
    return next((document for (document,) in rows), None)
