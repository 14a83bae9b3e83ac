"""The shape of a saved game, a line for each value: its type, its bounds and its default. Class names do not count."""

import dataclasses
from enum import Enum
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from bot.store.codec import Save

_BOUNDS = ("ge", "le", "min_length", "max_length", "pattern")


def _bounds(markers):
    parts = (part for marker in markers for part in getattr(marker, "metadata", ()))
    return [f"{name}={bound}" for part in parts for name in _BOUNDS if (bound := getattr(part, name, None)) is not None]


def _lines(hint, place, seen):
    origin, inside = get_origin(hint), get_args(hint)
    if origin is Annotated:
        if bounds := _bounds(inside[1:]):
            yield f"{place}: {' '.join(bounds)}"
        yield from _lines(inside[0], place, seen)
    elif origin is Literal:
        yield f"{place}: only {inside}"
    elif origin in (Union, UnionType):
        for number, member in enumerate(inside):
            yield from _lines(
                member, f"{place}|{number}" if dataclasses.is_dataclass(member) and inside[2:] else place, seen
            )
    elif origin:
        yield f"{place}: {origin.__name__}"
        for member, part in zip(inside, ("{key}", "{value}") if origin is dict else ("[]",), strict=False):
            yield from _lines(member, place + part, seen)
    elif hint in seen:
        yield f"{place}: as {seen[hint]}"
    elif isinstance(hint, type) and issubclass(hint, Enum):
        seen[hint] = place
        yield f"{place}: one of {', '.join(str(member.value) for member in hint)}"
    elif dataclasses.is_dataclass(hint) or hasattr(hint, "_fields"):
        seen[hint] = place
        yield from _fields(hint, place, seen)
    else:
        yield f"{place}: {hint.__name__}"


def _fields(record, place, seen):
    declared = {field.name: field for field in dataclasses.fields(record)} if dataclasses.is_dataclass(record) else {}
    for name, hint in get_type_hints(record, include_extras=True).items():
        yield from _lines(hint, f"{place}.{name}", seen)
        if name in declared and (default := _default(declared[name])):
            yield f"{place}.{name}: by default {default}"


def _default(field):
    value = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
    if value is dataclasses.MISSING:
        return None
    return "blank" if dataclasses.is_dataclass(value) else repr(value.value if isinstance(value, Enum) else value)


def saved_shape(root=Save):
    return "".join(f"{line[1:]}\n" for line in _lines(root, "", {}))
