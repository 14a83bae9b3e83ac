"""Stopping someone's panic with a Command roll."""

from .. import limits
from ..action import Access, Action, Table
from ..refusal import Refusal, require_range
from ..state import Character
from ..terms import Kind
from ..who import own_character, played_by, select, select_anyone
from .people import require_stress_rules
from .skills import cannot_roll, gather_pool, roll_skill


def _calm_already(character: Character) -> str | None:
    return None if character.mind.panic else "is not panicking"


def _roll_command(table: Table, by: Character, target: Character, modifier: int = 0, card: int | None = None) -> None:
    if by is target:
        raise Refusal(f"Someone else has to calm {target.name}.")
    if why := cannot_roll(table.game, by):
        raise Refusal(f"{by.name} {why}.")
    pool = gather_pool(table.game, by, "command", modifier=modifier)
    roll_skill(table, by, "command", pool, calming=target.id, from_card=card)


class Calm(Action, slash="calm", access=Access.PLAYER):
    who: str
    by: str | None = None
    modifier: int = 0

    def apply(self, table: Table) -> None:
        if table.is_gm and not self.by and not played_by(table.game, table.user):
            raise Refusal("Say who makes the Command roll, with by.")
        by = select(table, self.by).one()
        require_stress_rules(table.game)
        require_range("modifier", self.modifier, -limits.MODIFIER, limits.MODIFIER)
        _roll_command(table, by, select_anyone(table, self.who).one(_calm_already), self.modifier)


class CalmTap(Action, tap="calm", access=Access.PLAYER):
    target: int
    card: int
    by: int = 0  # 0 is whoever taps.

    def apply(self, table: Table) -> None:
        game = table.game
        if self.by:
            candidates = [table.controlled(self.by)]
        else:
            candidates = played_by(game, table.user) or ([] if table.is_gm else [own_character(table)])
        require_stress_rules(game)
        target = game.character(self.target)
        if target is None or _calm_already(target):
            raise Refusal("That panic is already over.")
        if len(candidates) != 1:
            able = [
                each for each in candidates or game.characters if each is not target and not cannot_roll(game, each)
            ]
            able.sort(key=lambda each: (each.zone != target.zone, each.kind is not Kind.PC))
            offers = [(f"{each.name} calms", CalmTap(target=target.id, card=self.card, by=each.id)) for each in able]
            raise Refusal(f"Who tries to calm {target.name}?" if able else "Nobody can make the Command roll.", offers)
        [by] = candidates
        last = by.mind.last_roll
        if last and (last.calming, last.from_card) == (target.id, self.card):
            raise Refusal(f"{by.name} has already tried from that card. To try again, use the newer one.")
        _roll_command(table, by, target, card=self.card)
