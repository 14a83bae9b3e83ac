"""A slip of the hand, or a way round the rules, must not change the game in silence."""

import pytest

from bot.terminal.session import request_for

from ..alien.fight.scenes import button


@pytest.fixture
def ship(crew):
    crew("/game settings rules:Evolved")
    for zone in ("Medlab", "Airlock", "Cargo", "Deck 12", "Level 1", "Bay A"):
        crew(f"/zone set name:{zone}")
    return crew


def zone_of(play, name):
    return play.game.zone(play[name].zone).name


@pytest.mark.parametrize("typed", ["Med lab", "med-lab", "Med – Lab"])
@pytest.mark.parametrize(
    "line", ["/zone move who:Ada to:{}", "ana> /zone move to:{}", "/character create name:Di zone:{}"]
)
def test_spaces_and_hyphens_do_not_make_a_new_zone(ship, line, typed):
    ship(line.format(typed))
    assert zone_of(ship, "Di" if "create" in line else "Ada") == "Medlab"
    assert "stress 0 → 1" in ship(f"/stress add who:{typed}")
    ship(f"/zone set name:{typed} cover:False")
    assert [zone.name for zone in ship.game.zones if not zone.cover] == ["Medlab"]


@pytest.mark.parametrize("user", ["gm", "ana"])
@pytest.mark.parametrize(("typed", "meant"), [("A1rlock", "Airlock"), ("Carg0", "Cargo"), ("M3d lab", "Medlab")])
def test_a_digit_in_place_of_a_letter_is_asked_about(ship, user, typed, meant):
    ship.refuses(f"{user}> /character create name:Di zone:{typed}", f"Did you mean {meant}?")
    ship.refuses(f"{user}> /zone move who:Ada to:{typed}", f"Did you mean {meant}?")
    assert ship.buttons == [f"Move to {meant}", f"Make {typed}", "Try again"]
    ship(f"{user}> [Make {typed}]")
    assert zone_of(ship, "Ada") == typed


@pytest.mark.parametrize("typed", ["Cargo 2", "Cargo2", "Level -1", "Deck 1-2", "Bay 1"])
def test_a_number_makes_a_zone_of_its_own(ship, typed):
    ship(f"ana> /zone move to:{typed}")
    assert zone_of(ship, "Ada") == typed


def test_a_gms_new_zone_names_the_one_that_is_close(ship):
    assert "Crago is a new zone, not the same as Cargo" in ship("/zone move who:Ada to:Crago")


def test_a_game_that_has_not_chosen_takes_a_name_as_typed(crew):
    crew("ana> /zone move to:L ab")
    assert zone_of(crew, "Ada") == "L ab"


@pytest.mark.parametrize(
    "state",
    ["/response add response:Catatonic", "/condition add condition:Unconscious", "/condition add condition:Dead"],
)
def test_only_a_gm_moves_the_helpless(ship, state):
    ship("/response add response:Flee who:Ada")
    flee = button(ship, "Flee to Cargo")
    ship("/condition add condition:Prone who:Ada")
    ship(f"{state} who:Ada")
    ship.refuses("ana> /zone move to:Cargo", "A GM can move them")
    ship.refuses("ana> /condition remove condition:Prone", "Ada is")
    assert not ship.wait(ship.service.handle(request_for("ana"), flee)).ok
    ship("/zone move to:Cargo who:Ada")
    assert zone_of(ship, "Ada") == "Cargo"


@pytest.mark.parametrize("call", ["/panic who:Ada", "/call skill:wits who:Ada"])
def test_the_gm_is_told_when_going_away_drops_a_called_roll(ship, call):
    ship(call)
    assert "cancels 1 roll that was due" in ship("ana> /character edit away:True")
    assert ship.pings == ["gm"]
    ship("/undo")
    ship("/character edit who:Ada away:True")
    assert (ship.pings, ship.owes("Ada")) == ([], [])
