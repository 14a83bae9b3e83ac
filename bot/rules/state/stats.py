"""The numbers on a sheet: their names, ranges and defaults."""

from ..text import Sense, Text, Word
from . import limits

# In French and German, ALIEN's Power and Soulshards' Energy are one word. With both games in play, Power needs another.
POWER_IN_ALIEN = Sense("the supply, in a game that does not have Soulshards' Energy", "Power")


class Stat(Word):
    STRENGTH = "strength", Text("Strength")
    AGILITY = "agility", Text("Agility")
    WITS = "wits", Text("Wits")
    EMPATHY = "empathy", Text("Empathy")

    CLOSE_COMBAT = "close combat", Text("Close Combat")
    HEAVY_MACHINERY = "heavy machinery", Text("Heavy Machinery")
    STAMINA = "stamina", Text("Stamina")
    MOBILITY = "mobility", Text("Mobility")
    PILOTING = "piloting", Text("Piloting")
    RANGED_COMBAT = "ranged combat", Text("Ranged Combat")
    COMTECH = "comtech", Text("Comtech")
    OBSERVATION = "observation", Text("Observation")
    SURVIVAL = "survival", Text("Survival")
    COMMAND = "command", Sense("skill", "Command")
    MANIPULATION = "manipulation", Text("Manipulation")
    MEDICAL_AID = "medical aid", Text("Medical Aid")

    RESOLVE = "resolve", Text("Resolve")
    AIR = "air", Text("Air")
    AMMO = "ammo", Text("Ammo")
    POWER = "power", Sense("supply", "Power").in_alien(POWER_IN_ALIEN)

    FOOD = "food", Text("Food")
    WATER = "water", Text("Water")
    HEALTH = "health", Text("Health")
    ARMOUR = "armour", Text("Armour")
    PANIC = "panic", Text("Panic")
    SPEED = "speed", Text("Speed")
    FIRE_ARMOUR = "fire armour", Text("Fire Armour")
    ACID = "acid", Text("Acid")
    FRAIL = "frail", Text("Frail")
    XENOMORPH = "xenomorph", Text("Xenomorph")
    RADS = "rads", Text("Rads")
    STORY_POINTS = "story points", Text("Story Points")
    XP = "xp", Text("XP")
    CASH = "cash", Text("Cash")

    ATHLETICS = "athletics", Text("Athletics")
    ELUDE = "elude", Text("Elude")
    ENDURE = "endure", Text("Endure")
    GUILE = "guile", Text("Guile")
    MAGIC = "magic", Text("Magic")
    MARTIAL = "martial", Text("Martial")
    NATURE = "nature", Text("Nature")
    NIMBLE = "nimble", Sense("d12 skill", "Nimble")
    OBSERVE = "observe", Text("Observe")
    POISE = "poise", Text("Poise")
    TOOLS = "tools", Text("Tools")
    ZEAL = "zeal", Text("Zeal")
    SURVIVAL_TIER = "survival-tier", Text("Survival Tier")

    GRIT = "grit", Text("Grit")
    ENERGY = "energy", Text("Energy")
    RESOLVE_POOL = "resolve-pool", Text("Resolve Pool")

    THRESHOLD = "threshold", Text("Threshold")
    BREATH = "breath", Text("Breath")
    FIRE_REDUCTION = "fire-reduction", Text("Fire Reduction")
    FIRE_IMMUNE = "fire-immune", Text("Fire Immune")
    LEGS = "legs", Text("Legs")
    ARMS = "arms", Text("Arms")
    WINGS = "wings", Text("Wings")
    TAILS = "tails", Text("Tails")
    EYES = "eyes", Text("Eyes")
    EARS = "ears", Text("Ears")
    SMALL_TORSO = "small-torso", Text("Small Torso")


SKILLS_OF = {
    Stat.STRENGTH: (Stat.CLOSE_COMBAT, Stat.HEAVY_MACHINERY, Stat.STAMINA),
    Stat.AGILITY: (Stat.MOBILITY, Stat.PILOTING, Stat.RANGED_COMBAT),
    Stat.WITS: (Stat.COMTECH, Stat.OBSERVATION, Stat.SURVIVAL),
    Stat.EMPATHY: (Stat.COMMAND, Stat.MANIPULATION, Stat.MEDICAL_AID),
}
ATTRIBUTES = tuple(SKILLS_OF)
ATTRIBUTE_OF = {skill: attribute for attribute, skills in SKILLS_OF.items() for skill in skills}
ROLLABLE = (*ATTRIBUTE_OF, *ATTRIBUTES)
TWITCHY_SUPPLIES = (Stat.AIR, Stat.AMMO, Stat.POWER)
SUPPLIES = (*TWITCHY_SUPPLIES, Stat.FOOD, Stat.WATER)
FIGHT_STATS = (Stat.HEALTH, Stat.ARMOUR, Stat.PANIC, Stat.SPEED, Stat.FIRE_ARMOUR, Stat.ACID, Stat.FRAIL)
# For these, a typed +5 or -5 adds or takes away.
TALLIES = (Stat.STORY_POINTS, Stat.XP, Stat.CASH)
CAMPAIGN_STATS = (*TALLIES, Stat.RADS)
# These can be typed as a bare word, which means 1.
CREATURE_FLAGS = (Stat.FRAIL, Stat.XENOMORPH)
ALIEN_STATS = (*ROLLABLE, Stat.RESOLVE, *SUPPLIES, *FIGHT_STATS, Stat.XENOMORPH, *CAMPAIGN_STATS)
D12_SKILLS = (
    Stat.ATHLETICS,
    Stat.ELUDE,
    Stat.ENDURE,
    Stat.GUILE,
    Stat.MAGIC,
    Stat.MARTIAL,
    Stat.NATURE,
    Stat.NIMBLE,
    Stat.OBSERVE,
    Stat.POISE,
    Stat.TOOLS,
    Stat.ZEAL,
    Stat.SURVIVAL_TIER,
)
POOLS = (Stat.GRIT, Stat.ENERGY, Stat.RESOLVE_POOL)
USUAL_BODY = {Stat.LEGS: 2, Stat.ARMS: 2, Stat.WINGS: 0, Stat.TAILS: 0, Stat.EYES: 2, Stat.EARS: 2}

STAT_DEFAULTS = dict.fromkeys(ATTRIBUTES, 3) | dict.fromkeys(D12_SKILLS, 2) | USUAL_BODY | {Stat.SPEED: 1}
_RANGES = {
    **dict.fromkeys([*ROLLABLE, *D12_SKILLS], (0, 20)),
    **dict.fromkeys(POOLS, (0, limits.POOL)),
    **dict.fromkeys(USUAL_BODY, (0, 24)),
    **dict.fromkeys([Stat.FIRE_IMMUNE, Stat.SMALL_TORSO, *CREATURE_FLAGS], (0, 1)),
    Stat.STORY_POINTS: (0, limits.STORY_POINTS),
    Stat.XP: (0, limits.XP),
    Stat.CASH: (0, limits.CASH),
    Stat.HEALTH: (1, limits.AMOUNT),
    Stat.SPEED: (0, limits.SPEED),
    Stat.PANIC: (-9, 9),
}


def range_of(stat: Stat) -> tuple[int, int]:
    return _RANGES.get(stat, (0, limits.AMOUNT))
