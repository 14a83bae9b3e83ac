"""Dice that belong to no character."""

import re
from dataclasses import replace
from typing import Annotated

from ..core.command import Access, Mode
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import NAME, REASON, Help, Secret
from ..core.refusal import Refusal
from ..reading.completion import among
from ..reading.spelling import fold
from ..state import limits
from ..state.game import BareRoll, Feature
from ..text import Text, quoted

BARE_ROLLS_KEPT = 10
MOST_SIDES = 100


class BareRolled(Event, public=True):
    roll: BareRoll
    pushed: bool


class DiceRolled(Event, public=True):
    sides: int  # 66 is a D66.
    faces: tuple[int, ...]
    bonus: int
    total: int


def roll_bare(draft: Draft, base: int, stress: int) -> None:
    roll = BareRoll(draft.new_id(), draft.user, list(draft.dice.pool(base, 6)), list(draft.dice.pool(stress, 6)))
    if 1 not in roll.stress:
        draft.game.bare_rolls = [*draft.game.bare_rolls, roll][-BARE_ROLLS_KEPT:]
    draft.report(BareRolled(roll, pushed=False))


class PushBare(Action, tap="pushbare", access=Access.ANYONE, needs=Feature.D6):
    roll: int

    def is_live(self, draft: Draft) -> bool:
        return any(roll.id == self.roll for roll in draft.game.bare_rolls)

    def apply(self, draft: Draft) -> None:
        roll = next((roll for roll in draft.game.bare_rolls if roll.id == self.roll), None)
        if roll is None:
            raise Refusal(Text("That roll has been pushed, or is long past."))
        if roll.user != draft.user:
            draft.require_gm(Text("That roll is not yours to push."))
        draft.game.bare_rolls.remove(roll)
        base = [face if face == 6 else draft.dice.roll(6) for face in roll.base]
        stress = [face if face == 6 else draft.dice.roll(6) for face in roll.stress]
        draft.report(BareRolled(replace(roll, base=base, stress=[*stress, draft.dice.roll(6)]), pushed=True))


class DiceCommand(Action, slash="dice", access=Access.ANYONE, mode=Mode.NOTICE):
    help = Help("Roll any dice, with no character")

    what: Annotated[
        str, NAME, Help("Such as d6, 3d6, 2d12+1 or d66"), among("d6", "2d6", "3d6", "d66", "d12", free_text=True)
    ]
    reason: Annotated[str | None, REASON, Help("What it is for")] = None
    secret: Secret = False

    def apply(self, draft: Draft) -> None:
        # W is the German for d.
        asked = re.fullmatch(r"(\d*)[dw](\d+)([+-]\d{1,3})?", fold(self.what).replace(" ", "").replace("−", "-"))
        if not asked:
            raise Refusal(Text("I cannot read {typed} as dice. Try d6, 3d6, 2d12+1 or d66.", typed=quoted(self.what)))
        count, sides, bonus = int(asked[1] or 1), int(asked[2]), int(asked[3] or 0)
        if not (1 <= count <= limits.DICE and 2 <= sides <= MOST_SIDES):
            raise Refusal(Text("Roll 1 to {dice} dice, of 2 to {sides} sides.", dice=limits.DICE, sides=MOST_SIDES))
        if sides == 66 and count > 1:
            raise Refusal(Text("A D66 is rolled one at a time."))
        faces = draft.dice.pool(2, 6) if sides == 66 else draft.dice.pool(count, sides)
        total = 10 * faces[0] + faces[1] if sides == 66 else sum(faces)
        draft.report(DiceRolled(sides, faces, bonus, total + bonus))
        draft.give_reason(self.reason)
