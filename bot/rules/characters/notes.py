"""Notes on a sheet."""

from typing import Annotated

from ..core.command import Access, Mode
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event, is_about_an_npc
from ..core.options import Help, Longest, MayBeSecret
from ..core.refusal import Refusal
from ..core.view import View, may_read
from ..reading.completion import Who
from ..reading.matching import GONE
from ..reading.who import select
from ..state import limits
from ..state.character import Character, Note
from ..text import Text


class NoteHandedOut(Event, public=True):
    """What the table is told of a GM's secret note. It names nobody."""


class Noted(CharacterEvent):
    note: Note
    added: bool

    def for_players(self, view: View) -> Event | None:
        if may_read(view.audience, self.who, self.note) and not is_about_an_npc(self):
            return self
        for_a_player = self.who.player and not self.note.gm_only
        return NoteHandedOut() if self.added and self.note.by_gm and for_a_player else None


class NotesRead(Event, public=True):
    pass


def add_note(draft: Draft, character: Character, text: str, secret: bool, gm_only: bool = False) -> Note:
    if len(character.notes) >= limits.NOTES:
        raise Refusal(
            Text(
                "{who} already has {most} notes, and cannot have more. Remove one from the sheet.",
                who=character,
                most=limits.NOTES,
            )
        )
    character.notes.append(Note(draft.new_id(), text, secret or gm_only, gm_only, by_gm=draft.is_gm))
    return character.notes[-1]


class NoteCommand(Action, slash="note", access=Access.PLAYER):
    help = Help("Add a note to a character's sheet")
    title = Text("Notes")

    text: Annotated[str, Longest(limits.NOTE_LENGTH), Help("The note, in up to 300 characters"), MayBeSecret()]
    who: Who = None
    secret: Annotated[bool, Help("Only the GM and that character's player can read it")] = False
    gm_only: Annotated[bool, Help("GM: only GMs can read it, and nothing is posted")] = False

    def apply(self, draft: Draft) -> None:
        if self.gm_only:
            draft.require_gm(
                Text("Only a GM can write a note for GMs alone. To share one with your GM, use `secret:True`.")
            )
        for character in select(draft, self.who).characters:
            draft.report(Noted(character, add_note(draft, character, self.text, self.secret, self.gm_only), added=True))


class RemoveNote(Action, tap="unnote", access=Access.PLAYER):
    character: int
    note: int

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        note = next((note for note in character.notes if note.id == self.note), None)
        if note is None or not may_read(draft.caller, character, note):
            raise Refusal(GONE)
        if note.by_gm:
            draft.require_gm(Text("A GM wrote that note, so only a GM can remove it."))
        character.notes.remove(note)
        draft.report(Noted(character, note, added=False))


class ReadNote(Action, tap="readnote", access=Access.ANYONE, mode=Mode.READ):
    def apply(self, draft: Draft) -> None:
        draft.report(NotesRead())
