"""How many dice a skill roll has. Everything that changes a pool is a term of `gather_pool`, which /odds shares."""

from dataclasses import dataclass, replace

from ...core.dice import Term, nonzero, total_of
from ...state.character import Character
from ...state.game import Game
from ...state.stats import ATTRIBUTE_OF, Stat
from ...state.words import Kind
from ...text import Phrase, Text
from ..editions.edition import edition_of, injury_row, talent_rules, traits_of
from ..editions.rows import Occasion, Trait

MOST_HELPERS = 3
TALENT_DICE = 2


@dataclass(frozen=True)
class Pool:
    skill: Stat | None
    terms: tuple[Term, ...]
    stress_dice: int
    guesses: dict[Stat, int]
    helpers_offered: int = 0
    plain: bool = False
    least_base: int = 1
    stress_dice_lost: int = 0  # To penalties that the base dice could not bear.

    @property
    def base_dice(self) -> int:
        return max(self.least_base, total_of(self.terms))


def gather_pool(
    game: Game,
    character: Character,
    skill: Stat | None,
    *extras: Term,
    dice: int | None = None,
    helpers: int = 0,
    plain: bool = False,
    occasion: Occasion | None = None,
) -> Pool:
    """`dice` stands in for attribute + skill. A `plain` roll has no stress dice."""
    sources = _sources(game, character, skill) if skill and not dice else {}
    start = [Term(name, character.stat(stat)) for stat, name in sources.items()] or [
        Term(Text("dice"), dice or 0, by_hand=True)
    ]
    traits: list[Trait] = [*traits_of(game, character), *map(injury_row, character.vitals.injuries)]
    helping = 0 if any(trait.bars_help for trait in traits) else min(helpers, MOST_HELPERS)
    changes = [*extras, Term(Text("helpers"), helping, by_hand=True), *talent_terms(game, character, occasion)]
    changes += [Term(trait, trait.dice.get(skill, 0)) for trait in traits if skill]
    changes += _gear_terms(character, skill) if skill else []

    stress_dice = 0 if plain else game.mind_of(character).stress
    # A skill that is not on the sheet is simply 0. Only an attribute has to be guessed.
    guesses = character.guesses(*(stat for stat in sources if stat not in ATTRIBUTE_OF))
    pool = Pool(skill, (*start, *nonzero(*changes)), stress_dice, guesses, helpers, plain)
    if not (stress_dice and edition_of(game).rolls.penalties_take_stress_dice):
        return pool
    lost = min(max(0, -total_of(pool.terms)), stress_dice - 1)
    return replace(pool, stress_dice=stress_dice - lost, least_base=0, stress_dice_lost=lost)


def _gear_terms(character: Character, skill: Stat) -> list[Term]:
    """Only one tool is used and one suit worn at a time, so the best bonus and the worst penalty count."""
    terms = sorted((Term(thing, thing.dice_for(skill)) for thing in character.gear), key=lambda term: term.value)
    return [*(term for term in terms[-1:] if term.value > 0), *(term for term in terms[:1] if term.value < 0)]


def _sources(game: Game, character: Character, skill: Stat) -> dict[Stat, Phrase]:
    """The stats that a pool starts from, each with its name on the card. A creature's skill is its whole pool."""
    if skill not in ATTRIBUTE_OF or character.kind is Kind.CREATURE:
        return {skill: skill}
    attribute = ATTRIBUTE_OF[skill]
    for talent, rule in talent_rules(game, character).items():
        if rule.wits_for is skill and character.stat(Stat.WITS) > character.stat(attribute):
            return {Stat.WITS: Text("Wits ({talent})", talent=talent), skill: skill}
    return {attribute: attribute, skill: skill}


def talent_terms(game: Game, character: Character, occasion: Occasion | None) -> list[Term]:
    rules = talent_rules(game, character).items()
    return [Term(talent, TALENT_DICE) for talent, rule in rules if occasion and rule.helps is occasion]
