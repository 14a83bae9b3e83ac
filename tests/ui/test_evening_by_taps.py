"""From an empty server to the end of a session. The players type no command, and the GM only /start and /gm."""

import re

from ..support.evening import Evening
from ..support.simulated import controls, labels, text


async def test_an_alien_evening(server):
    evening = Evening(server)
    tap, own = evening.tap, evening.own
    await evening.sit_down("Play Evolved", "Strength 2, Agility 2\nWits 2, Empathy 2\nGear: pistol")

    await own("Ada", "Easier")
    assert "1 success" in await own("Ada", "Mobility", 6, 2, 2)
    await own("GM", "everyone")
    await own("GM", "Call a roll", skill=["Observation"], reason="a sound in the vents")
    for name in ("Ada", "Bo", "Cy", "Dee"):
        await tap(name, f"Roll Observation for {name}", 2, 2)

    await own("GM", "Ada")
    for _ in range(5):
        await own("GM", "Stress +1")
    await own("GM", "Call panic")
    assert "SCREAM" in await tap("Ada", "Roll for Ada", 6)
    for name in ("Bo", "Cy", "Dee"):
        await tap(name, f"Roll for {name}", 1)

    await own("GM", "Add NPC", name="Drone", stats="health 2, frail", attacks="1-6 Rake: 2 dice, damage 1")
    await own("GM", "Start combat")
    await tap("Ada", "Next turn")
    await tap("Bo", "Attack Drone", 6, 2, 2, 2)
    assert "Bo hits Drone for 2 damage" in await tap("Bo", "Let it stand", 2, 2)
    await own("GM", "End combat")

    await own("Cy", "Rest")
    assert server.pinged() == [server.gm.id]
    await tap("GM", "Allow rest")
    await own("GM", "End the session")
    assert "no new trauma" in await tap("Ada", "Trauma roll for Ada", 6, 2)

    game = await server.game()
    assert ([character.mind.stress for character in game.characters], game.prompts) == ([3, 0, 0, 0, 0], [])
    assert (server.typed, server.tapped, server.public_cards) == (2, 44, 31)


async def test_a_soulshards_evening(server):
    evening = Evening(server)
    tap, own = evening.tap, evening.own
    await evening.sit_down("Play Soulshards", "grit 6, energy 4, zeal 1, athletics 1, endure 1")

    assert "Athletics 9" in await own("Ada", "Athletics", 9)
    await own("GM", "Bo")
    await own("GM", "Call a roll", skill=["Endure"], dl="6")
    assert "success" in await tap("Bo", "Roll Endure for Bo", 7)
    await own("GM", "Add NPC", name="Orc", stats="grit 3, zeal 1")
    await own("GM", "Start combat", 12, 9, 8, 7, 6)
    await tap("Ada", "My sheet")
    assert "Orc takes 2 Injury" in await own("Ada", "Damage Orc", 5, 9, dice="2")
    await tap("Ada", "Next turn")
    await own("Bo", "Add a condition", condition=["Prone"])
    await own("Bo", "Stand up")
    await own("Bo", "Damage", injury="2")
    await own("GM", "End combat")
    await own("Cy", "Log the day", water="1")
    await own("Dee", "Rest")
    await tap("GM", "Allow rest")
    assert "Starving" in await own("GM", "End the day")
    assert "Grit 4/6" in await own("GM", "End the session")
    assert (server.typed, server.tapped, server.public_cards) == (2, 37, 23)


async def test_a_sheet_a_panel_and_an_open_form_work_after_a_restart(server):
    await server.create("Ada", server.ana)
    sheet, panel = await server.slash(server.ana, "sheet"), await server.slash(server.gm, "gm")
    await server.press(server.gm, panel, "Ada")
    await server.press(server.ana, sheet, "Add gear")
    form = server.result
    await server.restart()
    server.result = form
    assert "Ada now carries Knife" in text(await server.submit(server.ana, item="knife"))
    assert not (await server.press(server.gm, panel, "Stress +1")).ephemeral
    assert not (await server.press(server.ana, sheet, "Stress +1")).ephemeral
    assert "▰▰▱" in text(sheet)
    assert "Knife" in text(sheet)


async def test_a_stale_control_or_one_that_is_no_longer_yours_changes_nothing(server):
    await server.create("Ada", server.ana)
    await server.create("Bo")
    sheet, panel = await server.slash(server.ana, "sheet"), await server.slash(server.gm, "gm")
    await server.press(server.gm, panel, "Bo")
    await server.slash(server.gm, "character edit", who="Ada", player=server.ben)
    await server.slash(server.gm, "character remove", who="Bo")
    before = await server.game()
    assert "do not play Ada" in (await server.press(server.ana, sheet, "Stress +1")).content
    assert "no longer in the game" in (await server.press(server.gm, panel, "Stress +1")).content
    assert await server.game() == before


async def test_a_used_button_goes_dark_and_the_others_stay_lit(server):
    await server.create("Ada", server.ana)
    await server.create("Bo", server.ben)
    call = await server.slash(server.gm, "panic", who="everyone")
    server.dice(1)
    await server.tap(server.ana, call, "Roll for Ada")
    assert [item["label"] for item in controls(call) if item.get("disabled")] == ["Roll for Ada"]
    assert ("Roll for Bo" in labels(call), "Undo" in labels(call)) == (True, False)


async def test_a_combat_has_one_tracker_that_is_edited_in_place(server):
    await server.slash(server.gm, "game settings", rules="Evolved")
    await server.create("Nash", kind="npc")
    await server.slash(server.gm, "combat start")
    assert server.pinged() == [server.gm.id]
    tracker = server.result.response
    await server.slash(server.gm, "combat next")
    await server.env.advance_time(61)
    assert (server.result.followups, tracker.embeds[0].title) == ([], "Combat, round 2")
    await server.slash(server.gm, "combat end")
    await server.env.advance_time(61)
    assert tracker.embeds[0].title == "The combat is over"


async def test_dice_are_faces_and_commands_are_mentions(server):
    await server.create("Ada /status", server.ana)
    server.dice(2, 6, 3)
    roll = await server.slash(server.ana, "roll", skill="wits")
    assert re.findall(r"<:(\w+):\d+>", text(roll)) == ["base6", "base3", "base2"]
    assert "</status" not in text(roll)
    assert re.search(r"</stress add:\d+>", text(await server.slash(server.ana, "help")))
