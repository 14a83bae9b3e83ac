"""Finding the one thing that typed text means."""

import difflib
import re
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from ..core.language import Language
from ..core.refusal import NotUnderstood, Refusal
from ..state.fight.gear import ENGAGED, Range
from ..text import Either, Labelled, Text, quoted, sentences
from .spelling import fold, fold_word

Found = TypeVar("Found", bound=Labelled)

_ADJACENT: Labelled = Range.ADJACENT
GONE = Text("That is no longer in the game, so this button does nothing.")

# “Drnoe” is this close to Drone. “Poisoned” is not this close to Prone.
CLOSE_ENOUGH = 0.7
MOST_LISTED = 30


def match_name(typed: str, things: Iterable[Found], unknown: Text) -> Found:
    """Among things that people named. `unknown` is the refusal's first sentence, with a place for `{typed}`."""
    names = {str(thing.label): thing for thing in things}
    # An exact match comes first, because a game from an earlier release may have names that differ only in accents.
    if typed in names:
        return names[typed]
    if is_ref(typed):
        raise Refusal(GONE)
    spellings = {fold(name): thing for name, thing in names.items()}
    return _the_one(typed, _fitting(fold(typed), [spellings]), spellings, unknown)


def match_word(language: Language, typed: str, words: Iterable[Found], unknown: Text) -> Found:
    """Among the game's own words, in any language that is understood."""
    words = list(words)
    return _the_one(typed, words_fitting(language, typed, words), spellings_in(language, words), unknown)


def words_fitting(language: Language, typed: str, words: Sequence[Found]) -> list[Found]:
    for group in language.understood():
        if fits := _fitting(fold_word(typed), [_typed_as(understood, words) for understood in group]):
            return fits
    return []


def _typed_as(language: Language, words: Sequence[Found]) -> dict[str, Found]:
    engaged = {fold_word(language.say(ENGAGED)): word for word in words if word is _ADJACENT}
    return engaged | spellings_in(language, words)


def spellings_in(language: Language, words: Iterable[Found]) -> dict[str, Found]:
    return {fold_word(language.say(word)): word for word in words}


def _fitting(wanted: str, vocabularies: list[dict[str, Found]]) -> list[Found]:
    """The thing with this whole name, or else those whose names start this way. An earlier vocabulary wins."""
    for spellings in vocabularies:
        if wanted in spellings:
            return [spellings[wanted]]
    for spellings in vocabularies:
        if wanted and (fits := [thing for spelling, thing in spellings.items() if spelling.startswith(wanted)]):
            return fits
    return []


def _the_one(typed: str, fits: list[Found], spellings: dict[str, Found], unknown: Text) -> Found:
    if len(fits) == 1:
        return fits[0]
    if fits:
        unclear = Text("{typed} could be {fits}. Which do you mean?", typed=quoted(typed), fits=Either(fits))
        raise NotUnderstood(unclear, typed, fits)
    close = close_to(typed, spellings)
    raise NotUnderstood(sentences(unknown.given(typed=quoted(typed)), _advice(close, spellings)), typed, close)


def close_to(typed: str, spellings: dict[str, Found]) -> list[Found]:
    """The things that were probably meant: their names hold what was typed, or differ from it by a slip."""
    wanted = fold(typed)[:60]
    first_words = {spelling.partition(" ")[0]: thing for spelling, thing in spellings.items()}
    for names in (spellings, first_words):
        holding = [name for name in names if wanted and wanted in name]
        if nearest := holding or difflib.get_close_matches(wanted, names, cutoff=CLOSE_ENOUGH):
            return [names[name] for name in nearest]
    return []


def _advice(close: list[Found], spellings: dict[str, Found]) -> Text:
    if close:
        return Text("Did you mean {names}?", names=Either(close))
    if len(spellings) > MOST_LISTED:
        return Text("Pick one from the list that appears as you type.")
    return (
        Text("You can choose {names}.", names=Either(spellings.values())) if spellings else Text("There are none yet.")
    )


class HasId(Labelled, Protocol):
    @property
    def id(self) -> int: ...


Identified = TypeVar("Identified", bound=HasId)


def ref(thing: HasId) -> str:
    """How a button names a character, a zone or a thing in a command's option. It is short, and survives a rename."""
    return f"#{thing.id:x}"


def by_ref(typed: str, things: Iterable[Identified]) -> Identified | None:
    return next((thing for thing in things if ref(thing) == typed), None)


def is_ref(typed: str) -> bool:
    return bool(re.fullmatch("#[0-9a-f]{10,}", typed))
