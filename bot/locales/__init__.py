"""The languages that a game can be played in: English, and one for each folder here."""

import logging
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from ..rules.core.language import ENGLISH, Language

log = logging.getLogger(__name__)

FOLDER = Path(__file__).parent


def _catalogue(path: Path) -> GNUTranslations:
    with path.open("rb") as file:
        return GNUTranslations(file)


def _language(code: str, path: Path, family: dict[str, Language]) -> Language:
    catalogue, former_path, former = _catalogue(path), path.with_stem("formerly"), None
    if former_path.exists():
        former_words = _catalogue(former_path)
        former_words.add_fallback(catalogue)
        former = Language(code, former_words)
    return Language(code, catalogue, family, former)


def load(folder: Path) -> dict[str, Language]:
    """By code, such as `pt_BR`. Each understands what is typed in the others."""
    languages: dict[str, Language] = {}
    languages[ENGLISH.code] = Language(ENGLISH.code, NullTranslations(), languages)
    for path in sorted(folder.glob("*/LC_MESSAGES/panicbot.mo")):
        code = path.parents[1].name
        try:
            languages[code] = _language(code, path, languages)
        except Exception as error:
            log.error("The language %s cannot be read, so its games are in English: %s", code, error)
    return languages


LANGUAGES = load(FOLDER)
