"""The game as a whole."""

from discord import Attachment, Interaction, Role, User
from discord.app_commands import Group, Range

from ..rules.campaign import (
    Forget,
    GameCreate,
    GameDelete,
    GameExport,
    GameImport,
    GameList,
    GameSettings,
    GameUse,
    Log,
    Undo,
)
from ..rules.gms import GameGm
from ..rules.reads import PostBoard
from ..service import suggest
from .base import Cog, role_id, slash, upload, user_id


class GameCog(Cog):
    game = Group(name="game", description="GMs, settings, and this server's games")

    @slash(None, "undo", "Take back the latest action. A player can if it is their own and rolled no dice")
    async def undo(self, interaction: Interaction) -> None:
        await self.answer(interaction, Undo())

    @slash(
        None,
        "log",
        "See what happened, who did it and why",
        who=("A character. Default: the whole game", suggest.character),
    )
    async def log(self, interaction: Interaction, who: str | None = None) -> None:
        await self.answer(interaction, Log(who=who))

    @slash(None, "board", "GM: post a status card that keeps itself up to date")
    async def board(self, interaction: Interaction) -> None:
        await self.answer(interaction, PostBoard())

    @slash(None, "forget", "Erase your Discord id from this server's games and history. It cannot be undone")
    async def forget(self, interaction: Interaction) -> None:
        await self.answer(interaction, Forget())

    @slash(
        game,
        "gm",
        "Name a GM, or list them. For GMs and Manage Server",
        user="A person",
        role="Everyone with this role",
        remove="Take it away instead",
    )
    async def gm(
        self, interaction: Interaction, user: User | None = None, role: Role | None = None, remove: bool = False
    ) -> None:
        await self.answer(interaction, GameGm(user=user_id(user), role=role_id(role), remove=remove))

    @slash(
        game,
        "settings",
        "GM: see or change the settings",
        stretch="Minutes in a stretch",
        stress="False for a table that uses only conditions",
    )
    async def settings(
        self, interaction: Interaction, stretch: Range[int, 5, 10] | None = None, stress: bool | None = None
    ) -> None:
        await self.answer(interaction, GameSettings(stretch=stretch, stress=stress))

    @slash(
        game,
        "create",
        "Give this channel a new game of its own. Needs Manage Channels",
        name="The game's name",
        gm="Its GM. Default: you",
    )
    async def create(self, interaction: Interaction, name: str, gm: User | None = None) -> None:
        await self.answer(interaction, GameCreate(name=name, gm=user_id(gm)))

    @slash(
        game, "use", "Play one of your games in this channel. Needs Manage Channels", name=("The game", suggest.game)
    )
    async def use(self, interaction: Interaction, name: str) -> None:
        await self.answer(interaction, GameUse(name=name))

    @slash(game, "list", "See this server's games, and where each is played")
    async def list_games(self, interaction: Interaction) -> None:
        await self.answer(interaction, GameList())

    @slash(game, "export", "GM: get this game as a file")
    async def export(self, interaction: Interaction) -> None:
        await self.answer(interaction, GameExport())

    @slash(game, "import", "GM: replace this game with an exported one. It asks first", file="A file from /game export")
    async def import_game(self, interaction: Interaction, file: Attachment) -> None:
        await self.answer(interaction, GameImport(file=await upload(file)))

    @slash(game, "delete", "GM: delete this game and its history. It asks first")
    async def delete(self, interaction: Interaction) -> None:
        await self.answer(interaction, GameDelete())
