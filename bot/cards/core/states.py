"""A sentence of its own for each state that starts, goes on or ends.

Other languages cannot drop a state's name into a shared sentence such as "{who} is no longer {state}".
"""

from ...rules.state.afflictions import (
    DEHYDRATED,
    EXHAUSTED,
    FREEZING,
    GRABBED,
    NO_AIR,
    OVERHEATED,
    RADIATION,
    SICK,
    SLEEPLESS,
    STARVING,
    VACUUM,
    Affliction,
    Condition,
    Emotion,
    Wound,
)
from ...rules.state.character import Character
from ...rules.state.words import MentalTrauma, Panic, Response, StressResponse
from ...rules.text import Text

_STARTS: dict[Affliction, Text] = {
    Condition.DEAD: Text("{who} dies."),
    Condition.PRONE: Text("{who} falls Prone."),
    Condition.UNCONSCIOUS: Text("{who} falls Unconscious."),
    FREEZING: Text("{who} is Freezing."),
    NO_AIR: Text("{who} has no air."),
    STARVING: Text("{who} is Starving."),
    DEHYDRATED: Text("{who} is Dehydrated."),
    SLEEPLESS: Text("{who} is Sleepless."),
    EXHAUSTED: Text("{who} is Exhausted."),
    OVERHEATED: Text("{who} is Overheated."),
    SICK: Text("{who} is Sick."),
    VACUUM: Text("{who} is exposed to vacuum."),
    RADIATION: Text("{who} is exposed to radiation."),
    GRABBED: Text("{who} is Grabbed."),
}
_CONDITION_ENDS: dict[Affliction, Text] = {
    Condition.BURNING: Text("{who} is no longer Burning."),
    Condition.DEAD: Text("{who} is alive again."),
    Condition.DISTRESSED: Text("{who} is no longer Distressed."),
    Condition.ENCUMBERED: Text("{who} is no longer Encumbered."),
    Condition.EXHAUSTED: Text("{who} is no longer Exhausted."),
    Condition.FATIGUED: Text("{who} is no longer Fatigued."),
    Condition.PRONE: Text("{who} is no longer Prone."),
    Condition.SLICK: Text("{who} is no longer Slick."),
    Condition.STARVING: Text("{who} is no longer Starving."),
    Condition.STRANGLED: Text("{who} is no longer Strangled."),
    Condition.SUFFOCATING: Text("{who} is no longer Suffocating."),
    Condition.TRAUMA: Text("{who} has no Trauma left."),
    Condition.UNAWARE: Text("{who} is no longer Unaware."),
    Condition.UNCONSCIOUS: Text("{who} wakes up."),
    FREEZING: Text("{who} is no longer Freezing."),
    NO_AIR: Text("{who} has air again."),
    STARVING: Text("{who} is no longer Starving."),
    DEHYDRATED: Text("{who} is no longer Dehydrated."),
    SLEEPLESS: Text("{who} is no longer Sleepless."),
    EXHAUSTED: Text("{who} is no longer Exhausted."),
    OVERHEATED: Text("{who} is no longer Overheated."),
    SICK: Text("{who} is no longer Sick."),
    VACUUM: Text("{who} is out of the vacuum."),
    RADIATION: Text("{who} is out of the radiation."),
    GRABBED: Text("{who} is no longer Grabbed."),
}
_RESPONSE_ENDS: dict[Response, Text] = {
    Panic.PARANOID: Text("{who} is no longer Paranoid."),
    Panic.HESITANT: Text("{who} is no longer Hesitant."),
    Panic.FREEZE: Text("{who} is no longer frozen with fear."),
    Panic.SEEK_COVER: Text("{who} no longer has to seek cover."),
    Panic.SCREAM: Text("{who} stops screaming."),
    Panic.FLEE: Text("{who} stops fleeing."),
    Panic.FRENZY: Text("{who} is no longer in a frenzy."),
    Panic.CATATONIC: Text("{who} is no longer Catatonic."),
    Panic.OVERKILL: Text("{who} no longer has to attack every enemy in sight."),
    Panic.NERVOUS_TWITCH: Text("{who}'s nervous twitch stops."),
    Panic.TREMBLE: Text("{who} stops trembling."),
    Panic.DROP_ITEM: Text("{who} has a firm grip again."),
    Panic.BERSERK: Text("{who} is no longer berserk."),
    StressResponse.JUMPY: Text("{who} is no longer Jumpy."),
    StressResponse.TUNNEL_VISION: Text("{who} no longer has Tunnel Vision."),
    StressResponse.AGGRAVATED: Text("{who} is no longer Aggravated."),
    StressResponse.SHAKES: Text("{who} no longer has the Shakes."),
    StressResponse.FRANTIC: Text("{who} is no longer Frantic."),
    StressResponse.DEFLATED: Text("{who} is no longer Deflated."),
}
_RESPONSE_GOES_ON: dict[Response, Text] = {
    Panic.PARANOID: Text("{who} is already Paranoid."),
    Panic.HESITANT: Text("{who} is already Hesitant."),
    Panic.FREEZE: Text("{who} is already frozen with fear."),
    Panic.SEEK_COVER: Text("{who} is already seeking cover."),
    Panic.SCREAM: Text("{who} is already screaming."),
    Panic.FLEE: Text("{who} is already fleeing."),
    Panic.FRENZY: Text("{who} is already in a frenzy."),
    Panic.CATATONIC: Text("{who} is already Catatonic."),
    Panic.OVERKILL: Text("{who} is already attacking every enemy in sight."),
    Panic.NERVOUS_TWITCH: Text("{who} already has a nervous twitch."),
    Panic.TREMBLE: Text("{who} is already trembling."),
    Panic.DROP_ITEM: Text("{who} has already dropped something."),
    Panic.BERSERK: Text("{who} is already berserk."),
    StressResponse.JUMPY: Text("{who} is already Jumpy."),
    StressResponse.TUNNEL_VISION: Text("{who} already has Tunnel Vision."),
    StressResponse.AGGRAVATED: Text("{who} is already Aggravated."),
    StressResponse.SHAKES: Text("{who} already has the Shakes."),
    StressResponse.FRANTIC: Text("{who} is already Frantic."),
    StressResponse.DEFLATED: Text("{who} is already Deflated."),
}


def condition_starts(who: Character, condition: Affliction) -> Text:
    """For a condition without Tiers. The others are shown as a figure, such as `Burning 0 → 2`."""
    return _STARTS[condition].given(who=who)


def condition_ends(who: Character, affliction: Affliction) -> Text:
    if isinstance(affliction, Wound):
        return Text("{who}'s wound has healed ({part}).", who=who, part=affliction.part)
    if isinstance(affliction, Emotion):
        return Text("{who} is free of the emotion “{emotion}”.", who=who, emotion=affliction.name)
    by_name = Text("{who} no longer has the condition “{condition}”.", condition=affliction)
    return _CONDITION_ENDS.get(affliction, by_name).given(who=who)


def response_ends(who: Character, response: Response) -> Text:
    if isinstance(response, MentalTrauma):
        return Text("{who} no longer has the mental trauma “{trauma}”.", who=who, trauma=response)
    by_name = Text("{who} no longer has the response “{response}”.", response=response)
    return _RESPONSE_ENDS.get(response, by_name).given(who=who)


def response_goes_on(who: Character, response: Response) -> Text:
    if isinstance(response, MentalTrauma):
        return Text("{who} already has the mental trauma “{trauma}”.", who=who, trauma=response)
    by_name = Text("{who} already has the response “{response}”.", response=response)
    return _RESPONSE_GOES_ON.get(response, by_name).given(who=who)
