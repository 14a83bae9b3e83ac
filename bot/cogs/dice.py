"""Dice, combat and the session."""

from typing import Literal

from discord import Interaction
from discord.app_commands import Group, Range

from ..rules.combat import CombatEnd, CombatJoin, CombatNext, CombatStart
from ..rules.stress.androids import AndroidHide, AndroidReveal
from ..rules.stress.calm import Calm
from ..rules.stress.odds import Odds
from ..rules.stress.skills import Roll
from ..rules.stress.supplies import Supply
from ..rules.stress.trauma import SessionEnd
from ..service import suggest
from .base import Cog, slash
from .options import ONE_CHARACTER, WHO, WHO_EVERYONE, WHO_REQUIRED, DiceCount, Level, Modifier


class DiceCog(Cog):
    combat = Group(name="combat", description="Keep the turn order")
    session = Group(name="session", description="The end of the evening")
    android = Group(name="android", description="Secret androids")

    @slash(
        None,
        "roll",
        "Make a skill roll, with stress dice",
        skill=("A skill or an attribute", suggest.d6_skill),
        who=WHO,
        modifier="Base dice to add or take away, such as for gear",
        dice="A number of base dice, in place of attribute + skill",
        helpers="How many help; up to 3 count",
        burst="Which burst of full auto; the second and third give stress",
        plain="Base dice only and no push, as for a death roll",
    )
    async def roll(
        self,
        interaction: Interaction,
        skill: str | None = None,
        who: str | None = None,
        modifier: Modifier = 0,
        dice: DiceCount | None = None,
        helpers: Range[int, 0, 50] = 0,
        burst: Range[int, 1, 3] = 1,
        plain: bool = False,
    ) -> None:
        await self.answer(
            interaction,
            Roll(skill=skill, who=who, modifier=modifier, dice=dice, helpers=helpers, burst=burst, plain=plain),
        )

    @slash(
        None,
        "calm",
        "Make a Command roll to stop someone's panic",
        who=("Who is panicking", suggest.panicking),
        by=("Who rolls. Default: your character", suggest.character),
        modifier="Base dice to add or take away",
    )
    async def calm(self, interaction: Interaction, who: str, by: str | None = None, modifier: Modifier = 0) -> None:
        await self.answer(interaction, Calm(who=who, by=by, modifier=modifier))

    @slash(
        None, "supply", "Make a supply roll", kind="Which supply", who=WHO, rating="The rating now; the sheet keeps it"
    )
    async def supply(
        self,
        interaction: Interaction,
        kind: Literal["air", "ammo", "power"],
        who: str | None = None,
        rating: Level | None = None,
    ) -> None:
        await self.answer(interaction, Supply(kind=kind, who=who, rating=rating))

    @slash(
        None,
        "odds",
        "See the exact chances of the next panic roll, or of a skill roll",
        who=WHO,
        skill=("A skill or an attribute", suggest.d6_skill),
        stress="Suppose this stress instead",
    )
    async def odds(
        self, interaction: Interaction, who: str | None = None, skill: str | None = None, stress: Level | None = None
    ) -> None:
        await self.answer(interaction, Odds(who=who, skill=skill, stress=stress))

    @slash(
        combat,
        "start",
        "GM: start a combat",
        who=WHO_EVERYONE,
        order="Cards drawn each round (the default), or one Zeal check each",
    )
    async def combat_start(
        self, interaction: Interaction, who: str | None = None, order: Literal["cards", "zeal"] = "cards"
    ) -> None:
        await self.answer(interaction, CombatStart(who=who, order=order))

    @slash(combat, "join", "GM: bring someone into the combat", who=WHO_REQUIRED)
    async def combat_join(self, interaction: Interaction, who: str) -> None:
        await self.answer(interaction, CombatJoin(who=who))

    @slash(combat, "next", "End your turn and start the next")
    async def combat_next(self, interaction: Interaction) -> None:
        await self.answer(interaction, CombatNext())

    @slash(combat, "end", "GM: end the combat")
    async def combat_end(self, interaction: Interaction) -> None:
        await self.answer(interaction, CombatEnd())

    @slash(session, "end", "GM: post the recap and call for trauma rolls")
    async def session_end(self, interaction: Interaction) -> None:
        await self.answer(interaction, SessionEnd())

    @slash(
        android,
        "hide",
        "GM: note in private that a character is a secret android",
        who=ONE_CHARACTER,
        hidden="False clears the note",
    )
    async def android_hide(self, interaction: Interaction, who: str, hidden: bool = True) -> None:
        await self.answer(interaction, AndroidHide(who=who, hidden=hidden))

    @slash(android, "reveal", "GM: unmask an android. Everyone nearby gains stress", who=ONE_CHARACTER)
    async def android_reveal(self, interaction: Interaction, who: str) -> None:
        await self.answer(interaction, AndroidReveal(who=who))
