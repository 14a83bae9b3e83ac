"""How Foundry VTT's `alienrpg` system stores a value."""

import html
import re
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AliasChoices, BeforeValidator, Field, create_model

from ...rules.reading.spelling import tidy
from ...rules.state import limits
from ...rules.state.stats import Stat

ATTRIBUTES = {"str": Stat.STRENGTH, "agl": Stat.AGILITY, "wit": Stat.WITS, "emp": Stat.EMPATHY}
SKILLS = {
    "heavyMach": Stat.HEAVY_MACHINERY,
    "closeCbt": Stat.CLOSE_COMBAT,
    "stamina": Stat.STAMINA,
    "rangedCbt": Stat.RANGED_COMBAT,
    "mobility": Stat.MOBILITY,
    "piloting": Stat.PILOTING,
    "command": Stat.COMMAND,
    "manipulation": Stat.MANIPULATION,
    "medicalAid": Stat.MEDICAL_AID,
    "observation": Stat.OBSERVATION,
    "survival": Stat.SURVIVAL,
    "comtech": Stat.COMTECH,
}
# Before Foundry 10 it was `data`.
SYSTEM = AliasChoices("system", "data")


def _unboxed(field: Any) -> Any:
    """Foundry keeps most things as {"value": …}, and an emptied box as "", "-" or null."""
    value = field.get("value") if isinstance(field, dict) else field
    return None if isinstance(value, str) and value.strip().casefold() in ("", "-", "–", "—", "none", "n/a") else value


BOXED = BeforeValidator(_unboxed)
Rating = Annotated[Annotated[int, Field(ge=0, le=20)] | None, BOXED]
Level = Annotated[Annotated[int, Field(ge=0, le=limits.AMOUNT)] | None, BOXED]
Bonus = Annotated[Annotated[int, Field(ge=-20, le=20)] | None, BOXED]
Flag = Annotated[bool | None, BOXED]


def group(name: str, keys: Iterable[str], kind: Any, default: Any = None) -> Any:
    fields: dict[str, Any] = dict.fromkeys(keys, (kind, default))
    return create_model(name, **fields)


def stats_in(values: object, names: dict[str, Stat]) -> dict[Stat, int]:
    return {stat: value for key, stat in names.items() if (value := getattr(values, key)) is not None}


_INLINE_TAG = re.compile(r"(?i)</?(?:b|strong|i|em|u|span|a)\b[^<>]*>")
_TAG = re.compile(r"(?i)</?[a-z!][^<>]*>")
_LINK = re.compile(r"@\w+\[[^][]*\]\{([^{}]*)\}")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^][]*)\]\](?:\{[^{}]*\})?")
_LINE_BREAK = re.compile(r"(?i)<br ?/?>|</(?:p|div|li)>|\n")


def plain_html(markup: str) -> str:
    text = html.unescape(_TAG.sub(" ", _INLINE_TAG.sub("", markup)))
    return tidy(_INLINE_ROLL.sub(r"\1", _LINK.sub(r"\1", text)))


def lines_of_html(markup: str) -> list[str]:
    return [line for part in _LINE_BREAK.split(markup) if (line := plain_html(part))]
