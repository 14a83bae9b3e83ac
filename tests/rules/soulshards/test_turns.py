import pytest


@pytest.mark.parametrize(
    ("tier", "die", "after"), [(4, 10, 3), (4, 9, 4), (4, 8, 4), (4, 7, 5), (6, 12, 5), (7, 12, 7)]
)
def test_burning_at_the_end_of_a_turn(ada, tier, die, after):
    play = ada(Burning=tier, Fatigued=9)
    assert ("no longer die down" in play("ana> /condition list")) == (tier >= 7)
    play("ana> /turn end", die)
    assert play.tiers()["Burning"] == after


def test_burning_damage_meets_fire_reduction(ada):
    play = ada("grit 9 fire-reduction 2", Burning=5)
    play("ana> /turn start", 4, 5)
    assert (play["Ada"].body.pools, play.game.clock) == ({"grit": 8}, 0)


def test_the_fire_immune_do_not_burn(ada):
    ada("fire-immune 1").refuses("ana> /condition add condition:Burning", "immune")


def test_a_fire_does_not_grow_on_someone_made_immune(ada):
    play = ada(Burning=2)
    play("ana> /character edit stats:fire-immune 1")
    play("ana> /turn end", 1)
    assert play.tiers() == {"Burning": 2}


def test_the_order_of_a_turns_end(ada):
    play = ada("energy 9", Strangled=1, Suffocating=2, Burning=3, Trauma=4)
    text = play("ana> /turn end", 6, 2, 9, 9, 3, 2)
    steps = ["DL 7 for Strangled", "DL 2 for Suffocating", "d12 [9] against DL 9", "DL 10 for Trauma", "Energy 9 → 8"]
    assert sorted(steps, key=text.index) == steps


def test_a_death_stops_the_rest_of_the_turn(ada):
    play = ada(Exhausted=12, Strangled=1, Burning=3)
    play("ana> /turn end", 1)
    play.refuses("ana> /turn start", "Dead")
    play.refuses("ana> /check kind:limp", "Dead")
    play.refuses("ana> /condition add condition:Prone", "Dead")
    play("/condition remove condition:Burning who:Ada")
    assert "Burning" not in play.tiers()


def test_trauma_gets_easier_with_each_failure_until_a_success(ada):
    play = ada(Trauma=1)
    play("ana> /turn end", 2)
    assert "DL 6" in play("ana> /turn end", 2)
    play("/condition remove condition:Trauma who:Ada")
    play("ana> /condition add condition:Trauma tier:2")
    assert "DL 8" in play("ana> /turn end", 2, 1)
    assert "DL 7" in play("ana> /turn end", 7)
    assert "DL 7" in play("ana> /turn end", 7)
    assert play.tiers() == {}


def test_breath_runs_out_and_refills(ada):
    play = ada("breath 1")
    for _ in range(2):
        play("/air available:False who:Ada")
        play("ana> /turn start")
        assert play.tiers() == {}
        play("ana> /turn start")
        assert play.tiers() == {"Suffocating": 1}
        play("/air available:True who:Ada")


def test_the_second_failure_to_breathe_kills_even_after_a_success(ada):
    play = ada("breath 5")
    play("ana> /condition add condition:Suffocating tier:5")
    play("ana> /turn end", 4)
    play("ana> /turn start")
    assert (play["Ada"].unconscious, play.tiers()["Suffocating"]) == (True, 6)
    play("ana> /turn end", 6)
    play("ana> /turn end", 5)
    assert play["Ada"].dead


def test_removing_suffocating_gives_the_air_back_and_forgets_the_failure(ada):
    play = ada(Suffocating=5)
    play("ana> /turn end", 4)
    play("/condition remove condition:Suffocating who:Ada")
    assert not play["Ada"].body.airless
    play("ana> /condition add condition:Suffocating tier:5")
    play("ana> /turn end", 4)
    assert not play["Ada"].dead


def test_a_neck_wound_strangles(ada):
    play = ada(neck=5, Strangled=3)
    assert "Strangled stays at 2, because of the neck wound" in play("/condition remove condition:Strangled who:Ada")
    play("ana> /turn start")
    assert "DL 8" in play("ana> /turn end", 8)
    play("ana> /turn start")
    assert play.tiers() == {"Wounded (neck)": 5, "Strangled": 2}


def test_each_emotion_is_its_own_choice(ada):
    play = ada("grit 5")
    play("ana> /damage injury:2 emotion:fear")
    play("ana> /damage dice:2 emotion:FEAR", 4, 5)
    play("ana> /condition add condition:Emotional detail:Rage")
    assert (play.tiers(), play["Ada"].body.pools) == ({"Emotional (Fear)": 3, "Emotional (Rage)": 1}, {"grit": 5})
    play("/turn start who:Ada")
    assert (play.owes("Ada"), play.pings) == (["emotion", "emotion"], ["ana"])
    assert "Major Action" in play("ana> [Accept: Ada, Rage]")
    assert "rulebook" in play("ana> [Resist]")
    play.refuses("ana> [Succumb]", "Only a GM")
    play("[Succumb]")
    play.refuses("[Succumb]", "no longer struggling")
    assert "no longer succumbs to Rage and Fear" in play("/turn start who:Ada")


@pytest.mark.parametrize("line", ["ana> /turn end", "ana> /condition add condition:Unconscious"])
def test_an_unmade_choice_lapses(ada, line):
    play = ada()
    play("ana> /condition add condition:Emotional detail:Fear")
    play("ana> /turn start")
    play(line)
    play.refuses("ana> [Accept]", "no longer has to make that roll or choice")


@pytest.mark.parametrize("response", ["Freeze", "Seek Cover", "Scream"])
def test_a_lost_turn_is_the_next_that_starts(crew, response):
    crew("ana> /turn start")
    crew(f"/response add response:{response} who:Ada")
    crew("ana> /turn end")
    assert f"loses this turn because of “{response}”" in crew("ana> /turn start")
    assert crew.panic("Ada") == [response]
    crew("ana> /turn end")
    assert crew.panic("Ada") == []


def test_the_unconscious_take_stress_but_are_not_bystanders(crew):
    crew("/panic who:Bo")
    crew("ben> /condition add condition:Unconscious")
    crew("ana> /panic die:6 modifier:3")
    crew("ana> /panic die:6 modifier:4")
    crew("ben> /stress add")
    assert (crew.owes("Bo"), crew.stress("Bo")) == ([], 1)
    crew.refuses("ben> /panic", "Unconscious")


@pytest.mark.parametrize("broken", [False, True])
def test_a_death_is_a_panic_roll_unless_already_broken(crew, broken):
    crew("/response add response:Paranoid who:Ada")
    if broken:
        crew("ana> /broken")
        crew("[Skip rolls]")
    crew("ana> /condition add condition:Dead")
    assert (crew.panic("Ada"), crew.owes("Bo")) == ([], [] if broken else ["panic"])
    crew.refuses("/stress add who:Ada", "Dead")


def test_a_run_stops_when_nothing_is_left_to_tick(ada):
    play = ada(Burning=1)
    assert "2 rounds are played out\nAda: Burning 1 → 0" in play("/turn run rounds:120 who:Ada", 6, 7)
    assert not play.card.attachment
    play.refuses("/turn run rounds:121 who:Ada", "1 to 120")


def test_a_long_run_is_summed_up_with_its_account_attached(ada):
    play = ada(Burning=7)
    assert play.attempt("/turn run rounds:120 who:Ada").ok
    assert play.card.lines[0] == "Ada: Burning 7 → 99"
    assert play.card.attachment.text.count("against DL") == 120


def test_a_long_run_leaves_out_its_quiet_turns_but_not_a_fall(play):
    for number in range(24):
        play(f"/character create name:C{number} stats:grit 999, endure 1")
    play("/character edit who:C0 stats:grit 60")
    play("/condition add condition:Burning tier:7 who:everyone")
    play.attempt("/turn run rounds:30 who:everyone")
    assert "every roll up to round 10" in play.text
    in_full, later = play.card.attachment.text.split("Round 11\n")
    assert in_full.count("C1's turn\n") == 10
    assert "C1's turn" not in later
    assert "C0 falls Unconscious" in later
