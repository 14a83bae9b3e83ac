"""Mental trauma: the roll that a marked PC makes when the session ends."""

from ...core.asking import Answer, call_for_roll, settle
from ...core.command import Access
from ...core.draft import Draft
from ...core.event import CharacterEvent
from ...rulesets import Feature
from ...state.character import Character
from ...state.prompts import TraumaDebt
from ...state.stats import Stat
from ...state.words import PanicName
from ..editions.edition import edition_of
from ..editions.rows import TraumaRow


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
    roll = draft.dice.d66 if edition.trauma.by_d66 else lambda: draft.dice.roll(6)
    totals, row = edition.trauma.table.roll_new(roll, lambda row: row.word in held)
    if row:
        held.append(row.word)
    return totals, row


def close_the_session_for(draft: Draft, character: Character) -> None:
    """Sum up a PC's session, call for their trauma roll if they were marked, and start their counts again."""
    mind = draft.game.mind_of(character)
    draft.report(Recapped(character, mind.peak_stress, mind.panic_rolls, mind.worst_panic))
    if mind.marked and not character.dead:
        call_for_roll(draft, character, TraumaDebt())
    mind.has_xp_to_count, mind.rolled_panic_last_session = not character.dead, mind.panic_rolls > 0
    mind.marked, mind.peak_stress, mind.panic_rolls, mind.worst_panic = False, mind.stress, 0, None


class TraumaRoll(Answer, tap="trauma", access=Access.PLAYER, needs=Feature.STRESS):
    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        settle(draft, character, TraumaDebt, self.prompt)
        dice = draft.dice.pool(max(1, character.stat(Stat.EMPATHY)), 6)
        struck = (6 in dice) == edition_of(draft.game).trauma.six_brings_trauma
        totals, row = gain_trauma(draft, character) if struck else ((), None)
        draft.report(TraumaRolled(character, dice, totals, row, character.guesses(Stat.EMPATHY)))
