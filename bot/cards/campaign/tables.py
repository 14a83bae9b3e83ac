"""Cards for a GM's own tables."""

from ...rules.campaign.tables import ConfirmEffects, EffectsConfirmed, TableKept, TableRemoved, TableRolled, checksum_of
from ...rules.core.dice import modifier_term
from ...rules.reading.attack_text import mentioned_effects, unread_numbers
from ...rules.reading.tables import NO_END
from ...rules.rulesets import Feature
from ...rules.state.fight.tables import Die, Effects, GmTable, TableRow
from ...rules.text import Joined, Listed, Phrase, Plural, Sense, Text, quoted, sentences
from ..core.card import MENU_OPTIONS, Group, Place, Style
from ..core.phrases import bracketed, captioned, commas, dotted, names, thrown, upper, working
from ..core.writer import Writer, describe

_EFFECTS = Group(Text("Apply these effects"), Place.FIRST)
_SOME_EFFECTS = Group(Text("Apply only one row's effects"))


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
    writer.say(Text("It is rolled with {die}. This is how the bot read it:", die=table.rolled_with))
    if table.die is Die.OPEN:
        writer.note(
            Text(
                "Some rows can be reached only with a `modifier`. For another die, name it on a line above the rows, "
                "such as `d14`."
            )
        )
    is_alien = writer.game.includes(Feature.ALIEN)
    for row in table.rows:
        writer.say(_row_as_read(row))
        if is_alien and (unread := unread_numbers(writer.typed_language, row)):
            writer.say(sentences("↳", Text("Only shown as text: {numbers}", numbers=Listed(map(quoted, unread)))))
    if is_alien:
        _offer_mentioned_effects(writer, table)
    writer.note(
        Text(
            "The bot applies an effect only if it is in square brackets: `[panic]`, `[stress 1]`, `[kills]`, "
            "`[breaks]` or `[injury 64]`."
        )
    )


def _row_as_read(row: TableRow) -> Phrase:
    return dotted([span_of(row), captioned(row, what_was_read(row))])


def _offer_mentioned_effects(writer: Writer, table: GmTable) -> None:
    mentioned = {row: mentioned_effects(writer.typed_language, row) for row in table.rows}
    new = {
        row: commas(_new_effects(row.effects, effects)) for row, effects in mentioned.items() if effects != row.effects
    }
    if not new:
        return
    listed = Listed(bracketed(row, effects) for row, effects in new.items())
    writer.ask(Text("The text mentions these effects. Should the bot apply them?"), listed)
    writer.offer(Text("Apply these effects"), ConfirmEffects(table=checksum_of(table)), _EFFECTS, Style.ASKED)
    for row, effects in list(new.items())[:MENU_OPTIONS] if len(new) > 1 else ():
        only = ConfirmEffects(table=checksum_of(table), row=row.lowest)
        writer.offer(Text("Only {row}", row=row), only, _SOME_EFFECTS, Style.IN_MENU, detail=span_of(row), hint=effects)


def _new_effects(had: Effects, effects: Effects) -> list[Phrase | None]:
    return [
        Sense("effect of an attack", "panic") if effects.panic and not had.panic else None,
        Text("stress {amount}", amount=effects.stress) if effects.stress != had.stress else None,
    ]


@describe.register
def _effects_confirmed(event: EffectsConfirmed, writer: Writer) -> None:
    writer.head(Text("The table {table} has new effects", table=event.table))
    writer.say_all(map(_row_as_read, event.rows))
    _offer_mentioned_effects(writer, event.table)


@describe.register
def _removed(event: TableRemoved, writer: Writer) -> None:
    writer.head(Text("The table {table} is removed", table=event.table))
    if users := [who for who in writer.game.characters if who.arms.table == event.table.name]:
        writer.say(Text("These creatures now have no attack table: {names}", names=names(users)))


@describe.register
def _rolled(event: TableRolled, writer: Writer) -> None:
    writer.head(captioned(event.table, upper(event.row)))
    die = thrown(event.throw)
    writer.say(
        sentences(working(die, [modifier_term(event.modifier)]), "=", event.throw.total + event.modifier)
        if event.modifier
        else die
    )
    if event.row.text:
        writer.say(event.row.text)
