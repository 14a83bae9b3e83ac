"""Game time: it moves once for the whole table, however many rest."""

from .action import Access, Action, Effect, Event, Table
from .durations import read_duration
from .refusal import NotAllowed, Refusal
from .state import Character, RestProposal
from .stress.recovery import expire_panic, rest_off_stress
from .who import EVERYONE, not_a_creature, played_by, select_anyone

PROPOSALS_KEPT = 10


class TimePassed(Event):
    minutes: int


class RestTaken(Event):
    minutes: int
    safe: bool
    resters: tuple[Character, ...]


class RestProposed(Event):
    proposal: RestProposal
    resters: tuple[Character, ...]


def pass_time(table: Table, minutes: int) -> None:
    table.game.clock += minutes
    expire_panic(table)


def rest_together(table: Table, resters: list[Character], minutes: int, safe: bool) -> None:
    table.report(RestTaken(minutes, safe, tuple(resters)))
    pass_time(table, minutes)
    if safe:
        for character in resters:
            rest_off_stress(table, character, minutes)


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
        resters = [each for each in table.game.characters if each.id in proposal.characters and each.in_play]
        if not resters:
            raise Refusal("Nobody in that proposal can rest now. Use /rest for another.")
        rest_together(table, resters, proposal.minutes, proposal.safe)
