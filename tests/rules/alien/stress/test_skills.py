import itertools

import pytest

from bot.rules.alien.editions.edition import EVOLVED


@pytest.fixture
def rolling(crew):
    """Ada has 1 in every attribute and Resolve 3."""
    crew("/character edit who:Ada resolve:3 stats:str 1 agi 1 wits 1 emp 1")
    return crew


def responses(play):
    return play["Ada"].mind.stress_responses


def stress_response(play, total):
    play("/stress set level:1 who:Ada")
    play(f"/character edit who:Ada resolve:{7 - total}")
    return play("ana> /roll dice:1", 6, 1, 6)


@pytest.mark.parametrize(
    ("total", "held"),
    [(0, None), (1, "Jumpy"), (2, "Tunnel Vision"), (3, "Aggravated"), (4, "Shakes"), (5, "Frantic"), (6, "Deflated")],
)
def test_each_stress_response_and_rolling_it_again(rolling, total, held):
    assert "1 success" in stress_response(rolling, total)
    assert (responses(rolling), rolling.stress("Ada")) == ([held] if held else [], 1)
    assert "Push" not in rolling.buttons
    stress_response(rolling, total)
    assert (responses(rolling), rolling.stress("Ada")) == ([held] if held else [], 2 if held else 1)
    assert not rolling["Ada"].mind.marked


def test_mess_up_fails_whatever_the_dice_say(rolling):
    assert "MESS UP" in stress_response(rolling, 7)
    assert (responses(rolling), rolling.stress("Ada")) == ([], 2)
    assert "success" not in rolling.card.title


def test_deflated_removes_jumpy_and_keeps_it_away(rolling):
    for total in (1, 6, 1):
        stress_response(rolling, total)
    assert (responses(rolling), rolling.stress("Ada")) == (["Deflated"], 1)


@pytest.mark.parametrize(
    ("held", "skill", "fewer"),
    [
        ("Frantic", "stamina", 2),
        ("Shakes", "agi", 2),
        ("Tunnel Vision", "comtech", 2),
        ("Aggravated", "medical aid", 2),
        ("Shakes", "stamina", 0),
        ("Confused", "survival", 1),
        ("Confused", "piloting", 0),
    ],
)
def test_what_hinders_a_skill(rolling, held, skill, fewer):
    rolling(f"/response add response:{held} who:Ada")
    assert (f"− {held} {fewer}" in rolling(f"ana> /roll skill:{skill} modifier:3", *[2] * (4 - fewer))) == bool(fewer)


def test_the_card_shows_every_term_and_the_dice_apart(rolling):
    rolling("/character edit who:Ada stats:mobility 2")
    rolling("/stress set level:2 who:Ada")
    rolling("/response add response:Paranoid who:Bo")
    text = rolling("ana> /roll skill:mob modifier:-2 helpers:5", 6, 1, 2, 3, 6, 1, 1)
    assert "Agility 1 + Mobility 2 − modifier 2 + helpers 3 = 4 base dice" in text
    assert "Base dice: [6] [3] [2] [1]\nStress dice: (6) (1)" in text
    assert "Paranoid, and cannot help: Bo" in text
    assert "cannot be helped" in rolling("ben> /roll dice:1 helpers:2", 2)


def test_a_push_keeps_the_sixes_and_adds_a_die_for_each_point(rolling):
    rolling("/stress set level:2 who:Ada")
    rolling("/response add response:Jumpy who:Ada")
    rolling("/response add response:Flashbacks who:Ada")
    assert "gain 3 stress" in rolling("ana> /roll dice:2", 6, 2, 3, 6)
    assert "Base dice: [6] [4]\nStress dice: (6) (6) (5) (3) (2)" in rolling("ana> [Push]", 4, 5, 2, 3, 6)
    assert rolling.stress("Ada") == 5
    rolling.refuses("ana> [Push]", "already pushed")


@pytest.mark.parametrize(
    ("line", "phrase"),
    [
        ("/time duration:1m", "Time has passed"),
        ("ana> /broken", "Broken"),
        ("/response add response:Deflated who:Ada", "Deflated"),
        ("/response add response:Apathetic who:Ada", "Apathetic"),
        ("/response add response:Catatonic who:Ada", "Catatonic"),
        ("ana> /roll dice:1 plain:True", "latest roll"),
    ],
)
def test_what_ends_the_chance_to_push(rolling, line, phrase):
    rolling("ana> /roll dice:1", 2)
    assert rolling.attempt(line).ok
    rolling.refuses("ana> [Push]", phrase)


@pytest.mark.parametrize(("burst", "stress"), [(1, 0), (2, 1), (3, 1)])
def test_full_auto(rolling, burst, stress):
    rolling(f"ana> /roll dice:1 burst:{burst}", *[2] * (1 + stress))
    assert rolling.stress("Ada") == stress


def test_who_can_roll_what(rolling):
    rolling("/character create name:Nash kind:npc")
    rolling("/roll who:Nash dice:2 burst:2", 1, 1)
    assert "Push" not in rolling.buttons
    rolling("/stress set level:4 who:Ada")
    rolling("ana> /broken")
    rolling.refuses("ana> /roll skill:stamina", "plain:True")
    rolling("ana> /roll skill:stamina plain:True", 1)
    rolling("ana> /condition add condition:Unconscious")
    rolling.refuses("ana> /roll dice:1 plain:True", "Unconscious")
    rolling.refuses("ben> /roll", "Give a skill")
    rolling.refuses("ben> /roll dice:61", "1 to 60")
    rolling.refuses("ben> /roll dice:60 modifier:1", "at most 60")


def test_calming_by_a_push_ends_only_the_panic(rolling):
    rolling("/stress set level:3 who:Bo")
    rolling("/panic who:Bo")
    for response in ("Shakes", "Paranoid", "Frenzy"):
        rolling(f"/response add response:{response} who:Bo")
    rolling.refuses("ben> [Calm Bo]", "Someone else")
    assert "Bo is still panicking" in rolling("ana> [Calm Bo]", 2)
    rolling("ana> [Push]", 2, 6)
    assert (rolling.panic("Bo"), rolling.stress("Bo"), rolling.owes("Bo")) == ([], 3, ["panic"])
    assert rolling["Bo"].mind.stress_responses == ["Shakes"]
    rolling.refuses("ana> /calm who:Bo", "not panicking")
    rolling.refuses("ana> [Calm Bo]", "already over")


def test_a_gm_who_taps_calm_is_asked_who_tries(rolling):
    rolling("/response add response:Freeze who:Bo")
    rolling.refuses("[Calm Bo]", "Who tries")
    rolling("[Ada calms]", 2)
    rolling.refuses("[Ada calms]", "already tried")
    rolling("/calm who:Bo by:Ada", 6)
    assert rolling.panic("Bo") == []


def test_supplies(rolling):
    rolling.refuses("ana> /supply kind:air", "does not say how much air")
    rolling("ana> /supply kind:air rating:8", 1, 1, 2, 3, 4, 6)
    rolling("ana> /supply kind:AMMO rating:1", 1)
    rolling("ana> /panic", 6)
    assert rolling.buttons[:2] == ["Supply roll: air", "Supply roll: ammo"]
    rolling("ana> [Supply roll: air]", 1, 2, 2, 2, 2, 2)
    rolling.refuses("ana> [Supply roll: ammo]", "no longer has to make that supply roll")
    assert (rolling["Ada"].stats["air"], rolling["Ada"].stats["ammo"], responses(rolling)) == (5, 0, [])


def call_for_trauma(play):
    play("ana> /panic die:6 modifier:20")
    play("/session end")


D66 = {
    "Confused": "11 12 13", "Apathetic": "14 15 16", "Reclusive": "21 22 23", "Obsessive": "24 25 26",
    "Overwhelmed": "31 32", "Alcoholic": "33 34", "Depressed": "35 36", "Worrisome": "41 42 43",
    "Changed Personality": "44", "Phobic": "45 46", "Speech Loss": "51 52", "Nightmares": "53 54",
    "Flashbacks": "55 56", "Panic Attacks": "61 62", "Violent": "63", "Psychotic": "64", "Amnesiac": "65",
    "Personality Split": "66",
}  # fmt: skip


@pytest.mark.parametrize(("tens", "units"), list(itertools.product(range(1, 7), repeat=2)))
def test_every_d66_result(rolling, tens, units):
    call_for_trauma(rolling)
    rolling("ana> [Trauma roll for Ada]", 5, tens, units)
    [trauma] = rolling["Ada"].mind.traumas
    assert f"{tens}{units}" in D66[trauma]


def test_the_trauma_roll_is_empathy_alone_never_lapses_and_skips_what_is_held(rolling):
    rolling("/stress set level:4 who:Ada")
    rolling("/response add response:Aggravated who:Ada")
    rolling("/response add response:Confused who:Ada")
    call_for_trauma(rolling)
    assert (rolling.pings, rolling["Ada"].mind.marked) == (["ana"], False)
    rolling("/time duration:30 days")
    rolling("[Roll for everyone]", 1, 1, 2, 6, 5)
    assert rolling["Ada"].mind.traumas == ["Confused", "Amnesiac"]


def test_with_every_trauma_held_there_is_no_d66(rolling):
    for trauma in (row.word for row in EVOLVED.trauma.table):
        rolling(f"/response add response:{trauma} who:Ada")
    call_for_trauma(rolling)
    assert "every trauma" in rolling("ana> [Trauma roll for Ada]", 2)


def test_the_recap_starts_again_and_the_dead_owe_nothing(crew):
    crew("ana> /stress add amount:4")
    crew("ana> /panic", 5)
    crew("ana> /panic modifier:-2", 1)
    crew("ana> /condition add condition:Dead")
    assert "▰▰▰▰▱▱▱▱▱▱ Highest stress 4\n  2 panic rolls, worst result: Scream" in crew("/session end")
    assert crew.owes("Ada") == []
    assert "▰▰▰▱▱▱▱▱▱▱ Highest stress 3\n  0 panic rolls\n" in crew("/session end")


@pytest.mark.parametrize(("resolve", "taken"), [(3, 1), (1, 0)])
def test_overwhelmed(rolling, resolve, taken):
    rolling(f"/character edit who:Ada resolve:{resolve}")
    rolling("/response add response:Overwhelmed who:Ada")
    assert f"(Overwhelmed) {taken} = {4 - taken}" in rolling("ana> /panic", 4)


def test_flashbacks_enlarge_gains_but_not_corrections(crew):
    crew("/response add response:Flashbacks who:Ada")
    crew("/stress set level:1 who:Ada")
    crew("ana> /stress add amount:2")
    assert crew.stress("Ada") == 4


@pytest.mark.parametrize("total", [0, 1])
def test_panic_attacks(crew, total):
    crew("/response add response:Panic Attacks who:Ada")
    crew(f"ana> /panic modifier:{total - 1}", 1)
    assert crew["Ada"].mind.marked == bool(total)


@pytest.mark.parametrize(("total", "held"), [(7, "Freeze"), (8, "Frenzy"), (10, "Frenzy"), (12, "Catatonic")])
def test_violent(crew, total, held):
    crew("/response add response:Violent who:Ada")
    crew(f"ana> /panic modifier:{total - 1}", 1)
    assert (crew.panic("Ada"), crew["Ada"].mind.marked) == ([held], total >= 9)


def test_one_command_roll_calms_once(rolling):
    rolling("/response add response:Freeze who:Bo")
    rolling("ana> /calm who:Bo", 6)
    rolling("/response add response:Frenzy who:Bo")
    rolling("ana> [Push]", 2)
    assert rolling.panic("Bo") == ["Frenzy"]
