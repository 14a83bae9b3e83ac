"""Cards for gear, in either game."""

from ...rules.characters.gear import GearChanged, GearEdited, GearGiven
from ...rules.state.fight.gear import Thing
from ...rules.state.game import Game
from ...rules.text import Phrase, Text
from ..alien.fight.gear import note_borrowed_numbers, thing_numbers
from ..core.phrases import captioned, commas
from ..core.writer import Writer, describe
from ..soulshards.attacks import d12_weapon_numbers


def numbers_of(game: Game, thing: Thing) -> list[Phrase]:
    return d12_weapon_numbers(thing.d12) if thing.d12 else thing_numbers(game, thing)


def thing_in_full(game: Game, thing: Thing) -> Phrase:
    numbers = numbers_of(game, thing)
    return captioned(thing, commas(numbers)) if numbers else thing


@describe.register
def _gear_changed(event: GearChanged, writer: Writer) -> None:
    heading = Text("{who} now carries {thing}") if event.added else Text("{who} puts down {thing}")
    writer.head(heading.given(who=event.who, thing=event.thing), event.who)
    if event.added:
        numbers = numbers_of(writer.game, event.thing)
        writer.say(commas(numbers) if numbers else Text("It has no stats, so it changes no rolls."))
        note_borrowed_numbers(writer, [event.thing])


@describe.register
def _gear_edited(event: GearEdited, writer: Writer) -> None:
    writer.head(Text("{who}'s gear changes", who=event.who), event.who)
    writer.say(Text("Before: {thing}", thing=thing_in_full(writer.game, event.before)))
    writer.say(Text("Now: {thing}", thing=thing_in_full(writer.game, event.thing)))


@describe.register
def _gear_given(event: GearGiven, writer: Writer) -> None:
    heading = Text("{who} hands {thing} to {target}", who=event.who, thing=event.thing, target=event.target)
    writer.head(heading, event.target, stands_alone=True)
