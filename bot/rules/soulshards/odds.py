"""The exact chance of a check, and of an attack."""

from dataclasses import replace
from fractions import Fraction
from math import comb

from ..core.dice import Term, modifier_term, nonzero, total_of
from ..core.event import CharacterEvent, Event, TargetEvent
from ..state.character import Character
from ..state.d12_attacks import D12Weapon
from ..state.fight.gear import Thing
from ..state.game import Game
from ..state.prompts import SkillDebt
from ..state.stats import Stat
from .attacks import can_defend, reduction_against, takes_the_damage
from .blows import INJURING_FACE
from .check_kinds import kind_penalties, usual_kind
from .checks import difficulty
from .rolls import standing_penalties

USUAL_DLS = (3, 6, 9, 12)
_FACES = range(1, 13)


class CheckOdds(CharacterEvent):
    skill: Stat
    tier: int
    terms: tuple[Term, ...]
    success: dict[int, Fraction]  # By DL.
    fumble: Fraction


class BlowOdds(TargetEvent):
    weapon: Thing
    if_taken: Fraction
    # Players are not given these against an NPC, since they would show its defense and its Grit.
    if_defended: Fraction | None
    knockout: Fraction | None  # Against the defense, if the target can make one.

    def without_numbers(self) -> Event | None:
        return BlowOdds(self.who, self.target, self.weapon, self.if_taken, None, None)


def chances_without_a_fumble(tier: int) -> dict[int, Fraction]:
    """For each face, the chance that it is the one kept, on a roll that is no Fumble."""
    if not tier:
        return {face: Fraction((13 - face) ** 2 - (12 - face) ** 2, 144) for face in _FACES if face > 1}

    def at_most(face: int) -> int:
        """How many rolls have no die above this face, and a 1 on no more than half of their dice."""
        return sum(comb(tier, ones) * int((face - 1) ** (tier - ones)) for ones in range(tier // 2 + 1)) if face else 0

    return {face: Fraction(at_most(face) - at_most(face - 1), 12**tier) for face in _FACES}


def _terms(character: Character, wanted: SkillDebt) -> tuple[Term, ...]:
    penalties = kind_penalties(character, wanted.kind or usual_kind(wanted.skill))
    return nonzero(*standing_penalties(character, wanted.skill), *penalties, modifier_term(wanted.modifier))


def _results(character: Character, wanted: SkillDebt) -> dict[int, Fraction]:
    change = total_of(_terms(character, wanted))
    return {face + change: chance for face, chance in chances_without_a_fumble(character.stat(wanted.skill)).items()}


def _final_dl(game: Game, character: Character, wanted: SkillDebt) -> int:
    dl, shift = difficulty(game, character, wanted, character)
    return (dl or 0) + shift.value


def _chance_to_succeed(game: Game, character: Character, wanted: SkillDebt) -> Fraction:
    dl = _final_dl(game, character, wanted)
    return sum((chance for result, chance in _results(character, wanted).items() if result >= dl), Fraction(0))


def check_odds(game: Game, character: Character, wanted: SkillDebt) -> CheckOdds:
    """If neither the caller nor the kind of check gives a DL, it gives the chances against a few usual ones."""
    has_a_dl = difficulty(game, character, wanted, character)[0] is not None
    checks = [wanted] if has_a_dl else [replace(wanted, dl=dl) for dl in USUAL_DLS]
    success = {_final_dl(game, character, each): _chance_to_succeed(game, character, each) for each in checks}
    fumble = 1 - sum(_results(character, wanted).values(), Fraction(0))
    return CheckOdds(character, wanted.skill, character.stat(wanted.skill), _terms(character, wanted), success, fumble)


def blow_odds(game: Game, attacker: Character, target: Character, thing: Thing, modifier: int) -> BlowOdds:
    weapon = thing.d12
    assert weapon
    totals = _results(attacker, SkillDebt(weapon.skill, modifier))
    hit = if_taken = sum(totals.values(), Fraction(0))
    if can_defend(target):
        for total, chance in totals.items():
            hit -= chance * _chance_to_succeed(game, target, SkillDebt(weapon.defense, dl=total))
    emptied = _chance_to_empty_grit(target, weapon)
    knockout = None if emptied is None else hit * emptied
    return BlowOdds(attacker, target, thing, if_taken, hit if can_defend(target) else None, knockout)


def _chance_to_empty_grit(target: Character, weapon: D12Weapon) -> Fraction | None:
    grit = target.body.pools.get(Stat.GRIT)
    if grit is None or weapon.emotion or not takes_the_damage(target, weapon):
        return None
    injures = Fraction(max(0, 13 - INJURING_FACE - reduction_against(target, weapon)), 12)
    enough = range(max(1, grit), weapon.dice + 1)
    ways = (comb(weapon.dice, count) * injures**count * (1 - injures) ** (weapon.dice - count) for count in enough)
    return sum(ways, Fraction(0))
