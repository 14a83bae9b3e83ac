"""What the prose of a table's row says: its dice, damage and piercing, and the effects that it mentions."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from ..core.language import Language
from ..state.fight.tables import Effects, TableRow
from ..text import Sense
from .durations import ways_to_type
from .gear import DAMAGE, PIERCING, any_of, mentions, ways_in_any
from .spelling import fold, fold_word
from .stats import AND

_DICE = Sense("ways to type a word of an attack table", "base dice, dice, base die, die, db, d6")
_POINTS_OF = Sense("ways to type the points of in 2 points of damage", "points of, point of")
# The order gives each its value. A slash stands between two forms of one number.
_NUMBERS = Sense(
    "the numbers from 1 to 20 in words",
    "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, "
    "seventeen, eighteen, nineteen, twenty",
)
_MEASURES = Sense(
    "words after which 1d6 is an amount and no attack",
    "turn, turns, round, rounds, second, seconds, minute, minutes, hour, hours, day, days, week, weeks, shift, "
    "shifts, stretch, stretches, meters, metres, zones, stress, points, times",
)
_ALWAYS_PIERCING = Sense(
    "phrases that always mean that an attack is armour piercing",
    "armour piercing, armor piercing, pierces armour, pierces armor, halves armour, halves armor, halving armour, "
    "halving armor, halving the armor, halving the armour, armour is halved, armor is halved, armor rating is halved",
)
_PANIC = Sense("words in an attack's text that speak of a panic roll", "panic, panics")
_STRESS = Sense("words in an attack's text that speak of gaining stress", "stress level, stress")


@dataclass(frozen=True)
class AttackText:
    dice: re.Match[str] | None
    damage: re.Match[str] | None
    piercing: bool


def _needs_its_accent(way: str) -> bool:
    """Without their accents, the French `dé` and `dés` are the common words `de` and `des`."""
    return len(way) <= 3 and not way.isascii()


def _ways_to_write_dice(languages: Iterable[Language]) -> list[str]:
    ways = {way.strip().casefold() for known in languages for way in known.say(_DICE).split(",")}
    return sorted(ways, key=lambda way: (-len(way), way))


def _pattern_for_dice(languages: Iterable[Language]) -> str:
    """For plain prose, in which a word that needs its accent has become `dice`."""
    return "|".join(
        "dice" if _needs_its_accent(way) else re.escape(fold_word(way)) for way in _ways_to_write_dice(languages)
    )


@lru_cache(maxsize=16)
def _dice_words(language: Language) -> str:
    return _pattern_for_dice(language.all_understood())


@lru_cache(maxsize=16)
def _accented_dice_words(language: Language) -> re.Pattern[str]:
    """The longest come first, so that `dés de base` is found whole."""
    accented = [way for way in _ways_to_write_dice(language.all_understood()) if not way.isascii()]
    return re.compile(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, ['dice', *accented]))})\b")


@lru_cache(maxsize=16)
def _number_words(language: Language) -> dict[str, int]:
    numbers = enumerate(language.say(_NUMBERS).split(","), 1)
    return {fold_word(form): value for value, forms in numbers for form in forms.split("/")}


@lru_cache(maxsize=16)
def _number_word_patterns(language: Language) -> list[tuple[re.Pattern[str], dict[str, int]]]:
    """A word is a number only beside its own language's word for dice, damage or stress: `once` is Spanish for 11."""
    patterns = []
    for known in language.all_understood():
        numbers = _number_words(known)
        number = "|".join(sorted(numbers, key=len, reverse=True))
        nouns = "|".join(re.escape(way) for ways in (DAMAGE, _POINTS_OF, _STRESS) for way in ways_to_type(known, ways))
        damage = "|".join(map(re.escape, ways_to_type(known, DAMAGE)))
        dice = _pattern_for_dice([known])
        # The first group takes a longer number, such as twenty four, so that its end is not read alone.
        before_a_noun = rf"(?P<longer>(?:{number})(?: \w{{1,3}})? )?(?P<word>{number})(?= (?:{dice}|{nouns})\b)"
        after_damage = rf"(?P<noun>(?:{damage}):? )(?P<last>{number})(?= ?(?:[,.;)]|$))"
        patterns.append((re.compile(rf"\b(?:{after_damage}|{before_a_noun})"), numbers))
    return patterns


def _in_digits(found: re.Match[str], numbers: dict[str, int]) -> str:
    if found["last"]:
        return f"{found['noun']}{numbers[found['last']]}"
    return str(numbers[found[0]]) if found[0] in numbers else found[0]


@lru_cache(maxsize=256)
def _plain_prose(language: Language, text: str) -> str:
    """Folded, with no hyphens between words, and with the numbers that matter in digits."""
    text = unicodedata.normalize("NFC", text).casefold()
    text = _accented_dice_words(language).sub(lambda way: "dice" if _needs_its_accent(way[0]) else way[0], text)
    prose = re.sub(r"(?<=\w)[-‑](?=[^\W\d])", " ", fold(text))
    for pattern, numbers in _number_word_patterns(language):
        prose = pattern.sub(partial(_in_digits, numbers=numbers), prose)
    return prose


def _find_damage(language: Language, prose: str) -> re.Match[str] | None:
    damage, dice, points = any_of(language, DAMAGE), _dice_words(language), any_of(language, _POINTS_OF)
    named_first = rf"\b(?:{damage})[ :=]*(\d{{1,2}})\b(?! ?(?:{dice})\b)"
    number_first = rf"(?<![+−-])\b(\d{{1,2}}) (?:(?:{points})[ ']?)?(?:{damage})\b"
    return re.search(named_first, prose) or re.search(number_first, prose)


def _find_dice(language: Language, prose: str, has_damage: bool) -> re.Match[str] | None:
    """`8 base dice` comes before a plain `2 dice`. A signed number is a bonus, and `1d6 Turns` is a duration."""
    words = _dice_words(language)
    counted = list(re.finditer(rf"(?<![+−-])\b(\d{{1,3}}) ?({words})\b", prose))
    in_words = [found for found in counted if found[2] != "d6" and not re.fullmatch(r"\w6", found[2])]
    if in_words:
        return next(
            (found for found in in_words if " " in found[2] or len(found[2]) > 8 or found[2] == "db"), in_words[0]
        )
    for found in counted:
        rest = prose[found.end() :]
        is_an_amount = re.match(
            rf" (?:{any_of(language, _MEASURES)})\b| (?:{any_of(language, DAMAGE)})\b(?![ :]*\d)| ?[x×*+] ?\d", rest
        )
        stands_alone = re.match(rf" ?(?:[,.;)(]|$)| (?:{words})\b", rest) and found[1] != "1"
        if not is_an_amount and (has_damage or stands_alone):
            return found
    return re.search(
        rf"\b(?:{words}) ?[:=] ?(\d{{1,3}})\b|(?:^|[,.;(] ?)(?:{words}) (\d{{1,3}})(?= ?(?:[,.;)]|$))", prose
    )


def _is_piercing(language: Language, prose: str) -> bool:
    """`Piercing` alone is the trait only where it ends a clause, so a piercing shriek is not."""
    ends_a_clause = rf"(?= ?(?:[,.;:)!(]|$)| (?:{any_of(language, AND)}|{any_of(language, DAMAGE)})\b| \d)"
    return mentions(
        language, prose, f"{any_of(language, _ALWAYS_PIERCING)}|(?:{any_of(language, PIERCING)}){ends_a_clause}"
    )


def read_attack_text(language: Language, name: str, text: str) -> AttackText:
    prose = _plain_prose(language, f"{name}. {text}")
    damage = _find_damage(language, prose)
    return AttackText(_find_dice(language, prose, damage is not None), damage, _is_piercing(language, prose))


def number_in(found: re.Match[str]) -> int:
    return int(next(filter(None, found.groups())))


def unread_numbers(language: Language, row: TableRow) -> list[str]:
    """Each number in a row's text that is not its dice or its damage, with the word after it.

    If the text speaks of dice and none were read, that word is given too, with those before it.
    """
    read, prose = read_attack_text(language, row.name, row.text), _plain_prose(language, f"{row.name}. {row.text}")
    used = [
        found.span()
        for found, value in ((read.dice, row.dice), (read.damage, row.damage))
        if found and number_in(found) == value and row.dice
    ]
    numbers = re.compile(r"[+−-]?\d+\w*(?: [^\W\d]+)?").finditer(prose, len(_plain_prose(language, row.name)))
    unread = [found[0] for found in numbers if not any(start <= found.start() < end for start, end in used)]
    dice_words = "|".join(re.escape(way) for way in ways_in_any(language, _DICE) if len(way) > 3)
    if not row.dice and (uncounted := re.search(rf"(?:[^\W\d]+ ){{1,2}}(?:{dice_words})\b", prose)):
        unread.append(uncounted[0])
    return unread


def mentioned_effects(language: Language, row: TableRow) -> Effects:
    """The row's effects, with any panic or stress that its prose speaks of. Only the GM can confirm those."""
    prose, stress_words = _plain_prose(language, row.text), any_of(language, _STRESS)
    stress = row.effects.stress
    if not stress and mentions(language, prose, rf"(?:{stress_words})(?! (?:{_dice_words(language)})\b)"):
        amount = re.search(
            rf"\b(\d) (?:[^\W\d]+ ){{0,3}}?(?:{stress_words})\b|\b(?:{stress_words})[^\d.;,]{{0,25}}\b(\d)\b", prose
        )
        stress = number_in(amount) if amount else 1
    return replace(
        row.effects, panic=row.effects.panic or mentions(language, prose, any_of(language, _PANIC)), stress=stress
    )
