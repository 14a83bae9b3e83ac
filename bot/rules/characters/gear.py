"""Picking things up and putting them down, in either game."""

from typing import Annotated

from ..alien.fight.gear import KIT, carry, read_thing, thing_called
from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event
from ..core.options import NAME, REASON, Help
from ..reading.completion import Suggest, Who
from ..reading.d12_weapons import names_a_d12_skill, read_d12_weapon
from ..reading.gear import read_thing_stats
from ..reading.names import require_visible
from ..reading.who import select
from ..rulesets import Feature
from ..state.character import Character
from ..state.fight.gear import Thing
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


def new_thing(draft: Draft, name: str, stats: str | None = None) -> Thing:
    """Where both games are played, stats that name a d12 skill make it a Soulshards attack."""
    game = draft.game
    is_d12 = stats and game.includes(Feature.SOULSHARDS) and names_a_d12_skill(draft, stats)
    if is_d12 or not game.includes(Feature.ALIEN):
        return Thing(0, name, d12=read_d12_weapon(draft, stats) if stats else None)
    thing = thing_called(draft.language, name)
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
        NAME,
        Help("Its name. For something from the list, that is all you need").in_soulshards(Text("Its name")),
        _KNOWN_THINGS,
    ]
    who: Who = None
    stats: ThingStats = None

    def apply(self, draft: Draft) -> None:
        require_visible(self.item)
        thing = new_thing(draft, self.item, self.stats)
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
