"""Afflictions: whatever a character can hold Tiers of. Wounded and Emotional count for each part and each emotion."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from ..text import Phrase, Sense, Text, Word
from . import limits
from .parts import Part


class Condition(Word):
    BURNING = "Burning", Text("Burning")
    DEAD = "Dead", Text("Dead")
    DISTRESSED = "Distressed", Text("Distressed")
    EMOTIONAL = "Emotional", Text("Emotional")
    ENCUMBERED = "Encumbered", Text("Encumbered")
    EXHAUSTED = "Exhausted", Text("Exhausted")
    FATIGUED = "Fatigued", Text("Fatigued")
    PRONE = "Prone", Text("Prone")
    SLICK = "Slick", Text("Slick")
    STARVING = "Starving", Text("Starving")
    STRANGLED = "Strangled", Text("Strangled")
    SUFFOCATING = "Suffocating", Text("Suffocating")
    TRAUMA = "Trauma", Sense("condition of the body", "Trauma")
    UNAWARE = "Unaware", Text("Unaware")
    UNCONSCIOUS = "Unconscious", Text("Unconscious")
    WOUNDED = "Wounded", Text("Wounded")


TIERLESS = (Condition.PRONE, Condition.UNCONSCIOUS, Condition.DEAD)
DETAILED = (Condition.WOUNDED, Condition.EMOTIONAL)


@dataclass(frozen=True, slots=True)
class HouseCondition:
    name: str

    @property
    def label(self) -> Phrase:
        return _READY_MADE_LABELS.get(self.name, self.name)


# ALIEN's own conditions are stored as house conditions, so that a table can replace one by defining its name.
_READY_MADE_LABELS = {
    "Freezing": Text("Freezing"),
    "No Air": Text("No Air"),
    "Starving": Text("Starving"),
    "Dehydrated": Text("Dehydrated"),
    "Sleepless": Text("Sleepless"),
    "Exhausted": Text("Exhausted"),
    "Overheated": Text("Overheated"),
    "Sick": Text("Sick"),
    "Vacuum": Text("Vacuum"),
    "Radiation": Text("Radiation"),
    "Grabbed": Text("Grabbed"),
}
READY_MADE = tuple(map(HouseCondition, _READY_MADE_LABELS))
FREEZING, NO_AIR, STARVING, DEHYDRATED, SLEEPLESS, EXHAUSTED, OVERHEATED, SICK, VACUUM, RADIATION, GRABBED = READY_MADE
# Soulshards has its own Starving and Exhausted, so the first edition's are saved under other names.
_NAMESAKES: dict[str, HouseCondition] = {f"House ({hardship.name})": hardship for hardship in (STARVING, EXHAUSTED)}


@dataclass(frozen=True, slots=True)
class Wound:
    part: Part

    @property
    def label(self) -> Phrase:
        return Text("{condition} ({detail})", condition=Condition.WOUNDED, detail=self.part)


@dataclass(frozen=True, slots=True)
class Emotion:
    name: str

    @property
    def label(self) -> Phrase:
        return Text("{condition} ({detail})", condition=Condition.EMOTIONAL, detail=self.name)


Affliction = Condition | HouseCondition | Wound | Emotion


def condition_of(affliction: Affliction) -> Condition | HouseCondition:
    match affliction:
        case Wound():
            return Condition.WOUNDED
        case Emotion():
            return Condition.EMOTIONAL
    return affliction


def saved_spelling(affliction: Affliction) -> str:
    match affliction:
        case Wound(part):
            return f"{Condition.WOUNDED} ({part.saved})"
        case Emotion(name):
            return f"{Condition.EMOTIONAL} ({name})"
        case HouseCondition(name):
            return name
    return affliction.value


@lru_cache(maxsize=1024)
def from_saved_spelling(saved: str) -> Affliction:
    if detailed := re.fullmatch(rf"({'|'.join(DETAILED)}) \((.{{1,{limits.NAME_LENGTH}}})\)", saved):
        return Wound(Part.from_saved(detailed[2])) if detailed[1] == Condition.WOUNDED else Emotion(detailed[2])
    house = _NAMESAKES.get(saved) or HouseCondition(saved)
    return next((condition for condition in Condition if condition == saved), house)


def _saved_apart(affliction: Affliction) -> str:
    return next((saved for saved, house in _NAMESAKES.items() if house == affliction), saved_spelling(affliction))


SavedAffliction = Annotated[Affliction, PlainValidator(from_saved_spelling), PlainSerializer(_saved_apart)]
