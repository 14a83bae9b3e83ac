"""The one connection to SQLite, used for one transaction at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from .errors import StoreError
from .files import connect


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # Tasks that share a connection share its transaction, so they take turns.
        self._turn = asyncio.Lock()
        self._connection: aiosqlite.Connection | None = None

    async def open(self) -> None:
        prepared = connect(self.path)
        self._connection = await aiosqlite.Connection(lambda: prepared, iter_chunk_size=64)

    async def close(self) -> None:
        async with self._turn:
            if self._connection:
                await self._connection.close()
                self._connection = None

    @asynccontextmanager
    async def transaction(self, *, writing: bool = True) -> AsyncIterator[aiosqlite.Connection]:
        """Commits if the block ends well, else rolls back. Never await Discord inside it."""
        async with self._turn:
            db = self._connection
            if db is None:
                raise StoreError("the bot is shutting down")
            try:
                await db.execute_fetchall("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield db
                await db.commit()
            except BaseException:
                # Unconditional: a cancelled BEGIN may still be on its way to the database.
                await db.rollback()
                raise
