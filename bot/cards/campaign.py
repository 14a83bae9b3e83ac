"""Cards for the game as a whole: settings, several games, export, import and privacy."""

import re
from dataclasses import dataclass

from ..rules.arrivals import Actor
from ..rules.campaign import CancelImport, ConfirmDelete, ConfirmImport, GameBound, Imported, SettingsShown
from ..rules.state import Character, Game
from ..rules.stress.responses import held_by
from ..rules.terms import Kind
from ..rules.text import tidy
from .card import Attachment, Card, Choice, Style, Tone, channel_mark
from .phrases import counted, duration, names, stat_title
from .roster import KINDS, gm_names
from .trouble import sentence
from .writer import Writer, tell

IMPORT_CANCELLED = sentence("The import is cancelled, and the game is as it was.")
FORGOTTEN = Card(
    "Forgotten",
    lines=(
        "The caller's Discord id is erased from this server's games and their history.",
        "Their characters stay, with no player. A GM can hand them on with /character edit.",
    ),
)


@dataclass(frozen=True)
class GameLine:
    name: str
    is_main: bool
    here: bool
    channels: list[int]


@tell.register
def _settings(event: SettingsShown, card: Writer) -> None:
    def shown(old: object, new: object) -> str:
        return str(new) if old == new else f"{old} → {new}"

    game, (stretch, used_stress) = card.game, event.before
    card.head("Settings")
    card.say(f"A stretch: {shown(stretch, game.stretch)} minutes")
    card.say(f"Stress and panic: {shown(*('on' if each else 'off' for each in (used_stress, game.uses_stress)))}")
    card.shows_owed = game.uses_stress and not used_stress


@tell.register
def _bound(event: GameBound, card: Writer) -> None:
    card.head(f"This channel now plays {event.name}", tone=Tone.RELIEF)
    card.say(f"GMs: {gm_names(card.table.backstage)}")
    if event.new:
        card.say("It is a new game, with its own characters, clock and history. Join with /character create.")
    card.note("Threads here play it too, unless given a game of their own.")


@tell.register
def _imported(event: Imported, card: Writer) -> None:
    card.head("A saved game is imported")
    card.note("/undo brings back the game that it replaced.")
    card.shows_owed = True


def _contents(game: Game) -> str:
    cast = f" ({names(game.characters)})" if game.characters else ""
    characters, zones = counted(len(game.characters), "character"), counted(len(game.zones), "zone")
    return f"{characters}{cast}, {zones} and {duration(game.clock)} on the clock"


def games_card(games: list[GameLine]) -> Card:
    def line(game: GameLine) -> str:
        places = [*map(channel_mark, game.channels), *(["every channel without its own"] if game.is_main else [])]
        return f"{game.name}{' (here)' if game.here else ''}: {', '.join(places) or 'no channel'}"

    notes = ("/game create gives a channel a game of its own, and /game use moves one here.",)
    return Card("This server's games", lines=tuple(map(line, games)), notes=notes, private=True)


def ask_to_delete(name: str, game: Game, confirm: ConfirmDelete) -> Card:
    lines = (
        f"It has {_contents(game)}.",
        "Its history goes too, and this cannot be undone. /game export keeps a copy.",
    )
    choice = Choice("Delete the game", confirm, "Confirm", Style.DESTRUCTIVE)
    return Card(f"Delete {name}?", Tone.DANGER, lines, choices=(choice,), private=True)


def deleted(name: str, was_main: bool) -> Card:
    now = "An empty game takes its place." if was_main else "Its channels play the server's main game again."
    return Card(f"{name} is deleted", Tone.DANGER, (f"Its characters and history are gone. {now}",))


def exported(name: str, game: Game, document: str) -> Card:
    stem = "-".join(["panicbot", *re.findall("[a-z0-9]+", name.lower())])
    lines = (
        f"It has {_contents(game)}.",
        "/game import reads it, here or anywhere. It names secret androids, so keep it from players.",
    )
    return Card(f"{name}, exported", lines=lines, attachment=Attachment(f"{stem}.json", document), private=True)


def ask_to_import(name: str, current: Game, incoming: Game, upload: int) -> Card:
    lines = (
        f"Now: {_contents(current)}.",
        f"In the file: {_contents(incoming)}.",
        "The GMs and the log stay, and /undo takes it back.",
    )
    choices = (
        Choice("Replace the game", ConfirmImport(upload=upload), "Confirm", Style.DESTRUCTIVE),
        Choice("Cancel", CancelImport(upload=upload), "Confirm"),
    )
    return Card(f"Replace {name} with this file?", Tone.UNEASY, lines, choices=choices, private=True)


def what_was_taken(actor: Actor, character: Character) -> Card:
    talent = f", +{actor.seen_it_all} for Seen It All" if actor.seen_it_all else ""
    lines = [
        KINDS[character.kind]
        + (", and a secret android: only GMs see that, on /character show" if actor.secret_android else ""),
        ", ".join(f"{stat_title(name)} {value}" for name, value in actor.stats.items()),
        f"Resolve {character.stats['resolve']}: half of Wits + Empathy, rounded up{talent}",
    ]
    if character.kind is Kind.PC:
        lines.append(", ".join([f"Stress {character.mind.stress}", *held_by(character)]))
    if character.name != tidy(actor.name):
        lines.append("The name was changed to fit: at most 40 characters, and no commas.")
    notes = ("Not taken: health, gear, injuries and other talents.",)
    return Card(f"Taken from Foundry for {character.name}", lines=tuple(lines), notes=notes, private=True)
