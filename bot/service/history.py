"""Undo and the log."""

from ..cards.card import Card
from ..cards.history import log_card
from ..rules.campaign import Log, LogPage, ReplaceGame, Undo, Undone, UndoTap
from ..rules.refusal import NotAllowed, Refusal
from ..rules.text import fold
from ..rules.who import EVERYONE, select_anyone
from ..store import codec, journal
from .desk import Desk, perform

PAGE = 6


@perform.register
async def _undo(command: Undo | UndoTap, desk: Desk) -> Card:
    table = desk.table
    latest = await journal.take_latest_undoable(desk.db, desk.stored.id)
    if latest is None:
        raise Refusal("There is nothing left to undo. Undo reaches back 25 actions.")
    entry, document = latest
    if isinstance(command, UndoTap) and command.entry != entry.id:
        raise Refusal("That is not the latest action: more has happened since, or it is already undone. See /log.")
    if not table.is_gm and entry.user != table.user:
        raise NotAllowed("The latest action is not yours, so only a GM can undo it.")
    if not table.is_gm and entry.chance_used:
        raise NotAllowed("That action rolled dice or drew cards, so only a GM can undo it.")
    by_hand = [line.strip() for line in entry.card if line.startswith("d6 ") and entry.chance_used and not entry.dice]
    undone = Undone(entry.card[0], entry.user, entry.dice, by_hand)
    return await desk.play(ReplaceGame(game=codec.decode(document).game, event=undone), command)


@perform.register
async def _log(command: Log, desk: Desk) -> Card:
    whole_game = not command.who or fold(command.who) == EVERYONE
    character = 0 if whole_game else select_anyone(desk.table, command.who).one().id
    return await _log_page(LogPage(before=desk.stored.last_entry + 1, character=character), desk)


@perform.register
async def _log_page(command: LogPage, desk: Desk) -> Card:
    entries = await journal.page(desk.db, desk.stored.id, command.before, command.character, PAGE + 1)
    older = LogPage(before=entries[PAGE - 1].number, character=command.character) if entries[PAGE:] else None
    return log_card(entries[:PAGE], desk.table.game.character(command.character), older)
