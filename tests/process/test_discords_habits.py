"""Ways in which real Discord is reported to behave, each imitated by the loopback server."""

import pytest

from ..support.loopback import EMBED_LINKS, MANAGE_SERVER, SEND_MESSAGES
from .conftest import description, eventually, gm, public_cards, told_privately
from .test_delivery import ada_is_called, unanswered

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_no_two_forms_share_an_id_so_a_phone_cannot_show_old_text(shared):
    welcome = await gm(shared, "start")
    forms = [await shared.click(welcome, "Join", by="ana") for _ in range(3)]
    assert len({form.modal["custom_id"] for form in forms}) > 1
    await shared.submit(forms[0], {"Name": "Ada"})
    assert public_cards(shared, "Ada joins the game")


async def test_a_menu_is_redrawn_after_it_opens_a_form_that_may_be_cancelled(shared):
    panel = await gm(shared, "gm")
    entries = [entry for row in panel["components"] for item in row["components"] for entry in item.get("options", [])]
    [add_npc] = [entry["value"] for entry in entries if entry["label"] == "Add NPC"]
    opened = await shared.select(panel, [add_npc], by="gm", permissions=MANAGE_SERVER)
    assert opened.modal
    await eventually(
        lambda: [
            body
            for method, path, body in shared.requests
            if method == "PATCH" and opened.id in path and body["components"]
        ]
    )


@pytest.mark.parametrize("command", ["board", "combat start"])
async def test_in_a_private_thread_the_caller_is_told_to_mention_the_bot(shared, command):
    await gm(shared, "character create", name="Ada")
    shared.in_private_thread = True
    await gm(shared, command)
    await eventually(lambda: told_privately(shared, "Mention the bot here"))


@pytest.mark.parametrize("command", ["board", "combat start"])
@pytest.mark.parametrize(("bit", "name"), [(EMBED_LINKS, "Embed Links"), (SEND_MESSAGES, "Send Messages")])
async def test_a_live_card_needs_the_permissions_whose_lack_gives_no_error(shared, command, bit, name):
    await gm(shared, "character create", name="Ada")
    shared.app_permissions ^= bit
    await gm(shared, command)
    await eventually(lambda: told_privately(shared, f"lacks {name}"))


async def test_an_interaction_whose_token_died_long_ago_is_dropped(shared, shared_folder):
    await gm(shared, "character create", name="Ada")
    shared.seconds_late = 60
    async with unanswered(gm(shared, "stress add", who="Ada")):
        await eventually(lambda: "came too late" in (shared_folder / "log").read_text())
    shared.seconds_late = 0
    assert "stress 0 → 1" in description(await gm(shared, "stress add", who="Ada"))


async def test_a_follow_up_that_is_put_off_goes_to_the_channel_once(shared):
    call = await ada_is_called(shared)
    shared.fail("POST", "webhooks", 429, retry_after=40)
    await shared.click(call, "Roll for Ada", by="ana")
    await eventually(lambda: public_cards(shared, "ana made a choice"))
    assert len([path for method, path, _ in shared.requests if method == "POST" and "webhooks" in path]) == 1


async def test_a_short_wait_for_a_follow_up_is_sat_out(shared):
    call = await ada_is_called(shared)
    shared.fail("POST", "webhooks", 429, retry_after=0.1)
    await shared.click(call, "Roll for Ada", by="ana")
    [card] = await eventually(lambda: public_cards(shared, "d6 "))
    assert "made a choice" not in card["content"]


async def test_an_answer_from_a_second_copy_is_logged(shared, shared_folder):
    shared.fail("POST", "callback", 500, after=True)
    await gm(shared, "help")
    await eventually(lambda: "another copy of the bot" in (shared_folder / "log").read_text())
