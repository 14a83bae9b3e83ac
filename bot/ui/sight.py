"""Replies reach any channel. Editing a card later, or posting one unasked, needs permissions there."""

import logging

import discord

from ..cards.core.card import Card
from ..cards.core.trouble import one_sentence
from ..rules.core.language import Language
from ..rules.state.outside_undo import Posted
from ..rules.text import Listed, Text
from .delivery import Delivery
from .embeds import embed_for
from .permissions import missing_permissions
from .response import DELIVERY_ERRORS

log = logging.getLogger(__name__)

BOARD = Text(
    "This board will not keep itself up to date, because the bot lacks {permissions} in this channel. "
    "Have an admin allow that, then use /board again. Meanwhile, /status gives a fresh card."
)
TRACKER = Text(
    "The combat tracker will not keep itself up to date while the bot lacks {permissions} in this channel. "
    "An admin can allow that. Meanwhile, play on from each turn's new card."
)
REMINDERS = Text(
    "No reminder can be posted while the bot lacks {permissions} in this channel. An admin can allow "
    "that. Meanwhile, /status shows what the game is waiting for."
)


_NOT_IN_THREAD = Text(
    "This card cannot keep itself up to date, because the bot has not been added to this thread. Mention the bot here "
    "once. For a board, then use /board again."
)
_CANNOT_EDIT = Text(
    "This card cannot keep itself up to date, because Discord does not let the bot edit it here. Ask an admin to "
    "check the bot's permissions. Meanwhile, use /status."
)


async def warn_of_missing_permissions(delivery: Delivery, language: Language, warning: Text) -> bool:
    """Tells the caller which permissions are missing, and returns whether any is."""
    if missing := missing_permissions(delivery.interaction):
        await delivery.send_aside(one_sentence(language, warning.given(permissions=Listed(missing))))
    return bool(missing)


async def can_keep_up_to_date(delivery: Delivery, card: Card, posted: Posted, warning: Text) -> bool:
    """Tells the caller if not. It tries an edit, because in a private thread the permissions may not count."""
    if await warn_of_missing_permissions(delivery, card.language, warning):
        return False
    interaction = delivery.interaction
    message = interaction.client.get_partial_messageable(posted.channel).get_partial_message(posted.message)
    card = await delivery.names.written_out(card, interaction.guild_id or 0)
    try:
        await message.edit(embed=embed_for(card, delivery.markup)[0])
    except discord.Forbidden:
        why = _NOT_IN_THREAD if isinstance(interaction.channel, discord.Thread) else _CANNOT_EDIT
        await delivery.send_aside(one_sentence(card.language, why))
        return False
    except DELIVERY_ERRORS as error:
        log.warning("A new live card could not be edited, which may pass: %s", error)
    return True
