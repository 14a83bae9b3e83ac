"""/dice: any dice, with no character."""

import re
from typing import Annotated

from ..core.command import Access, Mode
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import NAME, REASON, Help, Secret
from ..core.refusal import Refusal
from ..reading.completion import among
from ..reading.spelling import fold
from ..state import limits
from ..text import Text, quoted

MOST_SIDES = 100


class DiceRolled(Event, public=True):
    sides: int  # 66 is a D66.
    faces: tuple[int, ...]
    bonus: int
    total: int


class DiceCommand(Action, slash="dice", access=Access.ANYONE, mode=Mode.NOTICE):
    help = Help("Roll any dice, without a character")

    what: Annotated[
        str,
        NAME,
        Help("The dice to roll, such as d6, 3d6, 2d12+1 or d66"),
        among("d6", "2d6", "3d6", "d66", "d12", free_text=True),
    ]
    reason: Annotated[str | None, REASON, Help("What the roll is for")] = None
    secret: Secret = False

    def apply(self, draft: Draft) -> None:
        # W is the German for d.
        asked = re.fullmatch(r"(\d*)[dw](\d+)([+-]\d{1,3})?", fold(self.what).replace(" ", "").replace("−", "-"))
        if not asked:
            raise Refusal(
                Text(
                    "The bot cannot read {typed} as dice. Try `d6`, `3d6`, `2d12+1` or `d66`.", typed=quoted(self.what)
                )
            )
        count, sides, bonus = int(asked[1] or 1), int(asked[2]), int(asked[3] or 0)
        if not (1 <= count <= limits.DICE and 2 <= sides <= MOST_SIDES):
            raise Refusal(
                Text("You can roll 1 to {dice} dice, with 2 to {sides} sides each.", dice=limits.DICE, sides=MOST_SIDES)
            )
        if sides == 66 and count > 1:
            raise Refusal(Text("A D66 is rolled one at a time."))
        faces = draft.dice.pool(2, 6) if sides == 66 else draft.dice.pool(count, sides)
        total = 10 * faces[0] + faces[1] if sides == 66 else sum(faces)
        draft.report(DiceRolled(sides, faces, bonus, total + bonus))
        draft.give_reason(self.reason)
