"""Tiers, and what follows from a change without any dice. Every change goes through `set_tier`."""

from ..alien.stress.level import gain_stress
from ..alien.stress.recovery import collapse
from ..core.asking import close, lapse
from ..core.draft import Draft
from ..core.event import CharacterEvent
from ..state import limits
from ..state.afflictions import TIERLESS, Affliction, Condition, Emotion, Wound
from ..state.body import NECK_WOUND
from ..state.character import Character
from ..state.game import Feature
from ..state.parts import HEAD
from ..state.prompts import CALLED_DEBTS, EmotionDebt, Fate, Shock
from ..state.stats import Stat
from ..text import Text

WAKING_TIER = 6
_LENDS_TO: dict[Affliction, Affliction] = {Condition.STARVING: Condition.EXHAUSTED, NECK_WOUND: Condition.STRANGLED}


class TierChanged(CharacterEvent, public=True):
    affliction: Affliction
    before: int
    after: int
    cause: Text | None


class PoolChanged(CharacterEvent):
    pool: Stat
    before: int
    after: int


def set_pool(draft: Draft, character: Character, pool: Stat, left: int) -> None:
    before = character.body.pools[pool]
    character.body.pools[pool] = after = max(0, min(left, character.pool_size(pool)))
    if after != before:
        draft.report(PoolChanged(character, pool, before, after))


def _highest(character: Character, affliction: Affliction) -> int:
    if isinstance(affliction, Wound) and affliction.part.pool:
        return min(character.stats[affliction.part.pool], limits.TIER)
    return 1 if affliction in TIERLESS else limits.TIER


def change_tier(draft: Draft, character: Character, affliction: Affliction, by: int, cause: Text | None = None) -> None:
    set_tier(draft, character, affliction, character.body.own_tier(affliction) + by, cause)


def set_tier(
    draft: Draft,
    character: Character,
    affliction: Affliction,
    own: int,
    cause: Text | None = None,
    *,
    correction: bool = False,
) -> None:
    """Set an affliction's own Tiers, and so those of any that it lends to. A `correction` gives no stress."""
    body = character.body
    floor = body.tier(Condition.EXHAUSTED) if affliction is Condition.FATIGUED else 0
    own = max(floor, min(own, _highest(character, affliction)))
    if own == body.own_tier(affliction):
        return
    before = {touched: body.tier(touched) for touched in (affliction, _LENDS_TO.get(affliction, affliction))}
    if own:
        body.tiers[affliction] = own
    else:
        del body.tiers[affliction]
    for touched, old in before.items():
        new = body.tier(touched)
        if new == old:
            continue
        why = cause if touched == affliction else Text("from {affliction}", affliction=affliction)
        draft.report(TierChanged(character, touched, old, new, why))
        if new > old:
            _after_rise(draft, character, touched, old, correction)
        else:
            _after_fall(draft, character, touched, new)
    settle_breath(draft, character)


def _after_rise(draft: Draft, character: Character, affliction: Affliction, old: int, correction: bool) -> None:
    body = character.body
    match affliction:
        case Condition.EXHAUSTED:
            # Fatigued has Exhausted as its floor, so setting it to what it is tops it up.
            fatigued, cause = body.tier(Condition.FATIGUED), Text("topped up to Exhausted")
            set_tier(draft, character, Condition.FATIGUED, fatigued, cause, correction=correction)
        case Condition.FATIGUED if not old and not correction:
            gain_stress(draft, character, 1, Text("became Fatigued"))
        case Condition.UNAWARE:
            body.rounds_unaware = 0
        case Condition.UNCONSCIOUS:
            if draft.game.includes(Feature.D12):
                black_out(draft, character)
            lapse(draft, character, *CALLED_DEBTS, EmotionDebt)
        case Condition.DEAD:
            lapse(draft, character)
            if not character.broken:
                collapse(draft, character, Shock.DEATH)
        case Wound(part) if part.pool:
            set_pool(draft, character, part.pool, body.pools[part.pool])


def _after_fall(draft: Draft, character: Character, affliction: Affliction, new: int) -> None:
    body = character.body
    if not new:
        body.failures_in_a_row.pop(affliction, None)
        body.minutes_toward_step.pop(affliction, None)
    match affliction:
        case Condition.STARVING:
            body.food_missed = 0
        case Condition.STRANGLED if not new:
            body.gasping = False
        case Condition.UNAWARE if new < WAKING_TIER:
            set_tier(draft, character, Condition.UNCONSCIOUS, 0)
        case Emotion(name) if not new:
            choices = [prompt for prompt in draft.game.owed_by(character) if prompt.debt == EmotionDebt(name)]
            close(draft, character, choices, Fate.LAPSED)


def black_out(draft: Draft, character: Character) -> None:
    """What becoming Unconscious brings."""
    head = sum(tier // 2 for part, tier in character.body.wounds.items() if part.kind in HEAD)
    cause = Text("{tiers} of it from head wounds", tiers=head) if head else None
    change_tier(draft, character, Condition.UNAWARE, WAKING_TIER + head, cause)
    change_tier(draft, character, Condition.PRONE, 1)


def settle_breath(draft: Draft, character: Character) -> None:
    body = character.body
    if not body.airless and not body.tier(Condition.STRANGLED):
        body.breath_spent = 0
    if Condition.SUFFOCATING in body.tiers and body.can_breathe:
        set_tier(draft, character, Condition.SUFFOCATING, 0, Text("can breathe"))
