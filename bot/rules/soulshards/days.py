"""What rest does for a body, and what a day without food, water or sleep does to it."""

from bisect import bisect_right
from typing import Annotated

from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.options import Between, Help
from ..core.refusal import Refusal
from ..core.tiers import change_tier, set_tier
from ..reading.completion import Who
from ..reading.durations import HOUR
from ..reading.who import select, why_dead_or_object
from ..rulesets import Feature
from ..state.afflictions import Condition, Wound
from ..state.body import ENOUGH_BULK, ENOUGH_SLEEP, MOST_BULK, Body
from ..state.character import Character
from ..state.game import Game
from ..state.stats import Stat
from ..text import Text
from .blows import refill_pool
from .rolls import Endured, endure, endure_to_recover

MINUTES_A_STEP = {Condition.EXHAUSTED: 8 * HOUR, Condition.FATIGUED: 20}
RECOVERIES_TO_HEAL = 8
BEYOND_HEALING = 24


class DayLogged(CharacterEvent, public=True):
    pass


class ShortOfRecoveries(CharacterEvent, public=True):
    missed: int


def minutes_to_wound_rolls(character: Character) -> int:
    """Until the day's eighth Recovery, each of which is a full hour of rest."""
    return RECOVERIES_TO_HEAL * HOUR - character.body.today.minutes_rested


def reaches_wound_rolls(game: Game, character: Character, minutes: int) -> bool:
    """Whether their wounds are rolled for during a rest of this length."""
    return (
        game.includes(Feature.SOULSHARDS)
        and bool(character.body.wounds)
        and 0 < minutes_to_wound_rolls(character) <= minutes
    )


def minutes_of_sleep_to_come(character: Character) -> int:
    today = character.body.today
    return max(0, round(today.sleep * HOUR) - today.minutes_rested)


def waits_for_day_end(character: Character) -> bool:
    body = character.body
    wounds_rolled = bool(body.wounds) and minutes_to_wound_rolls(character) <= 0
    return body.today.fell_short or wounds_rolled or bool(body.tier(Condition.STARVING))


def _count_rest(body: Body, condition: Condition, minutes: int) -> range:
    """Adds a rest to a condition's count, and returns the minutes of it at which the condition falls a Tier."""
    period, counted = MINUTES_A_STEP[condition], body.minutes_toward_step.get(condition, 0)
    if body.tier(condition):
        body.minutes_toward_step[condition] = (counted + minutes) % period
    return range(period - counted, minutes + 1, period)


def rest_off_fatigue(draft: Draft, character: Character, minutes: int) -> int:
    """Returns how many of the minutes were spent Fatigued.

    It goes as if minute by minute: Fatigued cannot fall below Exhausted, which is itself falling as the rest goes on.
    """
    body = character.body
    if not draft.game.includes(Feature.SOULSHARDS):
        return minutes if body.tier(Condition.FATIGUED) else 0
    body.today.minutes_rested += minutes
    exhausted_falls = _count_rest(body, Condition.EXHAUSTED, minutes)
    fatigued_falls = _count_rest(body, Condition.FATIGUED, minutes)

    def own_exhausted_at(minute: int) -> int:
        return max(0, body.own_tier(Condition.EXHAUSTED) - bisect_right(exhausted_falls, minute))

    starving, fatigued = body.tier(Condition.STARVING), body.tier(Condition.FATIGUED)
    fatigued_for = 0
    for minute in fatigued_falls:
        if fatigued <= starving:
            break
        fatigued_for = minute
        # A step that falls while Fatigued is down at Exhausted is lost.
        if fatigued > own_exhausted_at(minute) + starving:
            fatigued -= 1
    set_tier(draft, character, Condition.EXHAUSTED, own_exhausted_at(minutes))
    set_tier(draft, character, Condition.FATIGUED, fatigued)
    return minutes if fatigued else fatigued_for


def roll_for_wounds(draft: Draft, character: Character, recoveries_missed: int = 0) -> None:
    for part, tier in character.body.wounds.items():
        if tier < BEYOND_HEALING and not character.dead:
            endure_to_recover(draft, character, Wound(part), recoveries_missed)


def end_day(draft: Draft, character: Character) -> None:
    for step in (_thirst, _hunger, _recover_from_starving, _lack_of_sleep, _late_wound_rolls):
        if not character.dead:
            step(draft, character)


def _starve(draft: Draft, character: Character, tiers: int, cause: Text) -> None:
    change_tier(draft, character, Condition.STARVING, tiers, cause)
    change_tier(draft, character, Condition.DISTRESSED, tiers)


def _thirst(draft: Draft, character: Character) -> None:
    if character.body.today.water < ENOUGH_BULK:
        _starve(draft, character, 2, Text("too little water"))


def _hunger(draft: Draft, character: Character) -> None:
    body = character.body
    if body.today.food < ENOUGH_BULK:
        # Rounded, so that ten tenths make a whole.
        body.food_missed = round(body.food_missed + ENOUGH_BULK - body.today.food, 6)
        if endure(draft, character, 6 + int(body.food_missed), Text("hunger")) is Endured.FAILURE:
            body.food_missed = 0
            _starve(draft, character, 1, Text("too little food"))


def _recover_from_starving(draft: Draft, character: Character) -> None:
    body = character.body
    recovering = min(body.today.food, body.today.water) >= ENOUGH_BULK and body.tier(Condition.STARVING)
    if recovering and endure(draft, character, 6, Condition.STARVING) is Endured.SUCCESS:
        change_tier(draft, character, Condition.STARVING, -1)


def _lack_of_sleep(draft: Draft, character: Character) -> None:
    body = character.body
    if body.today.sleep >= ENOUGH_SLEEP:
        body.short_nights = 0
        return
    dl = 3 * int(ENOUGH_SLEEP - body.today.sleep) + body.short_nights
    body.short_nights += 1
    if endure(draft, character, dl, Text("lack of sleep")) is Endured.FAILURE:
        change_tier(draft, character, Condition.EXHAUSTED, 1)


def _late_wound_rolls(draft: Draft, character: Character) -> None:
    missed = RECOVERIES_TO_HEAL - character.body.today.minutes_rested // HOUR
    if missed > 0 and character.body.wounds:
        draft.report(ShortOfRecoveries(character, missed))
        roll_for_wounds(draft, character, missed)


def log_day(character: Character, food: float | None, water: float | None, sleep: float | None) -> None:
    today = character.body.today
    today.food = today.food if food is None else food
    today.water = today.water if water is None else water
    today.sleep = today.sleep if sleep is None else sleep


class DayLog(Action, slash="day log", access=Access.PLAYER, needs=Feature.SOULSHARDS):
    instead = Text("Use /supply for food and water.")
    help = Help("Soulshards: record too little food, water or sleep. Whatever you leave out counts as enough")
    title = Text("Today")

    who: Who = None
    food: Annotated[float | None, Between(0, MOST_BULK), Help("How much you ate, in Bulk. You need 2")] = None
    water: Annotated[float | None, Between(0, MOST_BULK), Help("How much you drank, in Bulk. You need 2")] = None
    sleep: Annotated[
        float | None, Between(0, 24), Help("How many hours you were asleep or Unconscious. You need 8")
    ] = None

    def apply(self, draft: Draft) -> None:
        selection = select(draft, self.who)
        if self.food is None and self.water is None and self.sleep is None:
            raise Refusal(Text("Say what you had too little of: `food` or `water` in Bulk, or `sleep` in hours."))
        for character in selection.unless(why_dead_or_object):
            log_day(character, self.food, self.water, self.sleep)
            draft.report(DayLogged(character))


def low_pools(character: Character) -> list[Stat]:
    return [pool for pool, left in character.body.pools.items() if left < character.pool_size(pool)]


def has_just_rested(game: Game, character: Character) -> bool:
    return character.body.rested_until == game.clock and not character.dead


class RefillPools(Action, tap="refill", needs=Feature.SOULSHARDS):
    """Our source does not say how much a rest refills, so the GM decides."""

    title = Text("Pools refilled")

    clock: int  # When the rest ended.

    def _resters(self, game: Game) -> list[Character]:
        resters = [who for who in game.characters if has_just_rested(game, who) and low_pools(who)]
        return resters if game.clock == self.clock else []

    def is_live(self, draft: Draft) -> bool:
        return draft.game.clock == self.clock and any(has_just_rested(draft.game, who) for who in draft.game.characters)

    def apply(self, draft: Draft) -> None:
        resters = self._resters(draft.game)
        if not resters:
            raise Refusal(Text("Those pools are already full, or time has passed since that rest. Use /heal instead."))
        for character in resters:
            for pool in low_pools(character):
                refill_pool(draft, character, pool, character.pool_size(pool))
        for character in draft.game.characters:
            character.body.rested_until = None


def wake_in_the_morning(draft: Draft, character: Character) -> None:
    body = character.body
    if character.unconscious and not character.dead and body.can_breathe and body.pools.get(Stat.GRIT) != 0:
        for condition in (Condition.UNCONSCIOUS, Condition.UNAWARE, Condition.PRONE):
            set_tier(draft, character, condition, 0)
