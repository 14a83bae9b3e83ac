"""Putting responses and traumas on a character, and taking them off."""

from collections.abc import Sequence
from typing import Annotated

from ...core.asking import close, settle
from ...core.command import Access
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent
from ...core.options import Help
from ...core.refusal import Refusal
from ...reading.completion import Suggest, Who
from ...reading.matching import match_word
from ...reading.who import select, why_dead
from ...rulesets import Feature
from ...state.character import Character
from ...state.game import Game
from ...state.prompts import DropDebt, Fate
from ...state.words import MentalTrauma, Response, StressResponse
from ...text import Named, Text
from ..editions.edition import edition_of
from .panic import end_panic, hold, overruling
from .people import why_never_has_stress, why_takes_no_stress
from .recovery import StressResponsesDropped, earn_drops

_HOLDABLE = Suggest(lambda typing: edition_of(typing.game).holdable)
_HELD = Suggest(lambda typing: [response for who in typing.subjects() for response in who.mind.responses])


class ResponseGiven(CharacterEvent):
    response: Response


class ResponseBlocked(CharacterEvent):
    response: Response
    by: Response


class TraumaRemoved(CharacterEvent):
    trauma: MentalTrauma


def blocker(game: Game, character: Character, response: Response) -> Response | None:
    """What the character holds that keeps this response from taking hold."""
    if response in character.mind.responses:
        return response
    if response is StressResponse.JUMPY and StressResponse.DEFLATED in character.mind.stress_responses:
        return StressResponse.DEFLATED
    if (row := edition_of(game).panic_row(response)) and (rival := overruling(game, character, row)):
        return rival.word
    return None


def put_on(draft: Draft, character: Character, response: Response) -> None:
    mind = character.mind
    if row := edition_of(draft.game).panic_row(response):
        hold(draft, character, row)
    elif isinstance(response, MentalTrauma):
        mind.traumas.append(response)
    elif isinstance(response, StressResponse):
        mind.stress_responses.append(response)
        if response is StressResponse.DEFLATED and StressResponse.JUMPY in mind.stress_responses:
            _drop(draft, character, StressResponse.JUMPY)


def _drop(draft: Draft, character: Character, response: StressResponse) -> None:
    character.mind.stress_responses.remove(response)
    draft.report(StressResponsesDropped(character, (response,)))
    # The drops still owed may now cover all that is left.
    earn_drops(draft, character, 0)


def _read_response(draft: Draft, typed: str, held: Sequence[Response] = ()) -> Response:
    """Find a response by name. `held` adds those that someone still has from an earlier table or edition."""
    edition = edition_of(draft.game)
    named = {Named(response): response for response in (*edition.traits, *held)}
    response = named[match_word(draft.language, typed, named, Text("There is no response or trauma called {typed}."))]
    if response not in (*edition.holdable, *held):
        raise Refusal(
            Text(
                "The response “{response}” is over at once, so nobody can keep it. Pick one that lasts.",
                response=response,
            )
        )
    return response


class ResponseAdd(Action, slash="response add", needs=Feature.STRESS):
    help = Help("GM, ALIEN: give someone a panic response, stress response or mental trauma, without rolling")
    title = Text("Responses added")

    response: Annotated[str, Help("The response or trauma"), _HOLDABLE]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        response = _read_response(draft, self.response)

        def obstacle(character: Character) -> Text | None:
            if edition_of(draft.game).panic_row(response):
                return why_takes_no_stress(character)
            return why_never_has_stress(character) or why_dead(character)

        for character in select(draft, self.who).unless(obstacle):
            if rival := blocker(draft.game, character, response):
                draft.report(ResponseBlocked(character, response, rival))
            else:
                draft.report(ResponseGiven(character, response))
                put_on(draft, character, response)


class ResponseRemove(Action, slash="response remove", access=Access.PLAYER, needs=Feature.STRESS):
    help = Help("ALIEN: drop a stress response after resting. A GM can remove any response or trauma")
    title = Text("Response removed")

    response: Annotated[str, Help("The response or trauma"), _HELD]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        """A GM can remove anything. A player can only spend a choice that they earned by resting."""
        selection = select(draft, self.who)
        if not all(draft.game.owed_by(character, DropDebt) for character in selection.characters):
            draft.require_gm(
                Text("You can drop a stress response only after a safe /rest. Otherwise only a GM can remove it.")
            )
        anyones = [held for character in draft.game.characters for held in character.mind.responses]
        response = _read_response(draft, self.response, anyones)
        if not isinstance(response, StressResponse):
            draft.require_gm(Text("Only a GM can remove the response “{response}”.", response=response))

        def obstacle(character: Character) -> Text | None:
            held = response in character.mind.responses
            return (
                None
                if held
                else Text("{who} does not have the response “{response}”.", who=character, response=response)
            )

        for character in selection.unless(obstacle):
            if not isinstance(response, MentalTrauma | StressResponse):
                end_panic(draft, character, [held for held in character.mind.panic if held.response == response])
            elif isinstance(response, MentalTrauma):
                character.mind.traumas.remove(response)
                draft.report(TraumaRemoved(character, response))
            else:
                if not draft.is_gm:
                    close(draft, character, draft.game.owed_by(character, DropDebt)[:1], Fate.DONE)
                _drop(draft, character, response)


class DropResponse(Action, tap="drop", access=Access.PLAYER, needs=Feature.STRESS):
    title = Text("The rest helps")

    character: int
    prompt: int
    response: StressResponse

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        owed = [prompt.id for prompt in draft.game.owed_by(character, DropDebt)]
        # The menu holds the newest prompt, but each pick settles the oldest. So one menu works until all are spent.
        settle(draft, character, DropDebt, owed[0] if self.prompt in owed else self.prompt)
        if self.response not in character.mind.stress_responses:
            raise Refusal(
                Text(
                    "{who} no longer has the response “{response}”. Pick another.",
                    who=character,
                    response=self.response,
                )
            )
        _drop(draft, character, self.response)
