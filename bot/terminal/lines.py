"""A typed line as a command, with no code for any one command."""

import re
from collections import Counter

from ..rules.catalog import SLASH_COMMANDS
from ..rules.core.command import Command
from ..rules.core.language import ENGLISH
from ..rules.core.options import Option, Upload
from ..rules.core.refusal import Refusal
from ..rules.reading.matching import match_name
from ..rules.reading.spelling import fold
from ..rules.state.words import USER_ID, RoleId, UserId
from ..rules.text import Either, Listed, Named, Text
from ..service.options import build
from .files import read_upload


def find_command(line: str) -> tuple[type[Command], str]:
    """The command that a line starts with, and the rest of the line."""
    first, _, rest = line.removeprefix("/").strip().partition(" ")
    group = _match(first, sorted({name.split()[0] for name in SLASH_COMMANDS}))
    if group in SLASH_COMMANDS:
        return SLASH_COMMANDS[group], rest
    members = [name.split()[1] for name in SLASH_COMMANDS if name.split()[0] == group]
    second, _, rest = rest.partition(" ")
    if not second or ":" in second:
        raise Refusal(f"Follow /{group} with {ENGLISH.say(Either(members))}.")
    return SLASH_COMMANDS[f"{group} {_match(second, members)}"], rest


def _match(typed: str, names: list[str]) -> str:
    return str(match_name(typed, map(Named, names), Text("There is no command called {typed}.")).label)


def read_options(command: type[Command], text: str) -> dict[str, str]:
    """A value runs up to the command's next `option:`. Text before any is the first option's."""
    names = [option.name for option in command.options]
    leading, *pairs = re.split(rf"(?i)(?:^| )({'|'.join(names) or '(?!)'}) ?:", text)
    typed = list(zip(map(str.casefold, pairs[::2]), pairs[1::2], strict=True))
    if leading.strip():
        if not names or re.match(r"\w+:", leading):
            takes = ENGLISH.say(Listed(names, most=len(names))) or "none"
            raise Refusal(f"/{command.slash} has no option “{leading.split(':')[0][:60]}”. It takes {takes}.")
        typed.insert(0, (names[0], leading))
    for name, count in Counter(name for name, _ in typed).items():
        if count > 1:
            raise Refusal(f"You gave {name} twice. Keep one.")
    return {name: value.strip() for name, value in typed}


def read_command(line: str) -> Command:
    command, rest = find_command(line)
    typed = read_options(command, rest)
    given = {option.name: _value(option, typed[option.name]) for option in command.options if typed.get(option.name)}
    return build(command, given)


def _value(option: Option, typed: str) -> object:
    if option.takes in (UserId, RoleId):
        if not re.fullmatch(USER_ID, person := fold(typed).removeprefix("@")):
            raise Refusal(f"Give a person as one short word, such as @ana, not “{typed[:60]}”.")
        return person
    return read_upload(typed, option.most_bytes) if option.takes is Upload else typed


def usage(command: type[Command]) -> str:
    options = (f"{option.name}:" if option.required else f"[{option.name}]" for option in command.options)
    return " ".join([f"/{command.slash}", *options])
