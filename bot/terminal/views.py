"""A reply as the terminal shows it: drawn for people, or as JSON for programs."""

import json
import shutil
import textwrap
from typing import Any

from ..cards.core.card import Card, Tone, plain_text
from ..cards.core.marks import without_marks
from ..rules.alien.editions.edition import injury_row
from ..rules.alien.fight.health import armour, health, max_health
from ..rules.core.language import ENGLISH
from ..rules.state.afflictions import saved_spelling
from ..rules.state.character import Character
from ..rules.state.game import Game
from ..service.request import Reply

_COLOURS = {Tone.PLAIN: "37", Tone.RELIEF: "32", Tone.UNEASY: "33", Tone.DANGER: "31", Tone.DIRE: "35"}


def is_export(card: Card) -> bool:
    return bool(card.attachment and card.attachment.name.endswith((".json", ".csv")))


def drawn(card: Card, colour: bool, numbered: bool) -> str:
    """A card as text for the terminal: its pings, its lines behind a coloured edge, and its buttons."""

    def paint(text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if colour else text

    width = max(shutil.get_terminal_size((100, 24)).columns - 3, 20)
    edge = paint("┃ ", _COLOURS[card.tone])
    out = [paint(without_marks(line), "36") for line in card.ping_lines()]
    for index, line in enumerate(card.text_lines()):
        for part in textwrap.wrap(without_marks(line), width, subsequent_indent="    "):
            out.append(edge + (paint(part, "1") if index == 0 and card.title else part))
    if card.attachment and not is_export(card):
        out += [paint(line, "2") for line in card.attachment.text.splitlines()]
    if card.private:
        out.append(edge + paint("(only you see this)", "2"))
    row: list[str] = []
    used = 0
    for number, (label, _) in enumerate(card.labelled_choices(), 1):
        button = f"{number} [{label}]" if numbered else f"[{label}]"
        if row and used + len(button) > width:
            out.append("  ".join(row))
            row, used = [], 0
        row.append(paint(button, "7"))
        used += len(button) + 2
    return "\n".join([*out, *(["  ".join(row)] if row else [])]) + "\n"


def as_json(reply: Reply, game: Game) -> str:
    card = reply.card
    view = {
        "ok": reply.ok,
        "private": card.private,
        "text": plain_text(card),
        "pings": card.pings,
        "dice": reply.dice,
        "buttons": [label for label, _ in card.labelled_choices()],
        "attachment": card.attachment.text if card.attachment else None,
        "aside": plain_text(reply.aside) if reply.aside else None,
        "characters": {character.name: _character(game, character) for character in game.characters},
    }
    return json.dumps(view, ensure_ascii=False)


def _character(game: Game, character: Character) -> dict[str, Any]:
    """One character in the JSON output. Scene files depend on these keys."""
    zone, mind = game.zone(character.zone), character.mind
    return {
        "kind": character.kind,
        "zone": zone.name if zone else None,
        "hidden": character.hidden,
        "stress": mind.stress,
        "broken": character.broken,
        "panic": mind.panic_responses,
        "stress_responses": mind.stress_responses,
        "mental_traumas": mind.traumas,
        "trauma_due": mind.marked,
        "owes": [prompt.debt.owed for prompt in game.open_prompts if prompt.character == character.id],
        "conditions": {saved_spelling(held): tier for held, tier in character.body.counted_tiers.items()},
        "pools": character.body.pools,
        "stats": character.stats,
        "player": character.player,
        "health": health(game, character),
        "max_health": max_health(game, character),
        "armour": armour(game, character),
        "injuries": [ENGLISH.say(injury_row(injury)) for injury in character.vitals.injuries],
        "dying": deadliest.limit if (deadliest := character.vitals.deadliest) and not character.dead else None,
        "talents": character.talents,
        "gear": {ENGLISH.say(thing): thing.left if thing.supply else None for thing in character.gear},
    }
