"""A pool of base and stress dice that belongs to no character."""

from dataclasses import replace

from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.refusal import Refusal
from ..rulesets import Feature
from ..state.game import BareRoll
from ..text import Text

BARE_ROLLS_KEPT = 10


class BareRolled(Event, public=True):
    roll: BareRoll
    pushed: bool


def roll_bare(draft: Draft, base: int, stress: int) -> None:
    roll = BareRoll(draft.new_id(), draft.user, list(draft.dice.pool(base, 6)), list(draft.dice.pool(stress, 6)))
    if 1 not in roll.stress:
        draft.game.bare_rolls = [*draft.game.bare_rolls, roll][-BARE_ROLLS_KEPT:]
    draft.report(BareRolled(roll, pushed=False))


class PushBare(Action, tap="pushbare", access=Access.ANYONE, needs=Feature.ALIEN):
    continues_card = True

    roll: int

    def is_live(self, draft: Draft) -> bool:
        return any(roll.id == self.roll for roll in draft.game.bare_rolls)

    def apply(self, draft: Draft) -> None:
        roll = next((roll for roll in draft.game.bare_rolls if roll.id == self.roll), None)
        if roll is None:
            raise Refusal(Text("That roll has already been pushed, or is too old."))
        if roll.user != draft.user:
            draft.require_gm(Text("That roll is not yours to push."))
        draft.game.bare_rolls.remove(roll)
        base = [face if face == 6 else draft.dice.roll(6) for face in roll.base]
        stress = [face if face == 6 else draft.dice.roll(6) for face in roll.stress]
        draft.report(BareRolled(replace(roll, base=base, stress=[*stress, draft.dice.roll(6)]), pushed=True))
