"""What the bot does after something has failed for a while."""

from datetime import UTC, datetime
from unittest.mock import AsyncMock, Mock

import discord

from bot.service import reminders
from bot.store.files import IN_MEMORY
from bot.ui.emojis import FACES
from bot.ui.replays import Replays

from ..support.simulated import simulated_server


def made_at(seconds):
    return discord.utils.time_snowflake(datetime.fromtimestamp(1_700_000_000 + seconds, UTC))


async def test_taps_replayed_after_an_outage_are_too_old_whatever_the_hosts_clock_says():
    now = 5_000
    replays = Replays(lambda: now)
    assert not replays.is_too_old(made_at(0))
    await replays.on_shard_disconnect(0)
    now += 120
    assert [replays.is_too_old(made_at(second)) for second in (20, 30, 100, 119)] == [True, True, True, False]
    await replays.on_shard_resumed(0)
    now += 3_600
    assert not replays.is_too_old(made_at(3_720))


async def test_a_failed_sync_and_a_failed_upload_are_tried_again(monkeypatch):
    with monkeypatch.context() as failing:
        failing.setattr(discord.app_commands.CommandTree, "sync", AsyncMock(side_effect=OSError))
        failing.setattr(discord.Client, "fetch_application_emojis", AsyncMock(side_effect=OSError))
        async with simulated_server(IN_MEMORY) as server:
            markup = server.env.bot.markup
            assert (markup.commands, markup.faces) == ({}, {})
            failing.undo()
            await server.env.advance_time(601)
            assert (set(markup.faces), "panic" in markup.commands) == (set(FACES), True)


async def test_an_unexpected_error_does_not_end_reminders(server, monkeypatch):
    looking = AsyncMock(side_effect=ZeroDivisionError)
    monkeypatch.setattr("bot.client.post_reminders", looking)
    await server.env.advance_time(125)
    assert looking.await_count >= 2


def test_one_games_error_does_not_keep_reminders_from_the_next(play, monkeypatch):
    for line in ("/game settings remind:1", "/character create name:Ada player:@ana", "/panic who:Ada"):
        play(line)
    [(guild, game)] = play.rows("SELECT guild_id, id FROM games")
    monkeypatch.setattr(reminders.games, "due_for_a_reminder", lambda *_: [(guild, game)] * 2)
    monkeypatch.setattr(reminders, "_take_due", Mock(side_effect=[ZeroDivisionError, [(7, "card")]]))

    async def all_due():
        return [reminder async for reminder in reminders.due_reminders(play.service)]

    assert play.wait(all_due()) == [(guild, 7, "card")]
