"""The samples of format 3 and schema 3, which never change. They are laid out as those of format 2 are."""

import json
import shutil
from pathlib import Path

import pytest

from bot.rules.campaign.soundness import first_fault
from bot.rules.catalog import SLASH_COMMANDS, TAPS
from bot.service.request import Request
from bot.ui.controls import read_tap

from ..support.play import Play
from .test_format_1 import SAMPLES, holds_all_of

EXPORT = SAMPLES / "format-3.json"
BUTTONS = json.loads((SAMPLES / "buttons-3.json").read_text("utf-8"))


@pytest.fixture
def sample(tmp_path):
    return Path(shutil.copy(SAMPLES / "format-3.sqlite3", tmp_path))


def test_the_database_is_whole(sample):
    released = json.loads(EXPORT.read_text("utf-8"))
    with Play(sample) as play:
        play("/game export")
        assert holds_all_of(json.loads(play.card.attachment.text), {key: released[key] for key in ("game", "recaps")})


def test_the_database_plays_on(sample):
    with Play(sample) as play:
        assert "Queen" not in play("ana> /status")
        assert (play.owes("Ada"), play.owes("Bo")) == (["hardship"], ["panic", "defence"])
        assert "Ada holds out (Freezing)" in play("ana> [Roll Survival for Ada]", 6, 2, 2, 2)
        for _ in range(10):
            play("/undo")
        assert first_fault(play.game) is None
        play("/game use name:Shards")
        play("/status")
        assert "Burning 0 → 2" in play("kai> [Take it]", 9)


def test_the_export_imports_whole(play, sample):
    play(f"/game import file:{EXPORT}")
    play("[Replace the game]")
    with Play(sample) as original:
        assert play.game == original.game


def test_fields_keep_their_order():
    commands = {f"/{name}": command for name, command in SLASH_COMMANDS.items()} | TAPS
    for name, fields in json.loads((SAMPLES / "options-3.json").read_text("utf-8")).items():
        assert [option.name for option in commands[name].options][: len(fields)] == fields, name


@pytest.mark.parametrize("custom_id", BUTTONS, ids=[button["label"] for button in BUTTONS.values()])
def test_a_posted_button_still_works(tmp_path, custom_id):
    button = BUTTONS[custom_id]
    game_id, command = read_tap(custom_id, [])
    request = Request(button["server"], 0, button["user"], manages_server=button["user"] == "gm", game_id=game_id)
    with Play(Path(shutil.copy(SAMPLES / "buttons-3.sqlite3", tmp_path))) as play:
        reply = play.wait(play.service.handle(request, command))
    assert reply.ok, reply.card.lines
