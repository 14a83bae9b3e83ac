"""Other words for the conditions: everyday ones, and in other languages each gender of the adjective."""

from collections.abc import Callable, Iterable

from ..core.language import Language
from ..state.afflictions import (
    DEHYDRATED,
    EXHAUSTED,
    FREEZING,
    GRABBED,
    NO_AIR,
    OVERHEATED,
    RADIATION,
    SICK,
    SLEEPLESS,
    STARVING,
    VACUUM,
    Condition,
    HouseCondition,
)
from ..text import Sense, Text
from .durations import ways_to_type
from .spelling import fold

AnyCondition = Condition | HouseCondition

# Where a word has two conditions, it means whichever the game has.
_WORDS: dict[Text, tuple[AnyCondition, ...]] = {
    Sense("everyday words for a condition", "on fire, fire, aflame, ablaze"): (Condition.BURNING,),
    Sense("everyday words for a condition", "knocked out, passed out, fainted"): (Condition.UNCONSCIOUS,),
    Sense("everyday words for a condition", "tired, weary"): (Condition.FATIGUED,),
    Sense("everyday words for a condition", "knocked down, knocked over, fallen"): (Condition.PRONE,),
    Sense("everyday words for a condition", "killed, died"): (Condition.DEAD,),
    Sense("everyday words for a condition", "exhausted, exhaustion, worn out"): (
        Condition.EXHAUSTED,
        EXHAUSTED,
        SLEEPLESS,
    ),
    Sense("everyday words for a condition", "starving, starved, starvation"): (Condition.STARVING, STARVING),
    Sense("everyday words for a condition", "distressed, distress"): (Condition.DISTRESSED,),
    Sense("everyday words for a condition", "encumbered, overloaded"): (Condition.ENCUMBERED,),
    Sense("everyday words for a condition", "slick, slippery"): (Condition.SLICK,),
    Sense("everyday words for a condition", "strangled, throttled"): (Condition.STRANGLED,),
    Sense("everyday words for a condition", "suffocating, suffocation"): (Condition.SUFFOCATING, NO_AIR),
    Sense("everyday words for a condition", "unaware, distracted"): (Condition.UNAWARE,),
    Sense("everyday words for a condition", "wounded, injured"): (Condition.WOUNDED,),
    Sense("everyday words for a condition", "cold, frozen, hypothermia"): (FREEZING,),
    Sense("everyday words for a condition", "hungry, hunger"): (STARVING,),
    Sense("everyday words for a condition", "thirsty, thirst, dehydrated"): (DEHYDRATED,),
    Sense("everyday words for a condition", "sleepy, sleep deprived"): (SLEEPLESS,),
    Sense("everyday words for a condition", "hot, heat, heatstroke"): (OVERHEATED,),
    Sense("everyday words for a condition", "drowning, choking, out of air"): (NO_AIR,),
    Sense("everyday words for a condition", "ill, diseased, disease, infected"): (SICK,),
    Sense("everyday words for a condition", "decompression, spaced"): (VACUUM,),
    Sense("everyday words for a condition", "irradiated, rads"): (RADIATION,),
    Sense("everyday words for a condition", "grappled, held, pinned"): (GRABBED,),
}


def conditions_by_word(languages: Iterable[Language], is_meant: Callable[[str], bool]) -> list[AnyCondition]:
    """Those that have a word which `is_meant`. The ones of an earlier language come first."""
    return [
        condition
        for language in languages
        for ways, conditions in _WORDS.items()
        if any(map(is_meant, ways_to_type(language, ways)))
        for condition in conditions
    ]


def conditions_called(language: Language, typed: str) -> list[AnyCondition]:
    word = fold(typed)
    return conditions_by_word(language.all_understood(), lambda way: way == word)
