"""The one boundary between Discord and the service, for commands, buttons and menus."""

import logging
from dataclasses import replace
from typing import Any, cast

import aiohttp
import discord

from ..cards import trouble
from ..rules.action import Command
from ..rules.terms import RoleId, UserId
from ..service.access import Request
from ..service.core import Reply, Service
from ..service.options import from_token
from .controls import read_tap, views_for
from .embeds import message_for

log = logging.getLogger(__name__)

ALREADY_ACKNOWLEDGED = 40060
DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


def request_from(interaction: discord.Interaction) -> Request:
    user, channel = interaction.user, interaction.channel
    if interaction.guild_id is None or interaction.channel_id is None:
        raise discord.app_commands.NoPrivateMessage
    # `roles` leaves out those not yet cached, and interactions can arrive before their server does.
    roles = [interaction.guild_id, *user._roles] if isinstance(user, discord.Member) else []
    permissions = interaction.permissions
    return Request(
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        user=UserId(str(user.id)),
        roles=frozenset(RoleId(str(role)) for role in roles),
        manages_server=permissions.manage_guild or permissions.administrator,
        manages_channels=permissions.manage_channels,
    )


class Replies:
    def __init__(self, service: Service) -> None:
        self.service = service

    async def answer(self, interaction: discord.Interaction, command: Command, game_id: int | None = None) -> None:
        """Commit, then reply. An action is never done again because its reply failed."""
        reply = await self.service.handle(replace(request_from(interaction), game_id=game_id), command)
        try:
            await self._deliver(interaction, reply)
        except Exception:
            log.exception("The card for %s was not delivered", type(command).__name__)
            await self.apologise(interaction, Reply(trouble.CARD_LOST))

    async def answer_tap(self, interaction: discord.Interaction) -> None:
        data = cast(dict[str, Any], interaction.data)
        try:
            tap = read_tap(data["custom_id"], data.get("values", []))
            if tap and (command := from_token(tap[1])):
                await self.answer(interaction, command, tap[0])
            else:
                await self.apologise(interaction, Reply(trouble.UNKNOWN_BUTTON))
        except Exception:
            log.exception("The button %s failed", data.get("custom_id"))
            await self.apologise(interaction, Reply(trouble.BUG))

    async def apologise(self, interaction: discord.Interaction, reply: Reply) -> None:
        send = interaction.followup.send if interaction.response.is_done() else interaction.response.send_message
        try:
            await send(ephemeral=True, **message_for(reply.card))
        except DELIVERY_ERRORS as error:
            log.warning("The user could not be told either: %s", error)

    async def _deliver(self, interaction: discord.Interaction, reply: Reply) -> None:
        card = reply.card
        views = views_for(card, reply.game_id)
        controls: dict[str, Any] = {"view": views[0]} if views else {}
        channel = interaction.client.get_partial_messageable(cast(int, interaction.channel_id))
        try:
            await interaction.response.send_message(ephemeral=card.private, **message_for(card), **controls)
        except DELIVERY_ERRORS as error:
            # A retry after a lost answer meets this code: Discord has the card.
            if getattr(error, "code", None) != ALREADY_ACKNOWLEDGED:
                if card.private:
                    raise
                log.warning("A reply was lost (%s); posting its card in the channel", error)
                await channel.send(**message_for(card), **controls)
                for view in views[1:]:
                    await channel.send(view=view)
                return
        for view in views[1:]:
            await interaction.followup.send(view=view, ephemeral=card.private)
