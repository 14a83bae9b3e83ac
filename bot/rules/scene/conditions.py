"""Conditions added, removed and corrected by hand."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from ..alien.editions.edition import hardship_called
from ..alien.fight.hazards import Hazard, HazardKind
from ..alien.stress.level import StressAdd
from ..alien.stress.people import why_helpless
from ..alien.survival.air import air_is_a_supply, set_breathing, why_needs_no_air
from ..alien.survival.exposure import exposure_to, why_untouched
from ..core.command import Access, Command, Once, ask_for
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.options import NAME, ONLY_ALIEN, Between, Help
from ..core.refusal import Refusal, refuse_if
from ..core.tiers import change_tier, set_tier
from ..reading.completion import Who
from ..reading.matching import match_word, words_fitting
from ..reading.who import named_by_button, select, why_dead_or_object
from ..soulshards.anatomy import why_lacks_part
from ..soulshards.blows import take_wound
from ..soulshards.gaining import AirChanged, gain_condition, why_immune
from ..soulshards.tiers import settle_breath
from ..state import limits
from ..state.afflictions import Affliction, Condition, HouseCondition
from ..state.character import Character
from ..state.fight.vitals import Exposure, Limit
from ..state.game import Game
from ..text import Listed, Named, Phrase, Text
from .condition_names import (
    CONDITIONS,
    HELD_CONDITIONS,
    ConditionDefine,
    Detail,
    HouseText,
    OtherGamesCondition,
    UnknownCondition,
    detail_of,
    held_under,
    read_affliction,
    read_condition,
)


class ConditionEdited(CharacterEvent, public=True):
    affliction: Affliction
    before: int
    after: int


class HeldUp(CharacterEvent, public=True):
    affliction: Affliction
    tier: int


class StoodUp(CharacterEvent, public=True):
    pass


@contextmanager
def _editing(draft: Draft, character: Character, affliction: Affliction) -> Iterator[None]:
    before = character.body.tier(affliction)
    with draft.collecting() as steps:
        yield
    draft.report_with(ConditionEdited(character, affliction, before, character.body.tier(affliction)), steps)


def _lower_to(draft: Draft, character: Character, affliction: Affliction, wanted: int) -> None:
    body = character.body
    set_tier(draft, character, affliction, wanted - body.lent_tiers(affliction), correction=True)
    if (left := body.tier(affliction)) > wanted:
        draft.report(HeldUp(character, affliction, left))
    if affliction is Condition.UNCONSCIOUS and not wanted:
        set_tier(draft, character, Condition.UNAWARE, 0)
    if affliction is Condition.SUFFOCATING and not wanted and body.airless:
        _set_air(draft, character, available=True)


def _set_air(draft: Draft, character: Character, available: bool) -> None:
    character.body.airless = not available
    draft.report(AirChanged(character, available))
    settle_breath(draft, character)


class ConditionAdd(Action, slash="condition add", access=Access.PLAYER):
    help = Help("Gain a condition. The bot applies all that follows from it")
    title = Text("Conditions gained")

    condition: Annotated[str, Help("Which condition"), CONDITIONS]
    tier: Annotated[int, Between(1, limits.TIER), Help("How many Tiers (levels) of it to gain. Default: 1")] = 1
    who: Who = None
    detail: Detail = None
    every: Annotated[
        Limit | None,
        ONLY_ALIEN,
        Help("ALIEN: how often a hardship such as Freezing is rolled for. Default: as in the book"),
    ] = None
    modifier: Annotated[
        int | None, Between(-20, 20), ONLY_ALIEN, Help("ALIEN: dice to add to a hardship's rolls, such as 2 or -1")
    ] = None

    def is_live(self, draft: Draft) -> bool:
        character = named_by_button(draft.game, self.who)
        return not (character and character.dead)

    def apply(self, draft: Draft) -> None:
        selection = select(draft, self.who)
        try:
            condition, detail = read_condition(draft, self.condition, self.detail)
        except (UnknownCondition, OtherGamesCondition) as refusal:
            refusal.offers = list(self._ways_on(draft, refusal))
            raise
        part = detail if condition is Condition.WOUNDED else None
        self._check_the_clock(draft, condition)

        def obstacle(who: Character) -> Text | None:
            return (
                why_immune(who, condition)
                or why_untouched(draft.game, who, condition)
                or why_lacks_part(selection, who, part)
            )

        for character in selection.unless(obstacle):
            if condition is Condition.WOUNDED:
                take_wound(draft, character, self.tier, part)
                continue
            affliction = read_affliction(draft, character, condition, detail)
            with _editing(draft, character, affliction):
                if hardship_called(draft.game, affliction):
                    self._expose(draft, character, affliction)
                else:
                    gain_condition(draft, character, affliction, self.tier)

    def _check_the_clock(self, draft: Draft, condition: Affliction) -> None:
        hardship = hardship_called(draft.game, condition)
        if hardship is None and (self.every or self.modifier):
            no_clock = Text(
                "The game clock does not work on the condition “{condition}”. Leave out `every` and `modifier`."
            )
            raise Refusal(no_clock.given(condition=condition))
        if hardship and self.modifier and hardship.skill is None:
            raise Refusal(
                Text("The condition “{condition}” has no roll to modify. Leave out `modifier`.", condition=condition)
            )

    def _expose(self, draft: Draft, character: Character, condition: Affliction) -> None:
        """Adding a hardship again changes how it runs, if `every` or `modifier` is given, and otherwise its Tier."""
        changes_the_clock = bool(self.every) or self.modifier is not None
        if changes_the_clock and exposure_to(character, condition):
            draft.require_gm(Text("Only a GM can change how a hardship runs."))
        if not (changes_the_clock and character.body.tier(condition)) or self.tier > 1:
            change_tier(draft, character, condition, self.tier)
        exposure = exposure_to(character, condition)
        if exposure is None:
            # They have had it since before the clock worked on it.
            exposure = Exposure(condition)
            character.vitals.exposures.append(exposure)
        if self.every:
            exposure.every, exposure.minutes = self.every, 0
        if self.modifier is not None:
            exposure.modifier = self.modifier

    def _ways_on(self, draft: Draft, refusal: Refusal) -> Iterator[tuple[Phrase, Command]]:
        meant = refusal.condition if isinstance(refusal, OtherGamesCondition) else None
        if meant is Condition.EMOTIONAL:
            yield Text("Stress +1"), Once(card=draft.last_id, command=StressAdd(who=self.who))
        if meant is Condition.BURNING and draft.is_gm:
            yield Text("Set on fire"), ask_for(Hazard, "amount", kind=HazardKind.FIRE, who=self.who)
        if draft.is_gm and meant is None and len(self.condition) <= limits.NAME_LENGTH:
            house = ask_for(HouseConditionAdd, "text", condition=self.condition, tier=self.tier, who=self.who)
            yield Text("Make it a house condition"), house


class HouseConditionAdd(Action, tap="house"):
    """Make a house condition and give it to someone, in one step."""

    title = Text("House condition")

    condition: Annotated[str, NAME]
    tier: int = 1
    who: Who = None
    text: HouseText

    def apply(self, draft: Draft) -> None:
        ConditionDefine(name=self.condition, text=self.text).apply(draft)
        ConditionAdd(condition=self.condition, tier=self.tier, who=self.who).apply(draft)


class ConditionRemove(Action, slash="condition remove", access=Access.PLAYER):
    help = Help("Stand up if you are Prone. A GM can remove any condition")
    title = Text("Conditions removed")

    condition: Annotated[str, Help("Which condition"), HELD_CONDITIONS]
    tier: Annotated[
        int | None, Between(1, limits.TIER), Help("How many Tiers (levels) to remove. Default: all of them")
    ] = None
    who: Who = None
    detail: Detail = None

    def apply(self, draft: Draft) -> None:
        condition, detail = read_condition(draft, self.condition, self.detail)
        if condition is not Condition.PRONE:
            draft.require_gm(Text("Only a GM can remove a condition other than Prone."))

        def obstacle(character: Character) -> Text | None:
            if not self._meant(draft, character, condition, detail):
                return self._not_held(character, condition)
            return None if draft.is_gm else why_cannot_stand(draft.game, character)

        for character in select(draft, self.who).unless(obstacle):
            if condition is Condition.PRONE and not why_cannot_stand(draft.game, character):
                stand_up(draft, character)
                continue
            for affliction in self._meant(draft, character, condition, detail):
                wanted = max(0, character.body.tier(affliction) - self.tier) if self.tier else 0
                with _editing(draft, character, affliction):
                    _lower_to(draft, character, affliction, wanted)

    def _meant(
        self, draft: Draft, character: Character, condition: Condition | HouseCondition, detail: str | None
    ) -> list[Affliction]:
        """With no detail and no tier, every wound or every emotion goes."""
        held = held_under(character, condition)
        if not held or not (detail or self.tier):
            return held
        if not detail:
            return [read_affliction(draft, character, condition, None)]
        by_detail = {Named(detail_of(affliction)): affliction for affliction in held}
        if not words_fitting(draft.language, detail, list(by_detail)):
            return []
        return [by_detail[match_word(draft.language, detail, by_detail, self._not_held(character, condition))]]

    def _not_held(self, character: Character, condition: Condition | HouseCondition) -> Text:
        if held := held_under(character, condition):
            return Text("{who} has only {held}.", who=character, held=Listed(held))
        return Text("{who} does not have the condition “{condition}”.", who=character, condition=condition)


class ConditionSet(Action, slash="condition set"):
    help = Help("GM: set a condition to an exact Tier, without any rolls or side effects")
    title = Text("Conditions corrected")

    condition: Annotated[str, Help("Which condition"), CONDITIONS]
    tier: Annotated[int, Between(0, limits.TIER), Help("The new Tier")]
    who: Who = None
    detail: Detail = None

    def apply(self, draft: Draft) -> None:
        """Set the Tier as it counts, which includes any Tiers that another condition lends."""
        condition, detail = read_condition(draft, self.condition, self.detail)
        selection = select(draft, self.who)
        part = detail if condition is Condition.WOUNDED else None

        def obstacle(character: Character) -> Text | None:
            if why := why_lacks_part(selection, character, part):
                return why
            # What cannot be gained can still be lowered.
            if why := why_immune(character, condition) or why_untouched(draft.game, character, condition):
                held = character.body.tier(read_affliction(draft, character, condition, detail))
                return why if self.tier > held else None
            return None

        for character in selection.unless(obstacle):
            affliction = read_affliction(draft, character, condition, detail)
            rise = self.tier - character.body.tier(affliction)
            with _editing(draft, character, affliction):
                if rise < 0:
                    _lower_to(draft, character, affliction, self.tier)
                elif rise and affliction is Condition.SUFFOCATING:
                    gain_condition(draft, character, affliction, rise)
                else:
                    set_tier(draft, character, affliction, character.body.own_tier(affliction) + rise, correction=True)


def why_cannot_stand(game: Game, character: Character) -> Text | None:
    standing = None if character.body.tier(Condition.PRONE) else Text("{who} is already standing.", who=character)
    return why_helpless(game, character) or standing


def stand_up(draft: Draft, character: Character) -> None:
    draft.report(StoodUp(character))
    set_tier(draft, character, Condition.PRONE, 0)


class StandUp(Action, tap="stand", access=Access.PLAYER):
    character: int

    def is_live(self, draft: Draft) -> bool:
        character = draft.game.character(self.character)
        return character is not None and not why_cannot_stand(draft.game, character)

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        refuse_if(why_cannot_stand(draft.game, character))
        stand_up(draft, character)


class Air(Action, slash="air"):
    help = Help("GM: take the air away, or give it back. In ALIEN, characters then use their own supply")
    title = Text("Air")

    available: Annotated[bool, Help("Whether there is air to breathe")]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        selection = select(draft, self.who)
        if air_is_a_supply(draft.game):
            for character in selection.unless(why_needs_no_air):
                set_breathing(draft, character, on_own_air=not self.available)
            return
        for character in selection.unless(why_dead_or_object):
            _set_air(draft, character, self.available)
