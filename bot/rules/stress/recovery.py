"""How panic stops and stress goes: time, rest, and becoming Broken."""

from ..action import Access, Action, CharacterEvent, Table
from ..prompts import ask, close, lapse
from ..state import Character
from ..terms import Fate, Kind, Owed, Panic, StressResponse
from ..who import not_a_creature, select
from .level import lose_stress
from .panic import TURN_LOSING, end_panic, spread_panic


class StressResponsesDropped(CharacterEvent):
    responses: tuple[StressResponse, ...]


class PartOfStretchKept(CharacterEvent):
    minutes: int


class TurnLost(CharacterEvent):
    response: Panic


class BrokenChanged(CharacterEvent):
    broken: bool


def expire_panic(table: Table) -> None:
    """End the responses and owed panic rolls that began a stretch or more ago."""
    game = table.game
    if not game.uses_stress:
        return
    cutoff = game.clock - game.stretch
    for character in game.characters:
        end_panic(table, character, [held.response for held in character.mind.panic if held.since <= cutoff])
        overdue = [prompt for prompt in game.owed_by(character, Owed.PANIC) if prompt.since <= cutoff]
        close(table, character, overdue, Fate.LAPSED)


def start_losing_turn(table: Table, character: Character) -> None:
    for held in character.mind.panic:
        if held.response in TURN_LOSING and table.game.uses_stress:
            held.turn_being_lost = True
            table.report(TurnLost(character, held.response))


def finish_lost_turn(table: Table, character: Character) -> None:
    end_panic(table, character, [held.response for held in character.mind.panic if held.turn_being_lost])


def rest_off_stress(table: Table, character: Character, minutes: int) -> None:
    game, mind = table.game, character.mind
    if character.kind is not Kind.PC or character.dead or not game.uses_stress:
        return
    stretches, mind.minutes_toward_stretch = divmod(mind.minutes_toward_stretch + minutes, game.stretch)
    if stretches:
        lose_stress(table, character, stretches)
        earn_drops(table, character, stretches)
    if mind.minutes_toward_stretch and (mind.stress or mind.stress_responses):
        table.report(PartOfStretchKept(character, mind.minutes_toward_stretch))


def earn_drops(table: Table, character: Character, earned: int) -> None:
    """Ask which stress responses go only when there is a choice."""
    held = character.mind.stress_responses
    owed = table.game.owed_by(character, Owed.DROP)
    if earned + len(owed) < len(held):
        for _ in range(earned):
            ask(table, character, Owed.DROP)
        return
    close(table, character, owed, Fate.DONE)
    if held:
        table.report(StressResponsesDropped(character, tuple(held)))
        held.clear()


def collapse(table: Table, character: Character, cause: str) -> None:
    """A PC is Broken or killed: their own panic is over, and the bystanders' begins."""
    lapse(table, character, Owed.PANIC)
    end_panic(table, character, character.mind.panic_responses)
    if character.kind is Kind.PC and table.game.uses_stress:
        spread_panic(table, character, cause)


class Broken(Action, slash="broken", access=Access.PLAYER):
    who: str | None = None
    recovered: bool = False

    def apply(self, table: Table) -> None:
        if self.recovered:
            table.require_gm("say that someone has recovered")
        for character in select(table, self.who).able(self._obstacle):
            character.broken = not self.recovered
            table.report(BrokenChanged(character, character.broken))
            if character.broken:
                collapse(table, character, f"{character.name} is Broken")

    def _obstacle(self, character: Character) -> str | None:
        if self.recovered:
            return None if character.broken else "is not Broken"
        return not_a_creature(character) or ("is already Broken" if character.broken else None)
