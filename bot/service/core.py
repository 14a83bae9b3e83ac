"""The one way in, for Discord and the terminal alike."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom

from ..cards import trouble
from ..cards.card import Card
from ..rules import catalog
from ..rules.action import Command, Effect
from ..rules.dice import Dice
from ..rules.refusal import Refusal
from ..rules.state import Board, Game
from ..store import codec, games
from ..store.database import Database
from ..store.errors import StoreError, UnreadableDocument
from . import history, privacy, several_games, transfer
from .access import Request
from .desk import Desk, find_game, perform

# Imported for the commands that they register.
__all__ = ["Reply", "Service", "catalog", "history", "privacy", "several_games", "transfer"]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reply:
    card: Card
    ok: bool = False
    game_id: int = 0
    dice: Sequence[int] = ()
    aside: Card | None = None
    board: Board | None = None


class Service:
    def __init__(
        self, database: Database, random: Random | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self.database = database
        self.random = random or SystemRandom()
        self.clock = clock

    async def handle(self, request: Request, command: Command, scripted_dice: Sequence[int] = ()) -> Reply:
        """Carry out a command and commit it. Whatever goes wrong, the game is unchanged and a card says so."""
        dice = Dice(self.random, scripted_dice)
        game_id = 0
        try:
            async with self.database.transaction(writing=command.effect not in (Effect.READ, Effect.SHOW)) as db:
                desk = Desk(db, request, await find_game(db, request), dice, self.clock())
                game_id = desk.stored.id
                desk.admit(command)
                card = await perform(command, desk)
        except Refusal as refusal:
            return Reply(trouble.refusal_card(refusal), game_id=game_id)
        except StoreError as error:
            log.error("Nothing can be saved, because %s (%s)", error, error.__cause__)
            return Reply(trouble.cannot_save(str(error)))
        except UnreadableDocument as error:
            log.error("Game %s is unreadable, and is kept as it is: %s", game_id, error)
            return Reply(trouble.UNREADABLE)
        except Exception:
            log.exception("%s failed in game %s", type(command).__name__, game_id)
            return Reply(trouble.BUG)
        return Reply(card, ok=True, game_id=desk.stored.id, dice=dice.rolled, aside=desk.aside, board=desk.board)

    async def look(self, request: Request) -> Game:
        """The game as it stands, for autocomplete and the terminal's JSON."""
        async with self.database.transaction(writing=False) as db:
            stored = await find_game(db, request)
        return codec.decode(stored.document).game

    async def game_names(self, request: Request) -> list[str]:
        async with self.database.transaction(writing=False) as db:
            return await games.names_in_guild(db, request.guild_id)
