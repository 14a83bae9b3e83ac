"""Runs every command: unwraps it from any panel, form or `Once`, checks access, and performs it.

It also finds the buttons that can no longer work.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace

from ..cards.core.card import UNTICKED, Form
from ..cards.core.phrases import captioned
from ..cards.core.trouble import one_sentence
from ..cards.screen.forms import form_for
from ..rules.campaign.requests import Allow
from ..rules.campaign.stored import Resend, TryAgain, UndoTap
from ..rules.core.command import AskFor, Command, FormWanted, Once
from ..rules.core.draft import Action
from ..rules.core.language import Language
from ..rules.core.refusal import Refusal
from ..rules.screen.panels import Panel
from ..rules.text import Text
from ..store import journal
from ..store.errors import CannotSave
from .asking_gm import allowed_command
from .handlers import perform
from .liveness import is_live, spend
from .open_game import OpenGame
from .options import build
from .request import Reply
from .typed import recall


async def run(tapped: Command, opened: OpenGame, answers: Mapping[str, str] | None) -> Reply:
    """Check that the caller may use a command, and carry it out.

    A button may stand for a command in the store, or wrap it in a panel, a form or `Once`. This unwraps each in turn.
    A form is opened if there are no `answers` yet.
    """
    command, draft = tapped, opened.draft
    typed_before: Mapping[str, str] = {}
    if isinstance(command, TryAgain):
        kept = await recall(opened, command.typed, draft.user)
        command, typed_before = kept.command(), kept.answers
    if isinstance(command, Resend):
        command = (await recall(opened, command.typed, draft.user)).command(command.number)
    opened.attempted = command
    if isinstance(command, Panel):
        opened.admit(command)
        opened.attempted = getattr(command, "then", None)
        command = opened.attempted = command.inner(draft) or command
    if isinstance(command, AskFor) and answers is None:
        opened.admit(command.command)
        values = command.command.form_values(draft) if isinstance(command.command, Action) else {}
        return _form_reply(opened, form_for(opened.writer(), command, {**values, **typed_before}, tapped))
    if isinstance(command, AskFor):
        command = opened.attempted = _filled(command, answers or {}, draft.language)
    opened.admit(command.command if isinstance(command, Once) else command)
    if isinstance(command, Once):
        spend(command, draft.game)
        command = command.command
    if isinstance(command, Allow):
        command = await allowed_command(command, opened)
        opened.admit(command)
    try:
        return await perform(command, opened)
    except FormWanted as wanted:
        if answers is not None:
            raise Refusal(Text("That form needs all of its fields.")) from wanted
        return _form_reply(opened, form_for(opened.writer(), wanted.form, wanted.values, wanted.form))


def _form_reply(opened: OpenGame, form: Form) -> Reply:
    # The card is for the terminal, which shows a form as a line to fill in.
    fields = " ".join(f"{field.name}:{field.value}" for field in form.fields)
    return replace(opened.answer(one_sentence(opened.draft.language, captioned(form.title, fields))), form=form)


def _filled(form: AskFor, answers: Mapping[str, str], language: Language) -> Command:
    command = form.command
    kept = {option.name: getattr(command, option.field) for option in command.options}
    # A box that is left unticked must not reveal what is already hidden.
    given = {name: answer for name, answer in answers.items() if (name, answer) != ("hidden", UNTICKED)}
    return build(type(command), kept | dict.fromkeys(form.asks.split(",")) | given, language)


async def dead_among(buttons: Collection[Command], opened: OpenGame) -> set[Command]:
    """The buttons that could no longer work for anyone, so that they can go dark."""
    # A button is judged by the whole game, whoever tapped its card.
    opened.draft.hidden.put_back(opened.draft.game)
    return {button for button in buttons if not await _is_live(button, opened)}


async def _is_live(button: Command, opened: OpenGame) -> bool:
    if isinstance(button, UndoTap):
        # The action is already saved, so a failed read must not make it look as if it had failed.
        with suppress(CannotSave):
            return await opened.database.read(journal.looks_undoable, opened.stored.id, button.entry)
    return is_live(button, opened.draft)
