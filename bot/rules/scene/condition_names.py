"""Which condition a command means, and the conditions that a table defines for itself."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from ..alien.editions.edition import edition_of
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.language import ENGLISH
from ..core.options import NAME, ONLY_SOULSHARDS, Help, Longest
from ..core.refusal import NotUnderstood, Refusal
from ..reading.completion import Suggest, Typing
from ..reading.condition_words import conditions_by_word, conditions_called
from ..reading.d12_weapons import EMOTIONS
from ..reading.gear import ways_in_any
from ..reading.matching import close_to, match_word, spellings_in, words_fitting
from ..reading.names import require_visible
from ..reading.spelling import COMMAS, fold, fold_word, tidy
from ..rulesets import Feature
from ..soulshards.anatomy import PARTS, nameable_parts, read_part
from ..soulshards.emotions import FEAR, known_emotions, read_emotion
from ..state import limits
from ..state.afflictions import (
    DETAILED,
    GRABBED,
    READY_MADE,
    Affliction,
    Condition,
    Emotion,
    HouseCondition,
    Wound,
    condition_of,
)
from ..state.character import Character
from ..state.game import Game
from ..state.parts import Part, PartKind, Side
from ..text import Either, Phrase, Sense, Text, quoted, sentences

_AFRAID = Sense("everyday words for a condition", "scared, afraid, frightened, terrified")
# These only come near a condition, so the caller is asked.
_NEAR_WORDS = {
    Sense("ways to type a condition by mistake", "bleeding, bleed"): Condition.TRAUMA,
    Sense("ways to type a condition by mistake", "asleep, sleeping"): Condition.UNCONSCIOUS,
    Sense("ways to type a condition by mistake", "hungry, thirsty"): Condition.STARVING,
    Sense("ways to type a condition by mistake", "drowning, choking"): Condition.SUFFOCATING,
}

_UNKNOWN = Text("There is no condition called {typed}.")


def offered_conditions(game: Game) -> list[Condition | HouseCondition]:
    """Under ALIEN alone the hardships come first, and Dead last."""
    played = [condition for condition in game.conditions if game.plays_affliction(condition)]
    if game.includes(Feature.SOULSHARDS):
        return played
    hardships = [condition for condition in READY_MADE if condition != GRABBED]
    first: list[Condition | HouseCondition] = [
        *hardships,
        Condition.PRONE,
        GRABBED,
        Condition.FATIGUED,
    ]
    rest = [condition for condition in played if condition not in (*first, Condition.DEAD)]
    return [*(condition for condition in first if condition in played), *rest, Condition.DEAD]


def _fitting_conditions(
    draft: Draft, typed: str, played: list[Condition | HouseCondition]
) -> list[Condition | HouseCondition]:
    """A short form keeps the meaning that it had before there were hardships: `f` is Fatigued, and not Freezing."""
    fits = words_fitting(draft.language, typed, played)
    spoils_rest = [held for held, hardship in edition_of(draft.game).hardships.items() if hardship.stops_calming]
    older = [fit for fit in fits if fit not in READY_MADE or fit in spoils_rest or fit in draft.game.house_texts]
    return older or fits


class _SuggestConditions(Suggest):
    """Also finds a condition by the start of an everyday word for it, such as `cold`."""

    def offers(self, typing: Typing) -> list[str]:
        typed, offered = fold(typing.typed), offered_conditions(typing.game)
        meant = conditions_by_word(typing.language.understood()[0], lambda way: way.startswith(typed))
        return list(
            dict.fromkeys([*super().offers(typing), *(typing.language.say(each) for each in meant if each in offered)])
        )


CONDITIONS = _SuggestConditions(lambda typing: offered_conditions(typing.game))
HELD_CONDITIONS = Suggest(
    lambda typing: [condition_of(held) for who in typing.subjects() for held in who.body.counted_tiers]
)


def _details(typing: Typing) -> Iterable[Phrase]:
    conditions = words_fitting(typing.language, typing.options.get("condition", ""), typing.game.conditions)
    return (
        [tidy(typing.typed) or FEAR, *known_emotions(typing)]
        if conditions == [Condition.EMOTIONAL]
        else PARTS.candidates(typing)
    )


Detail = Annotated[
    str | None,
    NAME,
    ONLY_SOULSHARDS,
    Help("For Emotional, the emotion. For Wounded, the part of the body"),
    Suggest(_details),
]

HouseText = Annotated[str, Longest(limits.HOUSE_TEXT_LENGTH), Help("What it does, in up to 500 characters")]


class ConditionDefined(Event, public=True):
    condition: Condition | HouseCondition
    text: str


class UnknownCondition(NotUnderstood):
    pass


class OtherGamesCondition(Refusal):
    """Fire and fear are conditions only in Soulshards. ALIEN has them as a hazard and as stress."""

    def __init__(self, sentence: Phrase, condition: Condition | HouseCondition) -> None:
        super().__init__(sentence)
        self.condition = condition


def read_condition(draft: Draft, typed: str, detail: str | None) -> tuple[Condition | HouseCondition, str | None]:
    """The condition and its detail. An emotion typed as a condition is that emotion."""
    game, language = draft.game, draft.language
    played = [condition for condition in game.conditions if game.plays_affliction(condition)]
    if fits := _fitting_conditions(draft, typed, played):
        condition, emotion = match_word(language, typed, fits, _UNKNOWN), None
    else:
        condition, emotion = _by_another_name(draft, typed, played)
    if condition not in played:
        instead = Text("In ALIEN, fear is stress and fire is a hazard. A GM can also make a house condition.")
        raise OtherGamesCondition(sentences(draft.why_lacks(Feature.SOULSHARDS), instead), condition)
    if detail and emotion:
        raise Refusal(Text("{typed} already says which emotion it is. Leave out `detail`.", typed=quoted(typed)))
    if detail and condition not in DETAILED:
        raise Refusal(Text("Only Wounded and Emotional take a `detail`. Leave it out."))
    return condition, emotion or detail


def _by_another_name(
    draft: Draft, typed: str, played: list[Condition | HouseCondition]
) -> tuple[Condition | HouseCondition, str | None]:
    """The condition, and any emotion, that a word means which is not the name of one of this game's conditions."""
    game, language, word = draft.game, draft.language, fold(typed)
    felt = (fold(held) for who in game.characters for held in who.body.emotions)
    if word in (*ways_in_any(language, EMOTIONS), *felt):
        return Condition.EMOTIONAL, typed
    if word in ways_in_any(language, _AFRAID):
        return Condition.EMOTIONAL, language.say(FEAR)
    meant = conditions_called(language, typed)
    of_this_game = [condition for condition in meant if condition in played]
    of_soulshards = [condition for condition in meant if isinstance(condition, Condition)]
    if found := [*of_this_game, *of_soulshards, *words_fitting(language, typed, game.conditions)]:
        return found[0], None

    near = [near for ways, near in _NEAR_WORDS.items() if near in played and word in ways_in_any(language, ways)]
    close: list[Condition | HouseCondition] = [*near] or close_to(typed, spellings_in(language, played))
    pick = Text("Pick one from the list that appears as you type. A GM can also make a house condition.")
    guess = Text("Did you mean {names}?", names=Either(close)) if close else pick
    raise UnknownCondition(sentences(_UNKNOWN.given(typed=quoted(typed)), guess), typed, close)


def held_under(character: Character, condition: Condition | HouseCondition) -> list[Affliction]:
    """The condition itself if it is held, or for Wounded and Emotional each wound or emotion."""
    return [held for held in character.body.counted_tiers if condition_of(held) == condition]


def detail_of(affliction: Affliction) -> Phrase:
    if isinstance(affliction, Wound):
        return affliction.part
    return affliction.name if isinstance(affliction, Emotion) else affliction


def read_affliction(
    draft: Draft, character: Character, condition: Condition | HouseCondition, detail: str | None
) -> Affliction:
    """The one affliction meant. Without a detail, that is clear only if the character has just one."""
    if condition not in DETAILED:
        return condition
    if detail and condition is Condition.EMOTIONAL:
        return read_emotion(character, detail)
    if detail:
        return Wound(read_part(draft, character, detail, nameable_parts(character)))
    held = held_under(character, condition)
    if len(held) != 1:
        example = FEAR if condition is Condition.EMOTIONAL else Part(PartKind.ARM, Side.LEFT)
        examples = Either(map(detail_of, held)) if held else example
        raise Refusal(Text("Say which one with `detail`, such as {examples}.", examples=examples))
    return held[0]


class ConditionDefine(Action, slash="condition define"):
    help = Help("GM: make a house condition, or give a condition your table's own text")

    name: Annotated[
        str,
        NAME,
        Help("The name of a condition. A new name makes a house condition"),
        replace(CONDITIONS, free_text=True),
    ]
    text: HouseText

    def apply(self, draft: Draft) -> None:
        game = draft.game
        if not fold_word(self.name) or "(" in self.name or COMMAS.search(self.name):
            raise Refusal(Text("Give a name, without commas or brackets, and some text."))
        require_visible(self.name)
        known = spellings_in(ENGLISH, game.conditions) | spellings_in(draft.language, game.conditions)
        condition = known.get(fold_word(self.name), HouseCondition(self.name))
        game.house_texts[condition] = self.text
        if sum(isinstance(defined, HouseCondition) for defined in game.house_texts) > limits.HOUSE_CONDITIONS:
            raise Refusal(
                Text(
                    "A game can have {most} house conditions. Redefine one of them instead.",
                    most=limits.HOUSE_CONDITIONS,
                )
            )
        draft.report(ConditionDefined(condition, self.text))
