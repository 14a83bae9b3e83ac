"""How long another server waits while the largest game is given each command's slowest input, for `make bench`."""

import asyncio
import itertools
import sqlite3
import time
from contextlib import closing

from bot.rules.core.options import Upload
from bot.service.service import Service
from bot.store.database import Database
from bot.terminal.lines import read_command

from ..support.largest import largest_game, slowest_inputs
from ..support.loopback import LOADING, MANAGE_SERVER
from .load import BOT, make_database, public_card, request, running, sheet

AS_GM = {"by": "gm", "permissions": MANAGE_SERVER, "settle": 0}


def options_of(command):
    given = {option.name: getattr(command, option.field) for option in command.options}
    defaults = {option.name: option.default for option in command.options}
    return {
        f"{name}_": (value.name, value.data) if isinstance(value, Upload) else value
        for name, value in given.items()
        if value != defaults[name]
    }


async def exported(path):
    database = Database(path)
    await database.open()
    reply = await Service(database).handle(request(0, manages_server=True), read_command("/game export"))
    await database.close()
    export = path.with_suffix(".json")
    export.write_text(reply.card.attachment.text, "utf-8")
    return export


async def choose(bot, label, messages):
    """Taps the button with this label, or picks it from a menu."""
    for message in messages:
        for control in (each for row in message["components"] for each in row["components"]):
            if control.get("label") == label:
                return await bot.click(message, label, **AS_GM)
            if values := [option["value"] for option in control.get("options", []) if option["label"] == label]:
                return await bot.select(message, values, **AS_GM)
    raise AssertionError(f"no card offers “{label}”")


async def play(bot, line, earlier):
    """Returns once the server's turn is over, which a command that queues behind this one shows."""
    if line.startswith("["):
        exchange = await choose(bot, line[1:-1], earlier.messages)
    else:
        command = read_command(line)
        exchange = await bot.slash(command.slash, **options_of(command), **AS_GM)
    for _ in range(12_000):
        if any(not message["flags"] & LOADING for message in exchange.messages):
            break
        await asyncio.sleep(0.01)
    await bot.autocomplete("stress add", "who", by="gm")
    return exchange


async def tell(bot, story):
    exchange = None
    for line in story.split(" ; "):
        exchange = await play(bot, line, exchange)
        is_a_step = f"{line} ; [" in story
        # The card may follow a placeholder or a private answer. A warning has no card, but has buttons to go on.
        for _ in range(500):
            if any(message["embeds"] or (is_a_step and message["components"]) for message in exchange.messages):
                break
            await asyncio.sleep(0.01)
        else:
            raise AssertionError(f"{line[:60]} had no card: {exchange.messages[-1]['content']}")
        await asyncio.sleep(0.1)


async def longest_wait(bot, work):
    """A second server sends a command every 20 ms for as long as the work goes on."""
    task, waits = asyncio.create_task(work), []
    for level in itertools.islice(itertools.cycle((1, 2)), 10_000):
        wait, _ = await public_card(bot, "stress set", who="everyone", level=level, guild=1)
        waits.append(wait)
        if task.done():
            break
        await asyncio.sleep(0.02)
    await task
    return max(waits)


async def beside_the_slowest_inputs(folder):
    await in_the_largest_game(folder / "letters.db", filler="a, ")
    # The same number of characters, at four bytes each.
    await in_the_largest_game(folder / "emojis.db", filler="👽")


async def in_the_largest_game(path, filler):
    folder = path.parent
    await make_database(path, characters=0, lines=largest_game(folder, filler))
    stories, results = slowest_inputs(folder, await exported(path)), []
    async with running(BOT, path, warm=False) as bot:
        # A wait is to be measured, however long.
        bot.ack_deadline = 60
        await public_card(bot, "character create", guild=1, **sheet(0))
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            [(document,)] = db.execute("SELECT document FROM games WHERE id = 1")
            for story in stories:
                db.execute("UPDATE games SET document = ? WHERE id = 1", (document,))
                began = time.perf_counter()
                wait = await longest_wait(bot, tell(bot, story))
                results.append((wait, time.perf_counter() - began, story))
    print(f"Beside {len(results)} inputs to a game of {len(document.encode()) / 1e6:.1f} MB, another server waited:")
    for wait, took, story in sorted(results, reverse=True)[:4]:
        print(f"  {1000 * wait:.0f} ms, during {took:.1f} s of {story[:70]}")
