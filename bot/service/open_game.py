"""One game, opened for one command: its draft, and the one commit that ends it."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from sqlite3 import Connection
from typing import TypeVar

from ..cards.compose import compose, writer_for
from ..cards.core.card import Card
from ..cards.core.writer import Writer
from ..rules.campaign.history import Entry
from ..rules.core.command import Command, Mode
from ..rules.core.dice import Dice
from ..rules.core.draft import Action, Draft
from ..rules.core.event import Event, all_as_told
from ..rules.core.language import Language
from ..rules.core.refusal import Refusal
from ..rules.core.view import PUBLIC
from ..rules.play import UPKEEP, play
from ..rules.screen.nudges import update_reminders
from ..rules.screen.reads import TrackerShown
from ..rules.state.game import Game
from ..rules.state.outside_undo import OutsideUndo
from ..rules.state.recap import Recaps
from ..rules.text import Text
from ..store import games, journal, recaps, recent_cards
from ..store.codec import decode, encode
from ..store.database import Database
from ..store.errors import UnreadableDocument
from ..store.games import MAIN_GAME, StoredGame
from .access import admit
from .audiences import Announcement, announce
from .redrawing import TappedCard, drawn_over, to_keep
from .request import Reply, Request

Result = TypeVar("Result")
# In characters. Six PCs with gear and notes take about a third of this.
LARGE_DOCUMENT = 20_000
# A write to make in the same commit as the game. It is given the game's id, which a new game has only by then.
FurtherWrite = Callable[[Connection, int], None]


def is_large(document: str) -> bool:
    return len(document) > LARGE_DOCUMENT


async def in_thread_if_slow(document: str, work: Callable[[], Result], may_be_long: bool = False) -> Result:
    """Do some work, in a thread if it may be slow, so that no other server waits.

    The size of the game's `document` says whether it may be.
    """
    return await asyncio.to_thread(work) if may_be_long or is_large(document) else work()


def blank_game(guild_id: int) -> StoredGame:
    return StoredGame(0, guild_id, MAIN_GAME, is_main=True, document=encode(Game(), OutsideUndo()))


async def find_game(database: Database, request: Request) -> StoredGame:
    if request.game_id:
        if stored := await database.read(games.by_id, request.guild_id, request.game_id):
            return stored
        raise Refusal(Text("That button belongs to a game that has been deleted."))
    stored = await database.read(games.played_in, request.guild_id, request.channel_id, request.parent_id)
    return stored or blank_game(request.guild_id)


def _encode_and_check(draft: Draft) -> str:
    """Reading the document back means that a bug in a rule can never save a game that will not open."""
    document = encode(draft.game, draft.outside_undo)
    try:
        decode(document)
    except UnreadableDocument as error:
        raise AssertionError(f"A rule made a game that could not be read back: {error}") from error
    return document


class OpenGame:
    def __init__(
        self,
        database: Database,
        request: Request,
        stored: StoredGame,
        dice: Dice,
        now: float,
        languages: Mapping[str, Language],
    ) -> None:
        """Decode the stored game into a fresh draft. A player's draft lacks whatever is hidden."""
        self.database, self.request, self.stored, self.now = database, request, stored, now
        save = decode(stored.document)
        # Ids start from the time, so that even a restored backup hands out none twice.
        last_id = max(stored.last_id, int(now * 1000))
        is_gm = request.is_from_a_gm(save.outside_undo)
        self.draft = Draft(
            save.game, save.outside_undo, request.user, is_gm, dice, last_id, UPKEEP, languages, now=int(now)
        )
        self._owed_before = {prompt.id for prompt in save.game.open_prompts}
        self._had_combat = save.game.combat is not None
        self.tapped: TappedCard | None = None
        # The command that is being carried out, once it is unwrapped, so that a refusal can offer it again.
        self.attempted: Command | None = None
        if not is_gm:
            self.draft.hidden.take_from(save.game)

    def other(self, stored: StoredGame) -> "OpenGame":
        """Another game of the same server, for the same caller."""
        opened = OpenGame(self.database, self.request, stored, self.draft.dice, self.now, self.draft.languages)
        opened.draft.mode = self.draft.mode
        return opened

    def admit(self, command: Command) -> None:
        self.draft.mode = command.mode
        admit(command, self.request, self.draft)

    def writer(self, private: bool = True) -> Writer:
        return writer_for(self.draft, self.draft.caller if private else PUBLIC)

    def draw(self, event: Event) -> Card:
        """Make a public card that answers no command, such as the board or the combat tracker."""
        writer = self.writer(private=False)
        return compose(writer, all_as_told([event], writer.view), self._owed_before)

    async def read_recaps(self) -> Recaps:
        return await self.database.read(recaps.read, self.stored.id)

    def answer(self, card: Card) -> Reply:
        """A reply that saves nothing."""
        return Reply(card, ok=True, game_id=self.stored.id, dice=self.draft.dice.rolled)

    async def conclude(self, command: Command, *further: FurtherWrite) -> Reply:
        """Word the draft's events as a card. Unless the command only reads, save the game and its log entry."""
        draft = self.draft
        # From here on the game is whole again, and each card's view does the hiding.
        draft.hidden.put_back(draft.game)
        if draft.mode.logged:
            # This is the log entry's id. No other is made after it, so the card and the entry read it as `last_id`.
            draft.new_id()
            if draft.is_gm:
                draft.outside_undo.last_gm = draft.user
        told = await in_thread_if_slow(
            self.stored.document,
            partial(announce, draft, command, self._owed_before, self.request.is_slash),
            command.may_be_long,
        )
        reply = replace(self.answer(told.card), aside=told.aside)
        if not draft.mode.saved:
            return reply
        tracker = self.draw(TrackerShown()) if draft.game.combat and not self._had_combat else None
        over_tapped = drawn_over(self.tapped, told.card, command, draft)
        remember = partial(self._remember_card, document=to_keep(over_tapped or told.card), in_place=bool(over_tapped))
        game_id = await self.save(*further, remember, entry=self._entry(command, told))
        # The board is not redrawn after a secret action, because its "edited" mark would show that there was one.
        changed = not told.card.private and bool(draft.outside_undo.board or draft.outside_undo.tracker)
        in_place = told.card if command.replaces_card else over_tapped
        return replace(reply, game_id=game_id, tracker=tracker, in_place=in_place, live_cards_changed=changed)

    def _remember_card(self, db: Connection, game_id: int, document: str | None, in_place: bool) -> None:
        if document:
            recent_cards.keep(db, game_id, self.draft.last_id, document)
        if in_place and self.tapped:
            recent_cards.mark_drawn_over(db, game_id, self.tapped.entry_id)

    def _entry(self, command: Command, told: Announcement) -> Entry | None:
        draft = self.draft
        if told.log_text is None:
            return None
        return Entry(
            number=self.stored.last_entry + 1,
            id=draft.last_id,
            at=draft.now,
            user=draft.user,
            slash=command.slash,
            dice_by_hand=draft.dice.rolled_by_hand,
            chance_used=draft.dice.chance_used,
            log_text=told.log_text,
            for_gms=told.log_text_for_gms,
            secret=told.card.private,
            undoable=draft.mode is Mode.CHANGE,
        )

    async def save(self, *further: FurtherWrite, entry: Entry | None = None) -> int:
        """Commit the draft, with any log entry and further writes, as one change. Returns the game's id."""
        draft, before = self.draft, self.stored
        draft.hidden.put_back(draft.game)
        remind_at = update_reminders(draft, self.request.channel_id)
        document = await in_thread_if_slow(self.stored.document, partial(_encode_and_check, draft))
        last_entry = entry.number if entry else before.last_entry
        after = replace(before, document=document, last_id=draft.last_id, last_entry=last_entry, remind_at=remind_at)

        def write(db: Connection) -> int:
            game_id = games.save(db, after)
            if entry:
                journal.append(db, game_id, entry, before.document, draft.recap_change)
            for more in further:
                more(db, game_id)
            return game_id

        return await self.database.write(write)


async def perform_action(command: Action, opened: OpenGame) -> Reply:
    """Play an action on the open game, and commit it."""
    if command.needs_recaps:
        opened.draft.recaps = await opened.read_recaps()
    await in_thread_if_slow(opened.stored.document, partial(play, command, opened.draft), command.may_be_long)
    return await opened.conclude(command)
