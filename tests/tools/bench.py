"""`make bench`: the real process, in turns with a bot that does nothing and with the first release. Linux only.

Everything goes to 127.0.0.1, and every loop has a fixed count. Name some of its parts to run only those.
"""

import asyncio
import itertools
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from .load import (
    BOT,
    GUILDS,
    ROUNDS,
    WARM_UP,
    in_turns,
    load,
    make_database,
    p99,
    public_card,
    rate,
    resident_mib,
    running,
    sheet,
)
from .stalls import beside_the_dearest_inputs

FLOOR = [sys.executable, str(Path(__file__).with_name("floor_bot.py"))]
FIRST_RELEASE = "a5555a6"


async def against_the_floor(folder):
    async with running(FLOOR) as floor, running(BOT, await make_database(folder / "floor.db")) as bot:
        idle, real = map(rate, await in_turns([floor, bot], 1000, 32))
        print(f"Throughput at 32 in flight: {real:.0f}/s against {idle:.0f}/s, {real / idle:.2f} (target 0.30 or more)")
        idle, real = map(p99, await in_turns([floor, bot], 200, 1))
        print(f"p99 at 1 in flight: {real:.2f} ms against {idle:.2f} ms, {real / idle:.1f} times (target under 10)")


def unpack_first_release(folder):
    archive = folder / "first.tar"
    try:
        subprocess.run(["git", "archive", "-o", archive, FIRST_RELEASE, "bot"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    shutil.unpack_archive(archive, folder / "first")
    return folder / "first"


async def against_the_first_release(folder):
    if not (source := unpack_first_release(folder)):
        print(f"Against the first release: skipped, because git cannot give {FIRST_RELEASE}")
        return
    # `python -m` looks in the working folder first.
    async with (
        running(BOT, folder / "first.db", cwd=source, warm=False) as first,
        running(BOT, await make_database(folder / "latest.db")) as bot,
    ):
        for guild, number in itertools.product(range(GUILDS), range(6)):
            await first.slash("character create", by=f"p{number}", guild=guild, settle=0, **sheet(number))
        await load(first, WARM_UP, 32)
        for in_flight, count in ((1, 150), (12, 400)):
            then, now = map(rate, await in_turns([first, bot], count, in_flight))
            print(
                f"At {in_flight} in flight: {now:.0f}/s against the first release's {then:.0f}/s, "
                f"{now / then:.2f} (target 1 or more)"
            )


def print_cost(title, quick, slow, limit):
    print(f"{title}: {1000 * slow:.2f} ms against {1000 * quick:.2f} ms, {slow / quick:.2f} times (limit {limit})")


async def attacks(folder):
    """One at a time, each undone so that the target lives. Only the attack is timed."""
    paths = [await make_database(folder / f"attack-{n}.db", characters=n, guilds=1) for n in (5, 50)]
    async with running(BOT, paths[0], warm=False) as few, running(BOT, paths[1], warm=False) as many:
        times = {few: [], many: []}
        for _, bot, _ in itertools.product(range(ROUNDS), times, range(20)):
            took, _ = await public_card(bot, "attack", who="Crew member 0", target="Crew member 1", unaware=True)
            times[bot].append(took)
            await public_card(bot, "undo")
    print_cost("An attack with 50 characters against 5", *map(statistics.median, times.values()), 3)


async def scaling(folder):
    async with (
        running(BOT, await make_database(folder / "small.db", games=1000)) as small,
        running(BOT, await make_database(folder / "large.db", games=10_000)) as large,
        running(BOT, await make_database(folder / "full.db", games=1000, full_journal=True)) as full,
    ):
        usual, more_games, more_history = (1 / rate(each) for each in await in_turns([small, large, full], 500, 32))
    print_cost("10,000 games against 1,000", usual, more_games, 1.2)
    print_cost("A full journal against a new one", usual, more_history, 1.2)


async def memory(folder):
    async with running(BOT, await make_database(folder / "memory.db"), warm=False) as bot:
        readings = []
        for _ in range(5):
            await load(bot, 10_000, 32)
            readings.append(resident_mib(bot))
        listed = ", ".join(f"{reading:.1f}" for reading in readings)
        print(f"Resident MiB after each 10,000 actions: {listed} (target under 100, and level)")
        await memory_after_a_chart(bot, readings[-1])


async def memory_after_a_chart(bot, before):
    await public_card(bot, "stress add", who="everyone")
    took, recap = await public_card(bot, "recap")
    assert recap["attachments"]
    after = resident_mib(bot)
    print(f"Resident MiB after the first chart, which took {took:.1f} s: {after:.1f}, or {after - before:.1f} more")


async def main(wanted):
    # Beside the project, because the system's temporary folder may be in memory.
    folder = Path(tempfile.mkdtemp(prefix="bench-", dir="."))
    try:
        for part in (against_the_floor, against_the_first_release, beside_the_dearest_inputs, attacks, scaling, memory):
            if not wanted or part.__name__ in wanted:
                await part(folder.resolve())
    finally:
        shutil.rmtree(folder)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
