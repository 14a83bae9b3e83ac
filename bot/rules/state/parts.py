"""The parts of a body that a wound can land on."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Self

from pydantic import PlainSerializer, PlainValidator

from ..text import Joined, Phrase, Text, Word
from .stats import Stat


class PartKind(Word):
    LARGE_TORSO = "large torso", Text("large torso")
    SMALL_TORSO = "small torso", Text("small torso")
    LEG = "leg", Text("leg")
    ARM = "arm", Text("arm")
    WING = "wing", Text("wing")
    TAIL = "tail", Text("tail")
    NOSE = "nose", Text("nose")
    EAR = "ear", Text("ear")
    MOUTH = "mouth", Text("mouth")
    EYE = "eye", Text("eye")
    SKULL = "skull", Text("skull")
    NECK = "neck", Text("neck")
    GRIT = "grit", Text("grit")
    ENERGY = "energy", Text("energy")
    RESOLVE_POOL = "resolve pool", Text("resolve pool")


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"


LIMBS = (PartKind.LEG, PartKind.ARM, PartKind.WING, PartKind.TAIL)
HEAD = (PartKind.NOSE, PartKind.EAR, PartKind.MOUTH, PartKind.EYE, PartKind.SKULL, PartKind.NECK)
PART_OF_POOL = {Stat.GRIT: PartKind.GRIT, Stat.ENERGY: PartKind.ENERGY, Stat.RESOLVE_POOL: PartKind.RESOLVE_POOL}

_SIDED: dict[str, dict[Side, Text]] = {
    PartKind.LEG: {Side.LEFT: Text("left leg"), Side.RIGHT: Text("right leg")},
    PartKind.ARM: {Side.LEFT: Text("left arm"), Side.RIGHT: Text("right arm")},
    PartKind.WING: {Side.LEFT: Text("left wing"), Side.RIGHT: Text("right wing")},
    PartKind.TAIL: {Side.LEFT: Text("left tail"), Side.RIGHT: Text("right tail")},
    PartKind.EAR: {Side.LEFT: Text("left ear"), Side.RIGHT: Text("right ear")},
    PartKind.EYE: {Side.LEFT: Text("left eye"), Side.RIGHT: Text("right eye")},
}
_SAVED_WITH_SIDE = re.compile(rf"({'|'.join(Side)}) ({'|'.join(_SIDED)})(?: ([1-9]\d?))?")


@dataclass(frozen=True, slots=True)
class Part:
    kind: PartKind | str  # An imported game may name a part of its own.
    side: Side | None = None
    number: int | None = None  # Only where that side has several.

    @property
    def label(self) -> Phrase:
        return Joined(" ", [_SIDED[self.kind][self.side] if self.side else self.kind, self.number])

    @property
    def pool(self) -> Stat | None:
        return next((pool for pool, kind in PART_OF_POOL.items() if kind is self.kind), None)

    @property
    def saved(self) -> str:
        return " ".join(str(piece) for piece in (self.side, self.kind, self.number) if piece)

    @classmethod
    def from_saved(cls, saved: str) -> Self:
        if sided := _SAVED_WITH_SIDE.fullmatch(saved):
            return cls(PartKind(sided[2]), Side(sided[1]), int(sided[3]) if sided[3] else None)
        return cls(next((kind for kind in PartKind if kind == saved), saved))


def _read_saved(saved: object) -> Part:
    if not isinstance(saved, str):
        raise ValueError("a part of the body is saved as its name")
    return Part.from_saved(saved)


SavedPart = Annotated[Part, PlainValidator(_read_saved), PlainSerializer(lambda part: part.saved)]
