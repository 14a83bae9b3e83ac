"""Cards for gear, in either game."""

from collections.abc import Sequence

from ...rules.characters.gear import GearChanged, GearEdit, GearEdited, GearGiven
from ...rules.core.command import ask_for
from ...rules.reading.matching import ref
from ...rules.state import limits
from ...rules.state.character import Character
from ...rules.state.fight.gear import Thing
from ...rules.state.game import Game
from ...rules.text import Listed, Phrase, Text
from ..alien.fight.gear import note_borrowed_numbers, thing_numbers
from ..core.card import EDITING
from ..core.phrases import bracketed, captioned, commas
from ..core.writer import Writer, describe
from ..soulshards.attacks import d12_weapon_numbers


def numbers_of(game: Game, thing: Thing) -> list[Phrase]:
    return d12_weapon_numbers(thing.d12) if thing.d12 else thing_numbers(game, thing)


def _all_about(game: Game, thing: Thing) -> list[Phrase]:
    return [*numbers_of(game, thing), *([Text("“{typed}”", typed=thing.remark)] if thing.remark else [])]


def thing_in_full(game: Game, thing: Thing) -> Phrase:
    details = _all_about(game, thing)
    return captioned(thing, commas(details)) if details else thing


def thing_as_added(game: Game, thing: Thing) -> Phrase:
    """If the bot took it for something on its list, this says what."""
    return bracketed(thing_in_full(game, thing), _taken_for(thing))


def _taken_for(thing: Thing) -> Text | None:
    return Text("taken to be: {kit}", kit=thing.kit) if thing.kit and thing.name else None


def say_what_has_no_stats(writer: Writer, who: Character, things: Sequence[Thing]) -> None:
    """Name the things that got no numbers, and offer to give them some."""
    if any(thing.remark for thing in things):
        writer.note(Text("Text in quotation marks is kept on the sheet, but changes no rolls."))
    bare = [thing for thing in things if not numbers_of(writer.game, thing)]
    if bare:
        writer.say(Text("No stats, and so no effect on rolls: {things}", things=Listed(bare, most=limits.GEAR)))
    for thing in bare:
        edit = ask_for(GearEdit, "stats", item=ref(thing), who=ref(who))
        writer.offer(Text("Give stats to {thing}", thing=thing), edit, EDITING, who=who)


@describe.register
def _gear_changed(event: GearChanged, writer: Writer) -> None:
    heading = Text("{who} now carries {thing}") if event.added else Text("{who} puts down {thing}")
    writer.head(heading.given(who=event.who, thing=event.thing), event.who)
    if event.added:
        if details := _all_about(writer.game, event.thing):
            writer.say(bracketed(commas(details), _taken_for(event.thing)))
        say_what_has_no_stats(writer, event.who, [event.thing])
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
