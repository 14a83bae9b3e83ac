"""Supply rolls: air, ammo and power."""

from ..action import Access, Action, CharacterEvent, Table
from ..refusal import Refusal, require_range
from ..state import Character
from ..stats import HIGHEST, SUPPLIES
from ..text import match_word
from ..who import corpse, select

MOST_DICE = 6


class SupplyRolled(CharacterEvent):
    kind: str
    dice: tuple[int, ...]
    before: int
    after: int


def _roll_supply(table: Table, character: Character, kind: str, rating: int) -> None:
    dice = table.dice.pool(min(rating, MOST_DICE), 6)
    character.stats[kind] = rating - dice.count(1)
    table.report(SupplyRolled(character, kind, dice, rating, character.stats[kind]))


class Supply(Action, slash="supply", access=Access.PLAYER):
    kind: str
    who: str | None = None
    rating: int | None = None

    def apply(self, table: Table) -> None:
        selection = select(table, self.who)
        kind = match_word(self.kind, SUPPLIES, "supply")
        require_range("rating", self.rating, 0, HIGHEST[kind])

        def obstacle(character: Character) -> str | None:
            unknown = self.rating is None and kind not in character.stats
            return corpse(character) or (f"has no {kind} rating yet, so give one with rating" if unknown else None)

        for character in selection.able(obstacle):
            _roll_supply(table, character, kind, character.stats[kind] if self.rating is None else self.rating)


class TwitchySupply(Action, tap="supply", access=Access.PLAYER):
    character: int
    due: int
    kind: str

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        if character.mind.supply_roll_due != self.due or character.dead or self.kind not in character.stats:
            raise Refusal(f"That supply roll for {character.name} is no longer due. /supply makes another.")
        character.mind.supply_roll_due = None
        _roll_supply(table, character, self.kind, character.stats[self.kind])
