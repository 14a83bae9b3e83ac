"""The numbers on a sheet: their names, ranges and defaults, and how they are typed."""

import re

from .refusal import Refusal, require_range
from .state import Character
from .text import fold, match_word, quoted

SKILLS_OF = {
    "strength": ("close combat", "heavy machinery", "stamina"),
    "agility": ("mobility", "piloting", "ranged combat"),
    "wits": ("comtech", "observation", "survival"),
    "empathy": ("command", "manipulation", "medical aid"),
}
ATTRIBUTES = tuple(SKILLS_OF)
ATTRIBUTE_OF = {skill: attribute for attribute, skills in SKILLS_OF.items() for skill in skills}
SUPPLIES = ("air", "ammo", "power")
D12_SKILLS = (
    *("athletics", "elude", "endure", "guile", "magic", "martial", "nature"),
    *("nimble", "observe", "poise", "tools", "zeal", "survival-tier"),
)
POOLS = ("grit", "energy", "resolve-pool")
LIMBS_AND_SENSES = {"legs": 2, "arms": 2, "wings": 0, "tails": 0, "eyes": 2, "ears": 2}

HIGHEST = {
    **dict.fromkeys([*ATTRIBUTES, *ATTRIBUTE_OF, *D12_SKILLS], 20),
    **dict.fromkeys(["resolve", *SUPPLIES, "breath", "fire-reduction"], 99),
    **dict.fromkeys(POOLS, 999),
    **dict.fromkeys(LIMBS_AND_SENSES, 24),
    **dict.fromkeys(["fire-immune", "small-torso"], 1),
}
_DEFAULTS = dict.fromkeys(ATTRIBUTES, 3) | dict.fromkeys(D12_SKILLS, 2) | LIMBS_AND_SENSES
_SHORT_FORMS = {"agl": "agility"}
_PAIR = re.compile(r"([a-z][a-z _-]*?)[ .:=]*([+-]?\d{1,9})(?!\d|[.,]\d)[ ,;./|、]*(?:and )?")


def stat(character: Character, name: str) -> int:
    return character.stats.get(name, _DEFAULTS.get(name, 0))


def guesses(character: Character, *names: str) -> dict[str, int]:
    """Which of these are not on the sheet, and what stands in for them."""
    return {name: stat(character, name) for name in names if name not in character.stats}


def stat_name(typed: str, among: tuple[str, ...], what: str) -> str:
    return match_word(_SHORT_FORMS.get(fold(typed), typed), among, what)


def read_stats(typed: str) -> dict[str, int]:
    """`str 4, agi 3; Wits: 2 empathy=5 ranged combat 2`."""
    stats: dict[str, int] = {}
    rest = fold(typed).replace("−", "-").lstrip(" ,;")
    while rest:
        pair = _PAIR.match(rest)
        if not pair:
            raise Refusal(f"I cannot read {quoted(rest)}. Give names and whole numbers: str 4, wits 2.")
        name, value = stat_name(pair[1], tuple(HIGHEST), "stat"), int(pair[2])
        require_range(name, value, 0, HIGHEST[name])
        if stats.setdefault(name, value) != value:
            raise Refusal(f"You gave {name} twice, as {stats[name]} and {value}. Keep one.")
        rest = rest[pair.end() :]
    return stats
