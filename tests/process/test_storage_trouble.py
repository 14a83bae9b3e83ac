"""The loopback Discord fails any command that is not answered within three seconds."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from .conftest import description, gm, private


async def refused_then_mended(discord, phrase, mend):
    refusals = await asyncio.gather(*(gm(discord, "stress add", who="Ada") for _ in range(10)))
    assert all(private(each) and phrase in each["content"] for each in refusals), refusals[0]
    assert "▱▱▱▱▱▱▱▱▱▱ 0 **Ada**" in description(await gm(discord, "status"))
    mend()
    assert "0 → 1" in description(await gm(discord, "stress add", who="Ada"))


@pytest.fixture(autouse=True)
async def ada(discord):
    await gm(discord, "character create", name="Ada")


async def test_a_locked_database(discord, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        await refused_then_mended(discord, "locked", other.rollback)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_disk_with_no_room(discord):
    import resource

    def limit_files_to(size):
        resource.prlimit(discord.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit_files_to(0)
    await refused_then_mended(discord, "disk is full", lambda: limit_files_to(resource.RLIM_INFINITY))


async def test_a_read_only_database(discord, tmp_path):
    # Permissions do not stop root, but SQLite will not write to a file whose header has a write version above 2.
    def set_write_version(version):
        with (tmp_path / "games.sqlite3").open("r+b") as file:
            file.seek(18)
            file.write(bytes([version]))

    await discord.kill_bot(signal.SIGTERM)
    set_write_version(3)
    await discord.restart_bot()
    await refused_then_mended(discord, "read-only", lambda: set_write_version(2))


async def test_an_unreadable_game_is_reported_and_kept_while_others_play(discord, query, tmp_path):
    await gm(discord, "character create", name="Bo", guild=1)
    query("UPDATE games SET document = substr(document, 1, 40) WHERE id = 1")
    before = query("SELECT * FROM games WHERE id = 1")
    for command in ("status", "undo", "game delete"):
        assert "cannot be read" in (await gm(discord, command))["content"]
    assert await discord.autocomplete("panic", "who", by="gm") == []
    assert not private(await gm(discord, "stress add", who="Bo", guild=1))
    assert not private(await gm(discord, "game create", name="Meanwhile"))
    assert query("SELECT * FROM games WHERE id = 1") == before
    assert "Game 1 is unreadable" in (tmp_path / "log").read_text()
