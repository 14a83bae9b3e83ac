import json
from pathlib import Path

import pytest

from bot.cards.core.card import plain_text

from ..fight.scenes import health, injuries, left, misses, take_turn

FIXTURES = Path(__file__).parents[3] / "fixtures"


def test_health_is_strength_and_no_hit_kills_by_its_size(first):
    first("/talent add talent:Tough who:Ada")
    first("/talent add talent:Hardened who:Ada")
    assert health(first, "Ada") == 5
    first("/damage injury:50 who:Ada", 1, 1)
    assert (first["Ada"].dead, first.stress("Ada"), first.owes("Ada"), first.owes("Bo")) == (False, 1, ["panic"], [])
    assert "Rally Ada" not in first.buttons
    first.refuses("ben> /aid who:Ada kind:rally", "not part of this edition")
    first("ana> /panic modifier:5", 6)
    assert (first.panic("Ada"), first.stress("Ada"), first.owes("Bo")) == ([], 0, ["panic"])
    first.refuses("ana> /panic", "Broken")


def test_armour_is_rolled_and_acid_leaves_it(first):
    first("/gear add item:Riot vest who:Ada")
    assert "Armour dice" in first("/damage injury:2 who:Ada", 6, 6, 2, 2)
    first("/hazard kind:acid amount:1 who:Ada", 6, 6, 2, 2, 2)
    first("/damage injury:2 who:Ada", 6, 2, 2, 2)
    assert (health(first, "Ada"), first.stress("Ada")) == (2, 1)


def test_cover_is_armour_before_the_halving_and_a_shot_is_not_answered(first):
    first("/gear add item:Pulse rifle who:Merc")
    first("/gear add item:Riot vest who:Ada")
    text = first("/attack who:Merc target:Ada cover:partial weak:True", 6, 6, 2, 2, 6, 2, 2, 2)
    assert (health(first, "Ada"), "stunts" in text, "were ignored: weak" in text) == (1, True, True)


@pytest.mark.parametrize(("reach", "dice"), [("Engaged", 2), ("Short", 5), ("Medium", 4), ("Long", 3)])
def test_a_gun_goes_by_range(first, reach, dice):
    first("/gear add item:Smartgun who:Merc")
    assert "Ranged Combat" in first(f"/attack who:Merc target:Ada range:{reach}", *misses(dice))


def test_only_rows_from_ten_bar_a_defence(first):
    first("/response add response:Drop Item who:Ada")
    first("/attack who:Merc target:Ada")
    first("ana> [Take it]", *misses(3))
    first("/response add response:Freeze who:Ada")
    first("/attack who:Merc target:Ada", *misses(3))


def test_full_auto_is_one_roll_and_a_one_empties_the_gun(first):
    first("/gear add item:Pulse rifle who:Ada")
    first("ana> /attack target:Merc burst:2", 6, *misses(6))
    first("ana> [Let it stand]")
    assert (left(first, "Ada"), first.stress("Ada"), "Fire again" in first.buttons) == ([3], 1, False)
    first("ana> /attack target:Merc", *misses(5))
    first("ana> [Push]", *misses(5), 1, 1)
    assert (left(first, "Ada"), "Reload" in first.buttons) == ([0], True)


def test_initiative_is_drawn_once(first):
    first.attempt("/combat start")
    cards = [(seat.character, seat.initiative) for seat in first.game.combat.seats]
    for _ in range(7):
        first("/combat next")
    assert [(seat.character, seat.initiative) for seat in first.game.combat.seats] == cards


def test_death_rolls_go_on_until_first_aid_which_saves_the_life_first(first):
    first("/talent add talent:Field Surgeon who:Bo")
    first("/damage injury:3 who:Ada", 5, 2, 1)
    first("/time duration:9 turns")
    assert first.owes("Ada") == ["death"] * 3
    for _ in range(3):
        first("ana> [Death roll for Ada]", 6, 2, 2)
    first("/broken who:Ada")
    first("ben> /aid who:Ada", *misses(3))
    first("ben> [Let it stand]")
    assert first["Ada"].vitals.deadliest.limit == "stretch"
    first("ben> /aid who:Ada", 6, 2, 2)
    assert (first["Ada"].vitals.deadliest, first["Ada"].broken) == (None, True)
    first("ben> /aid who:Ada", 6, 6)
    assert health(first, "Ada") == 2


def test_an_injury_is_held_twice_and_first_aid_ends_a_sprain(first):
    first("/injury add who:Ada", 1, 4)
    first("/injury add who:Ada", 1, 4)
    take_turn(first, "Ada")
    first("ben> /aid who:Ada", 6, 2)
    assert (injuries(first, "Ada"), first.owes("Ada")) == (["Sprained Ankle"], ["panic"] * 2)


def test_foundry_follows_the_edition(first, tmp_path):
    first(f"/character import file:{FIXTURES / 'foundry-equipped.json'}")
    taken = plain_text(first.reply.aside)
    assert ("looks like an Evolved number" in taken, "Resolve" in taken) == (True, False)
    actor = json.loads((FIXTURES / "foundry-character.json").read_text("utf-8")) | {"name": "Old Hand"}
    actor["system"]["general"] = {"panic": {"value": 1, "lastRoll": 8}, "jumpy": True}
    (tmp_path / "actor.json").write_text(json.dumps(actor), "utf-8")
    first(f"/character import file:{tmp_path / 'actor.json'}")
    assert first["Old Hand"].mind.responses == ["Tremble"]
    assert "Jumpy" in plain_text(first.reply.aside)
