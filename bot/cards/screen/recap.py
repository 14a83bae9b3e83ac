"""Cards for the recap and for nudges."""

from collections.abc import Sequence
from math import ceil

from ...rules.screen.nudges import Nudged, waited_for
from ...rules.screen.recap import RecapShown
from ...rules.state.character import Character
from ...rules.state.game import Feature, Game
from ...rules.state.recap import Moment, Point, Recap, Trace, Worst
from ...rules.text import Listed, Text, sentences
from ..alien.fight.actions import offer_actions
from ..alien.fight.health import health_level
from ..core.card import Chart
from ..core.phrases import captioned, commas, dotted, is_crew
from ..core.writer import Writer, describe
from .status import has_stress, shows_health, troubles_of

_SPARKS = "▁▂▃▄▅▆▇█"
SPARKS_SHOWN = 16
_MARKS = {Moment.PANIC: "▲", Moment.BROKEN: "■", Moment.DEATH: "✖"}
_KEY = Text("Each line is one character's stress. ▲ panic, ■ Broken, ✖ death.")


def _sparkline(points: Sequence[Point], highest: int) -> str:
    shown = points[:: ceil(len(points) / SPARKS_SHOWN)]
    sparks = (_SPARKS[round(point.stress / highest * (len(_SPARKS) - 1))] for point in (*shown[:-1], points[-1]))
    marks = [_MARKS[point.moment] for point in points if point.moment in _MARKS]
    return "".join([*sparks, " ", *marks[-SPARKS_SHOWN // 2 :]]).strip()


def _traces(game: Game, recap: Recap) -> list[Trace]:
    """In the table's order. Someone whom nothing has shaken gets a level line, and the hidden and removed none."""
    recorded = {trace.character: trace for trace in recap.traces}
    return [
        recorded.get(who.id) or Trace(who.id, who.name, [Point(0, who.mind.stress, Moment.STRESS)])
        for who in game.characters
        if who.id in recorded or (recorded and has_stress(game, who))
    ]


@describe.register
def _recap(event: RecapShown, writer: Writer) -> None:
    game, recap = writer.game, event.recap
    traces = _traces(game, recap)
    if not event.at_session_end:
        writer.entitle(Text("The last session") if event.is_last_session else Text("The session so far"))
        if not traces:
            writer.say(Text("Nothing has shaken anyone yet."))
    if recap.worst and _in_play(game, recap.worst.moment) and (who := game.character(recap.worst.character)):
        writer.open_with(_worst_moment(recap.worst, who))
    if not event.at_session_end:
        writer.head(Text("How everyone stands"))
        for who in filter(is_crew, game.characters):
            level = health_level(game, who) if shows_health(game, who) else None
            stress = sentences(Text("Stress"), who.mind.stress) if has_stress(game, who) else None
            states = commas([stress, level, *troubles_of(game, who)])
            writer.say(captioned(who, states) if states.items else who)
    if traces and game.includes(Feature.STRESS):
        _chart(writer, traces, recap.step)


def _in_play(game: Game, moment: Moment) -> bool:
    return moment is Moment.DEATH or game.includes(Feature.D6 if moment is Moment.BROKEN else Feature.STRESS)


def _worst_moment(worst: Worst, who: Character) -> Text:
    if worst.moment is Moment.DEATH:
        return Text("Worst moment: {who} died.", who=who)
    if worst.moment is Moment.BROKEN:
        return Text("Worst moment: {who} was Broken.", who=who)
    return Text("Worst moment: {who}'s {response}.", who=who, response=worst.response or Text("Panic"))


def _chart(writer: Writer, traces: list[Trace], steps: int) -> None:
    highest = max(1, *(point.stress for trace in traces for point in trace.points))
    writer.head(Text("Stress"))
    for number, trace in enumerate(traces, 1):
        peak = Text("peak {stress}", stress=max(point.stress for point in trace.points))
        writer.say(dotted([number, trace.name, peak, _sparkline(trace.points, highest)]))
    writer.note(_KEY)
    description = Text("A chart of each character's stress over the session. The highest is {stress}.", stress=highest)
    writer.chart = Chart(tuple(tuple(trace.points) for trace in traces), steps, writer.language.say(description))


@describe.register
def _nudged(event: Nudged, writer: Writer) -> None:
    game = writer.game
    waiting = {who.id: who for wait, who in waited_for(game).items() if wait in event.waits}.values()
    writer.head(Text("Waiting for {names}", names=Listed(waiting, most=5)))
    writer.shows_owed = True
    for who in waiting:
        writer.ping_whoever_plays(who, Text("The game is waiting for you."))
    if game.combat and (up := game.character(game.combat.up)):
        writer.say(Text("{who}'s turn.", who=up))
        offer_actions(writer, up)
