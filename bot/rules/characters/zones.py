"""Places, and moving between them."""

from dataclasses import replace
from typing import Annotated, Self

from ..alien.adjacency import part_from_all
from ..alien.stress.calls import find_held, still_held
from ..alien.stress.people import why_cannot_move
from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, ZoneEvent
from ..core.options import NAME, ONLY_ALIEN, ONLY_SOULSHARDS, Between, Help
from ..core.refusal import Refusal, refuse_if
from ..core.view import View
from ..reading.completion import Suggest, Who
from ..reading.matching import GONE, by_ref, is_ref, match_name, ref
from ..reading.names import require_free_name
from ..reading.who import select
from ..reading.zone_names import close_zone, zone_but_for_a_digit, zone_called
from ..rulesets import Feature
from ..state import limits
from ..state.character import Character
from ..state.game import Game, Zone
from ..state.words import Kind, Panic
from ..text import Text, quoted

ZONES = Suggest(lambda typing: typing.game.zones)
OLD_OR_NEW_ZONES = replace(ZONES, free_text=True)
ZoneName = Annotated[str, NAME, Help("The name of a zone. A new name makes a new zone"), OLD_OR_NEW_ZONES]


class ZoneMade(ZoneEvent, public=True):
    pass


class ZoneDescribed(ZoneEvent, public=True):
    pass


class ZoneRemoved(ZoneEvent, public=True):
    left_without: tuple[Character, ...]

    def characters(self) -> tuple[Character, ...]:
        return self.left_without

    def seen_in(self, view: View) -> Self:
        return replace(self, zone=view.zone(self.zone), left_without=view.characters(self.left_without))


class Moved(CharacterEvent, public=True):
    origin: Zone | None
    destination: Zone

    def seen_in(self, view: View) -> Self:
        origin = self.origin if self.origin and view.shows(self.origin) else None
        return replace(self, who=view.character(self.who), origin=origin, destination=view.zone(self.destination))


def likely_meant(draft: Draft, name: str) -> Zone | None:
    """The zone to ask about before a new one is made. A GM is asked only about a digit in place of a letter."""
    zones = draft.game.zones
    if not draft.game.ruleset.checks_zone_names or zone_called(draft.game, name, zones):
        return None
    return zone_but_for_a_digit(name, zones) if draft.is_gm else close_zone(name, zones)


def find_or_make_zone(draft: Draft, name: str, hidden: bool = False) -> Zone:
    """A new zone is `hidden` if only hidden characters go there."""
    game, hidden_zones = draft.game, draft.hidden.zones
    zone = zone_called(draft.game, name, game.zones) or zone_called(draft.game, name, list(hidden_zones.values()))
    if zone and (hidden or not zone.hidden):
        return zone
    if zone:
        # To the players it is new, so it is told as new, and goes last.
        draft.hidden.zones = {position: other for position, other in hidden_zones.items() if other is not zone}
        game.zones = [other for other in game.zones if other is not zone]
        zone.hidden = False
        if not draft.is_gm:
            # Another spelling than the player's would show that the zone was there before.
            require_free_name(draft, name)
            zone.name = name
    else:
        require_free_name(draft, name)
        if len(game.zones) + len(hidden_zones) >= limits.ZONES:
            raise Refusal(Text("A game can have {most} zones. Make room with /zone remove.", most=limits.ZONES))
        zone = Zone(draft.new_id(), name, hidden=hidden)
    game.zones.append(zone)
    draft.report(ZoneMade(zone))
    return zone


def enter(game: Game, character: Character, zone: Zone | None) -> None:
    """Put them in another zone. They leave whoever was Adjacent, and a motion tracker can pick it up."""
    character.zone = zone.id if zone else None
    part_from_all(game, character)
    if zone and character.kind is not Kind.PC:
        zone.moved_into_at = game.clock


def move(draft: Draft, character: Character, zone: Zone) -> None:
    draft.report(Moved(character, draft.game.zone(character.zone), zone))
    if character.zone != zone.id:
        enter(draft.game, character, zone)


class ZoneMove(Action, slash="zone move", access=Access.PLAYER):
    help = Help("Move to a zone")
    title = Text("On the move")

    to: ZoneName
    who: Who = None

    def apply(self, draft: Draft) -> None:
        movers = select(draft, self.who).unless(lambda who: None if draft.is_gm else why_cannot_move(draft.game, who))
        if is_ref(self.to) and not by_ref(self.to, draft.game.zones):
            raise Refusal(GONE)
        self._question_a_slip(draft)
        zone = by_ref(self.to, draft.game.zones) or find_or_make_zone(
            draft, self.to, all(mover.hidden for mover in movers)
        )
        for character in movers:
            move(draft, character, zone)

    def _question_a_slip(self, draft: Draft) -> None:
        if zone := likely_meant(draft, self.to):
            raise Refusal(
                Text("There is no zone called {typed}. Did you mean {zone}?", typed=quoted(self.to), zone=zone),
                [
                    (Text("Move to {zone}", zone=zone), ZoneMove(to=ref(zone), who=self.who)),
                    (Text("Make {zone}", zone=self.to), MoveToNewZone(to=self.to, who=self.who)),
                ],
            )


class MoveToNewZone(ZoneMove, tap="newzone", access=Access.PLAYER):
    def _question_a_slip(self, draft: Draft) -> None:
        """The caller was asked, and has chosen a new zone."""


class FleeTo(Action, tap="flee", access=Access.PLAYER, needs=Feature.STRESS):
    character: int
    held: int
    zone: int

    def is_live(self, draft: Draft) -> bool:
        character = draft.game.character(self.character)
        has_arrived = character is not None and character.zone == self.zone
        return find_held(draft.game, self.character, self.held) is not None and not has_arrived

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        still_held(character, self.held, Panic.FLEE)
        if not draft.is_gm:
            refuse_if(why_cannot_move(draft.game, character))
        zone = draft.game.zone(self.zone)
        if zone is None:
            raise Refusal(Text("That zone has been removed. Use /zone move."))
        if zone.id == character.zone:
            raise Refusal(Text("{who} is already in {zone}.", who=character, zone=zone))
        move(draft, character, zone)


class ZoneSet(Action, slash="zone set"):
    help = Help("GM: describe a zone: whether it has cover and an exit, is hidden, or is Slick")

    name: ZoneName
    cover: Annotated[
        bool | None, ONLY_ALIEN, Help("It has cover. Without cover, anyone who rolls Seek Cover screams instead")
    ] = None
    exit: Annotated[
        bool | None, ONLY_ALIEN, Help("It has a way out. Without one, anyone who rolls Flee goes Catatonic instead")
    ] = None
    hidden: Annotated[bool | None, Help("Hide it from players until a character who is not hidden enters it")] = None
    slick: Annotated[
        int | None,
        Between(0, limits.TIER),
        ONLY_SOULSHARDS,
        Help("Soulshards: its Tier of Slick, which makes Balance harder. 0 clears it"),
    ] = None

    def apply(self, draft: Draft) -> None:
        game = draft.game
        known = zone_called(draft.game, self.name, game.zones)
        was_hidden = known is not None and known.hidden
        zone = find_or_make_zone(draft, self.name, was_hidden if self.hidden is None else self.hidden)
        if self.hidden and any(character.zone == zone.id and not character.hidden for character in game.characters):
            raise Refusal(Text("A character who is not hidden is in {zone}, so the zone cannot be hidden.", zone=zone))
        zone.hidden |= bool(self.hidden)
        if self.cover is not None:
            zone.cover = self.cover
        if self.exit is not None:
            zone.exit = self.exit
        if self.slick is not None:
            draft.require(Feature.SOULSHARDS, Text("Leave out `slick`."))
            zone.slick = self.slick
        draft.report(ZoneDescribed(zone))


class ZoneRemove(Action, slash="zone remove"):
    help = Help("GM: remove a zone. The characters in it are left without one")

    name: Annotated[str, Help("The zone"), ZONES]

    def apply(self, draft: Draft) -> None:
        game = draft.game
        unknown = Text("There is no zone called {typed}.")
        zone = zone_called(game, self.name, game.zones) or match_name(self.name, game.zones, unknown)
        game.zones.remove(zone)
        inside = tuple(character for character in game.characters if character.zone == zone.id)
        for character in inside:
            character.zone = None
        draft.report(ZoneRemoved(zone, inside))
