"""What an action adds to the recap of a Soulshards session."""

from ..core.common_events import TierChanged
from ..core.event import Event
from ..state.afflictions import Affliction, Condition, Wound
from ..state.character import Character
from ..state.recap import MOST_CONDITIONS, Moment, Ordeal, Point, WoundTaken
from ..state.stats import Stat
from .tiers import PoolChanged

# These come and go with every fall, or are told in a line of their own.
_NOT_LISTED = (Condition.PRONE, Condition.UNAWARE, Condition.UNCONSCIOUS, Condition.DEAD)


def ordeal_of(character: Character, events: list[Event]) -> Ordeal | None:
    """None if the events hold nothing that the recap tells of this character."""
    changes = [event for event in events if isinstance(event, TierChanged) and event.who is character]
    gained = [change.affliction for change in changes if not change.before]
    ended = [change.affliction for change in changes if not change.after]
    wounds = [
        WoundTaken(change.affliction.part, change.after)
        for change in changes
        if isinstance(change.affliction, Wound) and change.after > change.before
    ]
    moment = (
        Moment.DEATH
        if Condition.DEAD in gained
        else Moment.BROKEN
        if Condition.UNCONSCIOUS in gained
        else Moment.STRESS
    )
    ordeal = Ordeal(
        character.id,
        _grit_before_and_after(character, events, moment),
        falls=gained.count(Condition.UNCONSCIOUS),
        worst_wound=max(wounds, key=lambda wound: wound.tier, default=None),
        gained=_listed(gained),
        shaken_off=_listed(ended),
    )
    return None if ordeal == Ordeal(character.id) else ordeal


def _listed(afflictions: list[Affliction]) -> list[Affliction]:
    return [held for held in dict.fromkeys(afflictions) if held not in _NOT_LISTED][:MOST_CONDITIONS]


def _grit_before_and_after(character: Character, events: list[Event], moment: Moment) -> list[Point]:
    now = character.body.pools.get(Stat.GRIT)
    theirs = (event for event in events if isinstance(event, PoolChanged) and event.who is character)
    levels_before = [event.before for event in theirs if event.pool is Stat.GRIT]
    if now is None or not (levels_before or moment):
        return []
    return [Point(0, next(iter(levels_before), now), Moment.STRESS), Point(1, now, moment)]
