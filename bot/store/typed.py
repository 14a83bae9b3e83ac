"""Queries for what people typed and a button still needs. It is outside the game and its undo steps, and expires."""

from sqlite3 import Connection

KEPT_FOR_EACH_PERSON = 30


def keep(db: Connection, guild_id: int, game_id: int, user: str, expires: int, document: str) -> int:
    """Returns the id for the button to hold. A game that is not saved yet has the id 0."""
    values = {"guild": guild_id, "user": user, "kept": KEPT_FOR_EACH_PERSON}
    [(typed_id,)] = db.execute(
        "INSERT INTO typed (guild_id, game_id, user, expires, document) VALUES (?, ?, ?, ?, ?) RETURNING id",
        (guild_id, game_id or None, user, expires, document),
    )
    db.execute(
        """DELETE FROM typed WHERE id IN (
            SELECT id FROM typed WHERE guild_id = :guild AND user = :user ORDER BY expires DESC, id DESC
            LIMIT -1 OFFSET :kept)""",
        values,
    )
    return int(typed_id)


def read(db: Connection, guild_id: int, user: str, typed_id: int, now: int) -> str | None:
    rows = db.execute(
        "SELECT document FROM typed WHERE id = ? AND guild_id = ? AND user = ? AND expires > ?",
        (typed_id, guild_id, user, now),
    ).fetchall()
    return rows[0]["document"] if rows else None


def delete_expired(db: Connection, now: int) -> None:
    db.execute("DELETE FROM typed WHERE expires <= ?", (now,))
