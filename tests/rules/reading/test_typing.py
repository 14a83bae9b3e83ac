import pytest

from bot.rules.core.language import ENGLISH
from bot.rules.core.refusal import Refusal
from bot.rules.reading.durations import read_duration


@pytest.mark.parametrize(
    ("typed", "minutes"),
    {
        "2 stretches": 20, "stretch": 10, "1 shift": 480, "20 min": 20, "1m": 1, "8h": 480, "1h30": 90,
        "1.5 hours": 90, "1,5 h": 90, "2 days": 2880, "3": 30, " 1 Hour and 5 MINUTES ": 65, "an hour": 60,
        "half an hour": 30, "1h, 30m": 90, "30 days": 43200, "２ｈ": 120, ".5h": 30,
    }.items(),
)  # fmt: skip
def test_durations(typed, minutes):
    assert read_duration(ENGLISH, typed, 10) == minutes


@pytest.mark.parametrize(
    "typed", ["", "a while", "0", "-1h", "31 days", "1,500 min", "1:30", "5 s", "2 2", "a 2 hour", "9" * 400]
)
def test_unclear_durations_are_refused(typed):
    with pytest.raises(Refusal):
        read_duration(ENGLISH, typed, 10)


@pytest.mark.parametrize(
    ("who", "names"),
    [
        ("zoe o'hara", ["Zoë O’Hara"]),
        (" ,CY,, ada , cy", ["Cy", "Ada"]),
        ("Ada", ["Ada"]),
        ("adam", ["Adam"]),
        ("Bo, lab", ["Bo", "Ada"]),
        ("@ben", ["Bo"]),
        ("<@ben> <@ana>", ["Bo", "Ada"]),
        ("ガ、カ", ["ガイ", "カイ"]),
        ("@Everyone", ["Ada", "Bo", "Cy", "Zoë O’Hara", "Adam", "カイ", "ガイ"]),
    ],
)
def test_who(crew, who, names):
    for name in ("Zoë O’Hara", "Adam", "カイ", "ガイ"):
        crew(f"/character create name:{name}")
    crew(f"/stress add who:{who}")
    assert [line.split(":")[0].lstrip("▰▱ ") for line in crew.card.lines] == names


def test_unclear_names_list_the_nearest(crew):
    crew("/character create name:Adam Smith")
    crew.refuses("/stress add who:Ad", "Ada or Adam Smith")
    crew.refuses("/stress add who:Adda", "Did you mean Ada")
    crew.refuses("/stress add who:smith", "Did you mean Adam Smith")
    crew.refuses("/stress add who:@nobody", "no character")


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("ÁDA", "already a character"),
        ("lab", "already a zone"),
        ("Everyone", "whole table"),
        ("x" * 41, "40"),
    ],
)
def test_names_that_cannot_be_had(crew, name, phrase):
    crew.refuses(f"/character create name:{name}", phrase)
    crew.refuses(f"/character edit who:Bo name:{name}", phrase)


def test_commas_make_several_characters_and_never_one_name(crew):
    crew("/character create name:Dee, Eve,Flo kind:npc zone:Hall")
    assert [(crew[name].kind, crew[name].zone) for name in ("Dee", "Eve", "Flo")] == [("npc", crew["Cy"].zone)] * 3
    crew.refuses("/character create name:Gus, Ada", "already a character")
    crew.refuses("/character edit who:Bo name:a,b", "comma")


@pytest.mark.parametrize("command", ["character remove", "android reveal", "rest", "stress add"])
def test_a_lone_comma_is_nobody(play, command):
    play("/character create name:Mine player:@gm")
    play.refuses(f"/{command} who:,", "No name")


def test_all_is_everyone_unless_someone_has_exactly_that_name(crew):
    crew("/character create name:Allison zone:Alley")
    crew("/stress add who:all")
    assert [character.mind.stress for character in crew.game.characters] == [1, 1, 1, 1]
    crew("/character create name:All")
    crew("/stress add who:ALL")
    assert [character.mind.stress for character in crew.game.characters] == [1, 1, 1, 1, 1]


@pytest.mark.parametrize("who", [",".join(["Ada"] * 76), "<@ana>" * 76])
def test_a_who_has_at_most_75_names(crew, who):
    crew.refuses(f"/stress add who:{who}", "at most 75")


@pytest.mark.parametrize(
    "name", ["\u200d", "\u3164", "\u2800", "\uffa0 \u115f", "\u200c\ufe0f", "\u0e31", "\U000e0041"]
)
@pytest.mark.parametrize(
    "line",
    [
        "/character create name:{}",
        "/character edit who:Ada name:{}",
        "/zone set name:{}",
        "/game create name:{}",
        "/damage injury:1 who:Ada emotion:{}",
        "/condition define text:x name:{}",
    ],
)
def test_a_name_must_show_something(crew, line, name):
    crew.refuses(line.format(name), "name")


def test_invisible_letters_do_not_make_a_second_ada(crew):
    crew.refuses("/character create name:A\u200dda\u3164", "already a character called Ada")
