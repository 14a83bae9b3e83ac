import pytest


def total(play, value, who="Ada"):
    return play(f"/panic who:{who} roll:True modifier:{value - 1 - play.stress(who)}", 1)


@pytest.mark.parametrize(
    ("value", "title", "stress", "held", "bo_stress", "bo_owes"),
    [
        (-20, "Keeping Cool", 3, False, 0, 0),
        (0, "Keeping Cool", 3, False, 0, 0),
        (1, "Spooked", 4, False, 0, 0),
        (2, "Noisy", 3, False, 0, 0),
        (3, "Twitchy", 3, False, 0, 0),
        (4, "Lose Item", 3, False, 0, 0),
        (5, "Paranoid", 3, True, 0, 0),
        (6, "Hesitant", 3, True, 0, 0),
        (7, "Freeze", 3, True, 0, 0),
        (8, "Seek Cover", 2, True, 0, 0),
        (9, "Scream", 2, True, 0, 1),
        (10, "Flee", 2, True, 1, 0),
        (11, "Frenzy", 3, True, 0, 1),
        (12, "Catatonic", 3, True, 0, 0),
        (40, "Catatonic", 3, True, 0, 0),
    ],
)
def test_each_row(crew, value, title, stress, held, bo_stress, bo_owes):
    crew("/stress set level:3 who:Ada")
    total(crew, value)
    assert crew.card.title == f"Ada: {title.upper()}"
    assert crew.pings == ["ben"] * bo_owes
    assert (crew.stress("Ada"), crew.panic("Ada")) == (stress, [title] * held)
    assert (crew.stress("Bo"), crew.owes("Bo")) == (bo_stress, ["panic"] * bo_owes)
    assert (crew.stress("Cy"), crew.owes("Cy")) == (0, [])
    assert crew["Ada"].mind.marked == (value >= 9)


@pytest.mark.parametrize(
    ("sheet", "resolve", "guessed"),
    [
        ("", 3, True),
        ("stats:wits 2 emp 5", 4, False),
        ("stats:wits 2 emp 2 resolve 5", 5, False),
        ("stats:wits 1", 2, True),
    ],
)
def test_resolve(play, sheet, resolve, guessed):
    play(f"ana> /character create name:Ada {sheet}")
    assert f"d6 [6] + stress 0 − Resolve {resolve} = {6 - resolve}" in play("ana> /panic", 6)
    assert ("The bot guessed" in play.text) == guessed


def test_stress_counts_when_the_die_falls_and_both_modifiers_add(crew):
    crew("/panic who:Ada modifier:2 reason:eggs")
    crew("/stress add who:Ada")
    assert "d6 [1] + stress 1 − Resolve 0 + modifier 1 = 3\nReason: eggs" in crew("ana> /panic modifier:-1", 1)
    assert crew.owes("Ada") == []


def test_a_die_rolled_by_hand(crew):
    assert "d6 [5] (rolled by hand)" in crew("/panic who:Ada die:5")
    crew.refuses("/panic who:Lab die:5", "one character")
    crew.refuses("ana> /panic die:7", "1 to 6")
    crew.refuses("ana> /panic die:0", "1 to 6")


@pytest.mark.parametrize(
    ("zone", "held", "value", "result"),
    [
        ("cover:False", None, 8, ["Scream"]),
        ("exit:False", None, 10, ["Catatonic"]),
        ("cover:False exit:False", "Scream", 8, ["Catatonic"]),
        ("cover:False", "Freeze", 7, ["Scream"]),
        ("", "Paranoid", 5, ["Paranoid", "Hesitant"]),
        ("", "Frenzy", 11, ["Catatonic"]),
        ("", "Frenzy", 6, ["Hesitant", "Frenzy"]),
        ("", "Freeze", 10, ["Flee"]),
    ],
)
def test_stepping_up_and_clashing(crew, zone, held, value, result):
    crew(f"/zone set name:Lab {zone}")
    if held:
        crew(f"/response add response:{held} who:Ada")
    total(crew, value)
    assert crew.panic("Ada") == result
    assert crew["Ada"].mind.marked == (value >= 9)


def test_an_overruled_scream_only_marks(crew):
    crew("/response add response:Frenzy who:Ada")
    crew("/stress set level:2 who:Ada")
    assert "Scream, with no effect" in total(crew, 9)
    assert (crew.panic("Ada"), crew.stress("Ada"), crew.owes("Bo")) == (["Frenzy"], 2, [])
    assert crew["Ada"].mind.marked


def test_those_with_no_zone_are_together(crew):
    crew("/zone remove name:Lab")
    total(crew, 9)
    assert (crew.owes("Bo"), crew.owes("Cy")) == (["panic"], [])


@pytest.mark.parametrize(
    ("setup", "gains"),
    [("/broken who:Bo", 0), ("/character edit who:Bo away:True", 0), ("/response add response:Catatonic who:Bo", 1)],
)
def test_who_is_no_bystander(crew, setup, gains):
    crew("/panic who:Bo")
    crew(setup)
    assert crew.owes("Bo") == []
    crew.refuses("ben> [Roll for Bo]", "no longer has to make that roll")
    crew.refuses("ben> /panic", "Bo is")
    assert "Nobody else is near enough" in total(crew, 9)
    total(crew, 10)
    assert (crew.owes("Bo"), crew.stress("Bo")) == ([], gains)


def test_an_npc_does_not_roll(crew):
    crew("/character create name:Nash kind:npc zone:Lab")
    crew("/panic who:Lab")
    assert crew.stress("Ada") == 0
    crew("/panic who:Nash")
    assert [crew.stress(name) for name in ("Ada", "Bo", "Cy", "Nash")] == [1, 1, 0, 0]


@pytest.mark.parametrize("kind", ["npc", "android", "object"])
def test_only_a_pc_has_stress(play, kind):
    play(f"/character create name:It kind:{kind}")
    play.refuses("/stress add who:It", "has no stress")
    play.refuses("/panic who:It die:3", "has no stress")


def test_owed_rolls_settle_oldest_first_and_follow_a_move(crew):
    crew("/panic who:Bo reason:first")
    total(crew, 9)
    assert "Bo ×2" in crew.text
    crew("ben> /zone move to:Hall")
    assert "first" in crew("ben> /panic", 2)
    assert crew.pings == []
    assert "Ada's panic (Scream)" in crew("ben> [Roll for Bo]", 2)


def test_rolling_at_once_settles_only_what_was_owed_before(crew):
    crew("/panic who:Lab roll:True modifier:3", 6, 1)
    assert crew.owes("Bo") == ["panic"]


def test_roll_for_everyone_covers_only_its_own_card(crew):
    crew("/panic who:Bo, Ada modifier:3")
    crew.refuses("ana> [Roll for everyone]", "Only a GM")
    crew("[Roll for everyone]", 6, 1)
    assert (crew.panic("Bo"), crew.owes("Ada"), crew.pings) == (["Scream"], ["panic"], ["ana"])


def test_skipping(crew):
    crew("/panic who:everyone")
    crew.refuses("ben> /panic skip:True", "Only a GM")
    crew("/panic who:Bo skip:True")
    crew.refuses("ben> [Roll for Bo]", "The GM skipped")
    crew.refuses("/panic who:Bo skip:True", "has no roll to make")
    crew("[Skip rolls]")
    assert crew.game.prompts == []
    crew.refuses("[Skip rolls]", "Nobody has to make the rolls")


def test_flee_offers_the_other_zones(crew):
    total(crew, 10)
    assert "/response remove" in crew.text
    assert [label for label in crew.buttons if "Flee" in label] == ["Flee to Hall"]
    assert crew["Ada"].zone == crew["Bo"].zone
    crew("ana> [Flee to Hall]")
    assert crew["Ada"].zone == crew["Cy"].zone
    crew.refuses("ana> [Flee to Hall]", "already in Hall")


def test_no_cover_keeps_the_start_time_and_the_stress(crew):
    crew("/stress set level:3 who:Ada")
    total(crew, 8)
    crew("/time duration:6 min")
    crew.refuses("ana> [No cover]", "Only a GM")
    crew("[No cover]")
    assert (crew.panic("Ada"), crew.stress("Ada"), crew.game.zones[0].cover) == (["Scream"], 2, False)
    crew.refuses("[No cover]", "no longer has the response")
    crew("/time duration:4 min")
    assert (crew.panic("Ada"), crew.owes("Bo")) == ([], ["panic"])
    crew("/time duration:6 min")
    assert crew.owes("Bo") == []


def test_broken(crew):
    crew("/stress set level:4 who:Ada")
    crew("/response add response:Paranoid who:Ada")
    crew("/response add response:Shakes who:Ada")
    crew("ana> /broken")
    assert (crew.panic("Ada"), crew.stress("Ada"), crew.pings) == ([], 4, ["ben"])
    assert crew["Ada"].mind.stress_responses == ["Shakes"]
    crew.refuses("ana> /broken", "already Broken")
    crew.refuses("ana> /stress add", "Broken")
    crew.refuses("ana> /broken recovered:True", "Only a GM")
    crew("/rest")
    assert crew.stress("Ada") == 3
    crew("/broken who:Ada recovered:True")
    assert not crew["Ada"].broken


def test_stress_stays_within_its_range(crew):
    crew("ana> /stress add amount:99")
    crew("ana> /stress add")
    assert crew.stress("Ada") == 99
    crew("/stress set level:2 who:Ada")
    crew("/stress remove amount:5 who:Ada")
    assert crew.stress("Ada") == 0
    for amount in (0, -1, 100):
        crew.refuses(f"ana> /stress add amount:{amount}", "1 to 99")


def test_a_response_added_by_hand_does_nothing_else(crew):
    crew("/stress set level:2 who:Ada")
    crew("/response add response:scream who:Ada")
    assert (crew.stress("Ada"), crew.owes("Bo")) == (2, [])
    assert "That rules out" in crew("/response add response:Freeze who:Ada")
    assert crew.panic("Ada") == ["Scream"]
    crew.refuses("/response add response:Noisy who:Ada", "over at once")
    crew.refuses("/response remove response:Flee who:Ada", "does not have the response “Flee”")


def test_each_twitchy_has_its_own_supply_roll(crew):
    crew("/character edit who:Ada stats:air 1")
    crew("/panic who:Ada")
    crew("/panic who:Ada")
    crew("[Roll for everyone]", 3, 3)
    assert crew.buttons[:2] == ["Supply roll: air: Ada", "Supply roll: air: Ada (2)"]
    crew("ana> [Supply roll: air: Ada]", 4)
    crew.refuses("ana> [Supply roll: air: Ada]", "no longer has to make that supply roll")
    crew("ana> [Supply roll: air: Ada (2)]", 1)
    assert crew["Ada"].stats["air"] == 0


def test_nobody_owes_more_than_twenty_rolls(crew):
    for _ in range(20):
        crew("/panic who:Ada")
    crew.refuses("/panic who:Ada", "already has 20 rolls to make")
    assert "Ada already has 20 rolls to make" in crew("/panic who:Ada, Cy")
    assert "Ada already has 20 rolls to make" in crew("ben> /panic die:6 modifier:3")
    assert (len(crew.owes("Ada")), crew.owes("Cy")) == (20, ["panic"])


def for_everyone(play):
    return next(choice.command for choice in play.card.choices if choice.label == "Roll for everyone")


def test_roll_for_everyone_leaves_a_roll_that_undo_restored_unless_its_card_showed_it(crew):
    crew("/panic who:Ada, Cy")
    showed_both = for_everyone(crew)
    crew("ana> [Roll for Ada]", 2)
    showed_only_cy = for_everyone(crew)
    crew("/undo")
    assert len(crew.press(showed_only_cy).dice) == 1
    assert (crew.owes("Ada"), crew.owes("Cy")) == (["panic"], [])
    assert len(crew.press(showed_both).dice) == 1
    assert crew.owes("Ada") == []


def test_roll_for_everyone_leaves_the_rolls_that_an_import_brought(crew, tmp_path):
    crew("/panic who:Ada")
    crew("/game export")
    (tmp_path / "game.json").write_text(crew.card.attachment.text, "utf-8")
    crew("[Skip rolls]")
    crew("/panic who:Cy")
    showed_only_cy = for_everyone(crew)
    crew(f"/game import file:{tmp_path / 'game.json'}")
    crew("[Replace the game]")
    assert "Nobody has to make the rolls" in crew.press(showed_only_cy).card.lines[0]
    assert "Ada: NOISY" in crew("[Roll for everyone]", 2)
