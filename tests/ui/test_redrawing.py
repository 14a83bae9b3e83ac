"""One roll or attack is one message."""

import re

import pytest

from ..support.simulated import labels, text, text_with_plain_dice


@pytest.fixture
async def table(server):
    await server.slash(server.gm, "game settings", rules="Evolved")
    await server.create("Ada", server.ana, stats="str 2, wits 2, emp 2")
    await server.create("Bo", server.ben, stats="str 2, wits 2, emp 2")
    return server


def dice_on(message):
    return sorted(map(int, re.findall(r"\[(\d)\]", text_with_plain_dice(message))))


async def rolled(table):
    table.dice(2, 3)
    return await table.slash(table.ana, "roll", skill="wits")


async def test_a_push_redraws_the_roll_and_keeps_its_first_dice(table):
    roll, posted = await rolled(table), len(table.channel.history())
    table.dice(6, 4, 5)
    await table.tap(table.ana, roll, "Push")
    assert table.redrawn
    assert sum(not message.flags.ephemeral for message in table.channel.history()) == posted
    assert dice_on(roll) == [2, 3, 4, 5, 6]


async def test_undo_works_from_a_redrawn_card_and_takes_back_only_the_push(table):
    roll = await rolled(table)
    table.dice(6, 4, 5)
    await table.tap(table.ana, roll, "Push")
    undone = await table.press(table.gm, roll, "Undo")
    assert (await table.sheet("Ada")).mind.stress == 0
    assert "Undone: Ada pushes" in text(undone)
    assert dice_on(roll) == [2, 3, 4, 5, 6]


async def test_a_card_that_is_no_longer_the_last_is_left_as_it_was(table):
    roll = await rolled(table)
    await table.slash(table.gm, "stress add", who="Bo")
    table.dice(6, 4, 5)
    pushed = await table.tap(table.ana, roll, "Push")
    assert (pushed.id != roll.id, dice_on(roll)) == (True, [2, 3])


async def test_a_push_that_must_ping_someone_else_gets_a_new_message(table):
    table.dice(6, 2)
    attack = await table.slash(table.ana, "attack", target="Bo")
    assert table.pinged() == [table.ben.id]
    table.dice(6, 2, 3, 4)
    defended = await table.tap(table.ben, attack, "Defend")
    assert table.pinged() == [table.ana.id]
    assert defended.id != attack.id


async def test_a_panic_response_has_a_card_of_its_own(table):
    call = await table.slash(table.gm, "panic", who="Ada")
    table.dice(6)
    response = await table.tap(table.ana, call, "Roll for Ada")
    assert (response.id != call.id, response.embeds[0].title) == (True, "Ada: LOSE ITEM")


async def test_if_the_redraw_fails_the_push_is_announced_anyway(table):
    roll = await rolled(table)
    table.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10008)
    table.dice(6, 4, 5)
    pushed = await table.tap(table.ana, roll, "Push")
    assert (pushed.id != roll.id, pushed.ephemeral, dice_on(pushed)) == (True, False, [4, 5, 6])
    assert (await table.sheet("Ada")).mind.stress == 1


async def test_details_are_private_and_cover_each_action_on_the_card(table):
    roll = await rolled(table)
    table.dice(6, 4, 5)
    await table.tap(table.ana, roll, "Push")
    assert "= 2 base dice" not in text(roll)
    details = await table.press(table.ben, roll, "Details")
    assert (details.ephemeral, "Wits 2 = 2 base dice" in text(details)) == (True, True)


async def test_the_bot_welcomes_a_new_server_and_a_language_redraws_the_card(server):
    guild = server.env.bot.get_guild(server.guild.id)
    guild._system_channel_id = server.channel.id
    await server.env.bot.on_guild_join(guild)
    [posted] = server.channel.history()
    assert posted.embeds[0].title == "Take a seat"
    welcome = await server.slash(server.gm, "start")
    redrawn = await server.pick(server.gm, welcome, "Français")
    assert (redrawn.id, "Join" in labels(redrawn)) == (welcome.id, False)
    assert (await server.game()).language == "fr"
