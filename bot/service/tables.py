"""A GM's tables, to and from files."""

import asyncio
from dataclasses import replace
from functools import partial

from ..cards.campaign.editions import ask_to_use_panic_table, panic_export_card
from ..cards.campaign.transfer import columns_not_read, table_export_card
from ..rules.alien.editions.edition import edition_of
from ..rules.campaign.editions import names_the_panic_table, set_panic_table
from ..rules.campaign.stored import ConfirmPanicTable, TableExport, TableImport
from ..rules.campaign.tables import keep_table, read_table_name
from ..rules.core.options import Upload
from ..rules.play import follow_up
from ..rules.rulesets import Feature
from ..rules.state.game import Game
from ..rules.state.outside_undo import OutsideUndo
from ..store import games
from ..store.codec import decode, encode
from ..store.imports.panic_tables import is_panic_file, read_panic_file, write_panic_file
from ..store.imports.table_files import read_table_file, write_table_file
from .open_game import OpenGame
from .request import Reply
from .transfer import reading_upload, waiting_upload


async def import_table(command: TableImport, opened: OpenGame) -> Reply:
    """A long file is slow to read, so it is read in a thread while other servers carry on."""
    with reading_upload(command.file):
        if command.name:
            for_panic = names_the_panic_table(opened.draft.language, command.name)
        else:
            for_panic = await asyncio.to_thread(is_panic_file, command.file)
        if for_panic:
            return await _ask_to_use(opened, command.file)
        found = await asyncio.to_thread(read_table_file, opened.draft.language, command.file, command.name)
    keep_table(opened.draft, found.table)
    unread = columns_not_read(opened.writer(), found.unread_columns) if found.unread_columns else None
    return replace(await opened.conclude(command), aside=unread)


async def _ask_to_use(opened: OpenGame, file: Upload) -> Reply:
    draft = opened.draft
    draft.require(Feature.STRESS)
    found = await asyncio.to_thread(read_panic_file, draft.language, file)
    # The rows wait as a game of their own, like any other upload.
    upload_id, document = draft.new_id(), encode(Game(panic_table=found.rows), OutsideUndo())
    card = ask_to_use_panic_table(opened.writer(), found.rows, found.unread_columns, upload_id)
    game_id = await opened.save(partial(games.keep_upload, upload_id=upload_id, document=document))
    return replace(opened.answer(card), game_id=game_id)


async def use_panic_table(command: ConfirmPanicTable, opened: OpenGame) -> Reply:
    set_panic_table(opened.draft, decode(await waiting_upload(opened, command.upload)).game.panic_table)
    follow_up(opened.draft)
    return await opened.conclude(command, games.drop_upload)


async def export_table(command: TableExport, opened: OpenGame) -> Reply:
    if names_the_panic_table(opened.draft.language, command.name):
        opened.draft.require(Feature.STRESS)
        return opened.answer(
            panic_export_card(opened.writer(), write_panic_file(edition_of(opened.draft.game).panic_table))
        )
    table = read_table_name(opened.draft.game, command.name)
    return opened.answer(table_export_card(opened.writer(), table, write_table_file(table)))
