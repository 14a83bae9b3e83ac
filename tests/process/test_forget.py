import asyncio

import pytest

from bot.config import SetupError
from bot.forget import forget
from bot.store.errors import StoreError
from bot.store.files import connect, empty_wal

from ..support.process import panicbot
from .conftest import description, gm


async def test_the_host_forgets_someone_on_every_server_while_the_bot_runs(discord, tmp_path):
    for guild in range(3):
        await gm(discord, "character create", name="Ada", player="ana" if guild else "ben", guild=guild)
    await discord.slash("panic", by="ana", guild=1, die=1)
    ana, ben = (discord.user(name)["id"] for name in ("ana", "ben"))
    (tmp_path / "games.sqlite3.schema-1-then").touch()
    status, output, errors = await asyncio.to_thread(panicbot, "forget", ana, cwd=tmp_path, PANICBOT_DB="games.sqlite3")
    assert status == 0, errors
    assert "(2 in all)" in output
    assert "games.sqlite3.schema-1-then" in output
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("games.sqlite3*"))
    assert (ana.encode() in stored, ben.encode() in stored) == (False, True)
    assert "/panic by someone" in description(await gm(discord, "log", guild=1))


async def test_forget_needs_an_id_and_a_database(tmp_path):
    with pytest.raises(SetupError, match="not a Discord id"):
        await forget(tmp_path / "games.sqlite3", "1")
    with pytest.raises(StoreError, match="no database"):
        await forget(tmp_path / "games.sqlite3", "1" * 18)
    assert not list(tmp_path.iterdir())


async def test_forget_waits_until_another_program_lets_go_of_the_wal(tmp_path, monkeypatch):
    path, tries = tmp_path / "games.sqlite3", []
    connect(path).close()

    def busy_at_first(db, wait):
        # SQLite answers "busy" at once while another program is in a checkpoint, as the bot is just after it starts.
        tries.append(wait)
        return len(tries) > 1 and empty_wal(db, wait)

    monkeypatch.setattr("bot.store.database.empty_wal", busy_at_first)
    await forget(path, "1" * 18)
    assert len(tries) == 2


async def test_forget_says_so_if_the_wal_stays_in_use(tmp_path, monkeypatch):
    connect(tmp_path / "games.sqlite3").close()
    monkeypatch.setattr("bot.store.database.empty_wal", lambda db, wait: False)
    monkeypatch.setattr("bot.forget.WAL_WAIT_SECONDS", 0.01)
    with pytest.raises(StoreError, match="run this again"):
        await forget(tmp_path / "games.sqlite3", "1" * 18)
