import pytest


@pytest.fixture
def rattled(crew):
    crew("/stress set level:5 who:Lab")
    for response in ("Jumpy", "Shakes", "Frantic"):
        crew(f"/response add response:{response} who:Ada")
    return crew


def test_time_moves_once_however_many_rest(rattled):
    assert "Resting: Ada, Bo and Cy" in rattled("/rest duration:2")
    assert (rattled.game.clock, rattled.stress("Ada"), rattled.stress("Bo")) == (20, 3, 3)


def test_panic_ends_for_those_who_do_not_rest_too(rattled):
    rattled("/response add response:Catatonic who:Bo")
    rattled("/rest who:Ada duration:9 min")
    assert rattled.panic("Bo") == ["Catatonic"]
    rattled("/rest who:Ada duration:1 min")
    assert (rattled.panic("Bo"), rattled.stress("Bo"), rattled.stress("Ada")) == ([], 5, 4)


def test_unsafe_rest_takes_nothing_off_and_keeps_the_part_stretch(rattled):
    rattled("/rest duration:5 min")
    rattled("/rest duration:1h safe:False")
    assert (rattled.stress("Ada"), rattled.owes("Ada")) == (5, [])
    rattled("/rest duration:5 min")
    assert (rattled.stress("Ada"), rattled.owes("Ada"), rattled.pings) == (4, ["drop"], ["ana"])


def test_drops_are_earned_at_no_stress_and_go_at_once_when_they_cover_all(rattled):
    rattled("/stress set level:0 who:Ada")
    rattled("/rest duration:2")
    assert rattled.owes("Ada") == ["drop", "drop"]
    rattled("/rest")
    assert (rattled["Ada"].mind.stress_responses, rattled.owes("Ada")) == ([], [])


def test_a_player_spends_a_drop_and_a_gm_does_not(rattled):
    rattled("/response add response:Aggravated who:Ada")
    rattled("/response add response:Phobic who:Ada")
    rattled.refuses("ana> /response remove response:Jumpy", "/rest")
    rattled("/rest")
    rattled("/response remove response:Jumpy who:Ada")
    assert rattled.owes("Ada") == ["drop"]
    rattled.refuses("ana> /response remove response:Phobic", "Only a GM")
    rattled("ana> [Drop Shakes for Ada]")
    assert rattled["Ada"].mind.stress_responses == ["Frantic", "Aggravated"]
    rattled.refuses("ana> [Drop Frantic for Ada]", "already been made")


def test_a_players_rest_waits_for_the_gm_and_is_taken_once(rattled):
    rattled.refuses("stranger> /rest", "/character create")
    rattled("ben> /rest")
    assert rattled.game.clock == 0
    rattled.refuses("ben> [Allow rest]", "Only a GM")
    rattled("[Allow rest]")
    rattled.refuses("[Allow rest]", "already been taken")
    assert rattled.stress("Bo") == 4


def test_rest_leaves_the_mark(crew):
    crew("ana> /panic modifier:3", 6)
    crew("/rest duration:1 day")
    assert crew["Ada"].mind.marked


def test_an_allowed_rest_includes_the_away_who_were_named(rattled):
    rattled("ana> /character edit away:True")
    rattled("ben> /rest who:Ada, Bo")
    rattled("[Allow rest]")
    assert rattled.stress("Ada") == 4
