"""Pools, and what follows in Soulshards when a Tier changes. None of it rolls dice."""

from ..core.asking import close
from ..core.common_events import TierChanged
from ..core.draft import Draft
from ..core.event import CharacterEvent
from ..core.tiers import change_tier, set_tier
from ..rulesets import Feature
from ..state.afflictions import Affliction, Condition, Emotion, Wound
from ..state.character import Character
from ..state.parts import HEAD
from ..state.prompts import EmotionDebt, Fate
from ..state.stats import Stat
from ..text import Text

WAKING_TIER = 6


class PoolChanged(CharacterEvent):
    pool: Stat
    before: int
    after: int


def set_pool(draft: Draft, character: Character, pool: Stat, left: int) -> None:
    before = character.body.pools[pool]
    character.body.pools[pool] = after = max(0, min(left, character.pool_size(pool)))
    if after != before:
        draft.report(PoolChanged(character, pool, before, after))


def follow_tier_change(draft: Draft, change: TierChanged, correction: bool) -> None:
    if change.after > change.before:
        _after_rise(draft, change.who, change.affliction, correction)
    else:
        _after_fall(draft, change.who, change.affliction, change.after)
    if change.affliction in (Condition.STRANGLED, Condition.SUFFOCATING):
        settle_breath(draft, change.who)


def _after_rise(draft: Draft, character: Character, affliction: Affliction, correction: bool) -> None:
    body = character.body
    match affliction:
        case Condition.EXHAUSTED:
            # Fatigued has Exhausted as its floor, so setting it to what it is tops it up.
            fatigued, cause = body.tier(Condition.FATIGUED), Text("raised to match Exhausted")
            set_tier(draft, character, Condition.FATIGUED, fatigued, cause, correction=correction)
        case Condition.UNAWARE:
            body.rounds_unaware = 0
        case Condition.UNCONSCIOUS if draft.game.includes(Feature.SOULSHARDS):
            black_out(draft, character)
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
    """Falling Unconscious brings Unaware and Prone."""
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


def catch_up_sleepers(draft: Draft) -> None:
    """Give Unaware to anyone who fell Unconscious while the game had no Soulshards, or they could never wake."""
    if not draft.game.includes(Feature.SOULSHARDS):
        return
    with draft.collecting():
        for character in draft.game.characters:
            if character.unconscious and character.body.tier(Condition.UNAWARE) < WAKING_TIER:
                black_out(draft, character)
