"""Blows: wounds, Injury, the pools and the fatigue that spills from them."""

from dataclasses import replace
from typing import Annotated

from ..core.command import Access
from ..core.common_events import Mended
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event
from ..core.options import LEVEL, Between, Help
from ..core.tiers import change_tier, set_tier
from ..reading.completion import Who
from ..reading.who import select, why_dead_or_object
from ..rulesets import Feature
from ..state import limits
from ..state.afflictions import Condition, Emotion, Wound
from ..state.character import Character
from ..state.parts import HEAD, PART_OF_POOL, Part
from ..state.stats import Stat
from ..state.words import Kind
from ..text import Phrase, Text
from .anatomy import PARTS, read_part, roll_part, why_lacks_part, woundable_parts
from .rolls import Endured, endure
from .tiers import WAKING_TIER, black_out, set_pool

INJURING_FACE = 3


class Struck(CharacterEvent, public=True):
    injury: int
    emotion: Emotion | None
    reduction_unused: bool


class Wounding(CharacterEvent, public=True):
    part: Part
    dice: tuple[int, ...]
    injury: int


class DamageRolled(CharacterEvent):
    source: Phrase
    dice: tuple[int, ...]
    needed: int | None  # Players are not told this of an NPC, since it shows their Reduction.
    injury: int

    def without_numbers(self) -> Event | None:
        return replace(self, needed=None)


class PoolMissing(CharacterEvent):
    pool: Stat
    amount: int
    healing: bool = False


class StayedDown(CharacterEvent, public=True):
    pass


class FatigueAttacked(CharacterEvent, public=True):
    dice: tuple[int, ...]


class Healing(CharacterEvent):
    pool: Stat
    amount: int

    def without_numbers(self) -> Event | None:
        return Mended(self.who)


def roll_damage(draft: Draft, character: Character, count: int, reduction: int, source: Phrase) -> DamageRolled:
    dice = draft.dice.pool(count, 12)
    needed = INJURING_FACE + reduction
    return DamageRolled(character, source, dice, needed, sum(face >= needed for face in dice))


def suffer_damage(
    draft: Draft, character: Character, count: int, pool: Stat, source: Condition, reduction: int = 0
) -> None:
    if count:
        rolled = roll_damage(draft, character, count, reduction, source)
        draft.report(rolled)
        injure(draft, character, rolled.injury, pool)


def strike(
    draft: Draft, character: Character, target: Stat | Emotion, injury: int, dice: int | None, reduction: int
) -> None:
    """Injury to a pool or an emotion: as given, or rolled if there are `dice`."""
    emotion = target if isinstance(target, Emotion) else None
    if dice:
        held = character.body.tier(emotion) if emotion else 0
        rolled = roll_damage(draft, character, dice, reduction + held, Text("Damage"))
        injury = rolled.injury
        draft.report_with(Struck(character, injury, emotion, reduction_unused=False), [rolled])
    else:
        draft.report(Struck(character, injury, emotion, reduction_unused=bool(reduction)))
    if isinstance(target, Emotion):
        change_tier(draft, character, target, injury)
        rouse(draft, character, injury)
    else:
        injure(draft, character, injury, target)


def take_wound(draft: Draft, character: Character, tiers: int, typed_part: str | None, injury: int = 0) -> None:
    already_rolled = len(draft.dice.rolled)
    if typed_part:
        part = read_part(draft, character, typed_part, woundable_parts(character))
    else:
        part = roll_part(character, draft.dice)
    draft.report(Wounding(character, part, tuple(draft.dice.rolled[already_rolled:]), injury))
    before = character.body.tier(Wound(part))
    change_tier(draft, character, Wound(part), tiers)
    added = character.body.tier(Wound(part)) - before
    change_tier(draft, character, Condition.TRAUMA, added)
    deepens_sleep = character.unconscious and part.kind in HEAD
    if deepens_sleep:
        change_tier(draft, character, Condition.UNAWARE, added, Text("a head wound while Unconscious"))
    injure(draft, character, injury, Stat.GRIT, rousing=not deepens_sleep)


def injure(draft: Draft, character: Character, injury: int, pool: Stat, *, rousing: bool = True) -> None:
    """Apply Injury in order: the pools, waking from pain, the knockout, and last all of its Fatigued at once."""
    if not injury:
        return
    if character.kind is Kind.OBJECT:
        _drain(draft, character, injury, [Stat.GRIT])
        return
    overflow = _drain(draft, character, injury, [Stat.GRIT, Stat.ENERGY] if pool is Stat.GRIT else [pool])
    knockout = pool is Stat.GRIT and character.body.pools.get(Stat.GRIT) == 0
    if rousing:
        rouse(draft, character, injury, knockout)
    if knockout:
        change_tier(draft, character, Condition.UNCONSCIOUS, 1, Text("no Grit left"))
        change_tier(draft, character, Condition.UNAWARE, 3, Text("no Grit left"))
    gain_fatigue(draft, character, overflow + 1 if knockout else overflow)


def _drain(draft: Draft, character: Character, injury: int, pools: list[Stat]) -> int:
    """Take Injury off these pools in turn, and return what none could take."""
    for pool in pools:
        if not injury:
            break
        left = character.body.pools.get(pool)
        if left is None:
            draft.report(PoolMissing(character, pool, injury))
            return 0
        set_pool(draft, character, pool, left - injury)
        injury = max(0, injury - left)
    return injury


def rouse(draft: Draft, character: Character, injury: int, knockout: bool = False) -> None:
    lowered = character.body.tier(Condition.UNAWARE) - 2 * injury
    if not (knockout and character.unconscious and lowered < WAKING_TIER):
        set_tier(draft, character, Condition.UNAWARE, lowered, Text("pain"))
        return
    # Woken and knocked out by one blow: the sums are done, but neither is announced.
    del character.body.tiers[Condition.UNCONSCIOUS]
    set_tier(draft, character, Condition.UNAWARE, lowered, Text("pain"))
    character.body.tiers[Condition.UNCONSCIOUS] = 1
    draft.report(StayedDown(character))
    black_out(draft, character)


def gain_fatigue(draft: Draft, character: Character, tiers: int) -> None:
    if not tiers:
        return
    change_tier(draft, character, Condition.FATIGUED, tiers)
    if not draft.game.includes(Feature.SOULSHARDS):
        return
    if attack := draft.dice.pool(character.body.tier(Condition.FATIGUED) // 2, 12):
        draft.report(FatigueAttacked(character, attack))
        if endure(draft, character, max(attack), Condition.FATIGUED) is Endured.FAILURE:
            change_tier(draft, character, Condition.EXHAUSTED, 1)


def refill_pool(draft: Draft, character: Character, pool: Stat, amount: int) -> None:
    left = character.body.pools.get(pool)
    regained = amount if left is None else min(amount, character.pool_size(pool) - left)
    draft.report(Healing(character, pool, regained))
    if left is None:
        draft.report(PoolMissing(character, pool, regained, healing=True))
    else:
        set_pool(draft, character, pool, left + regained)
    if pool is Stat.GRIT:
        change_tier(draft, character, Condition.TRAUMA, -regained)


def resize_pool(draft: Draft, character: Character, pool: Stat, fill: bool) -> None:
    """After a pool's size has changed on the sheet, cut its wound and what is left of it to fit."""
    pools, wound = character.body.pools, Wound(Part(PART_OF_POOL[pool]))
    set_tier(draft, character, wound, character.body.tier(wound))
    pools.setdefault(pool, character.pool_size(pool))
    set_pool(draft, character, pool, character.pool_size(pool) if fill else pools[pool])


class TakeWound(Action, slash="wound", access=Access.PLAYER, needs=Feature.SOULSHARDS):
    instead = Text("Use /damage, or /injury add.")
    help = Help("Soulshards: take a wound, along with any Injury from the same blow")
    title = Text("Wounds")

    tiers: Annotated[int, Between(1, limits.TIER), Help("How many Tiers the wound has")]
    who: Who = None
    part: Annotated[str | None, Help("The part of the body that is hit. Default: the bot rolls for it"), PARTS] = None
    injury: Annotated[int, LEVEL, Help("How much Injury the same blow does to Grit")] = 0

    def apply(self, draft: Draft) -> None:
        selection = select(draft, self.who)
        for character in selection.unless(
            lambda who: why_dead_or_object(who) or why_lacks_part(selection, who, self.part)
        ):
            take_wound(draft, character, self.tiers, self.part, self.injury)
