"""The tables of the Evolved Edition, in our own words."""

from ...core.tables import RollTable
from ...state.stats import Stat
from ...state.words import MentalTrauma, Panic, StressResponse
from ...text import Text
from .rows import PanicRow, StressRow, TraumaRow, rolls_of
from .topics import PanicRules, RollRules, TraumaRules

_TURN_LOST = Text("You lose your next turn, and cannot react to anything with an interrupt until then.")

PANIC_TABLE = RollTable(
    {
        0: PanicRow(Panic.KEEPING_COOL, Text("Nothing new happens.")),
        1: PanicRow(Panic.SPOOKED, Text("You get a bad fright, and your stress rises."), stress=1),
        2: PanicRow(Panic.NOISY, Text("Enemies close by learn where you are.")),
        3: PanicRow(Panic.TWITCHY, Text("Make a supply roll now. The GM picks air, ammo or power.")),
        4: PanicRow(
            Panic.LOSE_ITEM, Text("You drop something, and the GM picks what. Picking it up takes a quick action.")
        ),
        5: PanicRow(
            Panic.PARANOID,
            Text("You cannot help anyone with a skill roll, and nobody can help you."),
            held=True,
            bars_help=True,
        ),
        6: PanicRow(Panic.HESITANT, Text("You act last, on initiative card 10."), held=True),
        7: PanicRow(Panic.FREEZE, _TURN_LOST, held=True, clashes=True, loses_turn=True),
        8: PanicRow(
            Panic.SEEK_COVER,
            Text("You dive into full cover at once, as an interrupt. You lose your next turn."),
            stress=-1,
            held=True,
            clashes=True,
            loses_turn=True,
        ),
        9: PanicRow(Panic.SCREAM, _TURN_LOST, stress=-1, spreads=True, held=True, clashes=True, loses_turn=True),
        10: PanicRow(
            Panic.FLEE,
            Text("You run from what you fear at once, as an interrupt, and keep going until you are safe."),
            stress=-1,
            bystander_stress=1,
            held=True,
            clashes=True,
        ),
        11: PanicRow(
            Panic.FRENZY,
            Text("You attack the closest creature, friend or foe, until one of you is Broken."),
            spreads=True,
            held=True,
            clashes=True,
        ),
        12: PanicRow(Panic.CATATONIC, Text("You collapse, and cannot move or act."), held=True, clashes=True),
    }
)

# A talent can put this in place of a row. It ranks with Frenzy.
OVERKILL_ROW = PanicRow(Panic.OVERKILL, Text("You attack every enemy in sight."), spreads=True, held=True, clashes=True)


STRESS_TABLE = RollTable[StressRow | None](
    {
        0: None,
        1: StressRow(StressResponse.JUMPY, Text("Pushing a roll gives you 2 stress.")),
        2: StressRow(
            StressResponse.TUNNEL_VISION, Text("You get 2 fewer dice on Wits rolls."), rolls_of(Stat.WITS, -2)
        ),
        3: StressRow(
            StressResponse.AGGRAVATED, Text("You get 2 fewer dice on Empathy rolls."), rolls_of(Stat.EMPATHY, -2)
        ),
        4: StressRow(StressResponse.SHAKES, Text("You get 2 fewer dice on Agility rolls."), rolls_of(Stat.AGILITY, -2)),
        5: StressRow(
            StressResponse.FRANTIC, Text("You get 2 fewer dice on Strength rolls."), rolls_of(Stat.STRENGTH, -2)
        ),
        6: StressRow(
            StressResponse.DEFLATED,
            Text("You cannot push rolls. You stop being Jumpy, and cannot become Jumpy."),
            bars_push=True,
        ),
        7: StressRow(StressResponse.MESS_UP, Text("Your action fails whatever the dice say, and you gain 1 stress.")),
    }
)

TRAUMA_TABLE = RollTable(
    {
        11: TraumaRow(MentalTrauma.CONFUSED, Text("You get 1 fewer base die on Wits rolls."), rolls_of(Stat.WITS, -1)),
        14: TraumaRow(MentalTrauma.APATHETIC, Text("You cannot push rolls."), bars_push=True),
        21: TraumaRow(MentalTrauma.RECLUSIVE, Text("Rest lowers your stress only when you are alone.")),
        24: TraumaRow(MentalTrauma.OBSESSIVE, Text("You must push every roll that you can.")),
        31: TraumaRow(MentalTrauma.OVERWHELMED, Text("Your Resolve is 2 lower.")),
        33: TraumaRow(MentalTrauma.ALCOHOLIC, Text("Rest lowers your stress only if you have a drink.")),
        35: TraumaRow(MentalTrauma.DEPRESSED, Text("Nobody can rally you.")),
        41: TraumaRow(MentalTrauma.WORRISOME, Text("Even small troubles give you stress, when the GM says so.")),
        44: TraumaRow(MentalTrauma.CHANGED_PERSONALITY, Text("You get a new personal agenda.")),
        45: TraumaRow(MentalTrauma.PHOBIC, Text("When you meet the thing that you fear, you roll for panic.")),
        51: TraumaRow(MentalTrauma.SPEECH_LOSS, Text("You cannot speak.")),
        53: TraumaRow(MentalTrauma.NIGHTMARES, Text("You gain 1 stress for each shift that you sleep.")),
        55: TraumaRow(MentalTrauma.FLASHBACKS, Text("Whenever you gain stress, you gain 1 more.")),
        61: TraumaRow(
            MentalTrauma.PANIC_ATTACKS,
            Text("Any panic total of 1 or more makes you roll for trauma when the session ends."),
        ),
        63: TraumaRow(MentalTrauma.VIOLENT, Text("If your panic total is 8 to 11, it counts as Frenzy.")),
        64: TraumaRow(MentalTrauma.PSYCHOTIC, Text("You gain 1 stress once a shift, when the GM says so.")),
        65: TraumaRow(MentalTrauma.AMNESIAC, Text("You remember nothing of yourself or the crew.")),
        66: TraumaRow(
            MentalTrauma.PERSONALITY_SPLIT, Text("A second personality takes over whenever you gain stress.")
        ),
    }
)


PANIC_RULES = PanicRules(
    has_resolve=True,
    holds_one_row=False,
    lost_turn_ends_row=True,
    frenzy_and_flight_end_early=True,
    terrain_counts=True,
    collapse_spreads=True,
    grave_total=7,
    overkill_total=9,
    overkill_ranks_with=Panic.FRENZY,
    turn_lost=Text("{who} loses this turn because of “{response}”."),
)
TRAUMA_RULES = TraumaRules(table=TRAUMA_TABLE, by_d66=True, marking_total=9, six_brings_trauma=False)
ROLL_RULES = RollRules(
    stress_responses=STRESS_TABLE,
    fumble=StressResponse.MESS_UP,
    penalties_take_stress_dice=False,
    story_point_adds_a_die=False,
    worst_sneaks_for_all=False,
)
