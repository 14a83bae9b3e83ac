"""The turn order: initiative cards, or one Zeal check each."""

from collections.abc import Sequence

from ..alien.editions.edition import edition_of, has_talent
from ..alien.fight.creatures import speed
from ..alien.stress.people import is_out_of_the_fight
from ..core.draft import Draft
from ..core.event import CharacterEvent
from ..soulshards.rolls import check
from ..state.character import Character
from ..state.fight.talents import Talent
from ..state.game import Combat, Game, Seat
from ..state.stats import Stat
from ..state.words import Kind, Panic
from ..text import Text

DECK = 10
# The initiative of those who cannot roll Zeal, and so go last.
NO_ZEAL_ROLL = -99
INITIATIVE = Text("initiative")


class SentLast(CharacterEvent, public=True):
    pass


def _sits_out(game: Game, character: Character) -> bool:
    return character.dead or character.away or is_out_of_the_fight(game, character)


def fighters(game: Game, combat: Combat) -> list[tuple[Seat, Character]]:
    """Those who take turns, in order, each with their seat. Someone who is out of the fight keeps their seat."""
    characters = {character.id: character for character in game.characters if not _sits_out(game, character)}
    return [(seat, characters[seat.character]) for seat in combat.seats if seat.character in characters]


def current_seat(combat: Combat) -> Seat | None:
    return next((seat for seat in reversed(combat.seats) if seat.acted and seat.character == combat.up), None)


def is_hesitant(game: Game, character: Character) -> bool:
    return Panic.HESITANT in game.mind_of(character).panic_responses


def _place_in_order(combat: Combat, seat: Seat) -> int:
    """The lowest card goes first, and so does the highest Zeal."""
    return -seat.initiative if combat.by_zeal else seat.initiative


def sort_seats(game: Game, combat: Combat) -> None:
    """Those who have acted come first. Of the rest, the Hesitant come last."""
    hesitant = {character.id for character in game.characters if is_hesitant(game, character)}

    def rank(seat: Seat) -> tuple[bool, bool, int]:
        return not seat.acted, not seat.acted and seat.character in hesitant, _place_in_order(combat, seat)

    combat.seats.sort(key=rank)


def _last_card(combat: Combat) -> int:
    return max([DECK, *(seat.initiative for seat in combat.seats)])


def send_the_hesitant_last(draft: Draft) -> None:
    """After any action: someone who became Hesitant before acting goes last in this round too."""
    game, combat = draft.game, draft.game.combat
    if combat is None:
        return
    to_come = [(seat, character) for seat, character in fighters(game, combat) if not seat.acted]
    while to_come and is_hesitant(game, to_come[-1][1]):
        to_come.pop()
    too_early = [(seat, character) for seat, character in to_come if is_hesitant(game, character)]
    for seat, character in too_early:
        if not combat.by_zeal:
            seat.initiative = _last_card(combat)
        draft.report(SentLast(character))
    sort_seats(game, combat)


def deal(draft: Draft, combat: Combat, first: Sequence[Character] = ()) -> None:
    """New cards for all, one for each point of Speed. The Hesitant share the highest.

    Those in `first` take the lowest, in that order. Someone who is listed twice takes two.
    """
    game = draft.game
    seated = filter(None, map(game.character, dict.fromkeys(seat.character for seat in combat.seats)))
    combat.seats = [Seat(character.id) for character in seated for _ in range(speed(game, character))]
    present = fighters(game, combat)
    deck = list(range(1, max(DECK, len(present)) + 1))
    for surprising in first:
        if surprise := next((entry for entry in present if entry[1] is surprising), None):
            surprise[0].initiative = deck.pop(0)
            present = [entry for entry in present if entry is not surprise]
    hesitant = [seat for seat, character in present if is_hesitant(game, character)]
    others = [(seat, character) for seat, character in present if not is_hesitant(game, character)]
    low, high = deck[: len(deck) - len(hesitant)], deck[len(deck) - len(hesitant) :]
    quick = [seat for seat, character in others if has_talent(game, character, Talent.FAST_REFLEXES)]
    drawn = draft.dice.draw(low, min(len(low), len(others) + len(quick))) + draft.dice.draw(high, len(hesitant))
    for seat, _ in others:
        seat.initiative = drawn.pop(0)
    for seat in reversed(hesitant):
        seat.initiative = drawn.pop()
    # Any cards left over are the second cards of Fast Reflexes. The deck may not have had one for each.
    for seat, second in zip(quick, drawn, strict=False):
        seat.initiative = min(seat.initiative, second)


def cards_for_the_round(draft: Draft, combat: Combat, first: Sequence[Character]) -> None:
    game = draft.game
    if combat.round == 1 or edition_of(game).redraws_initiative:
        deal(draft, combat, first)
        return
    # This edition keeps its cards. A creature that has lost Speed gives up its highest, and anyone without one draws.
    for character in {who.id: who for _, who in fighters(game, combat)}.values():
        kept = [seat for seat in combat.seats if seat.character == character.id and seat.initiative]
        kept = kept[: speed(game, character)]
        combat.seats = [seat for seat in combat.seats if seat.character != character.id] + kept
        for _ in range(speed(game, character) - len(kept)):
            combat.seats.append(Seat(character.id, _draw_late(draft, combat, character)))


def roll_zeal(draft: Draft, character: Character) -> int:
    if character.unconscious or character.kind is Kind.OBJECT:
        return NO_ZEAL_ROLL
    return check(draft, character, Stat.ZEAL, None, INITIATIVE).result


def _draw_late(draft: Draft, combat: Combat, character: Character) -> int:
    taken = {seat.initiative for seat in combat.seats}
    free = [initiative for initiative in range(1, DECK + 1) if initiative not in taken] or [max(taken) + 1]
    if is_hesitant(draft.game, character):
        above = (draft.game.character(seat.character) for seat in combat.seats if seat.initiative > free[-1])
        return free[-1] if all(is_hesitant(draft.game, other) for other in above if other) else _last_card(combat)
    return min(
        draft.dice.draw(free, min(len(free), 2 if has_talent(draft.game, character, Talent.FAST_REFLEXES) else 1))
    )


def seat_late(draft: Draft, combat: Combat, character: Character) -> bool:
    """Give seats to someone who joins a running combat. Returns whether they act in this round."""
    seats = []
    for _ in range(1 if combat.by_zeal else speed(draft.game, character)):
        seat = Seat(
            character.id, roll_zeal(draft, character) if combat.by_zeal else _draw_late(draft, combat, character)
        )
        passed = (
            other.acted and _place_in_order(combat, other) > _place_in_order(combat, seat) for other in combat.seats
        )
        seat.acted = any(passed) and not is_hesitant(draft.game, character)
        combat.seats.append(seat)
        seats.append(seat)
    sort_seats(draft.game, combat)
    return not all(seat.acted for seat in seats)
