"""Stats, as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..core.draft import Draft
from ..core.language import ENGLISH, Language
from ..core.refusal import Refusal, require_between
from ..rulesets import Feature
from ..state.stats import (
    ALIEN_STATS,
    CAMPAIGN_STATS,
    CREATURE_FLAGS,
    FIGHT_STATS,
    POOLS,
    POWER_IN_ALIEN,
    TALLIES,
    Stat,
    range_of,
)
from ..text import Sense, Text, quoted
from .durations import ways_to_type
from .matching import match_word, spellings_in, words_fitting
from .spelling import fold_word, tidy

# Each is every way to type one stat. A translation can have as many as it needs.
_WAYS = {
    Stat.STRENGTH: Sense("ways to type a stat", "strength, str"),
    Stat.AGILITY: Sense("ways to type a stat", "agility, agi, agl, agil"),
    Stat.WITS: Sense("ways to type a stat", "wits, wit, wts"),
    Stat.EMPATHY: Sense("ways to type a stat", "empathy, emp"),
    Stat.CLOSE_COMBAT: Sense("ways to type a stat", "close combat, closecombat, close cbt, close com, close comb, cc"),
    Stat.HEAVY_MACHINERY: Sense("ways to type a stat", "heavy machinery, heavy mach, hvy machinery, hvy mach, hm"),
    Stat.STAMINA: Sense("ways to type a stat", "stamina, stam, sta"),
    Stat.MOBILITY: Sense("ways to type a stat", "mobility, mob"),
    Stat.PILOTING: Sense("ways to type a stat", "piloting, pil"),
    Stat.RANGED_COMBAT: Sense("ways to type a stat", "ranged combat, rangedcombat, ranged cbt, ranged com, ranged, rc"),
    Stat.COMTECH: Sense("ways to type a stat", "comtech, com tech, commtech"),
    Stat.OBSERVATION: Sense("ways to type a stat", "observation, observ, obs"),
    Stat.SURVIVAL: Sense("ways to type a stat", "survival, surv"),
    Stat.COMMAND: Sense("ways to type a stat", "command, cmd"),
    Stat.MANIPULATION: Sense("ways to type a stat", "manipulation, manip"),
    Stat.MEDICAL_AID: Sense("ways to type a stat", "medical aid, medicalaid, med aid, medaid"),
    Stat.HEALTH: Sense("ways to type a stat", "health, max health, maximum health, hit points, max hp, hp"),
    Stat.ARMOUR: Sense("ways to type a stat", "armour, armor, armour rating, armor rating, arm, ar"),
    Stat.FIRE_ARMOUR: Sense("ways to type a stat", "fire armour, fire armor, armour vs fire, armor vs fire"),
    Stat.SPEED: Sense("ways to type a stat", "speed, spd"),
    Stat.ACID: Sense("ways to type a stat", "acid, acid splash, acid blood"),
    Stat.XENOMORPH: Sense("ways to type a stat", "xenomorph, xeno"),
    Stat.RADS: Sense("ways to type a stat", "rads, rad, radiation"),
    Stat.STORY_POINTS: Sense("ways to type a stat", "story points, story point, storypoints"),
    Stat.XP: Sense("ways to type a stat", "xp, experience, experience points"),
    Stat.CASH: Sense("ways to type a stat", "cash, money"),
    Stat.THRESHOLD: Sense("ways to type a stat", "threshold, severe threshold"),
}
NOT_STATS = Sense("ways to type a number of a sheet that is no stat", "stress, stress level")
AND = Sense("between two things of a stat block", "and")
OUT_OF = Sense("ways to type the of in Health 3 of 5", "of, out of, max, maximum")
_NO_SUCH_STAT = Text("There is no stat called {typed}.")
UNREADABLE = Text(
    "The bot cannot read {typed}. Give names and whole numbers, like this: `str 4, wits 2`."
).in_soulshards(Text("The bot cannot read {typed}. Give names and whole numbers, like this: `grit 6, energy 4`."))
# With fewer stats than this and no heading, a word that is not understood is more likely a mistake.
ENOUGH_FOR_A_BLOCK = 3

# Under Soulshards alone, these words mean its own skill and pool.
_D12_NAMESAKES = {Stat.SURVIVAL: Stat.SURVIVAL_TIER, Stat.RESOLVE: Stat.RESOLVE_POOL}
# A short form that the first release understood keeps its meaning: `hea` is Heavy Machinery, and not Health.
_FIRST_RELEASE_STATS: tuple[Stat, ...] = tuple(
    stat
    for stat in Stat
    if stat not in (*FIGHT_STATS, *CAMPAIGN_STATS, Stat.XENOMORPH, Stat.FOOD, Stat.WATER, Stat.THRESHOLD)
)
_PAIR = re.compile(r"(([^\W\d_](?:[^\W\d]|[ '’\u0300-\u036f-]){0,60}?)[ .:=]*([+−-]?\d{1,9}))(?!\d|[.,]\d)[ ,;./|、]*")
_SHORT_LINE = 120


class Pair(NamedTuple):
    """A name beside a number. It has no stat if the name is not understood."""

    typed: str
    stat: Stat | None = None
    value: int = 0
    signed: bool = False  # It was typed as +5 or -5.


def spelt(language: Language, ways: Text) -> list[str]:
    return [fold_word(way.replace(".", " ")) for way in ways_to_type(language, ways)]


@lru_cache(maxsize=16)
def stat_words(language: Language) -> dict[str, Stat]:
    """Whole names and listed abbreviations, in this one language."""
    return {way: stat for stat, ways in _WAYS.items() for way in spelt(language, ways)} | spellings_in(language, Stat)


@lru_cache(maxsize=16)
def _accented_short_forms(language: Language) -> dict[str, Stat]:
    ways = (
        (way.strip().casefold(), stat)
        for known in reversed(language.all_understood())
        for stat, ways in _WAYS.items()
        for way in known.say(ways).split(",")
    )
    return {way: stat for way, stat in ways if not way.isascii() and len(way) <= 3}


def stat_by_accents(language: Language, typed: str) -> Stat | None:
    """Accents are ignored elsewhere, but `STÄ` is German for Strength and `STA` is Stamina."""
    return (
        None if typed.isascii() else _accented_short_forms(language).get(unicodedata.normalize("NFC", typed).casefold())
    )


def _named_in(languages: Iterable[Language], typed: str) -> Stat | None:
    word = fold_word(typed)
    return next((stat for known in languages if (stat := stat_words(known).get(word))), None)


def _named(language: Language, typed: str) -> Stat | None:
    return stat_by_accents(language, typed) or _named_in(language.all_understood(), typed)


def _named_outright(language: Language, typed: str) -> Stat | None:
    """A whole name or an abbreviation that beats the start of any other name.

    One from another language counts only if no stat starts that way in the game's own, or in English.
    """
    own, word = language.understood()[0], fold_word(typed)
    if named := stat_by_accents(language, typed) or _named_in(own, typed):
        return named
    starts_a_name = any(name.startswith(word) for known in own for name in spellings_in(known, _FIRST_RELEASE_STATS))
    return None if starts_a_name else _named(language, typed)


def read_stat(language: Language, typed: str, stats: Iterable[Stat], unknown: Text) -> Stat:
    stats = list(stats)
    outright, named = _named_outright(language, typed), _named(language, typed)
    if outright and outright in stats:
        return outright
    if named and named in stats and len(words_fitting(language, typed, stats)) < 2:
        return named
    return match_word(language, typed, stats, unknown)


def with_plain_cash(language: Language, typed: str) -> str:
    """`Cash: $1,200` becomes `Cash: 1200`."""
    names = "|".join(
        re.escape(way) for known in language.all_understood() for way in known.say(_WAYS[Stat.CASH]).split(", ")
    )
    sum_of_money = (
        rf"(?i)\b((?:{names})[ :=*]{{0,6}}[+−-]?)\$? ?(\d{{1,3}}(?:[,.' \u00a0\u202f]\d{{3}})+(?!\d)|\d+)(?: ?\$)?"
    )
    return re.sub(sum_of_money, lambda found: found[1] + re.sub(r"\D", "", found[2]), typed)


def _meant(draft: Draft, stat: Stat) -> Stat:
    return _D12_NAMESAKES.get(stat, stat) if draft.game.ruleset.shared_words_are_d12 else stat


def as_played(draft: Draft, stat: Stat) -> Stat:
    """The stat that a word means under this game's rules. A stat of the other game is refused."""
    stat = _meant(draft, stat)
    if stat in ALIEN_STATS:
        draft.require(
            Feature.ALIEN,
            Text(
                "This game does not use {stat}, so leave it out. "
                "Its stats look like this: `grit 6, energy 4, observe 1`.",
                stat=stat,
            ),
        )
    else:
        draft.require(
            Feature.SOULSHARDS,
            Text(
                "This game does not use {stat}, so leave it out. Its stats look like this: `str 4, agi 3, mobility 1`.",
                stat=stat,
            ),
        )
    return stat


def put_once(stats: dict[Stat, int], stat: Stat, value: int) -> None:
    if stats.setdefault(stat, value) != value:
        twice = Text("You gave {stat} twice, as {first} and {second}. Keep one.")
        raise Refusal(twice.given(stat=stat, first=stats[stat], second=value))


def read_number(draft: Draft, typed: str, stat: Stat | None, digits: str) -> Pair:
    """A whole number, or `3/5` for what is left of a maximum. The sheet holds the maximum."""
    if stat is None:
        return Pair(typed)
    if not (found := re.fullmatch(r"([+-]?\d{1,9})(?: ?/ ?(\d{1,9}))?", re.sub("[−–]", "-", digits))):
        raise Refusal(UNREADABLE.given(typed=quoted(typed)))
    left, most = int(found[1]), int(found[2] or found[1])
    if stat in CAMPAIGN_STATS:
        # In `Story points 1/3`, the 3 is only the number of boxes on the sheet.
        return Pair(typed, stat, left, signed=found[1][0] in "+-")
    if left > most or (left < most and _meant(draft, stat) not in (Stat.HEALTH, *POOLS)):
        raise Refusal(Text("{typed} gives {stat} two numbers. Keep one.", typed=quoted(typed), stat=stat))
    if range_of(stat)[0] < 0 and re.search(r"\w[-–]\d", typed):
        raise Refusal(
            Text("The dash in {typed} may be a minus. Put a space before it, or leave it out.", typed=quoted(typed))
        )
    return Pair(typed, stat, most)


def _means_power(draft: Draft, pair: Pair) -> bool:
    if pair.stat is not Stat.ENERGY or draft.game.includes(Feature.SOULSHARDS):
        return False
    translated = (known for known in draft.language.all_understood() if known.code != ENGLISH.code)
    words = (fold_word(known.say(word)) for known in translated for word in (POWER_IN_ALIEN, Stat.ENERGY))
    return fold_word(pair.typed).startswith(tuple(word for word in words if word != Stat.ENERGY))


def settle_stats(draft: Draft, pairs: list[Pair], headed: bool) -> tuple[dict[Stat, int], list[str]]:
    """Sort pairs into stats and words that are left out.

    The other game's stats are refused, unless they are only a few strays in a whole block.
    """
    pairs = [pair._replace(stat=Stat.POWER) if _means_power(draft, pair) else pair for pair in pairs]
    if not draft.game.includes(Feature.ALIEN):
        # Any game's sheet may have XP or cash, so they are no sign of the wrong game.
        pairs = [Pair(pair.typed) if pair.stat in CAMPAIGN_STATS else pair for pair in pairs]
    given = {_meant(draft, pair.stat) for pair in pairs if pair.stat}
    own = sum(map(draft.game.plays_stat, given))
    only_strays = (own >= ENOUGH_FOR_A_BLOCK or headed) and own * 2 > len(given)
    stats: dict[Stat, int] = {}
    left_out = []
    for pair in pairs:
        if pair.stat is None or (only_strays and not draft.game.plays_stat(_meant(draft, pair.stat))):
            left_out.append(pair.typed)
            continue
        stat = as_played(draft, pair.stat)
        if not (stat in TALLIES and pair.signed):
            require_between(stat, pair.value, *range_of(stat))
        put_once(stats, stat, pair.value)
    return stats, list(dict.fromkeys(left_out))


def _is_no_stat(language: Language, name: str) -> bool:
    return any(fold_word(name) in spelt(known, NOT_STATS) for known in language.all_understood())


def _name_in(typed: str) -> str:
    return re.split(r"[\d:=|(+−]", typed)[0].strip(" -")


def names_no_stat(language: Language, typed: str) -> bool:
    """Whether this is a number such as `Stress 2`, which a paper sheet has but ours keeps elsewhere."""
    return _is_no_stat(language, _name_in(typed))


def refuse_unknown(language: Language, left_out: list[str]) -> None:
    """Refuse the first word that was left out, and suggest the nearest stats. Words such as Stress are let through."""
    for typed in left_out:
        name = _name_in(typed)
        if _is_no_stat(language, name) or _named(language, name) in CAMPAIGN_STATS:
            continue
        if name and not _named(language, name):
            match_word(language, name, Stat, _NO_SUCH_STAT)
        raise Refusal(UNREADABLE.given(typed=quoted(typed)))


def read_typed_line(draft: Draft, typed: str) -> list[Pair] | None:
    """`str 4, hea 3; Wits: 2 empathy=5`, where the start of a name is enough. None if there is more to the text."""
    found = _bare_pairs(draft.language, tidy(unicodedata.normalize("NFKC", typed)).lstrip(" ,;"))
    if found is None:
        return None
    names = dict.fromkeys(pair[2] for pair in found)
    # In French, the `sur` of `Santé 3 sur 5` is not the start of Survie.
    if set(map(fold_word, names)) & set(spelt(draft.language, OUT_OF)):
        return None
    stats = _all_first_release_stats(draft, names)
    if stats is None:
        if len(typed) > _SHORT_LINE or "\n" in typed.strip():
            return None
        stats = {name: _in_short_line(draft, name, len(found)) for name in names}
        if any(stat is None and not _is_no_stat(draft.language, word) for word, stat in stats.items()):
            return None
    return [Pair(pair[1], stats[pair[2]], int(pair[3].replace("−", "-")), not pair[3].isdigit()) for pair in found]


def _bare_pairs(language: Language, line: str) -> list[re.Match[str]] | None:
    flags = "|".join(re.escape(known.say(flag)) for known in language.all_understood() for flag in CREATURE_FLAGS)
    line = re.sub(rf"(?i)\b({flags})\b(?![ :=]*\d)", r"\1 1", line)
    conjunctions = "|".join(re.escape(known.say(AND)) for known in language.understood()[0])
    line = re.sub(rf"(?i)(?<=\d)[ ,;./|、]*(?:{conjunctions}) (?=\D)", " ", line)
    found: list[re.Match[str]] = []
    while (at := found[-1].end() if found else 0) < len(line):
        pair = _PAIR.match(line, at)
        # The hyphen of STR-3 is no minus.
        if not pair or pair[1].startswith(f"{pair[2]}-"):
            return None
        found.append(pair)
    return found


def _all_first_release_stats(draft: Draft, names: Iterable[str]) -> dict[str, Stat | None] | None:
    stats: dict[str, Stat | None] = {}
    for typed in names:
        word = fold_word(typed)
        fits, named = words_fitting(draft.language, word, _FIRST_RELEASE_STATS), _named_outright(draft.language, typed)
        # The other game's abbreviation does not beat the start of one of this game's stats.
        if (
            named
            and not draft.game.plays_stat(named)
            and any(map(draft.game.plays_stat, fits))
            and named is not Stat.ARMOUR
        ):
            named = None
        # `arm` is armour, and never a count of arms. A shorter start still is.
        if named and not (named is Stat.ARMOUR and len(word) <= 2):
            fits = [named] if named in _FIRST_RELEASE_STATS or fits else []
        if len(fits) != 1:
            return None
        stats[typed] = fits[0]
    return stats


def _in_short_line(draft: Draft, name: str, pairs: int) -> Stat | None:
    """Find a stat by the start of its name. A word that fits two stats, or looks like a typing error, is refused."""
    language, named = draft.language, _named(draft.language, name)
    fits = words_fitting(language, name, _FIRST_RELEASE_STATS) or words_fitting(language, name, list(Stat))
    if (outright := _named_outright(language, name)) and draft.game.plays_stat(outright):
        return outright
    if len(fits) > 1:
        played = [stat for stat in fits if draft.game.plays_stat(stat)] or fits
        return match_word(language, name, played, _NO_SUCH_STAT)
    if named:
        return named
    if fits:
        # Among many stats, a word with a capital is more likely pasted than cut short: Mag 2, Tail 1.
        return fits[0] if name.islower() or pairs < 4 else None
    if difflib.get_close_matches(fold_word(name), spellings_in(language, Stat), cutoff=0.8) and not any(
        _named(language, name.split(maxsplit=cut)[-1]) for cut in (1, 2)
    ):
        return match_word(language, name, Stat, _NO_SUCH_STAT)
    return None
