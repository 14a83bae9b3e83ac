"""Cards for a server's games, and for erasing."""

from dataclasses import dataclass

from ...rules.campaign.history import GameBound
from ...rules.campaign.stored import ConfirmDelete
from ...rules.state.game import Game
from ...rules.text import Phrase, Plural, Text, sentences
from ..core.card import Card, Group, Style, Tone
from ..core.marks import channel_mark
from ..core.phrases import bracketed, captioned, commas, duration, names
from ..core.writer import Writer, describe
from .settings import gm_names

CONFIRMING = Group(Text("Confirm"))


@dataclass(frozen=True)
class GameLine:
    name: str
    is_main: bool
    here: bool
    channels: list[int]


def contents_of(game: Game) -> Text:
    cast = Plural("{count} character", "{count} characters", len(game.characters))
    return Text(
        "{characters} and {zones}, after {time} of game time",
        characters=bracketed(cast, names(game.characters) if game.characters else None),
        zones=Plural("{count} zone", "{count} zones", len(game.zones)),
        time=duration(game.clock),
    )


@describe.register
def _bound(event: GameBound, writer: Writer) -> None:
    writer.head(Text("This channel now plays {game}", game=event.name), tone=Tone.RELIEF)
    writer.say(Text("GMs: {names}", names=gm_names(writer)))
    if event.new:
        writer.say(Text("It is a new game, with its own characters, clock and history. Join with /character create."))
    writer.note(Text("Threads in this channel play it too, unless you give them a game of their own."))


def games_card(writer: Writer, games: list[GameLine]) -> Card:
    writer.head(Text("This server's games"))
    for game in games:
        places: list[Phrase] = [*map(channel_mark, game.channels)]
        if game.is_main:
            places.append(Text("every channel that has no game of its own"))
        name = bracketed(game.name, Text("here") if game.here else None)
        writer.say(captioned(name, commas(places) if places else Text("no channel")))
    writer.note(Text("/game create gives a channel a game of its own, and /game use moves one here."))
    return writer.finish()


def ask_to_delete(writer: Writer, name: str, confirm: ConfirmDelete) -> Card:
    writer.head(Text("Delete {game}?", game=name), tone=Tone.DANGER)
    writer.say(Text("It has {contents}.", contents=contents_of(writer.game)))
    writer.say(Text("Its history is deleted too, and this cannot be undone. To keep a copy, use /game export first."))
    writer.offer(Text("Delete the game"), confirm, CONFIRMING, Style.DESTRUCTIVE)
    return writer.finish()


def deleted_card(writer: Writer, name: str, was_main: bool) -> Card:
    writer.head(Text("{game} is deleted", game=name), tone=Tone.DANGER)
    now = (
        Text("An empty game takes its place.") if was_main else Text("Its channels play the server's main game again.")
    )
    writer.say(sentences(Text("Its characters and history are gone."), now))
    return writer.finish()


def forgotten_card(writer: Writer) -> Card:
    writer.head(Text("Forgotten"))
    writer.say(Text("Your Discord id is erased from this server's games and their history."))
    writer.say(
        Text("Your characters stay in the game, with no player. A GM can give them to someone with /character edit.")
    )
    return writer.finish()
