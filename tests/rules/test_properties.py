from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards.trouble import BUG
from bot.rules.action import SLASH_COMMANDS
from bot.service.options import option_names
from bot.ui.controls import views_for
from bot.ui.embeds import message_for

from ..support.play import Play
from ..support.random_play import CAST, LEFT_OUT, random_lines


@pytest.mark.parametrize("seed", range(12))
def test_random_play_gives_a_result_or_a_refusal_that_changes_nothing(seed):
    with Play(seed=seed) as play:
        for line in random_lines(play, Random(seed), 200):
            before = play.documents()
            reply = play.attempt(line)
            assert reply.card is not BUG, line
            assert message_for(reply.card)
            assert reply.ok or (reply.card.private and play.documents() == before), line
            assert all(0 <= each.mind.stress <= 99 for each in play.game.characters), line


@settings(max_examples=150)
@given(st.sampled_from(sorted(SLASH_COMMANDS.keys() - LEFT_OUT)), st.data())
def test_any_text_in_any_option_is_survived(name, data):
    options = data.draw(
        st.fixed_dictionaries({}, optional=dict.fromkeys(option_names(SLASH_COMMANDS[name]), st.text()))
    )
    with Play() as play:
        play(CAST[0])
        reply = play.attempt(f"/{name} " + " ".join(f"{key}:{value}" for key, value in options.items()))
        assert reply.card is not BUG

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
