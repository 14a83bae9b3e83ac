"""Cards that answer no command: reminders, and the welcome on joining a server."""

import logging

import discord

from ..service.reminders import due_reminders
from ..service.request import Reply
from ..service.service import Service
from .controls import views_for
from .embeds import message_for
from .markdown import Markup
from .names import Names
from .response import DELIVERY_ERRORS

log = logging.getLogger(__name__)


async def post_reminders(client: discord.Client, service: Service, markup: Markup, names: Names) -> None:
    """Each is marked as given before it is posted, so a channel that is gone or closed is never tried again for it."""
    async for guild_id, channel_id, reply in due_reminders(service):
        await post_unasked(client, guild_id, channel_id, reply, markup, names)


async def post_unasked(
    client: discord.Client, guild_id: int, channel_id: int, reply: Reply, markup: Markup, names: Names
) -> None:
    card = await names.written_out(reply.card, guild_id)
    view = next(iter(views_for(card, reply.game_id)), discord.utils.MISSING)
    try:
        await client.get_partial_messageable(channel_id).send(view=view, **message_for(card, markup))
    except DELIVERY_ERRORS as error:
        log.warning("A card for game %s could not be posted, and is dropped: %s", reply.game_id, error)
