"""The loopback Discord fails any command that is not acknowledged within three seconds."""

import asyncio

import pytest

from ..support.loopback import LOADING, MANAGE_SERVER
from .conftest import eventually, gm, private, public_cards, told_privately

pytestmark = pytest.mark.asyncio(loop_scope="module")

TABLE = ("loot.csv", b"roll,result\n1-6,Nothing\n")


async def test_slow_answers_keep_their_pings_and_their_privacy(shared, shared_folder):
    """All at once, on a server each, since each takes two seconds."""
    for guild in range(3):
        await gm(shared, "character create", name="Ada", player="ana", guild=guild)
    call = await gm(shared, "panic", who="Ada", guild=1)
    as_gm = {"by": "gm", "permissions": MANAGE_SERVER, "settle": 0}
    (shared_folder / "stall").touch()
    try:
        called, tapped, exported, refused, form = await asyncio.gather(
            shared.slash("panic", who="Ada", **as_gm),
            shared.click(call, "Roll for Ada", by="ana", guild=1, settle=0),
            shared.slash("game export", guild=2, **as_gm),
            shared.slash("panic", who="Nobody", guild=3, **as_gm),
            shared.slash("table add", name="Loot", guild=4, **as_gm),
        )
    finally:
        (shared_folder / "stall").unlink()
    await eventually(lambda: len(called.messages) == len(tapped.messages) == 2)
    await eventually(lambda: not any(each["flags"] & LOADING for each in shared.messages.values()))

    placeholder, card = called.messages
    assert (private(placeholder), private(card)) == (True, False)
    assert card["content"].startswith("gm used /panic.\n")
    assert card["_pinged"] == [shared.user("ana")["id"]]
    assert tapped.messages[0] is call
    assert call["components"][0]["components"][0]["disabled"]
    assert not private(tapped.messages[1])
    assert [list(map(private, each.messages)) for each in (exported, refused, form)] == [[True]] * 3
    assert exported.original["attachments"]
    assert "try again" in form.original["content"]


async def test_a_download_has_a_time_limit(shared):
    shared.cdn_open.clear()
    await gm(shared, "table import", file=TABLE)
    await eventually(lambda: told_privately(shared, "did not hand over that file"))
    assert not public_cards(shared)


async def test_nothing_is_downloaded_for_someone_who_may_not_import(shared):
    refusal = (await shared.slash("table import", by="ana", file=TABLE)).original
    assert "Only a GM" in refusal["content"]
    assert shared.downloads == []
    assert "is added" in str(await gm(shared, "table import", file=TABLE))
    assert shared.downloads == ["loot.csv"]
