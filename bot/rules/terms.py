"""The fixed names of both games. Their values are what saved games and cards hold."""

from enum import StrEnum
from typing import NewType

UserId = NewType("UserId", str)
RoleId = NewType("RoleId", str)
# A number in Discord, and a short name at the terminal.
USER_ID = r"[\w.-]{1,32}"


class Kind(StrEnum):
    PC = "pc"
    NPC = "npc"
    ANDROID = "android"
    OBJECT = "object"


class Panic(StrEnum):
    """The panic table, in order from a total of 0 or less to 12 or more."""

    KEEPING_COOL = "Keeping Cool"
    SPOOKED = "Spooked"
    NOISY = "Noisy"
    TWITCHY = "Twitchy"
    LOSE_ITEM = "Lose Item"
    PARANOID = "Paranoid"
    HESITANT = "Hesitant"
    FREEZE = "Freeze"
    SEEK_COVER = "Seek Cover"
    SCREAM = "Scream"
    FLEE = "Flee"
    FRENZY = "Frenzy"
    CATATONIC = "Catatonic"

    @property
    def row(self) -> int:
        return PANIC_TABLE.index(self)


PANIC_TABLE = tuple(Panic)


class StressResponse(StrEnum):
    """The stress response table, in order from a total of 1 to 7 or more."""

    JUMPY = "Jumpy"
    TUNNEL_VISION = "Tunnel Vision"
    AGGRAVATED = "Aggravated"
    SHAKES = "Shakes"
    FRANTIC = "Frantic"
    DEFLATED = "Deflated"
    MESS_UP = "Mess Up"


class MentalTrauma(StrEnum):
    CONFUSED = "Confused"
    APATHETIC = "Apathetic"
    RECLUSIVE = "Reclusive"
    OBSESSIVE = "Obsessive"
    OVERWHELMED = "Overwhelmed"
    ALCOHOLIC = "Alcoholic"
    DEPRESSED = "Depressed"
    WORRISOME = "Worrisome"
    CHANGED_PERSONALITY = "Changed Personality"
    PHOBIC = "Phobic"
    SPEECH_LOSS = "Speech Loss"
    NIGHTMARES = "Nightmares"
    FLASHBACKS = "Flashbacks"
    PANIC_ATTACKS = "Panic Attacks"
    VIOLENT = "Violent"
    PSYCHOTIC = "Psychotic"
    AMNESIAC = "Amnesiac"
    PERSONALITY_SPLIT = "Personality Split"


Response = Panic | StressResponse | MentalTrauma


class Condition(StrEnum):
    BURNING = "Burning"
    DEAD = "Dead"
    DISTRESSED = "Distressed"
    EMOTIONAL = "Emotional"
    ENCUMBERED = "Encumbered"
    EXHAUSTED = "Exhausted"
    FATIGUED = "Fatigued"
    PRONE = "Prone"
    SLICK = "Slick"
    STARVING = "Starving"
    STRANGLED = "Strangled"
    SUFFOCATING = "Suffocating"
    TRAUMA = "Trauma"
    UNAWARE = "Unaware"
    UNCONSCIOUS = "Unconscious"
    WOUNDED = "Wounded"


class Owed(StrEnum):
    """What a prompt waits for."""

    PANIC = "panic"
    TRAUMA = "trauma"
    DROP = "drop"
    EMOTION = "emotion"


class Fate(StrEnum):
    """How a prompt was closed."""

    DONE = "done"
    SKIPPED = "skipped"
    LAPSED = "lapsed"
