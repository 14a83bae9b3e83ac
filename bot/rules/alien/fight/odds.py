"""The exact chance that an attack hits, and that it takes the target to 0 Health."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate, product
from math import comb, lcm

from ...core.dice import total_of
from ...core.event import Event
from ...rulesets import Feature
from ...state.character import Character
from ...state.fight.attack import Attack
from ...state.fight.talents import Talent
from ...state.game import Game
from ...state.stats import Stat
from ..editions.edition import has_talent
from ..stress.level import stress_gain
from ..stress.odds import mess_up_chance
from ..stress.pools import Pool
from ..stress.skills import push_cost, require_dice_limit, why_cannot_push
from .attacks import AttackEvent, attack_pool, blow_of, can_answer, defence_pool, is_on_a_crewmate
from .damage import armour_dice, damage_terms
from .health import health

# The chance of each number of 6s, from none up.
Spread = list[Fraction]

_SIX, _NOT_SIX, _NEITHER_SIX_NOR_ONE = Fraction(1, 6), Fraction(5, 6), Fraction(4, 6)


@dataclass(frozen=True)
class AttackChances:
    hit: Fraction
    down: Fraction


class AttackOdds(AttackEvent):
    pool: Pool
    # By whether the target defends, and whether the attacker pushes a roll that falls short.
    chances: dict[tuple[bool, bool], AttackChances]

    def without_numbers(self) -> Event | None:
        """Only the chance to hit is left. The chance against a defence would give away the defender's pool."""
        undefended = {
            case: AttackChances(chances.hit, Fraction(0)) for case, chances in self.chances.items() if not case[0]
        }
        return AttackOdds(self.who, self.target, self.attack, self.pool, undefended)


def _dice(count: int, miss: Fraction, six: Fraction) -> Spread:
    """Where `miss` and `six` add up to less than 1, the other outcomes are left out of the whole."""
    return [comb(count, sixes) * six**sixes * miss ** (count - sixes) for sixes in range(count + 1)]


def _as_whole_numbers(chances: Spread) -> tuple[list[int], int]:
    """The numerators over one denominator. Adding thousands of fractions is slow, because each sum is reduced."""
    denominator = lcm(*(chance.denominator for chance in chances))
    return [chance.numerator * (denominator // chance.denominator) for chance in chances], denominator


def _together(*spreads: Spread) -> Spread:
    """The spread of the 6s of several rolls, added up."""
    total, denominator = [1], 1
    for weights, out_of in map(_as_whole_numbers, spreads):
        sums = [0] * (len(total) + len(weights) - 1)
        for (first, one), (second, other) in product(enumerate(total), enumerate(weights)):
            sums[first + second] += one * other
        total, denominator = sums, denominator * out_of
    return [Fraction(weight, denominator) for weight in total]


def _tails(*spreads: Spread) -> Spread:
    """The chance of at least each number of 6s, from these rolls together."""
    return list(accumulate(reversed(_together(*spreads))))[::-1]


def _at(chances: Spread, sixes: int) -> Fraction:
    return chances[sixes] if sixes < len(chances) else Fraction(0)


class Sixes:
    """The chance of at least so many successes from one pool, where a Mess Up counts none."""

    def __init__(self, game: Game, character: Character, pool: Pool) -> None:
        """Work out the chance of each number of 6s, before and after a push, and with and without a stress 1."""
        base, stress = pool.base_dice, pool.stress_dice
        self.can_push = not why_cannot_push(game, character)
        added = stress_gain(character, push_cost(game, character)) if self.can_push else 0
        self._messes_up = mess_up_chance(game, character), mess_up_chance(game, character, added)
        self.most = base + stress + added
        base_once, base_twice = _dice(base, _NOT_SIX, _SIX), _dice(base, _NOT_SIX**2, 1 - _NOT_SIX**2)
        # "Clean" is with no 1 on a stress die. Only a clean first roll can be pushed.
        self._first = _tails(_dice(base + stress, _NOT_SIX, _SIX))
        self._first_clean = _tails(base_once, _dice(stress, _NEITHER_SIX_NOR_ONE, _SIX))
        six_by_second = _SIX + _NEITHER_SIX_NOR_ONE * _SIX
        self._second = _tails(
            base_twice, _dice(stress, _NEITHER_SIX_NOR_ONE * _NOT_SIX, six_by_second), _dice(added, _NOT_SIX, _SIX)
        )
        self._second_clean = _tails(
            base_twice, _dice(stress, _NEITHER_SIX_NOR_ONE**2, six_by_second), _dice(added, _NEITHER_SIX_NOR_ONE, _SIX)
        )
        # By the 6s of the first roll, where a push would also have been clean.
        self._first_clean_twice = _tails(
            base_once, _dice(stress, _NEITHER_SIX_NOR_ONE * _NOT_SIX, _SIX), [_NOT_SIX**added]
        )

    def at_least(self, needed: int, pushing: bool = False) -> Fraction:
        if needed <= 0:
            return Fraction(1)
        clean = _at(self._first_clean, needed)
        chance = clean + (1 - self._messes_up[0]) * (_at(self._first, needed) - clean)
        if pushing:
            # A push keeps its 6s, so it wins just those that have enough after it and did not before.
            won = _at(self._second, needed) - clean
            won_clean = _at(self._second_clean, needed) - _at(self._first_clean_twice, needed)
            chance += won_clean + (1 - self._messes_up[1]) * (won - won_clean)
        return chance

    @property
    def spread(self) -> Spread:
        return [self.at_least(sixes) - self.at_least(sixes + 1) for sixes in range(len(self._first))]


def _as_attacked(game: Game, attacker: Character, target: Character) -> Character:
    """A crewmate's attack gives its stress before the defence is rolled."""
    if not (game.includes(Feature.STRESS) and is_on_a_crewmate(attacker, target)):
        return target
    return replace(target, mind=replace(target.mind, stress=target.mind.stress + stress_gain(target, 1)))


def attack_odds(game: Game, attacker: Character, target: Character, attack: Attack) -> AttackOdds:
    """The chances with and without a defence and a push. Dice that soak damage raise the margin that is needed."""
    pool = require_dice_limit(attack_pool(game, attacker, attack))
    rolls = Sixes(game, attacker, pool)
    blow = blow_of(game, replace(attack, hits=1))
    least_damage = total_of(damage_terms(game, target, blow))
    margin_needed = max(1, health(game, target)) - least_damage + 1
    resilient = target.stat(Stat.STRENGTH) if has_talent(game, target, Talent.RESILIENT) else 0
    soaked = _dice(armour_dice(game, target, blow) + resilient, _NOT_SIX, _SIX)
    blocks = {False: [Fraction(1)]}
    if can_answer(game, target, attack):
        defender = _as_attacked(game, attacker, target)
        blocks[True] = Sixes(game, defender, defence_pool(game, defender, attack)).spread

    blocks_as_weights = {defended: _as_whole_numbers(spread) for defended, spread in blocks.items()}
    hits_as_weights = {
        pushing: _as_whole_numbers([rolls.at_least(needed, pushing) for needed in range(rolls.most + 1)])
        for pushing in (False, True)
    }

    def chance(defended: bool, pushing: bool, margin: int) -> Fraction:
        (shares, all_shares), (enough, all_rolls) = blocks_as_weights[defended], hits_as_weights[pushing]
        # Each number of the defender's 6s is paired with the attacker's chance of `margin` more than that.
        pairs = zip(shares, enough[max(1, margin) :], strict=False)
        return Fraction(sum(share * hits for share, hits in pairs), all_shares * all_rolls)

    chances = {
        (defended, pushing): AttackChances(
            chance(defended, pushing, 1),
            sum(
                (share * chance(defended, pushing, margin_needed + less) for less, share in enumerate(soaked)),
                Fraction(0),
            ),
        )
        for defended, pushing in product(blocks, (False, True) if rolls.can_push else (False,))
    }
    return AttackOdds(attacker, target, attack, pool, chances)
