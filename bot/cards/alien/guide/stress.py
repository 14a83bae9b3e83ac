"""ALIEN's rules, in our own words."""

from collections.abc import Iterator

from ....rules.alien.editions.edition import Edition, edition_of
from ....rules.alien.editions.evolved import OVERKILL_ROW
from ....rules.alien.editions.rows import PanicRow, ResponseRow, StressRow
from ....rules.core.tables import D66
from ....rules.rulesets import Feature
from ....rules.screen.topics import Chapter
from ....rules.state.fight.talents import Talent
from ....rules.state.game import Game
from ....rules.text import Phrase, Text, sentences
from ..stress.panic_table import panic_effect, panic_table_lines, table_line, totals_of

_HOW_PANIC_ENDS = Text(
    "Held panic ends with a Command roll, on becoming Broken, or when a stretch has passed."
).in_first_edition(Text("Held panic ends with a Command roll, on becoming Broken, or when a Turn has passed."))
_CHAPTERS = {
    Chapter.STRESS: (
        Text("Only a PC has stress. It adds to panic rolls, and adds a stress die to skill rolls for each point."),
        Text("It rises with a push, full auto, fatigue, a crewmate's attack, others' panic, or the GM's word."),
        Text("Safe rest takes off 1 a stretch."),
    ),
    Chapter.RESOLVE: (
        Text("Taken off panic and stress response rolls. If not set, half of Wits + Empathy, rounded up."),
    ),
    Chapter.BROKEN: (
        Text("The Broken gain no stress, make no panic rolls and lose their held panic."),
        Text("When a PC becomes Broken, every PC nearby rolls for panic."),
    ),
    Chapter.SKILL_ROLLS: (
        Text("Base dice are attribute + skill + modifier + up to 3 helpers, and at least 1. Stress dice equal stress."),
        Text("Every 6 is a success. A 1 on a stress die means a stress response roll."),
    ),
    Chapter.PUSHING: (
        Text("Gain 1 stress, re-roll all but the 6s, and add a stress die for each point gained."),
        Text("Once a roll, for a PC. Not after a 1 on a stress die, nor while Deflated or Apathetic."),
    ),
    Chapter.CALMING: (
        Text("A Command roll by someone else in speaking range. A success without a Mess Up ends all held panic."),
    ),
    Chapter.SUPPLIES: (Text("Roll as many d6 as the rating, at most 6. Each 1 lowers the rating by 1."),),
    Chapter.ZONES: (
        Text("Nearby means in the same zone. Those with no zone are all together."),
        Text("A zone has cover and an exit until the GM uses /zone set."),
    ),
}


def _rest(game: Game) -> Iterator[Text]:
    if game.includes(Feature.STRESS):
        yield Text("Each stretch of safe rest takes off 1 stress and one stress response of the player's choice.")
        yield Text("Part of a stretch carries over. Unsafe rest takes off neither.")
        yield Text("Panic responses and owed panic rolls end after a stretch, resting or not.")
    if game.includes(Feature.ALIEN):
        yield Text("Each stretch of safe rest heals 1 Health, unless Fatigued.")
    if game.includes(Feature.SOULSHARDS):
        yield Text("Any rest lowers Fatigued every 20 minutes and Exhausted every 8 hours.")
        yield Text("Wounds roll after a day's eighth hour of rest.")


def _stacking(edition: Edition) -> Iterator[Text]:
    if edition.panic.holds_one_row:
        yield Text("One row is held at a time. A higher one replaces it, and a lower total gives the row above it.")
        yield Text("The same row again changes stress, but calls for no new rolls.")
    elif edition.house_panic:
        yield Text("A row already held moves up one. Of those that cost a turn, only the highest is held.")
    else:
        yield Text("A row already held moves up one. Of rows 7 to 12 only the highest is held.")


def alien_chapter(game: Game, chapter: Chapter) -> Iterator[Phrase]:
    """The lines of one /rules chapter. Tables are read from the edition, so they are always those in use."""
    edition = edition_of(game)
    match chapter:
        case Chapter.REST:
            yield from _rest(game)
        case Chapter.INITIATIVE if game.includes(Feature.ALIEN):
            yield Text("Cards 1 to 10, lowest first, drawn again each round. The Hesitant get the highest.")
            yield Text("On your turn you may swap with someone who has yet to act.")
        case Chapter.INITIATIVE:
            yield Text("One Zeal check each, highest first, kept for the whole combat.")
        case Chapter.PANIC:
            yield Text("Roll d6 + stress − Resolve.") if edition.panic.has_resolve else Text("Roll d6 + stress.")
            yield from panic_table_lines(edition)
            yield from _stacking(edition)
            yield _HOW_PANIC_ENDS
        case Chapter.STRESS_RESPONSES if table := edition.rolls.stress_responses:
            yield Text("A 1 on a stress die means a roll of d6 + stress − Resolve. At 0 or less nothing happens.")
            yield from (table_line(totals_of(table, row), row, row.effect) for row in table if row)
            yield Text("One that is already held gives +1 stress instead.")
        case Chapter.MENTAL_TRAUMAS if edition.trauma.six_brings_trauma:
            yield Text("A panic total of 13 or more means an Empathy roll at the session's end. With a 6, roll a d6:")
            yield from (table_line(edition.trauma.table.lowest(row), row, row.effect) for row in edition.trauma.table)
        case Chapter.MENTAL_TRAUMAS:
            yield Text("A panic total of 9 or more means an Empathy roll at the session's end. With no 6, roll D66:")
            for trauma in edition.trauma.table:
                highest = max(total for total in D66 if edition.trauma.table.row_for(total) is trauma)
                yield table_line(Text("up to {total}", total=highest), trauma, trauma.effect)
        case _:
            yield from _CHAPTERS[chapter]


def explain_trait(edition: Edition, trait: ResponseRow) -> Iterator[Phrase]:
    if trait is OVERKILL_ROW:
        yield sentences(edition.talents[Talent.OVERKILL].effect, _HOW_PANIC_ENDS)
    elif isinstance(trait, PanicRow):
        yield Text("Panic total {totals}.", totals=totals_of(edition.panic_table, trait))
        yield panic_effect(edition, trait)
        if trait.held:
            yield _HOW_PANIC_ENDS
    elif isinstance(trait, StressRow) and edition.rolls.stress_responses:
        yield Text("Stress response {totals}.", totals=totals_of(edition.rolls.stress_responses, trait))
        yield trait.effect
    else:
        yield Text("A permanent mental trauma.")
        yield trait.effect
