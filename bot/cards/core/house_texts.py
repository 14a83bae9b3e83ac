"""What our sources leave out, and a table's own text in its place."""

from ...rules.core.language import ENGLISH
from ...rules.reading.spelling import fold
from ...rules.rulesets import Feature
from ...rules.state.afflictions import Condition, HouseCondition
from ...rules.state.character import Character
from ...rules.text import Phrase, Text
from .hardships import ready_made_text
from .phrases import see_the_rulebook
from .writer import Writer

# A table fills these two by defining a house condition of that name.
QUICK_BREATH = Text("Quick Breath")
SLEEP = Text("Sleep")

_GAPS: dict[Phrase, Text] = {
    Condition.PRONE: Text("Prone's penalties"),
    Condition.EMOTIONAL: Text("what Accept, Reduce and Resist do"),
    Condition.DISTRESSED: Text("what Distressed does"),
    QUICK_BREATH: QUICK_BREATH,
    SLEEP: Text("what a night's sleep gives"),
}


def _is_gap(writer: Writer, subject: Phrase) -> bool:
    return subject in _GAPS and writer.game.includes(Feature.SOULSHARDS)


def _own_text(writer: Writer, subject: Phrase) -> Text | None:
    spellings = {fold(language.say(subject)) for language in (writer.language, ENGLISH)}
    for condition, text in writer.game.house_texts.items():
        if fold(writer.language.say(condition)) in spellings:
            return Text("{condition}, at this table: {text}", condition=condition, text=text)
    return None


def house_text(writer: Writer, subject: Phrase, who: Character | None = None) -> Phrase | None:
    """The table's own text, what one of ALIEN's conditions does, or for a gap a pointer to the rulebook."""
    ready_made = ready_made_text(writer.game, subject, who) if isinstance(subject, HouseCondition) else None
    gap = see_the_rulebook([_GAPS[subject]]) if _is_gap(writer, subject) else None
    return _own_text(writer, subject) or ready_made or gap


def note_house_text(writer: Writer, subject: Phrase) -> None:
    if text := _own_text(writer, subject):
        writer.note(text)
    elif _is_gap(writer, subject):
        writer.note_see_rulebook(_GAPS[subject])
