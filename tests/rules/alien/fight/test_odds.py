"""The odds of an attack, against the real rules on every way that the dice can fall."""

import copy
from collections import defaultdict
from fractions import Fraction

import pytest

from bot.rules.alien.fight.attacks import AttackStood, Defend, carry_on
from bot.rules.alien.fight.health import health
from bot.rules.alien.fight.odds import AttackChances, AttackOdds
from bot.rules.alien.pushing import Push
from bot.rules.core.dice import Dice
from bot.rules.core.draft import Draft
from bot.rules.play import UPKEEP
from bot.rules.scene.attacking import AttackCommand
from bot.rules.screen.odds import Odds
from bot.rules.state.fight.attack import Stage
from bot.rules.state.outside_undo import OutsideUndo

from ..stress.test_odds import NoMoreDice, OutOfFaces, events

# In a pool, the faces from 2 to 5 are all alike.
POOL_FACES = {1: 1, 2: 4, 6: 1}


class PoolFaces(Dice):
    """Stops at the first die without a face, and says which faces could differ in effect."""

    faces = dict.fromkeys(range(1, 7), 1)

    def pool(self, count, sides):
        self.faces = POOL_FACES
        dice = super().pool(count, sides)
        del self.faces
        return dice

    def d66(self):
        return 12  # Winded.


def draft_of(game, faces=()):
    return Draft(copy.deepcopy(game), OutsideUndo(), "gm", True, PoolFaces(NoMoreDice(), faces), 1000, UPKEEP)


def outcomes(game, step, faces=(), chance=Fraction(1)):
    draft = draft_of(game, faces)
    try:
        step(draft)
    except OutOfFaces:
        for face, alike in draft.dice.faces.items():
            yield from outcomes(game, step, (*faces, face), chance * alike / 6)
    else:
        yield draft, chance


def stand(draft):
    for attack in list(draft.game.attacks):
        carry_on(draft, attack, forced=True)


def hit_and_down(game, step):
    def to_the_end(draft):
        step(draft)
        stand(draft)

    hit = down = 0
    for draft, chance in outcomes(game, to_the_end):
        hit += chance * (events(draft, AttackStood)[0].attack.margin > 0)
        down += chance * (not health(draft.game, draft.game.characters[1]))
    return hit, down


def calculated(game):
    draft = draft_of(game)
    Odds(who="Ada", target="Bo").apply(draft)
    return events(draft, AttackOdds)[0].chances


def enumerated(game, defended):
    """Unpushed and pushed. Each figure pushes just the rolls that fall short of it."""

    def roll(draft):
        AttackCommand(who="Ada", target="Bo").apply(draft)
        [prompt] = draft.game.prompts
        Defend(character=prompt.character, prompt=prompt.id, rolls=defended).apply(draft)

    def push(draft):
        ada = draft.game.characters[0]
        Push(character=ada.id, roll=ada.mind.last_roll.id).apply(draft)

    waiting, shares, totals = {}, defaultdict(Fraction), {False: [0, 0], True: [0, 0]}
    for draft, chance in outcomes(game, roll):
        [attack] = draft.game.attacks or [events(draft, AttackStood)[0].attack]
        may_push = bool(draft.game.attacks) and attack.stage is Stage.ATTACKER
        kept = draft.game.characters[0].mind.last_roll.base.count(6)
        key = may_push, kept, attack.hits, attack.blocks, bool(draft.game.attacks), draft.game.characters[1].broken
        waiting[key] = draft.game
        shares[key] += chance
    for key, share in shares.items():
        may_push, _, hits, blocks, waits, broken = key
        stood = hit_and_down(waiting[key], stand) if waits else (hits > blocks, broken)
        pushed = hit_and_down(waiting[key], push) if may_push else stood
        for figure in (0, 1):
            totals[False][figure] += share * stood[figure]
            totals[True][figure] += share * (stood if stood[figure] == 1 else pushed)[figure]
    return {pushing: AttackChances(*figures) for pushing, figures in totals.items()}


@pytest.mark.parametrize("defended", [False, True])
@pytest.mark.parametrize(
    ("strength", "stress", "target", "setup"),
    [
        (2, 0, "kind:npc stats:str 2, health 2", "/status"),
        (1, 1, "kind:npc stats:str 1, health 2", "/status"),
        (1, 0, "kind:npc stats:str 1, health 2", "/response add response:Jumpy who:Ada"),
        (1, 0, "kind:npc stats:str 1, health 2, armour 1", "/gear add item:Knife who:Ada"),
        (2, 1, "kind:npc stats:str 1, health 2", "/response add response:Apathetic who:Ada"),
        (2, 0, "resolve:0 stats:str 1, health 2", "/status"),
    ],
)
def test_attack_odds_match_the_real_rules(play, strength, stress, target, setup, defended):
    play("/game settings rules:Evolved")
    play(f"/character create name:Ada resolve:0 stats:str {strength}")
    play(f"/character create name:Bo {target}")
    play(f"/stress set level:{stress} who:Ada")
    play(setup)
    chances, expected = calculated(play.game), enumerated(play.game, defended)
    assert chances[defended, False] == expected[False]
    assert chances.get((defended, True), expected[False]) == expected[True]


@pytest.mark.parametrize("defended", [False, True])
def test_unpushed_odds_count_resilient(play, defended):
    play("/character create name:Ada kind:npc stats:str 3")
    play("/character create name:Bo kind:npc stats:str 2, health 2")
    play("/talent add talent:Resilient who:Bo")
    assert calculated(play.game)[defended, False] == enumerated(play.game, defended)[False]


def test_odds_are_private_and_refuse_what_the_attack_would(hunt):
    before = hunt.game
    hunt("ana> /odds target:Bo")
    assert (hunt.card.private, hunt.game) == (True, before)
    hunt.refuses("ana> /odds target:Merc weapon:Bazooka", "no weapon called")
    hunt.refuses("ana> /odds target:Merc range:Long", "reaches only Adjacent")
    hunt.refuses("/odds who:Drone target:Ada", "from a table")
