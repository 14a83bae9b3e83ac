"""What ALIEN does by itself as turns and time pass, and when someone is fatigued or dies."""

from ..core.common_events import TierChanged
from ..core.draft import Draft, Upkeep
from ..rulesets import Feature
from ..state.afflictions import Condition
from ..state.character import Character
from ..state.game import Game
from ..state.prompts import Shock
from ..text import Text
from .adjacency import part_from_all
from .contests import judge_contests
from .editions.edition import injury_row
from .fight.creatures import end_last_turn, run_out_of_breath, start_last_turn
from .fight.dying import age_injuries, bleed_for_a_round, bleeds_each_round
from .fight.hazards import burn_on, burn_out, spray_acid
from .fight.health import get_up_with_time
from .pushing import let_all_stand, move_on_what_is_stuck
from .stress.level import gain_stress
from .stress.recovery import TurnLost, collapse, costing_a_turn, finish_lost_turn, start_losing_turn
from .survival.air import follow_air_change, roll_for_air, settle_air
from .survival.exposure import cancel_idle_hardship_rolls, follow_hardship_change
from .survival.hardship_rolls import by_the_round, endure_a_round
from .survival.passing_time import run_hardships


class AlienUpkeep(Upkeep):
    feature = Feature.ALIEN

    def start_turn(self, draft: Draft, character: Character) -> None:
        start_losing_turn(draft, character)
        _lose_turn_to_injury(draft, character)
        start_last_turn(character)
        burn_on(draft, character)
        endure_a_round(draft, character)

    def end_turn(self, draft: Draft, character: Character) -> None:
        end_last_turn(draft, character)
        bleed_for_a_round(draft, character)
        finish_lost_turn(draft, character)

    def needs_a_turn(self, game: Game, character: Character) -> bool:
        vitals = character.vitals
        loses_a_turn = costing_a_turn(game, character) or loses_turn_to_injury(game, character)
        return bool(
            loses_a_turn
            or vitals.fire_dice
            or vitals.acid_dice
            or vitals.fall
            or bleeds_each_round(game, character)
            or by_the_round(game, character)
        )

    def stop_waiting(self, draft: Draft, whose: Character | None = None) -> None:
        let_all_stand(draft, whose)

    def time_passed(self, draft: Draft, character: Character, minutes: int) -> None:
        if not minutes:
            return
        burn_out(draft, character)
        if not character.dead:
            run_out_of_breath(draft, character)
            get_up_with_time(draft, character, minutes)
            age_injuries(draft, character, minutes)

    def clock_moved(self, draft: Draft, minutes: int) -> None:
        draft.game.adjacent = []
        run_hardships(draft, minutes)

    def combat_ended(self, draft: Draft) -> None:
        draft.game.adjacent = []
        for character in draft.game.characters:
            if not character.away:
                roll_for_air(draft, character)

    def after_action(self, draft: Draft) -> None:
        for character in draft.game.characters:
            spray_acid(draft, character)
        move_on_what_is_stuck(draft)
        judge_contests(draft)
        for character in draft.game.characters:
            settle_air(draft, character)
        cancel_idle_hardship_rolls(draft)

    def tier_changed(self, draft: Draft, change: TierChanged, correction: bool) -> None:
        follow_air_change(draft.game, change)
        follow_hardship_change(draft, change, correction)
        if change.before:
            return
        if change.affliction is Condition.DEAD:
            part_from_all(draft.game, change.who)
        if change.affliction is Condition.FATIGUED and not correction:
            gain_stress(draft, change.who, 1, Text("became Fatigued"))
        if change.affliction is Condition.DEAD and not change.who.broken:
            collapse(draft, change.who, Shock.DEATH)


def loses_turn_to_injury(game: Game, character: Character) -> bool:
    return game.includes(Feature.ALIEN) and any(injury.costs_next_turn for injury in character.vitals.injuries)


def _lose_turn_to_injury(draft: Draft, character: Character) -> None:
    for injury in character.vitals.injuries:
        if injury.costs_next_turn:
            injury.costs_next_turn = False
            draft.report(TurnLost(character, injury_row(injury)))
