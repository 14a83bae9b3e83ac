"""Picking things up, changing them and putting them down, in either game."""

import re
from dataclasses import replace
from typing import Annotated

from ..alien.fight.gear import KIT, carry, number_apart, read_thing, thing_called
from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event, TargetEvent
from ..core.options import NAME, REASON, Help
from ..core.refusal import Refusal
from ..reading.completion import CHARACTERS, Suggest, Who
from ..reading.d12_weapons import names_a_d12_skill, read_d12_weapon
from ..reading.gear import read_aside, read_thing_stats, remark_of, require_no_signed_amount, split_asides
from ..reading.names import require_visible
from ..reading.who import select, select_anyone
from ..rulesets import Feature
from ..state import limits
from ..state.character import Character
from ..state.fight.gear import Thing
from ..state.words import Kind
from ..text import Text

CARRIED = Suggest(lambda typing: [thing for who in typing.subjects() for thing in who.gear])
_KNOWN_THINGS = Suggest(lambda typing: KIT if typing.game.includes(Feature.ALIEN) else (), free_text=True)

ThingStats = Annotated[
    str | None,
    REASON,
    Help("Its stats. ALIEN: bonus 1, damage 2, short to long, ammo 3. Soulshards: martial, damage 4")
    .in_alien(Text("Its stats, such as: bonus 1, damage 2, short to long, ammo 3. Or: armour 2. Or: power 3"))
    .in_soulshards(Text("For an attack, such as: martial, damage 4. Or: guile against zeal, fear damage 3")),
]


class GearChanged(CharacterEvent):
    thing: Thing
    added: bool

    def without_numbers(self) -> Event | None:
        return self if self.thing.weapon or self.thing.d12 else None


def _is_a_d12_attack(draft: Draft, stats: str | None) -> bool:
    """Where both games are played, stats that name a d12 skill make a Soulshards attack."""
    game = draft.game
    return not game.includes(Feature.ALIEN) or bool(
        stats and game.includes(Feature.SOULSHARDS) and names_a_d12_skill(draft, stats)
    )


def new_thing(draft: Draft, typed: str, stats: str | None = None) -> Thing:
    """Numbers in brackets after the name are its stats too."""
    name, aside = split_asides(typed)
    name = name[: limits.NAME_LENGTH].rstrip()
    if _is_a_d12_attack(draft, stats):
        return Thing(0, name, d12=read_d12_weapon(draft, stats) if stats else None, remark=remark_of([aside]))
    thing = read_aside(draft.language, aside, thing_called(draft.language, name))
    read_thing_stats(draft.language, stats or "", thing)
    return thing


def read_carried(draft: Draft, character: Character, typed: str) -> Thing:
    things = list(filter(draft.game.plays_thing, character.gear))
    return read_thing(draft, typed, things, Text("{who} carries no {typed}.", who=character))


class GearAdd(Action, slash="gear add", access=Access.PLAYER):
    help = Help("Pick up a weapon, a suit or anything else. In Soulshards, any attack is a piece of gear")
    title = Text("Gear")

    item: Annotated[
        str,
        REASON,
        Help("Its name. For something from the list, that is all you need").in_soulshards(Text("Its name")),
        _KNOWN_THINGS,
    ]
    who: Who = None
    stats: ThingStats = None

    def apply(self, draft: Draft) -> None:
        require_visible(self.item)
        if (length := len(split_asides(self.item)[0])) > limits.NAME_LENGTH:
            too_long = Text("A name can be {most} letters long, and this one has {length}. Shorten it.")
            raise Refusal(too_long.given(most=limits.NAME_LENGTH, length=length))
        thing = new_thing(draft, self.item, self.stats)
        if thing.remark and len(self.item) <= limits.NAME_LENGTH and not re.search(r"\d", self.item):
            # `Keycard (red)` is all name.
            thing = replace(thing, name=self.item, remark="")
        for character in select(draft, self.who).characters:
            draft.report(GearChanged(character, carry(draft, character, thing), added=True))


class GearRemove(Action, slash="gear remove", access=Access.PLAYER):
    help = Help("Put something down")
    title = Text("Gear")

    item: Annotated[str, Help("The thing to put down"), CARRIED]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        def empty_handed(character: Character) -> Text | None:
            return (
                None
                if any(map(draft.game.plays_thing, character.gear))
                else Text("{who} carries nothing.", who=character)
            )

        for character in select(draft, self.who).unless(empty_handed):
            thing = read_carried(draft, character, self.item)
            character.gear.remove(thing)
            draft.report(GearChanged(character, thing, added=False))


class GearEdited(CharacterEvent):
    before: Thing
    thing: Thing

    def without_numbers(self) -> Event | None:
        return self if self.thing.weapon or self.thing.d12 else None


class GearGiven(TargetEvent):
    thing: Thing

    def without_numbers(self) -> Event | None:
        is_in_the_open = self.thing.weapon or self.thing.d12 or Kind.PC in (self.who.kind, self.target.kind)
        return self if is_in_the_open else None


class GearEdit(Action, slash="gear edit", access=Access.PLAYER):
    help = Help("Change a thing's stats, refill it, rename it, or hand it to someone")
    title = Text("Gear")

    item: Annotated[str, Help("The thing to change. With nothing else given, it is refilled"), CARRIED]
    who: Who = None
    stats: Annotated[
        ThingStats,
        Help("What changes, such as: air 5. Or: damage 3. Or: medical aid +2").in_soulshards(
            Text("The whole attack, such as: martial, damage 4")
        ),
    ] = None
    name: Annotated[str | None, NAME, Help("A new name")] = None
    give: Annotated[str | None, Help("The character to hand it to"), CHARACTERS] = None

    def apply(self, draft: Draft) -> None:
        for character in [select(draft, self.who).one()] if self.give else select(draft, self.who).characters:
            thing = read_carried(draft, character, self.item)
            if self.stats or self.name or not self.give:
                before = replace(thing)
                self._change(draft, character, thing)
                draft.report(GearEdited(character, before, thing))
            if self.give:
                _hand_over(draft, character, thing, select_anyone(draft, self.give).one())

    def _change(self, draft: Draft, character: Character, thing: Thing) -> None:
        if self.name:
            require_visible(self.name)
            thing.name, thing.number = self.name, 1
            number_apart(character, thing)
        if self.stats and (thing.d12 or (_is_a_d12_attack(draft, self.stats) and not thing.has_alien_numbers)):
            thing.d12 = read_d12_weapon(draft, self.stats)
        elif self.stats:
            require_no_signed_amount(draft.language, self.stats)
            # `ammo 1` says how much is left, and a reload still fills the gun.
            full = thing.full
            read_thing_stats(draft.language, self.stats, thing)
            thing.full = 1 if thing.weapon and thing.weapon.single_shot else max(thing.full, full)
        elif not self.name:
            if thing.left >= thing.full:
                raise Refusal(
                    Text("{thing} needs no refill. Say what to change, with `stats`, `name` or `give`.", thing=thing)
                )
            thing.left = thing.full


def _hand_over(draft: Draft, giver: Character, thing: Thing, taker: Character) -> None:
    if taker is giver:
        raise Refusal(Text("{who} already carries {thing}. Name someone else in `give`.", who=giver, thing=thing))
    giver.gear.remove(thing)
    draft.report(GearGiven(giver, taker, carry(draft, taker, replace(thing, number=1))))
