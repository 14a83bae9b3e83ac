import asyncio
import itertools
import os
import re
import shutil
import signal
from collections import Counter
from contextlib import asynccontextmanager
from random import Random

import pytest

from bot.rules.alien.stress.level import StressAdd
from bot.service.request import Request
from bot.service.service import Service
from bot.store import codec
from bot.store.database import Database

from ..support.loopback import FakeDiscord
from ..support.process import PANICBOT, panicbot
from .conftest import description, gm, private

# `make kills` asks for more.
KILLS = int(os.environ.get("KILLS", "5"))
# Stress stops at 99, so more kills need more games.
GUILDS = 24 + 2 * KILLS
MOST_ACTIONS = 95 * GUILDS


async def make_crews(discord):
    for guild, name in itertools.product(range(GUILDS), ("Ada", "Bo")):
        await gm(discord, "character create", name=name, guild=guild)


@asynccontextmanager
async def load(discord, numbers, acknowledged):
    """Eight GMs at once. Each action raises two characters' stress, and has its own number as its reason."""

    async def worker():
        for number in numbers:
            card = await gm(discord, "stress add", who="everyone", reason=f"#{number}", guild=number % GUILDS)
            if not private(card):
                acknowledged.add(number)
                under_way.set()

    under_way = asyncio.Event()
    workers = [asyncio.create_task(worker()) for _ in range(8)]
    try:
        await asyncio.wait_for(under_way.wait(), 20)
        yield
    finally:
        for task in workers:
            task.cancel()
        await asyncio.gather(*workers, return_exceptions=True)


def applied(query):
    """The numbers of the actions in the journal, having checked that each game agrees with its journal."""
    assert query("PRAGMA integrity_check") == [("ok",)]
    rows = query("SELECT game_id, card FROM journal WHERE slash = 'stress add'")
    actions = Counter(game for game, _ in rows)
    for game, last_entry, document in query("SELECT id, last_entry, document FROM games"):
        assert [each.mind.stress for each in codec.decode(document).game.characters] == [actions[game]] * 2
        assert last_entry == actions[game] + 2
    numbers = [int(re.search(r"#(\d+)", card)[1]) for _, card in rows]
    assert len(numbers) == len(set(numbers))
    return set(numbers)


async def test_kills_under_load_lose_nothing(discord, query):
    await make_crews(discord)
    random, numbers, acknowledged = Random(0), iter(range(MOST_ACTIONS)), set()
    for _ in range(KILLS):
        async with load(discord, numbers, acknowledged):
            await asyncio.sleep(random.uniform(0, 0.15))
            await discord.kill_bot(signal.SIGKILL)
        await discord.restart_bot()
        assert acknowledged <= applied(query)
    assert len(acknowledged) >= KILLS
    print(f"{KILLS} kills, {len(acknowledged)} actions acknowledged, {len(applied(query))} applied")


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_clean_stop_answers_all_that_it_saved(discord, query, tmp_path, stop):
    await make_crews(discord)
    acknowledged = set()
    async with load(discord, iter(range(MOST_ACTIONS)), acknowledged):
        assert await discord.kill_bot(stop) == 0
    assert not (tmp_path / "games.sqlite3-wal").exists()
    assert acknowledged == applied(query)
    assert "Traceback" not in (tmp_path / "log").read_text()


async def test_a_backup_under_load_restores_to_a_working_bot(discord, query, tmp_path):
    await make_crews(discord)
    acknowledged = set()
    async with load(discord, iter(range(MOST_ACTIONS)), acknowledged):
        before_backup = set(acknowledged)
        status, _, _ = await asyncio.to_thread(panicbot, "backup", "copy.db", cwd=tmp_path, PANICBOT_DB="games.sqlite3")
    assert status == 0
    await discord.kill_bot()
    for file in tmp_path.glob("games.sqlite3*"):
        file.unlink()
    shutil.copy(tmp_path / "copy.db", tmp_path / "games.sqlite3")
    assert before_backup <= applied(query)
    await discord.restart_bot()
    assert "Ada" in description(await gm(discord, "stress add", who="Ada"))
    assert not private(await gm(discord, "undo"))


async def test_a_terminal_on_the_same_file_loses_no_update(discord, query, tmp_path):
    await gm(discord, "character create", name="Ada")
    [(guild,)] = query("SELECT guild_id FROM games")
    database = Database(tmp_path / "games.sqlite3")
    await database.open()
    terminal, request = Service(database), Request(guild, 1, "gm", manages_server=True)

    async def at_the_terminal():
        return [(await terminal.handle(request, StressAdd(who="Ada"))).ok for _ in range(40)]

    async def on_discord():
        return [not private(await gm(discord, "stress add", who="Ada")) for _ in range(40)]

    try:
        here, there = await asyncio.gather(at_the_terminal(), on_discord())
        assert any(here)
        assert any(there)
        assert (await terminal.look(request)).characters[0].mind.stress == sum(here + there)
    finally:
        await database.close()


async def test_a_second_bot_on_the_same_database_is_refused(discord, tmp_path):
    async with FakeDiscord() as other:
        with pytest.raises(RuntimeError, match="exit 1"):
            await other.start_bot(
                [*PANICBOT, "run"], env={"PANICBOT_DB": "games.sqlite3"}, cwd=tmp_path, log=tmp_path / "second"
            )
    assert "another panicbot is running" in (tmp_path / "second").read_text()
    assert not private(await gm(discord, "character create", name="Ada"))
