"""The parts of a body, and the tables for where a wound lands."""

from ..dice import Dice
from ..state import Character
from ..stats import POOLS, stat
from ..text import spaced

LARGE_TORSO, SMALL_TORSO, SKULL, NECK, MOUTH = "large torso", "small torso", "skull", "neck", "mouth"
LIMBS = ("leg", "arm", "wing", "tail")
HEAD = ("nose", "ear", MOUTH, "eye", SKULL, NECK)
POOL_OF_PART = {spaced(pool): pool for pool in POOLS}

_COUNTED = (*LIMBS, "eye", "ear")
_MOVEMENT_LIMB = "movement limb"
# One entry for each face of the d12.
_REGIONS = ("limb",) * 5 + (SMALL_TORSO,) * 2 + (LARGE_TORSO,) * 4 + ("head",)
_SECOND_DIE = {
    "limb": ("tail",) + (_MOVEMENT_LIMB,) * 4 + ("wing",) * 2 + ("arm",) * 5,
    "head": ("nose",) * 2 + ("ear",) * 2 + (MOUTH,) * 3 + ("eye",) * 2 + (SKULL,) * 2 + (NECK,),
}
_FALLBACKS = {
    "tail": _MOVEMENT_LIMB,
    "wing": _MOVEMENT_LIMB,
    "arm": SMALL_TORSO,
    SMALL_TORSO: LARGE_TORSO,
    "ear": SKULL,
    "eye": SKULL,
}


def _count(character: Character, kind: str) -> int:
    if kind == SMALL_TORSO:
        return stat(character, "small-torso")
    return stat(character, f"{kind}s") if kind in _COUNTED else 1


def _on_side(kind: str, count: int, side: str) -> list[str]:
    here = (count + 1) // 2 if side == "left" else count // 2
    return [f"{side} {kind}"] if here == 1 else [f"{side} {kind} {number}" for number in range(1, here + 1)]


def body_parts(character: Character) -> list[str]:
    parts = []
    for kind in (LARGE_TORSO, SMALL_TORSO, *LIMBS, *HEAD):
        count = _count(character, kind)
        parts += [kind] if count == 1 else _on_side(kind, count, "left") + _on_side(kind, count, "right")
    return parts


def woundable_parts(character: Character) -> list[str]:
    return body_parts(character) + [part for part, pool in POOL_OF_PART.items() if pool in character.stats]


def kind_of(part: str) -> str:
    """`leg`, for `right leg 2`."""
    return part.removeprefix("left ").removeprefix("right ").rstrip("0123456789 ")


def torso_joining(character: Character, part: str) -> str | None:
    if kind_of(part) == "arm" and _count(character, SMALL_TORSO):
        return SMALL_TORSO
    return LARGE_TORSO if kind_of(part) in LIMBS else None


def roll_part(character: Character, dice: Dice) -> str:
    kind = _REGIONS[dice.roll(12) - 1]
    if kind in _SECOND_DIE:
        kind = _SECOND_DIE[kind][dice.roll(12) - 1]
    while not _count(character, kind):
        kind = _FALLBACKS[kind]
    if kind == _MOVEMENT_LIMB:
        kind = next((limb for limb in ("leg", "wing", "tail") if _count(character, limb)), LARGE_TORSO)
    count = _count(character, kind)
    if count == 1:
        return kind
    candidates = _on_side(kind, count, "left" if dice.roll(12) <= 6 else "right")
    if len(candidates) == 1:
        return candidates[0]
    faces_each = 12 // len(candidates)
    while (index := (dice.roll(12) - 1) // faces_each) >= len(candidates):
        pass  # A leftover face is rolled again.
    return candidates[index]
