"""Conditions added, removed, corrected and defined by hand."""

from collections.abc import Iterator
from contextlib import contextmanager

from .. import limits
from ..action import Access, Action, CharacterEvent, Event, Table
from ..refusal import Refusal, require_length, require_range
from ..state import Character, Game
from ..stats import stat
from ..terms import Condition, Kind
from ..text import COMMAS, fold, listed, match, match_word, spaced
from ..who import corpse, not_a_creature, select
from .emotions import emotion_label
from .harm import gain_fatigue, lacks_part, take_wound
from .parts import woundable_parts
from .tiers import (
    can_breathe,
    change_tier,
    details,
    labelled,
    lent_tiers,
    own_tier,
    set_tier,
    settle_breath,
    tier,
    wounds,
)

BUILT_IN = [each.value for each in Condition]
DETAILED = (Condition.WOUNDED, Condition.EMOTIONAL)
_FOR_OBJECTS = (Condition.BURNING, Condition.SLICK)


class ConditionEdited(CharacterEvent):
    label: str
    after: int


class HeldUp(CharacterEvent):
    label: str
    tier: int


class StoodUp(CharacterEvent):
    pass


class AirChanged(CharacterEvent):
    available: bool


class ConditionDefined(Event):
    name: str
    text: str


def condition_names(game: Game) -> list[str]:
    return list(dict.fromkeys([*BUILT_IN, *game.house_texts]))


def _read_condition(game: Game, typed: str, detail: str | None) -> str:
    condition = match_word(typed, condition_names(game), "condition")
    if detail and condition not in DETAILED:
        raise Refusal(f"{condition} takes no detail; only Wounded and Emotional do. Leave it out.")
    return condition


def _immunity(character: Character, condition: str) -> str | None:
    if character.kind is Kind.OBJECT and condition in BUILT_IN and condition not in _FOR_OBJECTS:
        return "is an object, and takes only Burning, Slick and house conditions"
    if condition == Condition.BURNING and stat(character, "fire-immune"):
        return "is immune to fire"
    return corpse(character)


def _label(character: Character, condition: str, detail: str | None) -> str:
    """The one label meant. Without a detail, that is clear only if the character has just one."""
    if condition not in DETAILED:
        return condition
    if detail and condition == Condition.EMOTIONAL:
        return emotion_label(character, detail)
    if detail:
        parts = [*woundable_parts(character), *wounds(character)]
        return labelled(condition, match_word(detail, parts, f"part of {character.name}"))
    held = list(details(character, condition))
    if len(held) != 1:
        example = "Fear" if condition == Condition.EMOTIONAL else "left arm"
        raise Refusal(f"Say which with detail, such as {listed(held, 'or') or example}.")
    return labelled(condition, held[0])


@contextmanager
def _editing(table: Table, character: Character, label: str) -> Iterator[None]:
    """Reports the outcome ahead of the steps that led to it."""
    position = len(table.events)
    yield
    table.report_ahead(position, ConditionEdited(character, label, tier(character, label)))


def _add(table: Table, character: Character, label: str, tiers: int) -> None:
    if label == Condition.FATIGUED:
        gain_fatigue(table, character, tiers)
        return
    if label == Condition.SUFFOCATING and can_breathe(character):
        character.body.airless, character.body.breath_spent = True, stat(character, "breath")
        table.report(AirChanged(character, available=False))
    change_tier(table, character, label, tiers)


def _lower_to(table: Table, character: Character, label: str, wanted: int) -> None:
    set_tier(table, character, label, wanted - lent_tiers(character, label), correction=True)
    if (left := tier(character, label)) > wanted:
        table.report(HeldUp(character, label, left))
    if label == Condition.UNCONSCIOUS and not wanted:
        set_tier(table, character, Condition.UNAWARE, 0)
    if label == Condition.SUFFOCATING and not wanted and character.body.airless:
        _set_air(table, character, available=True)


def _set_air(table: Table, character: Character, available: bool) -> None:
    character.body.airless = not available
    table.report(AirChanged(character, available))
    settle_breath(table, character)


class ConditionAdd(Action, slash="condition add", access=Access.PLAYER):
    condition: str
    tier: int = 1
    who: str | None = None
    detail: str | None = None

    def apply(self, table: Table) -> None:
        selection = select(table, self.who)
        condition = _read_condition(table.game, self.condition, self.detail)
        require_range("tier", self.tier, 1, limits.TIER)
        part = self.detail if condition == Condition.WOUNDED else None
        for character in selection.able(
            lambda each: _immunity(each, condition) or lacks_part(each, part, selection.characters)
        ):
            if condition == Condition.WOUNDED:
                take_wound(table, character, self.tier, part)
                continue
            label = _label(character, condition, self.detail)
            with _editing(table, character, label):
                _add(table, character, label, self.tier)


class ConditionRemove(Action, slash="condition remove", access=Access.PLAYER):
    condition: str
    tier: int | None = None
    who: str | None = None
    detail: str | None = None

    def apply(self, table: Table) -> None:
        condition = _read_condition(table.game, self.condition, self.detail)
        if condition != Condition.PRONE:
            table.require_gm("remove a condition other than Prone")
        selection = select(table, self.who)
        require_range("tier", self.tier, 1, limits.TIER)

        def obstacle(character: Character) -> str | None:
            if not self._held(character, condition, alone=len(selection.characters) == 1):
                return f"does not have {labelled(condition, self.detail)[:80]}"
            return None if table.is_gm else cannot_stand(character)

        for character in selection.able(obstacle):
            if condition == Condition.PRONE and not cannot_stand(character):
                stand_up(table, character)
                continue
            for label in self._held(character, condition, alone=True):
                with _editing(table, character, label):
                    _lower_to(table, character, label, max(0, tier(character, label) - (self.tier or limits.TIER)))

    def _held(self, character: Character, condition: str, alone: bool) -> list[str]:
        if condition not in DETAILED:
            return [condition] if tier(character, condition) else []
        held = {detail: labelled(condition, detail) for detail in details(character, condition)}
        if not held or not (self.detail or self.tier):
            return list(held.values())
        if not self.detail:
            return [_label(character, condition, None)]
        if not (alone or any(fold(detail).startswith(fold(self.detail)) for detail in held)):
            return []
        what = "wound" if condition == Condition.WOUNDED else "emotion"
        return [match(self.detail, held, f"{what} of {character.name}'s")]


class ConditionSet(Action, slash="condition set"):
    condition: str
    tier: int
    who: str | None = None
    detail: str | None = None

    def apply(self, table: Table) -> None:
        condition = _read_condition(table.game, self.condition, self.detail)
        require_range("tier", self.tier, 0, limits.TIER)

        selection = select(table, self.who)
        part = self.detail if condition == Condition.WOUNDED else None

        def obstacle(character: Character) -> str | None:
            if why := lacks_part(character, part, selection.characters):
                return why
            why = _immunity(character, condition)
            return why if why and self.tier > tier(character, _label(character, condition, self.detail)) else None

        for character in selection.able(obstacle):
            label = _label(character, condition, self.detail)
            rise = self.tier - tier(character, label)
            with _editing(table, character, label):
                if rise < 0:
                    _lower_to(table, character, label, self.tier)
                elif rise and label == Condition.SUFFOCATING:
                    _add(table, character, label, rise)
                else:
                    set_tier(table, character, label, own_tier(character, label) + rise, correction=True)


def cannot_stand(character: Character) -> str | None:
    return corpse(character) or ("is Unconscious, and cannot stand" if character.unconscious else None)


def stand_up(table: Table, character: Character) -> None:
    table.report(StoodUp(character))
    set_tier(table, character, Condition.PRONE, 0)


class StandUp(Action, tap="stand", access=Access.PLAYER):
    character: int

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        if why := cannot_stand(character) or (None if tier(character, Condition.PRONE) else "is already standing"):
            raise Refusal(f"{character.name} {why}.")
        stand_up(table, character)


class Air(Action, slash="air"):
    available: bool
    who: str | None = None

    def apply(self, table: Table) -> None:
        for character in select(table, self.who).able(not_a_creature):
            _set_air(table, character, self.available)


class ConditionDefine(Action, slash="condition define"):
    name: str
    text: str

    def apply(self, table: Table) -> None:
        game = table.game
        require_length("the name", self.name, limits.NAME_LENGTH)
        require_length("the text", self.text, limits.HOUSE_TEXT_LENGTH)
        if not (fold(spaced(self.name)) and self.text) or "(" in self.name or COMMAS.search(self.name):
            raise Refusal("Give a name, without commas or brackets, and some text.")
        known = {fold(spaced(name)): name for name in condition_names(game)}
        name = known.get(fold(spaced(self.name)), self.name)
        game.house_texts[name] = self.text
        if len(condition_names(game)) > len(BUILT_IN) + limits.HOUSE_CONDITIONS:
            raise Refusal(f"A game holds {limits.HOUSE_CONDITIONS} house conditions. Redefine one of them instead.")
        table.report(ConditionDefined(name, self.text))
