"""Fitting a private card's controls into one message."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import ceil

from ...rules.core.command import Command
from ...rules.text import Text
from ..core.card import MENU_OPTIONS, Group, Style
from ..core.writer import Writer


class Pager:
    """Splits a private card's long menus into pages. Picking "More…" in any menu turns the page of them all."""

    def __init__(self, writer: Writer, page: int, wrap: Callable[[Command], Command], turn_page: Command) -> None:
        self.writer, self.page, self.wrap, self.turn_page = writer, page, wrap, turn_page

    @contextmanager
    def menu(self, group: Group, wrapped: bool = True) -> Iterator[None]:
        """What is offered inside becomes one menu, whose entries each act and then redraw the card."""
        with self.writer.offered_apart() as entries:
            yield
        room = MENU_OPTIONS if len(entries) <= MENU_OPTIONS else MENU_OPTIONS - 1
        start = self.page % max(1, ceil(len(entries) / room)) * room
        self.writer.add_choices(
            replace(
                entry, command=self.wrap(entry.command) if wrapped else entry.command, group=group, style=Style.IN_MENU
            )
            for entry in entries[start : start + room]
        )
        if len(entries) > MENU_OPTIONS:
            self.writer.offer(Text("More…"), self.turn_page, group, Style.IN_MENU)

    @contextmanager
    def buttons(self, group: Group) -> Iterator[None]:
        with self.writer.offered_apart() as entries:
            yield
        self.writer.add_choices(replace(entry, command=self.wrap(entry.command), group=group) for entry in entries)
