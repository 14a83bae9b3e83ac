"""Queries for the recap's history. A row is either one step, or the whole recaps as they stood after some action."""

from sqlite3 import Connection

from pydantic import TypeAdapter

from ..rules.state.recap import Recaps, Step, add_step

# After this many actions, the steps that can no longer be undone are folded into one row.
FOLD_EVERY = 100

_STEP, _RECAPS = TypeAdapter(Step), TypeAdapter(Recaps)


def append(db: Connection, game_id: int, number: int, change: Step | Recaps) -> None:
    """`number` is that of the action's journal entry."""
    document = _STEP.dump_json(change) if isinstance(change, Step) else _RECAPS.dump_json(change)
    db.execute(
        "REPLACE INTO recap_history (game_id, number, is_whole, document) VALUES (?, ?, ?, ?)",
        (game_id, number, isinstance(change, Recaps), document.decode()),
    )


def read(db: Connection, game_id: int, before: int = 2**62) -> Recaps:
    """The recaps as they stood before the action with this number. By default, as they stand now."""
    rows = db.execute(
        """SELECT is_whole, document FROM recap_history WHERE game_id = :game AND number < :before AND number >= (
            SELECT coalesce(max(number), 0) FROM recap_history WHERE game_id = :game AND number < :before AND is_whole)
        ORDER BY number""",
        {"game": game_id, "before": before},
    ).fetchall()
    recaps = Recaps()
    for row in rows:
        if row["is_whole"]:
            recaps = _RECAPS.validate_json(row["document"])
        else:
            add_step(recaps.this_session, _STEP.validate_json(row["document"]))
    return recaps


def take_back(db: Connection, game_id: int, number: int) -> None:
    """For the undo of the action with this number."""
    db.execute("DELETE FROM recap_history WHERE game_id = ? AND number >= ?", (game_id, number))


def fold_old_steps(db: Connection, game_id: int) -> None:
    """Keeps the history short, even for a table that never ends its session."""
    [(oldest_undoable,)] = db.execute("SELECT min(number) FROM undo_images WHERE game_id = ?", (game_id,))
    if oldest_undoable:
        folded = read(db, game_id, before=oldest_undoable)
        db.execute("DELETE FROM recap_history WHERE game_id = ? AND number < ?", (game_id, oldest_undoable))
        append(db, game_id, oldest_undoable - 1, folded)
