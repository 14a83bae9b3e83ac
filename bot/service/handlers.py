"""Which function carries out each command."""

from collections.abc import Awaitable, Callable
from typing import Any

from ..rules.campaign.requests import AskForAWayOut, AskTheGm, Decline
from ..rules.campaign.stored import (
    CancelImport,
    CharacterImport,
    ConfirmDelete,
    ConfirmImport,
    ConfirmPanicTable,
    ConfirmUpdate,
    Details,
    Forget,
    GameCreate,
    GameDelete,
    GameExport,
    GameImport,
    GameList,
    GameUse,
    Log,
    LogPage,
    Missed,
    More,
    SeeResult,
    TableExport,
    TableImport,
    Undo,
    UndoTap,
)
from ..rules.core.command import Command
from . import asking_gm, history, privacy, server_games, tables, transfer
from .open_game import OpenGame, perform_action
from .request import Reply

# Most commands are actions, which need only their own game. These need its history, a file or the server's other games.
_HANDLERS: dict[type[Command], Callable[[Any, OpenGame], Awaitable[Reply]]] = {
    Undo: history.undo,
    UndoTap: history.undo,
    Log: history.show_log,
    LogPage: history.show_log_page,
    SeeResult: history.see_result,
    Details: history.show_details,
    Missed: history.show_missed,
    More: history.show_more,
    AskTheGm: asking_gm.ask,
    AskForAWayOut: asking_gm.ask,
    Decline: asking_gm.decline,
    Forget: privacy.forget,
    GameCreate: server_games.create_game,
    GameUse: server_games.use_game,
    GameList: server_games.list_games,
    GameDelete: server_games.ask_before_deleting,
    ConfirmDelete: server_games.delete_game,
    TableImport: tables.import_table,
    ConfirmPanicTable: tables.use_panic_table,
    TableExport: tables.export_table,
    GameExport: transfer.export_game,
    GameImport: transfer.ask_before_importing,
    ConfirmImport: transfer.import_game,
    CancelImport: transfer.cancel_import,
    CharacterImport: transfer.import_characters,
    ConfirmUpdate: transfer.update_characters,
}


async def perform(command: Command, opened: OpenGame) -> Reply:
    return await _HANDLERS.get(type(command), perform_action)(command, opened)
