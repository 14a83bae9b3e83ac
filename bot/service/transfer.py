"""Export and import: a whole game, or characters from Foundry VTT."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from ..cards.campaign.transfer import IMPORT_CANCELLED, ask_to_import, ask_to_update, export_card, what_was_taken
from ..cards.core.trouble import one_sentence
from ..rules.campaign.history import Imported
from ..rules.campaign.stored import CancelImport, CharacterImport, ConfirmImport, ConfirmUpdate, GameExport, GameImport
from ..rules.characters.arrivals import arrive, make_sheet, namesake, require_may_import
from ..rules.characters.hiding import hide
from ..rules.core.options import Upload
from ..rules.core.refusal import Refusal
from ..rules.play import follow_up
from ..rules.reading.spelling import tidy
from ..rules.state import limits
from ..rules.state.game import Game
from ..rules.state.outside_undo import OutsideUndo
from ..rules.state.recap import Recaps
from ..rules.text import Text, quoted
from ..store import games
from ..store.codec import decode, encode
from ..store.errors import UnreadableDocument
from ..store.imports.bounded import read_json_records, require_small
from ..store.imports.exports import highest_id, portable, read_export, write_export
from ..store.imports.foundry import read_actors
from .history import replace_game
from .open_game import OpenGame
from .request import Reply


@contextmanager
def reading_upload(file: Upload, most_bytes: int = limits.IMPORT_BYTES) -> Iterator[None]:
    """Any fault found in the file becomes a refusal."""
    try:
        require_small(file, most_bytes)
        yield
    except UnreadableDocument as error:
        refused = Text("{file} cannot be imported: {why}. Nothing was changed.")
        raise Refusal(refused.given(file=quoted(tidy(file.name)), why=error.why)) from error


async def export_game(command: GameExport, opened: OpenGame) -> Reply:
    draft = opened.draft
    document = await asyncio.to_thread(write_export, draft.game, draft.outside_undo, await opened.read_recaps())
    return opened.answer(export_card(opened.writer(), opened.stored.name, document))


async def ask_before_importing(command: GameImport, opened: OpenGame) -> Reply:
    with reading_upload(command.file, limits.GAME_FILE_BYTES):
        save = await asyncio.to_thread(read_export, command.file.data)
    upload_id = opened.draft.new_id()
    document = await asyncio.to_thread(encode, save.game, portable(save.game, save.outside_undo), save.recaps)
    card = ask_to_import(opened.writer(), opened.stored.name, save.game, upload_id)
    game_id = await opened.save(partial(games.keep_upload, upload_id=upload_id, document=document))
    return replace(opened.answer(card), game_id=game_id)


async def waiting_upload(opened: OpenGame, upload_id: int) -> str:
    document = await opened.database.read(games.upload, opened.stored.id, upload_id)
    if document is None:
        raise Refusal(Text("That import is done, cancelled, or replaced by a later one. Import the file again."))
    return document


async def import_game(command: ConfirmImport, opened: OpenGame) -> Reply:
    draft, document = opened.draft, await waiting_upload(opened, command.upload)
    save = await asyncio.to_thread(decode, document)
    draft.last_id = max(draft.last_id, await asyncio.to_thread(highest_id, document))
    # Secrets are outside undo, so an import only adds to them: undoing it must not lose one.
    secrets = {*draft.outside_undo.secret_androids, *save.outside_undo.secret_androids}
    draft.outside_undo.secret_androids = sorted(secrets)
    draft.recap_change = save.recaps or Recaps()
    draft.report(Imported())
    replace_game(draft, save.game, absent_since=0)
    return await opened.conclude(command, games.drop_upload)


async def cancel_import(command: CancelImport, opened: OpenGame) -> Reply:
    await waiting_upload(opened, command.upload)
    await opened.save(games.drop_upload)
    return opened.answer(one_sentence(opened.draft.language, IMPORT_CANCELLED))


async def import_characters(command: CharacterImport, opened: OpenGame) -> Reply:
    """New characters join at once. If any name is already in the game, the whole file waits for Update."""
    draft = opened.draft
    if command.player not in (None, opened.request.user):
        draft.require_gm(Text("Only a GM can import a character for someone else."))
    with reading_upload(command.file):
        actors, passed_over = await asyncio.to_thread(lambda: read_actors(read_json_records(command.file.data)))
    arrivals = await asyncio.to_thread(lambda: [(actor, make_sheet(draft, actor, command.player)) for actor in actors])
    sheets = [sheet for _, sheet in arrivals]
    for sheet in sheets if command.hidden else []:
        hide(draft, sheet)
    if not any(namesake(draft.game, sheet) for sheet in sheets):
        for actor, sheet in arrivals:
            await asyncio.to_thread(arrive, draft, sheet, actor.secret_android)
        details = what_was_taken(opened.writer(), arrivals, passed_over)
        return replace(await opened.conclude(command), aside=details)
    for sheet in sheets:
        require_may_import(draft, sheet)
    # The sheets wait as a game of their own, which upgrades and /forget can read like any other upload.
    secrets = OutsideUndo(secret_androids=[sheet.id for actor, sheet in arrivals if actor.secret_android])
    upload_id, document = draft.new_id(), encode(Game(sheets), secrets)
    card = ask_to_update(opened.writer(), arrivals, passed_over, upload_id)
    game_id = await opened.save(partial(games.keep_upload, upload_id=upload_id, document=document))
    return replace(opened.answer(card), game_id=game_id)


async def update_characters(command: ConfirmUpdate, opened: OpenGame) -> Reply:
    waiting = decode(await waiting_upload(opened, command.upload))
    for sheet in waiting.game.characters:
        await asyncio.to_thread(arrive, opened.draft, sheet, sheet.id in waiting.outside_undo.secret_androids)
    follow_up(opened.draft)
    return await opened.conclude(command, games.drop_upload)
