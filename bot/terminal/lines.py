"""A typed line as a command, with no code for any one command."""

import re
from typing import get_args, get_type_hints

from ..rules.action import SLASH_COMMANDS, Command
from ..rules.campaign import Upload
from ..rules.refusal import Refusal
from ..rules.terms import USER_ID, RoleId, UserId
from ..rules.text import fold, listed, match, quoted
from ..service.options import build, option_names
from .files import read_upload


def find_command(line: str) -> tuple[type[Command], str]:
    """The command that a line starts with, and the rest of the line."""
    first, _, rest = line.removeprefix("/").strip().partition(" ")
    group = match(first, {name.split()[0]: name.split()[0] for name in sorted(SLASH_COMMANDS)}, "command")
    if group in SLASH_COMMANDS:
        return SLASH_COMMANDS[group], rest
    members = {name.split()[1]: each for name, each in SLASH_COMMANDS.items() if name.split()[0] == group}
    second, _, rest = rest.partition(" ")
    if not second or ":" in second:
        raise Refusal(f"Follow /{group} with {listed(members, 'or')}.")
    return match(second, members, f"/{group} command"), rest


def read_command(line: str) -> Command:
    command, rest = find_command(line)
    names = option_names(command)
    leading, *pairs = re.split(rf"(?i)(?:^| )({'|'.join(names) or '(?!)'}) ?:", rest)
    typed = list(zip(map(str.casefold, pairs[::2]), pairs[1::2], strict=True))
    if leading.strip():
        if not names or re.match(r"\w+:", leading):
            takes = f"It takes {listed(names)}." if names else "It takes none."
            raise Refusal(f"/{command.slash} has no option {quoted(leading.split(':')[0])}. {takes}")
        typed.insert(0, (names[0], leading))
    types = get_type_hints(command)
    options: dict[str, object] = {}
    for name, value in typed:
        if name in options:
            raise Refusal(f"You gave {name} twice. Keep one.")
        if value.strip():
            options[name] = _read_value(value.strip(), {types[name], *get_args(types[name])})
    return build(command, options)


def _read_value(value: str, types: set[object]) -> object:
    if types & {UserId, RoleId}:
        if not re.fullmatch(USER_ID, person := fold(value).removeprefix("@")):
            raise Refusal(f"Give a person as one short word, such as @ana, not {quoted(value)}.")
        return person
    if Upload in types:
        return read_upload(value)
    if types & {int, float}:
        return value.replace("−", "-")
    return value


def usage(command: type[Command]) -> str:
    options = (f"[{name}]" if hasattr(command, name) else f"{name}:" for name in option_names(command))
    return " ".join([f"/{command.slash}", *options])
