import pytest


@pytest.mark.parametrize(
    ("tier", "dice", "dl", "told"),
    [
        (2, (3, 7), 7, "7 against DL 7: success"),
        (2, (3, 7), 8, "fails by 1"),
        (0, (9, 4), 5, "4 against DL 5: fails by 1"),
        (0, (1, 9), 1, "Most of the dice show 1, so the roll fails."),
        (2, (1, 9), 5, "success"),
        (3, (1, 1, 12), 5, "12 against DL 5: Fumble"),
        (3, (1, 1, 2), 9, "2 against DL 9: Fumble"),
        (4, (1, 1, 6, 6), 5, "success"),
    ],
)
def test_the_skill_roll(ada, tier, dice, dl, told):
    assert told in ada(f"guile {tier}")(f"ana> /check skill:guile dl:{dl}", *dice)


def test_with_no_dl_only_a_fumble_is_judged(ada):
    play = ada()
    assert "success" not in play("ana> /check skill:poise", 12, 12)
    assert "The bot guessed Poise 2 for Ada" in play.text
    assert "Fumble" in play("ana> /check skill:poise", 1, 1)


@pytest.mark.parametrize(("exhausted", "dead"), [(11, False), (12, True)])
def test_a_fumble_on_endure_kills_from_exhausted_12(ada, exhausted, dead):
    play = ada(Exhausted=exhausted)
    play("ana> /check skill:endure dl:5", 1)
    assert (play["Ada"].dead, play["Ada"].unconscious) == (dead, not dead)
    assert play.pings == ["ana"]


@pytest.mark.parametrize(("fatigued", "die", "faints"), [(1, 7, False), (1, 6, True), (0, 2, False)])
def test_failing_endure_by_four_while_fatigued(ada, fatigued, die, faints):
    play = ada(Fatigued=fatigued)
    play("ana> /check skill:endure dl:10", die)
    assert play["Ada"].unconscious == faints


@pytest.mark.parametrize(("fatigued", "result"), [(2, 9), (3, 8), (5, 8), (6, 7)])
def test_fatigue_takes_a_third(ada, fatigued, result):
    assert f"Nimble {result}\n" in ada(Fatigued=fatigued)("ana> /check skill:nimble", 9)


# Each penalty is its own power of two, so the result says exactly which were taken.
@pytest.mark.parametrize(
    ("options", "change", "dl"),
    [
        ("kind:other skill:nimble", 0, None),
        ("kind:other skill:nimble part:left arm", -1, None),
        ("kind:other skill:observe", -64, None),
        ("skill:nimble", -32 - 4 - 16, None),
        ("skill:elude", -32 - 2 - 4, None),
        ("skill:athletics", -32, None),
        ("skill:observe", -64 - 15, None),
        ("skill:endure", 0, None),
        ("kind:physical skill:nimble", -32, None),
        ("kind:physical skill:nimble part:left arm", -32 - 1 - 2, None),
        ("kind:physical skill:nimble part:left leg", -32 - 4, None),
        ("kind:physical skill:nimble part:nose", -32, None),
        ("kind:defense skill:nimble part:large torso", -32 - 2 - 4, None),
        ("kind:grab", -32 - 2 - 4 + 8, None),
        ("kind:mobility", -32 - 4 - 16, None),
        ("kind:squeeze", -32 - 4 + 8, 6),
        ("kind:balance", -32 - 4 - 16, 19),
        ("kind:balance dl:5", -32 - 4 - 16, 21),
        ("kind:limp", -32 - 4 - 16, 3),
        ("kind:guard part:left arm", -32 - 1 - 2, 3),
        ("kind:handle", -32, 19),
        ("kind:handle dl:5", -32, 5),
        ("kind:clean", -32, 9),
        ("kind:awareness dl:4", -64 - 15, 4),
    ],
)
def test_each_kind_takes_its_own_penalties(ada, options, change, dl):
    play = ada("small-torso 1", left_arm=3, small_torso=4, large_torso=9, skull=30, Encumbered=32, Slick=16, Unaware=64)
    against = f" against DL {dl}:" if dl else "\n↳"
    assert f" {12 + 99 + change}{against}" in play(f"ana> /check {options} modifier:99", 12)


def test_a_part_is_useless_from_tier_12(ada):
    play = ada(left_arm=11, right_arm=12)
    assert "left arm 5" in play("ana> /check skill:nimble part:left arm", 9)
    play.refuses("ana> /check skill:nimble part:right arm", "cannot use")


@pytest.mark.parametrize(("die", "left"), [(8, 5), (9, 4), (11, 4), (12, 3)])
def test_cleaning(ada, die, left):
    play = ada(Slick=5)
    play("ana> /check kind:clean", die)
    assert play.tiers()["Slick"] == left


def test_balance_takes_the_higher_slick(ada):
    play = ada(Slick=1)
    play("/character create name:Deck kind:object")
    play("/condition add condition:Slick tier:4 who:Deck")
    assert "DL 7" in play("ana> /check kind:balance target:Deck", 7)
    assert "2 Movement and a Minor Action" in play("ana> [Stand up]")
    play.refuses("ana> [Stand up]", "already standing")


@pytest.mark.parametrize(("unaware", "dl"), [(5, 9), (6, 9), (7, 7)])
def test_above_unaware_6_each_round_makes_awareness_easier(ada, unaware, dl):
    play = ada(Unaware=unaware)
    play("ana> /turn start")
    play("ana> /turn start")
    assert f"DL {dl}:" in play("ana> /check kind:awareness dl:9", 2)
    play("ana> /condition add condition:Unaware")
    assert "DL 9:" in play("ana> /check kind:awareness dl:9", 2)


@pytest.mark.parametrize("new_round", ["ana> /turn start", "/time duration:1m"])
def test_only_a_rounds_first_awareness_success_counts(ada, new_round):
    play = ada(Unconscious=1, Unaware=8)
    play.refuses("ana> /check kind:limp", "Unconscious")
    for _ in range(2):
        play("ana> /check kind:awareness dl:1", 12)
        assert play.tiers() == {"Unconscious": 1, "Unaware": 6, "Prone": 1}
    play(new_round)
    play("ana> /check kind:awareness dl:1", 12)
    assert play.tiers() == {"Unaware": 4, "Prone": 1}


@pytest.mark.parametrize(
    "lines",
    [
        ["/call skill:Elude who:Ada dl:8", "ana> [Roll Elude for Ada]"],
        ["/call skill:Elude who:Ada dl:8", "[Roll for everyone]"],
        ["/call skill:Elude who:Ada dl:8", "ana> /roll skill:elude"],
        ["/call skill:Elude who:Ada dl:8", "ana> /sheet", "ana> [Elude]"],
        ["ana> /check skill:elude dl:8"],
    ],
)
def test_a_roll_takes_the_same_penalties_however_it_starts(ada, lines):
    play = ada(Encumbered=3, large_torso=4)
    play("/game settings rules:Soulshards")
    for line in lines[:-1]:
        play(line)
    assert "Elude 4 against DL 8: fails by 4" in play(lines[-1], 9)
    assert "defense check" in play.text


def test_the_sheet_shows_the_penalty_that_each_skill_would_take(ada):
    play = ada(Encumbered=3, large_torso=4, left_leg=2)
    play("/game settings rules:Soulshards")
    play("ana> /sheet")
    hints = {choice.label: choice.hint for choice in play.card.choices}
    assert [hints[skill] for skill in ("Elude", "Nimble", "Athletics", "Endure")] == [
        "Tier 1, −5", "Tier 1, −6", "Tier 1, −3", "Tier 1",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("body", "wounds", "term"),
    [
        ("", {"left_leg": 2, "right_leg": 6}, "right leg 3"),
        ("", {"left_leg": 14}, "left leg 7"),
        ("legs 0 wings 2 tails 1", {"left_wing": 4, "tail": 8}, "left wing 2"),
        ("legs 0 tails 1", {"tail": 8}, "tail 4"),
    ],
)
@pytest.mark.parametrize("kind", ["mobility", "squeeze", "balance", "limp"])
def test_a_roll_on_foot_takes_the_worst_leg(ada, kind, body, wounds, term):
    assert f"d12 [12] − {term}\n" in ada(body, **wounds)(f"ana> /check kind:{kind}", 12) + "\n"


def test_the_card_says_what_a_wounded_arm_or_eye_would_change(ada):
    play = ada(left_arm=4, right_arm=12, left_eye=2)
    told = play("ana> /check skill:athletics dl:8", 9)
    assert "If this uses the left arm, it gets −2, for a result of 7, which fails." in told
    assert "The right arm is too badly wounded to use." in told
    assert "the left eye, it gets −1, for a result of 8, which succeeds." in play("ana> /check skill:observe dl:8", 9)
    assert "With the" not in play("ana> /check skill:athletics part:left arm", 9) + play("ana> /check skill:endure", 9)


def test_a_call_can_give_a_kind_and_a_part(ada):
    play = ada(left_arm=4, right_arm=12)
    play("/call skill:handle part:left arm dl:7")
    assert "Nimble 6 against DL 7" in play("ana> /check skill:nimble", 8)
    play.refuses("/call skill:athletics part:right arm", "cannot use the right arm")
    play.refuses("/call skill:wits kind:balance", "not a Soulshards skill")


def test_a_d12_roll_names_the_options_that_it_cannot_use(ada):
    play = ada()
    play("/game settings rules:Both")
    assert "were ignored: dice and helpers" in play("ana> /roll skill:elude dice:4 helpers:1", 9)


@pytest.mark.parametrize("differently", ["kind:other", "dl:2", "part:right arm", "kind:squeeze"])
def test_a_check_that_differs_from_the_call_does_not_settle_it(ada, differently):
    play = ada(Encumbered=3)
    play("/call skill:elude dl:8 part:left arm")
    assert "must still make that one" in play(f"ana> /check skill:elude {differently}", 9)
    assert "Elude 6 against DL 8" in play("ana> [Roll Elude for Ada]", 9)
