"""What Soulshards does by itself as turns and time pass."""

from ..core.common_events import TierChanged
from ..core.draft import Draft, Upkeep
from ..rulesets import Feature
from ..state.character import Character
from ..state.game import Game
from .attacks import settle_what_cannot_be_answered, take_unanswered_blows
from .tiers import follow_tier_change
from .turns import running_conditions, upkeep_at_turn_end, upkeep_at_turn_start


class SoulshardsUpkeep(Upkeep):
    feature = Feature.SOULSHARDS

    def start_turn(self, draft: Draft, character: Character) -> None:
        upkeep_at_turn_start(draft, character)

    def end_turn(self, draft: Draft, character: Character) -> None:
        upkeep_at_turn_end(draft, character)

    def needs_a_turn(self, game: Game, character: Character) -> bool:
        return bool(running_conditions(character) or character.body.succumbed_to)

    def stop_waiting(self, draft: Draft, whose: Character | None = None) -> None:
        take_unanswered_blows(draft, whose)

    def after_action(self, draft: Draft) -> None:
        settle_what_cannot_be_answered(draft)

    def time_passed(self, draft: Draft, character: Character, minutes: int) -> None:
        character.body.noticed_this_round = False

    def tier_changed(self, draft: Draft, change: TierChanged, correction: bool) -> None:
        follow_tier_change(draft, change, correction)
