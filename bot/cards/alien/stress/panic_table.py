"""A panic table in words, whether it is a book's or the table's own."""

from collections.abc import Iterator
from typing import Any

from ....rules.alien.editions.edition import Edition
from ....rules.alien.editions.rows import PanicRow, Trait
from ....rules.core.tables import RollTable
from ....rules.state.words import Panic
from ....rules.text import Joined, Phrase, Text, sentences
from ...core.phrases import captioned, dotted

_TERRAIN: dict[str, tuple[Panic, Text]] = {
    Panic.SEEK_COVER: (Panic.SCREAM, Text("If there is no cover, you scream instead.")),
    Panic.FLEE: (Panic.CATATONIC, Text("If there is no way out, you go Catatonic instead.")),
}


def totals_of(table: RollTable[Any], row: Trait) -> Phrase:
    """Of an open-ended table."""
    lowest, highest = table.lowest(row), table.lowest(table.above(row)) - 1
    if row is table.rows[0]:
        return Text("{total} or less", total=highest)
    if row is table.rows[-1]:
        return Text("{total} or more", total=lowest)
    return lowest if lowest == highest else Joined("–", [lowest, highest])


def table_line(totals: Phrase, row: Trait, effect: Phrase) -> Phrase:
    return dotted([totals, captioned(row, effect)])


def _consequences(edition: Edition, row: PanicRow) -> Iterator[Text]:
    """What the table adds to a row's effect, which a card shows by doing it."""
    if row.stress and row.bystander_stress:
        both = Text("Your stress changes by {own:signed}, and that of everyone nearby by {others:signed}.")
        yield both.given(own=row.stress, others=row.bystander_stress)
    elif row.bystander_stress:
        yield Text("The stress of everyone nearby changes by {others:signed}.", others=row.bystander_stress)
    elif row.stress:
        yield Text("Your stress changes by {own:signed}.", own=row.stress)
    if row.spreads:
        yield Text("Everyone nearby rolls for panic.")
    if edition.panic.terrain_counts and row.word in _TERRAIN:
        name, rule = _TERRAIN[row.word]
        if (higher := edition.panic_row(name)) and edition.severity(higher) > edition.severity(row):
            yield rule
    if row.house and row.held:
        yield (
            Text("It lasts until the panic ends, and costs you a turn.")
            if row.loses_turn
            else Text("It lasts until the panic ends.")
        )


def panic_effect(edition: Edition, row: PanicRow) -> Phrase:
    return sentences(*([row.effect] if row.effect else []), *_consequences(edition, row))


def panic_table_lines(edition: Edition) -> Iterator[Phrase]:
    for row in edition.panic_table:
        yield table_line(totals_of(edition.panic_table, row), row, panic_effect(edition, row))
