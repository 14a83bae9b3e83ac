"""Reads the tokens of a pasted stat block into stats, lists and prose."""

import re
from dataclasses import dataclass, field

from ..core.draft import Draft
from ..core.refusal import Refusal
from ..state.fight.gear import Thing
from ..state.stats import ATTRIBUTES, CREATURE_FLAGS, SUPPLIES, Stat
from ..text import Text, quoted
from .block_text import (
    AGENDA,
    GEAR,
    GM_ONLY,
    HARMLESS,
    HEADINGS,
    NOTE,
    SECRET,
    STATS,
    TALENTS,
    WORD,
    looks_like_a_heading,
    names_in,
    pieces,
    plain,
    tokens_in,
)
from .stats import (
    ENOUGH_FOR_A_BLOCK,
    Pair,
    read_number,
    refuse_unknown,
    settle_stats,
)

_OF_THINGS = (Stat.ARMOUR, Stat.MOBILITY, *SUPPLIES)

# Shapes, in the kinds of `block_text`. A line break joins a name only to a number that is alone on its line.
_TO_NUMBER = r"(?:\(N\))?\.?l?[-:|]{0,2}(?:\n{1,2}(?=V(?:\n|$)))?(?P<open>\({0,2})l?:?(?P<number>V)"
_NAME_FIRST = re.compile(rf"c?[NX]{_TO_NUMBER}(?P<most>\(?m:?V)?d?\){{0,2}}")
_NUMBER_FIRST = re.compile(r"V\)?[\n|]?[NX]")
_ALL_NUMBER_FIRST = re.compile(r"(?:V\)?[\n|]?[NX][\n|]?){1,40}")
_UNKNOWN = re.compile(r"(?:[wldmcvf]{1,3}[:|]?|w-)V|w\(V\)|Vw{1,2}(?=[,\n]|$)")
_TABLE = re.compile(r"(?P<names>(?:[NX][|/\n]{0,40}+){2,30})[:-]?(?P<numbers>(?:V[|/\n]*+)+)")
_AGAINST_FIRE = re.compile(r"[(,]?Vv\.?f\)?|\((?:v\.?)?f:?V\)|,?v\.?f:V")
_ANOTHER_PAIR = re.compile(rf"[-,|/.()]{{0,4}}[NX]{_TO_NUMBER}")
_ANOTHER_NUMBER = re.compile(r"[-+|/]?V(?![wd]|[-.)]w)|\+V|\nV(?:\n|$)")
_ASIDE = re.compile(r"\([^()\n]{1,30}\)")
_CLOSES = re.compile(r"\([^)\n]{0,80}\)")
_END_OF_SECRET = re.compile(rf"\n|{GM_ONLY}")
# Where the line breaks are lost, only the next heading can end one.
_END_OF_FLAT_SECRET = re.compile(rf"[{HEADINGS}]:|{GM_ONLY}")
_SECRETS = (AGENDA, SECRET, GM_ONLY)
_PROSE = (NOTE, HARMLESS)
_BOUNDARY = re.compile(rf"[-,.|/()\n{HEADINGS}NX]|$")


@dataclass
class StatBlock:
    stats: dict[Stat, int] = field(default_factory=dict)
    signed: set[Stat] = field(default_factory=set)  # Those that were typed as +5 or -5.
    talents: list[str] = field(default_factory=list)
    gear: list[str] = field(default_factory=list)
    attacks: list[Thing] = field(default_factory=list)  # Soulshards'.
    notes: list[str] = field(default_factory=list)  # Under a harmless heading, such as Appearance.
    agendas: list[str] = field(default_factory=list)  # Under a heading that says it is secret.
    gm_notes: list[str] = field(default_factory=list)
    other_prose: list[str] = field(default_factory=list)  # It may be a secret, so it is kept as one.
    left_out: list[str] = field(default_factory=list)


def signed_stats(pairs: list[Pair]) -> set[Stat]:
    return {pair.stat for pair in pairs if pair.stat and pair.signed}


def _unclear(typed: str) -> Refusal:
    unclear = Text(
        "The bot cannot tell which number goes with which name in {typed}. Write them like this: `str 4, wits 2`."
    ).in_soulshards(
        Text(
            "The bot cannot tell which number goes with which name in {typed}. Write them like this: `grit 6, "
            "energy 4`."
        )
    )
    return Refusal(unclear.given(typed=quoted(plain(typed))))


class BlockReader:
    """Reads a stat block from start to end.

    Each token has a one-letter kind, and `shape` is those letters in a row, so that layouts can be matched with regular
    expressions. `read` tries each method at a position. A method returns the position after what it took, or None if it
    does not fit. Whatever no method takes is prose, and belongs to the section that it stands in.
    """

    def __init__(self, draft: Draft, text: str) -> None:
        self.draft, self.text, self.flat = draft, text, "\n" not in text
        self.tokens = tokens_in(draft.language, text)
        self.shape = "".join(token.kind for token in self.tokens)
        self.block, self.headed = StatBlock(), False
        self.pairs: list[Pair] = []
        self.section, self.prose_from, self.brackets = STATS, 0, 0
        # `fresh` is true where a stat's name is expected: at the start of a line, or straight after another stat.
        self.fresh, self.a_name_a_line = True, False
        # After `GM only:`, all prose is the GM's until another heading comes.
        self.for_gm = False
        # Whether the latest heading had a colon. Then a word in its list that has none is not the next heading.
        self.has_colons = False

    def read(self) -> StatBlock:
        at = 0
        while at < len(self.shape):
            at = (
                self._secret(at)
                or self._heading(at)
                or self._table(at)
                or self._name_first(at)
                or self._other(at)
                or self._prose(at)
            )
        self._close(len(self.text), len(self.text))
        block = self.block
        block.stats, block.left_out = settle_stats(self.draft, self.pairs, self.headed)
        block.signed = signed_stats(self.pairs)
        if not self.headed and len(block.stats) < (ENOUGH_FOR_A_BLOCK if self.flat else 1):
            refuse_unknown(self.draft.language, block.left_out)
        return block

    def _typed(self, start: int, end: int) -> str:
        tokens = self.tokens[max(start, 0) : end]
        return self.text[tokens[0].start : tokens[-1].end] if tokens else ""

    def _is(self, at: int, kinds: str) -> bool:
        return 0 <= at < len(self.shape) and self.shape[at] in kinds

    def _runs_on(self, at: int) -> bool:
        """Whether a sentence goes on here, as after the number in `Command 3 ships`."""
        if self._is(at, "&"):
            return not _ANOTHER_PAIR.match(self.shape, at + 1) and not _NUMBER_FIRST.match(self.shape, at + 1)
        word = self._is(at, "wldmvf") and not _UNKNOWN.match(self.shape, at)
        return self._is(at, "%") or (word and self._typed(at, at + 1).islower())

    def _secret(self, at: int) -> int | None:
        """`Secret:` or `GM only:`. The rest of its line is all secret, so no stat is read from it."""
        if not self._is(at, SECRET + GM_ONLY):
            return None
        token, end = self.tokens[at], at + 1 + self._is(at + 1, ":)")
        # In brackets it marks the text around it, as in `Agenda (GM only): …`.
        if not (self._is(at - 1, "(") and self._is(at + 1, ")")):
            self._close(token.start, token.start if token.joined else self.tokens[end - 1].end)
        self.for_gm = token.kind == GM_ONLY or (self.for_gm and self.a_name_a_line)
        self.section, self.headed, self.brackets = token.kind, True, 0
        self.fresh, self.a_name_a_line = False, self._is(end, "\n")
        stop = (_END_OF_FLAT_SECRET if self.flat else _END_OF_SECRET).search(self.shape, end)
        return stop.start() if stop else len(self.shape)

    def _heading(self, at: int) -> int | None:
        """Start a new section, if the word here is a heading and not just a word in a sentence."""
        if not self._is(at, HEADINGS) or self.brackets:
            return None
        token, word = self.tokens[at], self._typed(at, at + 1)
        colon = self._is(at + 1, ":")
        stands_out = word.isupper() or self.text[: token.start].endswith(("*", "# "))
        if colon:
            heads = word[0].isupper() or not self._is(at - 1, WORD) or self.text.islower()
        elif self.fresh:
            heads = stands_out or not self._runs_on(at + 1)
        else:
            after_list = self.section == TALENTS or self._is(at + 1, "NV") or self._is(at - 1, ".|")
            heads = self.flat and (stands_out or (word[0].isupper() and after_list))
        # An agenda is secret, so nothing in doubt may end it. In a list, `Weapon light` is a thing.
        in_list = self.section == token.kind == GEAR and self._is(at + 1, WORD)
        beside_a_word = self._is(at + 1, "w") or self._is(at - 1, "w:")
        in_list |= (
            self.section == TALENTS and self.has_colons and beside_a_word and not (colon or self._is(at + 1, "NV"))
        )
        if not heads or in_list or (self.section in _SECRETS and not (colon or stands_out or self._is(at + 1, "\nN"))):
            return None
        end = at + 1 + colon
        # Under a `Secret:` that has a line to itself, `Role: spy` and any bullet are part of the secret.
        starts_a_section = (stands_out or self._is(end, "\n")) and not self._is(at - 1, "-")
        if self.section in (SECRET, GM_ONLY) and self.a_name_a_line and not starts_a_section:
            return None
        self._close(token.start, token.start if token.kind in _PROSE else self.tokens[end - 1].end)
        self.for_gm, self.has_colons = False, colon
        self.section, self.fresh, self.a_name_a_line = token.kind, token.kind == STATS, self._is(end, "\n")
        self.headed = True
        return end

    def _table(self, at: int) -> int | None:
        """`STR AGI WIT 4 3 2`."""
        if self.brackets or not (found := _TABLE.match(self.shape, at)):
            return None
        names = [place for place in range(*found.span("names")) if self._is(place, "NX")]
        numbers = [place for place in range(*found.span("numbers")) if self._is(place, "V")]
        if len(names) == len(numbers):
            for name, number in zip(names, numbers, strict=True):
                self._add(f"{self._typed(name, name + 1)} {self._typed(number, number + 1)}", name, number)
            return self._taken(at, numbers[-1] + 1)
        if self.fresh and self.section == STATS and (numbers[1:] or "\n" not in found["names"]):
            raise _unclear(self._typed(at, found.end()))
        return None

    def _name_first(self, at: int) -> int | None:
        """Read a pair such as `STR 4` or `Health: 3/5`. One that seems part of a sentence is not taken as a stat."""
        if self.brackets or not (found := _NAME_FIRST.match(self.shape, at)):
            return None
        number, end, typed = found.start("number"), found.end(), self._typed(at, found.end())
        fire = _AGAINST_FIRE.match(self.shape, end) if self.tokens[at].stat is Stat.ARMOUR else None
        runs_on = not fire and (self._runs_on(end) or (bool(found["open"]) and not self._is(end - 1, ")")))
        if self._is_a_model_number(at, number, end):
            self.fresh = False
            return number + 1
        if self._is(at, "c"):
            self.pairs.append(Pair(plain(typed)))
            return self._taken(at, end) if self.fresh else end
        if runs_on or not self._is_a_stat(at, number, fire.end() if fire else end):
            if self.section not in (*_SECRETS, NOTE):
                self.pairs.append(Pair(plain(typed)))
            self.fresh = False
            return number + 1
        if not fire and self.tokens[at].stat and _ANOTHER_NUMBER.match(self.shape, end):
            raise _unclear(self._typed(at, end + 2))
        self._add(typed, at, number, found.end("most") - 1 if found["most"] else None)
        if fire:
            against = self.shape.index("V", end)
            end, digits = fire.end(), self._typed(against, against + 1)
            self.pairs.append(read_number(self.draft, self._typed(at, end), Stat.FIRE_ARMOUR, digits))
        return self._taken(at, self._past_aside(at, end))

    def _past_aside(self, at: int, end: int) -> int:
        """Skip a remark in brackets after a stat. An attribute's skills in brackets are not skipped."""
        aside = _ASIDE.match(self.shape, end)
        if not aside:
            return end
        typed = self._typed(end, aside.end())
        holds_stats = self.tokens[at].stat in ATTRIBUTES or self._is(at - 1, "(")
        if holds_stats and _ANOTHER_PAIR.match(self.shape, end) and not re.search(r"[+−]\d| [-–]\d", typed):
            return end
        if "V" in aside[0] or "f" in aside[0]:
            self.pairs.append(Pair(plain(typed)))
        else:
            self.block.other_prose += pieces(self._typed(at, aside.end()))
        return aside.end()

    def _is_a_model_number(self, at: int, number: int, end: int) -> bool:
        """`CC4 Salvage Suit` and `HP-40 torch` are things. `STR4 AGI3` and `HP4`, alone on its line, are stats."""
        is_joined = not re.search(r"[ :=(]", self._typed(at, number + 1))
        names_a_thing = self._is(end, "w") and not _UNKNOWN.match(self.shape, end)
        in_a_list = self.section in (GEAR, TALENTS) and not (self.fresh or _ANOTHER_PAIR.match(self.shape, end))
        is_short = len(self._typed(at, at + 1)) <= 3 and self._typed(at, at + 1).isupper()
        return is_joined and is_short and (in_a_list or (names_a_thing and self.tokens[at].stat not in ATTRIBUTES))

    def _is_a_stat(self, at: int, number: int, end: int) -> bool:
        """Whether a name and a number are a stat, and not part of a sentence such as `has Strength 4 arms`."""
        name, colon = self._typed(at, at + 1), ":" in self.shape[at:number]
        of_a_thing = self.section == GEAR and self.tokens[at].stat in _OF_THINGS
        signed = not self._typed(number, number + 1)[0].isdigit()
        if self.fresh and self.section == STATS:
            return True
        if self.section in (SECRET, GM_ONLY) and self._is(at - 1, "-"):
            return False
        if signed or (self.section in (GEAR, *_SECRETS) and name.islower() and not colon):
            return False
        # In a list of gear, a bullet or a model number such as AR-15 is one more thing.
        model = self._is(number - 1, "-") and self.tokens[at].stat in (Stat.ARMOUR, Stat.HEALTH)
        if self.section == GEAR and not colon and (model or self._is(at - 1, "-")):
            return False
        after_clause = self.section == STATS and self._is(at - 1, ",.|-")
        if self.fresh or after_clause or _ANOTHER_PAIR.match(self.shape, end):
            return True
        if not self.flat or not name[0].isupper():
            return False
        if colon or self._is(at - 1, "V.|"):
            return True
        shouts = name.isupper() and not self._typed(at - 1, at).isupper()
        return not of_a_thing and (shouts or self.section in (TALENTS, GEAR))

    def _other(self, at: int) -> int | None:
        """`4 Strength`, `frail`, a name that is not understood, or a name without its number."""
        stat = self.tokens[at].stat
        among_stats = stat in CREATURE_FLAGS and self._is(at - 1, ",(") and _ANOTHER_PAIR.match(self.shape, at + 1)
        if not (self.fresh or among_stats) or self.brackets or self.section != STATS:
            return None
        if run := _ALL_NUMBER_FIRST.match(self.shape, at):
            return self._number_first(at, at + len(run[0].rstrip("\n|")))
        if stat in CREATURE_FLAGS and _BOUNDARY.match(self.shape, at + 1):
            self.pairs.append(Pair(self._typed(at, at + 1), stat, 1))
            return self._taken(at, at + 1)
        if (found := _UNKNOWN.match(self.shape, at)) and not self._runs_on(found.end()):
            self.pairs.append(Pair(plain(self._typed(at, found.end()))))
            return self._taken(at, found.end())
        # In `4 STR 3 AGI`, numbers may come before their names. Then every stat so far has the wrong number.
        after_number = self.shape.endswith(("V", "V|", "\nV\n"), 0, at) and not self._is(at + 1, ":")
        if stat and after_number and (stat in ATTRIBUTES or _BOUNDARY.match(self.shape, at + 1)):
            raise _unclear(self._typed(at - 4, at + 1))
        return None

    def _number_first(self, at: int, end: int) -> int | None:
        if _NAME_FIRST.match(self.shape, end - 1) and not self._is(end, "\n-("):
            raise _unclear(self._typed(at, end + 2))
        if self._runs_on(end):
            return None
        for found in _NUMBER_FIRST.finditer(self.shape, at, end):
            self._add(self._typed(*found.span()), found.end() - 1, found.start())
        return self._taken(at, end)

    def _add(self, typed: str, name: int, number: int, most: int | None = None) -> None:
        digits = self._typed(number, number + 1) + (f"/{self._typed(most, most + 1)}" if most else "")
        self.pairs.append(read_number(self.draft, plain(typed), self.tokens[name].stat, digits))

    def _taken(self, start: int, end: int) -> int:
        self._close(self.tokens[start].start, self.tokens[end - 1].end)
        self.fresh = True
        return end + self._is(end, "&")

    def _prose(self, at: int) -> int:
        kind, token = self.shape[at], self.tokens[at]
        if kind == "\n":
            if not self._section_goes_on(at):
                self._close(token.start, token.end)
            self.fresh, self.brackets = True, 0
        elif kind in WORD or kind == "V":
            self.fresh = False
        elif kind == "(" and not self.fresh:
            self.brackets += bool(_CLOSES.match(self.shape, at))
        elif kind == ")":
            self.brackets = max(0, self.brackets - 1)
        elif kind == ":" and self.section == STATS and not self.fresh:
            self.section, self.a_name_a_line = NOTE, False
        elif kind == ":" and self.section == HARMLESS and self._is(at - 1, WORD + ")"):
            self._unknown_heading(at)
        return at + 1

    def _unknown_heading(self, colon: int) -> None:
        """In `Appearance: tall True identity: spy`, the harmless text ends before the words that lead to the colon."""
        first = colon - 1
        for at in (colon - 2, colon - 3):
            if not (
                self._is(at, WORD) and self.tokens[at].start > self.prose_from and self._typed(at, at + 1)[0].isupper()
            ):
                break
            first = at
        self._close(self.tokens[first].start, self.tokens[first].start)
        self.section, self.a_name_a_line = NOTE, False

    def _section_goes_on(self, line_break: int) -> bool:
        # An agenda is secret, so it runs on to the next heading or stat.
        if self.section in (STATS, *_SECRETS):
            return self.section != STATS
        if looks_like_a_heading(self.draft.language, self.text[self.tokens[line_break].end :].partition("\n")[0]):
            return False
        if not plain(self.text[self.prose_from : self.tokens[line_break].start][-80:]):
            return True
        if self.section in _PROSE:
            # A sheet can put a value on the line below its heading.
            return self.a_name_a_line and self.shape.endswith((self.section, f"{self.section}:"), 0, line_break)
        if self._is(line_break + 1, "\n"):
            return False
        return self.a_name_a_line or self._is(line_break - 1, ",") or self._is(line_break + 1, "-")

    def _close(self, end: int, next_from: int) -> None:
        text, block = self.text[self.prose_from : end], self.block
        if self.section in (TALENTS, GEAR):
            names, prose = names_in(self.draft.language, text)
            (block.gear if self.section == GEAR else block.talents).extend(names)
            block.other_prose += prose
        elif self.for_gm:
            block.gm_notes += pieces(text)
        elif self.section in _SECRETS:
            block.agendas += pieces(text)
        else:
            (block.notes if self.section == HARMLESS else block.other_prose).extend(pieces(text))
        self.section, self.prose_from = STATS, next_from
