"""Queries for what is remembered of a game's latest public cards. Each is known by the id of its log entry."""

from dataclasses import dataclass
from sqlite3 import Connection

KEPT = 25


@dataclass(frozen=True)
class RecentCard:
    document: str
    drawn_over: bool  # Its message now shows a later action.
    is_newest: bool  # The table has been told of nothing since.


def keep(db: Connection, game_id: int, entry_id: int, document: str) -> None:
    values = {"game": game_id, "entry": entry_id, "document": document, "kept": KEPT}
    db.execute("INSERT INTO recent_cards (game_id, entry_id, document) VALUES (:game, :entry, :document)", values)
    db.execute(
        """DELETE FROM recent_cards WHERE game_id = :game AND entry_id <= (
            SELECT entry_id FROM recent_cards WHERE game_id = :game ORDER BY entry_id DESC LIMIT 1 OFFSET :kept)""",
        values,
    )


def mark_drawn_over(db: Connection, game_id: int, entry_id: int) -> None:
    db.execute("UPDATE recent_cards SET drawn_over = 1 WHERE game_id = ? AND entry_id = ?", (game_id, entry_id))


def read(db: Connection, game_id: int, entry_id: int) -> RecentCard | None:
    rows = db.execute(
        """SELECT document, drawn_over, entry_id = (
            SELECT id FROM journal WHERE game_id = :game AND NOT secret ORDER BY number DESC LIMIT 1)
        FROM recent_cards WHERE game_id = :game AND entry_id = :entry""",
        {"game": game_id, "entry": entry_id},
    )
    return next((RecentCard(document, bool(over), bool(newest)) for document, over, newest in rows.fetchall()), None)
