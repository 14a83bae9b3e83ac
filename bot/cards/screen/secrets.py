"""Cards for reveals, secret rolls and secret notes."""

from dataclasses import replace

from ...rules.campaign.history import LogText
from ...rules.campaign.stored import SeeResult
from ...rules.characters.hiding import Reveal, Revealed
from ...rules.characters.notes import NoteHandedOut, NotesRead, ReadNote
from ...rules.core.common_events import Mended
from ...rules.reading.matching import ref
from ...rules.screen.secret_rolls import RolledSecretly
from ...rules.screen.spotting import Ambush, Spotted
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


@describe.register
def _spotted(event: Spotted, writer: Writer) -> None:
    """The side that won has "Ambush". The GM can still give it to the other."""
    lurker = event.who
    outcome = Text("The crew has the drop on {who}.") if event.crew_wins else Text("{who} has the drop on the crew.")
    writer.open_with(outcome.given(who=lurker))
    writer.offer(Text("Reveal"), Reveal(who=ref(lurker)), style=Style.HANDY)
    if not writer.game.combat:
        ambush = Ambush(lurker=lurker.id, party=event.party, by_crew=event.crew_wins)
        writer.offer(Text("Ambush"), ambush, style=Style.HANDY)
        writer.offer(Text("Let the other side ambush"), replace(ambush, by_crew=not event.crew_wins))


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
