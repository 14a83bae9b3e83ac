"""A character who arrives from another tool."""

from dataclasses import dataclass

from . import limits
from .action import Action, Table
from .roster import create, player_for_new
from .stress.level import set_stress
from .stress.panic import hold
from .stress.people import resolve
from .stress.responses import blocker, hold_stress_response
from .terms import Kind, Panic, StressResponse, UserId
from .text import COMMAS, tidy


@dataclass(frozen=True)
class Actor:
    name: str
    kind: Kind
    secret_android: bool
    stats: dict[str, int]
    seen_it_all: int
    stress: int
    responses: list[Panic | StressResponse]


class Arrive(Action):
    actor: Actor
    player: UserId | None

    def apply(self, table: Table) -> None:
        actor = self.actor
        player = player_for_new(table, self.player, actor.kind)
        # The file cannot be retyped in Discord, so a name that does not fit is mended, not refused.
        name = tidy(tidy(COMMAS.sub(" ", actor.name))[: limits.NAME_LENGTH])
        character = create(table, name, actor.kind, player, actor.stats)
        announced = len(table.events)
        character.stats["resolve"] = min(-resolve(character).value + actor.seen_it_all, limits.AMOUNT)
        if actor.secret_android:
            table.backstage.secret_androids.append(character.id)
        if character.kind is Kind.PC:
            set_stress(table, character, actor.stress)
            for response in actor.responses:
                if isinstance(response, Panic):
                    hold(table, character, response)
                elif not blocker(character, response):
                    hold_stress_response(table, character, response)
        # The public card is that of a character made by hand.
        del table.events[announced:]
