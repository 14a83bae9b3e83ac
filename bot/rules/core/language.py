"""Putting a phrase into one language."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from gettext import NullTranslations

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from ..rulesets import Feature, RulesName
from ..state.character import Character
from ..state.game import Game
from ..text import Joined, Listed, Phrase, Plural, Text, Variant, Word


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
    # The same language with the words and labels that an earlier release had. They can still be typed.
    former: "Language | None" = field(default=None, repr=False)
    # These change only what is said. What is typed is always read in the language as `family` has it.
    variants: tuple[Variant, ...] = ()  # The first that a sentence has is used.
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
                return self._listed([self.say(item, mentioned) for item in phrase.items], phrase)
            case Character() if mentioned is not None:
                mentioned.add(phrase.id)
        return self.say(phrase.label, mentioned)

    def _listed(self, items: list[str], phrase: Listed) -> str:
        listed = format_list(items, phrase.style, self.locale)
        if self.locale.language != "es" or len(items) < 2:
            return listed
        # Spanish changes "y" to "e" before the sound of an i, and "o" to "u" before that of an o: Inés e Íñigo.
        start, last = listed.removesuffix(items[-1]), items[-1]
        if start.endswith(" y ") and re.match("(?i)h?[ií](?![aeo])|hí", last):
            return f"{start[:-2]}e {last}"
        return f"{start[:-2]}u {last}" if start.endswith(" o ") and re.match("(?i)h?[oó]|8", last) else listed

    def _fill(self, text: Text, mentioned: set[int] | None) -> str:
        values = {name: _Said(self.say(value, mentioned)) for name, value in text.values.items()}
        try:
            return self.translate(text).format_map(values)
        except (LookupError, ValueError, AttributeError, TypeError):
            # A slip in a translation must not cost the action.
            return ENGLISH.translate(text).format_map(values)

    def translate(self, text: Text) -> str:
        if text.variants:
            text = next((text.variants[variant] for variant in self.variants if variant in text.variants), text)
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
        others = [other for code, other in self.family.items() if code not in (self.code, ENGLISH.code)]
        return _with_former_words(first), _with_former_words(others)

    def all_understood(self) -> list["Language"]:
        return [language for group in self.understood() for language in group]


ENGLISH = Language("en", NullTranslations())


def _with_former_words(languages: list[Language]) -> list[Language]:
    return [*languages, *(language.former for language in languages if language.former)]


@lru_cache(maxsize=64)
def _with_variants(language: Language, variants: tuple[Variant, ...]) -> Language:
    return replace(language, variants=variants) if variants else language


def as_spoken_in(game: Game, language: Language) -> Language:
    """The language, with the words of the game that is being played."""
    applies = {
        Variant.FIRST_EDITION: game.ruleset.edition is RulesName.FIRST,
        Variant.ALIEN_ALONE: not game.includes(Feature.SOULSHARDS),
        Variant.SOULSHARDS_ALONE: not game.includes(Feature.ALIEN),
    }
    return _with_variants(language, tuple(variant for variant, holds in applies.items() if holds))
