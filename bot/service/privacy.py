"""Forgetting a person, and the games of a server that removed the bot."""

from collections.abc import Collection

from ..cards import campaign as cards
from ..cards.card import SOMEONE, Card, user_mark
from ..rules.campaign import Forget
from ..rules.terms import UserId
from ..store import codec, erasing
from ..store.database import Database
from ..store.errors import UnreadableDocument
from .desk import Desk, perform

GRACE_SECONDS = 30 * 24 * 60 * 60


def _is_discord_id(user: UserId) -> bool:
    """Long enough to be found safely in any text. A name at the terminal is not."""
    return user.isdecimal() and len(user) >= 15


def _without(user: UserId, document: str) -> str:
    try:
        save = codec.decode(document)
    except UnreadableDocument:
        pass  # It is kept as it is, but for the id.
    else:
        for character in save.game.characters:
            character.player = None if character.player == user else character.player
        save.game.playing_as.pop(user, None)
        save.backstage.gm_users = [each for each in save.backstage.gm_users if each != user]
        document = codec.encode(save)
    # Someone may have typed a mention into a name or a reason.
    return document.replace(user, "0") if _is_discord_id(user) else document


@perform.register
async def _forget(command: Forget, desk: Desk) -> Card:
    db, guild, user = desk.db, desk.request.guild_id, desk.request.user
    await erasing.rewrite_documents(db, guild, user, lambda document: _without(user, document))
    await erasing.forget_author(db, guild, user)
    await erasing.replace_text(db, guild, user_mark(user), SOMEONE)
    if _is_discord_id(user):
        await erasing.replace_text(db, guild, user, "0")
    return cards.FORGOTTEN


async def bot_removed(database: Database, guild_id: int, now: float) -> None:
    async with database.transaction() as db:
        await erasing.note_departure(db, guild_id, int(now))


async def bot_added(database: Database, guild_id: int) -> None:
    async with database.transaction() as db:
        await erasing.note_return(db, guild_id)


async def delete_abandoned_games(database: Database, present: Collection[int], now: float) -> int:
    """`present` must hold every server that has the bot, even one that is having an outage."""
    async with database.transaction() as db:
        return await erasing.sweep_departures(db, present, int(now), int(now) - GRACE_SECONDS)
