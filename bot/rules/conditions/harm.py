"""Blows: wounds, Injury, the pools and the fatigue that spills from them."""

from .. import limits
from ..action import Access, Action, CharacterEvent, Table
from ..refusal import Refusal, require_range
from ..state import Character
from ..stats import POOLS
from ..terms import Condition, Kind
from ..text import match_word, spaced
from ..who import corpse, not_a_creature, select
from .emotions import emotion_label
from .parts import HEAD, kind_of, roll_part, woundable_parts
from .rolls import endure
from .tiers import WAKING_TIER, black_out, change_tier, labelled, pool_size, set_pool, set_tier, tier, wound

GRIT, ENERGY = "grit", "energy"
INJURING_FACE = 3


class Struck(CharacterEvent):
    injury: int
    emotion: str | None
    reduction_unused: bool


class Wounding(CharacterEvent):
    part: str
    dice: tuple[int, ...]
    injury: int


class DamageRolled(CharacterEvent):
    source: str
    dice: tuple[int, ...]
    needed: int
    injury: int


class PoolMissing(CharacterEvent):
    pool: str
    amount: int
    healing: bool = False


class StayedDown(CharacterEvent):
    pass


class FatigueAttacked(CharacterEvent):
    dice: tuple[int, ...]


class Healing(CharacterEvent):
    pool: str
    amount: int


def roll_damage(table: Table, character: Character, count: int, reduction: int, source: str) -> DamageRolled:
    dice = table.dice.pool(count, 12)
    needed = INJURING_FACE + reduction
    return DamageRolled(character, source, dice, needed, sum(face >= needed for face in dice))


def suffer_damage(table: Table, character: Character, count: int, pool: str, source: str, reduction: int = 0) -> None:
    if count:
        rolled = roll_damage(table, character, count, reduction, source)
        table.report(rolled)
        injure(table, character, rolled.injury, pool)


def take_wound(table: Table, character: Character, tiers: int, part: str | None, injury: int = 0) -> None:
    already_rolled = len(table.dice.rolled)
    if part:
        part = match_word(part, woundable_parts(character), f"part of {character.name}")
    else:
        part = roll_part(character, table.dice)
    table.report(Wounding(character, part, tuple(table.dice.rolled[already_rolled:]), injury))
    before = wound(character, part)
    change_tier(table, character, labelled(Condition.WOUNDED, part), tiers)
    added = wound(character, part) - before
    change_tier(table, character, Condition.TRAUMA, added)
    deepens_sleep = character.unconscious and kind_of(part) in HEAD
    if deepens_sleep:
        change_tier(table, character, Condition.UNAWARE, added, "a head wound while Unconscious")
    injure(table, character, injury, GRIT, rousing=not deepens_sleep)


def injure(table: Table, character: Character, injury: int, pool: str, *, rousing: bool = True) -> None:
    """One blow, after its wound: the pools, Unaware and waking, the knockout, then all its Fatigued at once."""
    if not injury:
        return
    if character.kind is Kind.OBJECT:
        _drain(table, character, injury, [GRIT])
        return
    overflow = _drain(table, character, injury, [GRIT, ENERGY] if pool == GRIT else [pool])
    knockout = pool == GRIT and character.body.pools.get(GRIT) == 0
    if rousing:
        _rouse(table, character, injury, knockout)
    if knockout:
        change_tier(table, character, Condition.UNCONSCIOUS, 1, "no Grit left")
        change_tier(table, character, Condition.UNAWARE, 3, "no Grit left")
    gain_fatigue(table, character, overflow + knockout)


def _drain(table: Table, character: Character, injury: int, pools: list[str]) -> int:
    """Take Injury off these pools in turn, and return what none could take."""
    for pool in pools:
        if not injury:
            break
        left = character.body.pools.get(pool)
        if left is None:
            table.report(PoolMissing(character, pool, injury))
            return 0
        set_pool(table, character, pool, left - injury)
        injury = max(0, injury - left)
    return injury


def _rouse(table: Table, character: Character, injury: int, knockout: bool = False) -> None:
    lowered = tier(character, Condition.UNAWARE) - 2 * injury
    if not (knockout and character.unconscious and lowered < WAKING_TIER):
        set_tier(table, character, Condition.UNAWARE, lowered, "pain")
        return
    # Woken and knocked out by one blow: the sums are done, but neither is announced.
    del character.body.tiers[Condition.UNCONSCIOUS]
    set_tier(table, character, Condition.UNAWARE, lowered, "pain")
    character.body.tiers[Condition.UNCONSCIOUS.value] = 1
    table.report(StayedDown(character))
    black_out(table, character)


def gain_fatigue(table: Table, character: Character, tiers: int) -> None:
    if not tiers:
        return
    change_tier(table, character, Condition.FATIGUED, tiers)
    if attack := table.dice.pool(tier(character, Condition.FATIGUED) // 2, 12):
        table.report(FatigueAttacked(character, attack))
        if endure(table, character, max(attack), Condition.FATIGUED) is False:
            change_tier(table, character, Condition.EXHAUSTED, 1)


def resize_pool(table: Table, character: Character, pool: str, fill: bool) -> None:
    """After the pool's size on the sheet has changed."""
    pools, part = character.body.pools, spaced(pool)
    set_tier(table, character, labelled(Condition.WOUNDED, part), wound(character, part))
    pools.setdefault(pool, pool_size(character, pool))
    set_pool(table, character, pool, pool_size(character, pool) if fill else pools[pool])


def _creature_unless_grit(character: Character, pool: str | None) -> str | None:
    return corpse(character) if pool == GRIT else not_a_creature(character)


class Damage(Action, slash="damage", access=Access.PLAYER):
    injury: int | None = None
    dice: int | None = None
    who: str | None = None
    pool: str | None = None
    emotion: str | None = None
    reduction: int = 0

    def apply(self, table: Table) -> None:
        selection = select(table, self.who)
        if (self.injury is None) == (self.dice is None):
            raise Refusal("Give either injury, for a known amount, or dice, to roll for it.")
        if self.emotion and self.pool:
            raise Refusal("Emotional damage touches no pool. Leave out pool or emotion.")
        require_range("injury", self.injury, 1, limits.AMOUNT)
        require_range("dice", self.dice, 1, limits.DICE)
        require_range("reduction", self.reduction, 0, limits.AMOUNT)
        pool = None if self.emotion else match_word(self.pool or GRIT, POOLS, "pool")
        for character in selection.able(lambda each: _creature_unless_grit(each, pool)):
            emotion = emotion_label(character, self.emotion) if self.emotion else None
            reduction = self.reduction + (tier(character, emotion) if emotion else 0)
            rolled = roll_damage(table, character, self.dice, reduction, "Damage") if self.dice else None
            injury = rolled.injury if rolled else self.injury or 0
            table.report(Struck(character, injury, emotion, reduction_unused=bool(self.reduction and not rolled)))
            if rolled:
                table.report(rolled)
            if emotion:
                change_tier(table, character, emotion, injury)
                _rouse(table, character, injury)
            else:
                injure(table, character, injury, pool or GRIT)


class Wound(Action, slash="wound", access=Access.PLAYER):
    tiers: int
    who: str | None = None
    part: str | None = None
    injury: int = 0

    def apply(self, table: Table) -> None:
        selection = select(table, self.who)
        require_range("tiers", self.tiers, 1, limits.TIER)
        require_range("injury", self.injury, 0, limits.AMOUNT)
        for character in selection.able(
            lambda each: not_a_creature(each) or lacks_part(each, self.part, selection.characters)
        ):
            take_wound(table, character, self.tiers, self.part, self.injury)


def lacks_part(character: Character, part: str | None, company: list[Character]) -> str | None:
    """In a list, those without the part are passed over. Alone, the refusal lists the nearest parts."""
    if part and len(company) > 1:
        try:
            match_word(part, woundable_parts(character), "part")
        except Refusal:
            return "has no one part of that name"
    return None


class Heal(Action, slash="heal"):
    amount: int
    who: str | None = None
    pool: str | None = None

    def apply(self, table: Table) -> None:
        require_range("amount", self.amount, 1, limits.AMOUNT)
        pool = match_word(self.pool or GRIT, POOLS, "pool")
        for character in select(table, self.who).able(lambda each: _creature_unless_grit(each, pool)):
            left = character.body.pools.get(pool)
            regained = self.amount if left is None else min(self.amount, pool_size(character, pool) - left)
            table.report(Healing(character, pool, regained))
            if left is None:
                table.report(PoolMissing(character, pool, regained, healing=True))
            else:
                set_pool(table, character, pool, left + regained)
            if pool == GRIT:
                change_tier(table, character, Condition.TRAUMA, -regained)
