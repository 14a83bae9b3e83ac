"""Undo, the log, and the buttons that look back at a card."""

from dataclasses import replace
from functools import partial

from ..cards.campaign.history import details_card, log_card, missed_card
from ..cards.screen.more import more_card
from ..cards.screen.secrets import result_card
from ..rules.campaign.history import Appeared, Undone, Vanished
from ..rules.campaign.stored import Details, Log, LogPage, Missed, More, SeeResult, Undo, UndoTap
from ..rules.characters.roster import CharacterClaim
from ..rules.core.common_events import Changed
from ..rules.core.draft import Draft
from ..rules.core.refusal import Refusal
from ..rules.reading.who import means_everyone, select_anyone
from ..rules.state import limits
from ..rules.state.game import Game
from ..rules.state.outside_undo import RestoredRolls
from ..rules.text import Text
from ..store import journal, recent_cards
from ..store.codec import decode
from .open_game import OpenGame, in_thread_if_slow
from .redrawing import read_kept
from .request import Reply

PAGE, MISSED_PAGE = 6, 15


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
            Text("There is nothing left to undo. The bot can undo the last {steps} actions.", steps=limits.UNDO_STEPS)
        )
    entry, document = latest
    if isinstance(command, UndoTap) and command.entry != entry.id:
        raise Refusal(
            Text(
                "Only the latest action can be undone. More has happened since that one, or it is already undone. "
                "Use /log to see."
            )
        )
    if entry.user != draft.user:
        draft.require_gm(Text("The latest action is not yours, so only a GM can undo it."))
    # If this is refused, "Ask the GM" must ask about this action, and not whichever is the latest by then.
    opened.attempted = UndoTap(entry=entry.id)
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


async def show_details(command: Details, opened: OpenGame) -> Reply:
    entries = await opened.database.read(journal.between, opened.stored.id, command.first, command.last)
    if not entries:
        raise Refusal(Text("That roll is no longer in the log."))
    return opened.answer(details_card(opened.writer(), entries))


async def show_missed(command: Missed, opened: OpenGame) -> Reply:
    draft = opened.draft
    entries = await opened.database.read(
        journal.since_last_change_by, opened.stored.id, draft.user, command.after, MISSED_PAGE + 1, draft.is_gm
    )
    later = Missed(after=entries[MISSED_PAGE - 1].number) if entries[MISSED_PAGE:] else None
    return opened.answer(missed_card(opened.writer(), entries[:MISSED_PAGE], later))


async def show_more(command: More, opened: OpenGame) -> Reply:
    recent = await opened.database.read(recent_cards.read, opened.stored.id, command.entry)
    left_over = read_kept(recent.document).live_choices(opened.draft) if recent else []
    return opened.answer(more_card(opened.writer(), command, left_over))
