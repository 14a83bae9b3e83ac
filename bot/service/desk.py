"""One command's time with one game, inside one transaction."""

from dataclasses import dataclass
from functools import cached_property, singledispatch

from aiosqlite import Connection

from ..cards.card import Card
from ..cards.compose import compose
from ..rules.action import Access, Action, Command, Effect, Table
from ..rules.dice import Dice
from ..rules.entries import Entry
from ..rules.refusal import NotAllowed, Refusal
from ..rules.state import Backstage, Board, Game
from ..store import codec, games, journal
from ..store.games import StoredGame
from .access import Request

# A run of 120 rounds would otherwise put megabytes into one journal row.
JOURNAL_LINES = JOURNAL_DICE = 300


async def find_game(db: Connection, request: Request) -> StoredGame:
    """The game that a request is for. A server's first has id 0 until something is saved in it."""
    if request.game_id:
        if game := await games.by_id(db, request.guild_id, request.game_id):
            return game
        raise Refusal("That button belongs to a game that has been deleted.")
    game = await games.played_in(db, request.guild_id, request.channel_id, request.parent_id)
    return game or blank_game(request.guild_id)


def blank_game(guild_id: int) -> StoredGame:
    return StoredGame(0, guild_id, games.MAIN_GAME, True, 0, 0, codec.encode(codec.Save.of(Game(), Backstage())))


@dataclass
class Desk:
    db: Connection
    request: Request
    stored: StoredGame
    dice: Dice
    now: float
    aside: Card | None = None  # Private details that follow a public card.

    @cached_property
    def table(self) -> Table:
        save = codec.decode(self.stored.document)
        # Ids start from the time, so that even a restored backup hands out none twice.
        last_id = max(self.stored.last_id, int(self.now * 1000))
        is_gm = self.request.is_gm_of(save.backstage)
        return Table(save.game, save.backstage, self.request.user, is_gm, self.dice, last_id)

    def turn_to(self, stored: StoredGame) -> None:
        self.stored = stored
        vars(self).pop("table", None)

    @property
    def board(self) -> Board | None:
        """Without decoding a game that the command did not need, and that may be unreadable."""
        return self.table.backstage.board if "table" in vars(self) else None

    def admit(self, command: Command) -> None:
        request = self.request
        if command.access is Access.CHANNEL_MANAGER:
            if not (request.manages_channels or request.manages_server):
                raise NotAllowed(f"/{command.slash} needs the Manage Channels permission. Ask an admin.")
        elif command.access is Access.GM or (
            command.access is Access.GM_OR_SERVER_MANAGER and not request.manages_server
        ):
            self.table.require_gm(f"use /{command.slash}" if command.slash else "use that button")

    async def play(self, action: Action, command: Command | None = None) -> Card:
        """Apply an action, word its card and save both. `command` is what the user gave, if not the action."""
        command = command or action
        table = self.table
        table.effect = command.effect
        owed_before = {prompt.id for prompt in table.game.open_prompts}
        logged = table.effect in (Effect.CHANGE, Effect.NOTICE)
        entry_id = table.new_id() if logged else 0
        action.apply(table)
        card = compose(table, command, owed_before, entry_id)
        if table.effect in (Effect.READ, Effect.SHOW):
            return card
        if logged:
            await self._log(command, card, entry_id)
        await self.save()
        return card

    async def _log(self, command: Command, card: Card, entry_id: int) -> None:
        table = self.table
        await self._make_row()
        self.stored.last_entry += 1
        entry = Entry(
            number=self.stored.last_entry,
            id=entry_id,
            at=int(self.now),
            user=table.user,
            command=f"/{command.slash}" if command.slash else "a tap",
            dice=self.dice.rolled[:JOURNAL_DICE],
            chance_used=self.dice.chance_used,
            characters=list({each.id for event in table.events for each in event.concerns()}),
            card=card.text_lines()[:JOURNAL_LINES],
            undoable=table.effect is Effect.CHANGE,
        )
        await journal.append(self.db, self.stored.id, entry)

    async def _make_row(self) -> None:
        if not self.stored.id:
            await games.insert(self.db, self.stored)

    async def save(self) -> None:
        table = self.table
        await self._make_row()
        self.stored.last_id = table.last_id
        self.stored.document = codec.encode(codec.Save.of(table.game, table.backstage))
        await games.update(self.db, self.stored)


@singledispatch
async def perform(command: Command, desk: Desk) -> Card:
    """Most commands are actions. The few that need more than their own game register here."""
    assert isinstance(command, Action)
    return await desk.play(command)
