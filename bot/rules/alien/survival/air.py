"""Breathing one's own supply of air."""

from typing import Annotated

from ...core.common_events import TierChanged
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent
from ...core.options import AMOUNT, Help
from ...core.refusal import refuse_if
from ...core.tiers import set_tier
from ...reading.who import why_dead
from ...rulesets import Feature
from ...state.afflictions import NO_AIR, HouseCondition
from ...state.character import Character
from ...state.fight.gear import Thing
from ...state.game import Game
from ...state.stats import Stat
from ...state.words import Kind
from ...text import Text
from ..stress.supplies import SupplyRolled, roll_supply


class BreathingChanged(CharacterEvent, public=True):
    on_own_air: bool


class AirRolled(SupplyRolled):
    """A supply roll that the bot makes by itself, which a card tells in one line."""


def air_is_a_supply(game: Game) -> bool:
    """Beside Soulshards, having no air is that game's rule."""
    return not game.includes(Feature.SOULSHARDS)


def _no_air(game: Game) -> HouseCondition:
    return game.own_version_of(NO_AIR) or NO_AIR


def is_on_own_air(game: Game, character: Character) -> bool:
    breathes = character.kind in (Kind.PC, Kind.NPC) and not character.dead
    return character.vitals.on_own_air and breathes and air_is_a_supply(game)


def air_in_use(character: Character) -> Stat | Thing | None:
    """The first thing that they carry with air left in it, and after those the rating on their sheet."""
    tank = next((thing for thing in character.gear if thing.supply is Stat.AIR and thing.left), None)
    return tank or (Stat.AIR if character.stat(Stat.AIR) else None)


def why_needs_no_air(character: Character) -> Text | None:
    if character.kind in (Kind.PC, Kind.NPC):
        return why_dead(character)
    return Text("{who} needs no air.", who=character)


def set_breathing(draft: Draft, character: Character, on_own_air: bool) -> None:
    vitals = character.vitals
    if on_own_air != vitals.on_own_air:
        vitals.on_own_air, vitals.minutes_since_air_roll = on_own_air, 0
    draft.report(BreathingChanged(character, on_own_air))
    if on_own_air:
        settle_air(draft, character)
    else:
        vitals.out_of_air = False
        set_tier(draft, character, _no_air(draft.game), 0)


def settle_air(draft: Draft, character: Character) -> None:
    """Give No Air to someone whose supply has run out, and take it away once they have air again."""
    vitals = character.vitals
    if is_on_own_air(draft.game, character) and vitals.out_of_air != (air_in_use(character) is None):
        vitals.out_of_air = not vitals.out_of_air
        set_tier(draft, character, _no_air(draft.game), int(vitals.out_of_air))


def follow_air_change(game: Game, change: TierChanged) -> None:
    """A GM who removes No Air from someone with an empty supply means that there is air to breathe again."""
    vitals = change.who.vitals
    if vitals.out_of_air and not change.after and change.affliction == _no_air(game):
        vitals.on_own_air = vitals.out_of_air = False


def roll_for_air(draft: Draft, character: Character) -> None:
    if is_on_own_air(draft.game, character) and (source := air_in_use(character)):
        roll_supply(draft, character, source, told_as=AirRolled)
        settle_air(draft, character)


class GiveAir(Action, tap="giveair", needs=Feature.ALIEN):
    title = Text("Air")

    character: int
    air: Annotated[int, AMOUNT, Help("Their air rating, such as 5 for a full suit")]

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        refuse_if(why_needs_no_air(character))
        draft.report(SupplyRolled(character, Stat.AIR, None, (), character.stat(Stat.AIR), self.air))
        character.set_stat(Stat.AIR, self.air)
