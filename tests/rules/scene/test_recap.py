from bot.rules.state import limits
from bot.rules.state.recap import MOST_POINTS, Moment
from bot.store.recaps import FOLD_EVERY


def stresses(play):
    play("/recap")
    return [[point.level for point in line] for line in play.card.chart.lines]


def test_undo_takes_a_point_back(crew):
    crew("/stress add who:Ada amount:2")
    before = stresses(crew)
    crew("/stress add who:Ada amount:3")
    assert stresses(crew)[0][-1] == 5
    crew("/undo")
    assert stresses(crew) == before


def test_the_chart_outlasts_the_journal(crew, monkeypatch):
    monkeypatch.setattr(limits, "LOG_ENTRIES", 3)
    for level in (7, 1, 2, 3, 4, 5):
        crew(f"/stress set who:Ada level:{level}")
    assert stresses(crew)[0][-6:] == [7, 1, 2, 3, 4, 5]


def test_panic_and_death_are_marked_and_an_unmasked_android_stays(crew):
    crew("/android hide who:Bo")
    crew("/stress set who:Ada, Bo level:4")
    crew("ana> /panic", 2)
    crew("/android reveal who:Bo")
    crew("/condition add condition:Dead who:Ada")
    assert "Bo" in crew("/recap")
    assert [point.moment for point in crew.card.chart.lines[0] if point.moment] == [Moment.PANIC, Moment.DEATH]


def test_until_the_next_session_begins_the_recap_is_of_the_last(crew):
    crew("/stress add who:Ada amount:2")
    before = stresses(crew)
    crew("/session end")
    assert crew.card.chart
    assert stresses(crew) == before


def test_every_pc_has_a_line_in_the_tables_order_and_any_panic_is_marked(crew):
    crew("/stress set who:Bo level:3")
    crew("ben> /panic", 2)
    assert [line[-1] for line in stresses(crew)] == [0, crew.stress("Bo"), 0]
    assert "▲" in next(line for line in crew.text.splitlines() if "🟧 Bo" in line)


def test_undo_brings_back_the_recap_from_before_the_sessions_end_and_an_import(crew, tmp_path):
    crew("/stress add who:Ada amount:2")
    crew("/game export")
    (tmp_path / "game.json").write_text(crew.card.attachment.text, "utf-8")
    exported = stresses(crew)
    crew("/stress add who:Ada amount:3")
    later = stresses(crew)
    crew(f"/game import file:{tmp_path / 'game.json'}")
    crew("[Replace the game]")
    assert stresses(crew) == exported
    crew("/undo")
    crew("/session end")
    crew("/undo")
    assert (stresses(crew), crew.card.title) == (later, "The session so far")


def test_an_endless_session_keeps_the_game_and_its_history_small(crew):
    sizes = set()
    for number in range(330):
        crew(f"/stress set who:Ada level:{1 + number % 9}")
        sizes.add(len(crew.rows("SELECT document FROM games")[0][0]))
    assert len(sizes) == 1
    assert len(crew.rows("SELECT * FROM recap_history")) < FOLD_EVERY
    for _ in range(limits.UNDO_STEPS):
        crew("/undo")
    assert (len(stresses(crew)[0]), stresses(crew)[0][-1]) == (MOST_POINTS, crew.stress("Ada"))


def test_a_crowd_has_a_line_for_those_who_were_most_shaken(play):
    for number in range(18):
        play(f"/character create name:C{number}")
        play(f"/stress add who:C{number} amount:{number + 1}")
    assert [line[-1] for line in stresses(play)] == list(range(3, 19))
    assert "shows the 16 characters" in play.text
