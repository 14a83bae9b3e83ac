import re

import pytest

from ..support.loopback import MANAGE_SERVER, FakeDiscord
from ..support.process import PANICBOT, panicbot
from .conftest import TOKEN, gm, private


async def test_a_scream_and_its_follow_up(discord, tmp_path):
    await discord.slash("character create", by="ana", name="Ada", resolve=0)
    await discord.slash("character create", by="gm", permissions=MANAGE_SERVER, name="Bo", player="ben")
    [scream] = (await discord.slash("panic", by="ana", die=6, modifier=3)).messages
    assert scream["content"] == f"Ada screams.\n<@{discord.user('ben')['id']}> Roll for panic for Bo."
    *_, roll = (await discord.click(scream, "Roll for Bo", by="ben")).messages
    assert "Ada's panic (Scream)" in roll["embeds"][0]["description"]

    log = (tmp_path / "log").read_text()
    assert not re.search(f"WARNING|ERROR|Warning|{TOKEN}", log)
    view, send, embed, attach, send_in_threads = (1 << bit for bit in (10, 11, 14, 15, 38))
    assert f"permissions={view | send | embed | attach | send_in_threads}" in log
    assert [payload["intents"] for op, payload in discord.gateway_log if op == 2] == [1]
    assert discord.unhandled == []


async def test_a_failed_sync_is_logged_and_the_old_commands_work(discord, tmp_path):
    discord.fail("PUT", "commands", 400)
    await discord.restart_bot()
    assert "could not be synced" in (tmp_path / "log").read_text()
    assert not private(await gm(discord, "character create", name="Ada"))


async def test_a_rejected_token_gets_one_sentence(tmp_path):
    async with FakeDiscord() as fake:
        fake.fail("GET", "users/@me", 401)
        with pytest.raises(RuntimeError, match="exit 1"):
            await fake.start_bot([*PANICBOT, "run"], cwd=tmp_path, log=tmp_path / "log")
    log = (tmp_path / "log").read_text()
    assert log.splitlines()[-1].startswith("Discord rejected DISCORD_TOKEN")
    assert "Traceback" not in log


@pytest.mark.parametrize(
    ("environment", "phrase"),
    [
        ({}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "x", "PANICBOT_DB": "no/such/folder.db"}, "cannot be opened"),
    ],
)
def test_a_bad_setting_gets_one_sentence(tmp_path, environment, phrase):
    status, _, errors = panicbot("run", cwd=tmp_path, **environment)
    assert (status, len(errors.splitlines())) == (1, 1)
    assert phrase in errors
