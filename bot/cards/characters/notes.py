"""Cards for notes, and for what a pasted stat block gave."""

from ...rules.characters.notes import Noted
from ...rules.characters.sheets import BlockRead, SecretsKept
from ...rules.screen.topics import Chapter
from ...rules.state.character import Note
from ...rules.text import Listed, Phrase, Text, quoted
from ..alien.fight.gear import note_borrowed_numbers
from ..core.card import Tone
from ..core.phrases import bullet, captioned, commas
from ..core.writer import Writer, describe
from .gear import numbers_of, say_what_has_no_stats, thing_as_added


def note_line(note: Note) -> Phrase:
    if note.gm_only:
        return Text("Note for GMs only: {text}", text=note.text)
    return Text("Secret note: {text}", text=note.text) if note.secret else Text("Note: {text}", text=note.text)


@describe.register
def _noted(event: Noted, writer: Writer) -> None:
    heading = Text("A note for {who}") if event.added else Text("A note of {who}'s is removed")
    writer.head(heading.given(who=event.who), event.who)
    writer.say(note_line(event.note))


@describe.register
def _block_read(event: BlockRead, writer: Writer) -> None:
    described = (thing for thing in event.gear if thing.remark or numbers_of(writer.game, thing))
    writer.say_all(bullet(thing_as_added(writer.game, thing)) for thing in described)
    say_what_has_no_stats(writer, event.who, event.gear)
    note_borrowed_numbers(writer, event.gear)
    if event.talents:
        writer.say(captioned(Chapter.TALENTS, commas(event.talents)))
    writer.say_all(map(note_line, event.notes))
    if event.left_out:
        writer.raise_tone(Tone.UNEASY)
        writer.say(
            Text(
                "The bot did not understand this, so it was left out: {words}",
                words=Listed(map(quoted, event.left_out)),
            )
        )


@describe.register
def _secrets_kept(event: SecretsKept, writer: Writer) -> None:
    writer.say(Text("This text was not posted, and no stat in it was read. It is kept on the sheet as a secret:"))
    writer.say_all(map(note_line, event.notes))
    if event.no_room:
        writer.raise_tone(Tone.UNEASY)
        writer.say(
            Text(
                "The sheet has no room for more notes, so these were left out: {texts}",
                texts=Listed(map(quoted, event.no_room)),
            )
        )
    writer.note(Text("Only text under a heading such as Appearance or Career is shown to the table."))
