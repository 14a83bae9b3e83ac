import pytest

from bot.cards.core.writer import Writer
from bot.ui import replies

from ..support.simulated import labels, text, text_with_plain_dice


async def first_contact_cast(server):
    await server.create("Ada", server.ana, resolve=3, zone="Cargo")
    await server.create("Bo", server.ben, resolve=3, zone="Cargo")
    await server.create("Dee", server.dot, resolve=4, zone="Cargo")
    await server.create("Cy", server.cal, resolve=3, zone="Corridor")
    await server.create("Nash", kind="npc", zone="Cargo")
    for who, level in {"Ada": 6, "Bo": 7, "Dee": 2, "Cy": 8}.items():
        await server.slash(server.gm, "stress set", level=level, who=who)
    for response, who in {"Jumpy": "Ada", "Shakes": "Ada", "Frantic": "Ada, Cy"}.items():
        await server.slash(server.gm, "response add", response=response, who=who)


async def test_first_contact_with_the_players_only_tapping(server):
    gm, ana, ben, cal, dot = server.gm, server.ana, server.ben, server.cal, server.dot
    await first_contact_cast(server)
    await server.slash(gm, "stress add", who="Cargo", reason="noise in the vents")
    assert server.pinged() == []
    call = await server.slash(gm, "panic", who="Ada", reason="first sight of a Xenomorph")
    assert server.pinged() == [ana.id]
    server.dice(5)
    scream = await server.tap(ana, call, "Roll for Ada")
    assert "d6 [5] + stress 7 − Resolve 3 = 9" in text_with_plain_dice(scream)
    assert server.pinged() == [ben.id, dot.id]

    await server.restart()
    server.dice(1)
    assert "KEEPING COOL" in text(await server.tap(dot, scream, "Roll for Dee"))
    assert server.pinged() == []

    server.dice(5)
    for member, label, sentence in [(ana, "Roll for Bo", "do not play Bo"), (dot, "Roll for Dee", "already been made")]:
        refusal = await server.tap_stale(member, scream, label)
        assert refusal.ephemeral
        assert sentence in refusal.content
    flee = await server.tap(ben, scream, "Roll for Bo")
    assert "d6 [5] + stress 8" in text_with_plain_dice(flee)
    await server.tap(ben, flee, "Flee to Corridor")
    await server.slash(gm, "panic", who="Nash")
    call = await server.slash(gm, "panic", who="Cy")
    server.dice(6, 2)
    frenzy = await server.tap(cal, call, "Roll for Cy")
    assert server.pinged() == [ben.id]
    await server.tap(ben, frenzy, "Roll for Bo")
    assert (await server.sheet("Bo")).mind.panic_responses == ["Hesitant", "Flee"]

    rest = await server.slash(gm, "rest", duration="2 stretches")
    assert server.pinged() == [ana.id]
    await server.press(ana, rest, "Drop Jumpy for Ada")
    await server.press(ana, rest, "Drop Shakes for Ada")
    assert (await server.press(ana, rest, "Drop Frantic for Ada")).ephemeral
    assert (await server.sheet("Ada")).mind.stress_responses == ["Frantic"]
    assert [each.mind.stress for each in (await server.game()).characters] == [6, 5, 3, 6, 0]


async def test_a_stale_tap_says_what_happened_and_rolls_nothing(server):
    await server.create("Ada", server.ana)
    call = await server.slash(server.gm, "panic", who="Ada")
    await server.slash(server.gm, "time", duration="1")
    server.dice(6)
    refusal = await server.tap(server.ana, call, "Roll for Ada")
    assert refusal.ephemeral
    assert "no longer has to make that roll" in refusal.content
    assert list(server.service.random.faces) == [6]


@pytest.mark.parametrize(("owner", "name"), [(Writer, "finish"), (replies, "request_from")])
@pytest.mark.parametrize("by_button", [False, True])
async def test_an_exception_changes_nothing_and_is_told_and_logged(server, monkeypatch, caplog, owner, name, by_button):
    await server.create("Ada", server.ana)
    call = await server.slash(server.gm, "panic", who="Ada")
    before = await server.game()
    monkeypatch.setattr(owner, name, lambda *_, **__: 1 / 0)
    answer = await (server.tap(server.ana, call, "Roll for Ada") if by_button else server.slash(server.ana, "panic"))
    assert answer.ephemeral
    assert "nothing was changed" in answer.content
    assert await server.game() == before
    assert "Traceback" in caplog.text
    assert "ZeroDivisionError" in caplog.text
    server.errors_expected = 1


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("<@123>", r"\<@123\>"),
        ("**x", r"\*\*x"),
        ("[a](https://example.com)", r"\[a\](https\://example.com)"),
        ("👩‍🚀 リプリー", "👩‍🚀 リプリー"),
        ("\x02u1\x03'; DROP TABLE games", "u1 '; DROP TABLE games"),
    ],
)
async def test_users_text_stays_text(server, typed, shown):
    await server.create(typed, server.ana, resolve=0)
    await server.create("Bo", server.ben)
    server.dice(6)
    scream = await server.slash(server.gm, "panic", who=typed, roll=True, modifier=3, reason=typed)
    assert scream.content == f"{shown} screams.\n{server.ben.mention} Roll for panic for Bo."
    assert scream.embeds[0].title == f"{shown}: SCREAM"
    assert f"Reason: {shown}" in scream.embeds[0].description
    assert server.pinged() == [server.ben.id]


@pytest.mark.parametrize("filler", ["*", "👾"])
async def test_fifty_long_names_in_one_scream_can_all_roll(server, filler):
    players = {f"{number:02}".ljust(40, filler): server.member(f"p{number}") for number in range(50)}
    for name, player in players.items():
        await server.create(name, player, resolve=0)
    screamer, *others = players
    server.dice(6)
    scream = await server.slash(players[screamer], "panic", modifier=3, reason=filler * 200)
    assert server.pinged() == [players[name].id for name in others]
    assert not server.result.followups
    assert "Roll for everyone" in labels(await server.slash(server.gm, "status"))
    for name in others:
        server.dice(2)
        card = scream if name in others[:5] else await server.tap(players[name], scream, "More")
        [label] = [label for label in labels(card) if label.startswith(f"Roll for {name[:2]}")]
        assert "NOISY" in text(await server.press(players[name], card, label))
    assert (await server.game()).prompts == []


async def test_choices_that_outgrow_a_card_are_in_private_pages(server):
    for number in range(50):
        await server.create(f"C{number}")
    for response in ("Jumpy", "Shakes", "Frantic"):
        await server.slash(server.gm, "response add", response=response, who="everyone")
    rest = await server.slash(server.gm, "rest")
    assert not server.result.followups
    page = await server.press(server.gm, rest, "More")
    seen = labels(page)
    while "Drop Frantic for C49" not in seen and len(seen) < 500:
        page = await server.tap(server.gm, page, "Next page")
        seen += labels(page)
    assert (page.ephemeral, len({label for label in seen if label.startswith("Drop")})) == (True, 150)
    assert "C49 is no longer Frantic" in text(await server.press(server.gm, page, "Drop Frantic for C49"))


async def test_no_command_is_offered_in_a_direct_message(server):
    assert "panic" in server.ana.available_commands(server.channel)
    assert server.ana.user.available_commands() == ()


async def test_autocomplete(server):
    await first_contact_cast(server)

    async def offered(command, option, typed, **filled):
        return [
            each["value"] for each in await server.ben.autocomplete(server.channel, command, option, typed, **filled)
        ]

    assert (await offered("panic", "who", ""))[0] == "Bo"
    assert await offered("panic", "who", "Ada, cy,c") == ["Ada, cy, Cargo", "Ada, cy, Corridor"]
    assert await offered("panic", "reason", "first") == ["first", "first sight of a Xenomorph"]
    assert "attacked by a crewmate" in await offered("stress add", "reason", "")
    assert await offered("response remove", "response", "", who="cy") == ["Frantic"]
    assert await offered("panic", "reason", "x" * 150) == []
    assert len(await offered("rules", "topic", "")) == 25
