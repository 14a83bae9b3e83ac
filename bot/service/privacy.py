"""Forgetting a person, and the games of a server that removed the bot."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from ..cards.campaign.history import SOMEONE
from ..cards.campaign.server_games import forgotten_card
from ..cards.core.marks import user_mark
from ..rules.campaign.stored import Forget
from ..rules.core.language import Language
from ..rules.state.words import UserId
from ..store import erasing, typed
from ..store.codec import decode, encode
from ..store.database import Database
from ..store.errors import UnreadableDocument
from .open_game import OpenGame
from .request import Reply

GRACE_SECONDS = 30 * 24 * 60 * 60


def is_discord_user(user: UserId) -> bool:
    """Whether this is a Discord id.

    Such an id is long enough to search for in any text, and a terminal's name is not.
    """
    return user.isascii() and user.isdecimal() and len(user) >= 15


def _without(user: UserId, document: str) -> str:
    # A game that cannot be read is kept as it is, but for the id.
    with suppress(UnreadableDocument):
        save = decode(document)
        for character in save.game.characters:
            if character.player == user:
                character.player = None
        save.game.playing_as.pop(user, None)
        save.game.bare_rolls = [roll for roll in save.game.bare_rolls if roll.user != user]
        if save.outside_undo.last_gm == user:
            save.outside_undo.last_gm = None
        save.outside_undo.gm_users = [gm for gm in save.outside_undo.gm_users if gm != user]
        save.outside_undo.requests = [asked for asked in save.outside_undo.requests if asked.user != user]
        document = encode(save.game, save.outside_undo, save.recaps)
    # Someone may have typed a mention into a name or a reason.
    return document.replace(user, "0") if is_discord_user(user) else document


def _erase_at_once(db: Connection, guild_id: int, user: UserId, language: Language) -> None:
    """In one commit, since a bot that is running on the same file could otherwise copy the id back."""
    for table, row in erasing.documents_of(db, guild_id):
        erasing.rewrite_document(db, guild_id, table, row, user, partial(_without, user))
    _erase_from_log(db, guild_id, user, language)


def _erase_from_log(db: Connection, guild_id: int, user: UserId, language: Language) -> None:
    erasing.forget_author(db, guild_id, user)
    erasing.replace_text(db, guild_id, user_mark(user), language.say(SOMEONE))
    if is_discord_user(user):
        erasing.replace_text(db, guild_id, user, "0")


async def forget(command: Forget, opened: OpenGame) -> Reply:
    guild_id, user = opened.request.guild_id, opened.request.user
    # Each document is a commit of its own, so that other servers can save in between. This server is waiting its turn.
    for table, row in await opened.database.read(erasing.documents_of, guild_id):
        await opened.database.write(erasing.rewrite_document, guild_id, table, row, user, partial(_without, user))
    await opened.database.erase(_erase_from_log, guild_id, user, opened.draft.language)
    return replace(opened.answer(forgotten_card(opened.writer(private=False))), live_cards_changed=True)


async def forget_everywhere(database: Database, user: UserId, language: Language) -> int:
    """Returns how many servers knew them."""
    guilds = await database.read(erasing.guilds_naming, user)
    for guild_id in guilds:
        await database.write(_erase_at_once, guild_id, user, language)
    return len(guilds)


async def bot_removed(database: Database, guild_id: int, now: float) -> None:
    await database.write(erasing.note_departure, guild_id, int(now))


async def bot_added(database: Database, guild_id: int) -> None:
    await database.write(erasing.note_return, guild_id)


async def delete_abandoned_games(database: Database, present: Collection[int], now: float) -> int:
    """`present` must hold every server that has the bot, even one that is having an outage."""
    return await database.erase(erasing.sweep_departures, present, int(now), int(now) - GRACE_SECONDS)


async def delete_expired_typing(database: Database, now: float) -> None:
    await database.write(typed.delete_expired, int(now))
