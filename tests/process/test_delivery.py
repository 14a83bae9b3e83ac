import asyncio
import contextlib

import pytest

from ..support.loopback import DROPPED, MANAGE_SERVER
from .conftest import description, eventually, gm, private, public_cards, told_privately

pytestmark = pytest.mark.asyncio(loop_scope="module")

WITH_AN_ASIDE = {"name": "Lee", "stats": "STR 4 Secret: hidden orders"}


@contextlib.asynccontextmanager
async def unanswered(command):
    """For a command that may never be acknowledged."""
    waiting = asyncio.create_task(command)
    yield
    waiting.cancel()
    await asyncio.gather(waiting, return_exceptions=True)


async def ada_is_called(discord):
    await gm(discord, "character create", name="Ada", player="ana")
    return await gm(discord, "panic", who="Ada")


@pytest.mark.parametrize(
    ("status", "after", "times"),
    [(429, False, 1), (500, False, 1), (502, True, 1), (DROPPED, False, 1), (DROPPED, True, 1), (DROPPED, True, 2)],
)
async def test_a_reply_that_meets_an_error_is_applied_once_and_arrives_once(shared, status, after, times):
    await gm(shared, "character create", name="Ada", player="ana")
    shared.fail("POST", "callback", status, after=after, times=times)
    await gm(shared, "panic", who="Ada")
    await eventually(lambda: len([path for _, path, _ in shared.requests if path.endswith("callback")]) >= 3)
    assert description(await gm(shared, "log", settle=0.1)).count("/panic by") == 1
    [card] = public_cards(shared, "Roll for Ada")
    assert "late" not in card["content"]


@pytest.mark.parametrize(("status", "times"), [(404, 1), (DROPPED, 2)])
async def test_a_late_card_says_whose_it_was_and_that_it_counted(shared, status, times):
    await gm(shared, "character create", name="Ada", player="ana")
    shared.fail("POST", "callback", status, times=times)
    async with unanswered(gm(shared, "panic", who="Ada")):
        [card] = await eventually(lambda: public_cards(shared, "Roll for Ada"))
    assert card["content"].startswith("gm used /panic. This card is late, but it counted")
    assert card["_pinged"] == [shared.user("ana")["id"]]
    assert description(await gm(shared, "log")).count("/panic by") == 1


async def test_so_does_the_late_card_of_a_tap(shared):
    call = await ada_is_called(shared)
    shared.fail("POST", "webhooks", 404)
    await shared.click(call, "Roll for Ada", by="ana")
    await eventually(lambda: public_cards(shared, "ana made a choice. This card is late, but it counted"))


async def test_a_follow_up_that_discord_took_is_not_posted_again(shared):
    call = await ada_is_called(shared)
    shared.fail("POST", "webhooks", DROPPED, after=True)
    await shared.click(call, "Roll for Ada", by="ana")
    await eventually(lambda: told_privately(shared, "That counted"))
    assert len(public_cards(shared)) == 3


async def test_a_lost_private_answer_is_never_made_public(shared):
    await gm(shared, "character create", name="Ada")
    shared.messages.clear()
    shared.fail("POST", "callback", 404)
    assert "could not show" in (await gm(shared, "game export", settle=0.1))["content"]
    assert not public_cards(shared)


async def test_an_aside_goes_first_and_in_private(shared):
    exchange = await shared.slash("character create", by="gm", permissions=MANAGE_SERVER, **WITH_AN_ASIDE)
    await eventually(lambda: public_cards(shared))
    assert [(private(each), "hidden" in str(each)) for each in exchange.messages] == [(True, True), (False, False)]


async def test_a_lost_aside_leaves_the_card_to_the_channel_where_it_shows_no_options(shared):
    shared.fail("POST", "callback", 404)
    async with unanswered(gm(shared, "character create", **WITH_AN_ASIDE)):
        [card] = await eventually(lambda: public_cards(shared))
    assert card["_owner"] is None
    assert "hidden" not in str(card)


async def test_when_the_channel_refuses_the_card_too_it_is_in_the_log(shared):
    await gm(shared, "character create", name="Ada")
    shared.fail("POST", "callback|messages", 403, times=2)
    assert "/log" in (await gm(shared, "stress add", who="Ada"))["content"]
    assert description(await gm(shared, "log")).count("0 → 1") == 1


async def test_a_dropped_gateway_resumes(shared):
    await gm(shared, "character create", name="Ada")
    await shared.drop_gateway()
    assert "0 → 1" in description(await gm(shared, "stress add", who="Ada"))
    assert [op for op, _ in shared.gateway_log if op in (2, 6)] == [2, 6]


async def test_two_simultaneous_taps_roll_once(shared):
    call = await ada_is_called(shared)
    await asyncio.gather(*(shared.click(call, "Roll for Ada", by="ana") for _ in range(2)))
    await eventually(lambda: len(shared.messages) == 4)
    assert sorted(map(private, list(shared.messages.values())[2:])) == [False, True]
    assert description(await gm(shared, "log")).count("a tap by @ana") == 1
