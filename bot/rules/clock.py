"""Game time: it moves once for the whole table, however many rest."""

from . import limits
from .action import Access, Action, Effect, Event, Table
from .conditions.days import (
    end_day,
    minutes_of_sleep_to_come,
    minutes_to_wound_rolls,
    rest_off_fatigue,
    roll_for_wounds,
)
from .conditions.tiers import wounds
from .durations import SHIFT, read_duration
from .refusal import NotAllowed, Refusal, require_range
from .runs import long_run
from .state import Character, Day, RestProposal
from .stress.recovery import expire_panic, rest_off_stress
from .who import EVERYONE, not_a_creature, played_by, select_anyone

PROPOSALS_KEPT = 10


class TimePassed(Event):
    minutes: int


class NightFell(Event):
    number: int
    of: int
    safe: bool


class RestTaken(Event):
    minutes: int
    safe: bool
    resters: tuple[Character, ...]

    def concerns(self) -> tuple[Character, ...]:
        return self.resters


class RestProposed(Event):
    proposal: RestProposal
    resters: tuple[Character, ...]


def pass_time(table: Table, minutes: int) -> None:
    table.game.clock += minutes
    expire_panic(table)
    for character in table.game.characters:
        character.body.noticed_this_round = False


def rest_together(table: Table, resters: list[Character], minutes: int, safe: bool) -> None:
    table.report(RestTaken(minutes, safe, tuple(resters)))
    _pass_time_resting(table, minutes, {each.id: minutes for each in resters}, safe)


def _pass_time_resting(table: Table, minutes: int, rests: dict[int, int], safe: bool) -> None:
    """Move the clock, while each character in `rests` rests for that many minutes.

    Only wound rolls use dice or touch anyone else, so the clock stops for those alone, in the order they fall due.
    """
    start = table.game.clock
    resters = [each for each in table.game.characters if each.id in rests]
    wounded = [each for each in resters if wounds(each) and 0 < minutes_to_wound_rolls(each) <= rests[each.id]]
    for character in sorted(wounded, key=minutes_to_wound_rolls):
        due = minutes_to_wound_rolls(character)
        pass_time(table, start + min(due, minutes) - table.game.clock)
        _rest(table, character, due, safe)
        rests[character.id] -= due
        roll_for_wounds(table, character)
    pass_time(table, start + minutes - table.game.clock)
    for character in resters:
        if rests[character.id] and not character.dead:
            _rest(table, character, rests[character.id], safe)


def _rest(table: Table, character: Character, minutes: int, safe: bool) -> None:
    if safe:
        rest_off_stress(table, character, minutes)
    rest_off_fatigue(table, character, minutes)


class Time(Action, slash="time"):
    duration: str

    def apply(self, table: Table) -> None:
        minutes = read_duration(self.duration, table.game.stretch)
        table.report(TimePassed(minutes))
        pass_time(table, minutes)


class Rest(Action, slash="rest", access=Access.PLAYER):
    duration: str = "1 stretch"
    who: str | None = None
    safe: bool = True

    def apply(self, table: Table) -> None:
        if not table.is_gm and not played_by(table.game, table.user):
            raise NotAllowed("Only a player can propose a rest. Join with /character create.")
        resters = select_anyone(table, self.who or EVERYONE).able(not_a_creature)
        minutes = read_duration(self.duration, table.game.stretch)
        if table.is_gm:
            rest_together(table, resters, minutes, self.safe)
            return
        proposal = RestProposal(table.new_id(), minutes, [each.id for each in resters], self.safe)
        table.backstage.rest_proposals = [*table.backstage.rest_proposals, proposal][-PROPOSALS_KEPT:]
        table.effect = Effect.NOTICE
        table.report(RestProposed(proposal, tuple(resters)))


class AllowRest(Action, tap="rest"):
    proposal: int

    def apply(self, table: Table) -> None:
        proposals = table.backstage.rest_proposals
        proposal = next((each for each in proposals if each.id == self.proposal), None)
        if proposal is None:
            raise Refusal("That rest has already been taken, or is long past. Use /rest for another.")
        proposals.remove(proposal)
        resters = [each for each in table.game.characters if each.id in proposal.characters and not each.dead]
        if not resters:
            raise Refusal("Nobody in that proposal can rest now. Use /rest for another.")
        rest_together(table, resters, proposal.minutes, proposal.safe)


class DayEnd(Action, slash="day end"):
    days: int = 1
    safe: bool = True

    def apply(self, table: Table) -> None:
        require_range("days", self.days, 1, limits.DAYS)
        with long_run(table):
            for number in range(1, self.days + 1):
                table.report(NightFell(number, self.days, self.safe))
                sleepers = [each for each in table.game.characters if each.in_play]
                _pass_time_resting(
                    table, SHIFT, {each.id: minutes_of_sleep_to_come(each) for each in sleepers}, self.safe
                )
                for character in sleepers:
                    end_day(table, character)
                for character in table.game.characters:
                    character.body.today = Day()
                    if character.away:
                        character.body.short_nights = 0
