"""A server's games, and the channels that play them."""

from dataclasses import replace
from functools import partial

from ..cards.campaign.server_games import GameLine, ask_to_delete, deleted_card, games_card
from ..rules.campaign.history import GameBound
from ..rules.campaign.stored import ConfirmDelete, GameCreate, GameDelete, GameList, GameUse
from ..rules.core.refusal import Refusal
from ..rules.reading.matching import match_name
from ..rules.reading.names import require_visible
from ..rules.reading.spelling import fold
from ..rules.state import limits
from ..rules.text import Text
from ..store import games, journal
from ..store.games import StoredGame
from .open_game import OpenGame, blank_game, is_large
from .request import Reply


async def games_here(opened: OpenGame) -> list[StoredGame]:
    """The main game is always among them, even before anything has been saved in it."""
    guild_id = opened.request.guild_id
    stored = await opened.database.read(games.in_guild, guild_id)
    return stored if stored and stored[0].is_main else [blank_game(guild_id), *stored]


async def _require_free_channel(opened: OpenGame) -> None:
    request = opened.request
    has_own_game = request.channel_id in await opened.database.read(games.bindings, request.guild_id)
    if has_own_game and not request.manages_server:
        taken = Text(
            "This channel plays {game}. Only its GM, or someone with the Manage Server permission, can change that.",
            game=opened.stored,
        )
        opened.draft.require_gm(taken)


async def create_game(command: GameCreate, opened: OpenGame) -> Reply:
    await _require_free_channel(opened)
    require_visible(command.name)
    existing = await games_here(opened)
    if any(fold(stored.name) == fold(command.name) for stored in existing):
        raise Refusal(
            Text("There is already a game called {name}. Pick another name, or try /game use.", name=command.name)
        )
    if len(existing) >= limits.GAMES:
        raise Refusal(Text("A server can have {most} games. Make room with /game delete.", most=limits.GAMES))
    created = opened.other(replace(blank_game(opened.request.guild_id), name=command.name, is_main=False))
    created.draft.outside_undo.gm_users.append(command.gm or opened.request.user)
    return await _bind(command, created)


async def use_game(command: GameUse, opened: OpenGame) -> Reply:
    await _require_free_channel(opened)
    wanted = opened.other(match_name(command.name, await games_here(opened), Text("There is no game called {typed}.")))
    wanted.draft.require_gm(Text("Only a GM of {game} can bring it to another channel.", game=wanted.stored))
    return await _bind(command, wanted)


async def _bind(command: GameCreate | GameUse, opened: OpenGame) -> Reply:
    request = opened.request
    opened.draft.report(GameBound(opened.stored.name, new=isinstance(command, GameCreate)))
    return await opened.conclude(command, partial(games.bind, guild_id=request.guild_id, channel_id=request.channel_id))


async def list_games(command: GameList, opened: OpenGame) -> Reply:
    bindings = await opened.database.read(games.bindings, opened.request.guild_id)
    lines = [
        GameLine(
            stored.name,
            stored.is_main,
            here=stored.id == opened.stored.id,
            channels=[channel for channel, bound in bindings.items() if bound == stored.id],
        )
        for stored in await games_here(opened)
    ]
    return opened.answer(games_card(opened.writer(), lines))


async def ask_before_deleting(command: GameDelete, opened: OpenGame) -> Reply:
    stored = opened.stored
    if not stored.id:
        raise Refusal(Text("Nothing is stored for this game yet, so there is nothing to delete."))
    return opened.answer(ask_to_delete(opened.writer(), stored.name, ConfirmDelete(last_entry=stored.last_entry)))


async def delete_game(command: ConfirmDelete, opened: OpenGame) -> Reply:
    stored = opened.stored
    if command.last_entry != stored.last_entry:
        raise Refusal(Text("The game has been played since you asked. If you still mean it, use /game delete again."))
    # Erasing all of a large game's undo images in one commit would hold up every other server.
    for _ in range(limits.UNDO_STEPS if is_large(stored.document) else 0):
        await opened.database.write(journal.drop_oldest_undo_image, stored.id)
    await opened.database.erase(games.delete, stored)
    return opened.answer(deleted_card(opened.writer(private=False), stored.name, stored.is_main))
