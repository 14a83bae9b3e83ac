"""Cards for the recap and the session's end."""

from collections.abc import Sequence
from math import ceil

from ...rules.alien.stress.trauma import Recapped
from ...rules.rulesets import Feature
from ...rules.screen.recap import RecapShown, SessionEnded
from ...rules.state.afflictions import Condition
from ...rules.state.character import Character
from ...rules.state.game import Game
from ...rules.state.recap import Moment, Ordeal, Point, Recap, Trace, Worst
from ...rules.state.stats import Stat
from ...rules.state.words import Kind
from ...rules.text import Joined, Plural, Text, sentences
from ..alien.fight.health import health_level
from ..alien.survival import offer_counting_xp
from ..core.card import LINE_STYLES, Chart, LineStyle
from ..core.marks import terminal_only
from ..core.phrases import bar, bracketed, captioned, commas, dotted, is_crew, names
from ..core.writer import Writer, describe
from ..scene.turns import offer_catching_up
from ..soulshards.effects import conditions_in_brief, pool_levels
from .status import has_stress, shows_health, troubles_of

_SPARKS = "▁▂▃▄▅▆▇█"
SPARKS_SHOWN = 16
_MARKS = {Moment.PANIC: "▲", Moment.BROKEN: "■", Moment.DEATH: "✖"}
_KEY = Text("Each line is one character's stress. ▲ panic, ■ Broken, ✖ death.")


def _sparkline(points: Sequence[Point], highest: int) -> str:
    shown = points[:: ceil(len(points) / SPARKS_SHOWN)]
    sparks = (_SPARKS[round(point.level / highest * (len(_SPARKS) - 1))] for point in (*shown[:-1], points[-1]))
    marks = [_MARKS[point.moment] for point in points if point.moment in _MARKS]
    return "".join([*sparks, " ", *marks[-SPARKS_SHOWN // 2 :]]).strip()


def _only_seemed_dead(who: Character, moment: Moment) -> bool:
    return moment is Moment.DEATH and who.kind is Kind.ANDROID and not who.dead


def _without_a_false_death(who: Character, trace: Trace) -> Trace:
    unmarked = (
        point._replace(moment=Moment.STRESS) if _only_seemed_dead(who, point.moment) else point
        for point in trace.points
    )
    return Trace(who.id, list(unmarked))


def _traces(game: Game, recap: Recap) -> list[Trace]:
    """In the table's order. Someone whom nothing has shaken gets a level line, and the hidden and removed none."""
    recorded = {trace.character: trace for trace in recap.traces}
    return [
        _without_a_false_death(who, recorded.get(who.id) or Trace(who.id, [Point(0, who.mind.stress, Moment.STRESS)]))
        for who in game.characters
        if who.id in recorded or (recorded and has_stress(game, who))
    ]


@describe.register
def _recap(event: RecapShown, writer: Writer) -> None:
    game, recap = writer.game, event.recap
    traces = _traces(game, recap)
    if not event.at_session_end:
        writer.head(Text("The last session") if event.is_last_session else Text("The session so far"), as_title=True)
        if not (traces or (recap.ordeals and game.includes(Feature.SOULSHARDS))):
            writer.say(Text("Nothing has shaken anyone yet."))
    worst = recap.worst
    who = game.character(worst.character) if worst else None
    if worst and who and _in_play(game, worst.moment) and not _only_seemed_dead(who, worst.moment):
        writer.open_with(_worst_moment(worst, who))
    ordeals = [
        ordeal for ordeal in recap.ordeals if game.includes(Feature.SOULSHARDS) and game.character(ordeal.character)
    ]
    _tell_ordeals(writer, ordeals)
    if not event.at_session_end:
        writer.head(Text("How everyone stands"))
        for who in filter(is_crew, game.characters):
            level = health_level(game, who) if shows_health(game, who) else None
            stress = sentences(Text("Stress"), who.mind.stress) if has_stress(game, who) else None
            states = commas([stress, level, *pool_levels(who), *troubles_of(game, who)])
            writer.say(captioned(who, states) if states.items else who)
    if traces and game.includes(Feature.STRESS):
        _chart(writer, traces, recap.step)
    elif any(ordeal.grit for ordeal in ordeals):
        _grit_chart(writer, ordeals, recap.step)
    offer_catching_up(writer)


def _in_play(game: Game, moment: Moment) -> bool:
    return moment is Moment.DEATH or game.includes(Feature.ALIEN if moment is Moment.BROKEN else Feature.STRESS)


def _worst_moment(worst: Worst, who: Character) -> Text:
    if worst.moment is Moment.DEATH:
        return Text("Worst moment: {who} died.", who=who)
    if worst.moment is Moment.BROKEN:
        return Text("Worst moment: {who} was Broken.", who=who)
    return Text("Worst moment: {who} panicked ({response}).", who=who, response=worst.response or Text("Panic"))


def _peak(trace: Trace) -> int:
    return max(point.level for point in trace.points)


def _chart(writer: Writer, traces: list[Trace], steps: int) -> None:
    """The chart and its legend. If there are more PCs than colours, it has those who were most shaken."""
    most_shaken = {trace.character for trace in sorted(traces, key=_peak, reverse=True)[: len(LINE_STYLES)]}
    drawn = [trace for trace in traces if trace.character in most_shaken]
    highest = max(1, *map(_peak, drawn))
    writer.head(Text("Stress"))
    for style, trace in zip(LINE_STYLES, drawn, strict=False):
        peak = Text("highest stress {stress}", stress=_peak(trace))
        _say_legend(writer, style, writer.game.character(trace.character), peak, _sparkline(trace.points, highest))
    if len(drawn) < len(traces):
        writer.note(Text("The chart shows the {count} characters whose stress rose highest.", count=len(drawn)))
    writer.note(_KEY)
    description = Text("A chart of each character's stress over the session. The highest is {stress}.", stress=highest)
    writer.chart = Chart(tuple(tuple(trace.points) for trace in drawn), steps, writer.language.say(description))


def _tell_ordeals(writer: Writer, ordeals: list[Ordeal]) -> None:
    """Who fell, the worst wound, and the conditions that each character gained and shook off."""
    who_is = {who.id: who for who in writer.game.characters}
    if fallen := [who_is[ordeal.character] for ordeal in ordeals if ordeal.falls]:
        writer.open_with(
            Plural("{names} fell Unconscious.", "{names} fell Unconscious.", len(fallen), names=names(fallen))
        )
    if wounds := [(ordeal.worst_wound, who_is[ordeal.character]) for ordeal in ordeals if ordeal.worst_wound]:
        wound, who = max(wounds, key=lambda pair: pair[0].tier)
        writer.open_with(Text("Worst wound: {who}, {part}, Tier {tier}.", who=who, part=wound.part, tier=wound.tier))
    for heading, lists in (
        (Text("Conditions gained"), {ordeal.character: ordeal.gained for ordeal in ordeals}),
        (Text("Conditions shaken off"), {ordeal.character: ordeal.shaken_off for ordeal in ordeals}),
    ):
        if any(lists.values()):
            writer.head(heading)
            writer.say_all(captioned(who_is[who], commas(held)) for who, held in lists.items() if held)


def _grit_chart(writer: Writer, ordeals: list[Ordeal], steps: int) -> None:
    """A PC whom nothing has hurt gets a level line."""
    recorded = {ordeal.character: ordeal.grit for ordeal in ordeals if ordeal.grit}
    with_grit = [who for who in writer.game.characters if who.kind is Kind.PC and Stat.GRIT in who.body.pools]
    drawn = sorted(with_grit, key=lambda who: who.id not in recorded)[: len(LINE_STYLES)]
    if not drawn:
        return
    lines = [recorded.get(who.id) or [Point(0, who.body.pools[Stat.GRIT], Moment.STRESS)] for who in drawn]
    highest = max(1, *(point.level for line in lines for point in line))
    writer.head(Stat.GRIT)
    for style, who, line in zip(LINE_STYLES, drawn, lines, strict=False):
        lowest = Text("lowest Grit {grit}", grit=min(point.level for point in line))
        _say_legend(writer, style, who, lowest, _sparkline(line, highest))
    writer.note(Text("Each line is one character's Grit. ■ Unconscious, ✖ death."))
    description = Text("A chart of each character's Grit over the session.")
    writer.chart = Chart(tuple(map(tuple, lines)), steps, writer.language.say(description))


def _say_legend(writer: Writer, style: LineStyle, who: Character | None, figure: Text, sparkline: str) -> None:
    writer.say(Joined("", [dotted([sentences(style.emoji, who), figure]), terminal_only(f" · {sparkline}")]))


@describe.register
def _session_ended(event: SessionEnded, writer: Writer) -> None:
    writer.head(Text("The session ends"), as_title=True)
    writer.shows_owed = True
    offer_counting_xp(writer)


@describe.register
def _recapped(event: Recapped, writer: Writer) -> None:
    writer.head(bracketed(event.who, Condition.DEAD if event.who.dead else None), event.who)
    if not writer.game.includes(Feature.STRESS):
        writer.say(commas([*pool_levels(event.who), *conditions_in_brief(event.who)] or [Text("No conditions.")]))
        return
    writer.say(Text("{bar} Highest stress {stress}", bar=bar(event.peak_stress), stress=event.peak_stress))
    worst = Text("worst result: {response}", response=event.worst) if event.worst else None
    writer.say(commas([Plural("{count} panic roll", "{count} panic rolls", event.panic_rolls), worst]))
