"""A change of edition or of panic table, in the middle of a scene."""

import pytest

from bot.rules.campaign.soundness import first_fault
from bot.rules.core.command import Mode

from ....support.play import Play
from ..fight.scenes import injuries, misses, take_turn
from .tables import EDITIONS, HOUSE, seat, use


def mid_scene(play, rules):
    """Ada is hurt and seeks cover, Bo owes a panic roll and a defence, and Cy is dying. Returns every button so far."""
    seat(play, rules)
    buttons = []
    for line in [
        "/character create name:Cy zone:Hall",
        "/injury add injury:45 who:Cy",
        "/time duration:1 shift",
        "/damage injury:1 who:Ada",
        "/response add response:Nightmares who:Ada",
        "/gear add item:Pulse rifle who:Ada",
        "/response add response:Seek Cover who:Ada",
        "/panic who:Bo",
        "/attack who:Merc target:Bo weak:True",
    ]:
        assert play.attempt(line).ok, play.text
        buttons += [choice.command for choice in play.card.choices if choice.command.mode is not Mode.READ]
    return buttons


def what_stays(game):
    sheets = [(who.stats, who.gear, who.vitals, who.mind.stress, who.mind.traumas) for who in game.characters]
    return sheets, [attack.id for attack in game.attacks], [each for each in game.prompts if each.debt.owed != "panic"]


@pytest.mark.parametrize("change", ["edition", "table"])
@pytest.mark.parametrize("rules", EDITIONS)
def test_a_change_keeps_what_it_should_and_can_be_undone(importing, rules, change):
    def changed(play):
        buttons, before = mid_scene(play, rules), play.game
        if change == "table":
            use(play, importing(HOUSE))
        else:
            assert "All panic ends" in play(f"/game settings rules:{EDITIONS[rules == EDITIONS[0]]}")
        return buttons, before

    with Play() as play:
        buttons, before = changed(play)
        assert what_stays(play.game) == what_stays(before)
        kept = change == "table"
        assert (play.panic("Ada"), play.owes("Bo")) == (["Seek Cover"] * kept, ["panic"] * kept + ["defence"])
        dead = play.dark_among(buttons)
        play("/undo")
        assert play.game == before
    for button in dict.fromkeys(buttons):
        with Play() as play:
            changed(play)
            reply = play.press(button)
            assert (reply.ok or "?" in reply.card.lines[0]) == (button not in dead), reply.card.lines
            assert "went wrong" not in " ".join(reply.card.lines)
            assert first_fault(play.game) is None


def test_a_dodge_that_the_edition_lacks_is_taken(play):
    seat(play, "Evolved")
    play("/gear add item:Pistol who:Merc")
    play("/attack who:Merc target:Ada")
    assert "misses Ada" in play("/game settings rules:First edition", *misses(4))
    assert (play.game.attacks, play.owes("Ada")) == ([], [])


def test_a_rolled_attack_stands_under_the_new_rules(play):
    seat(play, "Evolved")
    play("/gear add item:Pistol who:Ada")
    play("/character edit who:Merc stats:armour 1")
    play("ana> /attack target:Merc spare:True unaware:True", 6, 6, *misses(4))
    play("/game settings rules:First edition")
    assert "hits Merc for 2" in play("ana> [Let it stand]", 6)


def test_the_other_editions_marks_stay_and_can_be_removed(play):
    seat(play, "Evolved")
    play("/response add response:Jumpy who:Ada")
    play("/response add response:Confused who:Ada")
    play("/injury add injury:Broken Fingers who:Ada", 3)
    play("/game settings rules:First edition")
    assert (play["Ada"].mind.responses, injuries(play, "Ada")) == (["Jumpy", "Confused"], ["Broken Fingers"])
    assert "You can push: gain 1 stress" in play("ana> /roll skill:wits", 2)
    assert "Confused" in play("/character show who:Ada")
    play("/response remove response:Jumpy who:Ada")
    play.refuses("/response add response:Jumpy who:Ada", "no response or trauma")


def test_panic_rests_under_soulshards_and_ends_only_if_the_edition_changes(first):
    first("/response add response:Tremble who:Ada")
    first("/game settings rules:Soulshards")
    assert first_fault(first.game) is None
    first("/game settings rules:First edition")
    assert first.panic("Ada") == ["Tremble"]
    first("/game settings rules:Soulshards")
    first("/game settings stress:True")
    assert (first.panic("Ada"), first_fault(first.game)) == ([], None)


def test_a_house_row_outlives_its_table(play, importing):
    use(seat(play, "Evolved"), importing(HOUSE))
    play("ana> /panic", 3)
    play("ana> /panic modifier:-1", 5)
    play("/table remove name:panic")
    assert "Red Alert: =Sirens" in play("/character show who:Ada")
    assert "Scream: Loud." in play.text
    take_turn(play, "Ada")
    assert play.panic("Ada") == ["Red Alert"]
    play("/response remove response:Red Alert who:Ada")
    assert "worst result: Scream" in play("/session end")
