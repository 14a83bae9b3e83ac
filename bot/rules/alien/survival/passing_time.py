"""Running everyone's hardships and air through a passing of time.

Things happen in the order that they fall due, so an hour in one step gives the same as an hour in six.
"""

import heapq
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field

from ...core.common_events import LongRun, changes_between
from ...core.draft import Draft
from ...core.event import CharacterEvent, Event
from ...reading.durations import SHIFT
from ...state import limits
from ...state.afflictions import RADIATION, READY_MADE, Affliction
from ...state.character import Character
from ...state.fight.vitals import Exposure, Limit
from ...state.stats import Stat
from ..editions.edition import edition_of, hardship_called, running_hardships
from ..editions.rows import Hardship
from ..fight.damage import Hurt
from ..fight.dying import minutes_in
from .air import AirRolled, air_in_use, is_on_own_air, roll_for_air
from .hardship_rolls import HardshipRolled, can_fall_due, fall_due, set_rads

# Any passing of time counts as this many rounds.
ROUNDS_IN_PASSING_TIME = 3
# After this many rolls for one character, the account keeps only those that change something.
ROLLS_IN_FULL = 12


class HardshipsRan(LongRun, public=True):
    pass


class RollsCutShort(CharacterEvent, public=True):
    condition: Affliction


@dataclass(order=True)
class _Due:
    """The next time that one clock comes round. Without an exposure, it is the clock of the character's air."""

    minute: int  # From the start of this passing of time.
    seat: tuple[int, int]  # Decides between those that fall due together.
    character: Character = field(compare=False)
    exposure: Exposure | None = field(compare=False)
    period: int = field(compare=False)  # It is 0 for a hardship that runs by the round.
    times: int = field(compare=False, default=0)


class _Passing:
    def __init__(self, draft: Draft, minutes: int) -> None:
        self.draft, self.minutes = draft, minutes
        self.queue: list[_Due] = []
        self.rolls_for = Counter[int]()

    def start_hardship(self, character: Character, exposure: Exposure, hardship: Hardship, now: int) -> None:
        every = exposure.every or hardship.every
        seat = character.id, READY_MADE.index(exposure.condition)
        if every is Limit.ROUND:
            if now < self.minutes:
                heapq.heappush(self.queue, _Due(now, seat, character, exposure, period=0))
            return
        period = minutes_in(self.draft.game, every)
        heapq.heappush(self.queue, _Due(now + max(0, period - exposure.minutes), seat, character, exposure, period))
        exposure.minutes = (min(exposure.minutes, period) + self.minutes - now) % period

    def start_air(self, character: Character) -> None:
        vitals, stretch = character.vitals, self.draft.game.stretch
        elapsed = min(vitals.minutes_since_air_roll, stretch)
        heapq.heappush(self.queue, _Due(stretch - elapsed, (character.id, -1), character, None, stretch))
        vitals.minutes_since_air_roll = (elapsed + self.minutes) % stretch

    def run(self) -> None:
        while self.queue and self.queue[0].minute <= self.minutes:
            due = heapq.heappop(self.queue)
            due.times += 1
            self.rolls_for[due.character.id] += 1
            with self.draft.collecting() as steps:
                goes_on = self._endure(due, due.exposure) if due.exposure else self._breathe(due)
            if self.rolls_for[due.character.id] <= ROLLS_IN_FULL or not all(map(_changes_nothing, steps)):
                self.draft.events += steps
            if goes_on:
                due.minute += due.period
                heapq.heappush(self.queue, due)

    def _breathe(self, due: _Due) -> bool:
        """Returns whether there will be another air roll."""
        character, had = due.character, len(due.character.vitals.exposures)
        roll_for_air(self.draft, character)
        for exposure in character.vitals.exposures[had:]:
            if hardship := hardship_called(self.draft.game, exposure.condition):
                self.start_hardship(character, exposure, hardship, due.minute)
        return not character.dead and air_in_use(character) is not None

    def _endure(self, due: _Due, exposure: Exposure) -> bool:
        """Returns whether the hardship can fall due again."""
        game, character = self.draft.game, due.character
        hardship = edition_of(game).hardships[exposure.condition]
        if not can_fall_due(game, character, exposure, hardship):
            return False
        if due.times > limits.HARDSHIP_ROLLS_AT_ONCE:
            self.draft.report(RollsCutShort(character, exposure.condition))
            return False
        fall_due(self.draft, character, exposure, hardship)
        return due.period > 0 or due.times < ROUNDS_IN_PASSING_TIME


def _changes_nothing(step: Event) -> bool:
    if isinstance(step, AirRolled):
        return step.before == step.after
    return isinstance(step, HardshipRolled) or (isinstance(step, Hurt) and not step.damage)


def _lose_rads(draft: Draft, character: Character, minutes: int) -> None:
    vitals = character.vitals
    if character.body.tier(RADIATION) or not character.stat(Stat.RADS):
        vitals.minutes_toward_rad = 0
        return
    shifts, vitals.minutes_toward_rad = divmod(vitals.minutes_toward_rad + minutes, SHIFT)
    set_rads(draft, character, character.stat(Stat.RADS) - shifts)
    if not character.stat(Stat.RADS):
        vitals.minutes_toward_rad = 0


def run_hardships(draft: Draft, minutes: int) -> None:
    """Someone who is away is left out, and their clocks wait for them."""
    game = draft.game
    present = [who for who in game.characters if not (who.dead or who.away)]
    exposed = [who for who in present if running_hardships(game, who) or is_on_own_air(game, who)]
    for character in present:
        _lose_rads(draft, character, minutes)
    if not exposed:
        return

    before, passing = deepcopy(exposed), _Passing(draft, minutes)
    for character in exposed:
        for exposure, hardship in running_hardships(game, character):
            passing.start_hardship(character, exposure, hardship, now=0)
        if is_on_own_air(game, character):
            passing.start_air(character)
    with draft.collecting() as steps:
        passing.run()
    if steps:
        draft.report(HardshipsRan(tuple(exposed), changes_between(before, exposed), tuple(steps)))
