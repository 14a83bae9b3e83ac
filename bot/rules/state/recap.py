"""The story of a session, for /recap.

It is history, so it is stored beside the journal and not in the game. An action adds at most one small `Step`, and only
a command that shows or exports the recap reads it all.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise
from operator import attrgetter
from typing import Annotated, NamedTuple

from pydantic import Field

from . import limits
from .afflictions import SavedAffliction
from .bounds import Amount, Count, Id, Modifier, at_most, within
from .house_panic import SavedPanicName
from .parts import SavedPart

MOST_POINTS = 120
MOST_CONDITIONS = 30

Level = Annotated[int, within(0, limits.POOL)]
Conditions = Annotated[list[SavedAffliction], at_most(MOST_CONDITIONS)]


class Moment(IntEnum):
    """From least to most grave."""

    STRESS = 0
    PANIC = 1
    BROKEN = 2  # On a chart of Grit, falling Unconscious.
    DEATH = 3


class Point(NamedTuple):
    step: Count
    level: Level  # Stress on ALIEN's chart, and Grit on Soulshards'.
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


@dataclass(frozen=True, slots=True)
class WoundTaken:
    part: SavedPart
    tier: Annotated[int, within(1, limits.TIER)]


@dataclass(slots=True)
class Ordeal:
    """What one PC went through in Soulshards, in one action or in a whole session."""

    character: Id
    grit: Annotated[list[Point], at_most(MOST_POINTS)] = field(default_factory=list)
    falls: Count = 0
    worst_wound: WoundTaken | None = None
    gained: Conditions = field(default_factory=list)
    shaken_off: Conditions = field(default_factory=list)


@dataclass(slots=True)
class Recap:
    step: Count = 0
    traces: Annotated[list[Trace], at_most(limits.CHARACTERS)] = field(default_factory=list)
    worst: Worst | None = None
    ordeals: Annotated[list[Ordeal], at_most(limits.CHARACTERS)] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Touched:
    """What one action did to one PC."""

    stress_before: Amount
    stress_after: Amount
    worst: Worst


@dataclass(frozen=True, slots=True)
class Step:
    """One action that changed a PC's stress, Grit or conditions, or in which one panicked, was Broken or died."""

    touched: tuple[Touched, ...]
    ordeals: tuple[Ordeal, ...] = ()  # The points of each are its Grit before and after.


@dataclass(slots=True)
class Recaps:
    this_session: Recap = field(default_factory=Recap)
    last_session: Recap | None = None


def gravity(moment: Worst) -> tuple[Moment, int]:
    return moment.moment, moment.total


def add_step(recap: Recap, step: Step) -> None:
    recap.step += 1
    for ordeal in step.ordeals:
        _add_ordeal(recap, ordeal)
    for touched in step.touched:
        worst = touched.worst
        trace = next((trace for trace in recap.traces if trace.character == worst.character), None)
        if trace is None:
            trace = Trace(worst.character, [Point(0, touched.stress_before, Moment.STRESS)])
            recap.traces = [*recap.traces, trace][-limits.CHARACTERS :]
        _add_point(trace.points, Point(recap.step, touched.stress_after, worst.moment))
        if worst.moment and (recap.worst is None or gravity(worst) > gravity(recap.worst)):
            recap.worst = worst


def _add_ordeal(recap: Recap, new: Ordeal) -> None:
    so_far = next((ordeal for ordeal in recap.ordeals if ordeal.character == new.character), None)
    if so_far is None:
        so_far = Ordeal(new.character)
        recap.ordeals = [*recap.ordeals, so_far][-limits.CHARACTERS :]
    if new.grit:
        so_far.grit = so_far.grit or [new.grit[0]]
        _add_point(so_far.grit, new.grit[-1]._replace(step=recap.step))
    so_far.falls += new.falls
    so_far.worst_wound = max(filter(None, [so_far.worst_wound, new.worst_wound]), key=attrgetter("tier"), default=None)
    so_far.gained = list(dict.fromkeys([*so_far.gained, *new.gained]))[:MOST_CONDITIONS]
    so_far.shaken_off = list(dict.fromkeys([*so_far.shaken_off, *new.shaken_off]))[:MOST_CONDITIONS]


def _add_point(points: list[Point], new: Point) -> None:
    """If there are too many, drop the one that the chart will miss least: unmarked, and nearest to the one before."""

    def interest(pair: tuple[Point, Point]) -> tuple[Moment, int, int]:
        before, point = pair
        return point.moment, abs(point.level - before.level), point.step - before.step

    points.append(new)
    if len(points) > MOST_POINTS:
        _, dullest = min(pairwise(points[:-1]), key=interest)
        points.remove(dullest)
