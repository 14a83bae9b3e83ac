"""The one way in, for Discord and the terminal alike."""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from random import Random
from weakref import WeakValueDictionary

from ..cards.core.trouble import BUG, UNREADABLE, cannot_save, one_sentence, refusal_card
from ..locales import LANGUAGES
from ..rules.alien.editions.edition import as_spoken_in
from ..rules.campaign.stored import GAME_NAMES, Forget, GameCreate, GameList, GameUse, UndoTap
from ..rules.core.command import Command
from ..rules.core.dice import Dice
from ..rules.core.language import ENGLISH, Language
from ..rules.core.options import Option
from ..rules.core.refusal import Refusal
from ..rules.reading.completion import Suggest, Typing
from ..rules.screen.panels import Panel, Pick
from ..rules.screen.reads import HelpOn, StatusShown, TrackerShown
from ..rules.state.game import Game
from ..rules.state.outside_undo import OutsideUndo
from ..rules.text import Text
from ..store import journal
from ..store.codec import decode
from ..store.database import Database
from ..store.errors import CannotSave, GameChanged, UnreadableDocument
from ..store.games import StoredGame
from . import history, privacy, server_games, tables, transfer
from .open_game import OpenGame, blank_game, find_game, work_out
from .request import LiveCard, Reply, Request
from .server_games import games_here
from .taps import is_live, run

# Imported for the commands that they register with `perform`.
__all__ = ["Service", "history", "privacy", "server_games", "tables", "transfer"]

log = logging.getLogger(__name__)

# How often a command starts again because another program saved its game meanwhile.
ATTEMPTS = 20
# These must work even where the channel's own game cannot be read.
_ABOUT_THE_SERVER = (GameCreate, GameUse, GameList, Forget)


class Service:
    def __init__(
        self,
        database: Database,
        random: Random | None = None,
        clock: Callable[[], float] = time.time,
        languages: Mapping[str, Language] = LANGUAGES,
    ) -> None:
        self.database, self.random, self.clock, self.languages = database, random, clock, languages
        self._guild_locks = WeakValueDictionary[int, asyncio.Lock]()

    async def handle(
        self,
        request: Request,
        command: Command,
        scripted_dice: Sequence[int] = (),
        answers: Mapping[str, str] | None = None,
    ) -> Reply:
        """Carry out a command and commit it. Whatever goes wrong, the game is unchanged and a card says so."""
        async with self._turn_of(request.guild_id):
            reply = await self._until_settled(request, command, scripted_dice, answers)
            if reply.form or not isinstance(command, Panel | Pick | HelpOn):
                return reply
            if not isinstance(command, Panel) or command == command.afterwards(done=False):
                return replace(reply, redraw=reply.card if reply.ok else None)
            redrawn = await self._until_settled(request, command.afterwards(reply.ok), (), None)
            return replace(reply, redraw=redrawn.card if redrawn.ok else None)

    async def _until_settled(
        self, request: Request, command: Command, scripted_dice: Sequence[int], answers: Mapping[str, str] | None
    ) -> Reply:
        for _ in range(ATTEMPTS):
            with suppress(GameChanged):
                return await self._attempt(request, command, scripted_dice, answers)
        contested = cannot_save(Text("another program keeps changing this game"))
        return Reply(one_sentence(await self.language_of(request), contested))

    def _turn_of(self, guild_id: int) -> asyncio.Lock:
        return self._guild_locks.setdefault(guild_id, asyncio.Lock())

    async def _attempt(
        self, request: Request, command: Command, scripted_dice: Sequence[int], answers: Mapping[str, str] | None
    ) -> Reply:
        game_id, language = 0, ENGLISH
        try:
            stored = await find_game(self.database, request)
            game_id = stored.id
            opened = await self._open(request, stored, scripted_dice, isinstance(command, _ABOUT_THE_SERVER))
            language = as_spoken_in(opened.draft.game, opened.draft.language)
            return await run(command, opened, answers)
        except Refusal as refusal:
            return Reply(refusal_card(language, refusal), game_id=game_id)
        except CannotSave as error:
            log.error("Nothing can be saved, because %s (%s)", error, error.__cause__)
            return Reply(one_sentence(language, cannot_save(error.why)))
        except UnreadableDocument as error:
            log.error("Game %s is unreadable, and is kept as it is: %s", game_id, error)
            return Reply(one_sentence(language, UNREADABLE))
        except GameChanged:
            raise
        except Exception:
            log.exception("%s failed in game %s", type(command).__name__, game_id)
            return Reply(one_sentence(language, BUG))

    async def _open(
        self, request: Request, stored: StoredGame, scripted_dice: Sequence[int] = (), or_blank: bool = False
    ) -> OpenGame:
        """With `or_blank`, a game that cannot be read is stood in for by a blank one, which must not be saved."""
        # A generator of its own, seeded by the system, so that no roll tells anything of another action's.
        dice = Dice(self.random or Random(os.urandom(32)), scripted_dice)
        try:
            return await work_out(
                stored.document, partial(OpenGame, self.database, request, stored, dice, self.clock(), self.languages)
            )
        except UnreadableDocument:
            if not or_blank:
                raise
        return await self._open(request, replace(stored, document=blank_game(request.guild_id).document))

    async def language_of(self, request: Request) -> Language:
        """For a sentence that no action has worded. English, if the game cannot be read."""
        with suppress(Refusal, CannotSave, UnreadableDocument):
            return (await self._open(request, await find_game(self.database, request))).draft.language
        return ENGLISH

    async def admits(self, request: Request, command: Command) -> bool:
        """Whether it is worth fetching a command's file. If not, `handle` says why."""
        try:
            (await self._open(request, await find_game(self.database, request))).admit(command)
        except (Refusal, CannotSave, UnreadableDocument):
            return False
        return True

    async def look(self, request: Request) -> Game:
        """The whole game as it stands, for the terminal's JSON."""
        return decode((await find_game(self.database, request)).document).game

    async def suggest(
        self, request: Request, command: type[Command], option: Option, typed: str, options: Mapping[str, str]
    ) -> list[str]:
        source = option.marker(Suggest)
        try:
            opened = await self._open(request, await find_game(self.database, request), or_blank=command is GameUse)
            names = [stored.name for stored in await games_here(opened)] if source is GAME_NAMES else []
        except (CannotSave, UnreadableDocument):
            return []  # The command itself will say what is wrong.
        writer = opened.writer()
        typing = Typing(writer.game, writer.language, request.user, typed, options, names)
        return source.offers(typing) if source else []

    async def dead_buttons(self, request: Request, buttons: Collection[Command]) -> set[Command]:
        """Those that are used up or overtaken, so that they can go dark."""
        dead = set()
        with suppress(Refusal, CannotSave, UnreadableDocument):
            stored = await find_game(self.database, request)
            draft = (await self._open(request, stored)).draft
            draft.hidden.put_back(draft.game)
            for button in buttons:
                if isinstance(button, UndoTap):
                    works = await self.database.read(journal.looks_undoable, stored.id, button.entry)
                else:
                    works = is_live(button, draft)
                if not works:
                    dead.add(button)
        return dead

    async def live_cards(self, request: Request) -> list[LiveCard]:
        """The board and the combat's tracker, as they should now look."""
        opened = await self._open(request, await find_game(self.database, request))
        kept = opened.draft.outside_undo
        cards = [LiveCard(kept.board, opened.draw(StatusShown(live=True)))] if kept.board else []
        if kept.tracker:
            cards.append(LiveCard(kept.tracker, opened.draw(TrackerShown()), final=not opened.draft.game.combat))
        return cards

    @asynccontextmanager
    async def opened(self, request: Request) -> AsyncIterator[OpenGame]:
        """For the bot's own work on a game, in its server's turn."""
        async with self._turn_of(request.guild_id):
            yield await self._open(request, await find_game(self.database, request))

    async def amend(self, request: Request, change: Callable[[OutsideUndo], None]) -> None:
        """Save something that the bot keeps for itself, such as where it has posted the board."""
        async with self.opened(request) as opened:
            change(opened.draft.outside_undo)
            await opened.save()
