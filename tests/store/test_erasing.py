import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.rules.alien.stress.level import StressAdd
from bot.rules.campaign.stored import ConfirmDelete, Forget
from bot.rules.characters.roster import CharacterCreate
from bot.service import privacy
from bot.service.request import Request
from bot.store import files

from ..process.conftest import eventually

ANA, BEN = "123456789012345678", "876543210987654321"
ACTIONS = 40


def request(user, guild=1):
    return Request(guild, guild, user, manages_server=True)


def on_disk(folder, text):
    return sum(file.read_bytes().count(text.encode()) for file in folder.iterdir())


@pytest.fixture
async def played(service, tmp_path):
    players = [request(ANA), request(BEN, guild=2)]
    for player in players:
        assert (await service.handle(player, CharacterCreate(name="Ada", player=player.user))).ok
    for player in players * ACTIONS:
        assert (await service.handle(player, StressAdd(who="Ada"))).ok
    assert on_disk(tmp_path, ANA)
    return service


@pytest.mark.parametrize("command", [Forget(), ConfirmDelete(last_entry=ACTIONS + 1)])
async def test_what_is_erased_is_in_no_file_by_the_time_of_the_reply(played, tmp_path, command):
    assert (await played.handle(request(ANA), command)).ok
    assert not on_disk(tmp_path, ANA)
    assert on_disk(tmp_path, BEN)


async def test_nor_is_a_server_that_removed_the_bot(played, tmp_path):
    await privacy.bot_removed(played.database, 1, played.clock())
    assert await privacy.delete_abandoned_games(played.database, [2], played.clock() + privacy.GRACE_SECONDS + 9) == 1
    assert not on_disk(tmp_path, ANA)


async def test_a_reader_only_puts_off_the_erasing(played, tmp_path):
    with closing(sqlite3.connect(played.database.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM games").fetchall()
        assert (await played.handle(request(ANA), Forget())).ok
        assert (await played.handle(request(BEN, guild=2), StressAdd(who="Ada"))).ok
    await eventually(lambda: not on_disk(tmp_path, ANA))


@pytest.mark.parametrize("from_a_release", [False, True])
def test_every_file_is_for_its_owner_only(tmp_path, from_a_release):
    path, umask = tmp_path / "games[1].sqlite3", os.umask(0)
    try:
        if from_a_release:
            shutil.copyfile(Path(__file__).parents[1] / "released" / "format-1.sqlite3", path)
            Path(f"{path}.lock").touch()
            Path(f"{path}.schema-0-old").touch()
        with files.sole_bot(path), closing(files.connect(path)):
            files.backup(path, tmp_path / "backup")
            modes = [file.stat().st_mode & 0o777 for file in tmp_path.iterdir()]
    finally:
        os.umask(umask)
    assert modes == [0o600] * (7 if from_a_release else 5)
