"""A table that plays through the loopback server as people do, with commands and taps, for `make bench`."""

import asyncio
import sqlite3
import time
from contextlib import closing

from ..support.loopback import EPHEMERAL, GUILD, MANAGE_SERVER

PCS = 6
AN_EVENING = 300  # Actions, which is one every 48 seconds for four hours.
# Resolve is so high that no roll ends in Catatonic, after which a player's commands would only be refused.
SHEET = {
    "resolve": 20,
    "zone": "Cargo",
    "stats": "str 3 agi 4 wits 3 emp 4 mobility 2 ranged combat 2\\nGear: pulse rifle, knife, lamp\\nTalents: Banter",
}
TYPED, TAP = "typed", "tap"


async def new_card(exchange):
    """Waits for the public card that an action posts."""
    async with asyncio.timeout(30):
        while True:
            exchange.written.clear()
            for message in exchange.messages:
                if message is not exchange.source and not message["flags"] & EPHEMERAL:
                    return message
            await exchange.written.wait()


class Table:
    """One server, with six PCs and an NPC in a combat that never ends."""

    def __init__(self, bot, guild):
        self.bot, self.guild, self.actions, self.turn_card = bot, guild, 0, None

    async def type(self, command, by="gm", **options):
        permissions = MANAGE_SERVER if by == "gm" else 0
        return await new_card(
            await self.bot.slash(command, by=by, permissions=permissions, guild=self.guild, settle=0, **options)
        )

    async def sit_down(self):
        await self.type("game settings", rules="Evolved")
        for number in range(PCS):
            await self.type("character create", by=f"p{number}", name=f"Crew member {number}", **SHEET)
        await self.type("character create", name="Merc", kind="npc", zone="Cargo", stats="str 4, armour 1")
        await self.type("combat start")

    async def act(self):
        """The next of a roll, a change of stress, a panic roll and a tap on Next turn. Returns its kind and seconds."""
        self.turn_card = self.turn_card or await self.type("combat next")
        lap, step = divmod(self.actions, 4)
        self.actions, player, began = self.actions + 1, f"p{lap % PCS}", time.perf_counter()
        if step == 0:
            await self.type("roll", by=player, skill="mobility")
        elif step == 1:
            await self.type("stress set", who="Cargo", level=1 + lap % 4)
        elif step == 2:
            await self.type("panic", by=player)
        else:
            as_gm = {"by": "gm", "permissions": MANAGE_SERVER, "guild": self.guild, "settle": 0}
            self.turn_card = await new_card(await self.bot.click(self.turn_card, "Next turn", **as_gm))
        return TAP if step == 3 else TYPED, time.perf_counter() - began

    async def play(self, count):
        return [await self.act() for _ in range(count)]


def copy_the_first_game(path, guilds):
    """Gives that many servers the first one's game, with all of its history."""
    with closing(sqlite3.connect(path)) as db, db:
        tables = [
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE TABLE%game_id%'")
        ]
        for guild in range(1, guilds):
            game = db.execute(
                """INSERT INTO games (guild_id, name, is_main, document, last_id, last_entry)
                SELECT ?, name, 1, json_remove(document, '$.outside_undo.tracker'), last_id, last_entry
                FROM games WHERE id = 1""",
                (int(GUILD) + 10 * guild,),
            ).lastrowid
            for table in tables:
                others = ", ".join(row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[1] != "game_id")
                db.execute(
                    f"INSERT INTO {table} (game_id, {others}) SELECT ?, {others} FROM {table} WHERE game_id = 1",
                    (game,),
                )


async def at_once(tables, count, in_flight):
    """Actions a second, and each one's latency. No two actions of one server are in flight together."""
    waiting, numbers, latencies = list(tables), iter(range(count)), []

    async def worker():
        for _ in numbers:
            table = waiting.pop(0)
            latencies.append((await table.act())[1])
            waiting.append(table)

    started = time.perf_counter()
    await asyncio.gather(*(worker() for _ in range(in_flight)))
    return count / (time.perf_counter() - started), latencies
