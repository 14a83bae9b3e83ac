"""What rest does for a body, and what a day without food, water or sleep does to it."""

from ..action import Access, Action, CharacterEvent, Table
from ..durations import HOUR
from ..refusal import Refusal, require_range
from ..state import ENOUGH_BULK, ENOUGH_SLEEP, Character
from ..terms import Condition
from ..who import not_a_creature, select
from .rolls import endure, endure_to_recover
from .tiers import change_tier, labelled, own_tier, set_tier, tier, wounds

MINUTES_A_STEP = {Condition.EXHAUSTED: 8 * HOUR, Condition.FATIGUED: 20}
RECOVERIES_TO_HEAL = 8
BEYOND_HEALING = 24


class DayLogged(CharacterEvent):
    pass


class ShortOfRecoveries(CharacterEvent):
    missed: int


def minutes_to_wound_rolls(character: Character) -> int:
    """Until the day's eighth Recovery, each of which is a full hour of rest."""
    return RECOVERIES_TO_HEAL * HOUR - character.body.today.minutes_rested


def minutes_of_sleep_to_come(character: Character) -> int:
    today = character.body.today
    return max(0, round(today.sleep * HOUR) - today.minutes_rested)


def waits_for_day_end(character: Character) -> bool:
    today = character.body.today
    fell_short = min(today.food, today.water) < ENOUGH_BULK or today.sleep < ENOUGH_SLEEP
    wounds_rolled = bool(wounds(character)) and minutes_to_wound_rolls(character) <= 0
    return fell_short or wounds_rolled or bool(tier(character, Condition.STARVING))


def rest_off_fatigue(table: Table, character: Character, minutes: int) -> None:
    body = character.body
    body.today.minutes_rested += minutes
    steps = {}
    for condition, period in MINUTES_A_STEP.items():
        counted = body.minutes_toward_step.get(condition, 0)
        steps[condition] = range(period - counted, minutes + 1, period)
        if tier(character, condition):
            body.minutes_toward_step[condition.value] = (counted + minutes) % period

    def own_exhausted_at(minute: int) -> int:
        falls = steps[Condition.EXHAUSTED]
        return max(0, own_tier(character, Condition.EXHAUSTED) - len(range(falls.start, minute + 1, falls.step)))

    starving, fatigued = tier(character, Condition.STARVING), tier(character, Condition.FATIGUED)
    for minute in steps[Condition.FATIGUED]:
        if fatigued <= starving:
            break
        # A step that falls while Fatigued is down at Exhausted is lost.
        if fatigued > own_exhausted_at(minute) + starving:
            fatigued -= 1
    set_tier(table, character, Condition.EXHAUSTED, own_exhausted_at(minutes))
    set_tier(table, character, Condition.FATIGUED, fatigued)


def roll_for_wounds(table: Table, character: Character, recoveries_missed: int = 0) -> None:
    for part, held in wounds(character).items():
        if held < BEYOND_HEALING and not character.dead:
            endure_to_recover(table, character, labelled(Condition.WOUNDED, part), recoveries_missed)


def end_day(table: Table, character: Character) -> None:
    for step in (_thirst, _hunger, _recover_from_starving, _lack_of_sleep, _late_wound_rolls):
        if not character.dead:
            step(table, character)


def _starve(table: Table, character: Character, tiers: int, cause: str) -> None:
    change_tier(table, character, Condition.STARVING, tiers, cause)
    change_tier(table, character, Condition.DISTRESSED, tiers)


def _thirst(table: Table, character: Character) -> None:
    if character.body.today.water < ENOUGH_BULK:
        _starve(table, character, 2, "too little water")


def _hunger(table: Table, character: Character) -> None:
    body = character.body
    if body.today.food < ENOUGH_BULK:
        # Rounded, so that ten tenths make a whole.
        body.food_missed = round(body.food_missed + ENOUGH_BULK - body.today.food, 6)
        if endure(table, character, 6 + int(body.food_missed), "hunger") is False:
            body.food_missed = 0
            _starve(table, character, 1, "too little food")


def _recover_from_starving(table: Table, character: Character) -> None:
    today = character.body.today
    fed = min(today.food, today.water) >= ENOUGH_BULK
    if fed and tier(character, Condition.STARVING) and endure(table, character, 6, Condition.STARVING):
        change_tier(table, character, Condition.STARVING, -1)


def _lack_of_sleep(table: Table, character: Character) -> None:
    body = character.body
    if body.today.sleep >= ENOUGH_SLEEP:
        body.short_nights = 0
        return
    dl = 3 * int(ENOUGH_SLEEP - body.today.sleep) + body.short_nights
    body.short_nights += 1
    if endure(table, character, dl, "lack of sleep") is False:
        change_tier(table, character, Condition.EXHAUSTED, 1)


def _late_wound_rolls(table: Table, character: Character) -> None:
    missed = RECOVERIES_TO_HEAL - character.body.today.minutes_rested // HOUR
    if missed > 0 and wounds(character):
        table.report(ShortOfRecoveries(character, missed))
        roll_for_wounds(table, character, missed)


class DayLog(Action, slash="day log", access=Access.PLAYER):
    who: str | None = None
    food: float | None = None
    water: float | None = None
    sleep: float | None = None

    def apply(self, table: Table) -> None:
        selection = select(table, self.who)
        if self.food is None and self.water is None and self.sleep is None:
            raise Refusal("Say what fell short: food or water in Bulk, or sleep in hours.")
        require_range("food", self.food, 0, 99)
        require_range("water", self.water, 0, 99)
        require_range("sleep", self.sleep, 0, 24)
        for character in selection.able(not_a_creature):
            today = character.body.today
            today.food = today.food if self.food is None else self.food
            today.water = today.water if self.water is None else self.water
            today.sleep = today.sleep if self.sleep is None else self.sleep
            table.report(DayLogged(character))
