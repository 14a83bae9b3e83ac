"""The samples of format 2 and schema 2, which never change.

buttons-2.sqlite3 holds a server for each button in buttons-2.json. options-2.json has the order of every command's
fields, since a posted button holds them by position.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.rules.campaign.soundness import first_fault
from bot.rules.catalog import SLASH_COMMANDS, TAPS
from bot.service.request import Request
from bot.store.codec import decode
from bot.ui.controls import read_tap

from ..support.play import Play
from .test_format_1 import SAMPLES, holds_all_of

EXPORT = SAMPLES / "format-2.json"
BUTTONS = json.loads((SAMPLES / "buttons-2.json").read_text("utf-8"))


@pytest.fixture
def sample(tmp_path):
    return Path(shutil.copy(SAMPLES / "format-2.sqlite3", tmp_path))


def test_the_database_is_whole(sample):
    released = json.loads(EXPORT.read_text("utf-8"))["game"]
    # The recaps now stand beside the game, and take each name from the character.
    recaps = {"this_session": released.pop("recap"), "last_session": released.pop("last_recap")}
    for trace in (trace for recap in recaps.values() if recap for trace in recap["traces"]):
        del trace["name"]
    with Play(sample) as play:
        play("/game export")
        assert holds_all_of(json.loads(play.card.attachment.text), {"game": released, "recaps": recaps})


def test_each_undo_step_brings_back_the_recap_that_it_held(sample):
    with closing(sqlite3.connect(sample)) as db:
        images = db.execute("SELECT document FROM undo_images WHERE game_id = 2 ORDER BY number DESC").fetchall()
    held = [decode(document).recaps for (document,) in images]
    assert len({recaps.this_session.step for recaps in held}) > 1
    with Play(sample) as play:
        for recaps in held:
            play("/undo")
            play("/game export")
            assert decode(play.card.attachment.text).recaps == recaps


def test_a_house_row_with_the_books_sentence_is_still_translated():
    rows = [
        {"lowest": 0, "name": "Noisy", "text": "Enemies close by learn where you are."},
        {"lowest": 1, "name": "Flee"},
    ]
    game = decode(json.dumps({"format": 2, "game": {"panic_table": rows}})).game
    assert [row.text_from for row in game.panic_table] == ["Evolved", None]


def test_the_database_plays_on_with_its_secrets_log_and_undo_steps(sample):
    with Play(sample) as play:
        assert "Queen" in play("/gm")
        assert "Queen" in play("/log who:Queen")
        assert "Queen" not in play("ana> /status") + play("ana> /log") + play("ana> [Older]")
        assert play.attempt("ana> [Let it stand]").ok
        assert "Drone" in play.text
        assert "Bring it home" in play("ben> /sheet")
        assert "Ada panicked (Seek Cover)" in play("/recap")
        for _ in range(10):
            play("/undo")
        assert first_fault(play.game) is None
        play("/game use name:Old school")
        assert (play.game.language, play.panic("Lena")) == ("de", ["Tremble"])


def test_the_export_imports_whole(play, sample):
    play(f"/game import file:{EXPORT}")
    play("[Replace the game]")
    with Play(sample) as original:
        assert play.game == original.game
        assert play("/recap") == original("/recap")


def test_fields_keep_their_order():
    commands = {f"/{name}": command for name, command in SLASH_COMMANDS.items()} | TAPS
    for name, fields in json.loads((SAMPLES / "options-2.json").read_text("utf-8")).items():
        assert [option.name for option in commands[name].options][: len(fields)] == fields, name


@pytest.mark.parametrize("custom_id", BUTTONS, ids=[button["label"] for button in BUTTONS.values()])
def test_a_posted_button_still_works(tmp_path, custom_id):
    button = BUTTONS[custom_id]
    game_id, command = read_tap(custom_id, [])
    request = Request(button["server"], 0, button["user"], manages_server=button["user"] == "gm", game_id=game_id)
    with Play(Path(shutil.copy(SAMPLES / "buttons-2.sqlite3", tmp_path))) as play:
        reply = play.wait(play.service.handle(request, command))
    assert reply.ok, reply.card.lines


@pytest.mark.parametrize(
    ("rules", "house_texts"), [("Evolved", {"Freezing": "Your teeth chatter."}), ("First edition", {})]
)
def test_a_freezing_from_before_hardships_had_rolls_plays_on_as_it_did(play, tmp_path, rules, house_texts):
    ada = {"id": 1, "name": "Ada", "body": {"tiers": {"Freezing": 2}}, "mind": {"stress": 3}}
    game = {"rules": rules, "house_texts": house_texts, "characters": [ada]}
    (path := tmp_path / "cold.json").write_text(json.dumps({"format": 2, "game": game}))
    play(f"/game import file:{path}")
    play("[Replace the game]")
    play("/rest duration:3 days")
    assert (play.tiers(), play.owes("Ada"), play.stress("Ada")) == ({"Freezing": 2}, [], 0 if house_texts else 3)
