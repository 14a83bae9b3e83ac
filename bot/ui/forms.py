"""A Form as a Discord modal. Its id holds its command, so it can be submitted after a restart."""

from typing import Any

import discord

from ..cards.core.card import TICKED, UNTICKED, Form, FormField
from .controls import form_id
from .markdown import clip, length

TITLE_LENGTH = LABEL_LENGTH = 45
HELP_LENGTH, TEXT_LENGTH = 100, 4000


def modal_for(form: Form, game_id: int) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=clip(form.title, TITLE_LENGTH), custom_id=form_id(game_id, form.command))
    for asked in form.fields:
        help_text = clip(asked.help, HELP_LENGTH) or None
        modal.add_item(
            discord.ui.Label(text=clip(asked.label, LABEL_LENGTH), description=help_text, component=_input(asked))
        )
    # Otherwise discord.py would keep it in memory, waiting for the answers.
    modal.stop()
    return modal


def _input(asked: FormField) -> discord.ui.Item[Any]:
    if asked.ticked is not None:
        return discord.ui.Checkbox(custom_id=asked.name, default=asked.ticked)
    if asked.choices:
        picked = asked.value.split(",") if asked.several else [asked.value]
        options = [
            discord.SelectOption(label=label, value=value, default=value in picked) for value, label in asked.choices
        ]
        return discord.ui.Select(
            custom_id=asked.name,
            options=options,
            required=asked.required,
            min_values=int(asked.required),
            max_values=len(options) if asked.several else 1,
        )
    # What was refused for being too long must still fit, or Discord would not open the form.
    longest = min(max(asked.longest or TEXT_LENGTH, length(asked.value)), TEXT_LENGTH)
    return discord.ui.TextInput(
        custom_id=asked.name,
        style=discord.TextStyle.paragraph if asked.multiline else discord.TextStyle.short,
        default=clip(asked.value, longest) or None,
        required=asked.required,
        max_length=longest,
    )


def read_answers(rows: list[dict[str, Any]]) -> dict[str, str]:
    inputs = [item for row in rows for item in row.get("components") or [row["component"]]]
    return {item["custom_id"]: _answer(item) for item in inputs}


def _answer(item: dict[str, Any]) -> str:
    if item["type"] == discord.ComponentType.checkbox.value:
        return TICKED if item.get("value") else UNTICKED
    return item.get("value") or ",".join(item.get("values") or [])
