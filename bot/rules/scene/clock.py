"""Game time: it moves once for the whole table, however many rest."""

from itertools import product
from typing import Annotated

from ..alien.editions.edition import has_talent
from ..alien.fight.health import heal_by_rest, minutes_to_get_up
from ..alien.stress.people import why_helpless
from ..alien.stress.recovery import end_old_panic, rest_off_stress
from ..alien.survival.exposure import sleep_it_off
from ..core.asking import close
from ..core.command import Access, Mode
from ..core.draft import Action, Draft
from ..core.event import Event, GroupEvent
from ..core.options import Help
from ..core.refusal import Refusal
from ..reading.completion import WhoOrEveryone, among
from ..reading.durations import read_duration
from ..reading.who import played_by, select_or_everyone, why_dead_or_object
from ..rulesets import Feature
from ..soulshards.days import (
    minutes_to_wound_rolls,
    reaches_wound_rolls,
    rest_off_fatigue,
    roll_for_wounds,
)
from ..state.character import Character
from ..state.fight.talents import Talent
from ..state.outside_undo import RestProposal
from ..state.prompts import CALLED_DEBTS, Fate
from ..state.words import Kind
from ..text import Text
from .turns import stop_waiting

PROPOSALS_KEPT = 10
DURATIONS = among(
    Text("1 stretch").in_first_edition(Text("1 Turn")),
    Text("2 stretches").in_first_edition(Text("2 Turns")),
    Text("3 stretches").in_first_edition(Text("3 Turns")),
    Text("1 hour"),
    Text("1 shift"),
    Text("1 day"),
    free_text=True,
)


class TimePassed(Event, public=True):
    minutes: int


class RestTaken(GroupEvent, public=True):
    minutes: int
    safe: bool


class RestProposed(Event, public=True):
    proposal: RestProposal


class RestDeclined(Event, public=True):
    pass


def pass_time(draft: Draft, minutes: int) -> None:
    game = draft.game
    game.clock += minutes
    for character in game.characters:
        end_old_panic(draft, character)
        _cancel_old_calls(draft, character)
    for character, upkeep in product(game.characters, draft.upkeep):
        upkeep.time_passed(draft, character, minutes)
    for upkeep in draft.upkeep if minutes else ():
        upkeep.clock_moved(draft, minutes)


def _cancel_old_calls(draft: Draft, character: Character) -> None:
    """A roll that was called for a stretch ago no longer has to be made."""
    game = draft.game
    called = game.owed_by(character, *CALLED_DEBTS)
    overdue = [prompt for prompt in called if prompt.since <= game.clock - game.stretch and game.asks_for(prompt.debt)]
    close(draft, character, overdue, Fate.LAPSED)


def rest_together(draft: Draft, resters: list[Character], minutes: int, safe: bool) -> None:
    draft.report(RestTaken(tuple(resters), minutes, safe))
    pass_time_resting(draft, minutes, {character.id: minutes for character in resters}, safe)


def pass_time_resting(draft: Draft, minutes: int, rests: dict[int, int], safe: bool) -> None:
    """Move the clock on, while each character in `rests` rests for that many minutes.

    Rest needs no dice, except that wounds are rolled for after a day's eighth hour. Such a roll can kill, and so affect
    others. So the clock stops at each one, in the order that they fall due.
    """
    stop_waiting(draft)
    game, start = draft.game, draft.game.clock
    resters = [character for character in game.characters if character.id in rests]
    for character in resters:
        sleep_it_off(draft, character, rests[character.id])
    banter_zones = {who.zone for who in resters if has_talent(game, who, Talent.BANTER) and not why_helpless(game, who)}
    still_down = {who.id: minutes_to_get_up(game, who) for who in resters}

    def rest(character: Character, length: int) -> None:
        _rest(draft, character, length, safe, character.zone in banter_zones, still_down[character.id])
        rests[character.id] -= length
        still_down[character.id] = max(0, still_down[character.id] - length)

    wounded = [who for who in resters if reaches_wound_rolls(game, who, rests[who.id])]
    for character in sorted(wounded, key=minutes_to_wound_rolls):
        due = minutes_to_wound_rolls(character)
        pass_time(draft, start + min(due, minutes) - game.clock)
        rest(character, due)
        roll_for_wounds(draft, character)
    pass_time(draft, start + minutes - game.clock)
    for character in resters:
        if rests[character.id] and not character.dead:
            rest(character, rests[character.id])
        if character.body.pools:
            character.body.rested_until = game.clock


def _rest(draft: Draft, character: Character, minutes: int, safe: bool, banter: bool, broken_for: int) -> None:
    """The two games meet here: Health heals only once Fatigued, which Soulshards lowers, is gone."""
    if safe:
        rest_off_stress(draft, character, minutes, banter)
    fatigued_for = rest_off_fatigue(draft, character, minutes)
    if safe:
        heal_by_rest(draft, character, max(0, minutes - max(fatigued_for, broken_for)))


class Time(Action, slash="time"):
    help = Help("GM: let time pass, with nobody resting")
    may_be_long = True

    duration: Annotated[
        str,
        Help("How long, such as 2 stretches, 1h30 or 1 shift")
        .in_soulshards(Text("How long, such as 20 min, 1h30 or 1 day"))
        .in_first_edition(Text("How long, such as 2 Turns, 1h30 or 1 shift")),
        DURATIONS,
    ]

    def apply(self, draft: Draft) -> None:
        minutes = read_duration(draft.language, self.duration, draft.game.stretch)
        draft.report(TimePassed(minutes))
        stop_waiting(draft)
        pass_time(draft, minutes)


class StretchPassed(Event, public=True):
    pass


class NextStretch(Action, tap="stretch", needs=Feature.ALIEN):
    def apply(self, draft: Draft) -> None:
        draft.report(StretchPassed())
        stop_waiting(draft)
        pass_time(draft, draft.game.stretch)


class Rest(Action, slash="rest", access=Access.PLAYER):
    help = Help("Rest and recover. If you are a player, the GM is asked to allow it")
    may_be_long = True

    duration: Annotated[
        str | None,
        Help("How long, such as 2 stretches, 1h30 or overnight. Default: 1 stretch")
        .in_soulshards(Text("How long, such as 20 min, 1h30 or overnight. Default: a few minutes"))
        .in_first_edition(Text("How long, such as 2 Turns, 1h30 or overnight. Default: 1 Turn")),
        DURATIONS,
    ] = None
    who: WhoOrEveryone = None
    safe: Annotated[bool, Help("Whether the place is safe to rest in. Default: it is")] = True

    def apply(self, draft: Draft) -> None:
        game = draft.game
        if not (draft.is_gm or played_by(game, draft.user)):
            raise Refusal(Text("You need a character to propose a rest. Tap “Join”, or use /character create."))
        resters = select_or_everyone(draft, self.who).unless(why_dead_or_object)
        if not self.who:
            # A rest for everyone leaves out creatures, unless there is nobody else.
            resters = [who for who in resters if who.kind is not Kind.CREATURE] or resters
        minutes = read_duration(draft.language, self.duration, game.stretch) if self.duration else game.stretch
        if draft.is_gm:
            rest_together(draft, resters, minutes, self.safe)
            return
        proposal = RestProposal(draft.new_id(), minutes, [character.id for character in resters], self.safe, game.clock)
        draft.outside_undo.rest_proposals = [*draft.outside_undo.rest_proposals, proposal][-PROPOSALS_KEPT:]
        draft.mode = Mode.NOTICE
        draft.report(RestProposed(proposal))


class AllowRest(Action, tap="rest"):
    may_be_long = True

    proposal: int

    def is_live(self, draft: Draft) -> bool:
        return any(proposal.id == self.proposal for proposal in draft.outside_undo.rest_proposals)

    def apply(self, draft: Draft) -> None:
        proposal = self._take(draft)
        resters = [who for who in draft.game.characters if who.id in proposal.characters and not who.dead]
        if not resters:
            raise Refusal(Text("Nobody in that proposal can rest now. Use /rest for another."))
        rest_together(draft, resters, proposal.minutes, proposal.safe)

    def _take(self, draft: Draft) -> RestProposal:
        proposals = draft.outside_undo.rest_proposals
        proposal = next((proposal for proposal in proposals if proposal.id == self.proposal), None)
        if proposal is None:
            raise Refusal(Text("That rest has already been taken or declined. Use /rest for another."))
        proposals.remove(proposal)
        return proposal


class DeclineRest(AllowRest, tap="norest", mode=Mode.NOTICE):
    def apply(self, draft: Draft) -> None:
        self._take(draft)
        draft.report(RestDeclined())
