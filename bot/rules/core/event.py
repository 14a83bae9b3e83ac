"""Events are what the rules report, and the cards put them into words. `as_told` decides who is told what.

An event is a secret unless its class says otherwise. docs/architecture.md explains how to write one.
"""

import inspect
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self, dataclass_transform, get_args

from ..state.character import Character
from ..state.game import Game, Zone
from .view import IsHidden, PublicNpc, View


@dataclass_transform(frozen_default=True)
class Event:
    """Only GMs are told of it, unless the class is declared with `public=True` or has its own `for_players`."""

    public: ClassVar[bool] = False

    def __init_subclass__(cls, public: bool = False) -> None:
        dataclass(frozen=True)(cls)
        # A subclass is not public because its parent is: it may have added a number.
        cls.public = public
        if "seen_in" not in vars(cls) and any(map(_can_hold_a_secret, inspect.get_annotations(cls).values())):
            raise TypeError(f"{cls.__name__} holds a character, a zone or another event, so it needs its own seen_in")

    def characters(self) -> tuple[Character, ...]:
        """Everyone whom the event is about."""
        return ()

    def seen_in(self, view: View) -> Self:
        """The event with the view's copies of its characters. The view raises `IsHidden` for one that it lacks."""
        return self

    def for_players(self, view: View) -> "Event | None":
        """What players are told: the event, a version with less in it, or nothing."""
        return self if self.public else None


def _can_hold_a_secret(hint: object) -> bool:
    if isinstance(hint, type) and issubclass(hint, Character | Zone | Game | Event):
        return True
    return any(map(_can_hold_a_secret, get_args(hint)))


def as_told(event: Event, view: View) -> Event | None:
    """What the view's audience may be told of an event. Every event passes through here on its way to a card."""
    try:
        seen = event.seen_in(view)
    except IsHidden:
        view.left_out_a_secret = True
        return None
    if view.audience.is_gm:
        return seen
    told = seen.for_players(view)
    if told is not seen and is_about_an_npc(seen):
        view.left_out_numbers = True
    elif told is not seen:
        view.left_out_a_secret = True
    return told


def all_as_told(events: Iterable[Event], view: View) -> list[Event]:
    return [told for event in events if (told := as_told(event, view))]


def is_about_an_npc(seen: Event) -> bool:
    """Whether an event, as a view has it, is about someone whose numbers that view lacks."""
    return any(isinstance(character, PublicNpc) for character in seen.characters())


class CharacterEvent(Event):
    """Players are told all of it when it is about a PC. About an NPC, they are told what `without_numbers` gives."""

    who: Character

    def characters(self) -> tuple[Character, ...]:
        return (self.who,)

    def seen_in(self, view: View) -> Self:
        return replace(self, who=view.character(self.who))

    def for_players(self, view: View) -> Event | None:
        return self.without_numbers() if is_about_an_npc(self) else self

    def without_numbers(self) -> Event | None:
        """By default nothing. Declare the class with `public=True` if it holds none of an NPC's numbers."""
        return self if self.public else None


class TargetEvent(CharacterEvent):
    """One character does something to another."""

    target: Character

    def characters(self) -> tuple[Character, ...]:
        return self.who, self.target

    def seen_in(self, view: View) -> Self:
        return replace(self, who=view.character(self.who), target=view.character(self.target))


class BeforeAndAfter(CharacterEvent):
    """For a card that compares a character with a copy from before the action."""

    before: Character

    def characters(self) -> tuple[Character, ...]:
        return self.who, self.before

    def seen_in(self, view: View) -> Self:
        return replace(self, who=view.character(self.who), before=view.character(self.before))


class GroupEvent(Event):
    """Several characters do one thing. The hidden are left out, and so is the whole event if all are hidden."""

    group: tuple[Character, ...]

    def characters(self) -> tuple[Character, ...]:
        return self.group

    def seen_in(self, view: View) -> Self:
        shown = view.characters(self.group)
        if self.group and not shown:
            raise IsHidden
        view.left_out_a_secret |= len(shown) < len(self.group)
        return replace(self, group=shown)


class ZoneEvent(Event):
    zone: Zone

    def seen_in(self, view: View) -> Self:
        return replace(self, zone=view.zone(self.zone))
