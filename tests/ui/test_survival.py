"""A crossing of a freezing wreck, through the real cogs."""

from ..support.evening import Evening
from ..support.simulated import text

SHEET = "str 3, agi 3, wits 1, emp 1, resolve 9, story points 1, air 1"
STALKER = {"stats": "health 6, observation 1", "attacks": "1-6 Rake: 2 base dice, damage 1", "zone": "Nest"}


async def cross_the_wreck(evening):
    """Each die in the scripts is in the order rolled: everyone's air first, and then the cold."""
    tap, own = evening.tap, evening.own
    await own("GM", "everyone")
    await own("GM", "Move", to="Spine")
    await evening.in_secret("Add NPC", name="Stalker", kind=["hidden xenomorph"], **STALKER)
    await own("GM", "Add a condition", condition=["Freezing"], every=["stretch"])
    await own("GM", "Take the air away")

    for _ in range(4):
        assert "air stays at 1" in await tap("GM", "Next stretch", 2, 3, 4, 5)
        await tap("GM", "Roll for everyone", 6, 6, 6, 6)
    await own("GM", "Stalker")
    await evening.in_secret("Move", to="Vent")
    assert "Vent" not in await own("Ada", "Use the motion tracker", 2, 3, 4, 5, 6)
    assert "Movement: Vent" in await tap("GM", "Show movement", zones="Vent")

    await own("GM", "Next stretch", 2, 3, 4, 5)
    assert "Fatigued" in await tap("Ada", "Roll Survival for Ada", 2)
    await tap("GM", "Roll for everyone", 6, 6, 6)
    sixth = await own("GM", "Next stretch", 2, 1, 4, 5)
    assert ("since the session began: 1 hour" in sixth, "Bo has no air" in sixth) == (True, True)
    await tap("GM", "Roll for everyone", 6, 2, 6, 6, 6)

    spotted = await evening.in_secret("Who spots whom?", 2, 2, 2, 2, 2, 6)
    assert "Stalker has the drop on the crew" in text(spotted)
    await tap("GM", "Ambush", on=spotted)
    turn = evening.card
    await tap("GM", "Stalker closes on Cy", on=turn)
    await tap("Cy", "Roll for Cy", 1)
    await tap("GM", "Attack Cy", 3, on=turn)
    assert "about to hit Cy" in await tap("Cy", "Defend", 6, 2, 2, 3, 4)
    assert "Stalker misses Cy" in await tap("Cy", "Spend a story point")
    await tap("GM", "GM panel", on=turn)
    await own("GM", "End combat", 2, 3, 4)

    await own("GM", "End the session")
    ended = evening.card
    for name in ("Ada", "Bo", "Cy", "Dee"):
        assert f"{name} earns 3 XP" in await tap(
            name, "Count my XP", on=ended, deeds=["took part", "discovery", "danger"]
        )


async def test_a_crossing_takes_no_typed_command(server):
    evening = Evening(server)
    await evening.sit_down("Play Evolved", SHEET)
    await evening.own("Ada", "Add gear", item="Motion tracker")
    server.typed = server.tapped = 0
    posted_before = server.public_cards

    await cross_the_wreck(evening)

    crew = (await server.game()).characters[:4]
    assert [who.stats["story points"] for who in crew] == [1, 1, 0, 1]
    assert (server.typed, server.tapped, server.public_cards - posted_before) == (0, 45, 28)
