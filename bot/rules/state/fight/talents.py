"""The talents that the bot can act on. Any other is only a name on the sheet."""

from typing import Annotated

from pydantic import Field

from ...text import Sense, Text, Word
from ..bounds import Name


class Talent(Word):
    SEEN_IT_ALL = "Seen It All", Text("Seen It All")
    HARDENED = "Hardened", Text("Hardened")
    TRUE_GRIT = "True Grit", Text("True Grit")
    NIMBLE = "Nimble", Sense("talent", "Nimble")
    INQUISITIVE = "Inquisitive", Text("Inquisitive")
    CUNNING = "Cunning", Text("Cunning")
    STOIC = "Stoic", Text("Stoic")
    FIELD_MEDIC = "Field Medic", Text("Field Medic")
    SURGEON = "Surgeon", Text("Surgeon")
    FRONTLINE_LEADER = "Frontline Leader", Text("Frontline Leader")
    SECOND_WIND = "Second Wind", Text("Second Wind")
    SURVIVOR = "Survivor", Text("Survivor")
    HARD_TO_CATCH = "Hard to Catch", Text("Hard to Catch")
    MACHINEGUNNER = "Machinegunner", Text("Machinegunner")
    BANTER = "Banter", Text("Banter")
    RESILIENT = "Resilient", Text("Resilient")
    CALM_BREATHER = "Calm Breather", Text("Calm Breather")
    TECH_SAVVY = "Tech Savvy", Text("Tech Savvy")
    PRECISE_SHOOTER = "Precise Shooter", Text("Precise Shooter")
    FAST_REFLEXES = "Fast Reflexes", Text("Fast Reflexes")
    OVERKILL = "Overkill", Text("Overkill")
    TOUGH = "Tough", Text("Tough")
    NERVES_OF_STEEL = "Nerves of Steel", Text("Nerves of Steel")
    PAST_THE_LIMIT = "Past the Limit", Text("Past the Limit")
    RECKLESS = "Reckless", Text("Reckless")
    COMPASSION = "Compassion", Text("Compassion")
    INFLUENCE = "Influence", Text("Influence")
    FIELD_SURGEON = "Field Surgeon", Text("Field Surgeon")


# These can be taken this many times, and any other once.
TIMES_TAKEN = {Talent.SEEN_IT_ALL: 3, Talent.HARDENED: 3}
AnyTalent = Annotated[Talent | Name, Field(union_mode="left_to_right")]
