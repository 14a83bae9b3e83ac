"""A Card's choices as buttons and menus. Each carries its whole command, so none needs a live view."""

import logging
import secrets
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

import discord

from ..cards.core.arranging import LabelledChoice, arrange
from ..cards.core.card import FOR_GM, MENU_OPTIONS, MORE_ACTIONS, Card, Choice, Group, Place, Style
from ..rules.core.command import Command
from ..service.options import from_token, from_tokens, to_token
from .markdown import clip

log = logging.getLogger(__name__)

ROWS, BUTTONS_A_ROW, BUTTON_LABEL, MENU_LABEL, CUSTOM_ID = 5, 5, 80, 100, 100
# More buttons of one kind than this fill a phone's screen.
MOST_BUTTONS = 10
MOST_GM_BUTTONS = PUBLIC_ROW = 3
PREFIX, MENU = "pb", "menu"
_STYLES = {
    Style.ASKED: discord.ButtonStyle.primary,
    Style.HANDY: discord.ButtonStyle.secondary,
    Style.OPTIONAL: discord.ButtonStyle.secondary,
    Style.DESTRUCTIVE: discord.ButtonStyle.danger,
}

Item = discord.ui.Button[discord.ui.View] | discord.ui.Select[discord.ui.View]


def custom_id(game_id: int, command: Command) -> str:
    return f"{PREFIX}:{game_id}:{to_token(command)}"


def form_id(game_id: int, command: Command) -> str:
    """A phone keeps a form's text by its id, and would show old stats again. So each form gets an id of its own."""
    return f"{PREFIX}:{game_id}.{secrets.token_hex(2)}:{to_token(command)}"


def read_tap(tapped_id: str, values: list[str]) -> tuple[int, Command] | None:
    """The game and the command, from a pressed button, a menu's picks or a submitted form."""
    prefix, _, rest = tapped_id.partition(":")
    game_and_nonce, _, token = rest.partition(":")
    game_id, _, _ = game_and_nonce.partition(".")
    if prefix != PREFIX or not game_id.isdecimal():
        return None
    command = from_tokens(values or [token])
    return (int(game_id), command) if command else None


def views_for(card: Card, game_id: int) -> list[discord.ui.View]:
    """The card's controls. If a private card's menus cannot hold them all, each further view gets its own message."""
    entries = [entry for entry in card.labelled_choices() if _fits_a_menu(entry[1])]
    if not card.private:
        return [_view(_public_rows(card, entries, game_id))] if entries else []
    rows = _rows(card, entries, game_id, MOST_BUTTONS)
    if len(rows) > ROWS:
        rows = _rows(card, entries, game_id, BUTTONS_A_ROW)
    if len(rows) > ROWS:
        rows = _rows(card, [(label, _moved_to_menu(choice)) for label, choice in entries], game_id, BUTTONS_A_ROW)
    return [_view(rows[start : start + ROWS]) for start in range(0, len(rows), ROWS)]


def _public_rows(card: Card, entries: list[LabelledChoice], game_id: int) -> list[list[Item]]:
    """A few buttons, three to a row as a phone shows them, and one menu whose title says what is in it."""
    fitting = [
        (label, choice if _fits_a_button(choice, game_id) else replace(choice, style=Style.IN_MENU))
        for label, choice in entries
    ]
    arranged = arrange(card, fitting)
    buttons = [_button(label, choice, game_id) for label, choice in arranged.buttons]
    rows = [buttons[start : start + PUBLIC_ROW] for start in range(0, len(buttons), PUBLIC_ROW)]
    if arranged.menu:
        rows.append([_menu(clip(arranged.menu_title, MENU_LABEL), arranged.menu, f"{PREFIX}:{game_id}:{MENU}:0")])
    return rows


def _fits_a_button(choice: Choice, game_id: int) -> bool:
    return len(custom_id(game_id, choice.command)) <= CUSTOM_ID


def _fits_a_menu(choice: Choice) -> bool:
    """One that does not is a bug. It is left out, since Discord would refuse the whole message for it."""
    fits = len(to_token(choice.command)) <= CUSTOM_ID
    if not fits:
        log.error("A control for %s is left out, because its id is too long", type(choice.command).__name__)
    return fits


def _moved_to_menu(choice: Choice) -> Choice:
    optional = choice.style in (Style.OPTIONAL, Style.HANDY) and choice.group.place is Place.USUAL
    return replace(choice, group=MORE_ACTIONS, style=Style.IN_MENU) if optional else choice


def _rows(card: Card, entries: list[LabelledChoice], game_id: int, most_buttons: int) -> list[list[Item]]:
    """Lay the choices out by group. A group becomes a menu if it has more than `most_buttons`."""
    groups: dict[Group, list[LabelledChoice]] = defaultdict(list)
    for label, choice in entries:
        groups[choice.group].append((label, choice))
    rows: list[list[Item]] = []
    for group, members in groups.items():
        too_many = len(members) > (MOST_GM_BUTTONS if group is FOR_GM else most_buttons)
        too_long = not all(_fits_a_button(choice, game_id) for _, choice in members)
        if too_many or too_long or any(choice.style is Style.IN_MENU for _, choice in members):
            for start in range(0, len(members), MENU_OPTIONS):
                part = members[start : start + MENU_OPTIONS]
                span = f" ({start + 1}–{start + len(part)})" if len(members) > MENU_OPTIONS else ""
                rows.append(
                    [_menu(card.language.say(group.title) + span, part, f"{PREFIX}:{game_id}:{MENU}:{len(rows)}")]
                )
            continue
        buttons = [_button(label, choice, game_id) for label, choice in members]
        last = rows[-1] if rows else []
        shares_row = last and isinstance(last[0], discord.ui.Button) and group.place is not Place.GM_ROW
        if shares_row and len(last) + len(buttons) <= BUTTONS_A_ROW:
            last += buttons
        else:
            rows += [buttons[start : start + BUTTONS_A_ROW] for start in range(0, len(buttons), BUTTONS_A_ROW)]
    return rows


def _button(label: str, choice: Choice, game_id: int) -> Item:
    return discord.ui.Button(
        label=clip(label, BUTTON_LABEL), style=_STYLES[choice.style], custom_id=custom_id(game_id, choice.command)
    )


def _menu(placeholder: str, entries: list[LabelledChoice], menu_id: str) -> Item:
    options = [
        discord.SelectOption(
            label=clip(label, MENU_LABEL),
            value=to_token(choice.command),
            description=clip(choice.hint, MENU_LABEL) or None,
        )
        for label, choice in entries
    ]
    most = len(options) if entries[0][1].group.several else 1
    return discord.ui.Select(placeholder=placeholder, options=options, custom_id=menu_id, max_values=most)


def _view(rows: list[list[Item]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in row:
            item.row = number
            view.add_item(item)
    # discord.py keeps a view that is still running for as long as the process lives.
    view.stop()
    return view


def _command_of(button_id: str | None) -> Command | None:
    tap = read_tap(button_id or "", [])
    return tap[1] if tap else None


def lit_controls(message: discord.Message) -> list[Command]:
    """The commands of a message's enabled buttons and, on a public card, of its menu."""
    items = [item for row in message.components if isinstance(row, discord.ActionRow) for item in row.children]
    commands = [_command_of(item.custom_id) for item in items if isinstance(item, discord.Button) and not item.disabled]
    if not message.flags.ephemeral:
        menus = (item for item in items if isinstance(item, discord.SelectMenu))
        commands += [from_token(option.value) for menu in menus for option in menu.options]
    return [command for command in commands if command]


def with_dark_buttons(message: discord.Message, dead: Collection[Command]) -> discord.ui.View:
    """A posted message's controls, with these buttons disabled. A menu's entry cannot be, so it is taken out."""
    view = discord.ui.View.from_message(message, timeout=None)
    view.stop()
    for item in view.children:
        if isinstance(item, discord.ui.Button) and _command_of(item.custom_id) in dead:
            item.disabled = True
        elif isinstance(item, discord.ui.Select):
            item.options = [option for option in item.options if from_token(option.value) not in dead]
            if not item.options:
                view.remove_item(item)
    return view
