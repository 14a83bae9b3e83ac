"""A character's turn, for both games. Turns do not move the clock."""

from copy import deepcopy
from typing import Annotated

from ..alien.fight.damage import Hurt
from ..alien.fight.health import HealthChanged
from ..core.asking import Asked, Closed
from ..core.command import Access
from ..core.common_events import LongRun, TierChanged, changes_between
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event
from ..core.options import Between, Help
from ..reading.completion import Who
from ..reading.who import select, why_dead
from ..soulshards.blows import DamageRolled, FatigueAttacked, PoolMissing, StayedDown
from ..soulshards.rolls import SkillChecked
from ..soulshards.tiers import WAKING_TIER, PoolChanged
from ..soulshards.turns import BreathSpent, FireRolled, Gasped
from ..state import limits
from ..state.afflictions import Condition
from ..state.character import Character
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
    draft.report(TurnStarted(character, draft.game.in_combat(character)))
    for upkeep in draft.upkeep:
        if not character.dead:
            upkeep.start_turn(draft, character)


def end_turn(draft: Draft, character: Character) -> None:
    stop_waiting(draft, whose=character)
    if character.dead:
        return
    draft.report(TurnEnded(character))
    # In reverse, so that a turn lost to panic is the first thing to start and the last to end.
    for upkeep in reversed(draft.upkeep):
        upkeep.end_turn(draft, character)


def stop_waiting(draft: Draft, whose: Character | None = None) -> None:
    for upkeep in draft.upkeep:
        upkeep.stop_waiting(draft, whose)


def _turn_takers(draft: Draft, who: str | None) -> list[Character]:
    def obstacle(character: Character) -> Text | None:
        fighting = Text("{who} is in the combat, so use “Next turn” instead.", who=character)
        return why_dead(character) or (fighting if draft.game.in_combat(character) else None)

    return select(draft, who).unless(obstacle)


class TurnStart(Action, slash="turn start", access=Access.PLAYER):
    help = Help("Start a character's turn outside a combat. The bot handles lost turns, breath, fire and emotions")
    title = Text("Turns start")

    who: Who = None

    def apply(self, draft: Draft) -> None:
        for character in _turn_takers(draft, self.who):
            start_turn(draft, character)


class TurnEnd(Action, slash="turn end", access=Access.PLAYER):
    help = Help("End a character's turn outside a combat. The bot makes the rolls for their conditions")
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
    TierChanged,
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
        case Asked():
            return isinstance(event.prompt.debt, EmotionDebt)
        case Closed():
            return all(isinstance(prompt.debt, EmotionDebt) for prompt in event.prompts)
    return isinstance(event, _ROUTINE)


def _run_turn(draft: Draft, character: Character, in_full: bool) -> None:
    """Unless it is wanted `in_full`, a quiet turn is left out. Waking and fainting again in one turn is quiet too."""
    state_before = character.dead, character.unconscious
    with draft.collecting() as turn:
        start_turn(draft, character)
        end_turn(draft, character)
    if in_full or (character.dead, character.unconscious) != state_before or not all(map(_is_routine, turn)):
        draft.events += turn


class TurnRun(Action, slash="turn run"):
    help = Help("GM: play out turns until fire, suffocation and the like have run their course")
    may_be_long = True

    rounds: Annotated[int, Between(1, limits.ROUNDS), Help("Stop after this many rounds")]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        """Keep an account that someone might read: every turn at first, then only those that matter."""
        characters = _turn_takers(draft, self.who)
        before = deepcopy(draft.game.characters)

        def anything_runs() -> bool:
            return any(
                upkeep.needs_a_turn(draft.game, who) for who in characters if not who.dead for upkeep in draft.upkeep
            )

        # If no condition is running, the GM can only want the rounds to pass so that a sleeper is easier to wake.
        sleeping_it_off = not anything_runs() and any(
            character.body.tier(Condition.UNAWARE) > WAKING_TIER for character in characters
        )
        # The hidden are not counted, or the length of the account would show that they are there.
        rounds_in_full = limits.TURNS_IN_FULL // max(1, sum(not character.hidden for character in characters))
        rounds = 0
        with draft.collecting() as steps:
            while rounds < self.rounds and (sleeping_it_off or anything_runs()):
                rounds += 1
                draft.report(RoundBegan(rounds))
                for character in characters:
                    if not character.dead:
                        _run_turn(draft, character, in_full=rounds <= rounds_in_full)
        changes = changes_between(before, draft.game.characters)
        draft.report(RoundsRun(tuple(characters), changes, tuple(steps), rounds, self.rounds, rounds_in_full))
