"""`panicbot doctor`: checks the settings and the database, and changes nothing."""

import os
import sqlite3
import unicodedata
from collections.abc import Iterator

from .config import Settings
from .rules.campaign.soundness import first_fault
from .rules.core.language import ENGLISH
from .store import codec
from .store.errors import StoreError, UnreadableDocument
from .store.files import reading, schema_version
from .store.schema import MIGRATIONS

Finding = tuple[bool, str]


def print_finding(good: bool, finding: str) -> None:
    print(f"{'ok     ' if good else 'PROBLEM'} {finding}", flush=True)


def examine(settings: Settings) -> bool:
    """Prints a line for each finding, and returns whether all is well."""
    well = True
    for good, finding in _findings(settings):
        print_finding(good, finding)
        well &= good
    return well


def _findings(settings: Settings) -> Iterator[Finding]:
    """Check the token, the database's path and its permissions, and then the database itself."""
    path = settings.database
    if settings.token:
        yield True, "DISCORD_TOKEN is set. `panicbot doctor --online` asks Discord whether it accepts it."
    else:
        yield False, "DISCORD_TOKEN is not set, in the environment or in .env in this folder."
    if any(unicodedata.category(character) == "Cc" for character in str(path)):
        mend = "Between double quotes, .env reads a backslash as an escape: use single quotes, or forward slashes."
        yield False, f"PANICBOT_DB holds a control character: {str(path)!r}. {mend}"
        return
    files = filter(os.path.exists, (f"{path}{suffix}" for suffix in ("", "-wal", "-shm")))
    if blocked := [name for name in (str(path.absolute().parent), *files) if not os.access(name, os.W_OK)]:
        yield False, f"The bot must be able to write {' and '.join(blocked)}, which is missing or read-only."
    elif not path.exists():
        yield True, f"There is no database yet. The first start makes {path.absolute()}."
    if path.exists():
        try:
            with reading(path, f"The database {path} cannot be read") as db:
                yield from _database_findings(db, str(path.absolute()))
        except StoreError as error:
            yield False, str(error)


def _database_findings(db: sqlite3.Connection, name: str) -> Iterator[Finding]:
    """Check the schema and SQLite's own integrity, and then that every game and undo step can be read."""
    version = schema_version(db)
    if not version:
        yield False, f"The database {name} is empty. If it held games, restore a backup; if not, delete it."
        return
    upgrade = "; the next start upgrades it" if version < len(MIGRATIONS) else ""
    yield True, f"The database is {name}, at schema {version}{upgrade}."
    damage = [text for (text,) in db.execute("PRAGMA integrity_check(5)") if text != "ok"]
    damage += [f"a row of {row[0]} belongs to no game" for row in db.execute("PRAGMA foreign_key_check").fetchmany(5)]
    yield (
        not damage,
        f"It is damaged, so restore a backup: {'; '.join(damage)}." if damage else "Its integrity is good.",
    )
    unsound = 0
    for game_id, guild_id, game_name, what, document in db.execute(
        """SELECT id, guild_id, name, 'Game', document FROM games UNION ALL
        SELECT id, guild_id, name, 'An undo step of game', undo_images.document
        FROM undo_images JOIN games ON id = game_id"""
    ):
        if fault := _fault(document, thorough=what == "Game"):
            unsound += 1
            yield False, f"{what} {game_id} ({game_name}, on server {guild_id}) is unreadable: {fault}."
    if not unsound:
        [(count,)] = db.execute("SELECT count(*) FROM games")
        yield True, f"Every game decodes, with its undo steps ({count} in all)."


def _fault(document: str, thorough: bool) -> str | None:
    try:
        game = codec.decode(document).game
    except UnreadableDocument as error:
        return str(error)
    fault = first_fault(game) if thorough else None
    return ENGLISH.say(fault) if fault else None
