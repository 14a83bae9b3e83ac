"""Reading text as people type it."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from .refusal import Refusal

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

COMMAS = re.compile("[,，、]")
# Control characters, and the invisible ones that pad or reorder text. Joiners stay: emoji need them.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]")
# Only accents of the Latin kind: a Japanese voicing mark makes a different letter.
_ACCENTS = re.compile(r"[\u0300-\u036f\ufe0f]")
_PLAIN_FORMS = str.maketrans(
    dict.fromkeys("’‘ʼ`´", "'")
    | dict.fromkeys("“”", '"')
    | {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
)


def tidy(text: str) -> str:
    """One line, with single spaces and nothing invisible."""
    return " ".join(_INVISIBLE.sub("", _CONTROLS.sub(" ", text)).split())


def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    decomposed = unicodedata.normalize("NFKD", tidy(text).casefold().translate(_PLAIN_FORMS))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed)).casefold()


def listed(names: Iterable[str], last: str = "and", most: int = 12) -> str:
    """`Ada, Bo and Cy`."""
    items = list(names)
    if len(items) > most:
        items[most:] = [f"{len(items) - most} more"]
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def quoted(typed: str) -> str:
    return f"“{typed[:60]}…”" if len(typed) > 60 else f"“{typed}”"


def match(typed: str, options: Mapping[str, T], what: str) -> T:
    """The option with this whole name, or else the only one whose name starts this way."""
    wanted = fold(typed)
    names = {fold(name): name for name in options}
    if wanted in names:
        return options[names[wanted]]
    fits = [name for folded, name in names.items() if wanted and folded.startswith(wanted)]
    if len(fits) == 1:
        return options[fits[0]]
    if fits:
        raise Refusal(f"{quoted(typed)} could be {listed(fits, 'or')}. Type more of the name.")
    nearest = [folded for folded in names if wanted and wanted in folded]
    nearest = nearest or difflib.get_close_matches(wanted[:60], names, cutoff=0.6)
    if nearest:
        advice = f"Did you mean {listed((names[each] for each in nearest), 'or')}?"
    else:
        advice = f"Try {listed(options, 'or')}." if options else "There are none yet."
    raise Refusal(f"There is no {what} called {quoted(typed)}. {advice}")


def spaced(text: str) -> str:
    return re.sub("[-_]", " ", text)


def match_word(typed: str, words: Iterable[Word], what: str) -> Word:
    """Like `match`, for the game's own words, in which a hyphen is as good as a space."""
    return match(spaced(COMMAS.sub(" ", typed)), {spaced(word): word for word in words}, what)
