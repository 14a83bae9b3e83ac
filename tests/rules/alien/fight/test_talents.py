import pytest

from bot.rules.alien.stress.people import resolve

from .scenes import health, misses


def test_hardened_and_seen_it_all_count_three_times_where_derived(fight):
    fight("/character create name:Cy")
    for talent in ("Hardened", "Seen It All"):
        for _ in range(3):
            fight(f"/talent add talent:{talent} who:Ada, Cy")
        fight.refuses(f"/talent add talent:{talent} who:Cy", "already has")
    assert [(health(fight, name), resolve(fight[name])) for name in ("Ada", "Cy")] == [(4, 0), (6, 6)]
    fight("/talent remove talent:Hardened who:Cy")
    assert health(fight, "Cy") == 5


def test_any_other_talent_is_a_reminder(fight):
    fight("ana> /talent add talent:Pack Mule")
    assert "Pack Mule" in fight("ana> /character show")
    fight.refuses("ana> /talent add talent:pack mule", "already has")


@pytest.mark.parametrize(
    ("talent", "skill"), [("True Grit", "stamina"), ("Nimble", "agility"), ("Inquisitive", "comtech")]
)
def test_a_second_push(fight, talent, skill):
    fight(f"ana> /talent add talent:{talent}")
    fight(f"ana> /roll skill:{skill}", *misses(2))
    fight("ana> [Push]", *misses(3))
    fight("ana> [Push]", *misses(4))
    assert "Push" not in fight.buttons
    fight("ana> /roll skill:command", *misses(4))
    fight("ana> [Push]", *misses(5))
    assert "Push" not in fight.buttons


def test_an_attack_waits_for_a_second_push(fight):
    fight("ana> /talent add talent:True Grit")
    fight("ana> /attack target:Merc unaware:True", *misses(4))
    fight("ana> [Push]", 6, *misses(4))
    assert health(fight, "Merc") == 4
    fight("ana> [Push]", 6, *misses(4))
    assert health(fight, "Merc") == 2


@pytest.mark.parametrize(("talent", "skill"), [("Cunning", "manipulation"), ("Stoic", "stamina")])
@pytest.mark.parametrize("wits", [1, 4])
def test_wits_stands_in_if_higher(fight, talent, skill, wits):
    fight(f"ana> /talent add talent:{talent}")
    fight(f"ana> /character edit stats:wits {wits}")
    fight(f"ana> /roll skill:{skill}", *misses(max(2, wits)))


def test_hard_to_catch_helps_only_a_dodge(fight):
    fight("ana> /talent add talent:Hard to Catch")
    fight("/gear add item:Pistol who:Merc")
    fight("/attack who:Merc target:Ada")
    fight("ana> [Dodge]", *misses(4 + 4))
    fight("/attack who:Merc target:Ada range:Adjacent")
    fight("ana> [Defend]", *misses(4 + 2))


def test_a_machinegunner_takes_no_stress_from_bursts(fight):
    fight("ana> /talent add talent:Machinegunner")
    fight("ana> /gear add item:Smartgun")
    fight("ana> /attack target:Merc burst:2")
    assert fight.stress("Ada") == 0


def test_banter_reaches_those_resting_in_the_zone(fight):
    fight("/character create name:Cy zone:Hall")
    fight("ana> /talent add talent:Banter")
    fight("/stress set level:5 who:Ada, Bo, Cy")
    fight("/rest duration:2")
    assert [fight.stress(name) for name in ("Ada", "Bo", "Cy")] == [1, 1, 3]


def test_resilient_rolls_only_for_what_gets_through_armour(fight):
    fight("ana> /talent add talent:Resilient")
    fight("/damage injury:1 reduction:1 who:Ada")
    fight("/hazard kind:fall amount:6 who:Ada", 6, 2)
    assert health(fight, "Ada") == 2


@pytest.mark.parametrize(
    ("talent", "supply"), [("Calm Breather", "air"), ("Tech Savvy", "power"), ("Precise Shooter", "ammo")]
)
def test_talents_that_save_supplies(fight, talent, supply):
    fight(f"ana> /talent add talent:{talent}")
    fight(f"ana> /supply kind:{supply} rating:5", *misses(3))
    fight(f"ana> /supply kind:{supply} rating:2", 2)
    fight("ana> /supply kind:food rating:2", 2, 2)


def test_fast_reflexes_never_keeps_the_last_card(fight):
    fight("ana> /talent add talent:Fast Reflexes")
    fight("/combat start who:Ada")
    for _ in range(40):
        assert fight.game.combat.seats[0].initiative < 10
        fight("/combat next")


@pytest.mark.parametrize("modifier", [3, 4, 5, 6])
def test_overkill_costs_each_bystander_one_roll_in_all(fight, modifier):
    fight("ana> /talent add talent:Overkill")
    fight(f"ana> /character edit stats:panic {modifier}")
    fight("ana> /panic", 6)
    fight("ana> [Overkill]")
    assert (fight.panic("Ada"), fight.owes("Bo")) == (["Overkill"], ["panic"])
