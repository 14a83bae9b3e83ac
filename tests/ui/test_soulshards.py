"""A whole fight and a journey in Soulshards, through the real cogs."""

from ..support.evening import Evening

SHEET = """Martial 1, Elude 1, Zeal 1, Endure 1, Magic 1
Grit 6, Energy 4, Threshold 3, Breath 2
Attacks:
- Sword: martial, damage 4
- Fire bolt: magic, damage 2, fire, burning 2"""
MONSTERS = {
    "Troll": "martial 1, elude 1, zeal 1, endure 1, grit 7, energy 2\nAttacks: Club (martial, damage 6)",
    "Wraith": "guile 1, elude 1, zeal 1, endure 1, grit 4, energy 2\nAttacks: Wail (guile against zeal, fear damage 2)",
    "Imp": "magic 1, elude 1, zeal 1, endure 1, grit 4, energy 2\nAttacks: Spark (magic, damage 1, fire, burning 2)",
}


async def test_a_fight_and_a_week_of_travel_take_no_typed_command(server):
    evening = Evening(server)
    tap, own = evening.tap, evening.own
    await evening.sit_down("Play Soulshards", SHEET)
    for name, stats in MONSTERS.items():
        await own("GM", "Add NPC", name=name, stats=stats)
    server.typed = server.tapped = 0
    posted_before = server.public_cards

    await own("GM", "Start combat", 12, 11, 10, 9, 8, 7, 6)
    # Round 1: the party strikes, and the monsters answer with a wound, fear and fire.
    assert "Ada hits Troll for 4 Injury" in await tap("Ada", "Attack Troll", 9, 3, 5, 6, 7, 8)
    await tap("Ada", "Next turn")
    assert "Burning 0 → 2" in await tap("Bo", "Attack Wraith with Fire bolt", 8, 2, 4, 5)
    await tap("Bo", "Next turn")
    assert "Imp defends against Cy" in await tap("Cy", "Attack Imp", 5, 5)
    await tap("Cy", "Next turn")
    assert "Dee misses Imp" in await tap("Dee", "Attack Imp", 1)
    await tap("Dee", "Next turn")
    await tap("GM", "Attack Cy", 10)
    assert server.pinged() == [server.cal.id]
    knockout = await tap("Cy", "Defend", 4, 3, 4, 5, 6, 7, 8, 9)
    assert ("Cy is wounded" in knockout, "Cy falls Unconscious" in knockout) == (True, True)
    await tap("GM", "Next turn", 2)
    await tap("GM", "Attack Ada", 9)
    assert "Emotional (Fear) 0 → 2" in await tap("Ada", "Defend", 3, 5, 6)
    await tap("GM", "Next turn", 7)
    await tap("GM", "Attack Bo", 7)
    assert "Burning 0 → 2" in await tap("Bo", "Take it", 9)
    # Round 2: Ada masters her fear and fells the troll, Bo puts himself out, and Dee wakes Cy.
    await tap("GM", "Next turn")
    turn = evening.card
    await tap("Ada", "Resist")
    await tap("GM", "End it")
    assert "Troll falls Unconscious" in await tap("Ada", "Attack Troll", 11, 4, 3, 4, 5, 2, on=turn)
    await tap("Ada", "Next turn", 2)
    await tap("Bo", "Put out the fire")
    await tap("GM", "Allow")
    await tap("Bo", "Next turn")
    await tap("Cy", "Next turn", 12)
    turn = evening.card
    await tap("Dee", "Wake Cy")
    assert "Cy wakes up" in await tap("GM", "Allow")
    await tap("Dee", "Next turn", on=turn)
    await tap("GM", "Next turn", 2)
    await tap("GM", "Next turn", 12)
    await tap("GM", "Next turn")
    # Round 3: the last two fall.
    assert "Imp falls Unconscious" in await tap("Ada", "Attack Imp", 9, 2, 5, 5, 5, 5)
    await tap("Ada", "Next turn")
    assert "Wraith falls Unconscious" in await tap("Bo", "Attack Wraith", 9, 2, 5, 5)
    await tap("Bo", "Next turn")
    await tap("Cy", "Stand up")
    await own("GM", "End combat")
    await tap("GM", "Play it out", *[12] * 9)

    assert "7 days of travel" in await own("GM", "Travel", days="7", food="1")
    await own("GM", "everyone")
    await own("GM", "Rest", duration="overnight")
    await tap("GM", "Refill pools")
    assert "Worst wound: Cy, large torso, Tier 3" in await own("GM", "Recap")

    party = (await server.game()).characters[:4]
    assert [who.body.pools["grit"] for who in party] == [6] * 4
    assert any(who.body.tier("Starving") for who in party)
    assert (server.typed, server.tapped, server.public_cards - posted_before) == (0, 46, 33)
