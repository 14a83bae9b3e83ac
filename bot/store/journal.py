"""Queries for a game's history."""

import json
import re
import sqlite3
from sqlite3 import Connection

from ..rules.campaign.history import Entry, LogText
from ..rules.state import limits
from ..rules.state.recap import Recaps, Step
from . import recaps

_COLUMNS = """number, id, at, user, slash, dice_by_hand, chance_used,
    card, subjects, characters, dice, for_gms, secret, undoable, undone"""
_PLACEHOLDERS = re.sub(r"\w+", r":\g<0>", _COLUMNS)


def append(
    db: Connection, game_id: int, entry: Entry, document_before: str, recap_change: Step | Recaps | None
) -> None:
    """Add an action to the log, with the undo image and the recap step that go with it, and trim what is too old."""
    row = vars(entry) | {
        "game_id": game_id,
        "dice": json.dumps(entry.log_text.dice),
        "for_gms": json.dumps(vars(entry.for_gms), ensure_ascii=False) if entry.for_gms else None,
        "dice_by_hand": json.dumps(entry.dice_by_hand),
        "characters": json.dumps(entry.log_text.characters),
        "card": "\n".join(entry.log_text.lines),
        "subjects": json.dumps(entry.log_text.subjects),
    }
    db.execute(f"INSERT INTO journal (game_id, {_COLUMNS}) VALUES (:game_id, {_PLACEHOLDERS})", row)
    db.execute("DELETE FROM journal WHERE game_id = ? AND number <= ?", (game_id, entry.number - limits.LOG_ENTRIES))
    if entry.undoable:
        _keep_undo_image(db, game_id, entry.number, document_before)
    if recap_change:
        recaps.append(db, game_id, entry.number, recap_change)
    if entry.number % recaps.FOLD_EVERY == 0:
        recaps.fold_old_steps(db, game_id)


def _keep_undo_image(db: Connection, game_id: int, number: int, document: str) -> None:
    db.execute("INSERT INTO undo_images (game_id, number, document) VALUES (?, ?, ?)", (game_id, number, document))
    db.execute(
        """DELETE FROM undo_images WHERE game_id = :game AND number <= (
            SELECT number FROM undo_images WHERE game_id = :game ORDER BY number DESC LIMIT 1 OFFSET :kept)""",
        {"game": game_id, "kept": limits.UNDO_STEPS},
    )


def _entry(row: sqlite3.Row) -> Entry:
    return Entry(
        number=row["number"],
        id=row["id"],
        at=row["at"],
        user=row["user"],
        slash=row["slash"],
        dice_by_hand=json.loads(row["dice_by_hand"]),
        chance_used=bool(row["chance_used"]),
        log_text=LogText(
            row["card"].split("\n"), *(json.loads(row[name]) for name in ("subjects", "characters", "dice"))
        ),
        for_gms=LogText(**json.loads(row["for_gms"])) if row["for_gms"] else None,
        secret=bool(row["secret"]),
        undoable=bool(row["undoable"]),
        undone=bool(row["undone"]),
    )


def page(db: Connection, game_id: int, before: int, character_id: int, count: int, for_gm: bool) -> list[Entry]:
    """Newest first. A character id of 0 stands for the whole game."""
    characters = "coalesce(json_extract(for_gms, '$.characters'), characters)" if for_gm else "characters"
    rows = db.execute(
        f"""SELECT {_COLUMNS} FROM journal WHERE game_id = :game AND number < :before AND (:for_gm OR NOT secret)
        AND (:character = 0 OR EXISTS (SELECT 1 FROM json_each({characters}) WHERE value = :character))
        ORDER BY number DESC LIMIT :count""",
        {"game": game_id, "before": before, "character": character_id, "count": count, "for_gm": for_gm},
    )
    return [_entry(row) for row in rows]


def by_id(db: Connection, game_id: int, entry_id: int) -> Entry | None:
    rows = db.execute(f"SELECT {_COLUMNS} FROM journal WHERE game_id = ? AND id = ?", (game_id, entry_id)).fetchall()
    return _entry(rows[0]) if rows else None


def between(db: Connection, game_id: int, first_id: int, last_id: int) -> list[Entry]:
    """The public entries with ids in this range, oldest first."""
    rows = db.execute(
        f"SELECT {_COLUMNS} FROM journal WHERE game_id = ? AND id BETWEEN ? AND ? AND NOT secret ORDER BY number",
        (game_id, first_id, last_id),
    )
    return [_entry(row) for row in rows]


def since_last_change_by(db: Connection, game_id: int, user: str, after: int, count: int, for_gm: bool) -> list[Entry]:
    """Oldest first, and only those after the entry numbered `after`."""
    rows = db.execute(
        f"""SELECT {_COLUMNS} FROM journal WHERE game_id = :game AND (:for_gm OR NOT secret) AND number > max(:after, (
            SELECT coalesce(max(number), 0) FROM journal WHERE game_id = :game AND user = :user AND undoable))
        ORDER BY number LIMIT :count""",
        {"game": game_id, "user": user, "after": after, "count": count, "for_gm": for_gm},
    )
    return [_entry(row) for row in rows]


def latest_undoable(db: Connection, game_id: int) -> tuple[Entry, str] | None:
    """The latest action that can be undone, with the document from before it."""
    rows = db.execute(
        f"""SELECT {_COLUMNS}, document FROM undo_images JOIN journal USING (game_id, number)
        WHERE game_id = ? ORDER BY number DESC LIMIT 1""",
        (game_id,),
    ).fetchall()
    return (_entry(rows[0]), rows[0]["document"]) if rows else None


def looks_undoable(db: Connection, game_id: int, entry_id: int) -> bool:
    """Whether an action's Undo button should stay lit. A secret action after it must not show by putting it out."""
    latest_first = db.execute(
        """SELECT id, secret FROM undo_images JOIN journal USING (game_id, number)
        WHERE game_id = ? ORDER BY number DESC""",
        (game_id,),
    ).fetchall()
    for row in latest_first:
        if row["id"] == entry_id or not row["secret"]:
            return bool(row["id"] == entry_id)
    return False


def mark_undone(db: Connection, game_id: int, number: int) -> None:
    db.execute("DELETE FROM undo_images WHERE game_id = ? AND number = ?", (game_id, number))
    recaps.take_back(db, game_id, number)
    db.execute("UPDATE journal SET undone = 1 WHERE game_id = ? AND number = ?", (game_id, number))


def drop_oldest_undo_image(db: Connection, game_id: int) -> None:
    db.execute(
        """DELETE FROM undo_images WHERE game_id = :game
        AND number = (SELECT min(number) FROM undo_images WHERE game_id = :game)""",
        {"game": game_id},
    )
