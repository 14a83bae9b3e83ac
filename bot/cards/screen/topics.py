"""/rules."""

from collections.abc import Iterator

from ...rules.alien.editions.edition import edition_of
from ...rules.alien.editions.rows import PanicRow, ResponseRow
from ...rules.rulesets import Feature
from ...rules.screen.topics import Chapter, RulesShown, TermShown, Topic
from ...rules.state.afflictions import Condition, HouseCondition
from ...rules.text import Phrase
from ..alien.guide.fight import FIGHT_GUIDE, explain_fight
from ..alien.guide.first_edition import own_chapter
from ..alien.guide.stress import alien_chapter, explain_trait
from ..alien.guide.survival import SURVIVAL_GUIDE, explain_survival
from ..core.house_texts import house_text
from ..core.writer import Writer, describe
from ..soulshards.effects import WITHOUT_D12
from ..soulshards.guide import SOULSHARDS_GUIDE


@describe.register
def _rules(event: RulesShown, writer: Writer) -> None:
    writer.head(event.topics[0])
    for topic in event.topics:
        writer.say_all(_explanation(writer, topic))
        if writer.game.panic_table and (topic is Chapter.PANIC or isinstance(topic, PanicRow)):
            writer.name_edition()


def _explanation(writer: Writer, topic: Topic) -> Iterator[Phrase]:
    edition = edition_of(writer.game)
    if isinstance(topic, Condition | HouseCondition):
        if writer.game.includes(Feature.SOULSHARDS):
            yield from SOULSHARDS_GUIDE.get(topic, ())
        elif topic in WITHOUT_D12:
            yield WITHOUT_D12[topic]
        if text := house_text(writer, topic):
            yield text
    elif topic in SURVIVAL_GUIDE:
        yield from explain_survival(writer.game, topic)
    elif isinstance(topic, ResponseRow):
        yield from explain_trait(edition, topic)
    elif isinstance(topic, Chapter) and topic not in (*FIGHT_GUIDE, Chapter.INJURIES, Chapter.TALENTS):
        yield from own_chapter(writer.game, topic) or SOULSHARDS_GUIDE.get(topic) or alien_chapter(writer.game, topic)
    else:
        if writer.game.includes(Feature.ALIEN):
            yield from explain_fight(writer.game, topic)
        if writer.game.includes(Feature.SOULSHARDS):
            yield from SOULSHARDS_GUIDE.get(topic, ())


@describe.register
def _term(event: TermShown, writer: Writer) -> None:
    writer.head(event.term)
    writer.say(event.term.meaning.given(minutes=writer.game.stretch))
