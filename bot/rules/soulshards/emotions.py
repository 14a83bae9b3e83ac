"""Emotional: one Tier count for each named emotion, and the choice that it forces each turn."""

from ..core.asking import Answer, ask, settle
from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.refusal import Refusal
from ..core.tiers import change_tier
from ..reading.completion import Typing
from ..reading.names import require_visible
from ..reading.spelling import fold
from ..rulesets import Feature
from ..state import limits
from ..state.afflictions import Emotion
from ..state.character import Character
from ..state.prompts import EmotionDebt
from ..text import Phrase, Text, Word

FEAR = Text("Fear")


class Stance(Word):
    ACCEPT = "Accept", Text("Accept")
    REDUCE = "Reduce", Text("Reduce")
    RESIST = "Resist", Text("Resist")


class StanceTaken(CharacterEvent, public=True):
    emotion: str
    stance: Stance
    prompt: int


class Succumbed(CharacterEvent, public=True):
    emotion: str


def known_emotions(typing: Typing) -> list[Phrase]:
    return [*(emotion for character in typing.game.characters for emotion in character.body.emotions), FEAR]


def read_emotion(character: Character, typed: str) -> Emotion:
    """An emotion that the character has, in any spelling, or a new one."""
    held = character.body.emotions
    for emotion in held:
        if fold(emotion) == fold(typed):
            return Emotion(emotion)
    require_visible(typed)
    if len(held) >= limits.EMOTIONS:
        raise Refusal(
            Text(
                "{who} already has {most} emotions, and cannot have more. Remove one first.",
                who=character,
                most=limits.EMOTIONS,
            )
        )
    one_case = typed.islower() or typed.isupper()
    return Emotion(typed.capitalize()[: limits.NAME_LENGTH] if one_case else typed)


def ask_about_emotions(draft: Draft, character: Character) -> None:
    if not (character.dead or character.unconscious):
        for emotion in character.body.emotions:
            ask(draft, character, EmotionDebt(emotion))


def _succumb(draft: Draft, character: Character, emotion: str) -> None:
    character.body.succumbed_to.append(emotion)
    draft.report(Succumbed(character, emotion))


class ChooseStance(Answer, tap="stance", access=Access.PLAYER, needs=Feature.SOULSHARDS):
    stance: Stance

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        emotion = settle(draft, character, EmotionDebt, self.prompt).emotion
        draft.report(StanceTaken(character, emotion, self.stance, self.prompt))
        if self.stance is Stance.ACCEPT:
            _succumb(draft, character, emotion)
        else:
            character.body.contested_emotions[self.prompt] = emotion


class Succumb(Action, tap="succumb", needs=Feature.SOULSHARDS):
    title = Text("Succumb")

    character: int
    prompt: int

    def is_live(self, draft: Draft) -> bool:
        character = draft.game.character(self.character)
        return character is not None and self.prompt in character.body.contested_emotions

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        _succumb(draft, character, self._contested(character))

    def _contested(self, character: Character) -> str:
        emotion = character.body.contested_emotions.pop(self.prompt, None)
        if emotion is None or emotion not in character.body.emotions or character.dead:
            raise Refusal(
                Text("{who} is no longer struggling with that emotion, so this button does nothing.", who=character)
            )
        return emotion


class EaseEmotion(Succumb, tap="ease", needs=Feature.SOULSHARDS):
    """The GM's answer when Reduce or Resist works. Our source does not say by how much, so they choose."""

    title = Text("The emotion eases")

    ends: bool

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        emotion = Emotion(self._contested(character))
        change_tier(draft, character, emotion, -limits.TIER if self.ends else -1)
