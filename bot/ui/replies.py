"""The one boundary between Discord and the service, for commands, buttons, menus and forms."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, cast

import discord

from ..cards.core.trouble import BUG, CARD_LOST, RESTARTING, UNKNOWN_BUTTON, one_sentence
from ..rules.campaign.settings import GameSettings
from ..rules.core.command import Command
from ..rules.core.language import ENGLISH, Language
from ..rules.core.options import Upload
from ..rules.core.refusal import Refusal
from ..rules.screen.reads import PostBoard
from ..rules.state.outside_undo import Posted
from ..rules.state.words import RoleId, UserId
from ..rules.text import Phrase
from ..service.options import build
from ..service.request import Reply, Request
from ..service.service import Service
from .chart import illustrated
from .controls import lit_controls, read_tap, with_dark_buttons
from .delivery import Delivery
from .forms import read_answers
from .live import LiveCards
from .markdown import Markup
from .names import Names
from .response import in_time
from .sight import BOARD, REMINDERS, TRACKER, can_keep_up_to_date, warn_of_missing_permissions
from .uploads import files_among, with_downloads

log = logging.getLogger(__name__)

STOPPING_SECONDS = 5


def request_from(interaction: discord.Interaction, game_id: int | None = None) -> Request:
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
        game_id=game_id,
        on_last_message=_is_on_last_message(interaction),
    )


def _is_on_last_message(interaction: discord.Interaction) -> bool:
    """True too where Discord does not say. The service then goes by whether it is the game's newest card."""
    last = getattr(interaction.channel, "last_message_id", None)
    return last is None or interaction.message is None or last == interaction.message.id


def _place_of(interaction: discord.Interaction) -> Request | None:
    """Enough to find the game, with nothing that could fail as `request_from` may have."""
    if interaction.guild_id is None or interaction.channel_id is None:
        return None
    parent_id = getattr(interaction.channel, "parent_id", None)
    return Request(interaction.guild_id, interaction.channel_id, UserId(""), parent_id=parent_id)


def _plain(value: object) -> object:
    if isinstance(value, discord.Attachment):
        return Upload(value.filename, value.size, b"")
    return str(value.id) if isinstance(value, discord.User | discord.Member | discord.Role) else value


async def _update_tapped(delivery: Delivery, reply: Reply) -> bool:
    """Redraw the tapped card, or put out its dead buttons. Returns whether it now shows the reply's own card."""
    tapped = delivery.interaction.message
    if tapped is None or reply.tapped_is_gone:
        return False
    if reply.redraw and tapped.flags.ephemeral:
        return await delivery.redraw(reply.redraw) and reply.redraw is reply.card
    if reply.in_place and not tapped.flags.ephemeral:
        return await delivery.redraw(reply.in_place)
    # A menu that was used is redrawn too, or Discord would not let the same entry be picked again.
    if reply.dead_buttons or "values" in (delivery.interaction.data or {}):
        await delivery.update(view=with_dark_buttons(tapped, reply.dead_buttons))
    return False


class Replies:
    def __init__(self, service: Service, live_cards: LiveCards, markup: Markup, names: Names) -> None:
        self.service, self.live_cards, self.markup, self.names = service, live_cards, markup, names
        self._under_way: set[asyncio.Task[Any]] = set()
        self._stopping = False

    async def finish(self) -> None:
        """Take no more commands, and let those already committed get their cards."""
        self._stopping = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=STOPPING_SECONDS)

    async def answer_slash(
        self, interaction: discord.Interaction, command: type[Command], given: Mapping[str, object]
    ) -> None:
        request = request_from(interaction)
        self.names.learn(request.guild_id, given.values())
        with self._delivery(interaction) as delivery:
            try:
                built = build(command, {name: _plain(value) for name, value in given.items()})
                if (files := files_among(command, given)) and await self.service.admits(request, built):
                    built = await with_downloads(built, files)
            except Refusal as refusal:
                await self._apologise(delivery, refusal.sentence)
            else:
                await self._answer(delivery, request, built)

    async def answer_tap(self, interaction: discord.Interaction) -> None:
        """A button, a menu or a form."""
        data = cast(dict[str, Any], interaction.data)
        is_form = interaction.type is discord.InteractionType.modal_submit
        with self._delivery(interaction) as delivery:
            try:
                answers = read_answers(data["components"]) if is_form else None
                if tap := read_tap(data["custom_id"], data.get("values", [])):
                    await self._answer(delivery, request_from(interaction, tap[0]), tap[1], answers)
                else:
                    await self._apologise(delivery, UNKNOWN_BUTTON)
            except Exception:
                log.exception("The button %s failed", data.get("custom_id"))
                await self._apologise(delivery, BUG)

    @contextmanager
    def _delivery(self, interaction: discord.Interaction) -> Iterator[Delivery]:
        self.names.learn(interaction.guild_id or 0, [interaction.user])
        with in_time(interaction) as response:
            yield Delivery(response, self.markup, self.names)

    async def _answer(
        self, delivery: Delivery, request: Request, command: Command, answers: Mapping[str, str] | None = None
    ) -> None:
        """Commit, then reply. An action is never done again because its reply failed."""
        if self._stopping:
            await self._apologise(delivery, RESTARTING)
            return
        task = cast(asyncio.Task[Any], asyncio.current_task())
        self._under_way.add(task)
        language = None
        try:
            tapped = delivery.interaction.message
            reply = await self.service.handle(
                request, command, answers=answers, lit_buttons=lit_controls(tapped) if tapped else ()
            )
            request, language = replace(request, game_id=reply.game_id), reply.card.language
            delivery.game_id = reply.game_id
            if reply.live_cards_changed:
                self.live_cards.game_changed(request)
            await self._deliver(delivery, request, reply, command if reply.ok else None)
        except Exception:
            log.exception("The card for %s was not delivered", type(command).__name__)
            await self._apologise(delivery, CARD_LOST, language)
        finally:
            self._under_way.remove(task)

    async def _deliver(self, delivery: Delivery, request: Request, reply: Reply, done: Command | None) -> None:
        """Send a reply's parts in order: the tapped card's update, the private aside, any tracker, and the card.

        `done` is the command, if it succeeded.
        """
        language = reply.card.language
        if reply.form:
            await delivery.open_form(reply.form, language)
            # If the form is cancelled, its entry would stay selected, and picking it again would send nothing.
            if (tapped := delivery.interaction.message) and "values" in (delivery.interaction.data or {}):
                await delivery.update(view=with_dark_buttons(tapped, ()))
            return
        is_shown = await _update_tapped(delivery, reply)
        # Discord shows a command's options to anyone who can see its first reply, so the private part goes first.
        if reply.aside:
            await delivery.send_aside(reply.aside)
        if is_shown:
            return
        # The turn's card comes after the tracker, so that its buttons are at the bottom of the channel.
        tracker_id = await delivery.send_unless_lost(reply.tracker) if reply.tracker else None
        message_id = await delivery.send(await illustrated(reply.card))

        if isinstance(done, GameSettings) and done.remind:
            await warn_of_missing_permissions(delivery, language, REMINDERS)
        if isinstance(done, PostBoard) and message_id:
            board = Posted(request.channel_id, message_id)
            # Only the newest board is kept up to date. So a board that the bot cannot edit is not remembered.
            if await can_keep_up_to_date(delivery, reply.card, board, BOARD):
                await self.live_cards.posted(request, board=board)
        if reply.tracker and tracker_id:
            tracker = Posted(request.channel_id, tracker_id)
            await self.live_cards.posted(request, tracker=tracker)
            await can_keep_up_to_date(delivery, reply.tracker, tracker, TRACKER)

    async def command_failed(self, interaction: discord.Interaction, error: Exception) -> None:
        # discord.py unloads the cogs before it disconnects, so a last command can find none.
        if not self._stopping:
            log.error("A command failed before it reached the game", exc_info=error)
        with self._delivery(interaction) as delivery:
            await self._apologise(delivery, RESTARTING if self._stopping else BUG)

    async def _apologise(self, delivery: Delivery, sentence: Phrase, language: Language | None = None) -> None:
        try:
            if language is None and (place := _place_of(delivery.interaction)):
                language = await self.service.language_of(place)
            await delivery.send(one_sentence(language or ENGLISH, sentence))
        except Exception as error:
            # Not only Discord's errors: while the bot stops, its session can be closed under this.
            log.warning("The user could not be told either: %r", error)
