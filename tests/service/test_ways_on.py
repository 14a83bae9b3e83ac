"""No refusal is a dead end."""

from random import Random

import pytest

from bot.rules.rulesets import RulesName
from bot.service.typed import A_DAY
from bot.terminal.session import request_for

from ..support.play import Play
from ..support.random_play import random_lines


def later(play, seconds):
    now = play.service.clock()
    play.service.clock = lambda: now + seconds


def choice(play, label):
    return dict(play.card.labelled_choices())[label].command


def send(play, user, command, answers=None):
    return play.wait(play.service.handle(request_for(user), command, answers=answers))


def test_someone_with_no_character_is_offered_one(crew):
    crew("/character create name:Dee")
    crew.refuses("new> /panic", "character")
    assert {"Join", "Play as Dee"} <= set(crew.buttons)


def test_a_gm_who_names_nobody_picks_a_character_and_that_carries_out_the_command_once(crew):
    crew.refuses("/stress add amount:2", "Who is this for?")
    assert crew.buttons[:4] == ["Ada", "Bo", "Cy", "everyone"]
    bo = choice(crew, "Bo")
    assert (crew.press(bo).ok, crew.press(bo).ok, crew.stress("Bo")) == (True, False, 2)


def test_a_guess_mends_one_name_in_a_list_and_keeps_a_long_reason(crew):
    reason = "something moves " * 10 + "again"
    crew.refuses(f"/stress add who:Bo, Adda reason:{reason}", "Did you mean Ada")
    assert reason in crew("[Ada]")
    assert [crew.stress(name) for name in ("Ada", "Bo", "Cy")] == [1, 1, 0]


@pytest.mark.parametrize(
    ("typed", "held"), [("on fire", "Burning"), ("scared", "Emotional (Fear)"), ("knocked out", "Unconscious")]
)
def test_everyday_words_name_conditions(crew, typed, held):
    crew(f"/condition add condition:{typed} who:Ada")
    assert held in crew.tiers()


def test_a_word_that_is_only_near_a_condition_is_refused_with_a_button(crew):
    crew.refuses("/condition add condition:bleeding who:Ada", "bleeding")
    crew("[Trauma]")
    assert crew.tiers()["Trauma"] == 1


def test_a_far_word_gets_no_guess_but_can_become_a_house_condition(crew):
    crew.refuses("/condition add condition:poisoned who:Ada", "poisoned")
    assert "Prone" not in crew.text + " ".join(crew.buttons)
    [make] = [each.command for each in crew.card.choices if "house condition" in each.label]
    assert send(crew, "gm", make, {"text": "You feel sick."}).ok
    assert [name.lower() for name in crew.tiers()] == ["poisoned"]


def test_a_rest_can_be_overnight(crew):
    crew("/rest duration:overnight")
    assert crew.game.clock == 8 * 60


def test_a_refused_form_comes_back_with_what_was_typed(crew):
    crew("new> /start")
    answers = {"name": "Dee", "stats": "strength 400"}
    refused = send(crew, "new", choice(crew, "Join"), answers)
    again = dict(refused.card.labelled_choices())["Try again"].command
    form = send(crew, "new", again).form
    assert answers.items() <= {field.name: field.value for field in form.fields}.items()
    assert all(field.longest for field in form.fields)
    assert not send(crew, "ana", again).form
    assert send(crew, "new", form.command, answers | {"stats": "strength 4"}).ok
    assert crew["Dee"].stats == {"strength": 4}


def test_what_was_typed_is_outside_the_game_and_lasts_a_day(crew):
    crew.refuses("ana> /condition add condition:xyzzy", "xyzzy")
    again = choice(crew, "Try again")
    later(crew, A_DAY - 1)
    assert send(crew, "ana", again).form
    later(crew, 2)
    assert "too old" in send(crew, "ana", again).card.lines[0]


def test_forget_erases_what_was_typed(crew):
    crew.refuses("ana> /condition add condition:xyzzy", "xyzzy")
    assert "xyzzy" in str(crew.rows("SELECT * FROM typed"))
    crew("ana> /forget")
    assert crew.rows("SELECT * FROM typed") == []


def test_a_player_asks_and_the_gm_allows_once(crew):
    crew("/stress add amount:3 who:Ada")
    crew.refuses("ana> /stress remove amount:2", "Only a GM")
    assert "3 → 1" in crew("ana> [Ask the GM]")
    assert (crew.pings, crew.stress("Ada")) == (["gm"], 3)
    crew.refuses("ana> [Allow]", "Only a GM")
    crew("[Allow]")
    crew.refuses("[Allow]", "already been answered")
    assert crew.stress("Ada") == 1
    crew("/undo")
    assert crew.stress("Ada") == 3


def test_allow_checks_the_game_as_it_then_stands(crew):
    crew("/condition add condition:Slick who:Ada")
    crew.refuses("ana> /condition remove condition:Slick", "GM")
    crew("ana> [Ask the GM]")
    crew("/condition remove condition:Slick who:Ada")
    crew.refuses("[Allow]", "does not have the condition")


def test_a_declined_request_changes_nothing(crew):
    crew("/stress add who:Ada")
    crew.refuses("ana> /stress remove", "Only a GM")
    crew("ana> [Ask the GM]")
    assert "declined" in crew("[Decline]")
    crew.refuses("[Allow]", "already been answered")
    assert crew.stress("Ada") == 1


def test_nobody_can_ask_about_anothers_character(crew):
    crew("/stress add who:Bo")
    crew.refuses("ana> /stress remove who:Bo", "Only a GM")
    assert "Ask the GM" not in crew.buttons


def test_someone_who_is_not_a_gm_is_told_who_can_make_them_one(crew):
    crew.refuses("new> /time duration:1", "Manage Server")
    crew("new> [Ask to be a GM]")
    crew("[Allow]")
    crew("new> /time duration:1")


@pytest.mark.parametrize("rules", RulesName)
def test_in_random_play_a_refusal_has_a_button(rules):
    refusals = 0
    with Play() as play:
        for number, line in enumerate(random_lines(play, Random(rules), 150, leave_out={"game settings"})):
            if number == 0:
                play(f"/game settings rules:{rules}")
            reply = play.attempt(line)
            # The terminal refuses some lines itself, such as a word where Discord would take only a number.
            if not reply.ok and reply.game_id and not reply.form:
                refusals += 1
                assert reply.card.choices or "GM" in play.text, line
    assert refusals > 20


def test_a_slip_in_one_stat_gets_a_button_that_keeps_the_others(crew):
    crew.refuses("new> /character create name:Dee stats:strenght 4, wits 2", "Did you mean Strength")
    crew("new> [Strength]")
    assert crew["Dee"].stats == {"strength": 4, "wits": 2}


def test_a_slip_in_a_first_name_is_guessed(crew):
    crew("/character create name:Bishop Kane")
    crew.refuses("/stress add who:bishp", "Did you mean Bishop Kane")


def test_me_is_ones_own_character_unless_it_starts_a_name(crew):
    crew("ana> /stress add who:me")
    crew("/character create name:Mel")
    crew("/stress add who:me")
    assert (crew.stress("Ada"), crew.stress("Mel")) == (1, 1)


def test_a_creature_without_attacks_is_given_some_from_the_refusal(crew):
    crew("/game settings rules:Evolved")
    crew("/character create name:Drone kind:creature")
    crew.refuses("/attack who:Drone target:Ada", "no attacks yet")
    crew("[Add attacks] attacks:1-6 Rake: 2 dice")
    assert "RAKE" in crew("/attack who:Drone target:Ada", 3)


def test_rows_on_one_line_are_told_apart_from_a_gap(crew):
    crew.refuses("/table add name:Hooks rows:1-3 claws, 4-6 tail", "a line of its own")


def test_moving_on_says_who_had_not_defended(crew):
    crew("ana> /attack target:Bo")
    crew.attempt("/time duration:1")
    assert "Bo had not answered the attack yet" in crew.text
