"""What a public card puts first, and how many controls it has."""

from random import Random

import pytest

from bot.cards.core.arranging import arrange
from bot.cards.core.card import Style, plain_text
from bot.rules.campaign.stored import Missed, More
from bot.rules.rulesets import RulesName
from bot.terminal.session import request_for
from bot.ui.controls import views_for

from ..support.play import Play
from ..support.random_play import random_lines

BUTTON, MENU, PRIMARY = 2, 3, 1


def within_reach(play, card, user="gm"):
    """The commands of a card's controls, and those in the pages behind its "More"."""
    arranged = arrange(card, card.labelled_choices())
    commands = [choice.command for _, choice in (*arranged.buttons, *arranged.menu)]
    for command in commands:
        if isinstance(command, More):
            page = play.wait(play.service.handle(request_for(user), command)).card
            commands += [choice.command for choice in page.choices if choice.command not in commands]
    return commands


@pytest.mark.parametrize("rules", [None, *RulesName])
def test_in_random_play_a_card_has_six_buttons_and_one_menu_and_all_that_is_asked_can_be_answered(rules):
    crowded = 0
    with Play() as play:
        for number, line in enumerate(random_lines(play, Random(str(rules)), 160, leave_out={"game settings"})):
            if number == 0:
                play("/character create name:Di, Ed, Flo, Gus, Hal zone:Lab")
                play(f"/game settings rules:{rules}" if rules else "/status")
                play.attempt("/call skill:observe who:everyone" if rules == "Soulshards" else "/panic who:everyone")
            play.attempt(line if number % 8 else "/status")
            card = play.card
            if card.private:
                continue
            views = views_for(card, 1)
            items = [item for view in views for row in view.to_components() for item in row["components"]]
            kinds = [item["type"] for item in items]
            assert (len(views) <= 1, kinds.count(BUTTON) <= 6, kinds.count(MENU) <= 1) == (True, True, True), line
            colours = [item["style"] == PRIMARY for item in items if item["type"] == BUTTON]
            assert colours == sorted(colours, reverse=True), line
            asked = [choice.command for choice in card.choices if choice.style is Style.ASKED]
            reachable = within_reach(play, card)
            assert set(asked) <= set(reachable), line
            crowded += len(asked) > 6
            if number % 8 == 0:
                answerable = {getattr(command, "character", None) for command in reachable}
                assert {prompt.character for prompt in play.game.open_prompts} <= answerable, line
    assert crowded


def test_more_puts_the_callers_own_roll_first(crew):
    crew("/character create name:Di, Ed, Flo, Gus, Hal")
    crew("/character create name:Zed player:@zoe")
    crew("/panic who:everyone")
    page = crew.wait(crew.service.handle(request_for("zoe"), More())).card
    assert (page.private, page.choices[0].label) == (True, "Roll for Zed")


def test_a_crowds_own_choices_leave_room_in_the_menu_for_the_whole_tables(play):
    play("/character create name:Crew count:30 kind:npc zone:Lab")
    play("/character edit who:everyone kind:pc")
    play("/condition add condition:Burning who:everyone")
    play("/panic who:everyone")
    play("/status")
    menu = [label for label, _ in arrange(play.card, play.card.labelled_choices()).menu]
    assert len(menu) == 25
    assert {"Roll for everyone", "Skip rolls", "GM panel", "More"} <= set(menu)


def test_a_fall_is_the_title_and_not_the_turn_that_it_happened_in(crew):
    crew("/game settings rules:Evolved")
    crew("/character edit who:Ada stats:health 2")
    crew.attempt("/hazard kind:fire amount:1 who:Ada", 6)
    crew.attempt("/turn start who:Ada", *[6] * 2, 1, 1)
    assert (crew.card.title, "Ada's turn" in crew.text) == ("Ada is Broken", True)


def test_a_death_is_said_once(crew):
    assert crew("/condition add condition:Dead who:Ada").count("Ada dies") <= 1


def test_each_ping_has_its_own_line_and_request(crew):
    crew("/panic who:Lab")
    assert [(call.user, call.request) for call in crew.card.calls] == [
        ("ana", "Roll for panic for Ada."),
        ("ben", "Roll for panic for Bo."),
    ]


def test_what_did_i_miss_starts_after_ones_own_last_change_and_keeps_secrets(crew):
    crew("/stress add who:Bo reason:too early")
    crew("ana> /stress add")
    crew("/stress add who:Bo reason:first")
    crew("/character create name:Xeno kind:creature hidden:True")
    crew("/response add response:Freeze who:Cy")
    card = crew.wait(crew.service.handle(request_for("ana"), Missed())).card
    told = plain_text(card)
    assert (card.private, len(card.lines), "Xeno" in told) == (True, 2, False)
    assert told.index("Bo") < told.index("Cy")


@pytest.mark.parametrize("term", ["stretch", "shift", "DL", "Tier", "interrupt", "zone"])
def test_the_rules_explain_each_term(crew, term):
    assert term.lower() in crew(f"/rules topic:{term}").lower()
