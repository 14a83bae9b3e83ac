import pytest

from bot.rules.alien.fight.creatures import Rise
from bot.rules.state.fight.tables import Die, Effects

from .scenes import WINDED, health, injuries, misses


def turns_of(play, name):
    return [seat.initiative for seat in play.game.combat.seats if seat.character == play[name].id]


def test_a_table_gives_only_dice_damage_piercing_and_what_is_in_brackets(hunt):
    hunt("/table add name:Tail rows:1-6 Lash: it kills, and all panic. 8 base dice")
    [hooks, tail] = hunt.game.tables
    assert [(row.dice, row.damage, row.piercing, row.effects) for row in (*hooks.rows[:2], *tail.rows)] == [
        (0, 1, False, Effects(panic=True, stress=1)),
        (3, 2, True, Effects(panic=True)),
        (8, 1, False, Effects()),
    ]


@pytest.mark.parametrize(
    ("rows", "die", "dice"),
    [
        ("1-3 Calm\\n4-6 Storm", Die.D6, [4]),
        ("11-36 Calm\\n41-66 Storm", Die.D66, [4, 1]),
        ("3 or less Calm\\n4-7 Storm\\n8+ Ruin", Die.OPEN, [4]),
    ],
)
def test_the_ranges_say_which_die(fight, rows, die, dice):
    fight(f"/table add name:Sky rows:{rows}")
    assert fight.game.tables[0].die is die
    assert "storm" in fight("cal> /table roll name:Sky", *dice).lower()


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("1-2 A\\n4-6 B", "Row 2: there is a gap"),
        ("1-2 A\\n3-5 B", "Row 2: there is a gap"),
        ("1-3 A\\n3-6 B", "Row 2: it overlaps"),
        ("1-6 A [explodes]", "not an effect"),
        ("1-6 A: 61 dice", "over 60 dice"),
        ("just words", "No rows"),
    ],
)
def test_tables_that_are_refused(hunt, rows, fault):
    hunt.refuses(f"/table add name:Hooks rows:{rows}", fault)


def test_count_numbers_them(hunt):
    hunt("/character create name:Drone kind:creature count:2")
    assert [who.name for who in hunt.game.characters[-3:]] == ["Drone", "Drone 2", "Drone 3"]
    hunt.refuses("/attack who:Drone 2 target:Ada", "no attacks yet")
    hunt.refuses("/attack who:Drone target:Ada row:9", "no row")


def test_a_skill_is_the_whole_pool(hunt):
    hunt("/character edit who:Drone stats:mobility 5")
    hunt("/roll who:Drone skill:mobility", *misses(5))


def test_a_creature_never_rolls_the_same_row_twice_running(hunt):
    hunt("/attack who:Drone target:Ada row:Spear")
    hunt("ana> [Take it]", 2, 2)
    assert "hiss" in hunt("/attack who:Drone target:Ada", 5, 6, 1).lower()
    assert (hunt.stress("Ada"), hunt.owes("Ada"), hunt.game.attacks) == (1, ["panic"], [])
    assert {"Panic for Ada", "Stress for Ada", "Ada falls Prone"} <= set(hunt.buttons)


def test_a_table_of_one_row_repeats(hunt):
    hunt("/table add name:Hooks rows:1-6 Stare")
    hunt("/attack who:Drone target:Ada", 3)
    hunt("/attack who:Drone target:Ada", 3)


def test_panic_needs_a_hit_and_a_kill_needs_damage(hunt):
    hunt("/character edit who:Ada stats:armour 3")
    hunt("/attack who:Drone target:Ada row:2")
    hunt("ana> [Take it]", *misses(3))
    assert hunt.owes("Ada") == []
    hunt("/attack who:Drone target:Ada row:2 range:Short")
    assert "Dodge" in hunt.buttons
    hunt("ana> [Take it]", 6, 2, 2)
    hunt("/attack who:Drone target:Ada row:6")
    hunt("ana> [Take it]", 6, 6)
    assert (hunt.owes("Ada"), health(hunt, "Ada"), hunt["Ada"].dead) == (["panic"], 4, False)


@pytest.mark.parametrize(
    ("row", "dice", "state"),
    [
        ("Maul", WINDED, (0, True, False, [])),
        ("Bite", (3,), (3, False, False, ["Broken Teeth"])),
        ("Spear", (), (3, False, True, [])),
    ],
)
def test_effects_that_follow_damage(hunt, row, dice, state):
    hunt(f"/attack who:Drone target:Ada row:{row}")
    hunt("ana> [Take it]", 6, 2, *dice)
    assert (health(hunt, "Ada"), hunt["Ada"].broken, hunt["Ada"].dead, injuries(hunt, "Ada")) == state


def test_the_fall_comes_first_then_acid_then_ammo(hunt):
    hunt("/character edit who:Drone stats:health 1, acid 2")
    hunt("ana> /gear add item:Pistol")
    hunt("ana> /attack target:Drone range:Adjacent", 6, 2, 2, 2)
    hunt("ana> [Let it stand]", 5, 6, 2, 2, 1, 2)
    assert (hunt["Drone"].dead, health(hunt, "Ada"), hunt["Ada"].gear[0].left) == (True, 3, 1)
    assert "Acid on Ada" not in hunt.buttons
    hunt("[Acid on Bo]", 6, 6, 2)
    assert health(hunt, "Bo") == 2
    hunt.refuses("[Acid on Bo]", "already been dealt with")
    hunt("/time duration:1")
    hunt.refuses("[Acid on Merc]", "already been dealt with")


def test_fire_meets_fire_armour_and_sprays_no_acid(hunt):
    hunt("/character edit who:Drone stats:armour 5, fire armour 1, acid 2")
    hunt("/hazard kind:fire amount:2 who:Drone", 6, 6)
    assert (health(hunt, "Drone"), "Acid on Ada" in hunt.buttons) == (3, False)


@pytest.mark.parametrize(("die", "cards"), [(2, 1), (3, 2)])
def test_a_creature_that_fights_on(hunt, die, cards):
    hunt("/damage injury:20 who:Drone", die)
    hunt("/combat start")
    assert (health(hunt, "Drone"), len(turns_of(hunt, "Drone"))) == (1, cards)


@pytest.mark.parametrize("end", ["/turn run rounds:1 who:Drone", "/damage injury:1 who:Drone", "/time duration:1 min"])
def test_a_last_breath(hunt, end):
    hunt("/turn start who:Drone")
    hunt("/damage injury:4 who:Drone", 4)
    hunt("/turn end who:Drone")
    assert not hunt["Drone"].dead
    hunt(end)
    assert hunt["Drone"].dead


def test_a_creature_that_will_rise_looks_torn_apart(hunt):
    seen = []
    for die in (5, 1):
        lines = [hunt("/damage injury:4 who:Drone", die), hunt.buttons, hunt("ana> /status")]
        seen.append([*lines, hunt("ana> /character show who:Drone")])
        assert hunt.press(Rise(character=hunt["Drone"].id)).ok == (die == 1)
        if die == 5:
            hunt("/undo")
    assert seen[0] == seen[1]
    assert (hunt["Drone"].dead, health(hunt, "Drone")) == (False, 1)


def test_a_creature_raised_by_hand_rolls_again_when_it_next_falls(hunt):
    hunt("/damage injury:4 who:Drone", 1)
    hunt("/condition remove condition:Dead who:Drone")
    hunt("/heal amount:1 who:Drone")
    hunt("/damage injury:1 who:Drone", 3)
    assert not hunt["Drone"].dead


def test_the_frail_just_die(hunt):
    hunt("/character edit who:Drone stats:frail")
    hunt("/damage injury:4 who:Drone")
    assert hunt["Drone"].dead


def test_speed_is_turns_and_leaving_takes_them_all(hunt):
    hunt("/combat start who:Ada, Drone first:Drone")
    assert turns_of(hunt, "Drone")[0] == 1
    order = []
    while hunt.game.combat.round == 1:
        order.append(hunt.game.combat.up)
        hunt("/combat next")
    assert order.count(hunt["Drone"].id) == 2
    hunt("/combat leave who:Drone")
    assert (turns_of(hunt, "Drone"), hunt.game.combat.up) == ([], hunt["Ada"].id)


def test_speed_is_at_rest_under_soulshards(hunt):
    hunt("/game settings rules:Soulshards")
    hunt("/combat start order:cards")
    assert len(turns_of(hunt, "Drone")) == 1


def test_a_swap_starts_no_turn_twice(fight):
    fight("/hazard kind:fire amount:1 who:Ada", 6)
    fight("/combat start who:Ada, Bo first:Ada", 6)
    fight.refuses("ben> /combat swap with:Ada", "Only the player of Ada")
    fight("ana> /combat swap with:Bo")
    assert (turns_of(fight, "Bo"), fight.pings) == ([1], ["ben"])
    fight("ben> /combat next")
    assert (fight.game.combat.up, health(fight, "Ada")) == (fight["Ada"].id, 2)
    fight.refuses("ana> /combat swap with:Bo", "no turn left in this round")
