"""Commands from what Discord or the terminal sends: named values, or the token inside a button."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from pydantic import TypeAdapter, ValidationError

from ..locales import LANGUAGES
from ..rules.catalog import SLASH_COMMANDS, TAPS
from ..rules.core.command import AskFor, Command
from ..rules.core.language import ENGLISH, Language
from ..rules.core.options import Multiline, Option
from ..rules.core.refusal import Refusal
from ..rules.reading.matching import match_word
from ..rules.reading.spelling import tidy
from ..rules.screen.panels import Pick
from ..rules.text import Text, quoted

_WANTED = {
    int: Text("Give `{option}` as a whole number, not {typed}."),
    float: Text("Give `{option}` as a number, such as 1.5, not {typed}."),
    bool: Text("Give `{option}` as True or False, not {typed}."),
}
_ADAPTERS: dict[type, TypeAdapter[Any]] = {kind: TypeAdapter(kind) for kind in _WANTED}


def build(command: type[Command], given: Mapping[str, object], language: Language = LANGUAGES[ENGLISH.code]) -> Command:
    """Text is tidied and turned into each option's type. Bounds are checked later, after access is."""
    values = {}
    for option in command.options:
        value = given.get(option.name)
        if type(value) is str:
            text = _tidy_lines(value) if option.marker(Multiline) else tidy(value)
            value = _read(option, text, language) if text else None
        if value is not None:
            values[option.field] = value
        elif option.required:
            typed = Text("/{command} needs `{option}`. Add `{option}:` and a value.")
            needed = typed if command.slash else Text("That form needs `{option}`.")
            raise Refusal(needed.given(command=command.slash, option=option.name))
    return command(**values)


def _tidy_lines(text: str) -> str:
    # A tab separates the cells of a pasted table.
    lines = text.replace("\\n", "\n").replace("\t", " | ").splitlines()
    return "\n".join(filter(None, map(tidy, lines)))


def _read(option: Option, typed: str, language: Language) -> object:
    if words := option.choices:
        by_id = [word for word in words if word.casefold().startswith(typed.casefold())]
        unknown = Text("There is no {option} called {typed}.", option=option.name)
        exact = [word for word in by_id if len(word) == len(typed)] or by_id
        return exact[0] if len(exact) == 1 else match_word(language, typed, words, unknown)
    if option.takes not in _WANTED:
        return typed
    try:
        return _ADAPTERS[option.takes].validate_python(typed.replace("−", "-"))
    except ValidationError as error:
        raise Refusal(_WANTED[option.takes].given(option=option.name, typed=quoted(typed))) from error


def to_token(command: Command) -> str:
    """Its name, then its fields in order, with those at their default left blank. A command inside goes last."""
    if isinstance(command, AskFor):
        # An id has only 100 characters, so a form's fields go by their places. Those never change.
        names = [option.name for option in command.command.options]
        command = replace(command, asks=",".join(str(names.index(name)) for name in command.asks.split(",")))
    fields_given = (_spelled(getattr(command, option.field), option) for option in command.options)
    return ":".join([command.tap or f"/{command.slash}", *fields_given]).rstrip(":")


def _spelled(value: object, option: Option) -> str:
    if value == option.default:
        return ""
    if isinstance(value, Command):
        return to_token(value)
    return str(int(value) if isinstance(value, bool) else value).replace("%", "%25").replace(":", "%3A")


def from_tokens(tokens: Sequence[str]) -> Command | None:
    """Several entries picked from one menu are one command, for all of them."""
    commands = [from_token(token) for token in tokens]
    picks = [command for command in commands if isinstance(command, Pick)]
    if len(picks) == len(commands):
        return replace(picks[0], who=",".join(pick.who for pick in picks))
    # "More…" among the picks turns the page.
    return next(command for command in commands if not isinstance(command, Pick))


def from_token(token: str) -> Command | None:
    try:
        return _from_token(token)
    except (KeyError, Refusal):
        return None


def _from_token(token: str) -> Command:
    name, _, rest = token.partition(":")
    command = SLASH_COMMANDS[name[1:]] if name.startswith("/") else TAPS[name]
    given: dict[str, object] = {}
    # A button from an earlier release lacks the fields that were added since.
    for option, value in zip(command.options, rest.split(":", len(command.options) - 1), strict=False):
        given[option.name] = _from_token(value) if option.takes is Command and value else unquote(value)
    built = build(command, given)
    if isinstance(built, AskFor):
        # A button from an earlier release has the names themselves.
        names = {str(place): option.name for place, option in enumerate(built.command.options)}
        return replace(built, asks=",".join(names.get(asked, asked) for asked in built.asks.split(",")))
    return built
