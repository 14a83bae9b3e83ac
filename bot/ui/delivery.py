"""Getting one reply's messages to Discord."""

import logging
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import Any, cast

import aiohttp

from ..cards.core.card import Card, Form
from ..cards.core.trouble import one_sentence
from ..rules.core.language import Language
from ..rules.reading.spelling import tidy
from ..rules.text import Text
from .controls import views_for
from .embeds import CONTENT, content_for, embed_for, file_for, message_for
from .forms import modal_for
from .markdown import Markup, clip, escaped
from .names import Names
from .permissions import missing_permissions
from .rate_limits import unless_put_off
from .response import CONNECTION_ERRORS, DELIVERY_ERRORS, Response

log = logging.getLogger(__name__)

# A longer file follows its card, so that a slow upload cannot use up the three seconds.
PROMPT_UPLOAD = 100_000

_CARD_FOLLOWS = Text("Done. The card follows.")
_FORM_TOO_LATE = Text("The bot was too busy to open that form in time. Nothing was changed: try again.")
_IN_DOUBT = Text("That counted, but its card may not have arrived. /status and /log show where the game stands.")
_SLOW_COMMAND = Text("{user} used /{command}.")
_SLOW_FORM = Text("{user} filled in a form.")
_LATE_COMMAND = Text("{user} used /{command}. This card is late, but it counted: do not repeat it.")
_LATE_TAP = Text("{user} made a choice. This card is late, but it counted: do not repeat it.")

# Keyword arguments for `send`, made afresh for each try.
Message = Callable[[], dict[str, Any]]


class Delivery:
    """The first message is the interaction's one response, and the rest follow it."""

    def __init__(self, response: Response, markup: Markup, names: Names) -> None:
        self.response, self.interaction, self.markup, self.names = response, response.interaction, markup, names
        self.game_id = 0
        self._signed = False

    async def open_form(self, form: Form, language: Language) -> None:
        await self.response.begin()
        if self.response.made:
            await self.send(one_sentence(language, _FORM_TOO_LATE))
        else:
            await self.response.make(lambda: self.interaction.response.send_modal(modal_for(form, self.game_id)))

    async def redraw(self, card: Card) -> bool:
        card = await self.names.written_out(card, self.interaction.guild_id or 0)
        embed, _ = embed_for(card, self.markup, Text("… /character show and /status have the rest."))
        view = next(iter(views_for(card, self.game_id)), None)
        return await self.update(content=content_for(card, self.markup), embed=embed, view=view, attachments=[])

    async def update(self, **changes: Any) -> bool:
        """Edits the tapped message. If that fails, the card that follows becomes the response."""
        await self.response.begin()
        try:
            if self.response.made:
                await self.interaction.edit_original_response(**changes)
            else:
                await self.response.make(lambda: self.interaction.response.edit_message(**changes))
        except DELIVERY_ERRORS as error:
            log.warning("A tapped card could not be updated: %r", error)
            return False
        return True

    async def send_aside(self, card: Card) -> None:
        """For the caller alone. If it is lost, the rest of the reply still goes."""
        try:
            await self.send(replace(card, private=True))
        except DELIVERY_ERRORS as error:
            log.warning("A private answer was lost: %r", error)
            # A public response would show everyone the command's options.
            self.response.private_only = True

    async def send_unless_lost(self, card: Card) -> int | None:
        """For a card that the rest of the reply can do without."""
        try:
            return await self.send(card)
        except DELIVERY_ERRORS as error:
            log.warning("A card was lost: %r", error)
            return None

    async def send(self, card: Card) -> int | None:
        """Returns the id of the card's message, if Discord said what it is."""
        card = await self.names.written_out(card, self.interaction.guild_id or 0)
        big_file = card.attachment if card.attachment and len(card.attachment.text) > PROMPT_UPLOAD else None
        if big_file:
            card = replace(card, attachment=None)
        first_view, *other_views = [{"view": view} for view in views_for(card, self.game_id)] or [{}]
        await self.response.begin()
        send = self._send_privately if card.private else self._send_publicly
        message_id = await send(lambda: message_for(card, self.markup) | first_view, card.language)
        for more in other_views:
            await send(more.copy, card.language)
        if big_file:
            await send(lambda: {"file": file_for(big_file)}, card.language)
        return message_id

    async def _send_privately(self, message: Message, language: Language) -> int | None:
        if not self.response.made:
            return await self._respond(message, private=True)
        if not self.response.thinking:
            return (await self.interaction.followup.send(ephemeral=True, wait=True, **message())).id
        filling = message()
        filled = await self.interaction.edit_original_response(attachments=filling.pop("files", []), **filling)
        self.response.thinking = False
        return filled.id

    async def _send_publicly(self, message: Message, language: Language) -> int | None:
        try:
            if self.response.thinking:
                # Otherwise the follow-up would only fill the placeholder: in private, and pinging nobody.
                await self.send(one_sentence(language, _CARD_FOLLOWS))
                return await self._follow_up(self._sign(message, language, _SLOW_COMMAND, _SLOW_FORM), language)
            if self.response.made:
                return await self._follow_up(message, language)
            if not self.response.private_only:
                return await self._respond(message, private=False)
        except DELIVERY_ERRORS as error:
            log.warning("A reply was lost (%r); posting its card in the channel", error)
        if not self._signed:
            message = self._sign(message, language, _LATE_COMMAND, _LATE_TAP)
        channel = self.interaction.client.get_partial_messageable(cast(int, self.interaction.channel_id))
        posted = await channel.send(**message())
        self._signed = self.response.private_only = True
        return posted.id

    async def _respond(self, message: Message, private: bool) -> int | None:
        sent = await self.response.make(lambda: self.interaction.response.send_message(ephemeral=private, **message()))
        return sent.message_id if sent else await self.response.message_id()

    async def _follow_up(self, message: Message, language: Language) -> int | None:
        # Where the bot cannot post in the channel instead, a late follow-up is the best that it can do.
        async with nullcontext() if missing_permissions(self.interaction) else unless_put_off():
            try:
                return (await self.interaction.followup.send(wait=True, **message())).id
            except aiohttp.ClientConnectorError:
                raise  # It never left.
            except CONNECTION_ERRORS as error:
                # Discord takes any number of follow-ups, so it cannot tell a retry from a second card.
                log.warning("The connection dropped under a follow-up, which is not sent again: %r", error)
        await self.send_aside(one_sentence(language, _IN_DOUBT))
        return None

    def _sign(self, message: Message, language: Language, of_command: Text, of_tap: Text) -> Message:
        """Add a line that says whose action this was.

        Discord shows that by itself only on an interaction's response.
        """
        command, user = self.interaction.command, tidy(self.interaction.user.display_name)
        whose = of_command.given(command=command.qualified_name) if command else of_tap
        line = escaped(language.say(whose.given(user=user)))

        def signed() -> dict[str, Any]:
            unsigned = message()
            return unsigned | {"content": clip(f"{line}\n{unsigned.get('content', '')}".rstrip(), CONTENT)}

        return signed
