"""Long runs of turns or days, which a card sums up by comparing before and after."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from .action import Event, Table
from .conditions.tiers import counted_tiers
from .state import Character, Game, Mind


@dataclass(frozen=True)
class Snapshot:
    stress: int
    tiers: dict[str, int]
    pools: dict[str, int]
    responses: tuple[str, ...]

    @classmethod
    def of(cls, game: Game, character: Character) -> "Snapshot":
        mind = character.mind if game.uses_stress else Mind()
        responses = (*mind.panic_responses, *mind.stress_responses, *mind.traumas, *["Broken"] * character.broken)
        return cls(mind.stress, counted_tiers(character), dict(character.body.pools), responses)


class RunEnded(Event):
    changes: tuple[tuple[Character, Snapshot, Snapshot], ...]


@contextmanager
def long_run(table: Table) -> Iterator[None]:
    starts = [(each, Snapshot.of(table.game, each)) for each in table.game.characters]
    yield
    changes = ((each, before, Snapshot.of(table.game, each)) for each, before in starts)
    table.report(RunEnded(tuple(change for change in changes if change[1] != change[2])))
