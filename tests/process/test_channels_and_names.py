import asyncio
import re

import pytest

from ..support.loopback import VIEW_CHANNEL
from .conftest import description, eventually, gm, private, told_privately

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_the_board_is_edited_and_one_in_a_hidden_channel_does_not_replace_it(shared):
    await gm(shared, "character create", name="Ada")
    board = await gm(shared, "board", settle=0.2)
    assert not told_privately(shared, "View Channel")
    shared.app_permissions ^= VIEW_CHANNEL
    await gm(shared, "board")
    await eventually(lambda: told_privately(shared, "board will not keep itself up to date"))
    shared.app_permissions ^= VIEW_CHANNEL
    await asyncio.gather(*(gm(shared, "stress add", who="Ada") for _ in range(9)))
    await eventually(lambda: description(board).endswith(" 9 **Ada**"))
    assert len([path for _, path, _ in shared.requests if path.endswith(board["id"])]) <= 3


async def test_a_combat_in_a_hidden_channel_says_what_is_missing_and_plays_on(shared):
    shared.app_permissions ^= VIEW_CHANNEL
    for name in ("Ada", "Bo"):
        await gm(shared, "character create", name=name)
    assert not private(await gm(shared, "combat start"))
    [warning] = await eventually(lambda: told_privately(shared, "combat tracker"))
    assert "View Channel" in warning["content"]
    assert not private(await gm(shared, "combat end"))


async def test_turning_reminders_on_in_a_hidden_channel_says_what_is_missing(shared):
    shared.app_permissions ^= VIEW_CHANNEL
    assert not private(await gm(shared, "game settings", remind=6))
    [warning] = await eventually(lambda: told_privately(shared, "No reminder can be posted"))
    assert "View Channel" in warning["content"]


async def test_a_card_names_people_and_never_shows_their_ids(shared):
    def lookups():
        return [path for _, path, _ in shared.requests if "/members/" in path]

    assert "@ana" in description(await gm(shared, "character create", name="Ada", player="ana"))
    assert not lookups()
    # Neither has used the bot here, and one is no member.
    reason = f"<@{shared.user('d_ot')['id']}> and <@{'9' * 18}>"
    await gm(shared, "stress add", who="Ada", reason=reason)
    log = description(await gm(shared, "log"))
    assert "by @gm" in log
    assert r"@d\_ot and someone" in log
    assert not re.search(r"@\d", log)
    assert len(lookups()) == 2
