"""The game as a whole. These commands need its history or the server's other games, so the service performs them."""

from dataclasses import dataclass

from . import limits
from .action import Access, Action, CharacterEvent, Command, Effect, Event, Table
from .refusal import require_range
from .runs import Snapshot
from .state import Board, Game
from .terms import UserId


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    data: bytes  # Left unread if the size is over the limit.


class Undo(Command, slash="undo", access=Access.PLAYER, effect=Effect.NOTICE):
    pass


class UndoTap(Command, tap="undo", access=Access.PLAYER, effect=Effect.NOTICE):
    entry: int


class Log(Command, slash="log", access=Access.ANYONE, effect=Effect.READ):
    who: str | None = None


class LogPage(Command, tap="log", access=Access.ANYONE, effect=Effect.READ):
    before: int
    character: int


class GameCreate(Command, slash="game create", access=Access.CHANNEL_MANAGER, effect=Effect.NOTICE):
    name: str
    gm: UserId | None = None


class GameUse(Command, slash="game use", access=Access.CHANNEL_MANAGER, effect=Effect.NOTICE):
    name: str


class GameList(Command, slash="game list", access=Access.ANYONE, effect=Effect.READ):
    pass


class GameDelete(Command, slash="game delete", effect=Effect.READ):
    pass


class ConfirmDelete(Command, tap="delete", effect=Effect.NOTICE):
    last_entry: int


class GameExport(Command, slash="game export", effect=Effect.READ):
    pass


class GameImport(Command, slash="game import", effect=Effect.SECRET):
    file: Upload


class ConfirmImport(Command, tap="import"):
    upload: int


class CancelImport(Command, tap="noimport", effect=Effect.SECRET):
    upload: int


class CharacterImport(Command, slash="character import", access=Access.PLAYER):
    file: Upload
    player: UserId | None = None


class Forget(Command, slash="forget", access=Access.ANYONE, effect=Effect.NOTICE):
    pass


class Undone(Event):
    title: str
    by: UserId | None
    dice: list[int]
    by_hand: list[str]


class Restored(CharacterEvent):
    before: Snapshot | None
    after: Snapshot | None


class Imported(Event):
    pass


class GameBound(Event):
    name: str
    new: bool


class SettingsShown(Event):
    before: tuple[int, bool]


class Announce(Action):
    """Logs and words an event of the service's own."""

    event: Event

    def apply(self, table: Table) -> None:
        table.report(self.event)


class ReplaceGame(Action):
    """An undo or an import: another game takes this one's place."""

    game: Game
    event: Event

    def apply(self, table: Table) -> None:
        old, table.game = table.game, self.game
        table.report(self.event)
        for character in {each.id: each for each in (*old.characters, *self.game.characters)}.values():
            before, after = old.character(character.id), self.game.character(character.id)
            if before != after or old.prompts_of(character) != self.game.prompts_of(character):
                table.report(
                    Restored(character, *(Snapshot.of(self.game, each) if each else None for each in (before, after)))
                )


class GameSettings(Action, slash="game settings"):
    stretch: int | None = None
    stress: bool | None = None

    def apply(self, table: Table) -> None:
        game = table.game
        require_range("stretch", self.stretch, *limits.STRETCH)
        table.report(SettingsShown((game.stretch, game.uses_stress)))
        if self.stretch is None and self.stress is None:
            table.effect = Effect.READ
        game.stretch = self.stretch or game.stretch
        game.uses_stress = game.uses_stress if self.stress is None else self.stress


class MoveBoard(Action, access=Access.ANYONE, effect=Effect.SECRET):
    """No user gives this: the bot notes where it has posted the board, or that the board has gone."""

    board: Board
    gone: bool = False

    def apply(self, table: Table) -> None:
        if not self.gone:
            table.backstage.board = self.board
        elif table.backstage.board == self.board:
            table.backstage.board = None
