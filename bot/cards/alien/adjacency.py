"""Cards and buttons for those who are right beside each other."""

from collections.abc import Iterable

from ...rules.alien.adjacency import BreakFree, CameClose, StepBack, SteppedBack, are_adjacent
from ...rules.alien.stress.calls import PanicCommand
from ...rules.alien.stress.people import why_helpless
from ...rules.alien.stress.skills import why_cannot_roll
from ...rules.reading.matching import ref
from ...rules.rulesets import Feature
from ...rules.scene.attacking import CloseOn
from ...rules.state.afflictions import GRABBED
from ...rules.state.character import Character
from ...rules.state.fight.gear import Range
from ...rules.state.words import Kind
from ...rules.text import Text
from ..core.card import MORE_ACTIONS, Group, Style
from ..core.phrases import is_crew
from ..core.writer import Writer, describe

_BREAKING_FREE = Group(Text("Break free"))


def closes_on(who: Character, target: Character) -> Text:
    return Text("{who} closes on {target}", who=who, target=target)


@describe.register
def _came_close(event: CameClose, writer: Writer) -> None:
    if event.calls_for_panic:
        writer.say(Text("A Xenomorph is right beside {who}, which calls for a panic roll.", who=event.target))
    else:
        writer.offer(Text("Panic for {who}", who=event.target), writer.once(PanicCommand(who=ref(event.target))))


@describe.register
def _stepped_back(event: SteppedBack, writer: Writer) -> None:
    writer.head(Text("{who} steps back", who=event.who), event.who)
    writer.say(Text("Nobody is at {range} range of them now.", range=Range.ADJACENT))


def offer_closing_in(writer: Writer, who: Character, targets: Iterable[Character]) -> None:
    """It is the GM's button, so it is offered only for a character on the GM's side."""
    game = writer.game
    if not game.includes(Feature.ALIEN) or is_crew(who) or who.kind is Kind.OBJECT or why_helpless(game, who):
        return
    for target in targets:
        if is_crew(target) and target.in_play and not are_adjacent(game, who, target):
            writer.offer(
                closes_on(who, target), CloseOn(character=who.id, target=target.id), MORE_ACTIONS, Style.IN_MENU
            )


def offer_stepping_back(writer: Writer, who: Character) -> None:
    if writer.game.adjacent_to(who):
        writer.offer(Text("Step back"), StepBack(character=who.id), MORE_ACTIONS, Style.IN_MENU, who=who)


def offer_breaking_free(writer: Writer, who: Character) -> None:
    game = writer.game
    if (
        GRABBED in who.body.tiers
        and game.includes(Feature.ALIEN)
        and not (game.own_version_of(GRABBED) or why_cannot_roll(game, who))
    ):
        writer.offer(Text("Break free"), writer.once(BreakFree(character=who.id)), _BREAKING_FREE, Style.HANDY, who=who)
