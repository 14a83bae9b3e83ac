"""A thing's numbers, as people type them: `bonus 1, damage 2, short to long, ammo 3, piercing, full auto`."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..core.language import Language
from ..core.refusal import Refusal, require_between
from ..state import limits
from ..state.fight.gear import ENGAGED, Range, Thing, Weapon
from ..state.stats import ATTRIBUTE_OF, POWER_IN_ALIEN, SUPPLIES, Stat
from ..text import Sense, Text, quoted
from .durations import ways_to_type
from .spelling import fold, fold_word, tidy
from .stats import stat_words

# Each is every way to type one word. A translation can have as many as it needs.
PIERCING = Sense("ways to type a word of gear", "piercing, armour piercing, armor piercing, ap")
DAMAGE = Sense("ways to type a word of gear", "damage, dmg")
_FLAGS = {
    PIERCING: "piercing",
    Sense("ways to type a word of gear", "full auto, fully automatic, automatic"): "full_auto",
    Sense("ways to type a word of gear", "single shot"): "single_shot",
    Sense("ways to type a word of gear", "fire"): "fire",
}
_WEAPON_NUMBERS = {Sense("ways to type a word of gear", "bonus"): "bonus", DAMAGE: "damage"}
_ARMOUR = Sense("ways to type a word of gear", "armour, armor, arm")
_FILLER = Sense("words between a weapon's ranges and numbers", "to, range, and")
_LEVEL = Sense(
    "words that can follow a stat of gear, as in armour rating 3", "rating, supply, level, value, points, dice"
)
_FIRE_INTENSITY = Sense("ways to type that a weapon sets things alight", "fire intensity, incendiary")
_NOT = Sense("ways to type the not in not armour piercing", "not, no, non, never, without")
_NUMBERED = (*SUPPLIES, *ATTRIBUTE_OF)


def ways_in_any(language: Language, ways: Text) -> list[str]:
    return [way for known in language.all_understood() for way in ways_to_type(known, ways)]


@lru_cache(maxsize=256)
def any_of(language: Language, ways: Text) -> str:
    """A pattern for these words in any language."""
    return "|".join(sorted(map(re.escape, ways_in_any(language, ways)), key=len, reverse=True))


@lru_cache(maxsize=16)
def _vocabulary(language: Language) -> dict[str, str | Stat | Range | None]:
    meanings: dict[Text, str | Stat | Range | None] = {
        _FILLER: None,
        POWER_IN_ALIEN: Stat.POWER,
        _ARMOUR: Stat.ARMOUR,
        ENGAGED: Range.ADJACENT,
    }
    meanings |= {word.label: word for word in (*_NUMBERED, *Range)} | _FLAGS | _WEAPON_NUMBERS
    vocabulary: dict[str, str | Stat | Range | None] = {}
    # The game's language comes last, and so wins: `ar` is armour in English, and air in Portuguese.
    for known in reversed(language.all_understood()):
        vocabulary |= {way: stat for way, stat in stat_words(known).items() if stat in (*_NUMBERED, Stat.ARMOUR)}
        vocabulary |= {way: meaning for ways, meaning in meanings.items() for way in ways_to_type(known, ways)}
    return vocabulary


def read_thing_stats(language: Language, typed: str, thing: Thing) -> None:
    """Puts the typed numbers on a thing, over any that it has."""
    vocabulary = _vocabulary(language)
    words = "|".join(sorted(map(re.escape, vocabulary), key=len, reverse=True))
    level = f"(?: (?:{any_of(language, _LEVEL)}))?"
    token = re.compile(rf"[ ,;./-]*({words})(?![a-z])(?:{level}[ :=]*([+-]?\d{{1,3}})(?!\d|[.,]\d))?[ ,;./]*")
    rest = re.sub(r"(?<=[a-z])[-–](?=[a-z])", " ", fold(typed).replace("−", "-"))
    weapon: dict[str, Any] = {}
    ranges = []
    while rest:
        found = token.match(rest)
        meaning = vocabulary[found[1]] if found else None
        takes_number = isinstance(meaning, Stat) or meaning in _WEAPON_NUMBERS.values()
        if not found or takes_number != bool(found[2]):
            example = Text(
                "The bot cannot read {typed}. Write stats like this: `bonus 1, damage 2, short to long, ammo 3, "
                "piercing, full auto`."
            )
            raise Refusal(example.given(typed=quoted(rest)))
        if isinstance(meaning, Range):
            ranges.append(meaning)
        elif isinstance(meaning, Stat):
            _put_number(thing, meaning, int(found[2]))
        elif meaning:
            weapon[meaning] = int(found[2]) if takes_number else True
        rest = rest[found.end() :]
    if ranges:
        weapon["longest"] = max(ranges, key=lambda named: named.band)
        # One range alone is the longest.
        weapon["shortest"] = min(ranges, key=lambda named: named.band) if ranges[1:] else Range.ADJACENT
    if weapon:
        _arm(thing, replace(thing.weapon or Weapon(), **weapon))
    if thing.weapon and thing.supply and not thing.full:
        never = Text(
            "A weapon with no {supply:lower} could never be used. Give the amount that it has when it is full."
        )
        raise Refusal(never.given(supply=thing.supply))


def require_no_signed_amount(language: Language, typed: str) -> None:
    """For a thing that already has numbers, `air +1` could add 1 or set it to 1. A bonus and a skill do have signs."""
    amounts = (*SUPPLIES, Stat.ARMOUR, "damage")
    words = "|".join(re.escape(word) for word, meaning in _vocabulary(language).items() if meaning in amounts)
    if signed := re.search(rf"\b(?:{words})[ :=]*[+−-]\d+", fold(typed)):
        unclear = Text("{typed} could be a change or the new amount. Give the new amount, without a sign.")
        raise Refusal(unclear.given(typed=quoted(signed[0])))


def _put_number(thing: Thing, stat: Stat, value: int) -> None:
    require_between(stat, value, *((-20, 20) if stat in ATTRIBUTE_OF else (0, limits.AMOUNT)))
    if stat is Stat.MOBILITY:
        thing.mobility = value
    elif stat in ATTRIBUTE_OF:
        thing.skills = {skill: dice for skill, dice in (thing.skills | {stat: value}).items() if dice}
    elif stat is Stat.ARMOUR:
        thing.armour, thing.armour_lost = value, 0
    elif thing.supply not in (None, stat):
        raise Refusal(
            Text("A thing can have only one kind of supply. Add the {supply:lower} as a separate thing.", supply=stat)
        )
    else:
        thing.supply, thing.full, thing.left = stat, value or thing.full, value


def _arm(thing: Thing, weapon: Weapon) -> None:
    require_between(Text("bonus"), weapon.bonus, -20, 20)
    require_between(Text("damage"), weapon.damage, 0, limits.AMOUNT)
    thing.weapon = weapon
    if weapon.single_shot:
        _put_number(thing, Stat.AMMO, 0 if thing.empty else 1)
        thing.full = 1


def split_asides(typed: str) -> tuple[str, str]:
    """`Dock vest (armour 3)` is a name, and what stood in brackets after it."""
    asides = re.findall(r"[(\[]([^()\[\]]*)", typed)
    name = tidy(re.sub(r"[(\[][^)\]]*[)\]]*", " ", typed))
    return (name, ", ".join(filter(None, map(tidy, asides)))) if name else (typed, "")


def _pieces_of(aside: str) -> list[str]:
    return [piece for part in re.split(r",(?!\d)|;|\.(?!\d)|\|", aside) if (piece := tidy(part))]


def read_aside(language: Language, aside: str, thing: Thing) -> Thing:
    """The thing with the stats that stood in brackets after its name. Whatever is no stat becomes its remark.

    Words such as `long` or `bonus 2` are a weapon's only if it is one that the bot knows, or is given damage.
    """
    is_a_weapon = thing.weapon or re.search(rf"\b(?:{any_of(language, DAMAGE)})\b", fold(aside))
    unread = []
    for piece in _pieces_of(aside):
        changed = replace(thing)
        # `4 air` and `+2 to Medical Aid` have their number first.
        turned = re.sub(rf"^([+−-]?\d+) (?:(?:{any_of(language, _FILLER)}) )?(\D+)$", r"\2 \1", fold(piece))
        with suppress(Refusal):
            read_thing_stats(language, re.sub(r": *(?=[^\W\d])", " ", turned), changed)
            if is_a_weapon or not changed.weapon:
                thing = changed
                continue
        unread.append(piece)
    return replace(thing, remark=remark_of(unread))


def remark_of(pieces: list[str]) -> str:
    remark = ", ".join(pieces)
    return remark if len(remark) <= limits.REASON_LENGTH else f"{remark[: limits.REASON_LENGTH - 1]}…"


def mentions(language: Language, folded: str, words: str) -> bool:
    """Whether the text has one of these words, and not after a `not`."""
    found = re.finditer(rf"\b((?:{any_of(language, _NOT)}) )?(?:{words})\b", folded)
    return any(not mention[1] for mention in found)


def read_traits(language: Language, comment: str, weapon: Weapon) -> tuple[Weapon, list[str]]:
    """The weapon with the traits that a line of prose gives it, and the pieces of that line that were no trait."""
    unread = []
    for piece in _pieces_of(comment):
        folded = fold_word(piece)
        traits: dict[str, Any] = {
            trait: True
            for ways, trait in (*_FLAGS.items(), (_FIRE_INTENSITY, "fire"))
            if mentions(language, folded, any_of(language, ways))
            # `Fire` alone is the trait, but not in `rate of fire`.
            if trait != "fire" or ways is _FIRE_INTENSITY or folded in ways_in_any(language, ways)
        }
        weapon = replace(weapon, **traits)
        if not traits or re.search(r"\d", piece):
            unread.append(piece)
    return weapon, unread
