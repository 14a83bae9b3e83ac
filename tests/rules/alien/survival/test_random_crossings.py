"""Seeded random hardships: steps of time, undo, and what players can tell."""

from dataclasses import replace
from random import Random

import pytest

from bot.cards.core.card import plain_text
from bot.rules.state.afflictions import READY_MADE

from ....support.play import Play

CREW = {"Ada": "pc", "Bo": "pc", "Nash": "npc", "Ash": "android"}


def set_out(play, seed):
    """Everyone has air for the whole trip in Evolved, where running out starts a hardship that runs by the round."""
    random = Random(seed)
    rules = random.choice(["Evolved", "First edition"])
    play(f"/game settings rules:{rules}")
    for name, kind in CREW.items():
        air = 99 if rules == "Evolved" else random.randint(1, 3)
        play(f"/character create name:{name} kind:{kind} zone:Hold stats:air {air}, rads {random.randint(0, 2)}")
        for hardship in random.sample(READY_MADE, 3):
            every = random.choice(["stretch", "shift", "day"])
            play.attempt(f"/condition add condition:{hardship.name} who:{name} every:{every}")
    play("/air available:False who:Hold")
    play.service.random.seed(seed)
    return random


def hardships_of(play):
    game = play.game
    return [
        (
            who.stats,
            who.body,
            who.mind.stress,
            who.broken,
            replace(who.vitals, down_since=None, injuries=[]),
            [prompt.debt for prompt in game.owed_by(who) if prompt.debt.owed == "hardship"],
        )
        for who in game.characters
    ]


@pytest.mark.parametrize("seed", range(20))
def test_two_steps_of_time_give_the_same_as_one(seed):
    with Play() as once, Play() as twice:
        set_out(once, seed)
        random = set_out(twice, seed)
        steps = [random.randint(1, random.choice([25, 400])) for _ in range(2)]
        assert once.attempt(f"/time duration:{sum(steps)} min").ok
        for minutes in steps:
            assert twice.attempt(f"/time duration:{minutes} min").ok
        assert hardships_of(once) == hardships_of(twice)


@pytest.mark.parametrize("seed", range(6))
def test_undo_restores_everything(play, seed):
    random = set_out(play, seed)
    lines = [
        "/time duration:2",
        "/rest duration:1 shift",
        "[Roll for everyone]",
        "/turn start who:Hold",
        "/air available:True who:Ada",
        "/roll skill:wits who:Ada versus:Nash",
        "/attack who:Nash target:Bo",
        "/session end",
        "/zone move who:Nash to:Vent",
    ]
    for line in random.choices(lines, k=12):
        before = play.game
        if line.startswith("[") and not (play.attempt("/status") and line[1:-1] in play.buttons):
            continue
        if play.attempt(line).ok:
            play("/undo")
            assert play.game == before
            play.attempt(line.replace("[Roll for everyone]", "/time duration:1"))


@pytest.mark.parametrize("seed", range(6))
def test_players_cannot_tell_whether_anything_is_hidden(seed):
    random = Random(seed)
    public = [
        "ana> /sheet; ana> [Use the motion tracker]",
        "ana> /roll skill:mobility versus:Bo",
        "ana> /roll skill:mobility versus:Lurker",
        "/time duration:1",
        "/time duration:1 day",
        "ana> /status",
        "ana> /log",
    ]
    secret = [
        "/zone move who:Lurker to:Vent",
        "/zone move who:Lurker to:Hold",
        "/gm; [Who spots whom?]",
        "/call skill:observation versus:Lurker",
    ]
    with Play() as plain, Play() as haunted:
        for play in (plain, haunted):
            play("/game settings rules:Evolved")
            play("/character create name:Ada player:@ana zone:Hold stats:air 4\\nGear: motion tracker")
            play("/character create name:Bo player:@ben zone:Hold stats:air 4")
            play("/air available:False who:Hold")
        haunted("/character create name:Lurker kind:creature hidden:True zone:Nest")
        haunted("/android hide who:Bo")
        for step in range(15):
            for line in random.choice(secret).split("; "):
                assert haunted.attempt(line).card.private
            for line in random.choice(public).split("; "):
                if "[" in line and line[6:-1] not in plain.buttons:
                    continue
                for play in (plain, haunted):
                    play.service.random.seed(seed * 100 + step)
                    play.attempt(line)
                assert (plain.text, plain.buttons, plain.pings) == (haunted.text, haunted.buttons, haunted.pings)


def test_thirty_days_of_every_hardship_on_fifty_characters_is_one_short_card(play):
    play("/game settings rules:Evolved")
    play("/character create name:Colonist kind:npc count:25 zone:Ice")
    play(f"/character create name:{','.join(f'Crew {number}' for number in range(25))} zone:Ice")
    for hardship in READY_MADE:
        play.attempt(f"/condition add condition:{hardship.name} who:Ice")
    assert play.attempt("/time duration:30 days").ok
    assert len(plain_text(play.card).splitlines()) < 20
    assert "Colonist 25" in play.card.attachment.text
