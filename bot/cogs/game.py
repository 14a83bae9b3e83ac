"""The game as a whole."""

from discord import Interaction, Role, User
from discord.app_commands import Group

from ..rules.gms import GameGm
from .base import Cog, role_id, slash, user_id


class GameCog(Cog):
    game = Group(name="game", description="GMs, settings, and this server's games")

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
