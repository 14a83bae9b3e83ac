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
    "Your panic ends when someone calms you with a Command roll, when you become Broken, or after a stretch."
).in_first_edition(
    Text("Your panic ends when someone calms you with a Command roll, when you become Broken, or after a Turn.")
)
_CHAPTERS = {
    Chapter.STRESS: (
        Text(
            "Only player characters have stress. You add it to panic rolls, and each point adds a stress die "
            "to your skill rolls."
        ),
        Text(
            "You gain stress when you push a roll, fire on full auto, become Fatigued or are attacked by a "
            "crewmate. Other people's panic and the GM can give it too."
        ),
        Text("Each stretch of safe rest removes 1 stress."),
    ),
    Chapter.RESOLVE: (
        Text(
            "You subtract your Resolve from panic rolls and stress response rolls. Unless your sheet gives "
            "it, it is half of Wits + Empathy, rounded up."
        ),
    ),
    Chapter.BROKEN: (
        Text("When you become Broken, your panic ends. You gain no stress, and do not roll for panic."),
        Text("When a player character becomes Broken, every player character nearby rolls for panic."),
    ),
    Chapter.SKILL_ROLLS: (
        Text(
            "Your base dice are attribute + skill + modifier, plus 1 for each of up to 3 helpers. You always "
            "have at least one. You also roll a stress die for each point of stress."
        ),
        Text("Every 6 is a success. If a stress die shows 1, you roll for a stress response."),
    ),
    Chapter.PUSHING: (
        Text(
            "To push a roll, you gain 1 stress, add a stress die for each point that you gained, and roll all "
            "the dice again except the 6s."
        ),
        Text(
            "Only a player character can push, and only once for each roll. You cannot push if a stress die "
            "shows 1, or while you are Deflated or Apathetic."
        ),
    ),
    Chapter.CALMING: (
        Text(
            "Someone close enough to speak to you rolls Command. If they succeed without a Mess Up, all your "
            "panic ends."
        ),
    ),
    Chapter.SUPPLIES: (
        Text("Roll as many d6 as you have of the supply, up to 6. You lose 1 of the supply for each 1 that you roll."),
    ),
    Chapter.ZONES: (
        Text(
            "A zone is one area of the scene, such as a room. “Nearby” means in the same zone. All characters "
            "without a zone count as being together."
        ),
        Text("A zone has cover and an exit, unless the GM changes that with /zone set."),
    ),
}


def _rest(game: Game) -> Iterator[Text]:
    if game.includes(Feature.STRESS):
        yield Text("Each stretch of safe rest removes 1 stress, and one stress response of your choice.")
        yield Text("Part of a stretch counts toward your next rest. Unsafe rest removes no stress and no response.")
        yield Text("Panic ends after a stretch, whether you rest or not. So does the need to make a panic roll.")
    if game.includes(Feature.ALIEN):
        yield Text("Each stretch of safe rest heals 1 Health, unless you are Fatigued.")
    if game.includes(Feature.SOULSHARDS):
        yield Text("Any rest, safe or not, lowers Fatigued by 1 every 20 minutes, and Exhausted by 1 every 8 hours.")
        yield Text("After 8 hours of rest in a day, you roll to see whether each wound heals.")


def _stacking(edition: Edition) -> Iterator[Text]:
    if edition.panic.holds_one_row:
        yield Text(
            "You have one panic result at a time. A higher one replaces it. If you roll lower, you take the "
            "next result up from the one that you have."
        )
        yield Text("If you get the same result again, it changes stress, but nobody else has to roll.")
    elif edition.house_panic:
        yield Text(
            "If you roll a result that you already have, take the next one up. Of the results that cost a "
            "turn, you keep only the highest."
        )
    else:
        yield Text(
            "Results 5 to 12 last until the panic ends. If you roll one that you already have, take the next "
            "one up. Of results 7 to 12, you keep only the highest."
        )


def alien_chapter(game: Game, chapter: Chapter) -> Iterator[Phrase]:
    """The lines of one /rules chapter. Tables are read from the edition, so they are always those in use."""
    edition = edition_of(game)
    match chapter:
        case Chapter.REST:
            yield from _rest(game)
        case Chapter.INITIATIVE if game.includes(Feature.ALIEN):
            yield Text(
                "Each round, everyone draws a card from 1 to 10, and the lowest acts first. Anyone who is "
                "Hesitant gets the highest card."
            )
            yield Text("On your turn you may swap cards with someone who has not acted yet.")
        case Chapter.INITIATIVE:
            yield Text(
                "Everyone makes one Zeal check, and the highest acts first. That order lasts for the whole combat."
            )
        case Chapter.PANIC:
            yield Text("Roll d6 + stress − Resolve.") if edition.panic.has_resolve else Text("Roll d6 + stress.")
            yield from panic_table_lines(edition)
            yield from _stacking(edition)
            yield _HOW_PANIC_ENDS
        case Chapter.STRESS_RESPONSES if table := edition.rolls.stress_responses:
            yield Text("If a stress die shows 1, roll d6 + stress − Resolve. At 0 or less, nothing happens.")
            yield from (table_line(totals_of(table, row), row, row.effect) for row in table if row)
            yield Text("If you roll a response that you already have, you gain 1 stress instead.")
        case Chapter.MENTAL_TRAUMAS if edition.trauma.six_brings_trauma:
            yield Text(
                "If a panic roll of yours totals 13 or more, you roll Empathy when the session ends. If that "
                "shows a 6, roll a d6 for a trauma:"
            )
            yield from (table_line(edition.trauma.table.lowest(row), row, row.effect) for row in edition.trauma.table)
        case Chapter.MENTAL_TRAUMAS:
            yield Text(
                "If a panic roll of yours totals 9 or more, you roll Empathy when the session ends. If that shows "
                "no 6, roll D66 for a trauma:"
            )
            for trauma in edition.trauma.table:
                highest = max(total for total in D66 if edition.trauma.table.row_for(total) is trauma)
                yield table_line(Text("up to {total}", total=highest), trauma, trauma.effect)
        case _:
            yield from _CHAPTERS[chapter]


def explain_trait(edition: Edition, trait: ResponseRow) -> Iterator[Phrase]:
    if trait is OVERKILL_ROW:
        yield sentences(edition.talents[Talent.OVERKILL].effect, _HOW_PANIC_ENDS)
    elif isinstance(trait, PanicRow):
        yield Text("You get this with a panic total of {totals}.", totals=totals_of(edition.panic_table, trait))
        yield panic_effect(edition, trait)
        if trait.held:
            yield _HOW_PANIC_ENDS
    elif isinstance(trait, StressRow) and edition.rolls.stress_responses:
        yield Text(
            "You get this with a stress response total of {totals}.",
            totals=totals_of(edition.rolls.stress_responses, trait),
        )
        yield trait.effect
    else:
        yield Text("This is a permanent mental trauma.")
        yield trait.effect
