"""Hardships: conditions that the game clock works on."""

import pytest

from bot.rules.state.stats import Stat


def test_each_clock_counts_from_when_it_was_added(ship):
    ship("/time duration:5 hours")
    ship("/condition add condition:Freezing who:Ada")
    ship("/time duration:5 hours")
    assert ship.owes("Ada") == []
    ship("/time duration:3 hours")
    assert (ship.owes("Ada"), ship.pings) == (["hardship"], ["ana"])
    ship("/time duration:30 days")
    assert ship.owes("Ada") == ["hardship"] * 3


def test_failures_tire_then_hurt_then_break_then_kill(ship):
    ship("/gear add item:Combat armour who:Bo")
    ship("/condition add condition:cold who:Bo every:stretch")
    ship("/time duration:3 stretches")
    ship("ben> [Roll Survival for Bo]", 2)
    assert (ship.tiers("Bo"), ship.stress("Bo")) == ({"Freezing": 1, "Fatigued": 1}, 1)
    ship("ben> [Roll Survival for Bo]", 2, 1)
    ship("ben> [Roll Survival for Bo]", 2, 1, 1)
    assert (ship["Bo"].broken, ship["Bo"].vitals.injuries, ship.stress("Bo")) == (True, [], 3)

    ship.refuses("ana> /aid who:Bo", "cannot get up until the GM removes the cause: Freezing")
    ship("/time duration:2 stretches")
    assert "survives the death roll" in ship("ben> [Death roll for Bo]", 6)
    assert ship["Bo"].broken
    ship("ben> [Death roll for Bo]", 5)
    assert ship["Bo"].dead


def test_removing_the_last_hardship_takes_back_only_the_fatigue_that_it_brought(ship):
    ship("/condition add condition:Fatigued who:Bo")
    ship("/condition add condition:Sick who:Ada, Bo")
    ship("/condition add condition:thirsty who:Ada")
    ship("/time duration:1 shift")
    assert {"Roll Stamina for Ada", "Roll Survival for Ada"} <= set(ship.buttons)
    ship("/condition remove condition:Sick who:Ada, Bo")
    assert (ship.tiers("Ada"), ship.owes("Ada")) == ({"Fatigued": 1, "Dehydrated": 1}, ["hardship"])
    ship("/condition remove condition:Dehydrated who:Ada")
    assert (ship.tiers("Ada"), ship.tiers("Bo"), ship.owes("Ada")) == ({}, {"Fatigued": 1}, [])


def test_a_success_ends_a_sickness(ship):
    ship("/condition add condition:ill who:Bo modifier:1")
    ship("/time duration:2 shifts")
    ship("[Roll for everyone]", 2, 2, 6)
    assert (ship.tiers("Bo"), ship.owes("Bo")) == ({}, [])


def test_vacuum_gets_harder_each_round_and_a_failure_takes_all_health(ship):
    ship("/condition add condition:Vacuum who:Ada")
    ship("/turn start who:Ada")
    assert ship.stress("Ada") == 1
    ship("ana> [Roll Survival for Ada]", 6, 2, 2, 1)
    ship("/turn start who:Ada")
    ship("ana> [Roll Survival for Ada]", 2, 2, 3, 3)
    assert (ship["Ada"].broken, ship["Ada"].vitals.injuries) == (True, [])


def test_any_passing_of_time_is_three_rounds(ship):
    ship("/condition add condition:drowning who:Ada")
    ship("/time duration:1 min")
    assert (ship.tiers(), ship.owes("Ada")) == ({"No Air": 1}, ["hardship"] * 3)


def test_radiation_builds_up_stops_healing_and_then_fades(ship):
    ship("/condition add condition:Radiation who:Ada")
    ship("/rest duration:2 shifts who:Ada", 2, 6, 3)
    assert (ship["Ada"].stat(Stat.RADS), ship["Ada"].vitals.damage) == (2, 1)
    assert "Rest heals no Health for Ada" in ship.text
    ship("/condition remove condition:Radiation who:Ada")
    assert "Rads 2 → 1" in ship("/time duration:9 hours")


def test_someone_broken_by_lack_of_sleep_sleeps_and_a_shift_of_rest_mends_it(ship):
    ship("/damage injury:1 who:Bo")
    ship("/condition add condition:Sleepless who:Bo")
    ship("/time duration:1 day")
    ship("[Roll for everyone]", 2, 2, 2)
    assert (ship["Bo"].broken, ship["Bo"].unconscious, ship.owes("Bo")) == (True, True, [])
    ship("/time duration:1 day")
    assert ship.owes("Bo") == []
    ship("/rest duration:1 shift who:Bo")
    assert (ship["Bo"].broken, ship.tiers("Bo")) == (False, {})


def test_who_is_touched(ship):
    for name, kind in (("Ash", "android"), ("Drone", "creature"), ("Crate", "object"), ("Nash", "npc")):
        ship(f"/character create name:{name} kind:{kind} zone:Hold stats:wits 1, health 1")
    ship("/android hide who:Ada")
    ship("/condition add condition:Freezing who:Hold")
    assert [who.name for who in ship.game.characters if who.body.tiers] == ["Ada", "Nash"]
    ship.refuses("/condition add condition:Freezing who:Ash", "only hardship that harms them is Radiation")
    ship.refuses("/condition add condition:Radiation who:Drone", "suffers no hardships")
    ship("/time duration:3 days", 2, 2)
    assert (ship["Nash"].broken, ship.owes("Nash"), "Nash dies" in ship.buttons) == (True, [], True)


def test_someone_unconscious_fails(ship):
    ship("/condition add condition:Unconscious who:Ada")
    ship("/condition add condition:Freezing who:Ada")
    assert "cannot roll, and so fails" in ship("/time duration:2 shifts")
    assert ship["Ada"].vitals.damage == 1


@pytest.mark.parametrize(
    ("condition", "time", "dice", "damage", "also"),
    [
        ("Starving", "1 day", (2, 2, 2), 1, {}),
        ("Freezing", "1 shift", (2, 2, 2), 1, {}),
        ("Sick", "1 shift", (2, 2, 2), 1, {}),
        ("No Air", "1 Turn", (2, 2, 2), 3, {}),
        ("Exhausted", "1 day", (2, 2, 2), 0, {"Unconscious": 1}),
    ],
)
def test_the_first_editions_rolls(old_ship, condition, time, dice, damage, also):
    old_ship(f"/condition add condition:{condition} who:Ada")
    old_ship(f"/time duration:{time}")
    assert old_ship.owes("Ada") == ["hardship"]
    old_ship("ana> [Roll Stamina for Ada]", *dice)
    assert (old_ship["Ada"].vitals.damage, old_ship.tiers()) == (damage, {condition: 1} | also)


def test_the_first_editions_thirst_has_no_roll(old_ship):
    old_ship("/condition add condition:Dehydrated who:Ada tier:2")
    old_ship("/time duration:2 shifts")
    assert (old_ship["Ada"].vitals.damage, old_ship.tiers(), old_ship.owes("Ada")) == (2, {"Dehydrated": 2}, [])


@pytest.mark.parametrize("name", ["Freezing", "freezing"])
def test_a_tables_own_condition_has_no_upkeep(ship, name):
    ship(f"/condition define name:{name} text:Your teeth chatter.")
    assert "Your teeth chatter" in ship("/condition add condition:Freezing who:Ada")
    ship("/time duration:3 days")
    assert ship.owes("Ada") == []
    ship.refuses("/condition add condition:Freezing who:Bo every:stretch", "game clock does not work on")


def test_defining_a_hardship_cancels_its_waiting_rolls(ship):
    ship("/condition add condition:Freezing who:Ada")
    ship("/time duration:1 shift")
    ship("/condition define name:Freezing text:Your teeth chatter.")
    assert ship.owes("Ada") == []


def test_beside_soulshards_starving_is_that_games(play):
    play("/character create name:Ada")
    play("/condition add condition:Starving who:Ada")
    play("/time duration:1 day")
    assert (play.tiers()["Exhausted"], play.owes("Ada")) == (1, [])


def test_bad_options_are_refused(ship):
    ship.refuses("/condition add condition:Prone who:Ada every:round", "game clock does not work on")
    ship.refuses("/condition add condition:Radiation who:Ada modifier:2", "no roll to modify")
    ship("/condition add condition:Freezing who:Ada")
    ship.refuses("ana> /condition add condition:Freezing every:day", "Only a GM")


def test_a_short_form_keeps_its_old_meaning(ship):
    ship("/condition add condition:f who:Ada")
    assert ship.tiers() == {"Fatigued": 1}


def test_autocomplete_has_hardships_first_and_dead_last_and_knows_everyday_words(ship):
    offered = ship.suggestions("gm", "condition add", "condition")
    assert (offered[0], offered[-5:]) == ("Freezing", ["Prone", "Grabbed", "Fatigued", "Unconscious", "Dead"])
    for typed, meant in (("col", "Freezing"), ("hungry", "Starving"), ("tired", "Fatigued"), ("drown", "No Air")):
        assert ship.suggestions("gm", "condition add", "condition", typed) == [meant]


def test_breaking_free_can_be_pushed(ship):
    ship("/condition add condition:Grabbed who:Bo")
    ship("ben> [Break free]", 2)
    assert ship.tiers("Bo") == {"Grabbed": 1}
    ship("ben> [Push]", 6, 2)
    assert ship.tiers("Bo") == {}


def test_air_is_rolled_each_stretch_and_after_a_combat(ship):
    ship("/character edit who:Ada stats:air 2")
    ship("/air available:False who:Ada")
    assert "air stays at 2" in ship("[Next stretch]", 2, 3)
    assert "since the session began: 10 minutes" in ship.text
    ship.attempt("/combat start")
    ship("/combat end", 1, 1)
    assert (ship.tiers(), ship.pings) == ({"No Air": 1}, ["ana"])
    ship("/gear add item:Pressure suit who:Ada")
    assert ship.tiers() == {}


def test_someone_with_no_air_rating_has_no_air_at_once_and_can_be_given_one(ship):
    ship("/air available:False who:Ada")
    assert ship.tiers() == {"No Air": 1}
    ship("[Give Ada an air rating] air:4")
    assert (ship.tiers(), ship["Ada"].stat(Stat.AIR)) == ({}, 4)


def test_removing_no_air_by_hand_gives_the_air_back(ship):
    ship("/air available:False who:Ada")
    ship("/condition remove condition:No Air who:Ada")
    ship("/time duration:1")
    assert ship.tiers() == {}


def test_the_sessions_time_starts_again(ship):
    ship("/time duration:1 hour")
    assert "since the session began: 1 hour" in ship("/status")
    ship("/session end")
    assert "since the session began" not in ship("/status")
