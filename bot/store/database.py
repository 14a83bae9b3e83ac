"""The one connection to SQLite, used for one transaction at a time."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from .errors import StoreError
from .files import connect

LOCKED = "another program has its database locked"
# Troubles that the host can mend, by SQLite's primary result code. Any other error is a bug.
_TROUBLES = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_FULL: "its disk is full",
    sqlite3.SQLITE_IOERR: "its disk is full or failing",
    sqlite3.SQLITE_READONLY: "its database is read-only",
    sqlite3.SQLITE_CANTOPEN: "its database cannot be opened",
    sqlite3.SQLITE_CORRUPT: "its database is damaged",
    sqlite3.SQLITE_NOTADB: "its database is damaged",
}


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # Tasks that share a connection share its transaction, so they take turns.
        self._turn = asyncio.Lock()
        self._connection: aiosqlite.Connection | None = None
        self._lockouts = 0
        self._open = self._read_only = False

    async def open(self) -> None:
        self._connection = await _threaded(connect(self.path))
        self._open = True

    async def close(self) -> None:
        async with self._turn:
            self._open = False
            await self._disconnect()

    @asynccontextmanager
    async def transaction(self, *, writing: bool = True) -> AsyncIterator[aiosqlite.Connection]:
        """Commits if the block ends well, else rolls back. Never await Discord inside it."""
        lockouts = self._lockouts
        async with self._turn:
            # Otherwise each writer in the queue would wait out the same lock in turn.
            if writing and lockouts != self._lockouts:
                raise StoreError(LOCKED)
            db = await self._usable_connection(writing)
            try:
                await db.execute_fetchall("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield db
                await db.commit()
            except BaseException as error:
                # Unconditional: a cancelled BEGIN may still be on its way to the database.
                await db.rollback()
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code not in _TROUBLES:
                    raise
                self._lockouts += code == sqlite3.SQLITE_BUSY
                self._read_only |= code == sqlite3.SQLITE_READONLY
                raise StoreError(_TROUBLES[code]) from error

    async def _usable_connection(self, writing: bool) -> aiosqlite.Connection:
        if not self._open:
            raise StoreError("it is shutting down")
        # A connection opened read-only stays so, even once the file is writable again.
        if writing and self._read_only:
            await self._disconnect()
        if self._connection is None:
            try:
                self._connection = await _threaded(await asyncio.to_thread(connect, self.path, create=False))
            except StoreError as error:
                raise StoreError(_TROUBLES[sqlite3.SQLITE_CANTOPEN]) from error
        return self._connection

    async def _disconnect(self) -> None:
        connection, self._connection, self._read_only = self._connection, None, False
        if connection:
            await connection.close()


async def _threaded(prepared: sqlite3.Connection) -> aiosqlite.Connection:
    return await aiosqlite.Connection(lambda: prepared, iter_chunk_size=64)
