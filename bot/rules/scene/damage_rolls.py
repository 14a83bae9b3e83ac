"""The button with which one character rolls Soulshards' damage against another."""

from typing import Annotated

from ..alien.stress.people import why_helpless
from ..core.command import Access
from ..core.common_events import DamageDealt
from ..core.draft import Action, Draft
from ..core.options import DICE_COUNT, LEVEL, Help
from ..core.refusal import Refusal, refuse_if
from ..reading.matching import GONE
from ..reading.who import why_dead
from ..rulesets import Feature
from ..soulshards.blows import strike
from ..state.stats import Stat


class DealDamage(Action, tap="deal", access=Access.PLAYER, needs=Feature.SOULSHARDS):
    """A damage roll. A player's is against someone whom nobody plays."""

    continues_card = True

    character: int
    target: int
    dice: Annotated[int, DICE_COUNT, Help("How many d12 of damage to roll")]
    reduction: Annotated[
        int, LEVEL, Help("The target's Reduction, which raises the number that each die must reach")
    ] = 0

    def apply(self, draft: Draft) -> None:
        attacker, target = draft.controlled(self.character), draft.game.character(self.target)
        if target is None or (target.player and not draft.is_gm):
            raise Refusal(GONE)
        refuse_if(why_helpless(draft.game, attacker) or why_dead(target))
        strike(draft, target, Stat.GRIT, 0, self.dice, self.reduction)
        draft.report(DamageDealt(attacker, target))
