"""/recap, and the points that each action adds to it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from ..alien.editions.rows import PanicRow
from ..alien.fight.health import BrokenChanged
from ..alien.stress.level import StressChanged
from ..alien.stress.panic import PanicRolled
from ..alien.stress.trauma import SessionEnded
from ..core.command import Access, Mode
from ..core.common_events import LongRun
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import Help
from ..soulshards.tiers import TierChanged
from ..state import limits
from ..state.afflictions import Condition
from ..state.character import Character
from ..state.recap import MOST_POINTS, Moment, Point, Recap, Trace, Worst
from ..state.words import Kind, Panic


class RecapShown(Event, public=True):
    recap: Recap
    is_last_session: bool = False
    at_session_end: bool = False


def _flattened(events: Iterable[Event]) -> Iterator[Event]:
    for event in events:
        yield from _flattened(event.steps) if isinstance(event, LongRun) else [event]


def _is_a_panic(row: PanicRow) -> bool:
    return row.held if row.house else row.word not in (Panic.KEEPING_COOL, Panic.KEEPING_IT_TOGETHER)


def _moment_of(event: Event) -> Worst | None:
    match event:
        case StressChanged() if event.before != event.after:
            return Worst(event.who.id, Moment.STRESS)
        case PanicRolled() if _is_a_panic(event.reading.row):
            return Worst(event.who.id, Moment.PANIC, event.total, event.reading.row.word)
        case BrokenChanged(broken=True):
            return Worst(event.who.id, Moment.BROKEN)
        case TierChanged(affliction=Condition.DEAD, after=1):
            return Worst(event.who.id, Moment.DEATH)
    return None


def record(draft: Draft) -> None:
    """An action is one step of the chart, with a point for each PC whom it touched."""
    game, recap = draft.game, draft.game.recap
    events = list(_flattened(draft.events))
    moments = [moment for moment in map(_moment_of, events) if moment]
    touched = [
        who
        for who in game.characters
        if who.kind is Kind.PC and not who.hidden and any(moment.character == who.id for moment in moments)
    ]
    recap.step += bool(touched)
    for who in touched:
        worst = max((moment for moment in moments if moment.character == who.id), key=_gravity)
        changes = (event.before for event in events if isinstance(event, StressChanged) and event.who is who)
        _add_point(recap, who, next(changes, who.mind.stress), worst.moment)
        if worst.moment and (recap.worst is None or _gravity(worst) > _gravity(recap.worst)):
            recap.worst = worst
    if any(isinstance(event, SessionEnded) for event in events):
        draft.report(RecapShown(recap, at_session_end=True))
        game.recap, game.last_recap = Recap(), recap if recap.step else game.last_recap


def _gravity(moment: Worst) -> tuple[Moment, int]:
    return moment.moment, moment.total


def _add_point(recap: Recap, who: Character, stress_before: int, moment: Moment) -> None:
    trace = next((trace for trace in recap.traces if trace.character == who.id), None)
    if trace is None:
        trace = Trace(who.id, who.name, [Point(0, stress_before, Moment.STRESS)])
        recap.traces = [*recap.traces, trace][-limits.CHARACTERS :]
    trace.name = who.name
    trace.points.append(Point(recap.step, who.mind.stress, moment))
    if len(trace.points) > MOST_POINTS:
        # The least telling point goes: one that is unmarked, and nearest to the stress before it.
        inner = pairwise(trace.points[:-1])
        _, dullest = min(
            inner, key=lambda pair: (pair[1].moment, abs(pair[1].stress - pair[0].stress), pair[1].step - pair[0].step)
        )
        trace.points.remove(dullest)


class RecapCommand(Action, slash="recap", access=Access.ANYONE, mode=Mode.SHOW):
    help = Help("Tell the session so far, with a chart of everyone's stress")

    def apply(self, draft: Draft) -> None:
        game = draft.game
        last = None if game.recap.step else game.last_recap
        draft.report(RecapShown(last or game.recap, is_last_session=last is not None))
