import copy
from collections import Counter
from fractions import Fraction

import pytest

from bot.rules.alien.pushing import Push
from bot.rules.alien.stress.calls import PanicCommand
from bot.rules.alien.stress.odds import Chances, panic_odds, skill_odds
from bot.rules.alien.stress.panic import PanicRolled
from bot.rules.alien.stress.skills import SkillRolled, StressResponseRolled, why_cannot_push_roll
from bot.rules.core.dice import Dice
from bot.rules.core.draft import Draft
from bot.rules.play import UPKEEP
from bot.rules.scene.rolling import Roll
from bot.rules.state.outside_undo import OutsideUndo
from bot.rules.state.stats import Stat


class OutOfFaces(Exception):
    pass


class NoMoreDice:
    def randint(self, *_):
        raise OutOfFaces


def every_outcome(game, action, faces=()):
    """Runs the real rule on every way that its dice can fall. Yields each finished draft and its chance."""
    draft = Draft(copy.deepcopy(game), OutsideUndo(), "ana", False, Dice(NoMoreDice(), faces), 0, UPKEEP)
    try:
        action.apply(draft)
    except OutOfFaces:
        for face in range(1, 7):
            yield from every_outcome(game, action, (*faces, face))
    else:
        yield draft, Fraction(1, 6) ** len(faces)


def events(draft, kind):
    return [each for each in draft.events if isinstance(each, kind)]


def tally(outcomes):
    return Chances(
        sum(chance for draft, chance in outcomes if events(draft, SkillRolled)[0].successes),
        sum(chance for draft, chance in outcomes if events(draft, StressResponseRolled)),
        sum(chance for draft, chance in outcomes if events(draft, SkillRolled)[0].messed_up),
    )


@pytest.mark.parametrize(
    ("base", "stress", "resolve", "held"),
    [
        (1, 0, 0, "Phobic"),
        (2, 0, 1, "Phobic"),
        (1, 1, 0, "Phobic"),
        (3, 1, 2, "Shakes"),
        (1, 0, 0, "Jumpy"),
        (1, 0, 2, "Flashbacks"),
        (1, 1, 2, "Overwhelmed"),
        (1, 2, 0, "Apathetic"),
    ],
)
def test_skill_odds_match_the_real_rules_over_every_outcome(play, base, stress, resolve, held):
    play(f"ana> /character create name:Ada resolve:{resolve} stats:agi {base}")
    play(f"/stress set level:{stress} who:Ada")
    play(f"/response add response:{held} who:Ada")
    game = play.game
    unpushed = list(every_outcome(game, Roll(skill="mobility")))
    kept, to_push = [], []
    for draft, chance in unpushed:
        [ada], [rolled] = draft.game.characters, events(draft, SkillRolled)
        if rolled.successes or why_cannot_push_roll(draft.game, ada, rolled.roll.id):
            kept.append((draft, chance))
        else:
            to_push.append((draft.game, chance))
    if to_push:
        # No die of a failed roll is kept, so every one of them is pushed alike.
        failed = to_push[0][0]
        push = Push(character=failed.characters[0].id, roll=failed.characters[0].mind.last_roll.id)
        share = sum(chance for _, chance in to_push)
        kept += [(draft, share * chance) for draft, chance in every_outcome(failed, push)]
    odds = skill_odds(game, game.characters[0], Stat.MOBILITY)
    assert odds.unpushed == tally(unpushed)
    assert odds.pushing == (tally(kept) if to_push else None)


@pytest.mark.parametrize("count", [1, 2, 6, 20])
def test_plain_dice(play, count):
    play(f"/character create name:Nash kind:npc stats:str {count}")
    assert skill_odds(play.game, play["Nash"], Stat.STRENGTH).unpushed == Chances(1 - Fraction(5, 6) ** count, 0, 0)


@pytest.mark.parametrize("stress", [0, 3, 6])
@pytest.mark.parametrize(
    "setup",
    [
        "/zone set name:Lab cover:False exit:False",
        "/response add response:Scream who:Ada",
        "/response add response:Violent who:Ada",
        "/response add response:Panic Attacks who:Ada",
        "/panic who:Ada modifier:-2",
    ],
)
def test_panic_odds_match_the_real_rules(crew, setup, stress):
    crew(setup)
    crew(f"/stress set level:{stress} who:Ada")
    responses, marked = Counter(), 0
    for draft, chance in every_outcome(crew.game, PanicCommand()):
        [rolled] = events(draft, PanicRolled)
        responses[rolled.reading.row, bool(rolled.reading.overruled_by)] += chance
        marked += chance * draft.game.characters[0].mind.marked
    odds = panic_odds(crew.game, crew["Ada"])
    assert (odds.responses, odds.marked) == (responses, marked)


def test_odds_are_private_bars_and_suppose_without_changing(crew):
    assert "▰▰▰▰▰▱▱▱▱▱ Catatonic 50.0%" in crew("ben> /odds who:Ada stress:8")
    assert (crew.card.private, crew.stress("Ada")) == (True, 0)
    assert "▰▰▰▰▱▱▱▱▱▱ success 42.1%" in crew("ana> /odds skill:wits")
