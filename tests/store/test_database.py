import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.rules.alien.stress.level import StressAdd
from bot.rules.characters.roster import CharacterCreate
from bot.service.request import Request
from bot.store import journal
from bot.store.database import Database
from bot.store.errors import StoreError

from ..process.conftest import eventually


def gm(guild):
    return Request(guild, guild, "gm", manages_server=True)


def count(service, table):
    with closing(sqlite3.connect(service.database.path)) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


async def in_one_batch(service, actions):
    """Holds the writer up until every action waits for it."""
    held, release = threading.Event(), threading.Event()
    holding = asyncio.create_task(service.database.write(lambda db: (held.set(), release.wait(20))))
    await asyncio.to_thread(held.wait, 20)
    outcomes = asyncio.gather(*actions, return_exceptions=True)
    await eventually(lambda: len(service.database._waiting) == len(actions))
    release.set()
    await holding
    return await outcomes


async def test_200_simultaneous_actions_in_two_guilds_all_land(service):
    names = {1: ["Ada", "Bo"], 2: ["Cy", "Dee"]}
    pairs = [(guild, name) for guild in names for name in names[guild]]
    await asyncio.gather(*(service.handle(gm(guild), CharacterCreate(name=name)) for guild, name in pairs))
    replies = await asyncio.gather(*(service.handle(gm(guild), StressAdd(who=name)) for guild, name in pairs * 50))
    assert [reply.ok for reply in replies] == [True] * 200
    for guild in names:
        game = await service.look(gm(guild))
        assert {each.name: each.mind.stress for each in game.characters} == dict.fromkeys(names[guild], 50)
    assert not (await service.handle(gm(2), StressAdd(who="Ada"))).ok
    assert count(service, "journal") == 204


async def test_a_cancelled_action_leaves_no_transaction_open(service):
    await service.handle(gm(1), CharacterCreate(name="Ada"))
    for steps in range(60):
        task = asyncio.create_task(service.handle(gm(1), StressAdd(who="Ada")))
        for _ in range(steps):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
    assert (await service.handle(gm(1), StressAdd(who="Ada"))).ok
    assert (await service.look(gm(1))).characters[0].mind.stress == count(service, "journal") - 1


async def test_a_bug_in_one_action_of_a_batch_refuses_only_that_one(service, monkeypatch):
    for guild in range(1, 9):
        await service.handle(gm(guild), CharacterCreate(name="Ada"))
    append = journal.append

    def faulty(db, game_id, *more):
        append(db, game_id, *more)
        if game_id == 4:
            raise ZeroDivisionError

    monkeypatch.setattr(journal, "append", faulty)
    replies = await in_one_batch(service, [service.handle(gm(guild), StressAdd(who="Ada")) for guild in range(1, 9)])
    expected = [guild != 4 for guild in range(1, 9)]
    assert [reply.ok for reply in replies] == expected
    assert [(await service.look(gm(guild))).characters[0].mind.stress for guild in range(1, 9)] == expected
    assert count(service, "journal") == 8 + 7


async def test_a_full_disk_refuses_only_the_change_of_a_batch_that_does_not_fit(service):
    def add(db, guild, size):
        db.execute("INSERT INTO games (guild_id, name, is_main, document) VALUES (?, '', 1, ?)", (guild, "x" * size))

    write = service.database.write
    await write(lambda db: db.execute("PRAGMA max_page_count = 100").fetchall())
    first, big, last = await in_one_batch(service, [write(add, 1, 9), write(add, 2, 10**6), write(add, 3, 9)])
    assert (first, str(big), last) == (None, "its disk is full", None)
    assert count(service, "games") == 2


@pytest.mark.parametrize(
    ("script", "phrase"),
    [("PRAGMA user_version = 99", "newer release"), ("CREATE TABLE recipes (name)", "another program")],
)
async def test_a_file_that_is_not_ours_to_change_is_refused_untouched(tmp_path, script, phrase):
    path = tmp_path / "other.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=phrase):
        await Database(path).open()
    assert path.read_bytes() == before
