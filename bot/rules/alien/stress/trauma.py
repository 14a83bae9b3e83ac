"""The session's end: the recap, and the trauma rolls of those who were marked."""

from ...core.asking import Answer, call_for_roll, settle
from ...core.command import Access
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent, Event
from ...core.options import Help
from ...state.character import Character
from ...state.game import Feature
from ...state.prompts import TraumaDebt
from ...state.stats import Stat
from ...state.words import Kind, PanicName
from ..editions.edition import edition_of
from ..editions.rows import TraumaRow


class SessionEnded(Event, public=True):
    pass


class Recapped(CharacterEvent):
    peak_stress: int
    panic_rolls: int
    worst: PanicName | None


class TraumaRolled(CharacterEvent):
    dice: tuple[int, ...]
    totals: tuple[int, ...]
    row: TraumaRow | None
    guesses: dict[Stat, int]


def gain_trauma(draft: Draft, character: Character) -> tuple[tuple[int, ...], TraumaRow | None]:
    edition, held = edition_of(draft.game), character.mind.traumas
    roll = draft.dice.d66 if edition.trauma_by_d66 else lambda: draft.dice.roll(6)
    totals, row = edition.traumas.roll_new(roll, lambda row: row.word in held)
    if row:
        held.append(row.word)
    return totals, row


class SessionEnd(Action, slash="session end"):
    help = Help("GM: post the recap and call for trauma rolls")

    def apply(self, draft: Draft) -> None:
        if not draft.game.rules:
            draft.require(Feature.STRESS)
        draft.report(SessionEnded())
        for character in draft.game.characters:
            if character.kind is not Kind.PC:
                continue
            mind = draft.game.mind_of(character)
            draft.report(Recapped(character, mind.peak_stress, mind.panic_rolls, mind.worst_panic))
            if mind.marked and not character.dead:
                call_for_roll(draft, character, TraumaDebt())
            mind.marked, mind.peak_stress, mind.panic_rolls, mind.worst_panic = False, mind.stress, 0, None


class TraumaRoll(Answer, tap="trauma", access=Access.PLAYER, needs=Feature.STRESS):
    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        settle(draft, character, TraumaDebt, self.prompt)
        dice = draft.dice.pool(max(1, character.stat(Stat.EMPATHY)), 6)
        struck = (6 in dice) == edition_of(draft.game).six_brings_trauma
        totals, row = gain_trauma(draft, character) if struck else ((), None)
        draft.report(TraumaRolled(character, dice, totals, row, character.guesses(Stat.EMPATHY)))
