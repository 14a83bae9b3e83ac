"""Small pieces of wording that many cards share."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from ...rules.core.dice import Term
from ...rules.core.tables import Throw
from ...rules.reading.durations import DAY, HOUR
from ...rules.state import limits
from ...rules.state.character import Character
from ...rules.state.stats import Stat
from ...rules.state.words import Kind
from ...rules.text import Joined, Listed, Phrase, Plural, Text, sentences
from .marks import BOLD_STARTS, MARK_ENDS, DieKind, dice_mark

BAR_LENGTH = 10
BROKEN = Text("Broken")


def bar(filled: int) -> str:
    filled = min(filled, BAR_LENGTH)
    return "▰" * filled + "▱" * (BAR_LENGTH - filled)


def faces(dice: Iterable[int], kind: DieKind = DieKind.BASE) -> str:
    """Sorted, so that 6s come first and 1s last."""
    return dice_mark(kind, sorted(dice, reverse=True))


def d6(face: int) -> Text:
    return Text("d6 {face}", face=faces([face], DieKind.PLAIN))


def d66(total: int) -> Phrase:
    return sentences(dice_mark(DieKind.PLAIN, divmod(total, 10)), "=", total)


def thrown(throw: Throw) -> Phrase:
    if len(throw.faces) > 1:
        return sentences(dice_mark(DieKind.PLAIN, throw.faces), "=", throw.total)
    if throw.sides == 6:
        return d6(throw.total)
    return sentences(Text("d{sides}", sides=throw.sides), dice_mark(DieKind.OTHER, throw.faces))


def commas(items: Iterable[Phrase | None]) -> Joined:
    return Joined(", ", items)


def dotted(items: Iterable[Phrase | None]) -> Joined:
    return Joined(" · ", items)


def captioned(caption: Phrase, text: Phrase) -> Text:
    return Text("{caption}: {text}", caption=caption, text=text)


def bracketed(text: Phrase, aside: Phrase | None) -> Phrase:
    return text if aside is None else Text("{text} ({aside})", text=text, aside=aside)


def bullet(text: Phrase) -> Joined:
    return sentences("•", text)


def upper(word: Phrase) -> Text:
    return Text("{word:upper}", word=word)


def change(name: Phrase, before: Phrase, after: Phrase) -> Joined:
    return sentences(name, before, "→", after)


def working(start: Phrase, terms: Iterable[Term]) -> Joined:
    """`d6 5 + stress 7 − Resolve 3`."""
    steps = (sentences("−" if term.value < 0 or term.taken_off else "+", term.name, abs(term.value)) for term in terms)
    return sentences(start, *steps)


def duration(minutes: int) -> Phrase:
    days, rest = divmod(minutes, DAY)
    hours, minutes = divmod(rest, HOUR)
    parts = [
        Plural("{count} day", "{count} days", days),
        Plural("{count} hour", "{count} hours", hours),
        Plural("{count} minute", "{count} minutes", minutes),
    ]
    return sentences(*(part for part in parts if part.count)) if days or rest else Text("no time")


def is_crew(character: Character) -> bool:
    return character.kind is Kind.PC or character.player is not None


def names(characters: Iterable[Character]) -> Listed:
    return Listed(characters, most=limits.CHARACTERS)


def stat_as_typed(stat: Stat) -> Phrase:
    """Survival and Resolve each have a namesake in the other game, so the d12 one is spelled as it must be typed."""
    return stat.value if stat in (Stat.SURVIVAL_TIER, Stat.RESOLVE_POOL) else stat


def see_the_rulebook(gaps: Iterable[Text]) -> Text:
    return Text("See the rulebook for {gaps}.", gaps=Joined("; ", gaps))


def stat_list(stats: Mapping[Stat, int]) -> Phrase:
    return commas(sentences(stat, value) for stat, value in stats.items())


def chance_line(chance: Fraction, outcome: Phrase) -> Phrase:
    tenths = round(1000 * chance)
    percent = Text("{whole}.{tenth}%", whole=tenths // 10, tenth=tenths % 10)
    if 0 < chance < 1 and tenths in (0, 1000):
        percent = Text("over 99.9%") if tenths else Text("under 0.1%")
    return sentences(bar(round(chance * BAR_LENGTH)), outcome, percent)


def in_bold(name: Phrase) -> Joined:
    return Joined("", [BOLD_STARTS, name, MARK_ENDS])
