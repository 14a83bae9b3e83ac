"""The one way in, for Discord and the terminal alike."""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from weakref import WeakValueDictionary

from ..cards.core.card import Card
from ..cards.core.trouble import BUG, UNREADABLE, cannot_save, one_sentence, refusal_card
from ..locales import LANGUAGES
from ..rules.campaign.stored import GAME_NAMES, Forget, GameCreate, GameList, GameUse, More
from ..rules.core.command import Command
from ..rules.core.dice import Dice
from ..rules.core.language import ENGLISH, Language, as_spoken_in
from ..rules.core.options import Option
from ..rules.core.refusal import Refusal
from ..rules.reading.completion import Suggest, Typing
from ..rules.screen.panels import GmPanel, Panel, Pick, Sheet
from ..rules.screen.reads import HelpOn, StatusShown, TrackerShown
from ..rules.state.game import Game
from ..rules.state.outside_undo import OutsideUndo
from ..rules.text import Text
from ..store.codec import decode
from ..store.database import Database
from ..store.errors import CannotSave, GameChanged, UnreadableDocument
from ..store.games import StoredGame
from .open_game import OpenGame, blank_game, find_game, in_thread_if_slow
from .redrawing import find_tapped
from .request import LiveCard, Reply, Request
from .server_games import games_here
from .taps import dead_among, run
from .ways_on import Refused, with_ways_on

log = logging.getLogger(__name__)

# How often a command starts again because another program saved its game meanwhile.
ATTEMPTS = 20
# These must work even where the channel's own game cannot be read.
_ABOUT_THE_SERVER = (GameCreate, GameUse, GameList, Forget)


@dataclass(frozen=True)
class _Job:
    """The arguments of `Service.handle`."""

    request: Request
    command: Command
    scripted_dice: Sequence[int] = ()
    answers: Mapping[str, str] | None = None
    lit_buttons: Collection[Command] = ()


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
        lit_buttons: Collection[Command] = (),
    ) -> Reply:
        """Carry out a command and commit it. Whatever goes wrong, the game is unchanged and a card says so.

        `answers` are those of a form. `lit_buttons` are on the tapped card, and the reply says which are dead.
        """
        job = _Job(request, command, scripted_dice, answers, lit_buttons)
        async with self._lock_of(request.guild_id):
            reply = await self._retrying(job)
            return reply if reply.form else replace(reply, redraw=await self._redraw(job, reply))

    async def _redraw(self, job: _Job, reply: Reply) -> Card | None:
        """The sheet, the GM panel, /help and "More" are private cards that are drawn again after each tap on them."""
        command = job.command
        if isinstance(command, Sheet | GmPanel) and command.then is not None:
            # The tap carried out some other command, so the card itself is still to be drawn.
            reply = await self._retrying(_Job(job.request, command.afterwards(done=reply.ok)))
        return reply.card if reply.ok and isinstance(command, Panel | Pick | HelpOn | More) else None

    async def _retrying(self, job: _Job) -> Reply:
        """Starts again if another program, such as the terminal, saved the game in the meantime."""
        for _ in range(ATTEMPTS):
            with suppress(GameChanged):
                return await self._attempt(job)
        contested = cannot_save(Text("another program keeps changing this game"))
        return Reply(one_sentence(await self.language_of(job.request), contested))

    def _lock_of(self, guild_id: int) -> asyncio.Lock:
        return self._guild_locks.setdefault(guild_id, asyncio.Lock())

    async def _attempt(self, job: _Job) -> Reply:
        """Open the game and run the command. Every kind of failure becomes a private card here."""
        request, command = job.request, job.command
        game_id, language = 0, ENGLISH
        try:
            stored = await find_game(self.database, request)
            game_id = stored.id
            opened = await self._open(request, stored, job.scripted_dice, isinstance(command, _ABOUT_THE_SERVER))
            language = as_spoken_in(opened.draft.game, opened.draft.language)
            opened.tapped = await find_tapped(self.database, game_id, job.lit_buttons, request.on_last_message)
            return await self._run(job, opened)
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

    async def _run(self, job: _Job, opened: OpenGame) -> Reply:
        """The command's reply, or a refusal with its ways on. Either says which of the tapped buttons are dead."""
        tapped_is_gone = bool(opened.tapped and opened.tapped.drawn_over)
        try:
            reply = await run(job.command, opened, job.answers)
        except Refusal as refusal:
            # The refused command may have half changed its draft, so all that follows uses a fresh one.
            refused = Refused(refusal, job.command, opened.attempted, job.answers)
            opened = await self._open(job.request, opened.stored, or_blank=True)
            reply = await with_ways_on(refused, opened)
        dead = await dead_among(job.lit_buttons, opened)
        return replace(reply, dead_buttons=dead, tapped_is_gone=tapped_is_gone)

    async def _open(
        self, request: Request, stored: StoredGame, scripted_dice: Sequence[int] = (), or_blank: bool = False
    ) -> OpenGame:
        """Decode a stored game.

        With `or_blank`, an unreadable one is replaced by a blank game, which must not be saved.
        """
        # A generator of its own, seeded by the system, so that no roll tells anything of another action's.
        dice = Dice(self.random or Random(os.urandom(32)), scripted_dice)
        try:
            return await in_thread_if_slow(
                stored.document, partial(OpenGame, self.database, request, stored, dice, self.clock(), self.languages)
            )
        except UnreadableDocument:
            if not or_blank:
                raise
        return await self._open(request, replace(stored, document=blank_game(request.guild_id).document))

    async def language_of(self, request: Request) -> Language:
        """The game's language, for an error that arises outside any action.

        It is English if the game cannot be read.
        """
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
        """Open a game for the bot's own work, such as a reminder. The server's commands wait meanwhile."""
        async with self._lock_of(request.guild_id):
            yield await self._open(request, await find_game(self.database, request))

    async def amend(self, request: Request, change: Callable[[OutsideUndo], None]) -> None:
        """Save something that the bot keeps for itself, such as where it has posted the board."""
        async with self.opened(request) as opened:
            change(opened.draft.outside_undo)
            await opened.save()
