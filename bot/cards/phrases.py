"""Small pieces of wording that many cards share."""

from collections.abc import Iterable

from ..rules.dice import Term
from ..rules.durations import DAY, HOUR
from ..rules.state import Character
from ..rules.text import listed

BAR_LENGTH = 10


def bar(filled: int) -> str:
    filled = min(filled, BAR_LENGTH)
    return "▰" * filled + "▱" * (BAR_LENGTH - filled)


def faces(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def number(value: float) -> str:
    return f"{value:g}".replace("-", "−")


def terms_text(terms: Iterable[Term]) -> str:
    """` + stress 7 − Resolve 3`, to follow the dice."""
    # Resolve is taken off even when it is 0.
    return "".join(
        f" {'−' if term.value < 0 or term.name.startswith('Resolve') else '+'} {term.name} {abs(term.value)}"
        for term in terms
    )


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def duration(minutes: int) -> str:
    days, rest = divmod(minutes, DAY)
    parts = zip((days, *divmod(rest, HOUR)), ("day", "hour", "minute"), strict=True)
    return " ".join(counted(count, unit) for count, unit in parts if count) or "no time"


def names(characters: Iterable[Character]) -> str:
    return listed((each.name for each in characters), most=50)


def stat_title(name: str) -> str:
    return name.replace("-", " ").title()


def stat_as_typed(name: str) -> str:
    """Survival and Resolve each have a namesake in the other game, so the hyphenated one is spelled out."""
    return name if "-" in name else name.title()


def see_the_rulebook(gaps: Iterable[str]) -> str:
    return f"See the rulebook for {'; '.join(gaps)}."
