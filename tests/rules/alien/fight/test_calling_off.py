"""An attack whose dice are not yet rolled can be replaced or cancelled."""

from .scenes import button, health, left


def test_a_corrected_target_leaves_the_first_unhurt_and_calm(fight):
    fight("ana> /attack target:Bo")
    defend = button(fight, "Defend")
    assert "replaces Ada's attack on Bo" in fight("ana> /attack target:Merc")
    assert (fight.stress("Bo"), health(fight, "Bo"), fight.owes("Bo"), fight.owes("Merc")) == (0, 4, [], ["defence"])
    assert "was called off" in fight.press(defend).card.lines[0]


def test_cancelling_takes_back_the_stress_that_was_really_given(fight):
    fight("ana> /gear add item:Pulse rifle")
    fight("/response add response:Flashbacks who:Bo")
    fight("/stress set level:3 who:everyone")
    fight("ana> /attack target:Bo burst:2")
    assert (fight.stress("Ada"), fight.stress("Bo")) == (4, 5)
    fight.refuses("ben> [Cancel attack]", "You do not play Ada")
    assert "called off" in fight("ana> [Cancel attack]")
    assert (fight.stress("Ada"), fight.stress("Bo"), left(fight, "Ada"), fight.game.attacks) == (3, 3, [3], [])
    assert "Attack Merc" in fight.buttons


def test_an_attack_that_is_rolled_cannot_be_cancelled(fight):
    fight("ana> /attack target:Merc")
    fight("[Take it]", 2, 2)
    fight.refuses("ana> [Cancel attack]", "already rolled")


def test_a_row_that_is_overruled_is_neither_rolled_nor_the_last_one_used(hunt):
    hunt("/attack who:Drone target:Ada row:Hiss")
    hunt("/attack who:Drone target:Ada", 5)
    assert "SPEAR" in hunt.text
    # Hiss is still the last row, so a 1 is rolled again and a 5 is not.
    assert "SPEAR" in hunt("/attack who:Drone target:Ada", 1, 5)
    assert "MAUL" in hunt("/attack who:Drone target:Ada row:Maul")
    assert (health(hunt, "Ada"), hunt.owes("Ada").count("defence")) == (4, 1)
