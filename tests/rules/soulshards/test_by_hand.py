import pytest


def test_spellings_of_one_condition(ada):
    play = ada()
    for typed in ("burning", "BURN", "  Burning "):
        play(f"ana> /condition add condition:{typed} tier:40")
    assert play.tiers() == {"Burning": 99}


@pytest.mark.parametrize(
    ("options", "phrase"),
    [
        ("condition:burnign", "Did you mean Burning"),
        ("condition:un", "Unaware or Unconscious"),
        ("condition:Burning tier:0", "1 to 99"),
        ("condition:Burning tier:−1", "1 to 99"),
        ("condition:Burning tier:1000", "1 to 99"),
        ("condition:Burning tier:1,000", "whole number"),
        ("condition:Wounded detail:tail", "no part of Ada"),
        ("condition:Wounded detail:arm", "left arm or right arm"),
        ("condition:Emotional", "such as Fear"),
        ("condition:Prone detail:flat", "take a `detail`"),
    ],
)
def test_refusals(ada, options, phrase):
    ada().refuses(f"ana> /condition add {options}", phrase)


def test_a_correction_has_no_dice_trauma_or_stress_but_keeps_the_floors(ada):
    play = ada(Fatigued=9, Starving=2, left_arm=3)
    assert "never lower than Exhausted" in play("/condition set condition:Fatigued tier:0 who:Ada")
    play("/condition set condition:Exhausted tier:3 who:Ada")
    assert play.tiers() == {"Fatigued": 3, "Starving": 2, "Exhausted": 3, "Wounded (left arm)": 3}
    assert play.stress("Ada") == 0


def test_a_player_removes_only_prone_and_only_awake(ada):
    play = ada(Burning=1, Unconscious=1, Encumbered=3)
    play.refuses("ana> /condition remove condition:Burning", "Only a GM")
    play.refuses("ana> /condition remove condition:Prone", "Unconscious")
    play("/condition remove condition:Unconscious who:Ada")
    assert "5 Movement" in play("ana> /condition remove condition:Prone")
    assert play.tiers() == {"Burning": 1, "Encumbered": 3}
    play.refuses("/condition remove condition:Prone who:Ada", "does not have the condition “Prone”")


def test_a_list_passes_over_those_without_the_part(crew):
    crew("/character edit who:Bo stats:tails 1")
    crew("/wound tiers:1 part:tail who:Lab")
    assert (crew.tiers("Ada"), crew.tiers("Bo")) == ({}, {"Wounded (tail)": 1, "Trauma": 1})
    crew("/condition remove condition:Wounded detail:tail who:Lab")
    assert crew.tiers("Bo") == {"Trauma": 1}


def test_house_texts_and_conditions(ada):
    play = ada()
    assert "rulebook" in play("ana> /rules topic:prone")
    play("/condition define name:prone text:−2 on attacks")
    assert "−2 on attacks" in play("ana> /condition add condition:Prone")
    assert "rulebook" not in play.text
    play("/condition define name:Infected text:Something grows.")
    play("ana> /condition add condition:inf tier:2")
    play("ana> /turn end")
    assert "Infected 2" in play("/status")
    assert "Something grows." in play("ana> /character show")
    assert "Something grows." in play("ana> /rules topic:infected")


def test_penalties_never_touch_the_other_game(ada):
    assert "d6 [4] + stress 0 − Resolve 3 = 1" in ada(Fatigued=9, Encumbered=4)("ana> /panic", 4)


def test_checks_and_corrections_pass_over_those_without_the_part_too(crew):
    crew("/character edit who:Bo stats:tails 1")
    assert "Ada has no part of that name" in crew("/check skill:athletics part:tail who:Ada, Bo", 5, 5)
    crew("/condition set condition:Wounded tier:1 detail:tail who:everyone")
    assert (crew.tiers("Ada"), crew.tiers("Bo")) == ({}, {"Wounded (tail)": 1})
