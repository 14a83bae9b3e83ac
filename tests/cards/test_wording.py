"""Things that a table must be told at the moment they matter."""

from types import ModuleType

from bot.cards import catalog as cards_catalog
from bot.cards.core.writer import describe
from bot.rules.core.event import Event


def test_the_table_is_warned_that_the_next_failed_breath_kills(crew):
    crew("ana> /condition add condition:Suffocating tier:9")
    assert "dies on the next failed roll" in crew("ana> /turn end", 2, 2)
    assert "dies on the next failed roll" in crew("ana> /turn start")
    assert "DIES ON THE NEXT FAILED ROLL" in crew("/status")


def test_a_stat_with_a_namesake_is_spelled_as_it_must_be_typed(crew):
    assert "survival-tier 2" in crew("ana> /check skill:survival", 5, 5)
    assert "resolve-pool" in crew("ana> /damage injury:1 pool:resolve")
    crew.refuses("ana> /roll skill:Nimble", "/check")


def test_a_knockout_tells_unaware_once_and_healing_says_how_to_wake(crew):
    crew("/character edit who:Ada stats:grit 1")
    assert [line for line in crew("ana> /damage injury:1").splitlines() if "Unaware" in line] == [
        "Unaware 0 → 9 (no Grit left)"
    ]
    assert "still Unconscious" in crew("/heal amount:1 who:Ada")


def test_a_fire_outside_the_combat_is_pointed_out(crew):
    crew("/condition add condition:Burning who:Cy")
    assert "Cy (Burning) is not in the combat" in crew("/combat start who:Lab")
    assert "combat is still running" in crew("/rest")


def test_the_sessions_end_shows_panic_rolls_still_owed(crew):
    crew("/panic who:Bo")
    assert "Must roll for panic: Bo" in crew("/session end")
    assert crew.pings == []


def test_many_rolls_open_with_where_everyone_ended(crew):
    crew("/panic who:all roll:True", 2, 5, 3)
    assert crew.card.lines == ("In the end: Ada (Noisy), Bo (Paranoid), Cy (Twitchy)",)


def test_a_new_zone_that_looks_like_a_slip(crew):
    assert "not the same as Hall" in crew("ana> /zone move to:hal")


def test_help_fits_a_table_without_stress(crew):
    crew("/game settings stress:False")
    assert "/panic" not in crew("/help")
    assert "/day end" in crew("[Conditions]")


def test_a_pool_at_its_floor_is_no_false_sum(crew):
    crew("/character edit who:Ada stats:agi 1")
    assert "Mobility 0 − modifier 9 = −8, but you always roll at least 1 base die" in crew(
        "ana> /roll skill:mobility modifier:-9", 2
    )


def test_downtime_says_that_the_log_counts_for_its_first_day(crew):
    assert "first day only" not in crew("/day end days:3")
    crew("ana> /day log water:1")
    assert "first day only" in crew("/day end days:3", 12, 12, 12, 12)


def test_every_event_has_a_wording_from_a_listed_module():
    def leaves(kind):
        below = [each for each in kind.__subclasses__() if each.__module__.startswith("bot.")]
        return [leaf for each in below for leaf in leaves(each)] if below else [kind]

    listed = {module.__name__ for module in vars(cards_catalog).values() if isinstance(module, ModuleType)}
    for event in leaves(Event):
        assert describe.dispatch(event) is not describe.dispatch(Event), event
        assert describe.dispatch(event).__module__ in {*listed, describe.__module__}, event
