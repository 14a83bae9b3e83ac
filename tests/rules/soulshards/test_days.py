import pytest


def test_fatigued_falls_every_20_minutes_across_rests(ada):
    play = ada(Fatigued=3)
    play("/rest duration:19m safe:False")
    play("/time duration:1h")
    assert play.tiers() == {"Fatigued": 3}
    play("/rest duration:21m")
    assert play.tiers() == {"Fatigued": 1}


def test_a_rest_count_is_forgotten_when_its_condition_ends(ada):
    play = ada(Fatigued=1)
    play("/rest duration:19m")
    play("/condition remove condition:Fatigued who:Ada")
    play("/rest duration:19m")
    play("ana> /condition add condition:Fatigued")
    play("/rest duration:19m")
    assert play.tiers() == {"Fatigued": 1}


def test_exhausted_goes_first_in_its_minute(ada):
    play = ada(Exhausted=2, Fatigued=5)
    play("/rest duration:479m")
    assert play.tiers() == {"Exhausted": 2, "Fatigued": 2}
    play("/rest duration:1m")
    assert play.tiers() == {"Exhausted": 1, "Fatigued": 1}


def test_rest_removes_only_exhausteds_own_tiers_but_counts_on_starvings(ada):
    play = ada(Starving=2)
    play("/rest duration:15h")
    play("ana> /condition add condition:Exhausted")
    play("/rest duration:1h")
    assert play.tiers() == {"Starving": 2, "Exhausted": 2, "Fatigued": 2}
    assert "never lower than Starving" in play("/condition remove condition:Exhausted who:Ada")


def test_thirst_then_hunger(ada):
    play = ada()
    play("ana> /day log water:1.9")
    play("ana> /day log food:0")
    assert "DL 8 for hunger" in play("/day end", 7)
    assert play.tiers() == {"Starving": 3, "Distressed": 3, "Exhausted": 3, "Fatigued": 3}
    assert "DL 6 for Starving" in play("/day end", 7)
    assert play.tiers()["Starving"] == 2


def test_missed_food_adds_up_and_rounds_down(ada):
    play = ada()
    for dl in (6, 7, 7, 8):
        play("ana> /day log food:1.5")
        assert f"DL {dl} for hunger" in play("/day end", 12)
        play("/day end")


def test_short_nights_in_a_row(ada):
    play = ada()
    for sleep, dl in ((6.5, 3), (6, 7), (8, None), (7, 3)):
        play(f"ana> /day log sleep:{sleep}")
        assert not dl or f"DL {dl} for lack of sleep" in play("/day end", 12)
        if not dl:
            play("/day end")
    assert play.game.clock == 4 * 480


def test_the_night_rests_only_the_sleep_not_yet_had(ada):
    play = ada(Fatigued=30)
    play("/rest duration:5h")
    play("/day end")
    assert play.tiers() == {"Fatigued": 6}


def test_wounds_roll_at_the_eighth_recovery_oldest_first_below_24(ada):
    play = ada(left_leg=23, nose=24, left_arm=2)
    play("/rest duration:479m")
    text = play("/rest duration:1m", 12, 8)
    assert text.index("DL 29") < text.index("DL 8")
    play("/rest duration:8h")
    play("/day end")
    assert "DL 28" in play("/day end", 12, 7)
    assert play.tiers() == {"Wounded (left leg)": 23, "Wounded (nose)": 24}


def test_short_of_recoveries_wounds_roll_last_and_harder(ada):
    play = ada(left_arm=2)
    play("ana> /day log sleep:5")
    assert "DL 11 for Wounded (left arm): success" in play("/day end", 12, 11)


def test_wound_rolls_come_in_the_order_they_fall_due(ada):
    play = ada(left_arm=1)
    play("/character create name:Bo stats:endure 1")
    play("/wound tiers:1 part:nose who:Bo")
    play("/rest duration:1h who:Bo")
    play("/rest duration:8h", 12, 2)
    assert (play.tiers("Bo"), play.tiers()) == ({"Trauma": 1}, {"Wounded (left arm)": 1})


def test_a_death_in_mid_rest_is_long_past_by_its_end(ada):
    play = ada(Exhausted=14, nose=1)
    play("/character create name:Bo")
    play("/rest duration:1 day", 1)
    assert (play["Ada"].dead, play.tiers()["Exhausted"], play.owes("Bo")) == (True, 13, [])


def test_passing_time_warns_of_what_waits(ada):
    text = ada(Burning=2, Starving=1, Unconscious=1)("/time duration:2 days")
    for phrase in ("Ada (Burning). GM: tap “Play it out”", "still Unconscious: Ada", "for Ada. Use /day end"):
        assert phrase in text


@pytest.mark.parametrize("days", [0, 31])
def test_downtime_has_a_limit(ada, days):
    ada().refuses(f"/day end days:{days}", "1 to 30")


def test_a_day_away_ends_a_run_of_short_nights(ada):
    play = ada()
    for _ in range(2):
        play("ana> /day log sleep:6")
        assert "DL 6" in play("/day end", 6)
        play("ana> /character edit away:True")
        play("/day end")
        play("ana> /character edit away:False")
