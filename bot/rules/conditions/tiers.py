"""Tiers, and what follows from a change without any dice. Every change goes through `set_tier`."""

from .. import crossover, limits
from ..action import CharacterEvent, Table
from ..prompts import close
from ..state import Character
from ..terms import Condition, Fate, Owed
from ..text import spaced
from .parts import HEAD, NECK, POOL_OF_PART, kind_of

TIERLESS = (Condition.PRONE, Condition.UNCONSCIOUS, Condition.DEAD)
WAKING_TIER = 6
_LENDS_TO = {Condition.STARVING.value: Condition.EXHAUSTED, f"{Condition.WOUNDED} ({NECK})": Condition.STRANGLED}


class TierChanged(CharacterEvent):
    label: str
    before: int
    after: int
    cause: str | None


class PoolChanged(CharacterEvent):
    pool: str
    before: int
    after: int


def labelled(condition: str, detail: str | None) -> str:
    return f"{condition} ({detail})" if detail else str(condition)


def split_label(label: str) -> tuple[str, str]:
    condition, _, detail = label.partition(" (")
    return condition, detail[:-1]


def details(character: Character, condition: str) -> dict[str, int]:
    """The Tier of each wounded part or each emotion, oldest first."""
    held = character.body.tiers.items()
    return {split_label(label)[1]: value for label, value in held if label.startswith(f"{condition} (")}


def wounds(character: Character) -> dict[str, int]:
    return details(character, Condition.WOUNDED)


def wound(character: Character, part: str) -> int:
    return own_tier(character, labelled(Condition.WOUNDED, part))


def own_tier(character: Character, label: str) -> int:
    return character.body.tiers.get(label, 0)


def lent_tiers(character: Character, label: str) -> int:
    """The Tiers that another condition brings, on top of this one's own."""
    if label == Condition.EXHAUSTED:
        return own_tier(character, Condition.STARVING)
    return wound(character, NECK) // 2 if label == Condition.STRANGLED else 0


def tier(character: Character, label: str) -> int:
    """The Tier as it counts."""
    return min(own_tier(character, label) + lent_tiers(character, label), limits.TIER)


def counted_tiers(character: Character) -> dict[str, int]:
    labels = [*character.body.tiers, Condition.EXHAUSTED.value, Condition.STRANGLED.value]
    return {label: value for label in labels if (value := tier(character, label))}


def pool_size(character: Character, pool: str) -> int:
    return character.stats[pool] - wound(character, spaced(pool))


def set_pool(table: Table, character: Character, pool: str, left: int) -> None:
    before = character.body.pools[pool]
    character.body.pools[pool] = after = max(0, min(left, pool_size(character, pool)))
    if after != before:
        table.report(PoolChanged(character, pool, before, after))


def can_breathe(character: Character) -> bool:
    return not character.body.airless and (character.body.gasping or not tier(character, Condition.STRANGLED))


def _highest(character: Character, label: str) -> int:
    condition, detail = split_label(label)
    if condition == Condition.WOUNDED and detail in POOL_OF_PART:
        return min(character.stats[POOL_OF_PART[detail]], limits.TIER)
    return 1 if label in TIERLESS else limits.TIER


def change_tier(table: Table, character: Character, label: str, by: int, cause: str | None = None) -> None:
    set_tier(table, character, label, own_tier(character, label) + by, cause)


def set_tier(
    table: Table, character: Character, label: str, own: int, cause: str | None = None, *, correction: bool = False
) -> None:
    """Set a condition's own Tiers. A `correction` gives no stress."""
    label = str(label)
    floor = tier(character, Condition.EXHAUSTED) if label == Condition.FATIGUED else 0
    own = max(floor, min(own, _highest(character, label)))
    if own == own_tier(character, label):
        return
    before = {each: tier(character, each) for each in (label, _LENDS_TO.get(label, label))}
    if own:
        character.body.tiers[label] = own
    else:
        character.body.tiers.pop(label, None)
    for each, old in before.items():
        if (new := tier(character, each)) != old:
            table.report(TierChanged(character, each, old, new, cause if each == label else f"from {label}"))
            if new > old:
                _after_rise(table, character, each, old, correction)
            else:
                _after_fall(table, character, each, new)
    settle_breath(table, character)


def _after_rise(table: Table, character: Character, label: str, old: int, correction: bool) -> None:
    match split_label(label):
        case Condition.EXHAUSTED, _:
            fatigued = tier(character, Condition.FATIGUED)
            set_tier(table, character, Condition.FATIGUED, fatigued, "topped up to Exhausted", correction=correction)
        case Condition.FATIGUED, _ if not old and not correction:
            crossover.on_fatigued(table, character)
        case Condition.UNAWARE, _:
            character.body.rounds_unaware = 0
        case Condition.UNCONSCIOUS, _:
            black_out(table, character)
            crossover.on_unconscious(table, character)
        case Condition.DEAD, _:
            crossover.on_death(table, character)
        case Condition.WOUNDED, part if pool := POOL_OF_PART.get(part):
            set_pool(table, character, pool, character.body.pools[pool])


def _after_fall(table: Table, character: Character, label: str, new: int) -> None:
    body = character.body
    if not new:
        body.failures_in_a_row.pop(label, None)
        body.minutes_toward_step.pop(label, None)
    match split_label(label):
        case Condition.STARVING, _:
            body.food_missed = 0
        case Condition.STRANGLED, _ if not new:
            body.gasping = False
        case Condition.UNAWARE, _ if new < WAKING_TIER:
            set_tier(table, character, Condition.UNCONSCIOUS, 0)
        case Condition.EMOTIONAL, emotion if not new:
            choices = [each for each in table.game.owed_by(character, Owed.EMOTION) if each.about == emotion]
            close(table, character, choices, Fate.LAPSED)


def black_out(table: Table, character: Character) -> None:
    """What becoming Unconscious brings."""
    head = sum(value // 2 for part, value in wounds(character).items() if kind_of(part) in HEAD)
    change_tier(
        table, character, Condition.UNAWARE, WAKING_TIER + head, f"{head} of it from head wounds" if head else None
    )
    change_tier(table, character, Condition.PRONE, 1)


def settle_breath(table: Table, character: Character) -> None:
    body = character.body
    if not body.airless and not tier(character, Condition.STRANGLED):
        body.breath_spent = 0
    if Condition.SUFFOCATING in body.tiers and can_breathe(character):
        set_tier(table, character, Condition.SUFFOCATING, 0, "can breathe")
