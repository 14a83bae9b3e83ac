"""Conditions, turns, blows and days."""

from typing import Literal

from discord import Interaction
from discord.app_commands import Group, Range

from ..rules.clock import DayEnd
from ..rules.conditions.by_hand import Air, ConditionAdd, ConditionDefine, ConditionRemove, ConditionSet
from ..rules.conditions.checks import Check
from ..rules.conditions.days import DayLog
from ..rules.conditions.harm import Damage, Heal, Wound
from ..rules.reads import ConditionList
from ..rules.turns import TurnEnd, TurnRun, TurnStart
from ..service import suggest
from .base import Cog, slash
from .options import WHO, Amount, DiceCount, Level, Modifier

Pool = Literal["grit", "energy", "resolve-pool"]
Bulk = Range[float, 0, 99]
_CONDITION = ("Which condition", suggest.condition)
_DETAIL = ("The emotion, or the wounded part", suggest.detail)


class ConditionsCog(Cog):
    condition = Group(name="condition", description="Tiered conditions")
    turn = Group(name="turn", description="Upkeep, for tables that keep their turn order elsewhere")
    day = Group(name="day", description="Food, water and sleep")

    @slash(
        condition,
        "add",
        "Gain a condition, with all that follows from it",
        condition=_CONDITION,
        tier="How many Tiers. Default: 1",
        who=WHO,
        detail=_DETAIL,
    )
    async def condition_add(
        self,
        interaction: Interaction,
        condition: str,
        tier: Amount = 1,
        who: str | None = None,
        detail: str | None = None,
    ) -> None:
        await self.answer(interaction, ConditionAdd(condition=condition, tier=tier, who=who, detail=detail))

    @slash(
        condition,
        "remove",
        "Stand up from Prone. A GM can remove any condition",
        condition=("Which condition", suggest.held_condition),
        tier="How many Tiers. Default: all",
        who=WHO,
        detail=_DETAIL,
    )
    async def condition_remove(
        self,
        interaction: Interaction,
        condition: str,
        tier: Amount | None = None,
        who: str | None = None,
        detail: str | None = None,
    ) -> None:
        await self.answer(interaction, ConditionRemove(condition=condition, tier=tier, who=who, detail=detail))

    @slash(
        condition,
        "set",
        "GM: correct a Tier, with no dice, Trauma or stress",
        condition=_CONDITION,
        tier="The new Tier",
        who=WHO,
        detail=_DETAIL,
    )
    async def condition_set(
        self, interaction: Interaction, condition: str, tier: Level, who: str | None = None, detail: str | None = None
    ) -> None:
        await self.answer(interaction, ConditionSet(condition=condition, tier=tier, who=who, detail=detail))

    @slash(condition, "list", "See each condition's penalty, its next roll and how it ends", who=WHO)
    async def condition_list(self, interaction: Interaction, who: str | None = None) -> None:
        await self.answer(interaction, ConditionList(who=who))

    @slash(
        condition,
        "define",
        "GM: give a condition your table's own text, or make a new one",
        name=("A condition, old or new", suggest.or_as_typed(suggest.condition)),
        text="What it does, in up to 500 characters",
    )
    async def condition_define(self, interaction: Interaction, name: str, text: str) -> None:
        await self.answer(interaction, ConditionDefine(name=name, text=text))

    @slash(turn, "start", "Start a turn: lost turns, breath, fire and emotions", who=WHO)
    async def turn_start(self, interaction: Interaction, who: str | None = None) -> None:
        await self.answer(interaction, TurnStart(who=who))

    @slash(turn, "end", "End a turn, and make its upkeep rolls", who=WHO)
    async def turn_end(self, interaction: Interaction, who: str | None = None) -> None:
        await self.answer(interaction, TurnEnd(who=who))

    @slash(turn, "run", "GM: run whole turns until nothing is left to tick", rounds="The most rounds to run", who=WHO)
    async def turn_run(self, interaction: Interaction, rounds: Range[int, 1, 120], who: str | None = None) -> None:
        await self.answer(interaction, TurnRun(rounds=rounds, who=who))

    @slash(
        None,
        "check",
        "Make a d12 skill roll, with every penalty that applies",
        kind=("What it is for, which picks the skill, DL and penalties", suggest.check_kind),
        skill=("The skill, if not the kind's own", suggest.d12_skill),
        dl="The DL, if not the kind's own",
        who=WHO,
        part=("The part of the body used", suggest.part),
        target=("The Slick thing or place", suggest.character),
        modifier="Added to the result",
    )
    async def check(
        self,
        interaction: Interaction,
        kind: str = "other",
        skill: str | None = None,
        dl: Range[int, 0, 199] | None = None,
        who: str | None = None,
        part: str | None = None,
        target: str | None = None,
        modifier: Modifier = 0,
    ) -> None:
        await self.answer(
            interaction, Check(kind=kind, skill=skill, dl=dl, who=who, part=part, target=target, modifier=modifier)
        )

    @slash(
        None,
        "damage",
        "Take Injury, given or rolled",
        injury="A known amount of Injury",
        dice="How many d12 to roll for it",
        who=WHO,
        pool="Where it lands. Default: grit",
        emotion=("Make it emotional damage, such as Fear", suggest.emotion),
        reduction="Raises the number that each die must reach",
    )
    async def damage(
        self,
        interaction: Interaction,
        injury: Amount | None = None,
        dice: DiceCount | None = None,
        who: str | None = None,
        pool: Pool | None = None,
        emotion: str | None = None,
        reduction: Level = 0,
    ) -> None:
        await self.answer(
            interaction, Damage(injury=injury, dice=dice, who=who, pool=pool, emotion=emotion, reduction=reduction)
        )

    @slash(
        None,
        "heal",
        "GM: refill a pool. Grit regained removes as much Trauma",
        amount="How much",
        who=WHO,
        pool="Default: grit",
    )
    async def heal(
        self, interaction: Interaction, amount: Amount, who: str | None = None, pool: Pool | None = None
    ) -> None:
        await self.answer(interaction, Heal(amount=amount, who=who, pool=pool))

    @slash(
        None,
        "wound",
        "Take a wound, and any Injury of the same blow",
        tiers="Tiers of Wounded",
        who=WHO,
        part=("Where it lands. Default: rolled", suggest.part),
        injury="Injury to Grit from the same blow",
    )
    async def wound(
        self,
        interaction: Interaction,
        tiers: Amount,
        who: str | None = None,
        part: str | None = None,
        injury: Level = 0,
    ) -> None:
        await self.answer(interaction, Wound(tiers=tiers, who=who, part=part, injury=injury))

    @slash(None, "air", "GM: take the air away, or give it back", available="Whether there is air to breathe", who=WHO)
    async def air(self, interaction: Interaction, available: bool, who: str | None = None) -> None:
        await self.answer(interaction, Air(available=available, who=who))

    @slash(
        day,
        "log",
        "Record a day that fell short. What is not logged was enough",
        who=WHO,
        food="Bulk eaten; 2 is enough",
        water="Bulk drunk; 2 is enough",
        sleep="Hours asleep or Unconscious; 8 is enough",
    )
    async def day_log(
        self,
        interaction: Interaction,
        who: str | None = None,
        food: Bulk | None = None,
        water: Bulk | None = None,
        sleep: Range[float, 0, 24] | None = None,
    ) -> None:
        await self.answer(interaction, DayLog(who=who, food=food, water=water, sleep=sleep))

    @slash(
        day,
        "end",
        "GM: end the day, with its sleep, hunger, thirst and healing",
        days="Days of downtime, one after another. Default: 1",
        safe="Whether the night's rest is safe. Default: True",
    )
    async def day_end(self, interaction: Interaction, days: Range[int, 1, 30] = 1, safe: bool = True) -> None:
        await self.answer(interaction, DayEnd(days=days, safe=safe))
