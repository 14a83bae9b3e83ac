from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards.core.trouble import BUG
from bot.rules.campaign.soundness import first_fault
from bot.rules.campaign.stored import UndoTap
from bot.rules.catalog import SLASH_COMMANDS
from bot.rules.core.draft import Draft
from bot.rules.core.event import CharacterEvent
from bot.rules.core.language import ENGLISH
from bot.terminal.lines import find_command
from bot.ui.controls import views_for
from bot.ui.embeds import message_for
from bot.ui.markdown import Markup

from ..support.largest import slowest_inputs
from ..support.play import Play
from ..support.random_play import CAST, LEFT_OUT, random_lines


@pytest.mark.parametrize("seed", range(12))
def test_random_play_gives_a_result_or_a_refusal_that_changes_nothing(seed):
    with Play(seed=seed) as play:
        for line in random_lines(play, Random(seed), 200):
            before = play.documents()
            reply = play.attempt(line)
            assert ENGLISH.say(BUG) not in reply.card.lines, line
            assert message_for(reply.card, Markup())
            assert reply.ok or (reply.card.private and play.documents() == before), line
            assert first_fault(play.game) is None, line
            for character in play.game.characters:
                tiers = character.body.counted_tiers
                assert 0 <= character.mind.stress <= 99, line
                assert tiers.get("Fatigued", 0) >= tiers.get("Exhausted", 0), line
                assert all(1 <= each <= 99 for each in character.body.tiers.values()), line
                assert all(each >= 0 for each in character.body.pools.values()), line


@pytest.mark.parametrize("seed", range(6))
def test_the_dead_never_roll(seed, monkeypatch):
    rollers = []
    report = Draft.report

    def watch(draft, event):
        if isinstance(event, CharacterEvent) and type(event).__name__.endswith(("Rolled", "Checked", "Attacked")):
            rollers.append(event.who.dead)
        report(draft, event)

    monkeypatch.setattr(Draft, "report", watch)
    with Play(seed=seed) as play:
        for number, line in enumerate(random_lines(play, Random(seed), 250)):
            if number % 80 == 40:
                play.attempt("/condition set condition:Exhausted tier:14 who:everyone")
            if number % 30 == 0:
                play.attempt("/roll dice:1 who:Ada, Bo")
            if number == 120:
                play.attempt("/condition add condition:Burning tier:4 who:everyone")
                play.attempt("/condition add condition:Dead who:Ada")
            play.attempt(line)
    assert rollers
    assert not any(rollers)


def _without_ids(game):
    prompts = sorted((each.debt.owed, each.character) for each in game.prompts)
    return replace(game, prompts=prompts, closed_prompts={})


@settings(max_examples=40)
@given(st.integers(0, 999), *[st.integers(1, 30) | st.integers(400, 1000)] * 2, st.booleans())
def test_resting_a_then_b_is_resting_a_plus_b(seed, first, second, safe):
    def after(rests):
        with Play(seed=seed) as play:
            random = Random(seed)
            for line in random_lines(play, random, 25):
                play.attempt(line)
            for name in ("Ada", "Bo", "Cy"):
                play.attempt(f"/condition set condition:Exhausted tier:{random.choice([0, 1, 3, 14])} who:{name}")
                play.attempt(f"/wound tiers:2 who:{name}")
                play.attempt(f"/rest who:{name} duration:{random.randint(1, 100)}m")
                play.attempt(f"/condition set condition:Fatigued tier:{random.randint(0, 30)} who:{name}")
            for minutes in rests:
                play.attempt(f"/rest duration:{minutes}m safe:{safe}")
            return _without_ids(play.game)

    assert after([first, second]) == after([first + second])


@pytest.mark.parametrize("seed", range(3))
def test_reopening_the_database_between_commands_changes_nothing(seed, tmp_path):
    with Play(seed=seed) as kept_open, Play(tmp_path / "games.sqlite3", seed) as reopened:
        for line in CAST:
            reopened(line)
        for line in random_lines(kept_open, Random(seed), 100):
            reopened.reopen()
            assert reopened.attempt(line) == kept_open.attempt(line)
        assert reopened.documents() == kept_open.documents()


@settings(max_examples=150)
@given(st.sampled_from(sorted(SLASH_COMMANDS.keys() - LEFT_OUT)), st.data())
def test_any_text_in_any_option_is_survived(name, data):
    options = data.draw(
        st.fixed_dictionaries(
            {}, optional=dict.fromkeys([option.name for option in SLASH_COMMANDS[name].options], st.text())
        )
    )
    with Play() as play:
        play(CAST[0])
        reply = play.attempt(f"/{name} " + " ".join(f"{key}:{value}" for key, value in options.items()))
        assert ENGLISH.say(BUG) not in reply.card.lines

        async def drawn():
            return views_for(reply.card, 1)

        assert bool(play.wait(drawn())) == bool(reply.card.choices)


@settings(max_examples=30)
@given(st.lists(st.integers(0, 12), min_size=1, max_size=6), st.booleans(), st.integers(0, 999))
def test_every_chain_ends_within_its_bound(stresses, cover, seed):
    count = len(stresses)
    with Play(seed=seed) as play:
        for number, stress in enumerate(stresses):
            play(f"/character create name:C{number} resolve:0 zone:Lab")
            play(f"/stress set level:{stress} who:C{number}")
        play(f"/zone set name:Lab cover:{cover}")
        play("/panic who:everyone")
        rolls = 0
        while play.game.prompts:
            assert play.attempt("[Roll for everyone]").ok
            rolls += len(play.reply.dice)
            assert rolls <= count + 2 * count * (count - 1)


@pytest.mark.parametrize("seed", range(4))
def test_a_button_that_has_gone_dark_would_have_been_refused(seed):
    random, posted, dark = Random(seed), [], 0
    with Play(seed=seed) as play:
        for line in random_lines(play, random, 150, leave_out={"game gm"}):
            posted += [choice.command for choice in play.attempt(line).card.choices]
            for command in play.dark_among(random.sample(posted[-20:], min(2, len(posted)))):
                dark += not isinstance(command, UndoTap)
                assert not play.press(command).ok, command
    assert dark


def test_the_benchmark_has_a_slowest_input_for_every_command(tmp_path):
    lines = [line for story in slowest_inputs(tmp_path, "export.json") for line in story.split(" ; ")]
    assert {find_command(line)[0].slash for line in lines if line.startswith("/")} == set(SLASH_COMMANDS)
