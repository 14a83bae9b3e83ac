"""Playing out many turns at once, outside a combat."""

from copy import deepcopy
from typing import Annotated

from ..alien.fight.damage import Hurt
from ..alien.fight.health import HealthChanged
from ..alien.survival.hardship_rolls import HardshipRolled
from ..core.asking import Asked, Closed
from ..core.common_events import LongRun, TierChanged, changes_between
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import Between, Help
from ..core.refusal import Refusal
from ..reading.completion import Who
from ..rulesets import Feature
from ..soulshards.blows import DamageRolled, FatigueAttacked, PoolMissing, StayedDown
from ..soulshards.rolls import SkillChecked
from ..soulshards.tiers import WAKING_TIER, PoolChanged
from ..soulshards.turns import BreathSpent, FireRolled, Gasped, running_conditions
from ..state import limits
from ..state.afflictions import Condition
from ..state.character import Character
from ..state.game import Game
from ..state.prompts import EmotionDebt
from ..text import Text
from .turns import TurnEnded, TurnStarted, end_turn, start_turn, turn_takers


class RoundBegan(Event, public=True):
    number: int


class RoundsRun(LongRun, public=True):
    rounds: int
    asked_for: int
    rounds_in_full: int  # After these, the steps leave out the quiet turns.
    stopped_for: int = 0  # The id of someone who fell, if the run stopped so that others can help.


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
    HardshipRolled,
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


def _run_rounds(
    draft: Draft, characters: list[Character], most: int, stops_for_a_fall: bool = False, already_gone: int = 0
) -> None:
    """Keep an account that someone might read: every turn at first, then only those that matter.

    The first round leaves out the characters with ids up to `already_gone`.
    """
    before = deepcopy(draft.game.characters)

    def anything_runs() -> bool:
        return any(
            upkeep.needs_a_turn(draft.game, who) for who in characters if not who.dead for upkeep in draft.upkeep
        )

    # If no condition is running, the GM can only want the rounds to pass so that a sleeper is easier to wake.
    sleeping_it_off = not anything_runs() and any(who.body.tier(Condition.UNAWARE) > WAKING_TIER for who in characters)
    # The hidden are not counted, or the length of the account would show that they are there.
    rounds_in_full = limits.TURNS_IN_FULL // max(1, sum(not character.hidden for character in characters))
    rounds = stopped_for = 0
    with draft.collecting() as steps:
        while rounds < most and not stopped_for and (sleeping_it_off or anything_runs()):
            rounds += 1
            draft.report(RoundBegan(rounds))
            for character in characters:
                if character.dead or (rounds == 1 and character.id <= already_gone):
                    continue
                was_awake = not character.unconscious
                _run_turn(draft, character, in_full=rounds <= rounds_in_full)
                if stops_for_a_fall and (character.dead or (was_awake and character.unconscious)):
                    stopped_for = character.id
                    break
    changes = changes_between(before, draft.game.characters)
    draft.report(RoundsRun(tuple(characters), changes, tuple(steps), rounds, most, rounds_in_full, stopped_for))


class TurnRun(Action, slash="turn run"):
    help = Help("GM: play out turns until fire, suffocation and the like have run their course")
    may_be_long = True

    rounds: Annotated[int, Between(1, limits.ROUNDS), Help("Stop after this many rounds")]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        _run_rounds(draft, turn_takers(draft, self.who), self.rounds)


def still_running(game: Game) -> list[Character]:
    """Those who are Burning, choking or in Trauma, and have no turns for that to act on."""
    present = [who for who in game.characters if not (who.dead or who.away or who.hidden or game.in_combat(who))]
    return [who for who in present if running_conditions(who) and game.includes(Feature.SOULSHARDS)]


class PlayItOut(Action, tap="playout", needs=Feature.SOULSHARDS):
    """It stops as soon as someone falls. "Keep going" then takes up the round after their turn."""

    may_be_long = True

    after: int = 0

    def is_live(self, draft: Draft) -> bool:
        return bool(still_running(draft.game))

    def apply(self, draft: Draft) -> None:
        characters = still_running(draft.game)
        if not characters:
            raise Refusal(
                Text("Nobody outside a combat is Burning, choking or in Trauma, so there is nothing to play out.")
            )
        has_more_of_the_round = any(who.id > self.after for who in characters)
        _run_rounds(draft, characters, limits.ROUNDS, True, self.after if has_more_of_the_round else 0)
