from random import Random

import pytest

from bot.cards.core.card import plain_text

from ...support.play import Play
from ...support.random_play import CAST, random_lines
from ..alien.fight.scenes import health, injuries


def what_players_can_learn(play):
    looks = [
        f"{user}> /{read}"
        for user in ("ana", "ben")
        for read in ("character show who:Ada", "status", "odds who:Ada", "android hide who:Ada", "log", "log who:Ada")
    ]
    offered = play.suggestions("ben", "panic", "who"), play.suggestions("ben", "response remove", "response", who="Ada")
    return [play.attempt(line) for line in looks], offered


@pytest.mark.parametrize("seed", range(4))
def test_a_secret_android_cannot_be_detected(seed):
    with Play(seed=seed) as human, Play(seed=seed) as android:
        for line in CAST:
            android(line)
        android("/android hide who:Ada")
        for number, line in enumerate(random_lines(human, Random(seed), 150, leave_out={"android hide", "game gm"})):
            expected, got = human.attempt(line), android.attempt(line)
            if not line.startswith("gm>"):
                assert got == expected, line
            elif not got.card.private:
                assert got.card == expected.card, line
            if number % 15 == 0:
                assert what_players_can_learn(android) == what_players_can_learn(human)
        assert android.rows("SELECT * FROM journal") == human.rows("SELECT * FROM journal")


def test_only_a_gms_sheet_shows_the_note(crew):
    crew("/android hide who:Ada")
    assert crew.card.private
    assert "android" in crew("/character show who:Ada")
    assert "android" not in crew("ana> /character show") + crew("/status")
    crew("/android hide who:Ada hidden:False")
    assert "android" not in crew("/character show who:Ada")


def test_unmasking(crew):
    crew("/response add response:Phobic who:Ada")
    crew("ana> /panic die:6 modifier:5")
    crew("/panic who:Ada")
    crew("/android reveal who:Ada")
    mind = crew["Ada"].mind
    assert (crew["Ada"].kind, mind.panic, mind.traumas, mind.marked, crew.owes("Ada")) == ("android", [], [], False, [])
    assert (crew.stress("Bo"), crew.stress("Cy")) == (1, 0)
    crew.refuses("/android reveal who:Ada", "already known")


@pytest.mark.parametrize("unmask", ["/android reveal who:Bo", "/character edit who:Bo kind:android", "[Unmask Bo]"])
def test_a_secret_android_only_seemed_to_die(crew, unmask):
    crew("/game settings rules:Evolved")
    crew("/android hide who:Bo")
    crew("/injury add injury:64 who:Bo")
    assert "Secretly an android: Bo" in crew("/gm")
    assert "only seemed dead" in crew(unmask, 2)
    assert (crew["Bo"].dead, health(crew, "Bo"), injuries(crew, "Bo")) == (False, 0, ["Destroyed Leg Servos"])
    assert "Secretly" not in crew("/gm")
    assert "died" not in crew("/recap")


def test_the_gm_is_warned_of_attributes_that_no_human_has(crew):
    assert "No human" not in crew("/android hide who:Bo")
    assert "No human" not in crew("/character edit who:Bo stats:str 8")
    assert "Any player can read that Bo has Strength 8" in plain_text(crew.reply.aside)
    assert "Any player can read" in crew("/android hide who:Bo")
