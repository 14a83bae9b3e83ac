from ..support.simulated import text
from .test_panic_scene import first_contact_cast


async def test_a_three_round_fight_by_taps_alone(server):
    players = {"Ada": server.ana, "Bo": server.ben, "Cy": server.cal, "Dee": server.dot}
    for name, player in players.items():
        await server.create(name, player, stats="grit 50")
    await server.slash(server.gm, "response add", response="Freeze", who="Ada")
    await server.slash(server.gm, "response add", response="Hesitant", who="Bo, Cy")
    await server.slash(server.gm, "condition add", condition="Burning", tier=4, who="Dee")
    server.dice(*[9] * 9)
    card = await server.slash(server.gm, "combat start")
    story, pinged = [], server.pinged()
    for turn in range(12):
        title = card.embeds[0].title
        player = players[title.split("'")[0]]
        assert pinged == [player.id]
        story.append(title)
        if turn == 5:
            await server.restart()
            server.dice(*[9] * 9)
        following = await server.tap(player, card, "Next turn")
        pinged = server.pinged()
        assert "already over" in (await server.tap_stale(player, card, "Next turn")).content
        card = following
    for start in (0, 4, 8):
        assert sorted(story[start + 2 : start + 4]) == ["Bo's turn", "Cy's turn"]
    assert [each for each in story if each.startswith("Ada")] == ["Ada's turn · lost", "Ada's turn", "Ada's turn"]
    assert (await server.sheet("Dee")).body.pools["grit"] <= 44


async def test_a_double_tap_on_push_acts_once(server):
    await server.create("Ada", server.ana)
    server.dice(2, 2, 2)
    roll = await server.slash(server.ana, "roll", dice=1)
    before = server.as_it_looks(roll)
    pushed = text(await server.tap(server.ana, roll, "Push"))
    assert server.redrawn
    assert "already pushed" in (await server.tap_as_it_looked(server.ana, roll, before, "Push")).content
    assert text(roll) == pushed
    assert (await server.sheet("Ada")).mind.stress == 1


async def test_a_whole_evening_takes_17_inputs_and_6_are_typed(server):
    gm, ana, ben, cal, dot = server.gm, server.ana, server.ben, server.cal, server.dot
    await first_contact_cast(server)
    server.typed = 0
    server.dice(5, 1, 5, 6, 2, *[6] * 8, *[6] * 6, 2, 2, 2, 6, 5)
    await server.slash(gm, "stress add", who="Cargo", reason="noise in the vents")
    call = await server.slash(gm, "panic", who="Ada", reason="first sight of a Xenomorph")
    scream = await server.tap(ana, call, "Roll for Ada")
    await server.tap(dot, scream, "Roll for Dee")
    flee = await server.tap(ben, scream, "Roll for Bo")
    await server.tap(ben, flee, "Flee to Corridor")
    await server.slash(gm, "panic", who="Nash")
    frenzy = await server.slash(cal, "panic")
    await server.tap(ben, frenzy, "Roll for Bo")
    assert "Dee calms Cy" in text(await server.tap(dot, frenzy, "Calm Cy"))
    rest = await server.slash(gm, "rest", duration="2 stretches")
    await server.press(ana, rest, "Drop Jumpy for Ada")
    await server.press(ana, rest, "Drop Shakes for Ada")
    end = await server.slash(gm, "session end")
    assert server.pinged() == [ana.id, ben.id, cal.id]
    for name, player in {"Ada": ana, "Bo": ben, "Cy": cal}.items():
        await server.tap(player, end, f"Trauma roll for {name}")

    assert (server.typed + server.tapped, server.typed) == (17, 6)
    game = await server.game()
    assert [each.mind.stress for each in game.characters] == [6, 5, 3, 6, 0]
    assert [each.mind.traumas for each in game.characters] == [[], [], [], ["Amnesiac"], []]
    assert game.prompts == []
