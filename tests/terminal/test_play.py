import json
from importlib.resources import files

import pytest

from bot.terminal.editing import completions

from ..support.process import panicbot

SCENE = "# A comment.\nana> /character create name:Zoë resolve:0\ndice 6\nana> /panic modifier:3\n/nonsense\n"


def test_with_no_token_it_explains_and_plays_the_demo(tmp_path):
    status, output, errors = panicbot(cwd=tmp_path)
    assert (status, errors) == (0, "")
    assert output.startswith("No Discord token yet.")
    assert "SCREAM" in output
    assert list(tmp_path.iterdir()) == []


def test_no_line_of_the_demo_is_refused(play):
    for line in (files("bot.terminal") / "demo.scene").read_text("utf-8").splitlines():
        reply = play.wait(play.session.play(line))
        assert reply is None or reply.ok, line


@pytest.mark.parametrize("source", ["scene.txt", "-"])
def test_json_from_a_scene_saved_by_notepad(tmp_path, source):
    saved = SCENE.replace("\n", "\r\n").encode("utf-8-sig")
    (tmp_path / "scene.txt").write_bytes(saved)
    _, output, _ = panicbot("play", source, "--json", cwd=tmp_path, stdin=saved)
    _, roll, refusal = map(json.loads, output.splitlines())
    assert (roll["ok"], roll["dice"], roll["characters"]["Zoë"]["panic"]) == (True, [6], ["Scream"])
    assert (refusal["ok"], refusal["private"]) == (False, True)


def test_a_scene_is_kept_only_with_db(tmp_path):
    panicbot("play", "-", "--db", "kept.db", cwd=tmp_path, stdin=SCENE.encode())
    assert "Zoë" in panicbot("play", "-", "--db", "kept.db", cwd=tmp_path, stdin=b"/status")[1]


def test_a_scene_that_cannot_be_read(tmp_path):
    assert "cannot be read" in panicbot("play", "missing.scene", cwd=tmp_path)[2]
    assert "not UTF-8" in panicbot("play", "-", cwd=tmp_path, stdin=SCENE.encode("utf-16"))[2]


def test_lines_as_people_type_them(crew):
    crew("ANA>/Stress  Add Amount: 2 reason: time: short")
    assert "Reason: time: short" in crew.text
    crew("stress add 3 who:Ada")
    assert crew.stress("Ada") == 5
    crew("/panic Ada")
    assert "NOISY" in crew("ana> /panic modifier:−4", 1)
    crew("/panic Ada")
    assert "HESITANT" in crew("1", 1)


@pytest.mark.parametrize(
    ("line", "phrase"),
    [
        ("/pnaic", "Did you mean panic"),
        ("/stress", "add, remove or set"),
        ("/stress add amuont:2", "It takes amount, who and reason"),
        ("/stress add amount:two", "whole number"),
        ("/stress add who:Ada who:Bo", "twice"),
        ("/stress set who:Ada", "needs `level`"),
        ("/rest safe:maybe", "True or False"),
        ("[Nothing]", "no button"),
        ("dice six", "dice 5 1 6"),
    ],
)
def test_a_bad_line_names_its_fault(crew, line, phrase):
    crew.refuses(line, phrase)


def test_a_face_that_the_die_lacks(crew):
    crew.refuses("ana> /panic", "d6 cannot show 7", 7)


def test_tab_completion():
    assert completions("", "/pa") == ["/panic "]
    assert completions("ana> /stress ", "") == ["add ", "remove ", "set "]
    assert completions("/panic who:Ada ", "r") == ["reason:", "roll:"]
