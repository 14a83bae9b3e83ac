"""`panicbot doctor --online`, against the loopback server, while the bot runs."""

import asyncio

from ..support.loopback import CHANNEL, EMBED_LINKS, FakeDiscord
from ..support.process import panicbot
from .conftest import TOKEN, eventually, gm


async def doctor(discord, folder, *channel):
    settings = {"DISCORD_TOKEN": TOKEN, "FAKE_DISCORD_URL": discord.url, "PANICBOT_DB": "games.sqlite3"}
    status, output, errors = await asyncio.to_thread(panicbot, "doctor", "--online", *channel, cwd=folder, **settings)
    assert (errors, TOKEN in output) == ("", False)
    return status, [line for line in output.splitlines() if not line.startswith("ok ")], output


async def test_a_sound_set_up_and_then_a_channel_without_embed_links(discord, tmp_path, query):
    discord.application["bot_public"] = False
    await gm(discord, "character create", name="Ada")
    await eventually(lambda: len(discord.emojis) == 26)
    before = query("SELECT * FROM games"), list(discord.messages), list(discord.gateway_log), discord.commands
    discord.requests.clear()

    status, problems, output = await doctor(discord, tmp_path, CHANNEL)
    assert (status, problems, len(output.splitlines())) == (0, [], 10)
    assert (query("SELECT * FROM games"), list(discord.messages), discord.gateway_log, discord.commands) == before
    posted = [body for method, _, body in discord.requests if method == "POST"]
    controls = [item for body in posted for row in body.get("components", []) for item in row["components"]]
    assert {item["disabled"] for item in controls} == {True}

    discord.app_permissions ^= EMBED_LINKS
    status, problems, _ = await doctor(discord, tmp_path, CHANNEL)
    assert (status, len(problems), list(discord.messages)) == (1, 4, before[1])
    assert all("Allow the bot Embed Links" in problem for problem in problems)


async def test_each_fault_has_a_line_with_its_cure(tmp_path):
    async with FakeDiscord() as discord:
        discord.application["interactions_endpoint_url"] = "https://example.com/hook"
        discord.in_private_thread = True
        status, problems, _ = await doctor(discord, tmp_path, CHANNEL)
        cures = ["Turn it off under Bot", "Clear it under", "Start the bot", "Start the bot", "mention it first"]
        assert [cure in problem for cure, problem in zip(cures, problems, strict=True)] == [True] * 5
        assert (status, discord.commands, list(tmp_path.iterdir())) == (1, [], [])

        discord.fail("GET", "users/@me", 401)
        status, [problem], _ = await doctor(discord, tmp_path)
        assert (status, "Reset Token" in problem) == (1, True)


def test_with_no_network_it_says_so(tmp_path):
    status, output, _ = panicbot("doctor", "--online", cwd=tmp_path, DISCORD_TOKEN=TOKEN)
    assert (status, output.startswith("PROBLEM Discord cannot be reached")) == (1, True)
