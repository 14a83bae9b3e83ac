"""Undo and the log."""

from dataclasses import replace
from functools import partial

from ..cards.campaign.history import log_card
from ..cards.screen.secrets import result_card
from ..rules.campaign.history import Appeared, Undone, Vanished
from ..rules.campaign.stored import Log, LogPage, SeeResult, Undo, UndoTap
from ..rules.characters.roster import CharacterClaim
from ..rules.core.common_events import Changed
from ..rules.core.draft import Draft
from ..rules.core.refusal import Refusal
from ..rules.reading.who import means_everyone, select_anyone
from ..rules.state import limits
from ..rules.state.game import Game
from ..rules.state.outside_undo import RestoredRolls
from ..rules.text import Text
from ..store import journal
from ..store.codec import decode
from .open_game import OpenGame, in_thread_if_slow
from .request import Reply

PAGE = 6


def replace_game(draft: Draft, game: Game, absent_since: int) -> None:
    """Put another game in this one's place, and report who differs.

    The other game may owe rolls that this one does not. No card since the id `absent_since` has shown them.
    """
    draft.hidden.put_back(draft.game)
    old, draft.game = draft.game, game
    for character in old.characters:
        if not (now := game.character(character.id)):
            draft.report(Vanished(character))
        elif now != character or old.owed_by(character) != game.owed_by(now):
            draft.report(Changed(now, character))
    draft.events += [Appeared(character) for character in game.characters if not old.character(character.id)]
    shown = set(old.prompts)
    if returned := [prompt.id for prompt in game.prompts if prompt not in shown]:
        absences = [*draft.outside_undo.absences, RestoredRolls(returned, absent_since, draft.new_id())]
        draft.outside_undo.absences = absences[-limits.UNDO_STEPS :]


async def undo(command: Undo | UndoTap, opened: OpenGame) -> Reply:
    """Put back the game as it was saved before the latest action, if the caller may take that action back."""
    draft = opened.draft
    latest = await opened.database.read(journal.latest_undoable, opened.stored.id)
    if latest is None:
        raise Refusal(
            Text("There is nothing left to undo. Undo reaches back {steps} actions.", steps=limits.UNDO_STEPS)
        )
    entry, document = latest
    if isinstance(command, UndoTap) and command.entry != entry.id:
        raise Refusal(
            Text("That is not the latest action: more has happened since, or it is already undone. See /log.")
        )
    if entry.user != draft.user:
        draft.require_gm(Text("The latest action is not yours, so only a GM can undo it."))
    if entry.chance_used:
        draft.require_gm(Text("That action rolled dice or drew cards, so only a GM can undo it."))
    if entry.slash == CharacterClaim.slash:
        draft.require_gm(Text("Playing a character lets you read their secret notes, so only a GM can undo that."))
    draft.report(Undone(entry))
    earlier = await in_thread_if_slow(document, partial(decode, document))
    replace_game(draft, earlier.game, absent_since=entry.id)
    return await opened.conclude(command, partial(journal.mark_undone, number=entry.number))


async def show_log(command: Log, opened: OpenGame) -> Reply:
    whole_game = not command.who or means_everyone(opened.draft, command.who)
    character = 0 if whole_game else select_anyone(opened.draft, command.who).one().id
    return await show_log_page(LogPage(before=opened.stored.last_entry + 1, character=character), opened)


async def show_log_page(command: LogPage, opened: OpenGame) -> Reply:
    entries = await opened.database.read(
        journal.page, opened.stored.id, command.before, command.character, PAGE + 1, opened.draft.is_gm
    )
    older = replace(command, before=entries[PAGE - 1].number) if entries[PAGE:] else None
    writer = opened.writer()
    return opened.answer(log_card(writer, entries[:PAGE], writer.game.character(command.character), older))


async def see_result(command: SeeResult, opened: OpenGame) -> Reply:
    entry = await opened.database.read(journal.by_id, opened.stored.id, command.entry)
    if entry is None or entry.for_gms is None:
        raise Refusal(Text("That roll is no longer in the log."))
    return opened.answer(result_card(opened.writer(), entry.for_gms))
