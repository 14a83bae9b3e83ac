"""Commands that need a game's history, a file, or the server's other games. `service/handlers.py` carries them out."""

from typing import Annotated

from ..characters.hiding import Hidden
from ..characters.roster import Player
from ..core.command import Access, Command, Mode
from ..core.options import NAME, Help, Largest, Upload
from ..reading.completion import CHARACTERS, Suggest
from ..rulesets import Feature
from ..state import limits
from ..state.words import UserId
from ..text import Text
from .tables import TableOrPanic


class Undo(Command, slash="undo", access=Access.PLAYER, mode=Mode.NOTICE):
    help = Help("Take back the latest action. A player can undo only their own, and only if it rolled no dice")


class UndoTap(Command, tap="undo", access=Access.PLAYER, mode=Mode.NOTICE):
    entry: int


class Log(Command, slash="log", access=Access.ANYONE, mode=Mode.READ):
    help = Help("See what happened, who did it and why")

    who: Annotated[str | None, Help("A character. Default: the whole game"), CHARACTERS] = None


class LogPage(Command, tap="log", access=Access.ANYONE, mode=Mode.READ):
    before: int
    character: int  # 0 is the whole game.


class SeeResult(Command, tap="result", mode=Mode.READ):
    entry: int


class Details(Command, tap="details", access=Access.ANYONE, mode=Mode.READ):
    """The arithmetic that a card leaves out. A card that was redrawn covers several log entries."""

    first: int
    last: int


class More(Command, tap="more", access=Access.ANYONE, mode=Mode.READ):
    """All that the game is asking for, in private pages, and whatever else did not fit on one entry's card."""

    entry: int = 0
    page: int = 0


class Missed(Command, tap="missed", access=Access.ANYONE, mode=Mode.READ):
    """What did I miss?"""

    after: int = 0  # For a later page, the number of the last entry that was shown.


class Resend(Command, tap="resend", access=Access.ANYONE, mode=Mode.READ):
    """Stands for a command that is too long for a button, and is kept in the store."""

    typed: int
    number: int = 0


class TryAgain(Command, tap="again", access=Access.ANYONE, mode=Mode.READ):
    """Opens a refused form again, with what was typed in it."""

    typed: int


class GameCreate(Command, slash="game create", access=Access.CHANNEL_MANAGER, mode=Mode.NOTICE):
    help = Help("Give this channel a new game of its own. You need the Manage Channels permission")

    name: Annotated[str, NAME, Help("The game's name")]
    gm: Annotated[UserId | None, Help("Its GM. Default: you")] = None


GAME_NAMES = Suggest(lambda typing: typing.game_names)


class GameUse(Command, slash="game use", access=Access.CHANNEL_MANAGER, mode=Mode.NOTICE):
    help = Help("Play one of your games in this channel. You need the Manage Channels permission")

    name: Annotated[str, Help("The game"), GAME_NAMES]


class GameList(Command, slash="game list", access=Access.ANYONE, mode=Mode.READ):
    help = Help("See this server's games, and where each is played")


class GameDelete(Command, slash="game delete", mode=Mode.READ):
    help = Help("GM: delete this game and its history. The bot asks you to confirm")


class ConfirmDelete(Command, tap="delete", mode=Mode.NOTICE):
    last_entry: int


class GameExport(Command, slash="game export", mode=Mode.READ):
    help = Help("GM: download this game as a file")


class GameImport(Command, slash="game import", mode=Mode.SECRET):
    help = Help("GM: replace this game with an exported one. The bot asks you to confirm")

    file: Annotated[Upload, Largest(limits.GAME_FILE_BYTES), Help("A file from /game export")]


class ConfirmImport(Command, tap="import"):
    upload: int


class CancelImport(Command, tap="noimport", mode=Mode.SECRET):
    upload: int


class CharacterImport(Command, slash="character import", access=Access.PLAYER, needs=Feature.ALIEN):
    help = Help("ALIEN: make or update characters from Foundry VTT actors")
    title = Text("New characters")
    may_be_long = True

    file: Annotated[Upload, Help("One alienrpg actor or several, from Export Data in Foundry")]
    player: Player = None
    hidden: Hidden = None


class ConfirmUpdate(Command, tap="update", access=Access.PLAYER, needs=Feature.ALIEN):
    title = Text("Characters imported")
    may_be_long = True

    upload: int


class TableImport(Command, slash="table import"):
    help = Help("GM: read a table from a file")

    file: Annotated[Upload, Help("A CSV file, a text file with one row on each line, or a Foundry RollTable")]
    name: Annotated[
        str | None, NAME, Help("The table's name, or “panic” for the panic table. Default: the name in the file")
    ] = None


class ConfirmPanicTable(Command, tap="panictable", needs=Feature.STRESS):
    upload: int


class TableExport(Command, slash="table export", mode=Mode.READ):
    help = Help("GM: download a table as a CSV file")

    name: TableOrPanic


class Forget(Command, slash="forget", access=Access.ANYONE, mode=Mode.NOTICE):
    help = Help("Erase your Discord id from this server's games and history. It cannot be undone")
