"""The story of a session, for /recap.

It is history, so it is stored beside the journal and not in the game. An action adds at most one small `Step`, and only
a command that shows or exports the recap reads it all.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise
from typing import Annotated, NamedTuple

from pydantic import Field

from . import limits
from .bounds import Amount, Count, Id, Modifier, at_most
from .house_panic import SavedPanicName

MOST_POINTS = 120


class Moment(IntEnum):
    """From least to most grave."""

    STRESS = 0
    PANIC = 1
    BROKEN = 2
    DEATH = 3


class Point(NamedTuple):
    step: Count
    stress: Amount
    moment: Moment


@dataclass(slots=True)
class Trace:
    """One character's line on the chart."""

    character: Id
    points: Annotated[list[Point], Field(min_length=1), at_most(MOST_POINTS)]


@dataclass(frozen=True, slots=True)
class Worst:
    character: Id
    moment: Moment
    total: Modifier = 0  # Of a panic roll.
    response: SavedPanicName | None = None


@dataclass(slots=True)
class Recap:
    step: Count = 0
    traces: Annotated[list[Trace], at_most(limits.CHARACTERS)] = field(default_factory=list)
    worst: Worst | None = None


@dataclass(frozen=True, slots=True)
class Touched:
    """What one action did to one PC."""

    stress_before: Amount
    stress_after: Amount
    worst: Worst


@dataclass(frozen=True, slots=True)
class Step:
    """One action that changed a PC's stress, or in which one panicked, was Broken or died."""

    touched: tuple[Touched, ...]


@dataclass(slots=True)
class Recaps:
    this_session: Recap = field(default_factory=Recap)
    last_session: Recap | None = None


def gravity(moment: Worst) -> tuple[Moment, int]:
    return moment.moment, moment.total


def add_step(recap: Recap, step: Step) -> None:
    recap.step += 1
    for touched in step.touched:
        worst = touched.worst
        trace = next((trace for trace in recap.traces if trace.character == worst.character), None)
        if trace is None:
            trace = Trace(worst.character, [Point(0, touched.stress_before, Moment.STRESS)])
            recap.traces = [*recap.traces, trace][-limits.CHARACTERS :]
        trace.points.append(Point(recap.step, touched.stress_after, worst.moment))
        if len(trace.points) > MOST_POINTS:
            _drop_dullest_point(trace)
        if worst.moment and (recap.worst is None or gravity(worst) > gravity(recap.worst)):
            recap.worst = worst


def _drop_dullest_point(trace: Trace) -> None:
    """The point that the chart will miss least has no mark, and is nearest to the point before it."""

    def interest(pair: tuple[Point, Point]) -> tuple[Moment, int, int]:
        before, point = pair
        return point.moment, abs(point.stress - before.stress), point.step - before.step

    _, dullest = min(pairwise(trace.points[:-1]), key=interest)
    trace.points.remove(dullest)
