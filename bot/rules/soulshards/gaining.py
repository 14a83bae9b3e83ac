"""Gaining a condition, by hand or from a weapon."""

from ..core.draft import Draft
from ..core.event import CharacterEvent
from ..core.tiers import change_tier
from ..reading.who import why_dead
from ..state.afflictions import Affliction, Condition
from ..state.character import Character
from ..state.stats import Stat
from ..state.words import Kind
from ..text import Text
from .blows import gain_fatigue

_FOR_OBJECTS = (Condition.BURNING, Condition.SLICK)


class AirChanged(CharacterEvent, public=True):
    available: bool


def why_immune(character: Character, condition: Affliction) -> Text | None:
    if character.kind is Kind.OBJECT and isinstance(condition, Condition) and condition not in _FOR_OBJECTS:
        return Text("{who} is an object, so it can only be Burning or Slick, or have a house condition.", who=character)
    if condition is Condition.BURNING and character.stat(Stat.FIRE_IMMUNE):
        return Text("{who} is immune to fire.", who=character)
    return why_dead(character)


def gain_condition(draft: Draft, character: Character, affliction: Affliction, tiers: int) -> None:
    body = character.body
    if affliction is Condition.FATIGUED:
        gain_fatigue(draft, character, tiers)
        return
    if affliction is Condition.SUFFOCATING and body.can_breathe:
        body.airless, body.breath_spent = True, character.stat(Stat.BREATH)
        draft.report(AirChanged(character, available=False))
    change_tier(draft, character, affliction, tiers)
