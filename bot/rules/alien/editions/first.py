"""The tables of the first edition, in our own words."""

from ...core.tables import RollTable
from ...state.stats import Stat
from ...state.words import MentalTrauma, Panic
from ...text import Text
from .rows import PanicRow, TraumaRow, rolls_of
from .topics import PanicRules, RollRules, TraumaRules

_SLOW_ACTION_LOST = Text("You lose your next slow action.")

PANIC_TABLE = RollTable(
    {
        6: PanicRow(Panic.KEEPING_IT_TOGETHER, Text("Nothing happens.")),
        7: PanicRow(
            Panic.NERVOUS_TWITCH,
            Text("Your nerves show, and that rattles everyone nearby."),
            stress=1,
            bystander_stress=1,
            held=True,
        ),
        8: PanicRow(
            Panic.TREMBLE, Text("You get 2 fewer dice on Agility rolls."), rolls_of(Stat.AGILITY, -2), held=True
        ),
        9: PanicRow(Panic.DROP_ITEM, Text("You drop something, and the GM picks what."), stress=1, held=True),
        10: PanicRow(
            Panic.FREEZE, _SLOW_ACTION_LOST, stress=1, bystander_stress=1, held=True, clashes=True, loses_turn=True
        ),
        11: PanicRow(
            Panic.SEEK_COVER,
            Text("You must use your next action to get to safety."),
            stress=-1,
            bystander_stress=1,
            held=True,
            clashes=True,
            loses_turn=True,
        ),
        12: PanicRow(
            Panic.SCREAM, _SLOW_ACTION_LOST, stress=-1, spreads=True, held=True, clashes=True, loses_turn=True
        ),
        13: PanicRow(
            Panic.FLEE, Text("You run to safety, and stay there."), stress=-1, spreads=True, held=True, clashes=True
        ),
        14: PanicRow(
            Panic.BERSERK,
            Text("You attack whoever is nearest, friend or foe, until one of you is Broken."),
            spreads=True,
            held=True,
            clashes=True,
        ),
        15: PanicRow(Panic.CATATONIC, Text("You can neither move nor speak."), held=True, clashes=True),
    }
)

TRAUMA_TABLE = RollTable(
    {
        1: TraumaRow(MentalTrauma.PHOBIA, Text("You have a lasting dread of something tied to the panic.")),
        2: TraumaRow(MentalTrauma.ALCOHOLISM, Text("You depend on drink.")),
        3: TraumaRow(MentalTrauma.NIGHTMARES, Text("The horror comes back in your sleep.")),
        4: TraumaRow(MentalTrauma.DEPRESSION, Text("Dark moods come and go.")),
        5: TraumaRow(MentalTrauma.DRUG_USE, Text("You depend on a drug.")),
        6: TraumaRow(MentalTrauma.AMNESIA, Text("Your memory is gone.")),
    }
)

PANIC_RULES = PanicRules(
    has_resolve=False,
    holds_one_row=True,
    lost_turn_ends_row=False,
    frenzy_and_flight_end_early=False,
    terrain_counts=False,
    collapse_spreads=False,
    grave_total=10,
    overkill_total=11,
    overkill_ranks_with=Panic.BERSERK,
    turn_lost=Text("{who} loses this turn's slow action because of “{response}”."),
)
TRAUMA_RULES = TraumaRules(table=TRAUMA_TABLE, by_d66=False, marking_total=13, six_brings_trauma=True)
ROLL_RULES = RollRules(
    stress_responses=None,
    fumble=Text("fails through panic"),
    penalties_take_stress_dice=True,
    story_point_adds_a_die=True,
    worst_sneaks_for_all=True,
)
