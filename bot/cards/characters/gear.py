"""Cards for gear, in either game."""

from ...rules.characters.gear import GearChanged
from ...rules.state.fight.gear import Thing
from ...rules.state.game import Game
from ...rules.text import Phrase, Text
from ..alien.fight.gear import thing_numbers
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
