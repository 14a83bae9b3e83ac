"""Cards for reveals, secret rolls and secret notes."""

from ...rules.campaign.history import LogText
from ...rules.campaign.stored import SeeResult
from ...rules.characters.hiding import Revealed
from ...rules.characters.notes import NoteHandedOut, NotesRead, ReadNote
from ...rules.core.common_events import Mended
from ...rules.screen.secret_rolls import RolledSecretly
from ...rules.state.words import Kind
from ...rules.text import Text
from ..core.card import Card, Group, Style, Tone
from ..core.phrases import captioned
from ..core.writer import Writer, describe, describe_all
from ..soulshards.rolls import d12_skill_name

_READING = Group(Text("Read note"))


@describe.register
def _revealed(event: Revealed, writer: Writer) -> None:
    who, zone = event.who, writer.game.zone(event.who.zone)
    if not event.was_hidden:
        heading = Text("First sight of {who}")
    else:
        heading = Text("{who} appears in {zone}", zone=zone) if zone else Text("{who} appears")
    writer.head(
        heading.given(who=who), who, Tone.DANGER if who.kind is Kind.CREATURE else Tone.UNEASY, stands_alone=True
    )


@describe.register
def _rolled_secretly(event: RolledSecretly, writer: Writer) -> None:
    if event.steps:
        with writer.offered_apart():
            describe_all(event.steps, writer)
        writer.note(Text("This roll is secret. It cannot be pushed, and it changes nothing in the game."))
        return
    if event.roller and event.skill:
        writer.head(
            Text("{who} rolls {skill} in secret", who=event.roller, skill=d12_skill_name(event.skill)), event.roller
        )
    else:
        writer.head(Text("A secret roll"))
    writer.say(Text("Only the GM sees the dice."))
    writer.offer(Text("See result"), SeeResult(entry=writer.last_id), style=Style.ASKED)


def result_card(writer: Writer, log_text: LogText) -> Card:
    writer.head(log_text.lines[0])
    writer.say_all(log_text.lines[1:])
    return writer.finish()


@describe.register
def _handed_out(event: NoteHandedOut, writer: Writer) -> None:
    writer.head(Text("The GM hands out a secret note"), as_title=True)
    writer.note(Text("Everyone can tap the button. You see only your own note, if you have one."))
    writer.offer(Text("Read note"), ReadNote(), _READING, Style.ASKED)


@describe.register
def _notes_read(event: NotesRead, writer: Writer) -> None:
    writer.head(Text("For your eyes only"))
    theirs = [who for who in writer.game.characters if who.player == writer.caller]
    notes = [captioned(who, note.text) for who in theirs for note in who.notes if note.secret and not note.gm_only]
    writer.say_all(notes or [Text("There is no secret note for you.")])


@describe.register
def _mended(event: Mended, writer: Writer) -> None:
    writer.head(Text("{who} recovers", who=event.who), event.who)
