"""The first sight of a creature calls for a panic roll."""

import re

from ..core.asking import call_for_roll
from ..core.draft import Draft
from ..reading.spelling import fold
from ..rulesets import Feature
from ..state.character import Character
from ..state.game import Game
from ..state.prompts import PanicDebt, Shock, Witnessed
from ..state.words import Kind
from .stress.people import bystanders, why_cannot_panic

KINDS_REMEMBERED = 100


def creature_kind(creature: Character) -> str:
    """Drone and Drone 2 are one kind."""
    return re.sub(r" ?#?\d+$", "", fold(creature.name))


def yet_to_see(game: Game, creature: Character) -> list[Character]:
    """Those for whom this would be a first sight."""
    if creature.kind is not Kind.CREATURE or creature.dead or creature.away or not game.includes(Feature.STRESS):
        return []
    return [who for who in bystanders(game, creature) if creature_kind(creature) not in who.creatures_seen]


def remember_seeing(witness: Character, creature: Character) -> None:
    if creature_kind(creature) not in witness.creatures_seen:
        witness.creatures_seen = [*witness.creatures_seen, creature_kind(creature)][-KINDS_REMEMBERED:]


def call_for_first_sight(draft: Draft, creature: Character) -> None:
    for witness in yet_to_see(draft.game, creature):
        remember_seeing(witness, creature)
        if not why_cannot_panic(draft.game, witness):
            call_for_roll(draft, witness, PanicDebt(Witnessed(creature.name, Shock.FIRST_SIGHT)))
