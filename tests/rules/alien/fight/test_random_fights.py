"""Seeded fights, by whatever buttons are on offer and a few commands."""

from random import Random

import pytest

from bot.rules.alien.fight.health import max_health
from bot.rules.campaign.soundness import first_fault
from bot.rules.rulesets import RulesName
from bot.ui.controls import views_for
from bot.ui.embeds import message_for
from bot.ui.markdown import Markup

from ....support.play import Play
from ....support.sizes import assert_within_limits

SETTING = [
    "/character create name:Ada player:@ana zone:Hold stats:str 4, agi 3, ranged combat 2, medical aid 2",
    "/character create name:Bo player:@ben zone:Hold stats:str 2, agi 2, close combat 3",
    "/character create name:Ash kind:android zone:Hold",
    "/character create name:Merc kind:npc zone:Hold count:2 stats:armour 1",
    "/table add name:Hooks rows:1 Hiss [stress 1]\\n2-3 Rake: 8 dice, damage 2 [panic]\\n4 Maul: 6 dice [breaks]"
    "\\n5 Bite: 5 dice [injury 62]\\n6 Spear: 3 dice, piercing [kills]",
    "/character create name:Drone kind:creature attacks:Hooks zone:Hold stats:health 6, speed 2, armour 1, acid 3",
    "/gear add item:Pulse rifle who:Ada, Merc",
    "/gear add item:Incinerator who:Bo, Ash",
    "/gear add item:Knife who:Ada, Bo",
    "/gear add item:Combat armour who:Ada",
    "/talent add talent:True Grit who:Bo",
    "/talent add talent:Resilient who:Ada",
    "/talent add talent:Overkill who:Ada",
    "/talent add talent:Fast Reflexes who:Bo",
    "/stress set level:3 who:Ada, Bo",
    "/combat start first:Drone",
]
CAST = ["Ada", "Bo", "Ash", "Merc", "Merc 2", "Drone"]
COMMANDS = [
    "/attack who:{} target:{} unaware:True",
    "/attack who:{} target:{} range:Adjacent spare:True",
    "/roll skill:wits who:{}",
    "/damage injury:2 who:{}",
    "/heal amount:3 who:{}, {}",
    "/hazard kind:fire amount:5 who:{}",
    "/aid who:{} by:{}",
    "/injury add who:{}",
    "/condition remove condition:Dead who:{}, {}",
    "/condition add condition:Unconscious who:{}",
    "/character edit who:{} stats:str 6",
    "/android reveal who:{}",
    "/combat leave who:{}",
    "/combat join who:{}, {}",
    "/rest duration:2",
    "/status",
]


def next_line(play, random):
    buttons = [label for label in play.buttons if label not in ("Undo", "GM panel", "My sheet")]
    if buttons and random.random() < 0.8:
        return f"[{random.choice(buttons[:4] if random.random() < 0.7 else buttons)}]"
    if random.random() < 0.25:
        return "/combat next" if play.game.combat else "/combat start"
    return random.choice(COMMANDS).format(*random.sample(CAST, 2))


async def drawn(card):
    return message_for(card, Markup()), views_for(card, 999_999)


@pytest.mark.parametrize("seed", range(12))
def test_what_must_hold_in_a_fight(seed):
    random, rules = Random(seed), list(RulesName)
    with Play(seed=seed) as play:
        play(
            f"/game settings rules:{random.choice([choice for choice in rules if choice is not RulesName.SOULSHARDS])}"
        )
        for line in SETTING:
            assert play.attempt(line).ok, play.text
        for _ in range(200):
            before, line = play.game, next_line(play, random)
            reply = play.attempt(line)
            game = play.game
            assert "went wrong" not in play.text, line
            assert reply.ok or game == before, line
            assert first_fault(game) is None, line
            assert_within_limits(*play.wait(drawn(reply.card)))
            for character in game.characters:
                assert 0 <= character.vitals.damage <= max_health(game, character), line
                assert not (character.dead and game.owed_by(character)), line

            if before.combat and (not game.combat or game.combat.turn != before.combat.turn):
                assert (game.attacks, game.aids) == ([], []), line
            if "Undo" in play.buttons and random.random() < 0.1:
                play("/undo")
                assert play.game == before, line
