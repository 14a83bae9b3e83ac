"""Emotional: one Tier count for each named emotion, and the choice that it forces each turn."""

from enum import StrEnum

from .. import limits
from ..action import Access, Action, CharacterEvent, Table
from ..prompts import ask, take
from ..refusal import Refusal, require_length
from ..state import Character
from ..terms import Condition, Owed
from ..text import fold
from .tiers import details, labelled


class Stance(StrEnum):
    ACCEPT = "Accept"
    REDUCE = "Reduce"
    RESIST = "Resist"


class StanceTaken(CharacterEvent):
    emotion: str
    stance: Stance
    prompt: int


class Succumbed(CharacterEvent):
    emotion: str


def emotion_label(character: Character, typed: str) -> str:
    """The label of an emotion that the character has, in any spelling, or of a new one."""
    require_length("the emotion", typed, limits.NAME_LENGTH)
    held = details(character, Condition.EMOTIONAL)
    for emotion in held:
        if fold(emotion) == fold(typed):
            return labelled(Condition.EMOTIONAL, emotion)
    if len(held) >= limits.EMOTIONS:
        raise Refusal(f"{character.name} has {limits.EMOTIONS} emotions, the most. Remove one first.")
    one_case = typed.islower() or typed.isupper()
    return labelled(Condition.EMOTIONAL, typed.capitalize()[: limits.NAME_LENGTH] if one_case else typed)


def ask_about_emotions(table: Table, character: Character) -> None:
    if not (character.dead or character.unconscious):
        for emotion in details(character, Condition.EMOTIONAL):
            ask(table, character, Owed.EMOTION, emotion)


def _succumb(table: Table, character: Character, emotion: str) -> None:
    character.body.succumbed_to.append(emotion)
    table.report(Succumbed(character, emotion))


class ChooseStance(Action, tap="stance", access=Access.PLAYER):
    character: int
    prompt: int
    stance: Stance

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        emotion = take(table, character, Owed.EMOTION, self.prompt).about or ""
        table.report(StanceTaken(character, emotion, self.stance, self.prompt))
        if self.stance is Stance.ACCEPT:
            _succumb(table, character, emotion)
        else:
            character.body.contested_emotions[self.prompt] = emotion


class Succumb(Action, tap="succumb"):
    character: int
    prompt: int

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        emotion = character.body.contested_emotions.pop(self.prompt, None)
        if emotion not in details(character, Condition.EMOTIONAL) or character.dead or emotion is None:
            raise Refusal(f"That struggle of {character.name}'s is over, so this button does nothing.")
        _succumb(table, character, emotion)
