import pytest

from ..support.loopback import FakeDiscord
from ..support.process import PANICBOT

TOKEN = "a-secret-token"


@pytest.fixture
async def discord(tmp_path):
    """A loopback Discord with the real bot connected. Its database and log are in tmp_path."""
    async with FakeDiscord() as fake:
        env = {"DISCORD_TOKEN": TOKEN, "PANICBOT_DB": "games.sqlite3", "PYTHONWARNINGS": "default::RuntimeWarning"}
        await fake.start_bot([*PANICBOT, "run"], env=env, cwd=tmp_path, log=tmp_path / "log")
        yield fake
