from itertools import product

import pytest

from bot.rules.state.fight.attack import Stage
from bot.rules.state.fight.gear import Range, Weapon

from .scenes import WINDED, armour, button, health, injuries, left, misses

ADJACENT, SHORT, MEDIUM, LONG, _ = Range


@pytest.mark.parametrize(
    ("item", "weapon", "ammo"),
    [
        ("Club", Weapon(1, 1), 0),
        ("Knife", Weapon(1, 2), 0),
        ("Fire axe", Weapon(0, 2, piercing=True), 0),
        ("Cutting torch", Weapon(-1, 3, piercing=True), 0),
        ("Pistol", Weapon(2, 2, ADJACENT, MEDIUM), 2),
        ("Revolver", Weapon(1, 3, SHORT, MEDIUM), 1),
        ("Shotgun", Weapon(2, 3, ADJACENT, SHORT), 1),
        ("Bolt gun", Weapon(-1, 3, ADJACENT, SHORT, piercing=True, single_shot=True), 1),
        ("M41A pulse rifle", Weapon(2, 2, SHORT, LONG, piercing=True, full_auto=True), 3),
        ("Smartgun", Weapon(3, 3, SHORT, LONG, piercing=True, full_auto=True), 3),
        ("Incinerator", Weapon(1, 2, SHORT, SHORT, fire=True), 2),
        (
            "Carbine stats:bonus 1, damage 2, short to long, ammo 3, piercing, full auto",
            Weapon(1, 2, SHORT, LONG, piercing=True, full_auto=True),
            3,
        ),
        ("Sling stats:Bonus: −1; range medium", Weapon(-1, 1, ADJACENT, MEDIUM), 0),
        ("Wrench stats:damage 2", Weapon(0, 2), 0),
        ("Photo", None, 0),
    ],
)
def test_weapons(fight, item, weapon, ammo):
    fight(f"ana> /gear add item:{item}")
    assert (fight["Ada"].gear[0].weapon, left(fight, "Ada")) == (weapon, [ammo])


@pytest.mark.parametrize(
    ("item", "level", "air", "dice"),
    [("Riot vest", 1, 0, 5), ("Combat armour", 2, 0, 5), ("Pressure suit", 1, 4, 3), ("Compression suit", 0, 5, 4)],
)
def test_suits(fight, item, level, air, dice):
    fight(f"ana> /gear add item:{item}")
    assert (armour(fight, "Ada"), left(fight, "Ada")) == (level, [air])
    fight("ana> /roll skill:mobility modifier:3", *misses(dice))


def test_two_lamps_run_down_apart(fight):
    fight("ana> /gear add item:Lamp stats:power 2")
    fight("ana> /gear add item:Lamp stats:power 2")
    fight("ana> /supply kind:Lamp 2", 1, 2)
    fight("ana> /supply kind:water rating:1", 1)
    assert left(fight, "Ada") == [2, 1]
    fight("ana> /gear remove item:Lamp")
    assert left(fight, "Ada") == [1]


def test_gear_that_is_refused(fight):
    fight.refuses("ana> /gear add item:Gun stats:damage lots", "cannot read “damage lots”")
    fight.refuses("ana> /gear add item:Gun stats:ammo 2, power 2", "one kind of supply")
    fight.refuses("ana> /gear add item:Gun stats:single shot, power 2", "one kind of supply")
    fight.refuses("ana> /gear add item:Gun stats:damage 2, ammo 0", "could never be used")
    fight.refuses("ana> /gear add item:Knife who:Bo", "You do not play Bo")
    for _ in range(20):
        fight("ana> /gear add item:Flare")
    fight.refuses("ana> /gear add item:Flare", "already carries 20")


def test_a_listed_gun_found_empty_can_be_reloaded(fight):
    fight("ana> /gear add item:Pistol stats:ammo 0")
    fight.refuses("ana> /attack target:Merc", "empty")
    fight("ana> [Reload]")
    assert left(fight, "Ada") == [2]


@pytest.mark.parametrize(
    ("options", "dice"),
    [
        ("weapon:Unarmed", 7),
        ("weapon:Knife aim:True cover:partial", 8),
        ("weapon:Pistol range:Adjacent", 9),
        ("weapon:Pistol", 10),
        ("weapon:Pistol aim:True", 12),
        ("weapon:Pistol weak:True", 8),
        ("weapon:Pistol cover:partial", 8),
        ("weapon:Pistol modifier:-20", 1),
        ("weapon:Revolver range:Adjacent", 6),
    ],
)
def test_base_dice(fight, options, dice):
    fight("/character edit who:Merc stats:close combat 5, ranged combat 6")
    for item in ("Knife", "Pistol", "Revolver"):
        fight(f"/gear add item:{item} who:Merc")
    fight(f"/attack who:Merc target:Ada {options}")
    fight("ana> [Take it]", *misses(dice))
    assert fight.game.attacks == []


def test_an_option_that_does_not_apply_is_named(fight):
    assert "aim" in fight("ana> /attack target:Merc aim:True")


@pytest.mark.parametrize(("weapon", "answer"), [("Knife", "Defend"), ("Pistol", "Dodge")])
def test_the_target_chooses_before_any_die(fight, weapon, answer):
    fight(f"/gear add item:{weapon} who:Merc")
    fight("/attack who:Merc target:Ada")
    assert (fight.owes("Ada"), fight.pings, fight.buttons[:2]) == (["defence"], ["ana"], [answer, "Take it"])
    fight.refuses(f"ben> [{answer}]", "You do not play Ada")


@pytest.mark.parametrize(
    ("setup", "options", "dice"),
    [
        ("/status", "unaware:True", 6),
        ("/status", "cover:full", 1),
        ("/broken who:Ada", "", 4),
        ("/condition add condition:Unconscious who:Ada", "", 4),
        ("/response add response:Freeze who:Ada", "", 4),
        ("/character edit who:Ada kind:object", "", 4),
        ("/character edit who:Ada kind:creature", "", 4),
    ],
)
def test_who_is_not_asked(fight, setup, options, dice):
    fight("/gear add item:Pistol who:Merc")
    fight(setup)
    fight(f"/attack who:Merc target:Ada {options}", *misses(dice))
    assert (fight.owes("Ada"), fight.game.attacks) == ([], [])


def test_the_attacker_may_push_and_then_the_defender(fight):
    fight("ana> /attack target:Bo")
    assert fight.stress("Bo") == 1
    fight("ben> [Defend]", 6, 2, 6, 2, 2)
    assert [fight.buttons.count(label) for label in ("Push", "Let it stand")] == [1, 1]
    fight("ana> [Push]", 6, 6)
    assert (fight.game.attacks[0].stage, fight.pings, health(fight, "Bo")) == (Stage.DEFENDER, ["ben"], 4)
    fight("ben> [Push]", 6, 2, 2)
    assert (fight.game.attacks, health(fight, "Bo"), fight.stress("Ada"), fight.stress("Bo")) == ([], 3, 1, 2)


def test_a_defence_is_rolled_against_a_miss_but_not_pushed(fight):
    fight("/attack who:Merc target:Ada")
    fight("ana> [Defend]", *misses(4))
    assert (fight.game.attacks, "Push" in fight.buttons) == ([], False)


def test_the_defender_may_push_whatever_the_armour(fight):
    fight("/gear add item:Combat armour who:Ada")
    fight("/attack who:Merc target:Ada")
    fight("ana> [Defend]", 6, 2, 2, 2)
    fight("ana> [Let it stand]")
    assert health(fight, "Ada") == 4


def test_a_mess_up_counts_no_6s(fight):
    fight("/stress set level:1 who:Ada")
    fight("ana> /attack target:Merc")
    fight("[Take it]", 6, 6, 1, 6)
    assert (fight.game.attacks, health(fight, "Merc")) == ([], 4)
    fight("/attack who:Merc target:Ada")
    fight("ana> [Defend]", 6, 2, 6, 6, 1, 2, 6)
    assert health(fight, "Ada") == 3


@pytest.mark.parametrize(
    ("line", "answered"),
    [
        *product(["/combat next", "/combat end", "/time duration:1", "/rest safe:False"], [True, False]),
        ("ana> /attack target:Bo", True),
    ],
)
def test_what_makes_a_waiting_attack_stand(fight, line, answered):
    fight("/combat start first:Ada")
    fight("ana> /attack target:Merc")
    if answered:
        fight("[Take it]", 6, 2)
    assert health(fight, "Merc") == 4
    fight(line, *(() if answered else (6, 2)))
    assert (health(fight, "Merc"), fight.owes("Merc")) == (3, [])


@pytest.mark.parametrize("label", ["Roll for everyone", "Skip rolls"])
def test_the_gm_can_take_it_for_a_player(fight, label):
    fight("/attack who:Merc target:Ada")
    fight("/status")
    fight(f"[{label}]", 6, 2)
    assert health(fight, "Ada") == 3


@pytest.mark.parametrize(
    ("weapon", "weak", "level", "damage"),
    [("Knife", False, 2, 1), ("Fire axe", False, 2, 2), ("Fire axe", True, 2, 3), ("Fire axe", True, 1, 3)],
)
def test_damage_through_armour(fight, weapon, weak, level, damage):
    fight(f"/character edit who:Ada stats:armour {level}")
    fight(f"/gear add item:{weapon} who:Merc")
    fight(f"/attack who:Merc target:Ada weak:{weak} modifier:{2 * weak - (weapon == 'Knife')}")
    fight("ana> [Take it]", 6, 6)
    assert health(fight, "Ada") == 4 - damage


def test_ammo_is_rolled_hit_or_miss_and_reloaded(fight):
    fight("ana> /gear add item:Pistol")
    fight("ana> /attack target:Merc cover:full", 2)
    fight("ana> [Let it stand]", 1, 1)
    assert "Reload" in fight.buttons
    fight.refuses("ana> /attack target:Merc", "empty")
    fight("/combat start first:Ada")
    assert ("Reload" in fight.buttons, "Attack Merc" in fight.buttons) == (True, False)
    fight("ana> [Reload]")
    assert (left(fight, "Ada"), "Attack Merc" in fight.buttons) == ([2], True)


def test_a_shot_at_someone_who_dies_meanwhile_still_costs_ammo(fight):
    fight("ana> /gear add item:Pistol")
    fight("ana> /attack target:Merc cover:full", 6)
    fight("/condition add condition:Dead who:Merc", 1, 2)
    assert (fight.game.attacks, left(fight, "Ada")) == ([], [1])


def test_a_single_shot_empties_without_dice_and_an_npc_never_runs_out(fight):
    fight("/gear add item:Bolt gun who:Ada, Merc")
    fight("/attack who:Merc target:Ada cover:full", 2)
    fight("ana> /attack target:Merc cover:full", 2)
    fight("ana> [Let it stand]")
    assert (left(fight, "Ada"), left(fight, "Merc")) == ([0], [1])


@pytest.mark.parametrize(("dice", "ammo_dice"), [((6, 6), ()), ((6, 2), (2, 2))])
def test_a_further_6_spares_the_ammo_roll(fight, dice, ammo_dice):
    fight("ana> /gear add item:Pistol")
    fight("ana> /attack target:Merc cover:full modifier:1 spare:True", *dice)
    fight("ana> [Let it stand]", *ammo_dice)
    assert health(fight, "Merc") == 2


def test_full_auto_fires_again_twice_without_the_aim(fight):
    fight("/character edit who:Merc stats:health 20")
    fight("ana> /gear add item:Pulse rifle")
    fight("ana> /attack target:Merc cover:full aim:True spare:True", 6, 6, 2)
    fight("ana> [Let it stand]", *misses(3))
    first = button(fight, "Fire again")
    for stress in (1, 2):
        fight("ana> [Fire again]", 6, *misses(stress))
        fight("ana> [Let it stand]", *misses(3))
        assert not fight.press(first).ok
    assert (health(fight, "Merc"), fight.stress("Ada"), "Fire again" in fight.buttons) == (13, 2, False)


@pytest.mark.parametrize(
    ("die", "answer", "dice"), [(2, "Let it stand", (2, 2, 2)), (6, "Let it stand", (1, 1, 1)), (6, "Push", (2,) * 4)]
)
def test_no_burst_follows_a_miss_an_empty_gun_or_a_push(fight, die, answer, dice):
    fight("ana> /gear add item:Pulse rifle")
    fight("ana> /attack target:Merc cover:full", die)
    fight(f"ana> [{answer}]", *dice)
    assert "Fire again" not in fight.buttons


def test_a_frenzy_ends_when_its_target_is_broken(fight):
    fight("/response add response:Frenzy who:Ada")
    fight("ana> /attack target:Merc unaware:True", 6, 6, 6, 6)
    fight("ana> [Let it stand]")
    assert (fight["Merc"].broken, fight.panic("Ada")) == (True, [])


def test_an_incinerator_sets_alight(fight):
    fight("/gear add item:Incinerator who:Merc")
    fight("/attack who:Merc target:Ada cover:full", 6)
    assert (health(fight, "Ada"), fight["Ada"].vitals.fire_dice) == (2, 9)


def test_the_turn_offers_each_target_with_the_weapon_last_used(fight):
    fight("/gear add item:Club who:Merc")
    fight("/gear add item:Knife who:Merc")
    fight("/attack who:Merc target:Ada weapon:Knife unaware:True", *misses(5))
    fight("/combat start first:Merc")
    assert {"Attack Ada", "Attack Bo", "Use Club", "Use Unarmed"} <= set(fight.buttons)
    fight("[Attack Bo]")
    fight("ben> [Take it]", 6, 2, 2)
    assert health(fight, "Bo") == 2


def test_attacks_that_are_refused(fight):
    fight("ana> /gear add item:Shotgun")
    fight("ana> /attack target:Merc")
    fight.refuses("ana> /attack target:Merc weapon:Bazooka", "no weapon called")
    fight.refuses("ana> /attack target:Merc range:Medium", "reaches only Short")
    fight.refuses("ana> /attack target:Merc weapon:Unarmed range:Short", "reaches only Adjacent")
    fight.refuses("ana> /attack target:Ada", "is the attacker")
    fight.refuses("ana> /attack target:Merc who:Bo", "You do not play Bo")
    fight.refuses("ben> /attack target:Merc modifier:60", "at most 60")
    fight("/condition add condition:Dead who:Merc")
    assert (fight.game.attacks, left(fight, "Ada")) == ([], [1])
    fight.refuses("ana> /attack target:Merc", "Dead")
    fight("ana> /broken")
    fight.refuses("ana> /attack target:Bo", "Broken")


def test_stale_buttons_change_nothing(fight):
    fight("ana> /attack target:Merc")
    fight("[Take it]", 6, 2)
    fight.refuses("[Defend]", "already been made")
    fight("ana> [Let it stand]")
    fight.refuses("ana> [Push]", "already over")
    fight.refuses("ana> [Let it stand]", "already over")
    fight("/attack who:Merc target:Ada")
    fight("/undo")
    fight.refuses("ana> [Defend]", "undone")


def test_undo_takes_back_a_hit_with_its_injury_and_panic(fight):
    fight("/response add response:Paranoid who:Ada")
    fight("/gear add item:Knife who:Merc")
    fight("/attack who:Merc target:Ada")
    before = fight.game
    fight("ana> [Take it]", 6, 6, 6, 6, 1, 3, 4)
    assert (injuries(fight, "Ada"), fight.owes("Bo")) == (["Ruptured Jugular"], ["panic"])
    fight("/undo")
    assert (fight.game, "Take it" in fight.buttons) == (before, True)
    fight("ana> [Take it]", 6, 6, 6, *WINDED)
