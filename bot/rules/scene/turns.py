"""A character's turn, for both games. Turns do not move the clock."""

from copy import deepcopy
from typing import Annotated

from ..alien.editions.edition import injury_row
from ..alien.fight.creatures import end_last_turn, start_last_turn
from ..alien.fight.damage import Hurt
from ..alien.fight.dying import bleed_for_a_round, bleeds_each_round
from ..alien.fight.hazards import burn_on
from ..alien.fight.health import HealthChanged
from ..alien.pushing import let_all_stand
from ..alien.stress.recovery import TurnLost, costing_a_turn, finish_lost_turn, start_losing_turn
from ..core.asking import Asked, Closed
from ..core.command import Access
from ..core.common_events import LongRun, changes_between
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event
from ..core.options import Between, Help
from ..reading.completion import Who
from ..reading.who import select, why_dead
from ..soulshards.blows import DamageRolled, FatigueAttacked, PoolMissing, StayedDown
from ..soulshards.rolls import SkillChecked
from ..soulshards.tiers import WAKING_TIER, PoolChanged, TierChanged
from ..soulshards.upkeep import BreathSpent, FireRolled, Gasped, ticking, upkeep_at_turn_end, upkeep_at_turn_start
from ..state import limits
from ..state.afflictions import TIERLESS, Condition
from ..state.character import Character
from ..state.game import Feature, Game
from ..state.prompts import EmotionDebt
from ..text import Text


class TurnStarted(CharacterEvent, public=True):
    in_combat: bool


class TurnEnded(CharacterEvent, public=True):
    pass


class RoundBegan(Event, public=True):
    number: int


class RoundsRun(LongRun, public=True):
    rounds: int
    asked_for: int
    rounds_in_full: int  # After these, the steps leave out the quiet turns.


def start_turn(draft: Draft, character: Character) -> None:
    game = draft.game
    draft.report(TurnStarted(character, game.in_combat(character)))
    start_losing_turn(draft, character)
    if game.includes(Feature.D6):
        _lose_turn_to_injury(draft, character)
        start_last_turn(character)
        burn_on(draft, character)
    if game.includes(Feature.D12) and not character.dead:
        upkeep_at_turn_start(draft, character)


def _lose_turn_to_injury(draft: Draft, character: Character) -> None:
    for injury in character.vitals.injuries:
        if injury.costs_next_turn:
            injury.costs_next_turn = False
            draft.report(TurnLost(character, injury_row(injury)))


def end_turn(draft: Draft, character: Character) -> None:
    game = draft.game
    let_all_stand(draft, whose=character)
    if character.dead:
        return
    draft.report(TurnEnded(character))
    if game.includes(Feature.D12):
        upkeep_at_turn_end(draft, character)
    if game.includes(Feature.D6):
        end_last_turn(draft, character)
        bleed_for_a_round(draft, character)
    finish_lost_turn(draft, character)


def _waits_for_a_turn(game: Game, character: Character) -> bool:
    vitals = character.vitals
    injured = bleeds_each_round(game, character) or any(injury.costs_next_turn for injury in vitals.injuries)
    in_a_fight = game.includes(Feature.D6) and (vitals.fire_dice or vitals.acid_dice or vitals.fall or injured)
    in_upkeep = game.includes(Feature.D12) and (ticking(character) or character.body.succumbed_to)
    loses_turn = bool(costing_a_turn(game, character))
    return not character.dead and bool(loses_turn or in_a_fight or in_upkeep)


def _turn_takers(draft: Draft, who: str | None) -> list[Character]:
    def obstacle(character: Character) -> Text | None:
        fighting = Text("{who} is in the combat, where “Next turn” runs the turns.", who=character)
        return why_dead(character) or (fighting if draft.game.in_combat(character) else None)

    return select(draft, who).unless(obstacle)


class TurnStart(Action, slash="turn start", access=Access.PLAYER):
    help = Help("Start a turn: lost turns, breath, fire and emotions")
    title = Text("Turns start")

    who: Who = None

    def apply(self, draft: Draft) -> None:
        for character in _turn_takers(draft, self.who):
            start_turn(draft, character)


class TurnEnd(Action, slash="turn end", access=Access.PLAYER):
    help = Help("End a turn, and make its upkeep rolls")
    title = Text("Turns end")

    who: Who = None

    def apply(self, draft: Draft) -> None:
        for character in _turn_takers(draft, self.who):
            end_turn(draft, character)


# What a turn reports when its conditions simply run on.
_ROUTINE = (
    TurnStarted,
    TurnEnded,
    SkillChecked,
    DamageRolled,
    FireRolled,
    FatigueAttacked,
    PoolChanged,
    PoolMissing,
    BreathSpent,
    Gasped,
    StayedDown,
    Hurt,
    HealthChanged,
)


def _is_routine(event: Event) -> bool:
    match event:
        case TierChanged():
            return event.affliction not in TIERLESS
        case Asked():
            return isinstance(event.prompt.debt, EmotionDebt)
        case Closed():
            return all(isinstance(prompt.debt, EmotionDebt) for prompt in event.prompts)
    return isinstance(event, _ROUTINE)


def _run_turn(draft: Draft, character: Character, in_full: bool) -> None:
    with draft.collecting() as turn:
        start_turn(draft, character)
        end_turn(draft, character)
    if in_full or not all(map(_is_routine, turn)):
        draft.events += turn


class TurnRun(Action, slash="turn run"):
    help = Help("GM: run whole turns until nothing is left to tick")
    may_be_long = True

    rounds: Annotated[int, Between(1, limits.ROUNDS), Help("The most rounds to run")]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        """Keep an account that someone might read: every turn at first, then only those that matter."""
        characters = _turn_takers(draft, self.who)
        before = deepcopy(draft.game.characters)

        def anything_ticks() -> bool:
            return any(_waits_for_a_turn(draft.game, character) for character in characters)

        # With nothing else to tick, the rounds can only be meant to count toward a sleeper's Awareness.
        sleeping_it_off = not anything_ticks() and any(
            character.body.tier(Condition.UNAWARE) > WAKING_TIER for character in characters
        )
        # The hidden are not counted, or the length of the account would show that they are there.
        rounds_in_full = limits.TURNS_IN_FULL // max(1, sum(not character.hidden for character in characters))
        rounds = 0
        with draft.collecting() as steps:
            while rounds < self.rounds and (sleeping_it_off or anything_ticks()):
                rounds += 1
                draft.report(RoundBegan(rounds))
                for character in characters:
                    if not character.dead:
                        _run_turn(draft, character, in_full=rounds <= rounds_in_full)
        changes = changes_between(before, draft.game.characters)
        draft.report(RoundsRun(tuple(characters), changes, tuple(steps), rounds, self.rounds, rounds_in_full))
