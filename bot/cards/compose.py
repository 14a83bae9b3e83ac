"""From a finished action to its Card."""

from ..rules.action import Command, Effect, Table
from . import clock, guide, panic, roster, sheets, stress, turns
from .card import Card
from .conditions import rolls, tiers, upkeep
from .owed import show_owed
from .writer import Writer, tell

# Imported for the wording that they register.
__all__ = ["clock", "compose", "guide", "panic", "rolls", "roster", "sheets", "stress", "tiers", "turns", "upkeep"]

# For a card that is about several things, by command or button.
_TITLES = {
    "panic": "Panic",
    "rollall": "Rolls for everyone",
    "skipall": "Rolls skipped",
    "stress add": "Stress rises",
    "stress remove": "Stress eases",
    "stress set": "Stress corrected",
    "response add": "Responses added",
    "response remove": "Response removed",
    "drop": "Rested off",
    "zone move": "On the move",
    "character edit": "Sheets edited",
    "character remove": "Characters removed",
    "character show": "Sheets",
    "condition add": "Conditions gained",
    "condition remove": "Conditions removed",
    "condition set": "Conditions corrected",
    "condition list": "Conditions",
    "turn start": "Turns start",
    "turn end": "Turns end",
    "check": "Checks",
    "wound": "Wounds",
    "heal": "Healing",
    "day log": "Today",
    "game gm": "GMs",
    "help": "How to play",
}


def compose(table: Table, command: Command, owed_before: set[int]) -> Card:
    name = command.slash or command.tap
    card = Writer(table, _TITLES.get(name, name.capitalize()))
    for event in table.events:
        tell(event, card)
    if card.shows_owed:
        show_owed(card, owed_before)
    return card.finish(private=table.effect in (Effect.READ, Effect.SECRET))
