"""Panic, stress and rest."""

from discord import Interaction
from discord.app_commands import Group, Range

from ..rules.clock import Rest, Time
from ..rules.stress.calls import PanicCommand
from ..rules.stress.level import StressAdd, StressRemove, StressSet
from ..rules.stress.recovery import Broken
from ..rules.stress.responses import ResponseAdd, ResponseRemove
from ..service import suggest
from .base import Cog, slash
from .options import WHO, WHO_EVERYONE, Amount, Level, Modifier


class PanicCog(Cog):
    stress = Group(name="stress", description="Raise, lower or correct stress")
    response = Group(name="response", description="Panic responses, stress responses and mental traumas")

    @slash(
        None,
        "panic",
        "Roll for panic. A GM who gives who calls for rolls instead",
        who=WHO,
        reason=("What caused it", suggest.panic_reason),
        modifier="Added to the total",
        die="A d6 that you rolled by hand",
        roll="GM: roll at once instead of calling for it",
        skip="GM: waive the rolls they owe",
    )
    async def panic(
        self,
        interaction: Interaction,
        who: str | None = None,
        reason: str | None = None,
        modifier: Modifier = 0,
        die: Range[int, 1, 6] | None = None,
        roll: bool = False,
        skip: bool = False,
    ) -> None:
        await self.answer(
            interaction, PanicCommand(who=who, reason=reason, modifier=modifier, die=die, roll=roll, skip=skip)
        )

    @slash(
        stress,
        "add",
        "Gain stress",
        amount="How much. Default: 1",
        who=WHO,
        reason=("What caused it", suggest.stress_reason),
    )
    async def stress_add(
        self, interaction: Interaction, amount: Amount = 1, who: str | None = None, reason: str | None = None
    ) -> None:
        await self.answer(interaction, StressAdd(amount=amount, who=who, reason=reason))

    @slash(stress, "remove", "GM: take stress off", amount="How much. Default: 1", who=WHO, reason="What helped")
    async def stress_remove(
        self, interaction: Interaction, amount: Amount = 1, who: str | None = None, reason: str | None = None
    ) -> None:
        await self.answer(interaction, StressRemove(amount=amount, who=who, reason=reason))

    @slash(stress, "set", "GM: correct stress to an exact level", level="The new level", who=WHO)
    async def stress_set(self, interaction: Interaction, level: Level, who: str | None = None) -> None:
        await self.answer(interaction, StressSet(level=level, who=who))

    @slash(
        None,
        "rest",
        "Rest and recover. A player's is a proposal until a GM allows it",
        duration=("Such as 2 stretches, 1h30 or 1 shift. Default: 1 stretch", suggest.duration),
        who=WHO_EVERYONE,
        safe="Whether the place is safe. Default: True",
    )
    async def rest(
        self, interaction: Interaction, duration: str = "1 stretch", who: str | None = None, safe: bool = True
    ) -> None:
        await self.answer(interaction, Rest(duration=duration, who=who, safe=safe))

    @slash(
        None,
        "time",
        "GM: let time pass, with nobody resting",
        duration=("Such as 2 stretches, 1h30 or 1 shift", suggest.duration),
    )
    async def time(self, interaction: Interaction, duration: str) -> None:
        await self.answer(interaction, Time(duration=duration))

    @slash(None, "broken", "Become Broken: everyone nearby rolls for panic", who=WHO, recovered="GM: end it instead")
    async def broken(self, interaction: Interaction, who: str | None = None, recovered: bool = False) -> None:
        await self.answer(interaction, Broken(who=who, recovered=recovered))

    @slash(
        response,
        "add",
        "GM: put on a response or mental trauma, with no rolls",
        response=("Which one", suggest.response),
        who=WHO,
    )
    async def response_add(self, interaction: Interaction, response: str, who: str | None = None) -> None:
        await self.answer(interaction, ResponseAdd(response=response, who=who))

    @slash(
        response,
        "remove",
        "Drop a stress response earned by rest. A GM can remove anything held",
        response=("Which one", suggest.held_response),
        who=WHO,
    )
    async def response_remove(self, interaction: Interaction, response: str, who: str | None = None) -> None:
        await self.answer(interaction, ResponseRemove(response=response, who=who))
