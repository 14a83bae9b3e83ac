"""Posting real cards in a channel, comparing Discord's answers with what was sent, and deleting them again."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import replace
from typing import Any

import discord

from ..cards.core.card import Card
from ..client import PanicBot
from ..doctor import Finding
from ..rules.state import limits
from ..service.service import Service
from ..store.database import Database
from ..store.files import IN_MEMORY
from ..terminal.play import demo_lines
from ..terminal.session import Session
from ..ui.chart import illustrated
from ..ui.controls import views_for
from ..ui.embeds import message_for
from ..ui.permissions import PERMISSIONS
from ..ui.response import DELIVERY_ERRORS

# Its last card fills an embed, has a file attached, and has as many controls as a card can.
_LARGEST = (
    "/game settings rules:Evolved",
    f"/character create name:{','.join(f'Colonist {number}' for number in range(limits.CHARACTERS))} zone:Hold",
    "/roll who:everyone dice:30",
)
_CHART = ("/character create name:Ada", "/stress add who:Ada amount:9", "/panic who:Ada die:3", "/recap")
_ALLOW_IT = (
    "Allow the bot View Channel, Send Messages, Embed Links and Attach Files there. "
    "In a private thread, mention it first."
)
_REPORT_IT = "That is a fault of panicbot, so please report it."


async def _cards_of(lines: Iterable[str]) -> list[Card]:
    """The public cards of a scene, played on a game that is kept only in memory."""
    database = Database(IN_MEMORY)
    await database.open()
    try:
        session = Session(Service(database))
        replies = [await session.play(line) for line in lines]
    finally:
        await database.close()
    return [await illustrated(reply.card) for reply in replies if reply and not reply.card.private]


def _message_with_dark_controls(bot: PanicBot, card: Card) -> dict[str, Any]:
    """The controls are disabled, or a tap on one would reach the game that is played in that channel."""
    views = views_for(card, game_id=0)[:1]
    for item in (item for view in views for item in view.children):
        if isinstance(item, discord.ui.Button | discord.ui.Select):
            item.disabled = True
    return message_for(card, bot.markup) | ({"view": views[0]} if views else {})


def _parts_of(content: str | None, embed: discord.Embed | None, controls: Iterable[object]) -> dict[str, object]:
    embed = embed or discord.Embed()
    texts = {"ping line": content, "title": embed.title, "text": embed.description, "footer": embed.footer.text}
    return {part: (text or "").strip() for part, text in texts.items()} | {
        "fields": [(field.name, field.value) for field in embed.fields],
        "picture": bool(embed.image.url),
        "controls": [getattr(control, "custom_id", None) for control in controls],
    }


def _differences(sent: dict[str, Any], got: discord.Message) -> list[str]:
    ours = _parts_of(sent.get("content"), sent.get("embed"), sent["view"].children if "view" in sent else ())
    controls = [item for row in got.components if isinstance(row, discord.ActionRow) for item in row.children]
    theirs = _parts_of(got.content, next(iter(got.embeds), None), controls)
    # A picture that an embed shows is not listed among the attachments.
    files = {file.filename for file in sent.get("files", ()) if not file.filename.endswith(".png")}
    lost_files = ["attached file"] if files - {attachment.filename for attachment in got.attachments} else []
    return [part for part in ours if ours[part] != theirs[part]] + lost_files


def _verdict(what: str, differences: list[str], got: discord.Message) -> Finding:
    if not differences:
        return True, f"{what} came back as sent."
    cure = _REPORT_IT if got.embeds else "Allow the bot Embed Links in that channel."
    return False, f"{what} came back different, in: {', '.join(dict.fromkeys(differences))}. {cure}"


def _refused(what: str, error: discord.HTTPException, bot: PanicBot) -> Finding:
    assert bot.application_id
    if isinstance(error, discord.NotFound):
        return False, "Discord has no channel with that id. Turn on Developer Mode, and use Copy Channel ID."
    if isinstance(error, discord.Forbidden):
        invite = discord.utils.oauth_url(bot.application_id, permissions=PERMISSIONS)
        return (
            False,
            f"{what} could not be sent. {_ALLOW_IT} To invite it: {invite}",
        )
    return (
        False,
        f"{what} could not be sent ({error.status}, code {error.code}: {' '.join(error.text.split())}). {_REPORT_IT}",
    )


async def try_cards(bot: PanicBot, channel_id: int) -> AsyncIterator[Finding]:
    """Whatever goes wrong, the cards that were posted are deleted."""
    posted: list[discord.Message] = []
    try:
        findings = await _post_and_edit(bot, bot.get_partial_messageable(channel_id), posted)
    finally:
        left = await _delete(posted)
    for finding in findings:
        yield finding
    if left:
        yield False, f"Cards that could not be deleted: {left}. Delete them by hand."
    elif posted:
        yield True, f"All {len(posted)} cards are deleted again."


async def _post_and_edit(
    bot: PanicBot, channel: discord.PartialMessageable, posted: list[discord.Message]
) -> list[Finding]:
    demo = await _cards_of(demo_lines())
    trials = {
        f"The demo's {len(demo)} cards": demo,
        "The largest card": (await _cards_of(_LARGEST))[-1:],
        "A chart": (await _cards_of(_CHART))[-1:],
    }
    findings, what = [], "An edited card"
    try:
        for what, cards in trials.items():
            differences = []
            for card in cards:
                message = _message_with_dark_controls(bot, card)
                posted.append(await channel.send(**message))
                differences += _differences(message, posted[-1])
            findings.append(_verdict(what, differences, posted[-1]))
        what, message = "An edited card", _message_with_dark_controls(bot, replace(demo[0], title=demo[-1].title))
        edited = await posted[0].edit(**message)
        findings.append(_verdict(what, _differences(message, edited), edited))
    except discord.HTTPException as error:
        findings.append(_refused(what, error, bot))
    return findings


async def _delete(posted: list[discord.Message]) -> int:
    """Returns how many are left."""
    left = 0
    for message in posted:
        try:
            await message.delete()
        except DELIVERY_ERRORS:
            left += 1
    return left
