"""Cards for opposed rolls."""

from ...rules.alien.contests import ContestJudged, OpponentRolled
from ...rules.text import Text
from ..core.card import Tone
from ..core.writer import Writer, describe
from .stress.skills import count_of_successes, say_passive_roll


@describe.register
def _opponent_rolled(event: OpponentRolled, writer: Writer) -> None:
    heading = Text("{who} rolls {skill}: {outcome}", who=event.who, skill=event.skill)
    writer.head(heading.given(outcome=count_of_successes(event.successes)), event.who)
    say_passive_roll(writer, event)


@describe.register
def _judged(event: ContestJudged, writer: Writer) -> None:
    if event.successes > event.to_beat:
        heading = Text("{who} beats {target}, {own} to {other}")
    elif event.successes == event.to_beat:
        heading = Text("A tie at {own}: {who} does not beat {target}")
    else:
        heading = Text("{who} loses to {target}, {own} to {other}")
    heading = heading.given(who=event.who, target=event.target, own=event.successes, other=event.to_beat)
    writer.head(heading, event.who, as_title=True)
    writer.tone_override = Tone.RELIEF if event.successes > event.to_beat else Tone.UNEASY
