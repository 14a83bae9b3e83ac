"""Giving and taking conditions, in either game. Every change of a Tier goes through `set_tier`."""

from ..state.afflictions import Affliction, Condition
from ..state.body import NECK_WOUND
from ..state.character import Character
from ..state.prompts import CALLED_DEBTS, EmotionDebt
from ..text import Text
from .asking import lapse
from .common_events import TierChanged
from .draft import Draft

# Starving counts as Exhausted too, and a neck wound as Strangled.
_LENDS_TO: dict[Affliction, Affliction] = {Condition.STARVING: Condition.EXHAUSTED, NECK_WOUND: Condition.STRANGLED}


def change_tier(draft: Draft, character: Character, affliction: Affliction, by: int, cause: Text | None = None) -> None:
    set_tier(draft, character, affliction, character.body.own_tier(affliction) + by, cause)


def kill(draft: Draft, character: Character, cause: Text | None = None) -> None:
    set_tier(draft, character, Condition.DEAD, 1, cause)


def set_tier(
    draft: Draft,
    character: Character,
    affliction: Affliction,
    own: int,
    cause: Text | None = None,
    *,
    correction: bool = False,
) -> None:
    """Set an affliction's own Tiers, within its bounds, and let each game do what follows.

    A change is reported as the Tiers count, so changing Starving reports Exhausted too. A `correction` gives no stress.
    """
    body = character.body
    lowest, highest = character.tier_bounds(affliction)
    own = max(lowest, min(own, highest))
    if own == body.own_tier(affliction):
        return
    before = {touched: body.tier(touched) for touched in (affliction, _LENDS_TO.get(affliction, affliction))}
    if own:
        body.tiers[affliction] = own
    else:
        del body.tiers[affliction]
    for touched, old in before.items():
        if body.tier(touched) != old:
            why = cause if touched == affliction else Text("from {affliction}", affliction=affliction)
            _follow_up(draft, TierChanged(character, touched, old, body.tier(touched), why), correction)


def _follow_up(draft: Draft, change: TierChanged, correction: bool) -> None:
    draft.report(change)
    if change.affliction is Condition.DEAD and change.after:
        lapse(draft, change.who)
    for upkeep in draft.all_upkeep:
        upkeep.tier_changed(draft, change, correction)
    if change.affliction is Condition.UNCONSCIOUS and change.after:
        lapse(draft, change.who, *CALLED_DEBTS, EmotionDebt)
