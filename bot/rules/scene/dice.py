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
    kept: tuple[int, ...] = ()  # Empty if they all count.


class DiceCommand(Action, slash="dice", access=Access.ANYONE, mode=Mode.NOTICE):
    help = Help("Roll any dice, without a character")

    what: Annotated[
        str,
        NAME,
        Help("The dice to roll, such as 3d6, 2d12+1 or d66. To keep only the highest: 5d12kh"),
        among("d6", "2d6", "3d6", "d66", "d12", free_text=True),
    ]
    reason: Annotated[str | None, REASON, Help("What the roll is for")] = None
    secret: Secret = False

    def apply(self, draft: Draft) -> None:
        # W is the German for d.
        asked = re.fullmatch(
            r"(\d*)[dw](\d+)(?:k([hl])(\d{0,2}))?([+-]\d{1,3})?", fold(self.what).replace(" ", "").replace("−", "-")
        )
        if not asked:
            raise Refusal(
                Text(
                    "The bot cannot read {typed} as dice. Try `d6`, `3d6`, `2d12+1` or `d66`.", typed=quoted(self.what)
                )
            )
        count, sides, bonus = int(asked[1] or 1), int(asked[2]), int(asked[5] or 0)
        keeps = int(asked[4] or 1) if asked[3] else count
        if not (1 <= count <= limits.DICE and 2 <= sides <= MOST_SIDES):
            raise Refusal(
                Text("You can roll 1 to {dice} dice, with 2 to {sides} sides each.", dice=limits.DICE, sides=MOST_SIDES)
            )
        if not 1 <= keeps <= count:
            raise Refusal(Text("You can keep from 1 to {count} of those dice.", count=count))
        if sides == 66 and count > 1:
            raise Refusal(Text("A D66 is rolled one at a time."))
        faces = draft.dice.pool(2, 6) if sides == 66 else draft.dice.pool(count, sides)
        kept = tuple(sorted(faces, reverse=asked[3] != "l")[:keeps])
        total = 10 * faces[0] + faces[1] if sides == 66 else sum(kept)
        draft.report(DiceRolled(sides, faces, bonus, total + bonus, kept if keeps < count else ()))
        draft.give_reason(self.reason)
