"""Which of the weapons and suits that the bot knows a name stands for."""

import re
from functools import lru_cache
from itertools import takewhile

from ..core.language import Language
from ..state.fight.gear import Kit
from ..text import Sense, Text
from .durations import ways_to_type
from .gear import ways_in_any
from .spelling import fold, fold_word

_OTHER_NAMES = {
    Kit.CLUB: Sense("other names for a piece of gear", "club, baton, blunt instrument"),
    Kit.KNIFE: Sense("other names for a piece of gear", "knife, knives, dagger"),
    Kit.FIRE_AXE: Sense("other names for a piece of gear", "fire axe, fire ax, axe"),
    Kit.CUTTING_TORCH: Sense("other names for a piece of gear", "cutting torch, blowtorch, welding torch"),
    Kit.PISTOL: Sense("other names for a piece of gear", "pistol, handgun, sidearm"),
    Kit.REVOLVER: Sense("other names for a piece of gear", "revolver, magnum"),
    Kit.SHOTGUN: Sense("other names for a piece of gear", "shotgun, pump action"),
    Kit.BOLT_GUN: Sense("other names for a piece of gear", "bolt gun"),
    Kit.PULSE_RIFLE: Sense("other names for a piece of gear", "pulse rifle"),
    Kit.SMARTGUN: Sense("other names for a piece of gear", "smartgun"),
    Kit.INCINERATOR: Sense("other names for a piece of gear", "incinerator, flamethrower"),
    Kit.RIOT_VEST: Sense("other names for a piece of gear", "riot vest"),
    Kit.COMBAT_ARMOUR: Sense(
        "other names for a piece of gear", "combat armour, combat armor, personnel armour, personnel armor"
    ),
    Kit.PRESSURE_SUIT: Sense("other names for a piece of gear", "pressure suit"),
    Kit.COMPRESSION_SUIT: Sense("other names for a piece of gear", "compression suit"),
    Kit.MOTION_TRACKER: Sense("other names for a piece of gear", "motion tracker, motion detector"),
}
_ACCESSORIES = Sense(
    "words for something that only goes with a weapon or a suit",
    "ammo, ammunition, shell, round, bullet, cartridge, magazine, mag, clip, reload, fuel, battery, batteries, "
    "holster, sheath, sling, scope, case, kit, patch, manual, card, spare parts",
)
_WITH = Sense("ways to type the with in pistol with holster", "with, plus")
# A shorter name at the end of a longer word is too often chance, as the axe in “syntaxe”.
_SHORTEST_IN_A_COMPOUND = 5
_MOST_WORDS = 6


def _words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", fold(text))


@lru_cache(maxsize=16)
def _kit_by_name(language: Language) -> dict[str, Kit]:
    """Each name is without its spaces, so that `Smart Gun` and `Smartgun` are one. The longest come first."""
    names = {
        "".join(_words_in(name)): kit
        for known in reversed(language.all_understood())
        for kit, others in _OTHER_NAMES.items()
        for name in (*ways_to_type(known, others), known.say(kit))
    }
    return dict(sorted(names.items(), key=lambda entry: -len(entry[0])))


@lru_cache(maxsize=16)
def _words_of(language: Language, ways: Text) -> frozenset[str]:
    return frozenset("".join(_words_in(way)) for way in ways_in_any(language, ways))


def is_only_its_name(language: Language, name: str, kit: Kit) -> bool:
    """Whether the name says no more than the list does, so that each language can use its own."""
    wanted = fold_word(name).replace("armor", "armour")
    return any(wanted == fold_word(known.say(kit)) for known in language.all_understood())


@lru_cache(maxsize=1024)
def kit_named_in(language: Language, name: str) -> Kit | None:
    """`M41A pulse rifle`, `Incinerator Unit` and `Dienstpistole` each name one. `Shotgun shells` does not."""
    words = _words_in(re.split(r"\+| w/", name)[0])
    words = list(takewhile(lambda word: word not in _words_of(language, _WITH), words))
    runs = {
        "".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, min(len(words), start + _MOST_WORDS) + 1)
    }
    runs |= {run.removesuffix("s") for run in runs}
    for spelling, kit in _kit_by_name(language).items():
        ends_a_word = len(spelling) >= _SHORTEST_IN_A_COMPOUND and any(word.endswith(spelling) for word in words)
        if spelling in runs or ends_a_word:
            is_an_accessory = any(run not in spelling for run in runs & _words_of(language, _ACCESSORIES))
            return None if is_an_accessory else kit
    return None
