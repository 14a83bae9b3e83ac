"""Places, and the one set of names that they share with characters."""

from . import limits
from .action import Access, Action, CharacterEvent, Event, Table
from .refusal import Refusal, require_length
from .state import Character, Game, Zone
from .text import COMMAS, fold, match
from .who import EVERYONE, names_in, select


class ZoneMade(Event):
    zone: Zone


class ZoneDescribed(Event):
    zone: Zone


class ZoneRemoved(Event):
    zone: Zone
    left_without: tuple[Character, ...]

    def concerns(self) -> tuple[Character, ...]:
        return self.left_without


class Moved(CharacterEvent):
    origin: Zone | None
    destination: Zone


def require_name(name: str) -> None:
    require_length("the name", name, limits.NAME_LENGTH)
    if not fold(name).strip():
        raise Refusal("The name is empty. Type one.")
    if COMMAS.search(name):
        raise Refusal("A name cannot have a comma, because commas separate names. Leave it out.")
    if fold(name) == EVERYONE:
        raise Refusal("“everyone” already means the whole table. Pick another name.")


def require_free_name(game: Game, name: str, renaming: Character | None = None) -> None:
    require_name(name)
    for taken, holder in names_in(game).items():
        if fold(taken) == fold(name) and holder is not renaming:
            what = "zone" if isinstance(holder, Zone) else "character"
            raise Refusal(f"There is already a {what} called {taken}. Pick another name.")


def find_or_make_zone(table: Table, name: str) -> Zone:
    """Matched whole, so that `Lab` can be made beside `Laboratory`."""
    game = table.game
    for zone in game.zones:
        if fold(zone.name) == fold(name):
            return zone
    require_free_name(game, name)
    if len(game.zones) >= limits.ZONES:
        raise Refusal(f"A game holds {limits.ZONES} zones. Make room with /zone remove.")
    zone = Zone(table.new_id(), name)
    game.zones.append(zone)
    table.report(ZoneMade(zone))
    return zone


def move(table: Table, character: Character, zone: Zone) -> None:
    table.report(Moved(character, table.game.zone(character.zone), zone))
    character.zone = zone.id


class ZoneMove(Action, slash="zone move", access=Access.PLAYER):
    to: str
    who: str | None = None

    def apply(self, table: Table) -> None:
        movers = select(table, self.who).characters
        zone = find_or_make_zone(table, self.to)
        for character in movers:
            move(table, character, zone)


class ZoneSet(Action, slash="zone set"):
    name: str
    cover: bool | None = None
    exit: bool | None = None

    def apply(self, table: Table) -> None:
        zone = find_or_make_zone(table, self.name)
        if self.cover is not None:
            zone.cover = self.cover
        if self.exit is not None:
            zone.exit = self.exit
        table.report(ZoneDescribed(zone))


class ZoneRemove(Action, slash="zone remove"):
    name: str

    def apply(self, table: Table) -> None:
        game = table.game
        zone = match(self.name, {zone.name: zone for zone in game.zones}, "zone")
        game.zones.remove(zone)
        inside = tuple(each for each in game.characters if each.zone == zone.id)
        for character in inside:
            character.zone = None
        table.report(ZoneRemoved(zone, inside))
