"""The database as a file: opening, migrating, copying and claiming it. These calls block."""

import glob
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .errors import StoreError
from .schema import APPLICATION_ID, MIGRATIONS

log = logging.getLogger(__name__)

IN_MEMORY = Path(":memory:")
# Leaves time to refuse inside Discord's three seconds.
LOCK_WAIT_SECONDS = 1.0
_SETTINGS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")


def _sqlite(path: Path, mode: str) -> sqlite3.Connection:
    name = "file::memory:" if path == IN_MEMORY else f"{path.absolute().as_uri()}?mode={mode}"
    db = sqlite3.connect(name, uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS, check_same_thread=False)
    db.row_factory = sqlite3.Row
    return db


def wait_for_locks(db: sqlite3.Connection, wait: bool) -> None:
    db.execute(f"PRAGMA busy_timeout = {1000 * LOCK_WAIT_SECONDS if wait else 0:.0f}")


def empty_wal(db: sqlite3.Connection, wait: bool) -> bool:
    """Earlier versions of a page stand in the WAL until it is cut. Another program's reading or writing prevents it."""
    wait_for_locks(db, wait)
    try:
        [(busy, _, _)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        wait_for_locks(db, True)
    return not busy


def migration_copies(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{glob.escape(path.name)}.schema-*"))


def _remove_unfinished_copies(path: Path) -> None:
    """A kill in the middle of an upgrade leaves one behind."""
    for copy in migration_copies(path):
        if copy.name.endswith((".partial", ".partial-journal")):
            copy.unlink(missing_ok=True)


def _create_privately(path: Path) -> None:
    """SQLite gives a WAL the mode of its database."""
    # Never opens a file that exists: closing it would drop the locks that SQLite holds on it.
    with suppress(FileExistsError):
        path.resolve().touch(0o600, exist_ok=False)


def _make_private(path: Path) -> None:
    """For files that an earlier release made, or that were copied into place."""
    beside = (Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", ".lock"))
    for file in (*beside, *migration_copies(path)):
        try:
            if (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o700)
        except FileNotFoundError:
            continue
        except OSError as error:
            log.warning("%s could not be closed to other users: %s", file, error.strerror)


@contextmanager
def _failing_as(failure: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, StoreError, OSError) as error:
        raise StoreError(f"{failure}: {error}.") from error


def connect(path: Path, *, create: bool = True) -> sqlite3.Connection:
    """A connection to an up-to-date database."""
    with _failing_as(f"The database {path} cannot be opened"):
        if create and path != IN_MEMORY:
            _create_privately(path)
            _remove_unfinished_copies(path)
        db = _sqlite(path, "rw")
        try:
            version = schema_version(db)
            if path != IN_MEMORY:
                _make_private(path)
            for setting in _SETTINGS:
                db.execute(f"PRAGMA {setting}").fetchall()
            _migrate(db, path, version)
        except BaseException:
            db.close()
            raise
    return db


def _migrate(db: sqlite3.Connection, path: Path, version: int) -> None:
    if 0 < version < len(MIGRATIONS):
        copy = path.with_name(f"{path.name}.schema-{version}-{time.strftime('%Y%m%d-%H%M%S')}")
        _copy(db, copy)
        log.warning("Upgrading the database; a copy of it as it was is at %s", copy)
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")


def schema_version(db: sqlite3.Connection) -> int:
    """Refuses, before anything is written, a file that this release must not touch."""
    [(version, application, tables)] = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if tables and application != APPLICATION_ID:
        raise StoreError("it belongs to another program")
    if version > len(MIGRATIONS):
        raise StoreError("a newer release of panicbot wrote it, so upgrade panicbot")
    return int(version)


def require_database(path: Path) -> None:
    if not path.exists():
        raise StoreError(f"There is no database at {path}; run this in the bot's folder, or set PANICBOT_DB.")


@contextmanager
def reading(path: Path, failure: str) -> Iterator[sqlite3.Connection]:
    """A connection that changes nothing, and does not hold up a running bot."""
    require_database(path)
    with _failing_as(failure), closing(_sqlite(path, "ro")) as db:
        yield db


def backup(path: Path, destination: Path) -> None:
    if destination.exists():
        raise StoreError(f"{destination} already exists; give a new name, so that no earlier backup is lost.")
    with reading(path, f"The database {path} cannot be copied to {destination}") as db:
        _copy(db, destination)


def _copy(db: sqlite3.Connection, destination: Path) -> None:
    """One moment of the database, as a single file that appears only once it is whole."""
    partial = destination.with_name(f"{destination.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        _create_privately(partial)
        db.execute("VACUUM INTO ?", (str(partial.absolute()),))
        partial.replace(destination)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def sole_bot(path: Path) -> Iterator[None]:
    """Two bots would each be sent every command, and apply it twice. The lock goes when its process does."""
    lock_file = Path(f"{path.resolve()}.lock")
    with _failing_as(f"The database {path} cannot be opened"):
        _create_privately(lock_file)
        lock = _sqlite(lock_file, "rw")
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            why = "another panicbot is running on it, so stop that one first" if busy else error
            raise StoreError(f"The database {path} cannot be opened: {why}.") from error
        yield
