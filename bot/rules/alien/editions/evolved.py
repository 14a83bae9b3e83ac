"""The tables of the Evolved Edition, in our own words."""

from ...core.tables import RollTable
from ...state.stats import Stat
from ...state.words import MentalTrauma, Panic, StressResponse
from ...text import Text
from .rows import PanicRow, StressRow, TraumaRow, rolls_of
from .topics import PanicRules, RollRules, TraumaRules

_TURN_LOST = Text("Next turn lost; no interrupts until then.")

PANIC_TABLE = RollTable(
    {
        0: PanicRow(Panic.KEEPING_COOL, Text("Nothing new happens.")),
        1: PanicRow(Panic.SPOOKED, Text("A bad fright: stress rises."), stress=1),
        2: PanicRow(Panic.NOISY, Text("Enemies close by learn where you are.")),
        3: PanicRow(Panic.TWITCHY, Text("Make a supply roll now. The GM picks air, ammo or power.")),
        4: PanicRow(Panic.LOSE_ITEM, Text("You let go of something; the GM picks what. A quick action gets it back.")),
        5: PanicRow(Panic.PARANOID, Text("No helping or being helped on skill rolls."), held=True, bars_help=True),
        6: PanicRow(Panic.HESITANT, Text("You act last, on initiative card 10."), held=True),
        7: PanicRow(Panic.FREEZE, _TURN_LOST, held=True, clashes=True, loses_turn=True),
        8: PanicRow(
            Panic.SEEK_COVER,
            Text("Dive into full cover, as an interrupt. Next turn lost."),
            stress=-1,
            held=True,
            clashes=True,
            loses_turn=True,
        ),
        9: PanicRow(Panic.SCREAM, _TURN_LOST, stress=-1, spreads=True, held=True, clashes=True, loses_turn=True),
        10: PanicRow(
            Panic.FLEE,
            Text("Run from what you fear, as an interrupt, and keep going until safe."),
            stress=-1,
            bystander_stress=1,
            held=True,
            clashes=True,
        ),
        11: PanicRow(
            Panic.FRENZY,
            Text("Attack the closest creature, friend or foe, until one of you is Broken."),
            spreads=True,
            held=True,
            clashes=True,
        ),
        12: PanicRow(Panic.CATATONIC, Text("You drop, and can neither move nor act."), held=True, clashes=True),
    }
)

# A talent can put this in place of a row. It ranks with Frenzy.
OVERKILL_ROW = PanicRow(Panic.OVERKILL, Text("Attack every enemy in sight."), spreads=True, held=True, clashes=True)


STRESS_TABLE = RollTable[StressRow | None](
    {
        0: None,
        1: StressRow(StressResponse.JUMPY, Text("A push costs 2 stress.")),
        2: StressRow(StressResponse.TUNNEL_VISION, Text("2 dice fewer on Wits rolls."), rolls_of(Stat.WITS, -2)),
        3: StressRow(StressResponse.AGGRAVATED, Text("2 dice fewer on Empathy rolls."), rolls_of(Stat.EMPATHY, -2)),
        4: StressRow(StressResponse.SHAKES, Text("2 dice fewer on Agility rolls."), rolls_of(Stat.AGILITY, -2)),
        5: StressRow(StressResponse.FRANTIC, Text("2 dice fewer on Strength rolls."), rolls_of(Stat.STRENGTH, -2)),
        6: StressRow(StressResponse.DEFLATED, Text("No pushing. Ends Jumpy and keeps it away."), bars_push=True),
        7: StressRow(StressResponse.MESS_UP, Text("The action fails whatever the dice say, and stress rises by 1.")),
    }
)

TRAUMA_TABLE = RollTable(
    {
        11: TraumaRow(MentalTrauma.CONFUSED, Text("1 base die fewer on Wits rolls."), rolls_of(Stat.WITS, -1)),
        14: TraumaRow(MentalTrauma.APATHETIC, Text("No pushing."), bars_push=True),
        21: TraumaRow(MentalTrauma.RECLUSIVE, Text("Rest lowers stress only when alone.")),
        24: TraumaRow(MentalTrauma.OBSESSIVE, Text("Every roll that can be pushed must be.")),
        31: TraumaRow(MentalTrauma.OVERWHELMED, Text("Resolve is 2 lower.")),
        33: TraumaRow(MentalTrauma.ALCOHOLIC, Text("Rest lowers stress only with a drink.")),
        35: TraumaRow(MentalTrauma.DEPRESSED, Text("Cannot be rallied.")),
        41: TraumaRow(MentalTrauma.WORRISOME, Text("Small troubles give stress, at the GM's call.")),
        44: TraumaRow(MentalTrauma.CHANGED_PERSONALITY, Text("A new personal agenda.")),
        45: TraumaRow(MentalTrauma.PHOBIC, Text("Meeting the feared thing is a panic roll.")),
        51: TraumaRow(MentalTrauma.SPEECH_LOSS, Text("Cannot speak.")),
        53: TraumaRow(MentalTrauma.NIGHTMARES, Text("+1 stress for each shift of sleep.")),
        55: TraumaRow(MentalTrauma.FLASHBACKS, Text("Each stress gain is 1 larger.")),
        61: TraumaRow(MentalTrauma.PANIC_ATTACKS, Text("Any panic total of 1 or more means a trauma roll.")),
        63: TraumaRow(MentalTrauma.VIOLENT, Text("Panic totals of 8 to 11 start from Frenzy.")),
        64: TraumaRow(MentalTrauma.PSYCHOTIC, Text("+1 stress once a shift, when the GM says.")),
        65: TraumaRow(MentalTrauma.AMNESIAC, Text("No memory of self or crew.")),
        66: TraumaRow(MentalTrauma.PERSONALITY_SPLIT, Text("A second self takes over at each stress gain.")),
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
    turn_lost=Text("This turn is lost to {response}."),
)
TRAUMA_RULES = TraumaRules(table=TRAUMA_TABLE, by_d66=True, marking_total=9, six_brings_trauma=False)
ROLL_RULES = RollRules(stress_responses=STRESS_TABLE, fumble=StressResponse.MESS_UP, penalties_take_stress_dice=False)
