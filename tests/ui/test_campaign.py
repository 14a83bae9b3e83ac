import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from ..support.simulated import labels, text

FIXTURES = Path(__file__).parents[1] / "fixtures"


def dump(server):
    with closing(sqlite3.connect(server.service.database.path)) as db:
        return "\n".join(db.iterdump())


async def test_two_games_share_a_player_and_one_is_played_in_a_thread(server):
    await server.create("Ada", server.ana)
    builder = server.member("rival", server.builders)
    annex = server.guild.create_text_channel("annex")
    await server.env.settle()
    with server.bot_as_admin():
        made = await server.env.bot.get_channel(annex.id).create_thread(
            name="night two", type=discord.ChannelType.public_thread
        )
    await server.env.settle()
    [thread] = [each for each in annex.threads if each.id == made.id]
    await server.slash(builder, "game create", annex, name="Sevastopol")
    await server.slash(server.ana, "character create", thread, name="Amanda")

    assert "Amanda" in text(await server.slash(server.ana, "stress add", thread))
    assert "Ada" in text(await server.slash(server.ana, "stress add"))
    assert (await server.slash(builder, "time", duration="1")).ephemeral
    assert (await server.slash(server.gm, "time", thread, duration="1")).ephemeral
    call = await server.slash(builder, "panic", thread, who="everyone")
    assert "Amanda" not in text(await server.slash(server.ana, "log"))
    assert f"Sevastopol: {annex.mention}" in text(await server.slash(server.ana, "game list"))
    offered = await builder.autocomplete(annex, "game use", "name", "")
    assert [each["value"] for each in offered] == ["Main", "Sevastopol"]

    await server.slash(builder, "game create", thread, name="Flashback")
    assert "Nobody has joined yet" in text(await server.slash(server.ana, "status", thread))
    assert "Amanda" in text(await server.tap(server.ana, call, "Roll for Amanda"))

    asked = await server.slash(builder, "game delete", annex)
    await server.tap(builder, asked, "Delete the game")
    assert "Amanda" not in dump(server)
    assert "deleted" in (await server.tap_stale(server.ana, call, "Roll for Amanda")).content
    assert "Ada" in text(await server.slash(server.ana, "status", annex))


async def test_a_gm_by_role(server):
    wardens = server.guild.create_role("Wardens")
    warden = server.member("warden", wardens)
    named = await server.slash(server.gm, "game gm", role=wardens)
    assert server.pinged() == []
    assert not (await server.slash(warden, "time", duration="1")).ephemeral
    assert (await server.slash(server.gm, "time", duration="1")).ephemeral
    await server.tap(server.gm, named, "Add me as GM too")
    assert not (await server.slash(server.gm, "time", duration="1")).ephemeral


def edits(server):
    """All but the first, with which the bot tries whether it can edit a new board."""
    return [each for each in server.env.http_requests if each.method == "PATCH"][1:]


async def test_the_board_follows_a_burst_with_one_edit_and_survives_a_restart(server):
    await server.create("Ada", server.ana)
    board = await server.slash(server.gm, "board")
    await server.restart()
    await server.slash(server.gm, "android hide", who="Ada")
    await server.env.advance_time(61)
    assert edits(server) == []
    for _ in range(7):
        await server.slash(server.ana, "stress add")
    await server.slash(server.gm, "panic", who="Ada")
    await server.env.advance_time(61)
    assert 1 <= len(edits(server)) <= 2
    assert "▰▰▰▰▰▰▰▱▱▱ 7 **Ada**" in text(board)
    assert not (await server.tap(server.ana, board, "Roll for Ada")).ephemeral


async def test_a_deleted_board_is_forgotten(server):
    await server.create("Ada", server.ana)
    board = await server.slash(server.gm, "board")
    await server.env.bot.get_partial_messageable(server.channel.id).get_partial_message(board.id).delete()
    for _ in range(2):
        assert not (await server.slash(server.ana, "stress add")).ephemeral
        await server.env.advance_time(61)
    assert len(edits(server)) == 1


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (400, 50083), (400, 30046)])
async def test_a_board_that_cannot_be_edited_catches_up_later(server, status, code):
    await server.create("Ada", server.ana)
    board = await server.slash(server.gm, "board")
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code)
    for shown in ("▱▱▱▱▱▱▱▱▱▱ 0", "▰▰▱▱▱▱▱▱▱▱ 2"):
        await server.slash(server.ana, "stress add")
        await server.env.advance_time(61)
        assert shown in text(board)


async def test_export_and_import_as_attachments(server):
    await server.create("Ada", server.ana)
    game = await server.game()
    exported = await server.slash(server.gm, "game export")
    [file] = exported.attachments
    assert exported.ephemeral
    await server.slash(server.gm, "character remove", who="Ada")
    asked = await server.slash(server.gm, "game import", file=(file.filename, await file.read()))
    assert (asked.ephemeral, labels(asked)) == (True, ["Replace the game", "Cancel"])
    await server.restart()
    assert not (await server.tap(server.gm, asked, "Replace the game")).ephemeral
    assert await server.game() == game
    assert "2 MiB" in (await server.slash(server.gm, "table import", file=("big.json", b" " * 3_000_000))).content


async def test_a_foundry_import_is_public_and_its_details_private(server):
    actor = ("actor.json", (FIXTURES / "foundry-synthetic.json").read_bytes())
    public = await server.slash(server.ana, "character import", file=actor)
    details = server.result.response
    assert (public.ephemeral, details.ephemeral) == (False, True)
    assert ("android" in text(public), "android" in text(details)) == (False, True)


async def test_after_forget_the_id_is_nowhere(server):
    ana, annex = server.ana, server.guild.create_text_channel("annex")
    await server.create("Ada", ana)
    await server.slash(ana, "character use", who="Ada")
    await server.slash(ana, "rest")
    await server.slash(server.gm, "panic", who="Ada", reason=f"blame {ana.mention}")
    await server.slash(server.gm, "game create", annex, name=f"For {ana.mention}", gm=ana)
    await server.slash(ana, "character create", annex, name=ana.mention, player=ana)
    [file] = (await server.slash(server.gm, "game export")).attachments
    await server.slash(server.gm, "game import", file=(file.filename, await file.read()))
    await server.create("Bo", server.ben)
    assert str(ana.id) in dump(server)

    await server.slash(ana, "forget")
    assert str(ana.id) not in dump(server)
    assert str(server.ben.id) in dump(server)
    await server.slash(server.gm, "undo")
    assert (await server.sheet("Ada")).player is None
    assert "by someone" in text(await server.slash(server.gm, "log"))


async def test_removal_starts_the_30_days_and_an_outage_does_not(server):
    await server.create("Ada")
    bot = server.env.bot
    guild = bot.get_guild(server.guild.id)
    for event, noted in (("guild_unavailable", False), ("guild_remove", True), ("guild_join", False)):
        bot.dispatch(event, guild)
        await server.env.settle()
        await bot.service.database.write(lambda db: None)
        assert ('INTO "departures"' in dump(server)) == noted
