import pytest

from ....support.play import Play
from .scenes import WINDED, armour, health, injuries, misses


@pytest.mark.parametrize(("stats", "most"), [("str 4, agi 3", 4), ("str 2, agi 2", 2), ("str 5, health 9", 9)])
def test_health_is_on_the_sheet_or_derived(fight, stats, most):
    fight(f"/character create name:Cy stats:{stats}")
    assert health(fight, "Cy") == most


def test_a_new_maximum_keeps_the_damage_but_downs_nobody(fight):
    fight("/damage injury:2 who:Ada")
    fight("/character edit who:Ada stats:health 6")
    assert health(fight, "Ada") == 4
    fight("/character edit who:Ada stats:health 2")
    assert (health(fight, "Ada"), fight["Ada"].broken) == (1, False)


def test_the_best_armour_counts_and_reduction_stands_in_for_it(fight):
    fight("/character edit who:Ada stats:armour 1")
    fight("/gear add item:Riot vest who:Ada")
    fight("/gear add item:Combat armor who:Ada")
    assert armour(fight, "Ada") == 2
    fight("/damage injury:2 who:Ada")
    assert health(fight, "Ada") == 4
    fight("/damage injury:3 who:Ada")
    fight("/damage injury:1 who:Ada reduction:0")
    assert (health(fight, "Ada"), fight.stress("Ada")) == (2, 0)


def test_at_0_a_pc_is_broken_and_each_hit_is_an_injury(fight):
    fight("/response add response:Paranoid who:Ada")
    fight("/damage injury:7 who:Ada", 2, 2, 3)
    assert (health(fight, "Ada"), fight["Ada"].broken, fight.panic("Ada")) == (0, True, [])
    assert (fight.owes("Bo"), "ben" in fight.pings) == (["panic"], True)
    assert {"First aid for Ada", "Rally Ada"} <= set(fight.buttons)
    fight("/damage injury:1 who:Ada", 2, 2, 2, 4, 1)
    assert (injuries(fight, "Ada"), fight.owes("Bo")) == (["Broken Toes", "Broken Teeth"], ["panic"])


def test_twice_the_maximum_after_armour_kills_outright(fight):
    fight("/gear add item:Riot vest who:Bo")
    fight("/damage injury:8 who:Ada")
    assert (fight["Ada"].dead, injuries(fight, "Ada"), fight.owes("Bo")) == (True, [], ["panic"])
    fight("/damage injury:8 who:Bo", *WINDED)
    assert not fight["Bo"].dead


def test_a_broken_npc_rolls_no_injury_and_takes_no_turn(fight):
    fight("/damage injury:4 who:Merc")
    assert {"Injury for Merc", "Merc dies"} <= set(fight.buttons)
    assert (fight["Merc"].broken, fight.owes("Ada")) == (True, [])
    fight("/damage injury:4 who:Ada", *WINDED)
    fight("/combat start who:Ada, Merc")
    fight("/combat next")
    assert (fight.game.combat.up, fight.game.combat.round) == (fight["Ada"].id, 2)


def test_the_broken_get_up_after_a_stretch_and_then_heal_by_safe_rest(fight):
    fight("/damage injury:4 who:Ada", *WINDED)
    fight("/time duration:9 min")
    assert fight["Ada"].broken
    fight("/time duration:1 hour")
    fight("/rest safe:False")
    assert (health(fight, "Ada"), fight["Ada"].broken) == (1, False)
    fight("/rest duration:2")
    assert health(fight, "Ada") == 3
    fight("/condition add condition:Fatigued who:Ada")
    fight("/rest")
    assert health(fight, "Ada") == 3


def test_broken_by_hand_is_not_lifted_by_time(fight):
    fight("ana> /broken")
    fight("/rest duration:1 shift")
    assert (health(fight, "Ada"), injuries(fight, "Ada")) == (0, [])
    fight("[Ada gets up]")
    assert (health(fight, "Ada"), fight["Ada"].broken) == (1, False)


def test_healing_lifts_broken_and_stops_at_the_maximum(fight):
    fight("/damage injury:6 who:Ada", *WINDED)
    fight("/heal amount:2 who:Ada")
    assert (health(fight, "Ada"), fight["Ada"].broken) == (2, False)
    fight("/heal amount:9 who:Ada")
    assert health(fight, "Ada") == 4


def test_part_of_a_stretch_is_not_kept_for_a_later_wound(fight):
    fight("/damage injury:1 who:Ada")
    fight("/rest duration:9 min")
    fight("/heal amount:1 who:Ada")
    fight("/damage injury:1 who:Ada")
    fight("/rest duration:1 min")
    assert health(fight, "Ada") == 3


def after_resting(rules, damage, fatigued, *rests):
    with Play() as play:
        play(f"/game settings rules:{rules}")
        play("/character create name:Ada stats:health 30")
        if fatigued:
            play("/condition add condition:Fatigued who:Ada")
        play(f"/damage injury:{damage} who:Ada", *(WINDED if damage == 30 else ()))
        for minutes in rests:
            play(f"/rest duration:{minutes} min")
        return health(play, "Ada"), play["Ada"].vitals


@pytest.mark.parametrize(("first", "second"), [(4, 5), (4, 6), (7, 18), (10, 10), (15, 15), (55, 76), (235, 290)])
@pytest.mark.parametrize(
    "state", [("Evolved", 3, False), ("Evolved", 30, False), ("Evolved", 30, True), ("Both", 30, True)]
)
def test_two_rests_heal_as_one(state, first, second):
    assert after_resting(*state, first, second) == after_resting(*state, first + second)


def test_an_android_rolls_for_damage_and_heals_by_repair(fight):
    fight("/character create name:Ash kind:android zone:Hold stats:health 2")
    fight("/damage injury:9 who:Ash", 2)
    fight("/damage injury:1 who:Ash", 2)
    fight("/rest duration:1 day")
    assert injuries(fight, "Ash") == ["Destroyed Leg Servos", "Destroyed Arm Servos"]
    assert (health(fight, "Ash"), fight["Ash"].broken, fight.owes("Ada")) == (0, False, [])
    fight("/damage injury:1 who:Ash", 6)
    fight.refuses("/attack who:Ash target:Merc", "shut down")
    fight("ana> /aid who:Ash kind:repair", 6, 2)
    assert (health(fight, "Ash"), injuries(fight, "Ash")) == (2, ["System Shutdown"])


def test_a_ruptured_pump_costs_one_turn(fight):
    fight("/character create name:Ash kind:android stats:health 2")
    fight("/damage injury:2 who:Ash", 1)
    assert fight["Ash"].vitals.injuries[0].costs_next_turn
    fight("/turn run rounds:5 who:Ash")
    assert not fight["Ash"].vitals.injuries[0].costs_next_turn


def test_a_turn_lost_to_a_ruptured_pump_offers_no_attack(fight):
    fight("/character create name:Ash kind:android stats:health 2")
    fight("/damage injury:2 who:Ash", 1)
    fight("/combat start first:Ash")
    assert "Attack Ada" not in fight.buttons


def test_a_secret_android_is_hurt_as_a_human_until_unmasked(fight):
    fight("/android hide who:Ada")
    fight("/damage injury:4 who:Ada", 6, 1, 3, 3)
    fight("/time duration:1 min")
    fight("/android reveal who:Ada")
    assert (fight["Ada"].broken, injuries(fight, "Ada"), fight.owes("Ada")) == (False, [], [])


def test_a_fall_ignores_armour(fight):
    fight("/gear add item:Combat armour who:Ada")
    fight("/hazard kind:fall amount:7 who:Ada")
    assert health(fight, "Ada") == 1


def test_a_blast_is_one_roll_for_all(fight):
    fight("/gear add item:Riot vest who:Bo")
    fight("/hazard kind:blast amount:4 who:Hold", *misses(4))
    fight("/hazard kind:blast amount:4 who:Hold", 6, 6, 1, 2)
    assert [health(fight, name) for name in ("Ada", "Bo", "Merc")] == [1, 2, 1]


def test_fire_burns_each_turn_until_it_does_no_damage(fight):
    fight("/hazard kind:fire amount:2 who:Ada, Bo", 6, 2, 2, 2)
    assert (fight["Ada"].vitals.fire_dice, fight["Bo"].vitals.fire_dice) == (2, 0)
    fight("/turn run rounds:9 who:Ada", 6, 2, 2, 2)
    assert (health(fight, "Ada"), fight["Ada"].vitals.fire_dice) == (2, 0)


def test_putting_a_fire_out_can_be_pushed(fight):
    fight("/hazard kind:fire amount:1 who:Ada", 6)
    fight("ana> [Put it out]", 2, 2)
    assert fight["Ada"].vitals.fire_dice
    fight("ana> [Push]", 2, 2, 6)
    assert not fight["Ada"].vitals.fire_dice


def test_fire_that_breaks_gives_burns_and_no_injury_roll(fight):
    fight("/hazard kind:fire amount:3 who:Ada", 6, 6, 6)
    fight("/turn start who:Ada", 6, 2, 2)
    assert (injuries(fight, "Ada"), fight.owes("Ada")) == (["Burns"], [])
    fight("/turn end who:Ada")
    assert fight.owes("Ada") == ["death"]
    fight("ben> /aid who:Ada", 6, 2)
    assert (injuries(fight, "Ada"), fight.owes("Ada")) == ([], [])


def test_acid_eats_armour_and_halves_each_turn(fight):
    fight("/gear add item:Combat armour who:Ada")
    fight("/hazard kind:acid amount:5 who:Ada", 6, *misses(4))
    assert (health(fight, "Ada"), armour(fight, "Ada")) == (4, 1)
    fight("/turn run rounds:9 who:Ada", 6, 6, 2, 2, 2)
    assert (health(fight, "Ada"), armour(fight, "Ada"), fight["Ada"].vitals.acid_dice) == (3, 0, 0)


def test_time_ends_fire_and_acid_even_on_the_dead(fight):
    fight("/hazard kind:fire amount:1 who:Ada, Merc", 6, 6)
    fight("/hazard kind:acid amount:1 who:Ada, Merc", 6, 6)
    fight("/condition add condition:Dead who:Merc")
    fight("/time duration:1 min")
    assert {(who.vitals.fire_dice, who.vitals.acid_dice) for who in fight.game.characters} == {(0, 0)}
