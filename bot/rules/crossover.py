"""The few things that conditions do to stress and panic."""

from .action import Table
from .prompts import lapse
from .state import Character
from .stress.level import gain_stress
from .stress.recovery import collapse
from .terms import Owed


def on_fatigued(table: Table, character: Character) -> None:
    gain_stress(table, character, 1, "became Fatigued")


def on_unconscious(table: Table, character: Character) -> None:
    lapse(table, character, Owed.PANIC, Owed.EMOTION)


def on_death(table: Table, character: Character) -> None:
    lapse(table, character, *Owed)
    if not character.broken:
        collapse(table, character, f"{character.name}'s death")
