"""How panic stops and stress goes: lost turns, time, rest, and collapse."""

from ...core.asking import ask, close, lapse
from ...core.draft import Draft
from ...core.event import CharacterEvent
from ...rulesets import Feature
from ...state.afflictions import Affliction
from ...state.character import Character
from ...state.fight.talents import Talent
from ...state.game import Game
from ...state.mind import HeldPanic
from ...state.prompts import CALLED_DEBTS, DropDebt, Fate, Shock
from ...state.words import Kind, StressResponse
from ..editions.edition import edition_of, hardships_at_rest
from ..editions.rows import Trait
from .level import lose_stress
from .panic import end_panic, spread_panic


class StressResponsesDropped(CharacterEvent):
    responses: tuple[StressResponse, ...]


class PartOfStretchKept(CharacterEvent):
    minutes: int


class RestSpoiled(CharacterEvent):
    by: tuple[Affliction, ...]


class TurnLost(CharacterEvent, public=True):
    row: Trait


def end_old_panic(draft: Draft, character: Character) -> None:
    """End the panic responses that began a stretch or more ago."""
    game = draft.game
    end_panic(
        draft, character, [held for held in game.mind_of(character).panic if held.since <= game.clock - game.stretch]
    )


def costing_a_turn(game: Game, character: Character) -> list[HeldPanic]:
    held_now = game.mind_of(character).panic
    return [held for held in held_now if edition_of(game).row_held(held).loses_turn and not held.turn_paid]


def start_losing_turn(draft: Draft, character: Character) -> None:
    for held in costing_a_turn(draft.game, character):
        held.turn_being_lost = True
        draft.report(TurnLost(character, edition_of(draft.game).row_held(held)))


def finish_lost_turn(draft: Draft, character: Character) -> None:
    paid = [held for held in character.mind.panic if held.turn_being_lost]
    if edition_of(draft.game).panic.lost_turn_ends_row:
        end_panic(draft, character, paid)
        return
    for held in paid:
        held.turn_being_lost, held.turn_paid = False, True


def rest_off_stress(draft: Draft, character: Character, minutes: int, banter: bool) -> None:
    game, mind = draft.game, character.mind
    if character.kind is not Kind.PC or character.dead or not game.includes(Feature.STRESS):
        return
    if spoilers := [held for held, hardship in hardships_at_rest(game, character).items() if hardship.stops_calming]:
        draft.report(RestSpoiled(character, tuple(spoilers)))
        return
    stretches, mind.minutes_toward_stretch = divmod(mind.minutes_toward_stretch + minutes, game.stretch)
    if stretches:
        if banter:
            lose_stress(draft, character, 2 * stretches, Talent.BANTER)
        else:
            lose_stress(draft, character, stretches)
        earn_drops(draft, character, stretches)
    if mind.minutes_toward_stretch and (mind.stress or mind.stress_responses):
        draft.report(PartOfStretchKept(character, mind.minutes_toward_stretch))


def earn_drops(draft: Draft, character: Character, earned: int) -> None:
    """Let the character drop this many stress responses. The player is asked only if there is a choice."""
    held = character.mind.stress_responses
    owed = draft.game.owed_by(character, DropDebt)
    if earned + len(owed) < len(held):
        for _ in range(earned):
            ask(draft, character, DropDebt())
        return
    close(draft, character, owed, Fate.DONE)
    if held:
        draft.report(StressResponsesDropped(character, tuple(held)))
        held.clear()


def collapse(draft: Draft, character: Character, sight: Shock) -> None:
    """A character is Broken or killed: their own panic is over, and a PC's bystanders' may begin."""
    lapse(draft, character, *CALLED_DEBTS)
    end_panic(draft, character, character.mind.panic)
    if character.kind is Kind.PC and edition_of(draft.game).panic.collapse_spreads:
        spread_panic(draft, character, sight)
