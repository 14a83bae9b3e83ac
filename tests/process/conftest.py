import sqlite3
from contextlib import closing

import pytest

from ..support.loopback import EPHEMERAL, MANAGE_SERVER, FakeDiscord
from ..support.process import PANICBOT

TOKEN = "a-secret-token"


@pytest.fixture
async def discord(tmp_path):
    """A loopback Discord with the real bot connected. Its database and log are in tmp_path."""
    async with FakeDiscord() as fake:
        env = {"DISCORD_TOKEN": TOKEN, "PANICBOT_DB": "games.sqlite3", "PYTHONWARNINGS": "default::RuntimeWarning"}
        await fake.start_bot([*PANICBOT, "run"], env=env, cwd=tmp_path, log=tmp_path / "log")
        yield fake


@pytest.fixture
def query(tmp_path):
    def run(statement, *values):
        with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db, db:
            return db.execute(statement, values).fetchall()

    return run


async def gm(discord, command, /, settle=0, **options):
    """The first message of the GM's command."""
    return (await discord.slash(command, by="gm", permissions=MANAGE_SERVER, settle=settle, **options)).original


def private(message):
    return bool(message["flags"] & EPHEMERAL)


def description(message):
    return message["embeds"][0]["description"]
