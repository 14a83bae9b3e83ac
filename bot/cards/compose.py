"""From a finished action to its Card."""

# ruff: noqa: F401 (each cards module is imported for the wording that it registers)
from ..rules.action import Command, Effect, Table
from ..rules.campaign import UndoTap
from . import (
    campaign,
    clock,
    combat,
    guide,
    history,
    newcomer,
    odds,
    panic,
    roster,
    session,
    sheets,
    skills,
    stress,
    turns,
)
from .card import Card
from .conditions import rolls, tiers, upkeep
from .owed import show_owed
from .writer import Writer, tell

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
    "roll": "Skill rolls",
    "supply": "Supply rolls",
    "combat join": "More join the combat",
    "combat next": "Combat ends",
    "next": "Combat ends",
    "android hide": "Secret androids",
    "android reveal": "Androids unmasked",
    "game gm": "GMs",
    "help": "How to play",
}


def compose(table: Table, command: Command, owed_before: set[int], entry_id: int) -> Card:
    name = command.slash or command.tap
    card = Writer(table, _TITLES.get(name, name.capitalize()))
    for event in table.events:
        tell(event, card)
    panic.sum_up_rolls(card)
    if card.shows_owed:
        show_owed(card, owed_before)
    private = table.effect in (Effect.READ, Effect.SECRET)
    if not private:
        combat.offer_next_turn(card)
    if table.effect is Effect.CHANGE:
        card.offer("Undo", UndoTap(entry=entry_id))
    return card.finish(private)
