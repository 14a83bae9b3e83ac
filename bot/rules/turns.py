"""A character's turn, for both games. Turns do not move the clock."""

from . import limits
from .action import Access, Action, CharacterEvent, Event, Table
from .conditions import upkeep
from .conditions.tiers import WAKING_TIER, tier
from .refusal import require_range
from .runs import long_run
from .state import Character, Game
from .stress.panic import TURN_LOSING
from .stress.recovery import finish_lost_turn, start_losing_turn
from .terms import Condition
from .who import corpse, select


class TurnStarted(CharacterEvent):
    pass


class TurnEnded(CharacterEvent):
    pass


class RoundBegan(Event):
    number: int


class RoundsRun(Event):
    rounds: int
    asked_for: int


def start_turn(table: Table, character: Character) -> None:
    table.report(TurnStarted(character))
    start_losing_turn(table, character)
    upkeep.at_turn_start(table, character)


def end_turn(table: Table, character: Character) -> None:
    if not character.dead:
        table.report(TurnEnded(character))
        upkeep.at_turn_end(table, character)
        finish_lost_turn(table, character)


def waits_for_a_turn(game: Game, character: Character) -> bool:
    loses_turn = game.uses_stress and any(each in TURN_LOSING for each in character.mind.panic_responses)
    return not character.dead and (loses_turn or bool(upkeep.ticking(character) or character.body.succumbed_to))


def _turn_takers(table: Table, who: str | None) -> list[Character]:
    def obstacle(character: Character) -> str | None:
        fighting = "is in the combat, where “Next turn” runs the turns" if table.game.in_combat(character) else None
        return corpse(character) or fighting

    return select(table, who).able(obstacle)


class TurnStart(Action, slash="turn start", access=Access.PLAYER):
    who: str | None = None

    def apply(self, table: Table) -> None:
        for character in _turn_takers(table, self.who):
            start_turn(table, character)


class TurnEnd(Action, slash="turn end", access=Access.PLAYER):
    who: str | None = None

    def apply(self, table: Table) -> None:
        for character in _turn_takers(table, self.who):
            end_turn(table, character)


class TurnRun(Action, slash="turn run"):
    rounds: int
    who: str | None = None

    def apply(self, table: Table) -> None:
        require_range("rounds", self.rounds, 1, limits.ROUNDS)
        characters = _turn_takers(table, self.who)

        def ticking() -> bool:
            return any(waits_for_a_turn(table.game, each) for each in characters)

        # With nothing else to tick, the rounds can only be meant to count toward a sleeper's Awareness.
        sleeping_it_off = not ticking() and any(tier(each, Condition.UNAWARE) > WAKING_TIER for each in characters)
        rounds = 0
        with long_run(table):
            while rounds < self.rounds and (sleeping_it_off or ticking()):
                rounds += 1
                table.report(RoundBegan(rounds))
                for character in characters:
                    if not character.dead:
                        start_turn(table, character)
                        end_turn(table, character)
            table.report(RoundsRun(rounds, self.rounds))
