"""A combat: who is in it, and whose turn it is."""

from collections.abc import Sequence
from typing import Annotated

from ..alien.stress.recovery import finish_lost_turn
from ..alien.upkeep import loses_turn_to_injury
from ..core.asking import lapse
from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event, TargetEvent
from ..core.options import Help
from ..core.refusal import Refusal
from ..reading.completion import ANYONE, CHARACTERS, Who, WhoOrEveryone, WhoRequired
from ..reading.who import Selection, select, select_anyone, select_or_everyone, why_dead
from ..rulesets import Feature, Order
from ..state.character import Character
from ..state.game import Combat, Game, Seat
from ..state.prompts import EmotionDebt
from ..text import Text
from .initiative import (
    cards_for_the_round,
    current_seat,
    fighters,
    is_hesitant,
    roll_zeal,
    seat_late,
    send_the_hesitant_last,
    sort_seats,
)
from .turns import TurnStarted, end_turn, start_turn, stop_waiting


class CombatStarted(Event, public=True):
    pass


class JoinedCombat(CharacterEvent, public=True):
    acts_this_round: bool


class TurnPassed(CharacterEvent, public=True):
    new_round: bool
    lost_to_injury: bool


class CombatEnded(Event, public=True):
    rounds: int


class LeftCombat(CharacterEvent, public=True):
    pass


class Swapped(TargetEvent, public=True):
    pass


def _pass_turn(draft: Draft, combat: Combat, first: Sequence[Character] = ()) -> None:
    """Start the next turn, and first a new round if everyone has acted. `first` have surprise in round 1."""
    game = draft.game
    if not fighters(game, combat):
        game.combat = None
        draft.report(CombatEnded(combat.round))
        _follow_the_end(draft)
        return
    if combat.round:
        # The turn that just ended may have made someone Hesitant.
        send_the_hesitant_last(draft)
    new_round = not combat.round or all(seat.acted for seat, _ in fighters(game, combat))
    if new_round:
        combat.round += 1
        if not combat.by_zeal:
            cards_for_the_round(draft, combat, first)
        for seat in combat.seats:
            seat.acted = False
        sort_seats(game, combat)
        if first:
            # Surprise goes first, even for someone Hesitant.
            combat.seats.sort(key=lambda seat: seat.initiative if 0 < seat.initiative <= len(first) else len(first) + 1)
    seat, character = next((seat, who) for seat, who in fighters(game, combat) if not seat.acted)
    # Anyone earlier in the order was out of the fight. If they come back, they wait for the next round.
    for earlier in combat.seats[: combat.seats.index(seat) + 1]:
        earlier.acted = True
    combat.up, combat.turn = character.id, draft.new_id()
    lost_to_injury = loses_turn_to_injury(game, character)
    if seat.started:
        seat.started = False
        draft.report(TurnStarted(character, in_combat=True))
    else:
        start_turn(draft, character)
    draft.report(TurnPassed(character, new_round, lost_to_injury))


def _follow_the_end(draft: Draft) -> None:
    for upkeep in draft.upkeep:
        upkeep.combat_ended(draft)


def running_combat(game: Game) -> Combat:
    if game.combat is None:
        raise Refusal(Text("No combat is running. A GM starts one with /combat start."))
    return game.combat


def _why_cannot_join(game: Game, character: Character) -> Text | None:
    away = Text("{who} is away.", who=character) if character.away else None
    already = Text("{who} is already in the combat.", who=character) if game.in_combat(character) else None
    return why_dead(character) or away or already


def _require_turn(draft: Draft, character_id: int) -> None:
    character = draft.game.character(character_id)
    if not (character and character.player):
        draft.require_gm(Text("Only a GM can end that turn."))
    elif character.player != draft.user:
        draft.require_gm(Text("Only the player of {who} or a GM can end that turn.", who=character))


class CombatStart(Action, slash="combat start"):
    help = Help("GM: start a combat")

    who: WhoOrEveryone = None
    order: Annotated[
        Order | None, Help("How to set the turn order: initiative cards, or Zeal checks. Default: your game's own way")
    ] = None
    first: Annotated[str | None, Help("Those who have surprise, and so take the lowest initiative cards"), ANYONE] = (
        None
    )

    def apply(self, draft: Draft) -> None:
        by_zeal = (self.order or draft.game.ruleset.initiative) is Order.ZEAL
        if by_zeal:
            draft.require(Feature.SOULSHARDS, Text("Leave out `order`."))
        first = select(draft, self.first).characters if self.first else []
        start_combat(draft, select_or_everyone(draft, self.who), first, by_zeal)


def start_combat(draft: Draft, selection: Selection, first: Sequence[Character], by_zeal: bool = False) -> None:
    game = draft.game
    if game.combat:
        raise Refusal(Text("A combat is already running. Use /combat join, or /combat end first."))
    characters = selection.unless(lambda who: _why_cannot_join(game, who))
    if any(by_zeal or who not in characters for who in first):
        raise Refusal(Text("`first` must be someone who is in the combat, and it works only with initiative cards."))

    draft.report(CombatStarted())
    game.combat = Combat(by_zeal, [Seat(who.id, roll_zeal(draft, who) if by_zeal else 0) for who in characters])
    _pass_turn(draft, game.combat, first)


class CombatJoin(Action, slash="combat join"):
    help = Help("GM: bring someone into the combat")
    title = Text("More join the combat")

    who: WhoRequired

    def apply(self, draft: Draft) -> None:
        combat = running_combat(draft.game)
        for character in select(draft, self.who).unless(lambda who: _why_cannot_join(draft.game, who)):
            with draft.collecting() as steps:
                acts_this_round = seat_late(draft, combat, character)
            draft.report_with(JoinedCombat(character, acts_this_round), steps)


class CombatNext(Action, slash="combat next", access=Access.PLAYER):
    help = Help("End your turn and start the next")
    title = Text("Combat ends")

    def apply(self, draft: Draft) -> None:
        combat = running_combat(draft.game)
        _require_turn(draft, combat.up)
        stop_waiting(draft)
        if character := draft.game.character(combat.up):
            end_turn(draft, character)
        _pass_turn(draft, combat)


class NextTurn(Action, tap="next", access=Access.PLAYER):
    title = CombatNext.title
    continues_card = True

    character: int
    turn: int

    def is_live(self, draft: Draft) -> bool:
        return draft.game.combat is not None and draft.game.combat.turn == self.turn

    def apply(self, draft: Draft) -> None:
        _require_turn(draft, self.character)
        if running_combat(draft.game).turn != self.turn:
            raise Refusal(Text("That turn is already over. The newest card has the button for this one."))
        CombatNext().apply(draft)


class CombatSwap(Action, slash="combat swap", access=Access.PLAYER):
    help = Help("ALIEN: on your turn, swap initiative with someone who has not acted yet")

    with_: Annotated[str, Help("The character who acts now instead"), CHARACTERS]
    who: Annotated[Who, Help("The character whose turn it is")] = None

    def apply(self, draft: Draft) -> None:
        game, combat = draft.game, running_combat(draft.game)
        _require_turn(draft, combat.up)
        now, character = current_seat(combat), game.character(combat.up)
        if not (now and character) or (self.who and select(draft, self.who).one() is not character):
            raise Refusal(Text("You can swap only on your own turn."))
        other = select_anyone(draft, self.with_).one()
        later = next((seat for seat, who in fighters(game, combat) if who is other and not seat.acted), None)
        if later is None or other is character:
            raise Refusal(Text("{who} has no turn left in this round.", who=other))
        if is_hesitant(game, other):
            raise Refusal(Text("{who} is Hesitant and must act last, so cannot swap.", who=other))
        now.character, later.character = later.character, now.character
        now.acted, now.started, later.started = False, later.started, True
        draft.report(Swapped(character, other))
        stop_waiting(draft)
        _pass_turn(draft, combat)


class CombatLeave(Action, slash="combat leave", access=Access.PLAYER):
    help = Help("Leave the combat")
    title = Text("Leaving the combat")

    who: Who = None

    def apply(self, draft: Draft) -> None:
        game, combat = draft.game, running_combat(draft.game)

        def outside(character: Character) -> Text | None:
            return None if game.in_combat(character) else Text("{who} is not in the combat.", who=character)

        leavers = select(draft, self.who).unless(outside)
        for character in leavers:
            combat.seats = [seat for seat in combat.seats if seat.character != character.id]
            draft.report(LeftCombat(character))
        for character in leavers:
            if character.id == combat.up:
                stop_waiting(draft)
                end_turn(draft, character)
                _pass_turn(draft, combat)


class CombatEnd(Action, slash="combat end"):
    help = Help("GM: end the combat")

    def apply(self, draft: Draft) -> None:
        combat = running_combat(draft.game)
        draft.game.combat = None
        draft.report(CombatEnded(combat.round))
        stop_waiting(draft)
        if character := draft.game.character(combat.up):
            lapse(draft, character, EmotionDebt)
            finish_lost_turn(draft, character)
        _follow_the_end(draft)
