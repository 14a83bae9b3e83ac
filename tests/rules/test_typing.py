import pytest

from bot.rules.durations import read_duration
from bot.rules.refusal import Refusal
from bot.rules.stats import read_stats


@pytest.mark.parametrize(
    ("typed", "minutes"),
    {
        "2 stretches": 20, "stretch": 10, "1 shift": 480, "20 min": 20, "1m": 1, "8h": 480, "1h30": 90,
        "1.5 hours": 90, "1,5 h": 90, "2 days": 2880, "3": 30, " 1 Hour and 5 MINUTES ": 65, "an hour": 60,
        "half an hour": 30, "1h, 30m": 90, "30 days": 43200, "２ｈ": 120, ".5h": 30,
    }.items(),
)  # fmt: skip
def test_durations(typed, minutes):
    assert read_duration(typed, 10) == minutes


@pytest.mark.parametrize("typed", ["", "a while", "0", "-1h", "31 days", "1,500 min", "1:30", "5 s", "2 2", "9" * 400])
def test_unclear_durations_are_refused(typed):
    with pytest.raises(Refusal):
        read_duration(typed, 10)


def test_stats():
    assert read_stats("str 4, agi 3; Wits: 2 empathy=5 ranged combat 2") == {
        "strength": 4, "agility": 3, "wits": 2, "empathy": 5, "ranged combat": 2,
    }  # fmt: skip
    assert read_stats("AGL4 resolve 3 Resolve Pool 6 survival 1 survival-tier 2 observe 1.") == {
        "agility": 4, "resolve": 3, "resolve-pool": 6, "survival": 1, "survival-tier": 2, "observe": 1,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "phrase"),
    [
        ("str", "cannot read"),
        ("4 str", "cannot read"),
        ("str 2.5", "cannot read"),
        ("str -1", "0 to 20"),
        ("legs 25", "0 to 24"),
        ("obs 2", "observation or observe"),
        ("strenght 2", "strength"),
        ("str 2 strength 3", "twice"),
    ],
)
def test_unclear_stats_are_refused(typed, phrase):
    with pytest.raises(Refusal, match=phrase):
        read_stats(typed)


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
    assert [line.split(":")[0] for line in crew.card.lines] == names


def test_unclear_names_list_the_nearest(crew):
    crew("/character create name:Adam Smith")
    crew.refuses("/stress add who:Ad", "Ada or Adam Smith")
    crew.refuses("/stress add who:Aad", "Did you mean Ada")
    crew.refuses("/stress add who:smith", "Did you mean Adam Smith")
    crew.refuses("/stress add who:@nobody", "no character")


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("ÁDA", "already a character"),
        ("lab", "already a zone"),
        ("Everyone", "whole table"),
        ("a,b", "comma"),
        ("x" * 41, "40"),
    ],
)
def test_names_that_cannot_be_had(crew, name, phrase):
    crew.refuses(f"/character create name:{name}", phrase)
    crew.refuses(f"/character edit who:Bo name:{name}", phrase)


@pytest.mark.parametrize("command", ["character remove", "android reveal", "rest", "stress add"])
def test_a_lone_comma_is_nobody(play, command):
    play("/character create name:Mine player:@gm")
    play.refuses(f"/{command} who:,", "No name")
