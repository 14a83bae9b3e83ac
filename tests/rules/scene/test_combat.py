import pytest

from ...support.play import Play


def order(play):
    game = play.game
    return {game.character(seat.character).name: seat.initiative for seat in game.combat.seats}


def up(play):
    return play.game.character(play.game.combat.up).name


@pytest.fixture
def fight(crew):
    """Bo, then Cy, then Ada."""
    crew("/character edit who:everyone stats:zeal 1")
    crew("/combat start order:zeal", 3, 9, 6)
    return crew


@pytest.mark.parametrize("count", [3, 12])
@pytest.mark.parametrize("seed", range(3))
def test_cards_are_drawn_each_round_and_the_hesitant_get_the_highest(seed, count):
    with Play(seed=seed) as play:
        for number in range(count):
            play(f"/character create name:C{number}")
        play("/response add response:Hesitant who:C0, C1")
        play("/combat start")
        top, deals = max(10, count), []
        for _ in range(4):
            cards = order(play)
            assert list(cards.values()) == sorted(set(cards.values()))
            assert {cards["C0"], cards["C1"]} == {top - 1, top}
            deals.append(cards)
            for name in cards:
                assert up(play) == name
                play("[Next turn]")
        assert any(each != deals[0] for each in deals)


def test_zeal_is_kept_and_only_whoever_is_up_ends_the_turn(fight):
    assert fight.pings == ["ben"]
    fight.refuses("ana> [Next turn]", "player of Bo")
    fight.refuses("ana> /combat next", "player of Bo")
    fight.refuses("ana> /turn start", "Next turn")
    fight.refuses("/combat start", "already running")
    for player, pinged in (("ben", "cal"), ("cal", "ana"), ("ana", "ben")):
        fight(f"{player}> /combat next")
        assert fight.pings == [pinged]
    assert (order(fight), fight.game.combat.round) == ({"Bo": 9, "Cy": 6, "Ada": 3}, 2)


@pytest.mark.parametrize(("zeal", "turns"), [(12, ["Cy", "Ada", "Eve"]), (7, ["Eve", "Cy", "Ada"])])
def test_joining_in_mid_round(fight, zeal, turns):
    fight("/character create name:Eve stats:zeal 1")
    fight("/combat join who:Eve", zeal)
    fight.refuses("/combat join who:Eve", "already in")
    for name in turns:
        fight("[Next turn]")
        assert up(fight) == name


def test_a_late_card_is_one_that_nobody_holds(crew):
    crew("/combat start who:Ada, Bo")
    crew("/combat join who:Cy")
    assert len(set(order(crew).values())) == 3


@pytest.mark.parametrize(
    "exit_line",
    ["/character remove who:{}", "/condition add condition:Dead who:{}", "/character edit away:True who:{}"],
)
@pytest.mark.parametrize(("gone", "next_up"), [("Bo", "Cy"), ("Cy", "Ada")])
def test_leaving_in_mid_round(fight, exit_line, gone, next_up):
    fight(exit_line.format(gone))
    fight("[Next turn]")
    assert up(fight) == next_up


def test_with_nobody_left_the_combat_ends(fight):
    fight("/character remove who:everyone")
    assert "Combat ends" in fight("/combat next")
    fight.refuses("[Next turn]", "No combat")


def test_ending_the_combat_in_a_lost_turn_ends_its_cause(fight):
    fight("/response add response:Freeze who:Cy")
    assert fight("[Next turn]").startswith("Cy's turn · lost")
    fight("/combat end")
    assert fight.panic("Cy") == []


@pytest.mark.parametrize(
    "cause",
    ["/response add response:Catatonic", "/response add response:Freeze", "/condition add condition:Unconscious"],
)
def test_the_ping_says_when_a_turn_cannot_be_taken(fight, cause):
    fight(f"{cause} who:Cy")
    fight("[Next turn]")
    assert [(call.user, call.request) for call in fight.card.calls] == [("cal", "Cy loses this turn. Tap “Next turn”.")]


@pytest.mark.parametrize("seed", range(4))
def test_a_hesitant_late_joiner_takes_the_highest_free_card(seed):
    with Play(seed=seed) as play:
        for name in ("Ada", "Bo", "Cy"):
            play(f"/character create name:{name}")
        play("/response add response:Hesitant who:Bo, Cy")
        play("/combat start who:Ada, Bo")
        highest_free = max(set(range(1, 11)) - set(order(play).values()))
        play("/combat join who:Cy")
        assert order(play)["Cy"] == highest_free


def turns_of_the_round(play, count):
    names = []
    for _ in range(count):
        names.append(play.game.character(play.game.combat.up).name)
        play.attempt("/combat next")
    return names


@pytest.mark.parametrize("order", ["cards", "zeal"])
def test_someone_who_becomes_hesitant_before_acting_goes_last(crew, order):
    crew("/character create name:Di zone:Lab")
    crew.attempt(f"/combat start order:{order}")
    first, second, *others = [crew.game.character(seat.character).name for seat in crew.game.combat.seats]
    assert f"{second} is Hesitant, and now acts last" in crew(
        f"/panic who:{second} die:6 modifier:{3 * (second == 'Di')}"
    )
    crew.refuses(f"/combat swap with:{second}", "must act last")
    assert turns_of_the_round(crew, 4) == [first, *others, second]
    assert turns_of_the_round(crew, 4)[-1] == second


def test_becoming_hesitant_gives_nobody_a_second_turn(crew):
    crew("/combat start first:Ada")
    crew("ana> /panic die:6")
    assert sorted(turns_of_the_round(crew, 3)) == ["Ada", "Bo", "Cy"]
