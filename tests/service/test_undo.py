from random import Random

import pytest

from bot.rules.campaign.stored import UndoTap

from ..support.play import Play
from ..support.random_play import random_lines


def offers_undo(card):
    return any(isinstance(choice.command, UndoTap) for choice in card.choices)


@pytest.mark.parametrize("seed", range(8))
def test_any_action_is_undone_exactly_25_deep(seed):
    with Play(seed=seed) as play:
        earlier = []
        for line in random_lines(play, Random(seed), 320, leave_out={"undo", "forget", "game gm"}):
            before = play.game
            if "[Undo]" in line or not play.attempt(line).ok or not offers_undo(play.card):
                continue
            if len(line) % 4:
                earlier.append(before)
            else:
                play("/undo")
                assert play.game == before, line
        for _ in range(max(1, 25 - len(earlier))):
            earlier.append(play.game)
            play("/time duration:1")
        for game in reversed(earlier[-25:]):
            play("/undo")
            assert play.game == game
        play.refuses("/undo", "25")


def test_a_settled_roll_comes_back_with_its_button_and_a_ping(crew):
    crew("/panic who:Bo")
    crew("ben> [Roll for Bo]", 2)
    crew.refuses("ben> [Undo]", "rolled dice")
    assert "These dice no longer count: [2]" in crew("[Undo]")
    assert (crew.pings, crew.buttons[0]) == (["ben"], "Roll for Bo")
    crew("ben> [Roll for Bo]", 3)


def test_a_die_rolled_by_hand_is_no_free_undo(crew):
    crew("ana> /panic die:6")
    crew.refuses("ana> /undo", "rolled dice")
    assert "These dice no longer count: d6 [6] (rolled by hand)" in crew("/undo")


def test_the_button_works_only_while_its_action_is_the_latest(crew):
    crew("ana> /stress add")
    first = crew.card.choices[-1].command
    crew("ana> /stress add")
    assert "Only the latest action" in crew.press(first).card.lines[0]
    crew("ana> [Undo]")
    crew.refuses("ana> [Undo]", "Only the latest action")
    assert crew.press(first).ok
    assert crew.stress("Ada") == 0


def test_reads_proposals_secrets_and_gms_are_outside_undo(crew):
    crew("ana> /stress add")
    for line in ("/status", "ben> /rest", "/android hide who:Bo", "/game gm user:@gm"):
        crew(line)
    crew("ana> /undo")
    assert crew.stress("Ada") == 0
    assert "android" in crew("/character show who:Bo")
    assert "@gm" in crew("/game gm")
    crew("[Allow rest]")


def test_the_log_says_why(crew):
    crew("/stress add who:Lab amount:6 reason:noise in the vents")
    crew("cal> /stress add reason:elsewhere")
    crew("ben> /panic", 4)
    text = crew("cal> /log who:Ada")
    steps = ["/panic by @ben", "6 → 7", "Dice: [4]", "/stress add by @gm", "noise in the vents", "0 → 6"]
    assert sorted(steps, key=text.index) == steps
    assert "elsewhere" not in text


def test_the_log_comes_in_pages(crew):
    for number in range(10):
        crew(f"ana> /stress add reason:step {number}.")
    assert "step 4." in crew("/log")
    assert "step 3." in crew("[Older]")
    assert "step 4." not in crew.text
    assert "Ada joins" in crew("[Older]")
    assert crew.buttons == []


def test_the_journal_keeps_2000_actions(crew):
    for _ in range(2005):
        crew("/time duration:1m")
    assert crew.rows("SELECT count(*), (SELECT count(*) FROM undo_images) FROM journal") == [(2000, 25)]


def test_with_stress_off_nothing_is_shown_gained_or_owed_and_all_is_kept(crew):
    crew("/stress set level:3 who:Ada")
    crew("ana> /panic", 6)
    crew("/game settings stress:False stretch:5")
    crew.refuses("ben> [Roll for Bo]", "Stress is off")
    crew.refuses("ana> /stress add", "Stress is off")
    shown = crew("ana> /condition add condition:Fatigued") + crew("/status") + crew("ana> /roll dice:1", 1)
    shown += crew("ana> /character show") + crew("/rest")
    assert not any(word in shown.casefold() for word in ("stress", "scream", "panic"))
    assert (crew.game.clock, crew.owes("Bo")) == (5, [])
    crew("/game settings stress:True")
    assert (crew.stress("Ada"), crew.panic("Ada"), crew.pings) == (2, ["Scream"], ["ben"])
    crew.refuses("/game settings stretch:11", "5 to 10")


def test_with_stress_off_kept_panic_is_on_no_card(crew):
    crew("/response add response:Catatonic who:Ada")
    crew("/game settings stress:False")
    assert "Catatonic" not in crew("/combat start who:Ada") + crew("ana> /broken") + crew("/undo")


def test_a_characters_log_has_their_rests_and_lost_zones(crew):
    crew("/zone remove name:Lab")
    crew("/rest duration:4h")
    assert "Rest: 4 hours" in crew("/log who:Ada")
    assert "Lab is removed" in crew.text
