"""Carrying things, and the list of those that need only their name."""

from dataclasses import replace

from ...core.command import Access
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent
from ...core.language import ENGLISH, Language
from ...core.refusal import Refusal, refuse_if
from ...reading.completion import Suggest
from ...reading.kit_names import is_only_its_name, kit_named_in
from ...reading.matching import GONE, by_ref, is_ref, match_word, words_fitting
from ...reading.spelling import fold
from ...rulesets import Feature
from ...state import limits
from ...state.character import Character
from ...state.fight.gear import Kit, Range, Thing, Weapon
from ...state.stats import Stat
from ...state.words import Kind
from ...text import Text
from ..stress.people import why_helpless


def _gun(bonus: int, damage: int, shortest: Range, longest: Range, ammo: int, **traits: bool) -> Thing:
    weapon = Weapon(bonus, damage, shortest, longest, **traits)
    return Thing(0, weapon=weapon, supply=Stat.AMMO, full=ammo, left=ammo)


# A suit's armour is the edition's.
KIT = {
    Kit.CLUB: Thing(0, weapon=Weapon(bonus=1, damage=1)),
    Kit.KNIFE: Thing(0, weapon=Weapon(bonus=1, damage=2)),
    Kit.FIRE_AXE: Thing(0, weapon=Weapon(bonus=0, damage=2, piercing=True)),
    Kit.CUTTING_TORCH: Thing(0, weapon=Weapon(bonus=-1, damage=3, piercing=True)),
    Kit.PISTOL: _gun(2, 2, Range.ADJACENT, Range.MEDIUM, ammo=2),
    Kit.REVOLVER: _gun(1, 3, Range.SHORT, Range.MEDIUM, ammo=1),
    Kit.SHOTGUN: _gun(2, 3, Range.ADJACENT, Range.SHORT, ammo=1),
    Kit.BOLT_GUN: _gun(-1, 3, Range.ADJACENT, Range.SHORT, ammo=1, piercing=True, single_shot=True),
    Kit.PULSE_RIFLE: _gun(2, 2, Range.SHORT, Range.LONG, ammo=3, piercing=True, full_auto=True),
    Kit.SMARTGUN: _gun(3, 3, Range.SHORT, Range.LONG, ammo=3, piercing=True, full_auto=True),
    Kit.INCINERATOR: _gun(1, 2, Range.SHORT, Range.SHORT, ammo=2, fire=True),
    Kit.RIOT_VEST: Thing(0),
    Kit.COMBAT_ARMOUR: Thing(0),
    Kit.PRESSURE_SUIT: Thing(0, mobility=-2, supply=Stat.AIR, full=4, left=4),
    Kit.COMPRESSION_SUIT: Thing(0, mobility=-1, supply=Stat.AIR, full=5, left=5),
    Kit.MOTION_TRACKER: Thing(0, supply=Stat.POWER, full=5, left=5),
}
WEAPONS = Suggest(lambda typing: [thing for who in typing.subjects() for thing in typing.game.weapons_of(who)])


class Readied(CharacterEvent, public=True):
    thing: Thing
    reloaded: bool


def thing_called(language: Language, name: str) -> Thing:
    """The known weapon or suit that is in a name, as in `M41A pulse rifle`, or else a thing with no numbers."""
    if kit := kit_named_in(language, name):
        return replace(KIT[kit], kit=kit, name=None if is_only_its_name(language, name, kit) else name)
    return Thing(0, name)


def carry(draft: Draft, character: Character, thing: Thing) -> Thing:
    """Gives the character a copy of their own, numbered if they have one of that name."""
    if len(character.gear) >= limits.GEAR:
        raise Refusal(
            Text(
                "{who} already carries {most} things, and cannot carry more. Use /gear remove first.",
                who=character,
                most=limits.GEAR,
            )
        )
    own = replace(thing, id=draft.new_id())
    character.gear.append(own)
    number_apart(character, own)
    return own


def number_apart(character: Character, thing: Thing) -> None:
    taken = {fold(ENGLISH.say(other)) for other in character.gear if other is not thing}
    while fold(ENGLISH.say(thing)) in taken:
        thing.number += 1


def read_thing(draft: Draft, typed: str, things: list[Thing], unknown: Text) -> Thing:
    if found := by_ref(typed, things):
        return found
    if is_ref(typed):
        raise Refusal(GONE)
    # `pulse rifle` also finds an M41A pulse rifle.
    of_that_kit = [thing for thing in things if thing.kit and thing.kit is thing_called(draft.language, typed).kit]
    if of_that_kit and not words_fitting(draft.language, typed, things):
        return of_that_kit[0]
    return match_word(draft.language, typed, things, unknown)


def counts_ammo(character: Character, thing: Thing) -> bool:
    return thing.supply is not None and character.kind is not Kind.NPC


class Ready(Action, tap="ready", access=Access.PLAYER, needs=Feature.ALIEN):
    """Picks the weapon that the attack buttons use, and can reload it."""

    character: int
    thing: int
    reload: bool = False

    def is_live(self, draft: Draft) -> bool:
        character = draft.game.character(self.character)
        thing = character.thing(self.thing) if character else None
        return thing is not None and not (self.reload and thing.left >= thing.full)

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        thing = character.thing(self.thing)
        if thing is None:
            raise Refusal(GONE)
        refuse_if(why_helpless(draft.game, character))
        if self.reload:
            if thing.left >= thing.full:
                raise Refusal(Text("{thing} is already loaded.", thing=thing))
            thing.left = thing.full
        character.arms.last_weapon = thing.id
        draft.report(Readied(character, thing, self.reload))
