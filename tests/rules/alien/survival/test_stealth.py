"""Opposed rolls, ambushes, the motion tracker, and being right beside something."""

import pytest


@pytest.mark.parametrize(
    ("own", "other", "verdict"), [(6, 2, "Ada beats Bo"), (6, 6, "tie"), (2, 6, "Ada loses to Bo")]
)
def test_the_roller_needs_more_sixes(ship, own, other, verdict):
    assert verdict in ship("ana> /roll skill:mobility versus:Bo", own, 2, other)
    assert "Bo rolls Observation" in ship.text


def test_a_push_is_judged_again_against_the_same_roll(ship):
    ship("ana> /roll skill:mobility versus:Bo", 6, 2, 6)
    assert "Ada beats Bo, 2 to 1" in ship("ana> [Push]", 6, 3)


def test_the_best_of_those_called_counts(ship):
    ship("/character create name:Guard kind:npc stats:wits 1")
    ship("/call skill:mobility versus:Guard")
    assert "Bo beats Guard" in ship("[Roll for everyone]", 2, 2, 6, 3)


def test_bad_opponents_are_refused(stalked):
    stalked.refuses("ana> /roll skill:mobility versus:Ada", "cannot roll against themselves")
    stalked.refuses("ana> /roll dice:3 versus:Bo", "needs one of ALIEN's skills")
    stalked.refuses("ana> /roll skill:mobility versus:Drone", "no character or zone called")


def test_a_call_against_someone_hidden_is_rolled_in_secret(stalked):
    stalked("/call skill:observation who:Ada versus:Drone", 6, 2, 3)
    assert (stalked.card.private, stalked.owes("Ada"), stalked["Ada"].mind.last_roll) == (True, [], None)


@pytest.mark.parametrize(("dice", "first"), [((2, 2, 2, 6), ["Drone", "Drone"]), ((2, 2, 6, 2), ["Ada", "Bo"])])
def test_the_side_that_spots_the_other_ambushes(stalked, dice, first):
    stalked("/gm")
    stalked("[Who spots whom?]", *dice)
    assert stalked.card.private
    stalked("[Ambush]")
    game = stalked.game
    assert [(game.character(seat.character).name, seat.initiative) for seat in game.combat.seats[:2]] == [
        (first[0], 1),
        (first[1], 2),
    ]
    assert not stalked["Drone"].hidden


def test_in_the_first_edition_the_worst_mobility_counts(stalked):
    stalked("/game settings rules:First edition")
    stalked("/gm")
    assert "Bo rolls Mobility" in stalked("[Who spots whom?]", 6, 2)


def test_several_can_have_surprise(stalked):
    stalked("/combat start who:Ada, Bo, Drone first:Bo, Ada")
    assert [seat.character for seat in stalked.game.combat.seats[:2]] == [stalked["Bo"].id, stalked["Ada"].id]


@pytest.mark.parametrize(("stretches", "shown"), [(1, "Movement: Vent"), (2, "no movement")])
def test_the_tracker_shows_this_stretch_and_the_last(stalked, stretches, shown):
    stalked("ana> /gear add item:motion tracker")
    stalked("/zone move who:Drone to:Vent")
    stalked("/zone move who:Bo to:Hold")
    stalked(f"/time duration:{stretches}")
    stalked("ana> /sheet")
    stalked("ana> [Use the motion tracker]", 2, 2, 2, 2, 2)
    assert stalked.pings == ["gm"]
    assert shown in stalked("[Show movement]")
    assert ("Hold" in stalked.text, "Drone" in stalked.text) == (False, False)


def test_a_xenomorph_up_close_is_one_panic_roll_and_it_comes_before_the_defence(stalked):
    stalked("/attack who:Drone target:Ada row:Rake")
    assert stalked.owes("Ada") == ["panic", "defence"]
    stalked.refuses("ana> [Defend]", "must roll for panic first")
    stalked("ana> [Roll for Ada]", 1)
    assert "BITE" in stalked("[Pick another attack] row:Bite")
    assert stalked.owes("Ada") == ["defence"]


def test_a_response_that_bars_a_defence_takes_the_hit(stalked):
    stalked("/character edit who:Ada stats:resolve 0, panic 1")
    stalked("/attack who:Drone target:Ada row:Rake")
    stalked("ana> [Roll for Ada]", 6, 6, 2)
    assert (stalked.owes("Ada"), stalked["Ada"].vitals.damage) == ([], 1)
    assert {"Ada falls Prone", "Ada is Grabbed"} <= set(stalked.buttons)


def test_any_other_creature_gives_the_gm_a_button(stalked):
    stalked("/character edit who:Drone stats:xenomorph 0 hidden:False")
    stalked("[Skip rolls]")
    stalked("/gm")
    stalked("[Drone closes on Ada]")
    assert (stalked.owes("Ada"), "Panic for Ada" in stalked.buttons) == ([], True)


def test_calling_an_attack_off_takes_back_the_closing_in(stalked):
    stalked("/reveal who:Drone")
    stalked("[Skip rolls]")
    stalked("/attack who:Drone target:Ada row:Rake")
    assert "in another zone (Bay)" in stalked("/attack who:Drone target:Bo row:Rake")
    assert (stalked.owes("Ada"), stalked.owes("Bo")) == ([], ["panic", "defence"])
    assert [who.name for who in stalked.game.adjacent_to(stalked["Drone"])] == ["Bo"]


@pytest.fixture
def cornered(stalked):
    stalked("/gm")
    stalked("[Drone closes on Ada]")
    assert stalked.owes("Ada") == ["panic"]
    stalked("[Skip rolls]")
    return stalked


@pytest.mark.parametrize(
    "lines",
    [
        "ana> /zone move to:Bay",
        "ana> /sheet; ana> [Step back]",
        "/time duration:1 min",
        "/combat start; /combat end",
        "/condition add condition:Dead who:Drone",
        "/character remove who:Drone",
        "/character edit who:Drone hidden:True",
        "ana> /gear add item:Pistol; ana> /attack target:Drone",
    ],
)
def test_what_ends_being_adjacent(cornered, lines):
    for line in lines.split("; "):
        assert cornered.attempt(line).ok
    assert cornered.game.adjacent == []


def test_a_one_tap_attack_is_made_at_adjacent_range(cornered):
    cornered("ana> /gear add item:Pistol")
    cornered("ana> /sheet")
    assert "Pistol, Adjacent range" in cornered("ana> [Attack Drone]", 2, 2, 2, 2, 2)


def test_acid_splashes_all_who_are_adjacent(cornered):
    cornered("/damage injury:1 who:Drone", 6, 2)
    assert (cornered["Ada"].vitals.damage, cornered["Bo"].vitals.damage) == (1, 0)


def test_add_npc_makes_a_xenomorph(ship):
    ship("/gm")
    ship("[Add NPC] name:Stalker kind:hidden xenomorph")
    assert (ship["Stalker"].kind, ship["Stalker"].hidden, ship["Stalker"].stats) == ("creature", True, {"xenomorph": 1})


@pytest.mark.parametrize("making", ["[Add NPC]", "/character create"])
def test_a_xenomorph_with_no_kind_given_is_a_creature(ship, making):
    ship("/gm")
    ship(f"{making} name:Stalker stats:xenomorph, health 8")
    assert ship["Stalker"].kind == "creature"
