"""Which parts a body has, and the tables for where a wound lands."""

from collections.abc import Iterable

from ..core.dice import Dice
from ..core.draft import Draft
from ..core.tables import RollTable
from ..reading.completion import Suggest
from ..reading.matching import match_word, words_fitting
from ..reading.who import Selection
from ..state.character import Character
from ..state.parts import HEAD, LIMBS, PART_OF_POOL, Part, PartKind, Side
from ..state.stats import Stat
from ..text import Text

_COUNTED_BY = {
    PartKind.SMALL_TORSO: Stat.SMALL_TORSO,
    PartKind.LEG: Stat.LEGS,
    PartKind.ARM: Stat.ARMS,
    PartKind.WING: Stat.WINGS,
    PartKind.TAIL: Stat.TAILS,
    PartKind.EAR: Stat.EARS,
    PartKind.EYE: Stat.EYES,
}
# LEG stands for the movement limb, which is a wing or a tail on a body without legs.
_LIMB_TABLE = RollTable({1: PartKind.TAIL, 2: PartKind.LEG, 6: PartKind.WING, 8: PartKind.ARM})
_HEAD_TABLE = RollTable(
    {1: PartKind.NOSE, 3: PartKind.EAR, 5: PartKind.MOUTH, 8: PartKind.EYE, 10: PartKind.SKULL, 12: PartKind.NECK}
)
_REGION_TABLE = RollTable[PartKind | RollTable[PartKind]](
    {1: _LIMB_TABLE, 6: PartKind.SMALL_TORSO, 8: PartKind.LARGE_TORSO, 12: _HEAD_TABLE}
)
_MOVEMENT_LIMBS = (PartKind.LEG, PartKind.WING, PartKind.TAIL)
# Where a wound goes, in order, on a body that lacks the part. Failing all, to the large torso.
_FALLBACKS = {
    **dict.fromkeys(_MOVEMENT_LIMBS, _MOVEMENT_LIMBS),
    PartKind.ARM: (PartKind.SMALL_TORSO,),
    PartKind.EAR: (PartKind.SKULL,),
    PartKind.EYE: (PartKind.SKULL,),
}

PARTS = Suggest(lambda typing: [part for who in typing.subjects() for part in nameable_parts(who)])


def _count(character: Character, kind: PartKind) -> int:
    return character.stat(_COUNTED_BY[kind]) if kind in _COUNTED_BY else 1


def _on_side(kind: PartKind, count: int, side: Side) -> list[Part]:
    here = (count + 1) // 2 if side is Side.LEFT else count // 2
    return [Part(kind, side)] if here == 1 else [Part(kind, side, number) for number in range(1, here + 1)]


def woundable_parts(character: Character) -> list[Part]:
    parts = []
    for kind in (PartKind.LARGE_TORSO, PartKind.SMALL_TORSO, *LIMBS, *HEAD):
        count = _count(character, kind)
        parts += [Part(kind)] if count == 1 else [part for side in Side for part in _on_side(kind, count, side)]
    return parts + [Part(kind) for pool, kind in PART_OF_POOL.items() if pool in character.stats]


def nameable_parts(character: Character) -> list[Part]:
    """A wound stays, even if an edit of the sheet takes its part away."""
    return [*character.body.wounds, *woundable_parts(character)]


def read_part(draft: Draft, character: Character, typed: str, parts: Iterable[Part]) -> Part:
    return match_word(draft.language, typed, parts, Text("There is no part of {who} called {typed}.", who=character))


def why_lacks_part(selection: Selection, character: Character, typed: str | None) -> Text | None:
    """In a group, someone without the part is passed over. For one character, `read_part` refuses with advice."""
    if not typed or len(selection.characters) == 1:
        return None
    fits = words_fitting(selection.draft.language, typed, woundable_parts(character))
    return None if len(fits) == 1 else Text("{who} has no part of that name, or has more than one.", who=character)


def torso_joining(character: Character, part: Part) -> Part | None:
    if part.kind is PartKind.ARM and _count(character, PartKind.SMALL_TORSO):
        return Part(PartKind.SMALL_TORSO)
    return Part(PartKind.LARGE_TORSO) if part.kind in LIMBS else None


def worst_leg(character: Character) -> Part | None:
    """The most wounded of the limbs that they move on: legs, or without legs wings, or else the tail."""
    limb = next((kind for kind in _MOVEMENT_LIMBS if _count(character, kind)), None)
    wounds = {part: tier for part, tier in character.body.wounds.items() if part.kind is limb}
    return max(wounds, key=lambda part: wounds[part], default=None)


def roll_part(character: Character, dice: Dice) -> Part:
    region = _REGION_TABLE.row_for(dice.roll(12))
    rolled = region.row_for(dice.roll(12)) if isinstance(region, RollTable) else region
    kinds = (rolled, *_FALLBACKS.get(rolled, ()), PartKind.LARGE_TORSO)
    kind = next(kind for kind in kinds if _count(character, kind))
    count = _count(character, kind)
    if count == 1:
        return Part(kind)
    candidates = _on_side(kind, count, Side.LEFT if dice.roll(12) <= 6 else Side.RIGHT)
    if len(candidates) == 1:
        return candidates[0]
    faces_each = 12 // len(candidates)
    while (index := (dice.roll(12) - 1) // faces_each) >= len(candidates):
        pass  # A leftover face is rolled again.
    return candidates[index]
