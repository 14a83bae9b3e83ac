"""Export and import: a whole game, or one character from Foundry VTT."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..cards import campaign as cards
from ..cards.card import Card
from ..rules import limits, soundness
from ..rules.arrivals import Arrive
from ..rules.campaign import (
    CancelImport,
    CharacterImport,
    ConfirmImport,
    GameExport,
    GameImport,
    Imported,
    ReplaceGame,
    Upload,
)
from ..rules.refusal import Refusal
from ..rules.state import Backstage
from ..rules.text import quoted, tidy
from ..store import codec, games
from ..store.errors import UnreadableDocument
from ..store.foundry import read_actor
from .desk import Desk, perform


def _portable(save: codec.Save) -> codec.Save:
    """GMs, proposals and the board belong to one server, so only the secrets travel with a game."""
    secrets = [each.id for each in save.game.characters if each.id in save.backstage.secret_androids]
    return codec.Save.of(save.game, Backstage(secret_androids=secrets))


@contextmanager
def _reading(file: Upload) -> Iterator[Any]:
    """The file's JSON. Any fault found in it becomes a refusal."""
    try:
        if file.size > limits.IMPORT_BYTES:
            raise UnreadableDocument("it is over the limit of 2 MiB")
        if not file.data.strip():
            raise UnreadableDocument("it is empty")
        yield codec.parse_json(file.data)
    except UnreadableDocument as error:
        raise Refusal(tidy(f"{quoted(file.name)} cannot be imported: {error}. Nothing was changed.")) from error


@perform.register
async def _export(command: GameExport, desk: Desk) -> Card:
    save = _portable(codec.decode(desk.stored.document))
    return cards.exported(desk.stored.name, save.game, codec.encode_readably(save))


@perform.register
async def _ask_to_import(command: GameImport, desk: Desk) -> Card:
    with _reading(command.file) as data:
        save = _portable(codec.decode_parsed(data))
        if fault := soundness.first_fault(save.game):
            raise UnreadableDocument(fault)
    upload = desk.table.new_id()
    await desk.save()
    await games.keep_upload(desk.db, desk.stored.id, upload, codec.encode(save))
    return cards.ask_to_import(desk.stored.name, desk.table.game, save.game, upload)


async def _take_upload(desk: Desk, upload: int) -> str:
    document = await games.take_upload(desk.db, desk.stored.id, upload)
    if document is None:
        raise Refusal("That import is done, cancelled, or replaced by a later one. Use /game import again.")
    return document


@perform.register
async def _import(command: ConfirmImport, desk: Desk) -> Card:
    save = codec.decode(await _take_upload(desk, command.upload))
    table = desk.table
    table.last_id = max(table.last_id, soundness.highest_id(save.game))
    # Secrets are outside undo, so an import only adds to them: undoing it must not lose one.
    table.backstage.secret_androids = sorted({*table.backstage.secret_androids, *save.backstage.secret_androids})
    return await desk.play(ReplaceGame(game=save.game, event=Imported()), command)


@perform.register
async def _cancel_import(command: CancelImport, desk: Desk) -> Card:
    await _take_upload(desk, command.upload)
    return cards.IMPORT_CANCELLED


@perform.register
async def _import_character(command: CharacterImport, desk: Desk) -> Card:
    if command.player not in (None, desk.request.user):
        desk.table.require_gm("import a character for someone else")
    with _reading(command.file) as data:
        actor = read_actor(data)
    card = await desk.play(Arrive(actor=actor, player=command.player), command)
    desk.aside = cards.what_was_taken(actor, desk.table.game.characters[-1])
    return card
