"""Cards for a GM's own tables."""

from ...rules.campaign.tables import TableKept, TableRemoved, TableRolled
from ...rules.core.dice import modifier_term
from ...rules.reading.tables import NO_END
from ...rules.state.fight.tables import Die, TableRow
from ...rules.text import Joined, Phrase, Plural, Sense, Text, sentences
from ..core.phrases import captioned, commas, d6, d66, dotted, names, upper, working
from ..core.writer import Writer, describe


def span_of(row: TableRow) -> Phrase:
    if row.lowest == -NO_END:
        return Text("{total} or less", total=row.highest)
    if row.highest == NO_END:
        return Text("{total} or more", total=row.lowest)
    return row.lowest if row.lowest == row.highest else Joined("–", [row.lowest, row.highest])


def what_was_read(row: TableRow) -> Phrase:
    effects = row.effects
    read: list[Phrase | None] = [Text("no dice")]
    if row.dice:
        read = [Plural("{count} die", "{count} dice", row.dice), Text("damage {damage}", damage=row.damage)]
    read += [
        Text("piercing") if row.piercing else None,
        Sense("effect of an attack", "panic") if effects.panic else None,
        Text("stress {amount}", amount=effects.stress) if effects.stress else None,
        Sense("effect of an attack", "kills") if effects.kills else None,
        Sense("effect of an attack", "makes the target Broken") if effects.breaks else None,
        Text("injury {number}", number=effects.injury) if effects.injury else None,
    ]
    return commas(read)


@describe.register
def _kept(event: TableKept, writer: Writer) -> None:
    table = event.table
    heading = Text("The table {table} is replaced") if event.replaced else Text("The table {table} is added")
    writer.head(heading.given(table=table))
    writer.say(Text("It is rolled with {die}. This is how the bot read it:", die=table.die))
    writer.say_all(dotted([span_of(row), captioned(row, what_was_read(row))]) for row in table.rows)
    writer.note(
        Text(
            "The bot applies an effect only if it is in square brackets: `[panic]`, `[stress 1]`, `[kills]`, "
            "`[breaks]` or `[injury 64]`."
        )
    )


@describe.register
def _removed(event: TableRemoved, writer: Writer) -> None:
    writer.head(Text("The table {table} is removed", table=event.table))
    if users := [who for who in writer.game.characters if who.arms.table == event.table.name]:
        writer.say(Text("These creatures now have no attack table: {names}", names=names(users)))


@describe.register
def _rolled(event: TableRolled, writer: Writer) -> None:
    writer.head(captioned(event.table, upper(event.row)))
    die = d66(event.roll) if event.table.die is Die.D66 else d6(event.roll)
    writer.say(
        sentences(working(die, [modifier_term(event.modifier)]), "=", event.roll + event.modifier)
        if event.modifier
        else die
    )
    if event.row.text:
        writer.say(event.row.text)
