"""Ways out of conditions, playing them out, refilling pools, travel and the recap."""

from random import Random

import pytest

from ...support.play import Play

SETTING = [
    "/game settings rules:Soulshards",
    "/character create name:Kael player:@ana zone:Road stats:endure 1, nimble 1, survival 1, grit 12, energy 4",
    "/character create name:Mira player:@ben zone:Road stats:endure 1, grit 7",
]


@pytest.fixture
def road(play):
    for line in SETTING:
        play(line)
    return play


def test_a_slick_zone_raises_balance_and_the_cost_of_standing(road):
    road("/zone set name:Ice slick:4")
    road("ana> /zone move to:Ice")
    assert "against DL 7" in road("ana> [Roll Balance for Kael]", 6)
    assert "Minor Action" in road("ana> [Stand up]")
    road("/zone set name:Ice slick:0")
    assert "against DL 3" in road("ana> /check kind:balance", 6)


def test_a_move_on_a_wounded_leg_offers_its_roll(road):
    road("/condition set condition:Wounded detail:left leg tier:4 who:Kael")
    road("ana> /zone move to:Camp")
    assert "Nimble 4 against DL 3" in road("ana> [Roll Nimble for Kael]", 6)


@pytest.mark.parametrize(
    ("answer", "left"), [("Allow", {}), ("Lower it by 1", {"Strangled": 2}), ("Decline", {"Strangled": 3})]
)
def test_a_way_out_asks_the_gm_who_can_lower_it_or_end_it(road, answer, left):
    road("/condition add condition:Strangled tier:3 who:Kael")
    road("ana> /sheet")
    road("ana> [Break free]")
    assert (road.pings, road.tiers("Kael")) == (["gm"], {"Strangled": 3})
    road(f"[{answer}]")
    assert road.tiers("Kael") == left


def test_another_player_wakes_a_sleeper(road):
    road("/condition add condition:Unconscious who:Mira")
    road("ana> /turn start")
    road("ana> [Wake Mira]")
    road("[Allow]")
    assert road.tiers("Mira") == {"Prone": 1}


def test_cleaning_needs_no_gm(road):
    road("/condition add condition:Slick tier:2 who:Kael")
    road("ana> /turn start")
    road("ana> [Clean off]", 12)
    assert road.tiers("Kael") == {}


@pytest.mark.parametrize(("answer", "left"), [("End it", {}), ("Lower it by 1", {"Emotional (Fear)": 2})])
def test_the_gm_settles_resisting_an_emotion_once(road, answer, left):
    road("/damage injury:3 emotion:Fear who:Kael")
    road("ana> /turn start")
    road("ana> [Resist]")
    road(f"[{answer}]")
    road.refuses("[Succumb]", "no longer struggling")
    assert road.tiers("Kael") == left


def test_playing_it_out_stops_at_a_fall_and_keeps_going_with_the_next_in_line(road):
    road("/air available:False who:everyone")
    road("/time duration:1 min")
    assert "so that the others can help" in road("[Play it out]", 1)
    assert (road["Kael"].unconscious, road.tiers("Mira"), "Get Kael to air" in road.buttons) == (True, {}, True)
    road("[Keep going]", 1)
    assert (road.tiers("Kael")["Suffocating"], road["Mira"].unconscious) == (1, True)


def test_refilling_is_for_those_who_rested_and_removes_trauma(road):
    road("/wound tiers:2 part:nose injury:5 who:everyone")
    assert "Kael is still low: Grit 7/12" in road("/rest who:Kael")
    road("[Refill pools]")
    road.refuses("[Refill pools]", "already full")
    assert ("Trauma" in road.tiers("Kael"), road.tiers("Mira")["Trauma"]) == (False, 2)
    road("/rest who:Mira")
    road("/time duration:1h")
    road.refuses("[Refill pools]", "time has passed")


def test_travel_waits_for_what_is_still_burning(road):
    road("/condition add condition:Burning who:Kael")
    road.refuses("/day travel days:2", "still running for Kael")
    assert "2 days of travel" in road("[Travel anyway]")
    road.refuses("[Travel anyway]", "already been used")


def test_the_dead_get_no_rations(road):
    road("/condition add condition:Dead who:Mira")
    road.refuses("/day travel days:2 food:1 who:Kael, Mira", "Mira is Dead")


def test_a_sleeper_wakes_in_the_morning_unless_their_grit_is_empty(road):
    road("/condition add condition:Unconscious who:Kael")
    road.attempt("/damage injury:7 who:Mira")
    assert "Day 1: Kael wakes up" in road("/day travel days:1")
    assert (road.tiers("Kael"), road["Mira"].unconscious, road.pings) == ({}, True, [])


def test_a_death_stops_the_journey(road):
    road("/condition set condition:Exhausted tier:20 who:Mira")
    assert "The journey stops here" in road("/day travel days:9 food:1 who:Mira", 1)
    assert (road.card.title, road.game.clock, road.pings) == ("Mira dies", 8 * 60, ["ben"])


def test_each_day_on_the_card_has_its_own_figures(road):
    told = road("/day travel days:2 water:1 who:Kael")
    assert "Day 1: Kael: Starving 2\nDay 2: Kael: Starving 4\n" in told


@pytest.mark.parametrize("seed", range(12))
def test_travel_is_logging_and_ending_each_day_apart_from_waking(seed):
    random = Random(seed)
    days, who = random.randint(1, 8), random.choice(["Kael", "everyone"])
    rations = f"food:{random.choice([0, 1, 1.5, 2])} water:{random.choice([1, 2, 2])} sleep:{random.choice([4, 7, 8])}"
    with Play(seed=seed) as travel, Play(seed=seed) as by_hand:
        for play in (travel, by_hand):
            for line in (*SETTING, "/condition set condition:Wounded detail:skull tier:3 who:Mira"):
                play(line)
        assert travel.attempt(f"/day travel days:{days} who:{who} {rations}").ok
        for _ in range(days):
            if any(character.dead for character in by_hand.game.characters):
                break
            by_hand(f"/day log who:{who} {rations}")
            by_hand.attempt("/day end")
            for sleeper in (each for each in by_hand.game.characters if each.unconscious and not each.dead):
                by_hand(f"/condition remove condition:Unconscious who:{sleeper.name}")
                by_hand(f"/condition remove condition:Prone who:{sleeper.name}")
        assert travel.game == by_hand.game


def test_the_recap_tells_of_falls_wounds_and_conditions_and_charts_grit(road):
    road("/wound tiers:3 part:left arm injury:4 who:Kael")
    road("/condition add condition:Burning who:Kael")
    road("/condition remove condition:Burning who:Kael")
    road("/damage injury:7 who:Mira")
    told = road("/recap")
    assert "Mira fell Unconscious.\nWorst wound: Kael, left arm, Tier 3." in told
    assert "Conditions shaken off\n  Kael: Burning\n" in told
    assert [[point.level for point in line] for line in road.card.chart.lines] == [[12, 8], [7, 0]]
    road("/undo")
    assert "fell" not in road("/recap")


def test_status_has_a_bar_for_grit_and_the_worst_condition_first(road):
    for condition in ("Slick", "Fatigued", "Burning"):
        road(f"/condition add condition:{condition} who:Kael")
    road("/damage injury:6 who:Kael")
    assert "Kael\n  ▰▰▰▰▰▱▱▱▱▱ Grit 6/12 · Energy 4/4\n  ↳ Burning 1, Fatigued 1, Slick 1" in road("/status")
