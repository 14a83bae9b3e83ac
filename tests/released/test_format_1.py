"""What a release wrote must open, whole, in every later one. The samples beside this file never change.

buttons-1.sqlite3 holds a server for each button in buttons-1.json, as the first release left it on posting the button.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.rules.alien.fight.health import health
from bot.rules.campaign.soundness import first_fault
from bot.rules.catalog import TAPS
from bot.rules.state.mind import Calming
from bot.rules.state.outside_undo import Posted
from bot.service.request import Request
from bot.store import files
from bot.store.errors import StoreError
from bot.store.schema import MIGRATIONS
from bot.terminal.session import GM, request_for
from bot.ui.controls import read_tap

from ..support.play import Play

SAMPLES = Path(__file__).parent
EXPORT = SAMPLES / "format-1.json"
BUTTONS = json.loads((SAMPLES / "buttons-1.json").read_text("utf-8"))


@pytest.fixture
def sample(tmp_path):
    return Path(shutil.copy(SAMPLES / "format-1.sqlite3", tmp_path / "games.sqlite3"))


def holds_all_of(new, old):
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


def test_the_database_of_format_1_is_whole(sample):
    released = json.loads(EXPORT.read_text("utf-8"))["game"]
    # These are kept in another shape, and are checked below.
    prompts = released.pop("prompts")
    minds = [character["mind"] for character in released["characters"]]
    supply_rolls = [mind.pop("supply_roll_due") for mind in minds]
    calming = [(roll.pop("calming"), roll.pop("from_card")) for mind in minds if (roll := mind["last_roll"])]
    with Play(sample) as play:
        play("/game export")
        # The export spells out every field, so this also catches a changed default.
        assert holds_all_of(json.loads(play.card.attachment.text)["game"], released)
        game = play.game
    assert [
        (prompt.id, prompt.debt.owed, getattr(prompt.debt, "cause", getattr(prompt.debt, "emotion", None)))
        for prompt in game.prompts
    ] == [(prompt["id"], prompt["owed"], prompt["about"]) for prompt in prompts]
    assert [character.mind.supply_rolls_due for character in game.characters] == [
        [due] if due else [] for due in supply_rolls
    ]
    purposes = [roll.purpose for character in game.characters if (roll := character.mind.last_roll)]
    assert purposes == [Calming(target, card) if target else None for target, card in calming]


def test_the_database_of_format_1_plays_on_with_its_log_and_undo_steps(sample):
    with Play(sample) as play:
        assert "android" in play("/character show who:Bo")
        assert play.wait(play.service.live_cards(request_for(GM)))[0].posted == Posted(channel=11, message=12)
        assert play.rows("SELECT guild_id FROM departures") == [(13,)]
        assert "Side story" in play("/game list")
        assert "(undone)" in play("/log")
        assert "/broken by @gm" in play.text
        assert "a tap by @ana" in play("/log who:Ada")
        play("/status")
        play("ana> [Reduce]")
        play("ana> [Trauma roll for リプリー]", 6, 1, 1)
        assert "− modifier 1" in play("ana> /panic", 1)
        assert "Reason: it moved" in play.text
        undone = [play("/undo") for _ in range(25)]
        assert sum("These dice no longer count: d6 [6] (rolled by hand)" in text for text in undone) == 1
        assert first_fault(play.game) is None


def test_whoever_was_broken_in_format_1_has_no_health_and_stays_down(sample):
    with Play(sample) as play:
        assert (play["Nash"].broken, health(play.game, play["Nash"])) == (True, 0)
        play("/time duration:1 hour")
        assert (play["Nash"].broken, play["Nash"].vitals.injuries) == (True, [])
        play.refuses("/broken who:Nash", "already Broken")
        play("/broken who:Nash recovered:True")
        assert (play["Nash"].broken, health(play.game, play["Nash"])) == (False, 1)


def test_the_export_of_format_1_imports_whole(play, sample):
    play(f"/game import file:{EXPORT}")
    play("[Replace the game]")
    with Play(sample) as original:
        assert play.game == original.game


def test_buttons_already_posted_keep_their_shape():
    released = json.loads((SAMPLES / "buttons.json").read_text("utf-8"))
    assert {
        tap: [option.name for option in TAPS[tap].options][: len(names)] for tap, names in released.items()
    } == released
    assert {custom_id.split(":")[2] for custom_id in BUTTONS} == set(released)


@pytest.mark.parametrize("custom_id", BUTTONS, ids=[button["label"] for button in BUTTONS.values()])
def test_a_button_of_the_first_release_still_works(tmp_path, custom_id):
    button = BUTTONS[custom_id]
    game_id, command = read_tap(custom_id, [])
    request = Request(
        button["server"], 0, button["user"], roles=frozenset(), manages_server=button["user"] == "gm", game_id=game_id
    )
    with Play(Path(shutil.copy(SAMPLES / "buttons-1.sqlite3", tmp_path))) as play:
        reply = play.wait(play.service.handle(request, command))
    assert reply.ok, reply.card.lines


def version_of(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], db.execute("SELECT count(*) FROM games").fetchone()[0]


def test_a_migration_is_preceded_by_a_copy(sample):
    files.connect(sample).close()
    [copy] = sample.parent.glob("*.schema-1-*")
    assert (version_of(sample), version_of(copy)) == ((len(MIGRATIONS), 2), (1, 2))


def test_a_migration_that_fails_changes_nothing(sample, monkeypatch):
    monkeypatch.setattr(files, "MIGRATIONS", [MIGRATIONS[0], "DELETE FROM games; SELECT nonsense"])
    with pytest.raises(StoreError, match="nonsense"):
        files.connect(sample)
    assert version_of(sample) == (1, 2)
