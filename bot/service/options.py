"""Commands from strings: a typed line's options, or the token inside a button."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import cast

from pydantic import TypeAdapter, ValidationError

from ..rules.action import TAPS, Command
from ..rules.refusal import Refusal
from ..rules.text import quoted

_WANTED = {"int": "a whole number", "float": "a number, such as 1.5", "bool": "True or False"}


_adapter = cast(Callable[[type[Command]], TypeAdapter[Command]], cache(TypeAdapter))


def option_names(command: type[Command]) -> list[str]:
    return [option.name for option in fields(command)]  # type: ignore[arg-type]


def build(command: type[Command], options: dict[str, object]) -> Command:
    try:
        return _adapter(command).validate_python(options)
    except ValidationError as error:
        fault = error.errors()[0]
        option = str(fault["loc"][0])
        if fault["type"] == "missing":
            raise Refusal(f"/{command.slash} needs {option}. Add {option}: and a value.") from error
        wanted = _WANTED.get(fault["type"].split("_")[0], "something else")
        raise Refusal(f"Give {option} as {wanted}, not {quoted(str(fault['input']))}.") from error


def to_token(command: Command) -> str:
    return ":".join([command.tap, *map(str, vars(command).values())])


def from_token(token: str) -> Command | None:
    tap, *values = token.split(":")
    try:
        return build(TAPS[tap], dict(zip(option_names(TAPS[tap]), values, strict=True)))
    except (KeyError, ValueError, Refusal):
        return None
