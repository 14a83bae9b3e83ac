"""Every command, by name. To add a module's commands, import it and name it in one of these lists."""

from collections.abc import Iterable
from types import ModuleType

from .alien import adjacency, androids, bare_pools, experience, pushing
from .alien.fight import (
    aid,
    attacks,
    broken,
    calling_off,
    creatures,
    declaring,
    dying,
    gear,
    hazards,
    injuries,
    talents,
)
from .alien.stress import calls, calm, level, responses, supplies, trauma
from .alien.survival import air, hardship_rolls, motion_tracker
from .campaign import gms, requests, settings, stored, tables
from .characters import editing, hiding, notes, roster, zones
from .characters import gear as carrying
from .core.command import AskFor, Command, Once
from .reading import who
from .scene import (
    attacking,
    called_rolls,
    clock,
    combat,
    condition_names,
    conditions,
    damage_rolls,
    dice,
    harm,
    journeys,
    owed_rolls,
    rolling,
    runs,
    turns,
)
from .screen import nudges, odds, panels, reads, recap, spotting, topics
from .soulshards import attacks as d12_attacks
from .soulshards import blows, checks, days, emotions

_ALIEN = (level, calls, responses, calm, supplies, trauma, androids, pushing, bare_pools)
_ALIEN_FIGHT = (declaring, attacks, calling_off, gear, injuries, dying, aid, hazards, creatures, talents, broken)
_ALIEN_SURVIVAL = (air, hardship_rolls, motion_tracker, adjacency, experience)
_SOULSHARDS = (checks, d12_attacks, blows, emotions, days)
_CHARACTERS = (who, roster, editing, hiding, carrying, notes, zones)
_SCENE = (
    clock,
    journeys,
    turns,
    runs,
    attacking,
    combat,
    rolling,
    called_rolls,
    owed_rolls,
    dice,
    harm,
    damage_rolls,
    conditions,
    condition_names,
)
_SCREEN = (panels, reads, odds, topics, nudges, recap, spotting)
_CAMPAIGN = (gms, requests, settings, stored, tables)
_MODULES = (*_ALIEN, *_ALIEN_FIGHT, *_ALIEN_SURVIVAL, *_SOULSHARDS, *_CHARACTERS, *_SCENE, *_SCREEN, *_CAMPAIGN)


def _commands_in(module: ModuleType) -> list[type[Command]]:
    classes = [value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Command)]
    return [command for command in classes if command.__module__ == module.__name__]


def by_name(named: Iterable[tuple[str, type[Command]]]) -> dict[str, type[Command]]:
    commands: dict[str, type[Command]] = {}
    for name, command in named:
        if commands.setdefault(name, command) is not command:
            raise ValueError(f"{command.__name__} and {commands[name].__name__} are both called {name}")
    return commands


_COMMANDS = [command for module in _MODULES for command in _commands_in(module)]
_COMMANDS += [Once, AskFor]
SLASH_COMMANDS = by_name((command.slash, command) for command in _COMMANDS if command.slash)
TAPS = by_name((command.tap, command) for command in _COMMANDS if command.tap)
