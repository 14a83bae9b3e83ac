"""Runs every command: unwraps it from any panel, form or `Once`, checks access, and performs it.

It also finds the buttons that can no longer work.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from zlib import crc32

from ..cards.core.card import Form
from ..cards.core.phrases import captioned
from ..cards.core.trouble import one_sentence
from ..cards.screen.forms import form_for
from ..rules.campaign.stored import UndoTap
from ..rules.core.command import AskFor, Command, FormWanted, Once
from ..rules.core.draft import Action
from ..rules.core.language import Language
from ..rules.core.refusal import Refusal, refuse_if
from ..rules.screen.panels import Panel
from ..rules.state.game import Game
from ..rules.text import Text
from ..store import journal
from ..store.errors import CannotSave
from .handlers import perform
from .open_game import OpenGame
from .options import build, to_token
from .request import Reply

SPENT_TAPS_KEPT = 30


def _checksum(once: Once) -> int:
    return crc32(to_token(once).encode())


def _why_spent(once: Once, game: Game) -> Text | None:
    if once.this_turn and not (game.combat and game.combat.turn <= once.card):
        return Text("That turn is already over. The newest card has the buttons for this one.")
    return Text("That button has already been used.") if _checksum(once) in game.spent_taps else None


def _spend(once: Once, game: Game) -> None:
    refuse_if(_why_spent(once, game))
    game.spent_taps = [*game.spent_taps, _checksum(once)][-SPENT_TAPS_KEPT:]


async def run(tapped: Command, opened: OpenGame, answers: Mapping[str, str] | None) -> Reply:
    """Check that the caller may use a command, and carry it out.

    A button may wrap its command in a panel, a form or `Once`, and this unwraps each in turn. A form is opened if there
    are no `answers` yet.
    """
    command, draft = tapped, opened.draft
    if isinstance(command, Panel):
        opened.admit(command)
        command = command.inner(draft) or command
    if isinstance(command, AskFor) and answers is None:
        opened.admit(command.command)
        values = command.command.form_values(draft) if isinstance(command.command, Action) else {}
        return _form_reply(opened, form_for(opened.writer(), command, values, tapped))
    if isinstance(command, AskFor):
        command = _filled(command, answers or {}, draft.language)
    opened.admit(command.command if isinstance(command, Once) else command)
    if isinstance(command, Once):
        _spend(command, draft.game)
        command = command.command
    try:
        return await perform(command, opened)
    except FormWanted as wanted:
        if answers is not None:
            raise Refusal(Text("That form needs all of its fields. Open it again.")) from wanted
        return _form_reply(opened, form_for(opened.writer(), wanted.form, wanted.values, wanted.form))


def _form_reply(opened: OpenGame, form: Form) -> Reply:
    # The card is for the terminal, which shows a form as a line to fill in.
    fields = " ".join(f"{field.name}:{field.value}" for field in form.fields)
    return replace(opened.answer(one_sentence(opened.draft.language, captioned(form.title, fields))), form=form)


def _filled(form: AskFor, answers: Mapping[str, str], language: Language) -> Command:
    command = form.command
    kept = {option.name: getattr(command, option.field) for option in command.options}
    return build(type(command), kept | dict.fromkeys(form.asks.split(",")) | dict(answers), language)


async def dead_among(buttons: Collection[Command], opened: OpenGame) -> set[Command]:
    """The buttons that could no longer work for anyone, so that they can go dark."""
    # A button is judged by the whole game, whoever tapped its card.
    opened.draft.hidden.put_back(opened.draft.game)
    return {button for button in buttons if not await _is_live(button, opened)}


async def _is_live(button: Command, opened: OpenGame) -> bool:
    match button:
        case Once():
            return not _why_spent(button, opened.draft.game) and await _is_live(button.command, opened)
        case Action():
            return button.is_live(opened.draft)
        case UndoTap():
            # The action is already saved, so a failed read must not make it look as if it had failed.
            with suppress(CannotSave):
                return await opened.database.read(journal.looks_undoable, opened.stored.id, button.entry)
    return True
