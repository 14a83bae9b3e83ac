"""Making, claiming and removing characters."""

import itertools
from collections.abc import Iterator
from typing import Annotated

from ..alien.adjacency import part_from_all
from ..core.asking import lapse
from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.options import LEVEL, NAME, Between, Help, Longest, MayBeSecret, Multiline
from ..core.refusal import Refusal
from ..reading.block_reader import StatBlock
from ..reading.completion import CHARACTERS, OneCharacter, Suggest, WhoRequired
from ..reading.matching import match_name
from ..reading.names import named_in, require_free_name
from ..reading.spelling import COMMAS, fold
from ..reading.who import PlayAs, named_by_button, select, select_anyone
from ..reading.zone_names import zone_but_for_a_digit
from ..state import limits
from ..state.character import Character
from ..state.game import Game
from ..state.stats import Stat
from ..state.words import Kind, UserId
from ..text import Text, quoted
from .hiding import Hidden, hide
from .sheets import copy_sheet, take_block, typed_block
from .zones import OLD_OR_NEW_ZONES, find_or_make_zone, likely_meant

Resolve = Annotated[
    int | None,
    LEVEL,
    MayBeSecret(),
    Help("ALIEN: the number subtracted from panic rolls. Default: half of Wits + Empathy"),
]
Stats = Annotated[
    str | None,
    Longest(limits.STATS_LENGTH),
    Multiline(),
    MayBeSecret(),
    Help("Paste a stat block, or type names and numbers, such as: str 4, wits 2, ranged combat 1").in_soulshards(
        Text("Paste a stat block, or type names and numbers, such as: grit 6, energy 4, breath 3, martial 2")
    ),
]
Player = Annotated[UserId | None, Help("GM: who plays the character")]


TABLES = Suggest(lambda typing: typing.game.tables)
Attacks = Annotated[str | None, NAME, Help("GM: the table that a creature attacks with"), TABLES, MayBeSecret()]


class Created(CharacterEvent, public=True):
    imported: bool = False


class Claimed(CharacterEvent):
    pass


class Removed(CharacterEvent, public=True):
    pass


def table_name_for(draft: Draft, kind: Kind, typed: str) -> str:
    draft.require_gm(Text("Only a GM can give a creature its attacks."))
    if kind is not Kind.CREATURE:
        raise Refusal(
            Text("Only a creature attacks from a table. Add `kind:creature`, or give a weapon with /gear add.")
        )
    return match_name(
        typed, draft.game.tables, Text("There is no table called {typed}. You can make one with /table add.")
    ).name


def _numbered_names(game: Game, name: str, count: int) -> list[str]:
    """Drone, Drone 2, and so on, passing over those that are taken."""
    taken = {fold(named.name) for named in named_in(game)}
    candidates = (f"{name} {number}" if number > 1 else name for number in itertools.count(1))
    names = list(itertools.islice((free for free in candidates if fold(free) not in taken), count))
    if len(names[-1]) > limits.NAME_LENGTH:
        raise Refusal(Text("That name is too long to add numbers to. Shorten it."))
    return names


def player_for_new(draft: Draft, player: UserId | None, kind: Kind) -> UserId | None:
    """A player makes their own PC. A GM's character has no player unless one is given."""
    if kind is not Kind.PC or player not in (None, draft.user):
        draft.require_gm(Text("You can make a player character of your own. Only a GM can make any other character."))
    return player if draft.is_gm else draft.user


def add_character(draft: Draft, name: str, kind: Kind, player: UserId | None) -> Character:
    game = draft.game
    require_free_name(draft, name)
    if len(game.characters) + len(draft.hidden.characters) >= limits.CHARACTERS:
        raise Refusal(
            Text("A game can have {most} characters. Make room with /character remove.", most=limits.CHARACTERS)
        )
    character = Character(draft.new_id(), name, kind, player)
    game.characters.append(character)
    return character


class CharacterCreate(Action, slash="character create", access=Access.PLAYER):
    help = Help("Make a character. A name is enough")
    title = Text("New characters")
    may_be_long = True

    name: Annotated[
        str, Longest(limits.NAMES_LENGTH), Help("The character's name. To make several, put commas between their names")
    ]
    resolve: Resolve = None
    stats: Stats = None
    player: Player = None
    kind: Annotated[Kind, Help("GM: what kind of character it is. Default: a player character (pc)")] = Kind.PC
    zone: Annotated[
        str | None, NAME, Help("The zone that they are in. A new name makes a new zone"), OLD_OR_NEW_ZONES
    ] = None
    attacks: Attacks = None
    count: Annotated[
        int | None, Between(1, limits.CHARACTERS), Help("GM: how many NPCs or creatures to make. The bot numbers them")
    ] = None
    hidden: Hidden = None
    like: Annotated[str | None, Help("Copy this character's sheet, unhurt"), CHARACTERS, MayBeSecret()] = None

    def apply(self, draft: Draft) -> None:
        model = select(draft, self.like).one() if self.like else None
        block = typed_block(draft, self.stats, self.resolve)
        kind = self._kind(draft, model, block)
        player = player_for_new(draft, self.player, kind)
        if self.count and kind is Kind.PC:
            raise Refusal(
                Text("`count` is only for NPCs and creatures. To make several PCs, put commas between their names.")
            )
        if self.zone and (zone := likely_meant(draft, self.zone)) and zone_but_for_a_digit(self.zone, [zone]):
            slip = Text(
                "There is no zone called {typed}. Did you mean {zone}? To make a new one, use /zone move later."
            )
            raise Refusal(slip.given(typed=quoted(self.zone), zone=zone))
        for name in self._names(draft.game):
            character = add_character(draft, name, kind, player)
            if self.hidden or (model and model.hidden and self.hidden is None and not player):
                hide(draft, character)
            draft.report(Created(character))
            if model:
                copy_sheet(draft, model, character)
            take_block(draft, character, block)
            if self.attacks:
                character.arms.table = table_name_for(draft, kind, self.attacks)
            if self.zone:
                character.zone = find_or_make_zone(draft, self.zone, hidden=character.hidden).id

    def _kind(self, draft: Draft, model: Character | None, block: StatBlock) -> Kind:
        """If a GM names no kind, a copy has its model's, and a Xenomorph is a creature."""
        if self.kind is not Kind.PC or not draft.is_gm:
            return self.kind
        if model:
            return model.kind
        return Kind.CREATURE if block.stats.get(Stat.XENOMORPH) and not self.player else Kind.PC

    def _names(self, game: Game) -> Iterator[str]:
        """Each is made before the next is named, so that numbering passes over it."""
        typed = [name.strip() for name in COMMAS.split(self.name) if name.strip()]
        for name in typed or [""]:
            if len(name) > limits.NAME_LENGTH:
                too_long = Text("A name can be {most} letters long, and this one has {length}. Shorten it.")
                raise Refusal(too_long.given(most=limits.NAME_LENGTH, length=len(name)))
            yield from _numbered_names(game, name, self.count) if self.count else [name]


def can_be_claimed(character: Character) -> bool:
    return character.kind is Kind.PC and not (character.player or character.dead or character.hidden)


class CharacterClaim(Action, slash="character claim", access=Access.ANYONE):
    help = Help("Take over a player character that nobody plays yet")

    who: Annotated[str, Help("A character"), Suggest(lambda typing: filter(can_be_claimed, typing.game.characters))]

    def is_live(self, draft: Draft) -> bool:
        character = named_by_button(draft.game, self.who)
        return character is not None and can_be_claimed(character)

    def apply(self, draft: Draft) -> None:
        character = select_anyone(draft, self.who).one()
        if not can_be_claimed(character):
            raise Refusal(
                Text(
                    "You can take over only a living player character that nobody plays, and {who} is not one. Pick "
                    "another, or make your own.",
                    who=character,
                )
            )
        character.player = draft.user
        draft.game.playing_as[draft.user] = character.id
        draft.report(Claimed(character))


class CharacterUse(Action, slash="character use", access=Access.PLAYER):
    help = Help("Choose which of your characters the bot uses when you do not name one")

    who: OneCharacter

    def apply(self, draft: Draft) -> None:
        PlayAs(character=select(draft, self.who).one().id).apply(draft)


class CharacterRemove(Action, slash="character remove"):
    help = Help("GM: take a character out of the game")
    title = Text("Characters removed")

    who: WhoRequired

    def apply(self, draft: Draft) -> None:
        game = draft.game
        for character in select(draft, self.who).characters:
            draft.report(Removed(character))
            lapse(draft, character)
            game.characters.remove(character)
            part_from_all(game, character)
            game.contests = [contest for contest in game.contests if contest.opponent != character.id]
            if game.combat:
                game.combat.seats = [seat for seat in game.combat.seats if seat.character != character.id]
            game.playing_as = {user: played for user, played in game.playing_as.items() if played != character.id}
