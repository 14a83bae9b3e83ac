"""Secrets, reminders and the recap, through the real cogs."""

import pytest

from bot.ui.markdown import Markup
from bot.ui.unasked import post_reminders

from ..support.simulated import labels, text

HOUR = 3600


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("character create", {"name": "Queen", "kind": "creature", "hidden": True}),
        ("character create", {"name": "Nash", "kind": "npc", "stats": "strength 5"}),
        ("character edit", {"who": "Drone", "stats": "health 9"}),
        ("condition add", {"who": "Ada, Xeno", "condition": "Prone"}),
        ("zone move", {"who": "Ada, Xen", "to": "Lab"}),
        ("zone set", {"name": "Nest", "hidden": True}),
        ("note", {"who": "Ada", "text": "Bring it home", "secret": True}),
        ("roll", {"who": "Ada", "skill": "wits", "secret": True}),
        ("table add", {"name": "Claws", "rows": "1-6 Rake: 9 dice"}),
        ("android hide", {"who": "Ada"}),
    ],
)
async def test_options_that_hold_a_secret_are_never_answered_in_public_first(server, command, options):
    await server.slash(server.gm, "game settings", rules="Evolved")
    await server.create("Ada", server.ana)
    await server.create("Drone", kind="creature")
    await server.slash(server.gm, "character create", name="Xeno", kind="creature", hidden=True)
    await server.slash(server.gm, command, **options)
    assert server.result.response.ephemeral
    assert server.result.response.embeds or "Done" in server.result.response.content
    public = " ".join(text(message) for message in server.result.followups if not message.ephemeral)
    assert not any(secret in public for secret in ("Xeno", "Queen", "Nest", "home", "Strength", "Rake", " 9")), public


async def reminders_after(server, hours):
    """Sets the clock, and lets the loop's work run once."""
    server.service.clock = lambda: server.began + hours * HOUR
    before = len(server.channel.history())
    await post_reminders(server.env.bot, server.service, Markup(), server.env.bot.names)
    return server.channel.history()[before:]


@pytest.fixture
async def waiting(server):
    server.began = server.service.clock()
    await server.slash(server.gm, "game settings", remind=6)
    await server.create("Ada", server.ana)
    await server.slash(server.gm, "panic", who="Ada")
    return server


async def test_a_reminder_comes_once_after_a_restart_and_then_the_gm_is_told_once(waiting):
    assert await reminders_after(waiting, 5) == []
    before = await waiting.game()
    await waiting.restart()
    [reminder] = await reminders_after(waiting, 7)
    assert waiting.ana.mention in reminder.content
    [to_the_gm] = await reminders_after(waiting, 14)
    assert (waiting.gm.mention in to_the_gm.content, waiting.ana.mention in to_the_gm.content) == (True, False)
    assert await reminders_after(waiting, 99) == []
    assert await waiting.game() == before
    assert not (await waiting.tap(waiting.ana, reminder, "Roll for Ada")).ephemeral


@pytest.mark.parametrize(("command", "options"), [("panic", {"who": "Ada", "skip": True}), ("undo", {})])
async def test_no_reminder_for_what_was_settled_or_undone(waiting, command, options):
    assert not (await waiting.slash(waiting.gm, command, **options)).ephemeral
    assert await reminders_after(waiting, 7) == []


async def test_a_reminder_for_a_channel_that_is_gone_is_dropped(waiting, caplog):
    annex = waiting.guild.create_text_channel("annex")
    await waiting.slash(waiting.gm, "panic", who="Ada", skip=True)
    await waiting.slash(waiting.gm, "panic", annex, who="Ada")
    with waiting.bot_as_admin():
        await waiting.env.bot.get_channel(annex.id).delete()
    assert await reminders_after(waiting, 7) == await reminders_after(waiting, 8) == []
    assert caplog.text.count("is dropped") == 1


async def test_a_nudge_pings_who_is_waited_for_once_in_ten_minutes(waiting):
    assert "Roll for Ada" in labels(await waiting.slash(waiting.ben, "nudge"))
    assert waiting.pinged() == [waiting.ana.id]
    assert "10 minutes" in (await waiting.slash(waiting.ben, "nudge")).content


async def test_the_recap_has_a_described_picture_and_its_legend_in_the_embed(server):
    await server.create("Ada", server.ana)
    await server.slash(server.gm, "stress add", who="Ada", amount=3)
    recap = await server.slash(server.ben, "recap")
    [picture] = recap.attachments
    assert (await picture.read()).startswith(b"\x89PNG")
    assert picture.description
    assert "🟦 Ada · highest stress 3\n" in text(recap)


async def test_the_recap_goes_out_even_if_its_chart_cannot_be_drawn(server, monkeypatch, caplog):
    monkeypatch.setattr("bot.ui.chart.draw", lambda chart: 1 / 0)
    await server.create("Ada", server.ana)
    await server.slash(server.gm, "stress add", who="Ada", amount=3)
    recap = await server.slash(server.ben, "recap")
    assert (recap.ephemeral, recap.attachments, recap.embeds[0].title) == (False, [], "The session so far")
    assert "could not be drawn" in caplog.text
