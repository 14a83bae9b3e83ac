"""`make bench`: the real process, in turns with a bot that does nothing and with the last release. Linux only.

Everything goes to 127.0.0.1, and every loop has a fixed count. Name some of its parts to run only those.
"""

import asyncio
import itertools
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from bot.terminal.lines import read_command

from ..support.largest import afflicting, crowd
from .evening import AN_EVENING, TAP, TYPED, Table, at_once, copy_the_first_game
from .load import BOT, GUILDS, ROUNDS, in_turns, load, make_database, p99, public_card, rate, resident_mib, running
from .stalls import beside_the_slowest_inputs, options_of

FLOOR = [sys.executable, str(Path(__file__).with_name("floor_bot.py"))]
LAST_RELEASE = "0df455a"


def versions(folder):
    """Each version's name, and the folder to run it in, since `python -m` looks in the working folder first."""
    archive, source = folder / "release.tar", folder / "release"
    try:
        subprocess.run(["git", "archive", "-o", archive, LAST_RELEASE, "bot"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        print(f"The last release is left out, because git cannot give {LAST_RELEASE}")
        return {"this version": None}
    shutil.unpack_archive(archive, source)
    return {"this version": None, "the last release": source}


@asynccontextmanager
async def after_an_evening(path):
    """A running bot, and a table for each of its servers."""
    async with running(BOT, path, warm=False) as bot:
        table = Table(bot, 0)
        await table.sit_down()
        await table.play(AN_EVENING)
    copy_the_first_game(path, GUILDS)
    async with running(BOT, path, warm=False) as bot:
        tables = [Table(bot, guild) for guild in range(GUILDS)]
        # Spread over the four kinds of action, so that every moment has the whole mix.
        for number, table in enumerate(tables):
            await table.play(1 + number % 4)
        yield bot, tables


async def against_the_floor(folder):
    async with running(FLOOR) as floor, after_an_evening(folder / "floor.db") as (bot, tables):
        for in_flight, count in ((32, 1000), (1, 200)):
            idle, mixed, panics = [], [], []
            for _ in range(ROUNDS):
                idle.append(await load(floor, count, in_flight))
                mixed.append(await at_once(tables, count, in_flight))
                panics.append(await load(bot, count, in_flight))
            print(f"At {in_flight} in flight, the do-nothing bot: {rate(idle):.0f}/s, p99 {p99(idle):.1f} ms")
            for name, results in (("the mix", mixed), ("/panic alone", panics)):
                share = rate(results) / rate(idle)
                print(f"  {name}: {rate(results):.0f}/s, which is {share:.2f} of that, p99 {p99(results):.1f} ms")


def mean_ms(played, *kinds):
    return 1000 * statistics.fmean(took for kind, took in played if kind in kinds)


async def late_in_the_evening(folder):
    """A new table and an old one of the same process play in turns. Neither ever ends its session."""
    for name, source in versions(folder).items():
        async with running(BOT, folder / f"{name}.db", cwd=source, warm=False) as bot:
            old, early, late = Table(bot, 0), [], []
            await old.sit_down()
            await old.play(2 * AN_EVENING)
            for guild in range(1, 11):
                new = Table(bot, guild)
                await new.sit_down()
                early += await new.play(24)
                late += await old.play(24)
        first, second = (mean_ms(played, TYPED, TAP) for played in (early, late))
        typed, tap = mean_ms(late, TYPED), mean_ms(late, TAP)
        print(
            f"In {name}, an action takes {first:.1f} ms at first and {second:.1f} ms late: {second / first:.2f} times"
        )
        print(f"  Late, a typed action takes {typed:.1f} ms and a tap {tap:.1f} ms: {tap / typed:.2f} times")


async def the_longest_command(folder):
    lines = ["/game settings rules:Both", *crowd(), "/character edit who:everyone stats:grit 999 energy 999 endure 6"]
    for name, source in versions(folder).items():
        async with running(BOT, folder / f"long {name}.db", cwd=source, warm=False) as bot:
            bot.ack_deadline = 60
            for command in map(read_command, [*lines, *afflicting()]):
                await public_card(bot, command.slash, **options_of(command))
            took, _ = await public_card(bot, "turn run", rounds=120, who="everyone")
        print(f"In {name}, /turn run rounds:120 for 49 PCs and an NPC takes {took:.1f} s")


def print_cost(title, quick, slow):
    print(f"{title}: {1000 * slow:.2f} ms against {1000 * quick:.2f} ms, {slow / quick:.2f} times")


async def attacks(folder):
    """One at a time, each undone so that the target lives. Only the attack is timed."""
    paths = [await make_database(folder / f"attack-{n}.db", characters=n, guilds=1) for n in (5, 50)]
    async with running(BOT, paths[0], warm=False) as few, running(BOT, paths[1], warm=False) as many:
        times = {few: [], many: []}
        for _, bot, _ in itertools.product(range(ROUNDS), times, range(20)):
            took, _ = await public_card(bot, "attack", who="Crew member 0", target="Crew member 1", unaware=True)
            times[bot].append(took)
            await public_card(bot, "undo")
    print_cost("An attack with 50 characters against 5", *map(statistics.median, times.values()))


async def scaling(folder):
    async with (
        running(BOT, await make_database(folder / "small.db", games=1000)) as small,
        running(BOT, await make_database(folder / "large.db", games=10_000)) as large,
        running(BOT, await make_database(folder / "full.db", games=1000, full_journal=True)) as full,
    ):
        usual, more_games, more_history = (1 / rate(each) for each in await in_turns([small, large, full], 500, 32))
    print_cost("10,000 games against 1,000", usual, more_games)
    print_cost("A full journal against a new one", usual, more_history)


async def memory(folder):
    async with after_an_evening(folder / "memory.db") as (bot, tables):
        readings = []
        for _ in range(4):
            await at_once(tables, 4000, 32)
            readings.append(f"{resident_mib(bot):.1f}")
        print(f"Resident MiB after each 4,000 actions: {', '.join(readings)}")
        for table in tables:
            assert (await table.type("recap"))["attachments"]
        print(f"Resident MiB after {len(tables)} charts: {resident_mib(bot):.1f}")


PARTS = (
    against_the_floor,
    late_in_the_evening,
    the_longest_command,
    attacks,
    scaling,
    memory,
    beside_the_slowest_inputs,
)


async def main(wanted):
    # Beside the project, because the system's temporary folder may be in memory.
    folder = Path(tempfile.mkdtemp(prefix="bench-", dir="."))
    try:
        for part in PARTS:
            if not wanted or part.__name__ in wanted:
                await part(folder.resolve())
    finally:
        shutil.rmtree(folder)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
