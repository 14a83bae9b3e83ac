"""Every command. A module's commands are listed by listing the module."""

from collections.abc import Iterable
from types import ModuleType

from .alien import androids, pushing
from .alien.fight import aid, attacks, calling_off, creatures, declaring, dying, gear, hazards, injuries, talents
from .alien.stress import calls, calm, level, responses, supplies, trauma
from .campaign import gms, settings, stored, tables
from .characters import hiding, notes, roster, zones
from .core.command import AskFor, Command, Once
from .reading import who
from .scene import called_rolls, clock, combat, dice, harm, owed_rolls, rolling, turns
from .scene import condition_names as naming
from .scene import conditions as by_hand
from .screen import nudges, panels, reads, recap, topics
from .soulshards import blows, checks, days, emotions

_ALIEN = (level, calls, responses, calm, supplies, trauma, androids)
_ALIEN_FIGHT = (declaring, attacks, calling_off, gear, injuries, dying, aid, hazards, creatures, talents)
_SOULSHARDS = (by_hand, naming, checks, blows, emotions, days)
_EVERY_GAME = (
    who,
    hiding,
    nudges,
    recap,
    panels,
    notes,
    dice,
    tables,
    roster,
    zones,
    clock,
    turns,
    combat,
    rolling,
    called_rolls,
    pushing,
    owed_rolls,
    harm,
    reads,
    topics,
    gms,
    settings,
    stored,
)


def _commands_in(module: ModuleType) -> list[type[Command]]:
    classes = [value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Command)]
    return [command for command in classes if command.__module__ == module.__name__]


def by_name(named: Iterable[tuple[str, type[Command]]]) -> dict[str, type[Command]]:
    commands: dict[str, type[Command]] = {}
    for name, command in named:
        if commands.setdefault(name, command) is not command:
            raise ValueError(f"{command.__name__} and {commands[name].__name__} are both called {name}")
    return commands


_COMMANDS = [
    command for module in (*_ALIEN, *_ALIEN_FIGHT, *_SOULSHARDS, *_EVERY_GAME) for command in _commands_in(module)
]
_COMMANDS += [Once, AskFor]
SLASH_COMMANDS = by_name((command.slash, command) for command in _COMMANDS if command.slash)
TAPS = by_name((command.tap, command) for command in _COMMANDS if command.tap)
