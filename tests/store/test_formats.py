"""What a release wrote must open, whole, in every later one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.rules.action import TAPS
from bot.rules.state import Board
from bot.service.options import option_names
from bot.store import codec, files
from bot.store.errors import StoreError

from ..support.play import Play

FIXTURES = Path(__file__).parents[1] / "fixtures"
EXPORT = FIXTURES / "format-1.json"


@pytest.fixture
def sample(tmp_path):
    return Path(shutil.copy(FIXTURES / "format-1.sqlite3", tmp_path / "games.sqlite3"))


def holds_all_of(new, old):
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


def test_the_database_of_format_1_is_whole_and_plays_on(sample):
    with Play(sample) as play:
        play("/game export")
        # The export spells out every field, so this also catches a changed default.
        assert holds_all_of(
            json.loads(play.card.attachment.text)["game"], json.loads(EXPORT.read_text("utf-8"))["game"]
        )
        assert "android" in play("/character show who:Bo")
        assert play.reply.board == Board(channel=11, message=12)
        assert play.rows("SELECT guild_id FROM departures") == [(13,)]
        assert "Side story" in play("/game list")
        assert "(undone)" in play("/log")
        play("/status")
        play("ana> [Reduce]")
        play("ana> [Trauma roll for リプリー]", 6, 1, 1)
        assert "Reason: it moved" in play("ana> /panic", 1)
        for _ in range(20):
            play("/undo")


def test_the_export_of_format_1_imports_whole(play, sample):
    play(f"/game import file:{EXPORT}")
    play("[Replace the game]")
    with Play(sample) as original:
        assert play.game == original.game


def test_buttons_already_posted_keep_their_shape():
    released = json.loads((FIXTURES / "buttons.json").read_text("utf-8"))
    assert {tap: option_names(command) for tap, command in TAPS.items()}.items() >= released.items()


def test_one_upgrade_serves_live_games_undo_images_and_imports(sample, monkeypatch):
    monkeypatch.setattr(codec, "UPGRADES", [lambda document: document["game"].update(stretch=6)])
    with Play(sample) as play:
        assert play.game.stretch == 6
        play("/undo")
        assert play.game.stretch == 6
        play(f"/game import file:{EXPORT}")
        play("[Replace the game]")
        assert play.game.stretch == 6


def version_of(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], db.execute("SELECT count(*) FROM games").fetchone()[0]


def test_a_migration_is_preceded_by_a_copy(sample, monkeypatch):
    monkeypatch.setattr(files, "MIGRATIONS", [*files.MIGRATIONS, "CREATE TABLE later (x)"])
    files.connect(sample).close()
    [copy] = sample.parent.glob("*.schema-1-*")
    assert (version_of(sample), version_of(copy)) == ((2, 2), (1, 2))


def test_a_migration_that_fails_changes_nothing(sample, monkeypatch):
    monkeypatch.setattr(files, "MIGRATIONS", [*files.MIGRATIONS, "DELETE FROM games; SELECT nonsense"])
    with pytest.raises(StoreError):
        files.connect(sample)
    assert version_of(sample) == (1, 2)
