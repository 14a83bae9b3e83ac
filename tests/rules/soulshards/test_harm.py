import itertools
from collections import Counter
from random import Random

import pytest

from bot.rules.core.dice import Dice
from bot.rules.soulshards.anatomy import roll_part
from bot.rules.state.character import Character


def test_the_exact_odds_of_each_part():
    sequences = itertools.product(range(1, 13), repeat=3)
    landed = Counter(roll_part(Character(1, "Ada"), Dice(None, faces)).saved for faces in sequences)
    out_of_288 = {"large torso": 144, "mouth": 6, "nose": 4, "skull": 4, "neck": 2}
    for side in ("left", "right"):
        out_of_288 |= {f"{side} leg": 35, f"{side} arm": 25, f"{side} eye": 2, f"{side} ear": 2}
    assert landed == {part: 6 * share for part, share in out_of_288.items()}


@pytest.mark.parametrize(
    ("body", "faces", "part"),
    [
        ({"tails": 1}, [1, 1], "tail"),
        ({"wings": 2}, [1, 6, 7], "right wing"),
        ({"legs": 0, "wings": 2, "tails": 1}, [1, 2, 1], "left wing"),
        ({"legs": 0, "tails": 1}, [1, 6], "tail"),
        ({"legs": 0}, [1, 1], "large torso"),
        ({"arms": 0, "small-torso": 1}, [5, 8], "small torso"),
        ({"arms": 0}, [5, 12], "large torso"),
        ({"small-torso": 1}, [7], "small torso"),
        ({"eyes": 0}, [12, 8], "skull"),
        ({"ears": 0}, [12, 3], "skull"),
        ({"eyes": 1}, [12, 9], "eye"),
        ({"legs": 3}, [1, 2, 6, 7], "left leg 2"),
        ({"legs": 3}, [1, 2, 7], "right leg"),
        ({"legs": 10}, [1, 2, 7, 11, 12, 10], "right leg 5"),
        ({"legs": 24}, [1, 2, 1, 12], "left leg 12"),
    ],
)
def test_other_bodies(body, faces, part):
    dice = Dice(Random(0), faces)
    assert (roll_part(Character(1, "It", stats=body), dice).saved, dice.rolled) == (part, faces)


def test_one_card_tells_the_whole_chain_in_order(ada):
    play = ada("grit 2 energy 1 endure 2")
    text = play("ana> /damage injury:5", 9, 9, 4)
    steps = [
        "5 Injury",
        "Grit 2 → 0",
        "Energy 1 → 0",
        "Ada falls Unconscious",
        "Fatigued 0 → 3",
        "Endure 8 against DL 9",
        "Exhausted 0 → 1",
    ]
    assert sorted(steps, key=text.index) == steps
    assert play.tiers() == {"Unconscious": 1, "Unaware": 9, "Prone": 1, "Fatigued": 3, "Exhausted": 1}
    assert (play.stress("Ada"), play.pings) == (1, ["ana"])


def test_reduction_raises_the_number_needed(ada):
    play = ada("grit 9")
    play("ana> /damage dice:3", 2, 3, 12)
    play("ana> /damage dice:2 reduction:2", 4, 5)
    assert play["Ada"].body.pools == {"grit": 6}


@pytest.mark.parametrize("pool", ["energy", "resolve"])
def test_other_pools_spill_into_fatigued_without_a_knockout(ada, pool):
    play = ada("grit 1 energy 1 resolve-pool 1")
    play(f"ana> /damage injury:2 pool:{pool}")
    assert (play.tiers(), sum(play["Ada"].body.pools.values())) == ({"Fatigued": 1}, 2)


def test_the_overflow_stops_at_a_pool_that_is_not_on_the_sheet(ada):
    play = ada(Unaware=5, Trauma=3)
    assert "2 Injury to Grit" in play("ana> /damage injury:2")
    play("/heal amount:2 who:Ada")
    assert play.tiers() == {"Unaware": 1, "Trauma": 1}
    play("ana> /character edit stats:grit 1")
    assert "4 Injury to Energy" in play("ana> /damage injury:5")
    assert play.tiers()["Fatigued"] == 1


@pytest.mark.parametrize(("injury", "unaware", "stays_down"), [(1, 10, False), (2, 14, True)])
def test_every_blow_at_no_grit_knocks_out_again(ada, injury, unaware, stays_down):
    play = ada("grit 0 energy 9", Unconscious=1, Unaware=9)
    assert ("does not wake up" in play(f"ana> /damage injury:{injury}")) == stays_down
    assert "Wakes" not in play.text
    assert play.tiers() == {"Unconscious": 1, "Unaware": unaware, "Prone": 1, "Fatigued": 1}


@pytest.mark.parametrize(("unaware", "wakes"), [(7, True), (8, False)])
def test_pain_wakes_below_unaware_6(ada, unaware, wakes):
    play = ada("grit 9", Unconscious=1, Unaware=unaware)
    play("ana> /damage injury:1")
    assert (play["Ada"].unconscious, "Stand up" in play.buttons) == (not wakes, wakes)


def test_head_wounds_deepen_unconsciousness(ada):
    play = ada("grit 9", skull=5, nose=1, neck=3, left_arm=8, Unconscious=1)
    assert play.tiers()["Unaware"] == 6 + 2 + 0 + 1
    play("ana> /wound tiers:2 part:mouth injury:3")
    play("ana> /condition add condition:Unconscious")
    assert play.tiers()["Unaware"] == 11


def test_a_wounded_pool_shrinks_and_gives_only_the_trauma_really_added(ada):
    play = ada("grit 4")
    play("ana> /wound tiers:1 part:grit")
    assert play["Ada"].body.pools == {"grit": 3}
    play("ana> /wound tiers:9 part:grit")
    assert play.tiers() == {"Wounded (grit)": 4, "Trauma": 4}
    play("/condition remove condition:Wounded tier:3 who:Ada")
    play("/heal amount:9 who:Ada")
    assert (play["Ada"].body.pools, play.tiers()["Trauma"]) == ({"grit": 3}, 1)
    play.refuses("ana> /wound tiers:1 part:energy", "no part of Ada")


def test_only_a_gm_refills_a_pool_by_editing_it(ada):
    play = ada("grit 4")
    play("ana> /damage injury:2")
    play("ana> /character edit stats:grit 6 energy 3")
    assert play["Ada"].body.pools == {"grit": 2, "energy": 3}
    play("/character edit who:Ada stats:grit 6")
    assert play["Ada"].body.pools["grit"] == 6


@pytest.mark.parametrize(("dice", "exhausted"), [((7, 3, 8), None), ((7, 3, 7), 1)])
def test_a_gain_of_fatigue_attacks_endure(ada, dice, exhausted):
    play = ada()
    play("ana> /condition add condition:Fatigued")
    play("ana> /condition add condition:Fatigued tier:3", *dice)
    assert (play.tiers().get("Exhausted"), play.stress("Ada")) == (exhausted, 1)


def test_a_top_up_gives_stress_but_no_attack(ada):
    play = ada()
    play("ana> /condition add condition:Exhausted tier:6")
    assert (play.tiers(), play.stress("Ada")) == ({"Exhausted": 6, "Fatigued": 6}, 1)


def test_an_object_stops_at_grit(play):
    play("/character create name:Crate kind:object stats:grit 2 energy 5")
    play("/damage injury:5 who:Crate")
    assert (play["Crate"].body.pools, play.tiers("Crate")) == ({"grit": 0, "energy": 5}, {})
    play.refuses("/condition add condition:Prone who:Crate", "object")
    assert "Used as a weapon, it has Burning 2" in play("/condition add condition:Burning tier:2 who:Crate")
