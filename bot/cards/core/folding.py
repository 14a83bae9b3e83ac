"""Folding several events into one, before any is worded."""

from collections.abc import Sequence
from dataclasses import replace

from ...rules.core.common_events import Mended, TierChanged
from ...rules.core.event import Event
from ...rules.scene.journeys import NightFell
from ...rules.scene.turns import TurnEnded, TurnStarted
from ...rules.state.afflictions import Condition

_NEW_MOMENT = (TurnStarted, TurnEnded, NightFell)


def folded(events: Sequence[Event]) -> list[Event]:
    """One blow can move Unaware three times. Only its last change is kept, counted from where the first began."""
    kept: list[Event | None] = []
    earlier: dict[int, tuple[int, TierChanged]] = {}
    for event in events:
        if isinstance(event, Mended) and kept and kept[-1] == event:
            continue  # Several of an NPC's pools were refilled.
        if isinstance(event, _NEW_MOMENT):
            earlier.clear()
        elif isinstance(event, TierChanged) and event.affliction is Condition.UNAWARE:
            if event.who.id in earlier:
                position, first = earlier[event.who.id]
                kept[position], event = None, replace(event, before=first.before)
            earlier[event.who.id] = len(kept), event
        kept.append(event)
    return [event for event in kept if event]
