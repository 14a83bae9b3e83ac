"""Replies reach any channel. Editing a card later, or posting one unasked, needs permissions there."""

from dataclasses import dataclass

import discord

from ..cards.core.trouble import one_sentence
from ..rules.core.language import Language
from ..rules.text import Listed, Text
from .delivery import Delivery


@dataclass(frozen=True)
class Need:
    warning: Text
    posts: bool = False


BOARD = Need(
    Text(
        "This board will not keep itself up to date, because the bot lacks {permissions} in this channel. "
        "Have an admin allow that, then use /board again. Meanwhile, /status gives a fresh card."
    )
)
TRACKER = Need(
    Text(
        "The combat tracker will not keep itself up to date while the bot lacks {permissions} in this channel. "
        "An admin can allow that. Meanwhile, play on from each turn's new card."
    )
)
REMINDERS = Need(
    Text(
        "No reminder can be posted while the bot lacks {permissions} in this channel. An admin can allow "
        "that. Meanwhile, /status shows what the game is waiting for."
    ),
    posts=True,
)


async def warn_of_missing_permissions(delivery: Delivery, language: Language, need: Need) -> bool:
    """Tells the caller which permissions are missing, and returns whether any is."""
    allowed = delivery.interaction.app_permissions
    wanted = [(allowed.view_channel, Text("View Channel"))]
    if need.posts and isinstance(delivery.interaction.channel, discord.Thread):
        wanted.append((allowed.send_messages_in_threads, Text("Send Messages in Threads")))
    elif need.posts:
        wanted.append((allowed.send_messages, Text("Send Messages")))
    if need.posts:
        wanted.append((allowed.embed_links, Text("Embed Links")))
    if missing := [name for has, name in wanted if not has]:
        await delivery.send_aside(one_sentence(language, need.warning.given(permissions=Listed(missing))))
    return bool(missing)
