import pytest

from bot.rules.alien.stress.pools import gather_pool
from bot.rules.reading.durations import DAY, SHIFT
from bot.rules.state.fight.vitals import Limit
from bot.rules.state.stats import ATTRIBUTE_OF

from .scenes import WINDED, health, injuries, misses, take_turn

# D66, name, limit, surgery, dice of days, penalties.
TABLE = [
    (16, "Concussion", None, False, 1, {"observation": -1, "comtech": -1}),
    (21, "Ear Torn Off", None, False, 1, {"observation": -2}),
    (22, "Broken Toes", None, False, 1, {}),
    (23, "Broken Fingers", None, False, 1, {}),
    (24, "Broken Teeth", None, False, 1, {"manipulation": -2}),
    (25, "Impaled Thigh", None, False, 2, {}),
    (26, "Slashed Shoulder", None, False, 1, {}),
    (31, "Broken Nose", None, False, 1, {"manipulation": -1, "observation": -1}),
    (32, "Broken Ribs", None, False, 2, {"mobility": -2, "close combat": -2}),
    (33, "Gouged Eye", None, True, 2, {"ranged combat": -2, "observation": -2}),
    (34, "Injured Throat", None, False, 2, {"manipulation": -2, "command": -2}),
    (35, "Broken Arm", None, False, 3, {}),
    (36, "Broken Leg", None, False, 3, {}),
    (41, "Crushed Foot", None, True, 3, {}),
    (42, "Disfigured Face", None, True, 2, {"manipulation": -2}),
    (44, "Punctured Lung", "shift", True, 1, {"mobility": -2, "close combat": -2}),
    (45, "Bleeding Gut", "shift", False, 1, {}),
    (46, "Infected Wound", "shift", False, 0, {}),
    (51, "Cracked Skull", "shift", True, 3, {"observation": -2, "comtech": -2}),
    (52, "Cracked Spine", "shift", True, 4, {}),
    (53, "Arm Arterial Bleeding", "stretch", False, 1, {}),
    (54, "Leg Arterial Bleeding", "stretch", False, 1, {}),
    (55, "Severed Arm", "stretch", True, 4, {}),
    (56, "Severed Leg", "stretch", True, 4, {}),
    (61, "Ruptured Jugular", "round", False, 2, {"stamina": -1}),
    (62, "Internal Bleeding", "round", False, 3, {"stamina": -2}),
    (63, "Massive Hemorrhage", "round", True, 4, {"stamina": -3}),
]


def penalties(play):
    game, ada = play.game, play["Ada"]
    changes = {skill: sum(term.value for term in gather_pool(game, ada, skill).terms) - 2 for skill in ATTRIBUTE_OF}
    return {skill: change for skill, change in changes.items() if change}


def limits(play):
    return [injury.limit for injury in play["Ada"].vitals.injuries]


@pytest.mark.parametrize("row", TABLE, ids=lambda row: row[1])
def test_the_table(fight, row):
    total, name, limit, surgery, days, dice = row
    fight("/injury add who:Ada", *divmod(total, 10), *[3] * days)
    [held] = fight["Ada"].vitals.injuries
    assert (held.limit, held.awaits_surgery, held.minutes_left) == (limit, surgery, 3 * days * DAY or None)
    assert (injuries(fight, "Ada"), penalties(fight), health(fight, "Ada")) == ([name], dice, 4)
    assert "Evolved Edition" in fight.text


@pytest.mark.parametrize(("dice", "stress"), [((1, 1), 0), (WINDED, 2), ((1, 3), 3), ((4, 3, 4, 5), 2)])
def test_rows_that_leave_no_injury_work_on_the_broken(fight, dice, stress):
    fight("/stress set level:2 who:Ada")
    fight("/damage injury:4 who:Ada", *dice)
    assert (injuries(fight, "Ada"), fight.stress("Ada")) == ([], stress)
    assert fight["Ada"].mind.traumas == (["Phobic"] if dice[0] == 4 else [])


@pytest.mark.parametrize("units", [4, 5, 6])
def test_rows_that_kill_call_the_bystanders_once(fight, units):
    fight("/damage injury:4 who:Ada", 6, units)
    assert (fight["Ada"].dead, fight.owes("Bo"), "First aid for Ada" in fight.buttons) == (True, ["panic"], False)


def test_penalties_add_up_and_end_with_time(fight):
    fight("/injury add injury:Sprained Ankle who:Ada")
    fight("/injury add injury:15 who:Ada")
    fight("/injury add injury:Ear Torn Off who:Ada", 1)
    fight(f"/time duration:{SHIFT - 1} min")
    assert penalties(fight) == {"ranged combat": -1, "observation": -3}
    fight("/time duration:1 min")
    assert injuries(fight, "Ada") == ["Ear Torn Off"]
    fight("/time duration:2 shifts")
    assert injuries(fight, "Ada") == []


def test_adding_and_removing_by_hand(hunt):
    hunt("/injury add injury:61 who:Ada", 1, 1)
    hunt.refuses("/injury add injury:61 who:Ada", "already has")
    hunt.refuses("/injury add injury:17 who:Ada", "no injury called")
    hunt.refuses("/injury add who:Drone", "creature")
    hunt.refuses("/injury remove injury:22 who:Ada", "no injury called")
    take_turn(hunt, "Ada")
    hunt("/injury remove injury:61 who:Ada")
    assert (injuries(hunt, "Ada"), hunt.owes("Ada")) == ([], [])


def test_days_wait_for_first_aid_and_surgery(fight):
    fight("/injury add injury:Punctured Lung who:Ada", 1)
    fight("/time duration:2 days")
    fight("ben> /aid who:Ada", 6, 2)
    fight("/time duration:2 days")
    fight("ben> /aid who:Ada kind:surgery", 6, 2)
    assert (injuries(fight, "Ada"), fight.owes("Ada"), fight.game.clock) == (["Punctured Lung"], [], 4 * DAY)
    fight("/time duration:1 day")
    assert injuries(fight, "Ada") == []


def test_three_death_rolls_survived_end_the_danger(fight):
    fight("/character edit who:Ada stats:stamina 4")
    fight("/stress set level:3 who:Ada")
    fight("/response add response:Frantic who:Ada")
    fight("/injury add injury:Ruptured Jugular who:Ada", 1, 1)
    for _ in range(3):
        assert limits(fight) == [Limit.ROUND]
        take_turn(fight, "Ada")
        assert fight.pings == ["ana"]
        fight("ana> [Death roll for Ada]", 6, 1, 1)
        assert "Push" not in fight.buttons
    take_turn(fight, "Ada")
    assert (limits(fight), fight.owes("Ada")) == ([None], [])


def test_running_turns_owes_the_death_rolls(fight):
    fight("/injury add injury:Ruptured Jugular who:Ada", 1, 1)
    fight("/turn run rounds:9 who:Ada")
    assert fight.owes("Ada") == ["death"] * 3
    assert "Death roll for Ada" in fight.buttons


def test_time_owes_death_rolls_by_each_injury_up_to_three(fight):
    fight("/time duration:5 min")
    fight("/injury add injury:53 who:Ada", 1)
    fight("/injury add injury:Infected Wound who:Ada")
    for duration, owed in [("9 min", 0), ("16 min", 2), ("5 min", 3), ("1 hour", 3), ("1 shift", 4), ("9 days", 6)]:
        fight(f"/time duration:{duration}")
        assert len(fight.owes("Ada")) == owed
    fight("ana> [Death roll for Ada]", 6, 2)
    assert [injury.rolls_survived for injury in fight["Ada"].vitals.injuries] == [1, 0]
    fight("[Roll for everyone]", *[6, 2] * 5)
    assert (injuries(fight, "Ada"), limits(fight)) == (["Arm Arterial Bleeding"], [None])


def test_dying_after_getting_up_calls_the_bystanders_again(fight):
    fight("/damage injury:4 who:Ada", 6, 1, 1, 1)
    fight("/time duration:1")
    assert (health(fight, "Ada"), fight.owes("Ada"), fight.owes("Bo")) == (1, ["death"] * 3, [])
    fight("[Roll for everyone]", 5)
    assert (fight["Ada"].dead, fight.owes("Ada"), fight.owes("Bo")) == (True, [], ["panic"])


def test_first_aid_raises_and_treats_the_shortest_limit(fight):
    fight("/response add response:Paranoid who:Bo")
    fight("/injury add injury:45 who:Ada", 1)
    fight("/injury add injury:54 who:Ada", 1)
    fight("/damage injury:4 who:Ada", 5, 3, 1)
    fight("ben> [First aid for Ada]", 6, 6)
    assert (health(fight, "Ada"), limits(fight)) == (2, [Limit.SHIFT, None, Limit.STRETCH])
    assert "Push" not in fight.buttons
    fight("ana> /aid who:Ada modifier:3", 6, 6, 6)
    assert (health(fight, "Ada"), limits(fight)) == (2, [Limit.SHIFT, None, None])


def test_failed_first_aid_waits_and_then_shortens_the_limit(fight):
    fight("/injury add injury:45 who:Ada", 1)
    fight("/time duration:1 shift")
    fight("ana> [Death roll for Ada]", 6, 2)
    fight("/time duration:7 hours")
    fight("ben> /aid who:Ada", 2, 2)
    assert limits(fight) == [Limit.SHIFT]
    fight("ben> [Let it stand]")
    fight("/time duration:9 min")
    [held] = fight["Ada"].vitals.injuries
    assert (held.limit, held.rolls_survived, fight.owes("Ada")) == (Limit.STRETCH, 1, [])
    fight("/aid who:Ada by:Merc", 2, 2)
    assert limits(fight) == [Limit.ROUND]
    fight("ben> /aid who:Ada", 2, 2)
    fight("ben> [Push]", 6, 6, 1, 6)
    assert fight["Ada"].dead


def test_a_rally_saves_no_life(fight):
    fight("/damage injury:4 who:Ada", 5, 3, 1)
    fight("ben> [Rally Ada]", 2, 2)
    fight("ben> [Push]", 6, 6, 6)
    assert (health(fight, "Ada"), limits(fight)) == (3, [Limit.STRETCH])


def test_help_that_is_refused(fight):
    fight.refuses("ben> /aid who:Ada", "not Broken or dying")
    fight.refuses("ben> /aid who:Ada kind:rally", "not Broken")
    fight.refuses("ben> /aid who:Ada kind:surgery", "no injury that needs surgery")
    fight.refuses("ben> /aid who:Ada kind:repair", "not an android")
    fight("/response add response:Depressed who:Ada")
    fight("ana> /broken")
    fight.refuses("ben> /aid who:Ada kind:rally", "Depressed")
    fight.refuses("ana> /aid who:Ada", "Broken")
    fight.refuses("ana> /aid who:Ada by:Bo", "You do not play Bo")


@pytest.mark.parametrize(
    ("talent", "who", "line"),
    [
        ("Field Medic", "Bo", "ben> /aid who:Ada"),
        ("Surgeon", "Bo", "ben> /aid who:Ada kind:surgery"),
        ("Frontline Leader", "Bo", "ben> /aid who:Ada kind:rally"),
        ("Second Wind", "Ada", "ben> /aid who:Ada kind:rally"),
        ("Survivor", "Ada", "ana> [Death roll for Ada]"),
    ],
)
def test_talents_that_add_two_dice(fight, talent, who, line):
    fight(f"/talent add talent:{talent} who:{who}")
    fight("/injury add injury:Severed Arm who:Ada", 1, 1, 1, 1)
    fight("/time duration:1")
    fight("ana> /broken")
    assert talent in fight(line, 6, *misses(3))
