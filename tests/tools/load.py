"""Databases, running bots and load, for `make bench`."""

import asyncio
import itertools
import sqlite3
import statistics
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.rules.characters.roster import CharacterCreate
from bot.service.request import Request
from bot.service.service import Service
from bot.store.database import Database
from bot.terminal.lines import read_command

from ..support.loopback import CHANNEL, EPHEMERAL, GUILD, MANAGE_SERVER, FakeDiscord
from ..support.process import PANICBOT

GUILDS, ROUNDS = 64, 5
BOT = [*PANICBOT, "run"]
# High enough that no roll ends in Catatonic, after which /panic would only be refused.
RESOLVE = 20
# Enough for every game to have its 25 undo images.
WARM_UP = 26 * GUILDS


def player(number):
    return {"id": str(10**17 + 1000 + number), "username": f"p{number}", "discriminator": "0", "avatar": None}


def request(guild, number=0, **more):
    return Request(int(GUILD) + 10 * guild, int(CHANNEL) + 10 * guild, player(number)["id"], **more)


def sheet(number):
    return {"name": f"Crew member {number}", "resolve": RESOLVE, "stats": "str 3 agi 4 wits 3 emp 4", "zone": "Cargo"}


async def make_database(path, characters=6, guilds=GUILDS, games=0, full_journal=False, lines=()):
    """`games` is made up with copies that nobody plays. The first server's GM types the `lines`."""
    database = Database(path)
    await database.open()
    service = Service(database)
    for guild, number in itertools.product(range(guilds), range(characters)):
        assert (await service.handle(request(guild, number), CharacterCreate(**sheet(number)))).ok
    for line in lines:
        assert (await service.handle(request(0, manages_server=True), read_command(line))).ok
    await database.close()
    with closing(sqlite3.connect(path)) as db, db:
        spare = [(guild,) for guild in range(1, games - guilds + 1)]
        db.executemany(
            "INSERT INTO games (guild_id, name, is_main, document) SELECT ?, name, 1, document FROM games WHERE id = 1",
            spare,
        )
        if full_journal:
            db.executemany(
                """INSERT INTO journal (game_id, number, id, at, slash, dice, chance_used, characters, card, undoable)
                SELECT game_id, ?, id, at, slash, dice, chance_used, characters, card, 0
                FROM journal WHERE number = 1""",
                [(number,) for number in range(characters + 1, 2001)],
            )
            db.execute("UPDATE games SET last_entry = 2000")
    return path


@asynccontextmanager
async def running(argv, database=None, cwd=None, warm=True):
    async with FakeDiscord(record=False) as fake:
        fake.users.update({f"p{number}": player(number) for number in range(6)})
        await fake.start_bot(argv, env={"PANICBOT_DB": str(database)}, cwd=cwd)
        if warm:
            await load(fake, WARM_UP, 32)
        yield fake


async def public_card(fake, command, **options):
    """The seconds until the GM's command has its card, even if that follows a placeholder, and the card."""
    fake.record = True
    exchange = await fake.slash(command, by="gm", permissions=MANAGE_SERVER, settle=0, **options)
    deferred = exchange.original["flags"] & EPHEMERAL
    for _ in range(12_000):
        if cards := [each for each in exchange.messages if not each["flags"] & EPHEMERAL]:
            return (time.perf_counter() - exchange.sent if deferred else exchange.latency), cards[0]
        await asyncio.sleep(0.005)
    raise AssertionError(f"/{command} had no public card: {exchange.original['content']}")


async def load(fake, count, in_flight):
    """Actions a second, and each one's latency."""
    numbers, latencies = iter(range(count)), []

    async def worker():
        for number in numbers:
            exchange = await fake.slash("panic", by=f"p{number % 5}", guild=number % GUILDS, settle=0)
            assert not exchange.original["flags"] & EPHEMERAL, exchange.original["content"]
            latencies.append(exchange.latency)

    started = time.perf_counter()
    await asyncio.gather(*(worker() for _ in range(in_flight)))
    return count / (time.perf_counter() - started), latencies


async def in_turns(fakes, count, in_flight):
    results = [[] for _ in fakes]
    for _ in range(ROUNDS):
        for fake, kept in zip(fakes, results, strict=True):
            kept.append(await load(fake, count, in_flight))
    return results


def rate(results):
    return statistics.median(each for each, _ in results)


def p99(results):
    return 1000 * statistics.quantiles([each for _, latencies in results for each in latencies], n=100)[98]


def resident_mib(fake):
    status = Path(f"/proc/{fake.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024
