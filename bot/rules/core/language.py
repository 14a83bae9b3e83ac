"""Putting a phrase into one language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from gettext import NullTranslations

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from ..rulesets import RulesName
from ..state.character import Character
from ..state.game import Game
from ..text import Joined, Listed, Phrase, Plural, Text, Word


class _Said(str):
    """The words for one placeholder. A sentence can ask for another form of them, as in `{name:upper}`."""

    def __format__(self, form: str) -> str:
        match form:
            case "upper":
                return self.upper()
            case "lower":
                return self.lower()
            case "signed" if not self.startswith("−"):
                return f"+{self}"
        return str(self)


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    catalogue: NullTranslations
    # Every language that a game can choose, by code. It is empty for a language that stands alone.
    family: Mapping[str, "Language"] = field(default_factory=dict, repr=False)
    # These change only what is said. What is typed is always read in the language as `family` has it.
    speaks_first_edition: bool = False
    mark_up: Callable[[str], str] | None = None  # Applied to our own sentences, and so never to a user's text.

    @cached_property
    def locale(self) -> Locale:
        # British English has no comma before the last `and` of a list.
        return Locale.parse("en_GB" if self.code == "en" else self.code)

    @property
    def label(self) -> str:
        """Its own name for itself."""
        name = Locale.parse(self.code).display_name or self.code
        return name[0].upper() + name[1:]

    def say(self, phrase: Phrase, mentioned: set[int] | None = None) -> str:
        """The phrase in words. The ids of the characters that it names are added to `mentioned`."""
        match phrase:
            case Text():
                return self._fill(phrase, mentioned)
            case Word():
                return self.say(phrase.label)
            case str():
                return phrase
            case int():
                return str(phrase).replace("-", "−")
            case float():
                return f"{phrase:g}".replace("-", "−").replace(".", get_decimal_symbol(self.locale))
            case Joined():
                return phrase.separator.join(self.say(item, mentioned) for item in phrase.items)
            case Listed():
                return format_list([self.say(item, mentioned) for item in phrase.items], phrase.style, self.locale)
            case Character() if mentioned is not None:
                mentioned.add(phrase.id)
        return self.say(phrase.label, mentioned)

    def _fill(self, text: Text, mentioned: set[int] | None) -> str:
        values = {name: _Said(self.say(value, mentioned)) for name, value in text.values.items()}
        try:
            return self.translate(text).format_map(values)
        except (LookupError, ValueError, AttributeError, TypeError):
            # A slip in a translation must not cost the action.
            return ENGLISH.translate(text).format_map(values)

    def translate(self, text: Text) -> str:
        if self.speaks_first_edition and text.first_edition:
            text = text.first_edition
        if isinstance(text, Plural):
            message = self.catalogue.ngettext(text.message, text.many, text.count)
        elif text.context:
            message = self.catalogue.pgettext(text.context, text.message)
        else:
            message = self.catalogue.gettext(text.message)
        return self.mark_up(message) if self.mark_up else message

    def understood(self) -> tuple[Sequence["Language"], Sequence["Language"]]:
        """The languages that typed words are read in: the game's and English, then, if nothing fits, the others."""
        own = self.family.get(self.code, self)
        first = [own] if self.code == ENGLISH.code else [own, ENGLISH]
        return first, [other for code, other in self.family.items() if code not in (self.code, ENGLISH.code)]

    def all_understood(self) -> list["Language"]:
        return [language for group in self.understood() for language in group]


ENGLISH = Language("en", NullTranslations())


@lru_cache(maxsize=64)
def _speaking_first_edition(language: Language) -> Language:
    return replace(language, speaks_first_edition=True)


def as_spoken_in(game: Game, language: Language) -> Language:
    """The language, with the words of the game's edition."""
    return _speaking_first_edition(language) if game.ruleset.edition is RulesName.FIRST else language
