"""SQLite, with one connection that reads and one that writes.

A read or a write is a plain function of a connection, run whole in that connection's thread. So it costs one hop
between threads, and no task can be cancelled in the middle of a transaction.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import aiosqlite

from ..rules.text import Text
from .errors import CannotSave, StoreError
from .files import IN_MEMORY, connect, empty_wal, wait_for_locks

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")
Write = Callable[[Connection], Any]

WAL_RETRY_SECONDS = 0.5

# Troubles that the host can mend, by SQLite's primary result code. Any other error is a bug.
_TROUBLES = {
    sqlite3.SQLITE_BUSY: Text("another program has its database locked"),
    sqlite3.SQLITE_FULL: Text("its disk is full"),
    sqlite3.SQLITE_IOERR: Text("its disk is full or failing"),
    sqlite3.SQLITE_READONLY: Text("its database is read-only"),
    sqlite3.SQLITE_CANTOPEN: Text("its database cannot be opened"),
    sqlite3.SQLITE_CORRUPT: Text("its database is damaged"),
    sqlite3.SQLITE_NOTADB: Text("its database is damaged"),
}


class _Threaded(aiosqlite.Connection):
    async def run(self, work: Callable[[Connection], Result]) -> Result:
        return cast(Result, await self._execute(work, self._conn))  # type: ignore[no-untyped-call]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._reader: _Threaded | None = None
        self._writer: _Threaded | None = None
        self._waiting: list[tuple[Write, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._emptying_wal: asyncio.Task[None] | None = None
        self._was_read_only = False

    async def open(self) -> None:
        self._writer = await self._connect(create=True)
        # A database in memory belongs to its one connection.
        self._reader = self._writer if self.path == IN_MEMORY else await self._connect()

    async def close(self) -> None:
        reader, self._reader = self._reader, None
        if self._emptying_wal:
            self._emptying_wal.cancel()
        if self._committing:
            await self._committing
        for connection in dict.fromkeys([reader, self._writer]):
            if connection:
                await connection.close()
        self._writer = None

    async def read(
        self,
        query: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        try:
            return await self._open_reader().run(lambda db: query(db, *args, **kwargs))
        except sqlite3.Error as error:
            raise _as_store_error(error) from error

    async def write(
        self,
        change: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Returns once the change is on disk. It shares a commit with all that are waiting, and may be run twice."""
        self._open_reader()
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda db: change(db, *args, **kwargs), done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_all())
        return await done

    async def erase(
        self,
        change: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """A write that leaves no trace of what it removes: at once, or as soon as other programs let go of the file."""
        result = await self.write(change, *args, **kwargs)
        if not await self._try_to_empty_wal() and self._reader:
            log.warning("What was erased stays in the WAL of %s until that can be emptied", self.path)
            if self._emptying_wal is None or self._emptying_wal.done():
                self._emptying_wal = asyncio.create_task(self.empty_wal_when_free())
        return result

    async def _try_to_empty_wal(self, wait: bool = True) -> bool:
        try:
            return self._writer is not None and await self._writer.run(partial(empty_wal, wait=wait))
        except sqlite3.Error:
            return False

    async def empty_wal_when_free(self) -> None:
        """Keep trying. Waiting for the lock would hold up every commit, and SQLite won't wait for a checkpoint."""
        while not await self._try_to_empty_wal(wait=False):  # noqa: ASYNC110 (another program signals nothing)
            await asyncio.sleep(WAL_RETRY_SECONDS)

    def _open_reader(self) -> _Threaded:
        if self._reader is None:
            raise CannotSave(Text("it is shutting down"))
        return self._reader

    async def _connect(self, create: bool = False) -> _Threaded:
        prepared = await asyncio.to_thread(connect, self.path, create=create)
        return cast(_Threaded, await _Threaded(lambda: prepared, iter_chunk_size=64))

    async def _commit_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            outcomes = await self._commit([change for change, _ in batch])
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(_as_store_error(outcome))
                else:
                    done.set_result(outcome)

    async def _commit(self, changes: list[Write]) -> list[Any]:
        assert self._writer
        try:
            # A connection opened read-only stays so, even once the file is writable again.
            if self._was_read_only:
                stale, self._writer = self._writer, await self._connect()
                await stale.close()
            outcomes = await self._writer.run(partial(_commit_batch, changes))
        except (StoreError, sqlite3.Error):
            log.exception("The database %s cannot be used", self.path)
            return [CannotSave(_TROUBLES[sqlite3.SQLITE_CANTOPEN]) for _ in changes]
        self._was_read_only = any(_code(outcome) == sqlite3.SQLITE_READONLY for outcome in outcomes)
        return outcomes


def _commit_batch(changes: list[Write], db: Connection) -> list[Any]:
    """Each change's result, or its exception. If the batch fails, each is tried alone, so one never sinks the rest."""
    try:
        db.execute("BEGIN IMMEDIATE")
        results = [change(db) for change in changes]
        db.commit()
    except Exception as error:
        db.rollback()
        if _code(error) == sqlite3.SQLITE_BUSY:
            # Otherwise each command in a queue would wait out the same lock in turn.
            wait_for_locks(db, False)
            return [error for _ in changes]
        return [error] if len(changes) == 1 else [_commit_batch([change], db)[0] for change in changes]
    wait_for_locks(db, True)
    return results


def _code(error: object) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _as_store_error(error: Exception) -> Exception:
    if _code(error) not in _TROUBLES:
        return error
    told = CannotSave(_TROUBLES[_code(error)])
    told.__cause__ = error
    return told
