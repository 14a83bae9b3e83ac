"""Combat: a turn order, and nothing more."""

from .action import Access, Action, CharacterEvent, Event, Table
from .conditions.rolls import check
from .prompts import lapse
from .refusal import NotAllowed, Refusal
from .state import Character, Combat, Game, Seat
from .stress.recovery import finish_lost_turn
from .terms import Kind, Owed, Panic
from .text import match_word
from .turns import end_turn, start_turn
from .who import EVERYONE, corpse, select

CARDS = 10
NO_ZEAL_ROLL = -99


class CombatStarted(Event):
    pass


class Joined(CharacterEvent):
    acts_this_round: bool


class TurnPassed(CharacterEvent):
    new_round: bool


class CombatEnded(Event):
    rounds: int


def fighters(game: Game, combat: Combat) -> list[tuple[Seat, Character]]:
    """In order. The Dead and the away keep their seats, but take no turns."""
    seated = ((seat, game.character(seat.character)) for seat in combat.seats)
    return [(seat, each) for seat, each in seated if each and not (each.dead or each.away)]


def _hesitant(game: Game, character: Character) -> bool:
    return game.uses_stress and Panic.HESITANT in character.mind.panic_responses


def _sort(combat: Combat) -> None:
    combat.seats.sort(key=lambda seat: -seat.initiative if combat.by_zeal else seat.initiative)


def _deal(table: Table, combat: Combat) -> None:
    present = fighters(table.game, combat)
    deck = range(1, max(CARDS, len(present)) + 1)
    hesitant = [seat for seat, each in present if _hesitant(table.game, each)]
    others = [seat for seat, each in present if not _hesitant(table.game, each)]
    cut = len(deck) - len(hesitant)
    cards = table.dice.draw(deck[:cut], len(others)) + table.dice.draw(deck[cut:], len(hesitant))
    for seat in combat.seats:
        seat.initiative = 0
    for seat, card in zip(others + hesitant, cards, strict=True):
        seat.initiative = card
    _sort(combat)


def _roll_zeal(table: Table, character: Character) -> int:
    if character.unconscious or character.kind is Kind.OBJECT:
        return NO_ZEAL_ROLL
    return check(table, character, "zeal", None, "initiative").result


def _draw_late_card(table: Table, combat: Combat, character: Character) -> int:
    taken = {seat.initiative for seat in combat.seats}
    free = [card for card in range(1, CARDS + 1) if card not in taken] or [max(taken) + 1]
    return free[-1] if _hesitant(table.game, character) else table.dice.draw(free, 1)[0]


def _pass_turn(table: Table, combat: Combat) -> None:
    game = table.game
    if not fighters(game, combat):
        game.combat = None
        table.report(CombatEnded(combat.round))
        return
    new_round = not combat.round or all(seat.acted for seat, _ in fighters(game, combat))
    if new_round:
        combat.round += 1
        if not combat.by_zeal:
            _deal(table, combat)
        for seat in combat.seats:
            seat.acted = False
    seat, character = next((seat, each) for seat, each in fighters(game, combat) if not seat.acted)
    # Whoever was passed over, and comes back, waits for the next round.
    for earlier in combat.seats[: combat.seats.index(seat) + 1]:
        earlier.acted = True
    combat.up, combat.turn = character.id, table.new_id()
    start_turn(table, character)
    table.report(TurnPassed(character, new_round))


def _running(game: Game) -> Combat:
    if game.combat is None:
        raise Refusal("No combat is running. A GM starts one with /combat start.")
    return game.combat


def _cannot_join(game: Game, character: Character) -> str | None:
    already = "is already in the combat" if game.in_combat(character) else None
    return corpse(character) or ("is away" if character.away else already)


def _require_turn(table: Table, character_id: int) -> None:
    character = table.game.character(character_id)
    if not table.is_gm and not (character and character.player == table.user):
        player = f"the player of {character.name} or " if character and character.player else ""
        raise NotAllowed(f"Only {player}a GM can end that turn.")


class CombatStart(Action, slash="combat start"):
    who: str | None = None
    order: str = "cards"

    def apply(self, table: Table) -> None:
        game = table.game
        if game.combat:
            raise Refusal("A combat is already running. Use /combat join, or /combat end first.")
        by_zeal = match_word(self.order, ("cards", "zeal"), "order") == "zeal"
        characters = select(table, self.who or EVERYONE).able(lambda each: _cannot_join(game, each))
        table.report(CombatStarted())
        game.combat = Combat(by_zeal, [Seat(each.id, _roll_zeal(table, each) if by_zeal else 0) for each in characters])
        _sort(game.combat)
        _pass_turn(table, game.combat)


class CombatJoin(Action, slash="combat join"):
    who: str

    def apply(self, table: Table) -> None:
        combat = _running(table.game)
        for character in select(table, self.who).able(lambda each: _cannot_join(table.game, each)):
            position = len(table.events)
            initiative = _roll_zeal(table, character) if combat.by_zeal else _draw_late_card(table, combat, character)
            seat = Seat(character.id, initiative)
            combat.seats.append(seat)
            _sort(combat)
            seat.acted = any(later.acted for later in combat.seats[combat.seats.index(seat) :])
            table.report_ahead(position, Joined(character, not seat.acted))


class CombatNext(Action, slash="combat next", access=Access.PLAYER):
    def apply(self, table: Table) -> None:
        combat = _running(table.game)
        _require_turn(table, combat.up)
        if character := table.game.character(combat.up):
            end_turn(table, character)
        _pass_turn(table, combat)


class NextTurn(Action, tap="next", access=Access.PLAYER):
    character: int
    turn: int

    def apply(self, table: Table) -> None:
        _require_turn(table, self.character)
        if _running(table.game).turn != self.turn:
            raise Refusal("That turn is already over. The newest card has the button for this one.")
        CombatNext().apply(table)


class CombatEnd(Action, slash="combat end"):
    def apply(self, table: Table) -> None:
        combat = _running(table.game)
        table.game.combat = None
        table.report(CombatEnded(combat.round))
        if character := table.game.character(combat.up):
            lapse(table, character, Owed.EMOTION)
            finish_lost_turn(table, character)
