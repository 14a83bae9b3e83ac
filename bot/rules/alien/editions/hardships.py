"""The hardships of both editions, in our own words."""

from dataclasses import replace

from ...state.afflictions import (
    DEHYDRATED,
    EXHAUSTED,
    FREEZING,
    NO_AIR,
    OVERHEATED,
    RADIATION,
    SICK,
    SLEEPLESS,
    STARVING,
    VACUUM,
    Affliction,
)
from ...state.fight.vitals import Limit
from ...state.stats import Stat
from ...text import Text
from .rows import Hardship, Toll

_TIRES_THEN_HURTS = Text("If you fail, you become Fatigued. If you already are, you gain 1 stress and take 1 damage.")
_ONE_DAMAGE = Text("If you fail, you take 1 damage.")
_HARDER_THEN_DOWN = Text("You get 1 die fewer each time after the first. If you fail, your Health drops to 0.")
_WEARING = Hardship(_TIRES_THEN_HURTS, Limit.SHIFT, Stat.SURVIVAL, Toll.FATIGUE_THEN_DAMAGE)
_SICK = Hardship(
    Text("If you succeed, you are well again. If you fail, you take 1 damage."),
    Limit.SHIFT,
    Stat.STAMINA,
    Toll.DAMAGE,
    success_ends_it=True,
)
_RADIATION = Hardship(
    Text("You gain 1 rad. The bot rolls a die for each rad that you have, and every 6 is 1 damage."),
    Limit.SHIFT,
    None,
    Toll.RADS,
    affects_androids=True,
    stops_healing=True,
)

EVOLVED_HARDSHIPS: dict[Affliction, Hardship] = {
    FREEZING: _WEARING,
    NO_AIR: replace(_WEARING, every=Limit.ROUND),
    STARVING: _WEARING,
    DEHYDRATED: _WEARING,
    SLEEPLESS: replace(_WEARING, sleep_ends_it=True),
    OVERHEATED: _WEARING,
    SICK: replace(_SICK, fatigues_at_once=True),
    VACUUM: Hardship(_HARDER_THEN_DOWN, Limit.ROUND, Stat.SURVIVAL, Toll.ALL_HEALTH, stress=1, gets_harder=True),
    RADIATION: _RADIATION,
}

_WASTING = Hardship(_ONE_DAMAGE, Limit.SHIFT, Stat.STAMINA, Toll.DAMAGE, stops_calming=True, stops_healing=True)
_AIRLESS = Hardship(_HARDER_THEN_DOWN, Limit.STRETCH, Stat.STAMINA, Toll.ALL_HEALTH, gets_harder=True)

FIRST_EDITION_HARDSHIPS: dict[Affliction, Hardship] = {
    FREEZING: _WASTING,
    NO_AIR: _AIRLESS,
    STARVING: replace(_WASTING, every=Limit.DAY),
    DEHYDRATED: replace(_WASTING, effect=Text("You take 1 damage, with no roll."), skill=None),
    EXHAUSTED: Hardship(
        Text("You get 1 die fewer each time after the first. If you fail, you fall asleep."),
        Limit.DAY,
        Stat.STAMINA,
        Toll.SLEEP,
        gets_harder=True,
        stops_calming=True,
    ),
    SICK: _SICK,
    VACUUM: replace(_AIRLESS, every=Limit.ROUND),
    RADIATION: replace(
        _RADIATION,
        effect=Text(
            "You gain 1 rad. The bot rolls a die for each rad that you have, and every 6 is 1 damage. "
            "A rad can become permanent, so see the rulebook when you lose one."
        ),
    ),
}
