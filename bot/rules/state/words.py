"""The game's fixed words, and the ids of people."""

from typing import NewType

from ..text import Text, Word

UserId = NewType("UserId", str)
RoleId = NewType("RoleId", str)
# A number in Discord, and a short name at the terminal.
USER_ID = r"[\w.-]{1,32}"


class Kind(Word):
    PC = "pc", Text("PC")
    NPC = "npc", Text("NPC")
    ANDROID = "android", Text("Android")
    OBJECT = "object", Text("Object")
    CREATURE = "creature", Text("Creature")


class Panic(Word):
    KEEPING_COOL = "Keeping Cool", Text("Keeping Cool")
    SPOOKED = "Spooked", Text("Spooked")
    NOISY = "Noisy", Text("Noisy")
    TWITCHY = "Twitchy", Text("Twitchy")
    LOSE_ITEM = "Lose Item", Text("Lose Item")
    PARANOID = "Paranoid", Text("Paranoid")
    HESITANT = "Hesitant", Text("Hesitant")
    FREEZE = "Freeze", Text("Freeze")
    SEEK_COVER = "Seek Cover", Text("Seek Cover")
    SCREAM = "Scream", Text("Scream")
    FLEE = "Flee", Text("Flee")
    FRENZY = "Frenzy", Text("Frenzy")
    CATATONIC = "Catatonic", Text("Catatonic")
    OVERKILL = "Overkill", Text("Overkill")

    KEEPING_IT_TOGETHER = "Keeping It Together", Text("Keeping It Together")
    NERVOUS_TWITCH = "Nervous Twitch", Text("Nervous Twitch")
    TREMBLE = "Tremble", Text("Tremble")
    DROP_ITEM = "Drop Item", Text("Drop Item")
    BERSERK = "Berserk", Text("Berserk")


class StressResponse(Word):
    JUMPY = "Jumpy", Text("Jumpy")
    TUNNEL_VISION = "Tunnel Vision", Text("Tunnel Vision")
    AGGRAVATED = "Aggravated", Text("Aggravated")
    SHAKES = "Shakes", Text("Shakes")
    FRANTIC = "Frantic", Text("Frantic")
    DEFLATED = "Deflated", Text("Deflated")
    MESS_UP = "Mess Up", Text("Mess Up")


class MentalTrauma(Word):
    CONFUSED = "Confused", Text("Confused")
    APATHETIC = "Apathetic", Text("Apathetic")
    RECLUSIVE = "Reclusive", Text("Reclusive")
    OBSESSIVE = "Obsessive", Text("Obsessive")
    OVERWHELMED = "Overwhelmed", Text("Overwhelmed")
    ALCOHOLIC = "Alcoholic", Text("Alcoholic")
    DEPRESSED = "Depressed", Text("Depressed")
    WORRISOME = "Worrisome", Text("Worrisome")
    CHANGED_PERSONALITY = "Changed Personality", Text("Changed Personality")
    PHOBIC = "Phobic", Text("Phobic")
    SPEECH_LOSS = "Speech Loss", Text("Speech Loss")
    NIGHTMARES = "Nightmares", Text("Nightmares")
    FLASHBACKS = "Flashbacks", Text("Flashbacks")
    PANIC_ATTACKS = "Panic Attacks", Text("Panic Attacks")
    VIOLENT = "Violent", Text("Violent")
    PSYCHOTIC = "Psychotic", Text("Psychotic")
    AMNESIAC = "Amnesiac", Text("Amnesiac")
    PERSONALITY_SPLIT = "Personality Split", Text("Personality Split")

    PHOBIA = "Phobia", Text("Phobia")
    ALCOHOLISM = "Alcoholism", Text("Alcoholism")
    DEPRESSION = "Depression", Text("Depression")
    DRUG_USE = "Drug Use", Text("Drug Use")
    AMNESIA = "Amnesia", Text("Amnesia")


# A plain `str` is the name of a row that a house table made up.
PanicName = Panic | str
Response = PanicName | StressResponse | MentalTrauma
