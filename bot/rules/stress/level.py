"""The stress level. Every change to it goes through `set_stress`."""

from .. import limits
from ..action import Access, Action, CharacterEvent, Table
from ..refusal import require_range
from ..state import Character, Game
from ..terms import MentalTrauma
from ..who import select
from .people import beyond_stress, bystanders, not_a_pc, require_stress_rules


class StressChanged(CharacterEvent):
    before: int
    after: int
    causes: tuple[str, ...]


class NobodyNear(CharacterEvent):
    pass


def set_stress(table: Table, character: Character, level: int, *causes: str) -> None:
    mind = character.mind
    before, mind.stress = mind.stress, max(0, min(level, limits.STRESS))
    mind.peak_stress = max(mind.peak_stress, mind.stress)
    table.report(StressChanged(character, before, mind.stress, causes))


def stress_gain(game: Game, character: Character, amount: int) -> int:
    """How much of a gain really lands on this character."""
    if not game.uses_stress or beyond_stress(character):
        return 0
    flashbacks = MentalTrauma.FLASHBACKS in character.mind.traumas
    return min(amount + flashbacks, limits.STRESS - character.mind.stress)


def gain_stress(table: Table, character: Character, amount: int, *causes: str) -> None:
    if not table.game.uses_stress or beyond_stress(character):
        return
    if MentalTrauma.FLASHBACKS in character.mind.traumas:
        causes = (*causes, MentalTrauma.FLASHBACKS)
    set_stress(table, character, character.mind.stress + stress_gain(table.game, character, amount), *causes)


def lose_stress(table: Table, character: Character, amount: int, *causes: str) -> None:
    if character.mind.stress:
        set_stress(table, character, character.mind.stress - amount, *causes)


def unnerve_bystanders(table: Table, source: Character) -> None:
    witnesses = bystanders(table.game, source)
    for witness in witnesses:
        gain_stress(table, witness, 1)
    if not witnesses:
        table.report(NobodyNear(source))


class StressAdd(Action, slash="stress add", access=Access.PLAYER):
    amount: int = 1
    who: str | None = None
    reason: str | None = None

    def apply(self, table: Table) -> None:
        selection = select(table, self.who)
        require_stress_rules(table.game)
        require_range("amount", self.amount, 1, limits.AMOUNT)
        table.give_reason(self.reason)
        for character in selection.able(beyond_stress):
            gain_stress(table, character, self.amount)


class StressRemove(Action, slash="stress remove"):
    amount: int = 1
    who: str | None = None
    reason: str | None = None

    def apply(self, table: Table) -> None:
        require_stress_rules(table.game)
        require_range("amount", self.amount, 1, limits.AMOUNT)
        table.give_reason(self.reason)
        for character in select(table, self.who).able(_without_stress):
            lose_stress(table, character, self.amount)


def _without_stress(character: Character) -> str | None:
    return not_a_pc(character) or (None if character.mind.stress else "has no stress to remove")


class StressSet(Action, slash="stress set"):
    level: int
    who: str | None = None

    def apply(self, table: Table) -> None:
        require_stress_rules(table.game)
        require_range("level", self.level, 0, limits.STRESS)
        for character in select(table, self.who).able(not_a_pc):
            set_stress(table, character, self.level, "set by the GM")
