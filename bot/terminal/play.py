"""`panicbot play` and `panicbot demo`."""

import asyncio
import io
import os
import sys
import time
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

from ..cards.core.card import Form
from ..config import SetupError
from ..rules.catalog import SLASH_COMMANDS
from ..service.service import Service
from ..store.database import Database
from ..store.files import IN_MEMORY
from . import views
from .editing import enable_line_editing
from .files import save_export
from .lines import usage
from .session import GM, Session, shown_in_order

DEMO_BEAT_SECONDS = 0.8
WELCOME = """\
You are the GM. Type /start, or try: /character create name:Ada player:@ana   and then: /panic who:Ada
Type a button's number to press it. /help lists the commands, and Tab completes them. /quit leaves.
"""
AT_THE_TERMINAL = """\
At the terminal:
  ana> /panic     speak as someone else
  1, or [Label]   press a button
  dice 5 1 6      set the next command's dice
  /quit           leave; the game is saved
"""


def demo_lines() -> list[str]:
    return files("bot.terminal").joinpath("demo.scene").read_text("utf-8").splitlines()


def demo() -> None:
    _play(_paced(demo_lines()), IN_MEMORY)


def _paced(lines: list[str]) -> Iterator[str]:
    """A beat after each card, so that someone watching can follow the story."""
    for line in lines:
        yield line
        if sys.stdout.isatty() and "> " in line:
            time.sleep(DEMO_BEAT_SECONDS)


def scene(file: str, database: Path | None, as_json: bool) -> None:
    try:
        if file == "-":
            lines: Iterable[str] = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig")
        else:
            lines = Path(file).read_text("utf-8-sig").split("\n")
        _play(lines, database or IN_MEMORY, as_json=as_json)
    except UnicodeDecodeError as error:
        raise SetupError("The scene is not UTF-8; save it again as UTF-8.") from error
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise SetupError(f"The scene {file} cannot be read: {error.strerror}.") from error


def interactive(database: Path, as_json: bool) -> None:
    enable_line_editing()
    _play(_typed_lines(database), database, as_json=as_json, typed=True)


def _typed_lines(database: Path) -> Iterator[str]:
    print(f"{WELCOME}The game is kept in {database}.\n")
    while True:
        try:
            line = input(f"{GM}> ")
        except EOFError:
            print()
            return
        word = line.strip().removeprefix("/").casefold()
        if word in ("quit", "exit"):
            return
        yield line
        if word == "help":
            print(*sorted(map(usage, SLASH_COMMANDS.values())), "", AT_THE_TERMINAL, sep="\n")


def _fill_in(form: Form) -> dict[str, str]:
    print(f"{form.title}. Enter keeps what is shown, and \\n is a line break.")
    answers = {}
    for asked in form.fields:
        choices = ", ".join(value for value, _ in asked.choices)
        answers[asked.name] = input(f"  {asked.label} ({asked.value or choices or asked.help}): ") or asked.value
    return answers


def _play(lines: Iterable[str], path: Path, *, as_json: bool = False, typed: bool = False) -> None:
    """Play each line and print its cards. `typed` means that a person is at the keyboard."""
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    database = Database(path)
    session = Session(Service(database), _fill_in if typed else None)
    # The loop runs only while a line is played, so waiting for the next blocks nothing and Ctrl-C is plain.
    with asyncio.Runner() as runner:
        runner.run(database.open())
        try:
            for line in lines:
                if not (typed or as_json or line.startswith("#=")) and line.strip():
                    print(line.strip())
                if not (reply := runner.run(session.play(line))):
                    continue
                if as_json:
                    print(views.as_json(reply, runner.run(session.game())), flush=True)
                else:
                    for card in shown_in_order(reply):
                        if card is reply.card or card is not reply.redraw:
                            print(views.drawn(card, colour, numbered=typed and card is reply.card))
                if reply.card.attachment and views.is_export(reply.card):
                    print(save_export(reply.card.attachment), file=sys.stderr)
        finally:
            runner.run(database.close())
