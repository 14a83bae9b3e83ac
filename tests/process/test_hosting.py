import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import doctor
from bot.config import Settings, SetupError, read_settings
from bot.store.errors import StoreError
from bot.store.files import backup, connect, migration_copies

from ..support.process import panicbot

SAMPLE = Path(__file__).parents[1] / "released" / "format-1.sqlite3"


@pytest.fixture
def folder(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "panicbot.sqlite3")
    (tmp_path / ".env").write_text("DISCORD_TOKEN=a-secret\n")
    return tmp_path


def test_doctor_on_a_healthy_bot(folder):
    status, output, _ = panicbot("doctor", cwd=folder)
    assert status == 0
    assert "(2 in all)" in output
    assert "a-secret" not in output
    assert (folder / "panicbot.sqlite3").read_bytes() == SAMPLE.read_bytes()


def test_doctor_makes_no_database(tmp_path):
    status, output, _ = panicbot("doctor", cwd=tmp_path)
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert "DISCORD_TOKEN is not set" in output


@pytest.mark.parametrize(
    ("damage", "phrase"),
    [
        ("UPDATE games SET document = '{' WHERE name = 'Main'", "(Main, on server 0) is unreadable"),
        ("UPDATE games SET document = replace(document, '\"stretch\":8', '\"stretch\":0')", "at game.stretch"),
        ("UPDATE undo_images SET document = '' WHERE rowid = (SELECT max(rowid) FROM undo_images)", "An undo step"),
        ("DELETE FROM games", "belongs to no game"),
        ("PRAGMA user_version = 99", "newer release"),
    ],
)
def test_doctor_finds_damage(folder, capsys, damage, phrase):
    with closing(sqlite3.connect(folder / "panicbot.sqlite3")) as db:
        db.executescript(damage)
    assert not doctor.examine(Settings("a-secret", folder / "panicbot.sqlite3"))
    assert phrase in capsys.readouterr().out


def test_doctor_finds_an_empty_file(folder, capsys):
    (folder / "panicbot.sqlite3").write_bytes(b"")
    assert not doctor.examine(Settings("a-secret", folder / "panicbot.sqlite3"))
    assert "is empty" in capsys.readouterr().out


def test_doctor_finds_a_path_spoilt_by_double_quotes(folder, capsys, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.delenv("PANICBOT_DB", raising=False)
    (folder / ".env").write_text('DISCORD_TOKEN=a-secret\nPANICBOT_DB="C:\\bots\\new.sqlite3"\n')
    assert not doctor.examine(read_settings())
    output = capsys.readouterr().out
    assert "single quotes" in output
    assert "\b" not in output


def test_a_file_that_is_no_database(folder, capsys):
    (folder / "panicbot.sqlite3").write_text("Dear diary, " * 100)
    assert not doctor.examine(Settings("a-secret", folder / "panicbot.sqlite3"))
    assert "not a database" in capsys.readouterr().out
    assert "not a database" in panicbot("run", cwd=folder)[2]


def test_backup_never_overwrites(folder):
    assert "already exists" in panicbot("backup", "panicbot.sqlite3", cwd=folder)[2]
    with pytest.raises(StoreError, match="cannot be copied"):
        backup(folder / "panicbot.sqlite3", folder / "no" / "folder.db")
    with pytest.raises(StoreError, match="no database"):
        backup(folder / "missing.db", folder / "copy.db")


def test_an_env_file_saved_by_notepad(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("PANICBOT_DB", raising=False)
    text = 'DISCORD_TOKEN = "abc" \r\nPANICBOT_DB=spëel.db\r\n'
    Path(".env").write_bytes(text.encode("utf-8-sig"))
    assert (read_settings().token, read_settings().database) == ("abc", Path("spëel.db"))
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert read_settings().token == "abc"
    monkeypatch.setenv("DISCORD_TOKEN", "xyz")
    assert read_settings().token == "xyz"
    Path(".env").write_bytes(text.encode("utf-16"))
    with pytest.raises(SetupError, match="UTF-8"):
        read_settings()


def test_a_copy_left_by_a_kill_during_an_upgrade_is_removed(folder):
    (folder / "panicbot.sqlite3.schema-1-20260101-000000.partial").write_bytes(b"half")
    connect(folder / "panicbot.sqlite3").close()
    assert [copy.suffix == ".partial" for copy in migration_copies(folder / "panicbot.sqlite3")] == [False]
