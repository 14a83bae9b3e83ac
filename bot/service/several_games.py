"""A server's games, and the channels that play them."""

from dataclasses import replace

from ..cards import campaign as cards
from ..cards.card import Card
from ..rules import limits
from ..rules.campaign import Announce, ConfirmDelete, GameBound, GameCreate, GameDelete, GameList, GameUse
from ..rules.refusal import NotAllowed, Refusal, require_length
from ..rules.text import fold, match
from ..store import games
from ..store.games import StoredGame
from .desk import Desk, blank_game, perform


async def _games_here(desk: Desk) -> list[StoredGame]:
    """The main game is always among them, even before anything has been saved in it."""
    stored = await games.in_guild(desk.db, desk.request.guild_id)
    return stored if stored and stored[0].is_main else [blank_game(desk.request.guild_id), *stored]


async def _require_free_channel(desk: Desk) -> None:
    request = desk.request
    has_own_game = request.channel_id in await games.bindings(desk.db, request.guild_id)
    if has_own_game and not (request.manages_server or desk.table.is_gm):
        raise NotAllowed(f"This channel plays {desk.stored.name}. Only its GM, or Manage Server, can change that.")


@perform.register
async def _create(command: GameCreate, desk: Desk) -> Card:
    await _require_free_channel(desk)
    require_length("the name", command.name, limits.NAME_LENGTH)
    existing = await _games_here(desk)
    if not fold(command.name):
        raise Refusal("The name is empty. Type one.")
    if any(fold(each.name) == fold(command.name) for each in existing):
        raise Refusal(f"There is already a game called {command.name}. Pick another name, or try /game use.")
    if len(existing) >= limits.GAMES:
        raise Refusal(f"A server holds {limits.GAMES} games. Make room with /game delete.")
    desk.turn_to(replace(blank_game(desk.request.guild_id), name=command.name, is_main=False))
    desk.table.backstage.gm_users.append(command.gm or desk.request.user)
    return await _bind(command, desk, new=True)


@perform.register
async def _use(command: GameUse, desk: Desk) -> Card:
    await _require_free_channel(desk)
    desk.turn_to(match(command.name, {each.name: each for each in await _games_here(desk)}, "game"))
    if not desk.table.is_gm:
        raise NotAllowed(f"Only a GM of {desk.stored.name} can bring it to another channel.")
    return await _bind(command, desk, new=False)


async def _bind(command: GameCreate | GameUse, desk: Desk, new: bool) -> Card:
    card = await desk.play(Announce(event=GameBound(desk.stored.name, new)), command)
    await games.bind(desk.db, desk.request.channel_id, desk.stored)
    return card


@perform.register
async def _list(command: GameList, desk: Desk) -> Card:
    bindings = await games.bindings(desk.db, desk.request.guild_id)
    return cards.games_card(
        [
            cards.GameLine(
                game.name,
                game.is_main,
                here=game.id == desk.stored.id,
                channels=[channel for channel, bound in bindings.items() if bound == game.id],
            )
            for game in await _games_here(desk)
        ]
    )


@perform.register
async def _ask_to_delete(command: GameDelete, desk: Desk) -> Card:
    if not desk.stored.id:
        raise Refusal("Nothing is stored for this game yet, so there is nothing to delete.")
    return cards.ask_to_delete(desk.stored.name, desk.table.game, ConfirmDelete(last_entry=desk.stored.last_entry))


@perform.register
async def _delete(command: ConfirmDelete, desk: Desk) -> Card:
    if command.last_entry != desk.stored.last_entry:
        raise Refusal("The game has been played since you asked. If you still mean it, use /game delete again.")
    await games.delete(desk.db, desk.stored.id)
    return cards.deleted(desk.stored.name, desk.stored.is_main)
