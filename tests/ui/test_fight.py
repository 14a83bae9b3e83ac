"""A whole fight through the real cogs."""

from bot.rules.alien.fight.health import health

from ..support.simulated import text


async def test_three_rounds_take_no_typed_command(server):
    gm = server.gm
    players = {"Ada": server.ana, "Bo": server.ben, "Cy": server.cal, "Dee": server.dot}
    await server.slash(gm, "game settings", rules="Evolved")
    await server.slash(gm, "table add", name="Hooks", rows="1-3 Rake: 2 dice, damage 3\\n4-6 Hiss: it rears up")
    for name, player in players.items():
        await server.create(name, player, zone="Hold", resolve=9, stats="str 1, agi 1, emp 1, health 3")
    await server.create("Drone", kind="creature", attacks="Hooks", zone="Hold", stats="health 9, speed 2, acid 1")
    await server.create("Merc", kind="npc", zone="Hold", stats="str 1, agi 1")
    await server.slash(gm, "gear add", item="Pulse rifle", who="Ada")
    await server.slash(gm, "gear add", item="Knife", who="Bo")
    # Initiative cards come off the deck in order: the crew, the Drone twice, the Merc.
    server.service.random.sample = lambda deck, count: list(deck[:count])
    card = await server.slash(gm, "combat start")
    server.typed, story, pinged = 0, [], set()
    posted_before = len(server.channel.history()) - 2  # The tracker and the first turn's card count.

    async def tap(who, label, *dice):
        nonlocal card, pinged
        server.dice(*dice)
        tapper = players.get(who, gm)
        card = await server.press(tapper, card, label)
        assert not card.ephemeral, card.content
        assert not server.service.random.faces, text(card)
        story.append(text(card))
        # Whoever must act was pinged when that began, unless it began with their own tap.
        waited_for = await must_act()
        assert waited_for <= {*pinged, *server.pinged(), tapper.id}, label
        pinged = waited_for

    async def must_act():
        game = await server.game()
        ids = {game.combat.up, *(prompt.character for prompt in game.open_prompts)}
        return {int(game.character(each).player or gm.id) for each in ids}

    # Ada hits, and fires a second burst that she has to push.
    await tap("Ada", "Attack Drone", 6, 2, 2)
    await tap("Ada", "Let it stand", 2, 2, 2)
    await tap("Ada", "Fire again", 2, 2, 2, 2)
    await tap("Ada", "Push", 6, 2, 2, 2, 2, 2, 2, 2)
    await tap("Ada", "Next turn")
    # Bo's knife brings the acid.
    await tap("Bo", "Attack Drone", 6, 2)
    await tap("Bo", "Let it stand", 6, 2, 2)
    await tap("Bo", "Next turn")
    await tap("Cy", "Next turn")
    await tap("Dee", "Next turn")
    # The Drone breaks Cy through a defence, and the others panic.
    await tap("GM", "Attack Cy", 1)
    await tap("Cy", "Defend", 6, 2, 2)
    await tap("Cy", "Let it stand", 6, 1, 2, 2)
    assert server.pinged() == [players[name].id for name in ("Cy", "Ada", "Bo", "Dee")]
    for name in ("Ada", "Bo", "Dee"):
        await tap(name, f"Roll for {name}", 1)
    await tap("GM", "Next turn")
    await tap("GM", "Attack Dee", 4)
    await tap("GM", "Next turn")
    await tap("GM", "Attack Ada")
    await tap("Ada", "Take it", 2)
    await tap("GM", "Next turn")
    # Round 2: the acid burns out, Cy holds on, and Dee gives first aid.
    await tap("Ada", "Next turn", 2, 2)
    await tap("Bo", "Next turn")
    await tap("Cy", "Next turn")
    turn_of_dee = card
    await tap("Cy", "Death roll for Cy", 6)
    card = turn_of_dee
    await tap("Dee", "First aid for Cy", 6)
    while (await server.game()).combat.round < 4:
        await tap("GM", "Next turn")

    for moment in (
        "Ada hits Drone for 2",
        "burst 2",
        "Acid",
        "BROKEN",
        "RUPTURED JUGULAR",
        "holds on",
        "no longer lethal",
    ):
        assert moment in "\n".join(story)
    game = await server.game()
    assert [health(game, character) for character in game.characters] == [3, 2, 1, 3, 3, 1]
    assert (server.typed, server.tapped, game.prompts, game.attacks) == (0, 38, [], [])
    assert len(server.channel.history()) - posted_before == 23
