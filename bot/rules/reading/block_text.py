"""The text of a stat block: its words sorted into kinds, and its lists cut into names."""

import itertools
import re
import textwrap
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from ..core.language import Language
from ..state import limits
from ..state.fight.gear import Kit
from ..state.fight.talents import Talent
from ..state.stats import Stat
from ..text import Sense
from .matching import spellings_in
from .spelling import fold_word, tidy
from .stats import AND, NOT_STATS, OUT_OF, spelt, stat_by_accents, stat_words

# A token's kind is one character, so that the shape of a block can be matched as text. Besides those below, N is a
# stat's name, V a number, w any other word, and punctuation stands for itself. Headings are capitals.
# Only the prose under a HARMLESS heading is shown to the table.
STATS, TALENTS, GEAR, AGENDA, NOTE, HARMLESS, SECRET, GM_ONLY = HEADINGS = "STGAPBHO"
# Several words that together are one plain word, whatever each would be by itself.
_A_NAME = "n"
_KINDS = {
    Sense("ways to type a heading", "attributes, attribute, skills, skill, stats, supplies, consumables, pools"): STATS,
    Sense("ways to type a heading", "talents, talent"): TALENTS,
    Sense("ways to type a heading", "gear, equipment, inventory, items, weapons, weapon, starting gear"): GEAR,
    Sense("ways to type a heading", "agenda, agendas, personal agenda, secret agenda, hidden agenda"): AGENDA,
    Sense("ways to type a heading", "name, full name, career, class, rank, role, occupation, age, player"): HARMLESS,
    Sense("ways to type a heading", "appearance, personality"): HARMLESS,
    Sense("ways to type a heading", "secret, secrets, hidden, private, confidential"): SECRET,
    Sense("ways to type a heading", "gm only, gm eyes only, gm note, gm notes, gm secret, for the gm, gm"): GM_ONLY,
    Sense("ways to type a heading", "game mother only, game master only, dm only, dm notes"): GM_ONLY,
    Sense("ways to type a heading", "background, description, notes, note"): NOTE,
    Sense("ways to type a heading", "buddy, rival, relationships, signature item, cash, conditions, injuries"): NOTE,
    Sense("ways to type a heading", "attacks, signature attacks, special, special abilities, critical injuries"): NOTE,
    Sense("ways to type a heading", "motivation, personal goal"): AGENDA,
    Sense(
        "talents whose names hold a word that is also a heading", "pull rank, weapon specialist, hidden stash"
    ): _A_NAME,
    NOT_STATS: "X",
    AND: "&",
    Sense("ways to type a word between a stat and its number", "level, lvl, rating, tier, t, value, score"): "l",
    Sense("ways to type a word after a stat's number", "dice, base dice, points, pts"): "d",
    OUT_OF: "m",
    Sense("ways to type a word that makes a stat a passing value", "current, temporary, temp, remaining, lost"): "c",
    Sense("ways to type the against in 4 against fire", "against, versus, vs, v"): "v",
    Sense("ways to type the fire in 4 against fire", "fire, flame, flames"): "f",
}
WORD = "NX&ldmcvfw" + HEADINGS
# Before a colon: a word for secret and the rest of its heading, or some unknown words and then a known heading.
_SECRET_AND_MORE = rf"[{SECRET}{GM_ONLY}](?:w{{1,2}}|[{HEADINGS}])"
_UNKNOWN_AND_KNOWN = rf"(?:^|(?<=[\nV.]))w{{1,2}}[{HARMLESS}{SECRET}]"
_LONG_HEADING = re.compile(rf"(?:{_SECRET_AND_MORE}|{_UNKNOWN_AND_KNOWN})(?=:)")
_NOTHING = Sense("ways to type that a list is empty", "none, nothing, n/a")

_TOKEN = re.compile(
    r"(?P<word>\d+[dD]\d+|[^\W\d_]+(?:['’][^\W\d_]+)?)"
    # After a letter, a dash only joins: STR-3.
    r"|(?P<number>(?:[+−]|(?<![^\W\d])[-–])?\d+(?:[.,]\d+)?(?: ?/ ?\d+)?)"
    r"|(?<!\S)\*(?= )|[^ *_#>\"]"
)
_SAME_AS = dict(zip("[{]}=–—•·*▪►→;、!?", "(()):--------,,..", strict=True))
_MARKUP = re.compile(r"~~[^~\n]{1,60}~~|</?[a-zA-Z][^<>\n]{0,200}>|&\{[^{}]{0,40}\}|```[a-z]*\n|`|\|\|(?=\w)|\\")
_BREAKS = re.compile(r"(?i)<br ?/?>|</(?:p|li|tr|div|h\d)>|\}\}")
# Lines drawn across a page or a table, and dots or lines that lead to a number.
_RULES = re.compile(r":?[-=─━═—]{3,}:?|:--?:?(?= ?\|)|\.{4,}|(?:[._…·] ?){2,200}+(?=\d)|…(?= ?\d)|\{\{")
_ASIDE = re.compile(r" ?[(\[][^()\[\]]*(?:[)\]]|$)")
# These code points are set aside for private use, so no text needs them.
_FIRST_STAND_IN, _STAND_IN = 0xF0000, re.compile("[\U000f0000-\U000ffffd]")
_BULLET = re.compile(r"\s*[-–*•▪►] ")
_DESCRIPTION = re.compile(r": | [-–—] |—|(?<=\w{3})\. ")


@dataclass(slots=True)
class Token:
    kind: str
    start: int
    end: int
    stat: Stat | None = None
    joined: bool = False  # A heading made of several words, which may say something by themselves.


def cleaned(typed: str) -> str:
    """Without markup, and with each table of two rows turned into a line for each column."""
    # Ligatures and wide letters come from PDFs. A superscript must not become a digit, so the rest is left alone.
    typed = re.sub("[\ufb00-\ufb06\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), typed)
    text = _MARKUP.sub(" ", _BREAKS.sub("\n", re.sub(r"\t|[│┃║]|</t[dh]>", " | ", typed)))
    lines = []
    for line in text.splitlines():
        bare = tidy(_RULES.sub(" ", line))
        if bare.strip("|+ ") or not line.strip():
            lines.append(re.sub(r"^\d\d?[.)] (?=\D)", "- ", unicodedata.normalize("NFC", bare)))
    turned = []
    for _, group in itertools.groupby(lines, key=lambda line: "|" in line):
        rows = list(group)
        turned += _columns(*rows) if len(rows) == 2 and "|" in rows[0] else rows
    return "\n".join(turned).strip()


def _columns(above: str, below: str) -> list[str]:
    names, values = (re.sub(r"^\||\|$", "", row).split("|") for row in (above, below))
    numbers = sum(bool(re.search(r"\d", value)) for value in values)
    if len(names) != len(values) or numbers < 2 or re.search(r"\d", above):
        return [above, below]
    return [f"{name.strip()}: {value.strip()}" for name, value in zip(names, values, strict=True)]


@lru_cache(maxsize=16)
def _vocabulary(language: Language) -> dict[str, str | Stat]:
    """Each phrase's kind or stat. The first words of a longer phrase are there too, as plain words."""
    phrases: dict[str, str | Stat] = {}
    for known in reversed(language.all_understood()):
        phrases |= {way: kind for ways, kind in _KINDS.items() for way in spelt(known, ways)} | stat_words(known)
    starts = {phrase[: space.start()] for phrase in phrases for space in re.finditer(" ", phrase)}
    return dict.fromkeys(starts, "w") | phrases


def tokens_in(language: Language, text: str) -> list[Token]:
    vocabulary = _vocabulary(language)
    tokens: list[Token] = []
    skip_to = 0
    for found in _TOKEN.finditer(text):
        if found.start() < skip_to:
            continue
        if found["word"]:
            accented = stat_by_accents(language, found[0])
            tokens.append(Token("N", *found.span(), accented) if accented else _longest_phrase(vocabulary, found))
        else:
            tokens.append(Token("V" if found["number"] else _punctuation(found[0]), *found.span()))
        skip_to = tokens[-1].end
    tokens = _with_long_headings_joined(tokens)
    for at, token in enumerate(tokens):
        if token.kind in (SECRET, GM_ONLY) and not _heads_a_secret(text, tokens, at):
            token.kind = "w"
    return tokens


def _with_long_headings_joined(tokens: list[Token]) -> list[Token]:
    """Makes one token of a heading such as `True Career:` or `Hidden Gear:`, whose last word alone would be public."""
    shape, joined = "".join(token.kind for token in tokens), list(tokens)
    for found in reversed(list(_LONG_HEADING.finditer(shape))):
        first, end = found.span()
        kind = GM_ONLY if GM_ONLY in found[0] else SECRET if SECRET in found[0] else NOTE
        joined[first:end] = [Token(kind, tokens[first].start, tokens[end - 1].end, joined=True)]
    return joined


def _heads_a_secret(text: str, tokens: list[Token], at: int) -> bool:
    """`Secret:` and `(GM only)` head one. In `Gear: secret documents` it is only a word."""
    token = tokens[at]
    before = tokens[at - 1].kind if at else "\n"
    after = tokens[at + 1].kind if at + 1 < len(tokens) else "\n"
    typed = text[token.start : token.end]
    if after == ":" or (before, after) == ("(", ")") or (before == "\n" and after in "-\n"):
        return True
    if text[: token.start].endswith("*") and text[token.end :].startswith("*"):
        return True
    return token.kind == GM_ONLY and " " in fold_word(typed) and typed[0].isupper()


def _punctuation(mark: str) -> str:
    mark = _SAME_AS.get(mark, mark)
    return mark if mark in "():-,.|/+%\n" else "~"


_NEXT_WORD = re.compile(r"(?:[ _-]|\. ?)([^\W\d_]+(?:['’][^\W\d_]+)?)")


def _longest_phrase(vocabulary: dict[str, str | Stat], first: re.Match[str]) -> Token:
    token = Token("w", *first.span())
    phrase, end = fold_word(first[0]), first.end()
    while meaning := vocabulary.get(phrase):
        if isinstance(meaning, Stat):
            token = Token("N", first.start(), end, meaning)
        elif meaning != "w":
            token = Token("w" if meaning == _A_NAME else meaning, first.start(), end)
        if not (following := _NEXT_WORD.match(first.string, end)):
            break
        phrase, end = f"{phrase} {fold_word(following[1])}", following.end()
    return token


def plain(text: str) -> str:
    """One line, without emphasis or the punctuation that joined it to its neighbours."""
    text = tidy(re.sub(r"\*+|__|(?<!\S)[#>]+(?!\S)", "", text))
    text = text.lstrip(" _>)]:=,;|/•·▪►–—-").rstrip(" _([:=,;|/•·▪►–—-")
    return text if any(map(str.isalnum, text)) else ""


def pieces(prose: str) -> list[str]:
    """Prose, cut to the length of a note."""
    line = plain(prose)
    return textwrap.wrap(line, limits.NOTE_LENGTH, break_on_hyphens=False) if line else []


def is_known_item(language: Language, name: str) -> bool:
    """Whether a name is, or ends in, a talent, a weapon or a suit that the bot knows."""
    return f" {fold_word(name)}".endswith(_known_items(language))


@lru_cache(maxsize=16)
def _known_items(language: Language) -> tuple[str, ...]:
    return tuple(f" {name}" for known in language.all_understood() for name in spellings_in(known, [*Talent, *Kit]))


def looks_like_a_heading(language: Language, line: str) -> bool:
    """For a line in a list: `## Orders`, `**Orders**`, `Orders:` and `Secret Orders` are no gear or talents."""
    name = plain(line)
    if _BULLET.match(line) or is_known_item(language, name):
        return False
    first_word = fold_word(name.partition(" ")[0])
    names_a_secret = _vocabulary(language).get(first_word) == SECRET and name.istitle()
    return names_a_secret or bool(re.fullmatch(r"#+ .*|\*\*[^*]+\*\*:?|[^:]+:\**", line))


def names_in(language: Language, listed: str) -> tuple[list[str], list[str]]:
    """The names in a list, each with any aside in brackets, and the prose that describes or follows them.

    In `Tough, Loyalty: the Company`, the name before the colon may be an unknown heading, so it is left in the prose.
    It is taken as an item only if the bot knows it, if it has a bullet, or if every line describes one item.
    """
    languages = language.all_understood()
    ands = "|".join(re.escape(known.say(AND)) for known in languages)
    nothing = [way for known in languages for way in spelt(known, _NOTHING)]
    # Only in a list that starts with a dash is a later dash another bullet.
    if re.match(r"[\s*]*[-–*] ", listed) and "\n" not in listed.strip():
        listed = re.sub(r" [-–*] ", "\n- ", listed)
    lines = [line for line in re.sub("[•▪►]", "\n- ", listed).split("\n") if plain(line)]
    all_described = all(re.match(r"[^,;:]+:", line) for line in lines)
    names, prose = [], []
    for line in lines:
        bare, asides = _with_asides_set_apart(line)
        items, *description = _DESCRIPTION.split(bare, maxsplit=1)
        found = [plain(item).rstrip(".") for item in re.split(rf",(?!\d)|[;|·、]| (?:{ands}) ", items)]
        prose_from = max(0, items.rfind(found[-1]))
        if description and bare[len(items)] == ":":
            is_known = is_known_item(language, _STAND_IN.sub("", found[-1]))
            if not (all_described or _BULLET.match(line) or is_known):
                found.pop()
        for item in found:
            name, aside = tidy(_STAND_IN.sub("", item)), _with_asides_back("".join(_STAND_IN.findall(item)), asides)
            if any(map(str.isalpha, name)) and fold_word(name) not in nothing:
                names.append(name[: limits.NAME_LENGTH].rstrip() + aside)
            if len(name) > limits.NAME_LENGTH:
                prose += pieces(name)
        if description:
            prose += pieces(_with_asides_back(bare[prose_from:], asides))
    return names, prose


def _with_asides_set_apart(line: str) -> tuple[str, list[str]]:
    """Each aside in brackets becomes one stand-in character, so that a comma inside it splits no list."""
    asides: list[str] = []

    def stand_in(aside: re.Match[str]) -> str:
        asides.append(f" ({_with_asides_back(aside[0], asides).strip(' ()[]')})")
        return chr(_FIRST_STAND_IN + len(asides) - 1)

    # Twice, for brackets inside brackets.
    return plain(_ASIDE.sub(stand_in, _ASIDE.sub(stand_in, _STAND_IN.sub("", line)))), asides


def _with_asides_back(text: str, asides: list[str]) -> str:
    return _STAND_IN.sub(lambda mark: asides[ord(mark[0]) - _FIRST_STAND_IN], text)
