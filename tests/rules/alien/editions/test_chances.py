"""Odds against the real rules on every way that the dice can fall, and chains that must end."""

from collections import Counter
from random import Random

import pytest

from bot.rules.alien.fight.odds import AttackChances
from bot.rules.alien.pushing import Push
from bot.rules.alien.stress.calls import PanicCommand
from bot.rules.alien.stress.odds import Chances, panic_odds, skill_odds
from bot.rules.alien.stress.panic import PanicRolled
from bot.rules.alien.stress.skills import SkillRolled, StressResponseRolled, why_cannot_push_roll
from bot.rules.campaign.soundness import first_fault
from bot.rules.scene.attacking import AttackCommand
from bot.rules.scene.rolling import Roll
from bot.rules.state.stats import Stat

from ....support.play import Play
from ..fight.test_odds import calculated, enumerated, hit_and_down, outcomes
from ..stress.test_odds import events, every_outcome
from .tables import EDITIONS, HOUSE, seat, use


@pytest.fixture(params=[(rules, house) for rules in EDITIONS for house in (False, True)], ids=str)
def table(request, play, importing):
    rules, house = request.param
    seat(play, rules)
    if house:
        use(play, importing(HOUSE))
    return play


@pytest.mark.parametrize("held", [None, "Scream", "Seek Cover"])
def test_panic_odds(table, held):
    table("/zone set name:Hold cover:False exit:False")
    if held:
        table(f"/response add response:{held} who:Ada")
    for stress in (0, 4, 9):
        table(f"/stress set level:{stress} who:Ada")
        responses, marked = Counter(), 0
        for draft, chance in every_outcome(table.game, PanicCommand()):
            [rolled] = events(draft, PanicRolled)
            responses[rolled.reading.row, bool(rolled.reading.overruled_by)] += chance
            marked += chance * draft.game.characters[0].mind.marked
        odds = panic_odds(table.game, table["Ada"])
        assert (odds.responses, odds.marked) == (responses, marked)
        assert ("house panic table" in table("ana> /odds")) == bool(table.game.panic_table)


def tally(ends):
    return Chances(
        sum(chance for draft, chance in ends if events(draft, SkillRolled)[0].successes),
        sum(chance for draft, chance in ends if events(draft, StressResponseRolled | PanicRolled)),
        sum(chance for draft, chance in ends if events(draft, SkillRolled)[0].messed_up),
    )


@pytest.mark.parametrize(
    ("stress", "setup"),
    [(1, "/status"), (1, "/response add response:Seek Cover who:Ada"), (2, "/gear add item:Pressure suit who:Ada")],
)
def test_skill_odds(table, stress, setup):
    table("/character edit who:Ada stats:agi 1, panic 4")
    table(f"/stress set level:{stress} who:Ada")
    table(setup)
    unpushed = list(outcomes(table.game, Roll(skill="mobility", who="Ada").apply))
    kept, share, failed = [], 0, None
    for draft, chance in unpushed:
        ada, [rolled] = draft.game.characters[0], events(draft, SkillRolled)
        if rolled.successes or why_cannot_push_roll(draft.game, ada, rolled.roll.id):
            kept.append((draft, chance))
        else:
            share, failed = share + chance, draft.game
    push = Push(character=failed.characters[0].id, roll=failed.characters[0].mind.last_roll.id)
    kept += [(draft, share * chance) for draft, chance in outcomes(failed, push.apply)]
    odds = skill_odds(table.game, table["Ada"], Stat.MOBILITY)
    assert (odds.unpushed, odds.pushing) == (tally(unpushed), tally(kept))


@pytest.mark.parametrize("defended", [False, True])
@pytest.mark.parametrize("house", [False, True])
def test_close_attack_odds(play, importing, house, defended):
    play("/game settings rules:First edition")
    play("/character create name:Ada stats:str 1, panic 4")
    play("/character create name:Bo kind:npc stats:str 1, health 2")
    play("/stress set level:1 who:Ada")
    if house:
        use(play, importing(HOUSE))
    chances, expected = calculated(play.game), enumerated(play.game, defended)
    assert (chances[defended, False], chances[defended, True]) == (expected[False], expected[True])


@pytest.mark.parametrize("weapon", ["Pistol", "Bolt gun"])
def test_a_shots_odds_count_the_armour_dice(play, weapon):
    play("/game settings rules:First edition")
    play("/character create name:Ada kind:npc stats:agi 1")
    play("/character create name:Bo kind:npc stats:str 3, armour 3")
    play(f"/gear add item:{weapon} who:Ada")
    expected = hit_and_down(play.game, AttackCommand(who="Ada", target="Bo").apply)
    assert calculated(play.game) == {(False, False): AttackChances(*expected)}


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize(("rules", "house"), [("First edition", False), ("First edition", True), ("Evolved", True)])
def test_every_chain_ends(importing, rules, house, seed):
    random = Random(seed)
    count = random.randint(2, 6)
    with Play(seed=seed) as play:
        play(f"/game settings rules:{rules}")
        if house:
            use(play, importing(HOUSE))
        for number in range(count):
            play(f"/character create name:C{number} resolve:0 zone:Lab")
            play(f"/stress set level:{random.randint(3, 12)} who:C{number}")
        play(f"/zone set name:Lab cover:{random.random() < 0.5}")
        play("/panic who:everyone")
        rolls = 0
        while play.game.prompts:
            assert play.attempt("[Roll for everyone]").ok
            rolls += len(play.reply.dice)
            # Each character spreads panic at most once for each row that spreads.
            assert rolls <= count + 3 * count * (count - 1)
            assert first_fault(play.game) is None
