"""The database as a file: opening and migrating it. These calls block, so they come before any play."""

import sqlite3
from pathlib import Path

from .errors import StoreError
from .schema import APPLICATION_ID, MIGRATIONS

IN_MEMORY = Path(":memory:")
# Leaves time to refuse inside Discord's three seconds.
LOCK_WAIT_SECONDS = 1.0


def connect(path: Path) -> sqlite3.Connection:
    """A connection to an up-to-date database, which is made if there is none."""
    db = None
    try:
        db = sqlite3.connect(path, isolation_level=None, timeout=LOCK_WAIT_SECONDS, check_same_thread=False)
        version = schema_version(db)
        for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            db.execute(f"PRAGMA {setting}").close()
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            db.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")
    except (sqlite3.Error, StoreError, OSError) as error:
        if db:
            db.close()
        raise StoreError(f"The database {path} cannot be opened: {error}.") from error
    return db


def schema_version(db: sqlite3.Connection) -> int:
    """Refuses, before anything is written, a file that this release must not touch."""
    [(version, application, tables)] = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if version > len(MIGRATIONS):
        raise StoreError("a newer release of panicbot wrote it, so upgrade panicbot")
    if tables and application != APPLICATION_ID:
        raise StoreError("it belongs to another program")
    return int(version)
