"""What a campaign keeps: story points, XP, cash and gear."""

import json
from pathlib import Path

import pytest

from bot.rules.state.stats import Stat

ACTOR = Path(__file__).parents[3] / "fixtures" / "foundry-character.json"


@pytest.mark.parametrize(
    ("typed", "stats"),
    [
        ("xp +5", {"xp": 12}),
        ("xp -5, cash +1,200", {"xp": 2, "cash": 1300}),
        ("Cash: $2 500", {"cash": 2500}),
        ("story points +1", {"story points": 2}),
        (
            "STR 3 AGI 2 WIT 2\\nStory Points: 2/3\\nRadiation 1/10\\nCash: $1,200",
            {"story points": 2, "rads": 1, "cash": 1200},
        ),
        ("mobility +2, comtech +1", {"mobility": 2, "comtech": 1}),
        ("piloting +1", {"piloting": 1}),
        ("panic +1", {"panic": 1}),
    ],
)
def test_typed_stats(ship, typed, stats):
    ship("/character edit who:Ada stats:xp 7, cash 100, story points 1, mobility 3, panic 2")
    ship(f"ana> /character edit stats:{typed}")
    assert stats.items() <= ship["Ada"].stats.items()


def test_a_tally_cannot_leave_its_range(ship):
    ship.refuses("ana> /character edit stats:cash -5", "Cash −5")
    ship.refuses("ana> /character edit stats:story points 4", "from 0 to 3")


@pytest.mark.parametrize(("button", "value"), [("Change it by +1, to 2", 2), ("Set it to 1", 1)])
def test_a_lone_signed_stat_is_questioned(ship, button, value):
    ship.refuses("ana> /character edit stats:survival +1", "Which do you mean?")
    ship(f"ana> [{button}]")
    assert ship["Ada"].stat(Stat.SURVIVAL) == value


def test_soulshards_still_leaves_xp_out(play):
    play("/game settings rules:Soulshards")
    assert "xp 3" in play("/character create name:Kael stats:grit 6, xp 3")
    assert play["Kael"].stats == {"grit": 6}


@pytest.mark.parametrize(("rules", "dice"), [("Evolved", [6, 4]), ("First edition", [6, 2, 4])])
def test_a_story_point_gives_a_six(ship, rules, dice):
    ship(f"/game settings rules:{rules}")
    ship("/character edit who:Ada stats:story points 2")
    ship("ana> /roll skill:mobility", 2, 4)
    [spend] = [choice.command for choice in ship.card.choices if choice.label == "Spend a story point"]
    assert "1 success" in ship("ana> [Spend a story point]")
    assert ship["Ada"].mind.last_roll.base == dice
    assert "That roll is over" in ship.press(spend).card.lines[0]
    assert ship["Ada"].stat(Stat.STORY_POINTS) == 1


def test_a_story_point_does_not_save_a_mess_up(ship):
    ship("/character edit who:Ada stats:story points 1, resolve 0")
    ship("/stress set level:1 who:Ada")
    assert "MESS UP" in ship("ana> /roll skill:mobility", 2, 2, 1, 6)
    assert "Spend a story point" not in ship.buttons


def test_an_attack_waits_for_a_story_point_after_its_push(stalked):
    stalked("/character edit who:Ada stats:story points 1")
    stalked("/character edit who:Drone stats:acid 0, xenomorph 0")
    stalked("/attack who:Ada target:Drone", 2, 2, 2)
    assert "May spend a story point" in stalked("ana> [Push]", 2, 2, 2, 2)
    assert "Push" not in stalked.buttons
    assert "hits Drone for 1 damage" in stalked("ana> [Spend a story point]")


def test_xp_is_counted_once_with_two_ticked_by_the_bot(ship):
    ship("ana> /panic die:1")
    ship("/session end")
    assert "Ada earns 2 XP" in ship("ana> [Count my XP]")
    assert "Bo earns 3 XP" in ship("ben> [Count my XP] deeds:took part,money,I stood up")
    assert [ship[name].stat(Stat.XP) for name in ("Ada", "Bo")] == [2, 3]
    ship.refuses("ana> [Count my XP]", "no XP left to count")


def test_gear_is_changed_refilled_renamed_and_handed_over(ship):
    ship("ana> /gear add item:Pulse rifle")
    ship("ana> /gear edit item:pulse rifle stats:ammo 1, damage 3 name:Vera")
    [rifle] = ship["Ada"].gear
    assert (rifle.name, rifle.left, rifle.full, rifle.weapon.damage, rifle.weapon.bonus) == ("Vera", 1, 3, 3, 2)
    ship.refuses("ana> /gear edit item:Vera stats:ammo +1", "without a sign")
    ship("ana> /gear edit item:Vera")
    ship.refuses("ana> /gear edit item:Vera", "needs no refill")
    assert "Ada hands Vera to Bo" in ship("ana> /gear edit item:Vera give:Bo")
    assert (ship["Ada"].gear, ship["Bo"].gear[0].left) == ([], 3)


def test_the_best_tool_adds_to_a_skill(ship):
    ship("ben> /gear add item:Medkit stats:medical aid +2")
    ship("ben> /gear add item:Bandage stats:medical aid +1")
    assert "+ Medkit 2 = 5 base dice" in ship("ben> /roll skill:medical aid", 2, 2, 2, 2, 2)


def test_a_copy_is_unhurt_and_as_hidden_as_its_model(stalked):
    stalked("/damage injury:2 who:Drone")
    stalked("/character create name:Stalker like:Drone stats:speed 3")
    copy = stalked["Stalker"]
    assert (copy.kind, copy.hidden, copy.vitals.damage, copy.arms.table) == ("creature", True, 0, "Hooks")
    assert copy.stats == stalked["Drone"].stats | {"speed": 3}
    stalked.refuses("ana> /character create name:Twin like:Bo", "You do not play Bo")


def test_the_first_edition_says_whose_weapon_numbers_these_are(old_ship):
    for line in ("/gear add item:Pistol who:Ada", "/character edit who:Bo stats:Gear: knife", "/rules topic:shotgun"):
        assert "Evolved Edition's numbers" in old_ship(line)


@pytest.mark.parametrize(("rules", "tired"), [("Evolved", "Sleepless"), ("First edition", "Exhausted")])
def test_foundry_brings_the_campaign_and_its_hardships(play, tmp_path, rules, tired):
    actor = json.loads(ACTOR.read_text("utf-8")) | {"name": "Tove", "effects": [{"statuses": ["exhausted"]}]}
    numbers = {"xp": 4, "sp": 2, "cash": "$1,250", "radiation": 3, "freezing": True}
    actor["system"]["general"] |= {key: {"value": value} for key, value in numbers.items()}
    (path := tmp_path / "tove.json").write_text(json.dumps(actor))
    play(f"/game settings rules:{rules}")
    play(f"ana> /character import file:{path}")
    assert {"xp": 4, "story points": 2, "cash": 1250, "rads": 3}.items() <= play["Tove"].stats.items()
    assert play.tiers("Tove") == {"Freezing": 1, tired: 1}
    play("/time duration:1 shift")
    assert "hardship" in play.owes("Tove")
