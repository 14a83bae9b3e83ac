from bot.rules.soulshards.anatomy import woundable_parts
from bot.rules.state.afflictions import Condition

from ..support.simulated import labels, text


async def test_a_burning_turn(server):
    await server.create("Ada", server.ana, stats="grit 1 energy 5")
    await server.slash(server.ana, "condition add", condition="burn", tier=4)
    server.dice(3, 2, 7)
    start = await server.slash(server.gm, "turn start", who="Ada")
    assert start.embeds[0].title == "Ada's turn · Unconscious"
    assert server.pinged() == [server.ana.id]
    assert "Burning 4 → 5" in text(await server.slash(server.ana, "turn end"))


async def test_an_emotional_choice_after_a_restart(server):
    await server.create("Ada", server.ana)
    await server.slash(server.gm, "damage", injury=2, emotion="fear", who="Ada")
    turn = await server.slash(server.gm, "turn start", who="Ada")
    assert (server.pinged(), labels(turn)[:3]) == ([server.ana.id], ["Accept", "Reduce", "Resist"])
    await server.restart()
    resisting = await server.tap(server.ana, turn, "Resist")
    assert (await server.tap_stale(server.ana, turn, "Accept")).ephemeral
    assert "Ada succumbs to Fear" in text(await server.tap(server.gm, resisting, "Succumb"))


async def test_standing_up(server):
    await server.create("Ada", server.ana)
    fall = await server.slash(server.gm, "condition add", condition="prone", who="Ada")
    assert (await server.tap(server.ben, fall, "Stand up")).ephemeral
    assert "2 Movement" in text(await server.tap(server.ana, fall, "Stand up"))
    assert (await server.sheet("Ada")).body.tiers == {}


async def test_every_condition_and_every_part_fits_or_is_attached(server):
    body = "legs 24 arms 24 wings 24 tails 24 eyes 24 ears 24 small-torso 1 grit 9 energy 9 resolve-pool 9"
    await server.create("Ada", server.ana, stats=body)
    parts = [part.saved for part in woundable_parts(await server.sheet("Ada"))]
    for part in parts:
        await server.slash(server.gm, "condition set", condition="Wounded", detail=part, tier=5, who="Ada")
    for condition in Condition:
        if condition not in (Condition.WOUNDED, Condition.DEAD):
            detail = {"detail": "Fear"} if condition is Condition.EMOTIONAL else {}
            await server.slash(server.gm, "condition set", condition=condition.value, tier=9, who="Ada", **detail)
    # simcord refuses any message that is over one of Discord's limits.
    for command in ("character show", "condition list", "status"):
        shown = await server.slash(server.ana, command)
        attached = "".join([(await each.read()).decode() for each in shown.attachments])
        assert all(f"Wounded ({part}) 5" in text(shown) + attached for part in parts)
    assert (await server.slash(server.gm, "day end", days=30)).embeds


async def test_autocomplete_knows_the_body(server):
    await server.create("Ada", server.ana, stats="tails 1")
    offered = await server.ana.autocomplete(server.channel, "condition add", "detail", "t", condition="Wounded")
    assert offered[0]["value"] == "tail"


async def test_a_big_account_follows_its_card(server, monkeypatch):
    monkeypatch.setattr("bot.ui.delivery.PROMPT_UPLOAD", 10_000)
    for number in range(8):
        await server.create(f"C{number}")
    await server.slash(server.gm, "condition add", condition="Burning", tier=50, who="everyone")
    await server.slash(server.gm, "turn run", rounds=30, who="everyone")
    card = server.result.response
    [[account]] = [each.attachments for each in server.result.followups]
    assert "30 rounds are played out" in text(card)
    assert account.filename not in [each.filename for each in card.attachments]
    assert (await account.read()).count(b"against DL") == 8 * 30
