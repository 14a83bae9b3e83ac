"""Making, editing and removing characters."""

from . import limits
from .action import Access, Action, CharacterEvent, Table
from .conditions.harm import resize_pool
from .prompts import lapse
from .refusal import Refusal, require_range
from .state import Character
from .stats import HIGHEST, POOLS, read_stats
from .terms import Kind, Owed, UserId
from .text import match_word
from .who import select
from .zones import find_or_make_zone, require_free_name


class Created(CharacterEvent):
    pass


class Edited(CharacterEvent):
    old_name: str
    old_player: UserId | None
    was_away: bool
    old_stats: dict[str, int | None]


class Removed(CharacterEvent):
    pass


def _typed_stats(stats: str | None, resolve: int | None) -> dict[str, int]:
    require_range("resolve", resolve, 0, HIGHEST["resolve"])
    typed = read_stats(stats or "")
    if resolve is not None and typed.setdefault("resolve", resolve) != resolve:
        raise Refusal(f"You gave resolve twice, as {resolve} and {typed['resolve']}. Keep one.")
    return typed


def _write_stats(table: Table, character: Character, stats: dict[str, int]) -> None:
    character.stats |= stats
    for pool in POOLS:
        if pool in stats:
            resize_pool(table, character, pool, fill=table.is_gm or pool not in character.body.pools)


def player_for_new(table: Table, player: UserId | None, kind: str) -> UserId | None:
    """A player makes their own PC. A GM's character has no player unless one is given."""
    if kind.casefold() != Kind.PC or player not in (None, table.user):
        table.require_gm("make anything but a PC of one's own")
    return player if table.is_gm else table.user


def create(table: Table, name: str, kind: Kind, player: UserId | None, stats: dict[str, int]) -> Character:
    game = table.game
    require_free_name(game, name)
    if len(game.characters) >= limits.CHARACTERS:
        raise Refusal(f"A game holds {limits.CHARACTERS} characters. Make room with /character remove.")
    character = Character(table.new_id(), name, kind, player)
    game.characters.append(character)
    table.report(Created(character))
    _write_stats(table, character, stats)
    return character


class CharacterCreate(Action, slash="character create", access=Access.PLAYER):
    name: str
    resolve: int | None = None
    stats: str | None = None
    player: UserId | None = None
    kind: str = "pc"
    zone: str | None = None

    def apply(self, table: Table) -> None:
        player = player_for_new(table, self.player, self.kind)
        kind = match_word(self.kind, Kind, "kind")
        character = create(table, self.name, kind, player, _typed_stats(self.stats, self.resolve))
        if self.zone:
            character.zone = find_or_make_zone(table, self.zone).id


class CharacterEdit(Action, slash="character edit", access=Access.PLAYER):
    who: str | None = None
    name: str | None = None
    resolve: int | None = None
    stats: str | None = None
    player: UserId | None = None
    away: bool | None = None

    def apply(self, table: Table) -> None:
        if self.player:
            table.require_gm("change who plays a character")
        selection = select(table, self.who)
        stats = _typed_stats(self.stats, self.resolve)
        if not (self.name or stats or self.player or self.away is not None):
            raise Refusal("Say what to change: name, resolve, stats, player or away.")
        for character in [selection.one()] if self.name else selection.characters:
            old_stats = {name: character.stats.get(name) for name in stats}
            table.report(Edited(character, character.name, character.player, character.away, old_stats))
            if self.name:
                require_free_name(table.game, self.name, renaming=character)
                character.name = self.name
            character.player = self.player or character.player
            _write_stats(table, character, stats)
            if self.away is not None:
                character.away = self.away
            if self.away:
                lapse(table, character, Owed.PANIC)


class CharacterRemove(Action, slash="character remove"):
    who: str

    def apply(self, table: Table) -> None:
        game = table.game
        for character in select(table, self.who).characters:
            table.report(Removed(character))
            lapse(table, character, *Owed)
            game.characters.remove(character)
            if game.combat:
                game.combat.seats = [seat for seat in game.combat.seats if seat.character != character.id]
            game.playing_as = {user: each for user, each in game.playing_as.items() if each != character.id}
