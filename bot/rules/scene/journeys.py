"""Ending a day in Soulshards, and travelling for many."""

from copy import deepcopy
from typing import Annotated, Any, cast

from ..core.command import Once
from ..core.common_events import LongRun, changes_between
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import Between, Help
from ..core.refusal import Refusal, refuse_if
from ..reading.completion import ANYONE
from ..reading.durations import SHIFT
from ..reading.who import select_or_everyone, why_dead_or_object
from ..rulesets import Feature
from ..soulshards.days import end_day, log_day, minutes_of_sleep_to_come, wake_in_the_morning
from ..soulshards.turns import running_conditions
from ..state import limits
from ..state.body import MOST_BULK, Day
from ..state.character import Character
from ..state.words import Kind
from ..text import Listed, Text
from .clock import pass_time_resting
from .combat import CombatEnd
from .runs import PlayItOut


class NightFell(Event, public=True):
    number: int
    of: int


class DaysPassed(LongRun, public=True):
    days: int
    safe: bool
    first_was_logged: bool


class TravelDay(LongRun, public=True):
    number: int


class Travelled(LongRun, public=True):
    """Its group is the travellers, and its steps are `TravelDay`s."""

    asked_for: int
    today: Day  # The rations and the sleep that were given for each day.


def _pass_night(draft: Draft, safe: bool) -> None:
    sleepers = [character for character in draft.game.characters if character.in_play]
    pass_time_resting(draft, SHIFT, {who.id: minutes_of_sleep_to_come(who) for who in sleepers}, safe)
    for character in sleepers:
        end_day(draft, character)
    for character in draft.game.characters:
        character.body.today = Day()
        if character.away:
            character.body.short_nights = 0


class DayEnd(Action, slash="day end", needs=Feature.SOULSHARDS):
    instead = Text("Use /rest, or /time.")
    help = Help("GM, Soulshards: end the day, with its sleep, hunger, thirst and healing")
    may_be_long = True

    days: Annotated[int, Between(1, limits.DAYS), Help("How many days pass, one after another. Default: 1")] = 1
    safe: Annotated[bool, Help("Whether the place is safe to sleep in. Default: it is")] = True

    def apply(self, draft: Draft) -> None:
        before = deepcopy(draft.game.characters)
        logged = any(character.in_play and character.body.today.fell_short for character in before)
        with draft.collecting() as steps:
            for number in range(1, self.days + 1):
                draft.report(NightFell(number, self.days))
                _pass_night(draft, self.safe)
        changes = changes_between(before, draft.game.characters)
        draft.report(DaysPassed((), changes, tuple(steps), self.days, self.safe, logged))


class DayTravel(Action, slash="day travel", needs=Feature.SOULSHARDS):
    instead = Text("Use /rest, or /time.")
    help = Help("GM, Soulshards: travel for days, with the same food, water and sleep on each")
    may_be_long = True

    days: Annotated[int, Between(1, limits.DAYS), Help("How many days the journey takes")]
    who: Annotated[str | None, Help("Who travels. Default: every player character"), ANYONE] = None
    food: Annotated[
        float | None,
        Between(0, MOST_BULK),
        Help("Bulk of food for each traveller each day. Default: 2, which is enough"),
    ] = None
    water: Annotated[
        float | None,
        Between(0, MOST_BULK),
        Help("Bulk of water for each traveller each day. Default: 2, which is enough"),
    ] = None
    sleep: Annotated[float | None, Between(0, 24), Help("Hours of sleep each night. Default: 8, which is enough")] = (
        None
    )
    safe: Annotated[bool, Help("Whether the place is safe to sleep in. Default: it is")] = True

    def apply(self, draft: Draft) -> None:
        """Play one day after another, and stop after a day on which someone dies."""
        game, travellers = draft.game, self._travellers(draft)
        self._require_ready(draft, travellers)
        before, living = deepcopy(game.characters), [who for who in game.characters if who.in_play]
        days: list[Event] = []
        while len(days) < self.days and not any(who.dead for who in living):
            days.append(self._travel_a_day(draft, travellers, len(days) + 1))
        given = {"food": self.food, "water": self.water, "sleep": self.sleep}
        today = Day(**{name: cast(Any, amount) for name, amount in given.items() if amount is not None})
        draft.report(
            Travelled(tuple(travellers), changes_between(before, game.characters), tuple(days), self.days, today)
        )

    def _travellers(self, draft: Draft) -> list[Character]:
        named = select_or_everyone(draft, self.who).characters
        travellers = [who for who in named if self.who or who.kind is Kind.PC]
        if not travellers:
            raise Refusal(Text("There is no player character to travel. Name the travellers in `who`."))
        for character in travellers:
            refuse_if(why_dead_or_object(character))
            if not character.in_play:
                raise Refusal(
                    Text("{who} is away or hidden, so no day passes for them. Leave them out.", who=character)
                )
        return travellers

    def _require_ready(self, draft: Draft, travellers: list[Character]) -> None:
        if unready := [who for who in travellers if running_conditions(who)]:
            in_combat = any(map(draft.game.in_combat, unready))
            first = (Text("End combat"), CombatEnd()) if in_combat else (Text("Play it out"), PlayItOut())
            anyway = TravelAnyway(**{option.field: getattr(self, option.field) for option in self.options})
            why = Text(
                "Burning, choking or Trauma is still running for {names}, and days of travel do not play that out.",
                names=Listed(unready),
            )
            raise Refusal(why, [first, (Text("Travel anyway"), Once(card=draft.last_id, command=anyway))])

    def _travel_a_day(self, draft: Draft, travellers: list[Character], number: int) -> TravelDay:
        before = deepcopy(draft.game.characters)
        with draft.collecting() as steps:
            draft.report(NightFell(number, self.days))
            for character in travellers:
                log_day(character, self.food, self.water, self.sleep)
            _pass_night(draft, self.safe)
            for character in draft.game.characters:
                if character.in_play:
                    wake_in_the_morning(draft, character)
        # Later days go on changing the characters, so this day keeps copies of them.
        return TravelDay((), changes_between(before, deepcopy(draft.game.characters)), tuple(steps), number)


class TravelAnyway(DayTravel, tap="travel", needs=Feature.SOULSHARDS):
    def _require_ready(self, draft: Draft, travellers: list[Character]) -> None:
        """The GM was asked, and has chosen to set out."""
