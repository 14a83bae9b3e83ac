import pytest

from bot.rules.campaign.soundness import first_fault
from bot.rules.state.fight.gear import Range

from ..fight.scenes import health, take_turn


def test_the_welcome_card_offers_it(play):
    play("/start")
    assert "First edition" in play("[Play First edition]")


def test_a_total_has_no_resolve_and_counts_nerves_of_steel(first):
    first("/character edit who:Ada resolve:5")
    first("/talent add talent:Nerves of Steel who:Ada")
    assert "− Nerves of Steel 2 + modifier 4 = 8" in first("ana> /panic modifier:4", 6)
    assert first.panic("Ada") == ["Tremble"]
    assert "Resolve" not in first("ana> /odds")


def test_one_row_is_held_and_only_climbs(first):
    first("ana> /panic modifier:5", 6)
    first("ana> /panic", 1)
    assert (first.panic("Ada"), first.owes("Bo")) == (["Scream"], ["panic"])
    first("/stress set level:2 who:Ada")
    first("ana> /panic modifier:4", 6)
    assert (first.panic("Ada"), first.stress("Ada"), first.owes("Bo")) == (["Scream"], 1, ["panic"])


def test_a_row_costs_one_turn_and_is_held_on(first):
    first("/zone set name:Hold cover:False")
    first("ana> /panic modifier:5", 6)
    assert "No cover" not in first.buttons
    assert "loses this turn's slow action" in first("/turn start who:Ada")
    first("/turn end who:Ada")
    assert "lost" not in first("/turn start who:Ada")
    assert first.panic("Ada") == ["Seek Cover"]


def test_a_stress_die_brings_a_panic_roll_that_settles_nothing(first):
    first("/stress set level:4 who:Ada")
    first("/panic who:Ada")
    assert "FAILS THROUGH PANIC" in first("ana> /roll skill:wits", 6, 6, 1, 1, 2, 2, 6)
    assert (first.panic("Ada"), first.owes("Ada"), "Push" in first.buttons) == (["Freeze"], ["panic"], False)


@pytest.mark.parametrize(
    ("stress", "modifier", "dice"), [(3, -2, (0, 3)), (3, -3, (0, 2)), (3, -9, (0, 1)), (0, -9, (1, 0))]
)
def test_penalties_take_base_dice_then_stress_dice(first, stress, modifier, dice):
    first(f"/stress set level:{stress} who:Ada")
    first(f"ana> /roll skill:wits modifier:{modifier}", *[2] * sum(dice))
    roll = first["Ada"].mind.last_roll
    assert (len(roll.base), len(roll.stress)) == dice


@pytest.mark.parametrize(("hardship", "heals"), [("Starving", 0), ("Dehydrated", 0), ("Exhausted", 1), ("Freezing", 0)])
def test_a_hardship_spoils_rest(first, hardship, heals):
    assert hardship in first.suggestions("gm", "condition add", "condition")
    first("/damage injury:1 who:Ada")
    first(f"/condition add condition:{hardship} who:Ada")
    assert "Rest removes no stress" in first("/rest duration:1 Turn")
    assert (first.stress("Ada"), health(first, "Ada"), first.tiers()) == (1, 2 + heals, {hardship: 1})
    first("/game settings rules:Both")
    assert (first.tiers(), first_fault(first.game)) == ({hardship: 1}, None)
    first(f"/condition remove condition:{hardship} who:Ada")
    assert first.tiers() == {}


@pytest.mark.parametrize(("dice", "traumas"), [((6, 2, 5), ["Drug Use"]), ((5, 2), [])])
def test_a_six_brings_the_trauma(first, dice, traumas):
    first("ana> /panic modifier:7", 6)
    first("/session end")
    first("ana> [Trauma roll for Ada]", *dice)
    assert first["Ada"].mind.traumas == traumas


def test_overkill_starts_from_eleven(first):
    first("/talent add talent:Overkill who:Ada")
    first("ana> /panic modifier:4", 6)
    assert "Overkill" not in first.buttons
    first("ana> /panic modifier:4", 6)
    first("ana> [Overkill]")
    take_turn(first, "Ada")
    assert (first.panic("Ada"), first.owes("Bo")) == (["Overkill"], ["panic"])


def test_the_rules_use_only_its_own_words(first):
    for topic in first.suggestions("gm", "rules", "topic"):
        text = first(f"/rules topic:{topic}")
        assert not [word for word in ("stretch", "Adjacent", "quick action", "full action", "Mess Up") if word in text]
    first.refuses("/time duration:soon", "2 Turns")
    first.refuses("ana> /attack target:Merc range:Long", "reaches only Engaged")
    assert "1 Turn" in first.suggestions("gm", "time", "duration")


@pytest.mark.parametrize("rules", ["Evolved", "First edition"])
def test_both_editions_words_are_understood(first, rules):
    first(f"/game settings rules:{rules}")
    first("/time duration:2 turns 1 stretch")
    first("/gear add item:Flare gun stats:engaged to medium who:Ada")
    assert (first.game.clock, first["Ada"].gear[0].weapon.shortest) == (30, Range.ADJACENT)
    assert first("ana> /odds target:Merc range:Engaged") == first("ana> /odds target:Merc range:Adjacent")
