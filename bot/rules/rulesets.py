"""The rules that a table can choose, each as one record. This is where the two games meet.

Shared code asks `game.ruleset` what to do, and never which one it is.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from .text import Phrase, Sense, Text, Word


class Feature(Enum):
    """A body of rules that a ruleset may include. What the others have stored is kept, but not shown or used."""

    ALIEN = auto()  # Its dice, Health, gear and fights.
    STRESS = auto()  # ALIEN's stress and panic, which a table can turn off.
    SOULSHARDS = auto()  # Its checks, pools and upkeep.


class RulesName(Word):
    """What a GM picks, and what a game saves."""

    EVOLVED = "Evolved", Text("Evolved")
    FIRST = "First edition", Text("First edition")
    SOULSHARDS = "Soulshards", Text("Soulshards")
    BOTH = "Both", Sense("rules", "Both")


class Order(Word):
    CARDS = "cards", Text("Initiative cards")
    ZEAL = "zeal", Text("Zeal")


class DamageGoesTo(Enum):
    """Where /damage and /heal land when no pool is named."""

    HEALTH = auto()
    GRIT = auto()
    GRIT_IF_ON_THE_SHEET = auto()  # Otherwise Health. A creature always takes it on Health.
    GRIT_UNLESS_A_CREATURE = auto()


@dataclass(frozen=True)
class Ruleset:
    label: Phrase
    features: frozenset[Feature]
    damage_goes_to: DamageGoesTo
    # Whose ALIEN tables are used. Without one, it is the edition that the game played last.
    edition: RulesName | None = RulesName.EVOLVED
    initiative: Order = Order.CARDS
    # Typed alone, `survival` and `resolve` mean the d12 skill and the pool.
    shared_words_are_d12: bool = False
    # The names of ALIEN's hardships, and Grabbed. Beside Soulshards, Starving and Exhausted are that game's.
    ready_made_conditions: frozenset[str] = frozenset()

    # The rest differ only while no rules are chosen, so that such a game plays as it did in the first release.
    is_chosen: bool = True
    npc_numbers_are_secret: bool = True
    checks_zone_names: bool = True
    roll_takes_d12_skills: bool = True
    # Otherwise the table may keep Health on paper, so it counts only for a character whose Health has been used here.
    keeps_everyones_health: bool = True


_ALIEN = frozenset({Feature.ALIEN, Feature.STRESS})

_IN_BOTH_EDITIONS = frozenset({"Freezing", "No Air", "Dehydrated", "Sick", "Vacuum", "Radiation", "Grabbed"})
_BESIDE_SOULSHARDS = _IN_BOTH_EDITIONS | {"Sleepless", "Overheated"}

EVOLVED_RULES = Ruleset(
    RulesName.EVOLVED, _ALIEN, DamageGoesTo.HEALTH, ready_made_conditions=_BESIDE_SOULSHARDS | {"Starving"}
)
FIRST_EDITION_RULES = Ruleset(
    RulesName.FIRST,
    _ALIEN,
    DamageGoesTo.HEALTH,
    RulesName.FIRST,
    ready_made_conditions=_IN_BOTH_EDITIONS | {"Starving", "Exhausted"},
)
SOULSHARDS_RULES = Ruleset(
    RulesName.SOULSHARDS,
    frozenset({Feature.SOULSHARDS}),
    DamageGoesTo.GRIT,
    edition=None,
    initiative=Order.ZEAL,
    shared_words_are_d12=True,
)
BOTH_RULES = Ruleset(
    RulesName.BOTH, frozenset(Feature), DamageGoesTo.GRIT_IF_ON_THE_SHEET, ready_made_conditions=_BESIDE_SOULSHARDS
)
NOT_CHOSEN = Ruleset(
    Text("not chosen"),
    frozenset(Feature),
    DamageGoesTo.GRIT_UNLESS_A_CREATURE,
    ready_made_conditions=_BESIDE_SOULSHARDS,
    is_chosen=False,
    npc_numbers_are_secret=False,
    checks_zone_names=False,
    roll_takes_d12_skills=False,
    keeps_everyones_health=False,
)
NOT_CHOSEN_WITHOUT_STRESS = replace(NOT_CHOSEN, features=NOT_CHOSEN.features - {Feature.STRESS})

_BY_NAME = {
    RulesName.EVOLVED: EVOLVED_RULES,
    RulesName.FIRST: FIRST_EDITION_RULES,
    RulesName.SOULSHARDS: SOULSHARDS_RULES,
    RulesName.BOTH: BOTH_RULES,
}


def ruleset_for(name: RulesName | None, uses_stress: bool) -> Ruleset:
    if name:
        return _BY_NAME[name]
    return NOT_CHOSEN if uses_stress else NOT_CHOSEN_WITHOUT_STRESS
