"""/recap and /session end, and the step that each action adds to the recap."""

from collections.abc import Iterable, Iterator

from ..alien.editions.rows import PanicRow
from ..alien.fight.health import BrokenChanged
from ..alien.stress.level import StressChanged
from ..alien.stress.panic import PanicRolled
from ..alien.stress.trauma import close_the_session_for
from ..core.command import Access, Mode
from ..core.common_events import LongRun, TierChanged
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import Help
from ..rulesets import Feature
from ..soulshards.ordeals import ordeal_of
from ..state.afflictions import Condition
from ..state.recap import Moment, Recap, Recaps, Step, Touched, Worst, gravity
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


def record_step(draft: Draft) -> None:
    """An action is one step of the chart, with a point for each PC whom it touched."""
    events = list(_flattened(draft.events))
    moments = [moment for moment in map(_moment_of, events) if moment]
    touched = []
    for who in draft.game.characters:
        theirs = [moment for moment in moments if moment.character == who.id]
        if theirs and who.kind is Kind.PC and not who.hidden:
            levels_before = (event.before for event in events if isinstance(event, StressChanged) and event.who is who)
            touched.append(Touched(next(levels_before, who.mind.stress), who.mind.stress, max(theirs, key=gravity)))
    pcs = [who for who in draft.game.characters if who.kind is Kind.PC and not who.hidden]
    ordeals = tuple(filter(None, (ordeal_of(who, events) for who in pcs if draft.game.includes(Feature.SOULSHARDS))))
    if touched or ordeals:
        draft.recap_change = Step(tuple(touched), ordeals)


class RecapCommand(Action, slash="recap", access=Access.ANYONE, mode=Mode.SHOW):
    help = Help("Sum up the session so far, with a chart of everyone's stress or Grit")
    needs_recaps = True

    def apply(self, draft: Draft) -> None:
        assert draft.recaps
        this_session, last_session = draft.recaps.this_session, draft.recaps.last_session
        if last_session and not this_session.step:
            draft.report(RecapShown(last_session, is_last_session=True))
        else:
            draft.report(RecapShown(this_session))


class SessionEnded(Event, public=True):
    pass


class SessionEnd(Action, slash="session end"):
    help = Help("GM: end the session. The bot posts a recap, and asks for any trauma rolls")
    needs_recaps = True

    def apply(self, draft: Draft) -> None:
        assert draft.recaps
        if not draft.game.ruleset.is_chosen:
            draft.require(Feature.STRESS)
        draft.report(SessionEnded())
        draft.game.session_began = draft.game.clock
        for character in draft.game.characters:
            if character.kind is Kind.PC:
                close_the_session_for(draft, character)
        ended = draft.recaps.this_session
        draft.report(RecapShown(ended, at_session_end=True))
        draft.recap_change = Recaps(last_session=ended if ended.step else draft.recaps.last_session)
