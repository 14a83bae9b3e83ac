"""Putting responses and traumas on a character, and taking them off."""

from ..action import Access, Action, CharacterEvent, Table
from ..prompts import close, take
from ..refusal import NotAllowed, Refusal
from ..state import Character
from ..terms import Fate, MentalTrauma, Owed, Panic, Response, StressResponse
from ..text import match_word
from ..who import corpse, select
from .panic import HELD, end_panic, hold, overruling
from .people import beyond_stress, not_a_pc, require_stress_rules
from .recovery import StressResponsesDropped, earn_drops

HELD_STRESS_RESPONSES = tuple(each for each in StressResponse if each is not StressResponse.MESS_UP)
HOLDABLE: tuple[Response, ...] = (*HELD, *HELD_STRESS_RESPONSES, *MentalTrauma)


class ResponseGiven(CharacterEvent):
    response: Response


class ResponseBlocked(CharacterEvent):
    response: Response
    by: Response


class TraumaRemoved(CharacterEvent):
    trauma: MentalTrauma


def held_by(character: Character) -> list[Response]:
    mind = character.mind
    return [*mind.panic_responses, *mind.stress_responses, *mind.traumas]


def blocker(character: Character, response: Response) -> Response | None:
    """What the character holds that keeps this response from taking hold."""
    if response in held_by(character):
        return response
    if response is StressResponse.JUMPY and StressResponse.DEFLATED in character.mind.stress_responses:
        return StressResponse.DEFLATED
    return overruling(character, response) if isinstance(response, Panic) else None


def hold_stress_response(table: Table, character: Character, response: StressResponse) -> None:
    held = character.mind.stress_responses
    held.append(response)
    if response is StressResponse.DEFLATED and StressResponse.JUMPY in held:
        _drop(table, character, StressResponse.JUMPY)


def _drop(table: Table, character: Character, response: StressResponse) -> None:
    character.mind.stress_responses.remove(response)
    table.report(StressResponsesDropped(character, (response,)))
    earn_drops(table, character, 0)


def _read_response(typed: str) -> Response:
    every: list[Response] = [*Panic, *StressResponse, *MentalTrauma]
    response = match_word(typed, every, "response or trauma")
    if response not in HOLDABLE:
        raise Refusal(f"{response} is over at once, so nobody holds it. Pick one that lasts.")
    return response


class ResponseAdd(Action, slash="response add"):
    response: str
    who: str | None = None

    def apply(self, table: Table) -> None:
        require_stress_rules(table.game)
        response = _read_response(self.response)

        def obstacle(character: Character) -> str | None:
            if isinstance(response, Panic):
                return beyond_stress(character)
            return not_a_pc(character) or corpse(character)

        for character in select(table, self.who).able(obstacle):
            if rival := blocker(character, response):
                table.report(ResponseBlocked(character, response, rival))
                continue
            table.report(ResponseGiven(character, response))
            if isinstance(response, Panic):
                hold(table, character, response)
            elif isinstance(response, StressResponse):
                hold_stress_response(table, character, response)
            else:
                character.mind.traumas.append(response)


class ResponseRemove(Action, slash="response remove", access=Access.PLAYER):
    response: str
    who: str | None = None

    def apply(self, table: Table) -> None:
        selection = select(table, self.who)
        drops = {each.id: table.game.owed_by(each, Owed.DROP)[:1] for each in selection.characters}
        if not table.is_gm and not all(drops.values()):
            raise NotAllowed("A player can drop a stress response only after earning it with /rest.")
        require_stress_rules(table.game)
        response = _read_response(self.response)
        if not isinstance(response, StressResponse):
            table.require_gm(f"remove {response}")
        for character in selection.able(lambda each: None if response in held_by(each) else f"has no {response}"):
            if isinstance(response, Panic):
                end_panic(table, character, [response])
            elif isinstance(response, MentalTrauma):
                character.mind.traumas.remove(response)
                table.report(TraumaRemoved(character, response))
            else:
                close(table, character, [] if table.is_gm else drops[character.id], Fate.DONE)
                _drop(table, character, response)


class DropResponse(Action, tap="drop", access=Access.PLAYER):
    character: int
    prompt: int
    response: StressResponse

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        require_stress_rules(table.game)
        owed = table.game.owed_by(character, Owed.DROP)
        # The menu names the newest drop and spends the oldest, so one menu serves for all of them.
        still_open = any(each.id == self.prompt for each in owed)
        take(table, character, Owed.DROP, owed[0].id if still_open else self.prompt)
        if self.response not in character.mind.stress_responses:
            raise Refusal(f"{character.name} no longer has {self.response}. Pick another.")
        _drop(table, character, self.response)
