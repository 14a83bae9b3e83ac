"""Events that the rules of either game may report."""

from dataclasses import replace
from typing import Self

from ..state.afflictions import Affliction
from ..state.character import Character
from ..text import Text
from .event import BeforeAndAfter, CharacterEvent, Event, GroupEvent, TargetEvent, all_as_told
from .view import View


class ReasonGiven(Event, public=True):
    reason: str


class PassedOver(CharacterEvent, public=True):
    why: Text


class Mended(CharacterEvent, public=True):
    """What players are told when an NPC is healed. An amount that stopped short would show the maximum."""


class Changed(BeforeAndAfter):
    """The sum of many steps, such as an undo or a long run."""

    def for_players(self, view: View) -> Event | None:
        # If players can see no difference, the action must not even appear in their log of this character.
        return self if self.who != self.before else None


class LongRun(GroupEvent):
    """Many turns or days, which a card sums up."""

    changes: tuple[Event, ...]
    steps: tuple[Event, ...]

    def characters(self) -> tuple[Character, ...]:
        return *self.group, *(who for event in (*self.changes, *self.steps) for who in event.characters())

    def seen_in(self, view: View) -> Self:
        changes, steps = all_as_told(self.changes, view), all_as_told(self.steps, view)
        return replace(super().seen_in(view), changes=tuple(changes), steps=tuple(steps))


def changes_between(before: list[Character], after: list[Character]) -> tuple[Changed, ...]:
    return tuple(Changed(now, then) for then, now in zip(before, after, strict=True) if then != now)


class TierChanged(CharacterEvent, public=True):
    affliction: Affliction
    before: int
    after: int
    cause: Text | None


class AttackDropped(CharacterEvent, public=True):
    pass


class DamageDealt(TargetEvent, public=True):
    pass
