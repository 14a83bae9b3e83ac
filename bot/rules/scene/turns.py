"""A character's turn, for both games. Turns do not move the clock."""

from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.options import Help
from ..reading.completion import Who
from ..reading.who import select, why_dead
from ..state.character import Character
from ..text import Text


class TurnStarted(CharacterEvent, public=True):
    in_combat: bool


class TurnEnded(CharacterEvent, public=True):
    pass


def start_turn(draft: Draft, character: Character) -> None:
    draft.report(TurnStarted(character, draft.game.in_combat(character)))
    for upkeep in draft.upkeep:
        if not character.dead:
            upkeep.start_turn(draft, character)


def end_turn(draft: Draft, character: Character) -> None:
    stop_waiting(draft, whose=character)
    if character.dead:
        return
    draft.report(TurnEnded(character))
    # In reverse, so that a turn lost to panic is the first thing to start and the last to end.
    for upkeep in reversed(draft.upkeep):
        upkeep.end_turn(draft, character)


def stop_waiting(draft: Draft, whose: Character | None = None) -> None:
    for upkeep in draft.upkeep:
        upkeep.stop_waiting(draft, whose)


def turn_takers(draft: Draft, who: str | None) -> list[Character]:
    def obstacle(character: Character) -> Text | None:
        fighting = Text("{who} is in the combat, so use “Next turn” instead.", who=character)
        return why_dead(character) or (fighting if draft.game.in_combat(character) else None)

    return select(draft, who).unless(obstacle)


class TurnStart(Action, slash="turn start", access=Access.PLAYER):
    help = Help("Start a character's turn outside a combat. The bot handles lost turns, breath, fire and emotions")
    title = Text("Turns start")

    who: Who = None

    def apply(self, draft: Draft) -> None:
        for character in turn_takers(draft, self.who):
            start_turn(draft, character)


class TurnEnd(Action, slash="turn end", access=Access.PLAYER):
    help = Help("End a character's turn outside a combat. The bot makes the rolls for their conditions")
    title = Text("Turns end")

    who: Who = None

    def apply(self, draft: Draft) -> None:
        for character in turn_takers(draft, self.who):
            end_turn(draft, character)
