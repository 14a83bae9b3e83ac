"""Cards for a change of edition, and for house panic tables."""

from collections.abc import Sequence
from dataclasses import replace

from ...rules.alien.editions.edition import edition_of
from ...rules.campaign.editions import EditionChanged, PanicTableChanged
from ...rules.campaign.stored import CancelImport, ConfirmPanicTable
from ...rules.state.house_panic import HouseRow
from ...rules.text import Listed, Text, quoted
from ..alien.stress.panic_table import panic_table_lines
from ..core.card import Attachment, Card, Style, Tone
from ..core.writer import Writer, describe
from .server_games import CONFIRMING


@describe.register
def _edition_changed(event: EditionChanged, writer: Writer) -> None:
    writer.head(Text("The edition changes"))
    writer.say(
        Text(
            "All panic ends, and nobody has to roll for it any more. Stress, damage, injuries, traumas and "
            "sheets stay as they are."
        )
    )
    writer.note(
        Text(
            "Health, and armour from the bot's list, now follow this edition. Check any armour or Health that "
            "you typed in yourself."
        )
    )
    if writer.game.panic_table:
        writer.note(Text("Your house panic table stays. To use this edition's own, use `/table remove name:panic`."))
    writer.shows_owed = True


@describe.register
def _panic_table_changed(event: PanicTableChanged, writer: Writer) -> None:
    house = writer.game.panic_table
    writer.head(Text("This game now has a house panic table") if house else Text("The book's panic table is back"))
    writer.say(
        Text(
            "You can see it with `/rules topic:panic`. Anyone who is panicking now keeps their response until "
            "it ends as usual."
        )
    )


def ask_to_use_panic_table(writer: Writer, rows: list[HouseRow], unread_columns: Sequence[str], upload: int) -> Card:
    writer.head(Text("Use this as the panic table?"), tone=Tone.UNEASY)
    if unread_columns:
        writer.say(Text("Columns that were not read: {headings}.", headings=Listed(map(quoted, unread_columns))))
    writer.say_all(panic_table_lines(edition_of(replace(writer.game, panic_table=rows))))
    writer.note(Text("Nothing changes until you tap “Use this table”. You can take it back with /undo."))
    writer.offer(Text("Use this table"), ConfirmPanicTable(upload=upload), CONFIRMING, Style.ASKED)
    writer.offer(Text("Cancel"), CancelImport(upload=upload), CONFIRMING)
    return writer.finish()


def panic_export_card(writer: Writer, document: str) -> Card:
    writer.head(Text("The panic table, exported"))
    writer.say(Text("Change it in a spreadsheet, then attach it to `/table import name:panic`."))
    writer.name_edition()
    writer.attachment = Attachment("panicbot-panic.csv", document)
    return writer.finish()
