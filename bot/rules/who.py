"""Turning the `who` option into characters."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .action import Access, Action, CharacterEvent, Table
from .refusal import Refusal
from .state import Character, Game, Zone
from .terms import Kind, UserId
from .text import COMMAS, fold, listed, match, quoted

EVERYONE = "everyone"
# Discord sends <@id>; at the terminal it is @name.
_MENTION = re.compile(r"<@!?(\w+)>|@([\w.-]+)")

Obstacle = Callable[[Character], str | None]
"""Says why a command cannot apply to a character, as the rest of a sentence that starts with their name."""


class PassedOver(CharacterEvent):
    why: str


class NowPlaying(CharacterEvent):
    pass


@dataclass
class Selection:
    table: Table
    characters: list[Character]
    named_outright: set[int]

    def able(self, obstacle: Obstacle) -> list[Character]:
        """Those the command can apply to. It is refused if that leaves nobody."""
        able, passed_over = [], []
        for character in self.characters:
            if why := obstacle(character):
                passed_over.append(PassedOver(character, why))
            else:
                able.append(character)
        if not able:
            reasons = [f"{each.who.name} {each.why}." for each in passed_over]
            raise Refusal(" ".join(reasons[:5]) + (" Nor can the others." if reasons[5:] else ""))
        self.table.events += [each for each in passed_over if each.who.id in self.named_outright]
        return able

    def one(self, obstacle: Obstacle = lambda _: None) -> Character:
        able = self.able(obstacle)
        if len(able) > 1:
            raise Refusal(f"This takes one character. Name {listed((each.name for each in able), 'or')}.")
        return able[0]


def select(table: Table, who: str | None) -> Selection:
    """The characters meant, all of whom the caller must be allowed to act for."""
    selection = select_anyone(table, who)
    for character in selection.characters:
        table.require_control(character)
    return selection


def select_anyone(table: Table, who: str | None) -> Selection:
    """The characters meant, in the order named, whoever plays them."""
    found: dict[int, Character] = {}
    outright = set()
    parts = [part.strip() for part in COMMAS.split(who or "") if fold(part)]
    if who is not None and not parts:
        raise Refusal("No name was given. Name a character, a zone or everyone.")
    targets = [target for part in dict.fromkeys(parts) for target in _targets(table, part)]
    for target in targets or [own_character(table)]:
        if isinstance(target, Character):
            outright.add(target.id)
            found.setdefault(target.id, target)
        else:
            found |= {each.id: each for each in target}
    if not found:
        raise Refusal(f"Nobody in play fits {quoted(who or '')}. /status shows who is where.")
    return Selection(table, list(found.values()), outright)


def _targets(table: Table, typed: str) -> Iterator[Character | list[Character]]:
    game = table.game
    names = names_in(game)
    if not any(fold(name) == fold(typed) for name in names):
        means_all = fold(typed) == "all" and not any(fold(name).startswith("all") for name in names)
        if means_all or fold(typed).removeprefix("@") == EVERYONE:
            yield [each for each in game.characters if each.in_play]
            return
        if not _MENTION.sub("", typed).strip():
            for by_id, by_name in _MENTION.findall(typed):
                yield _character_of(game, UserId(by_id or by_name.casefold()))
            return
    target = match(typed, names, "character or zone")
    if isinstance(target, Zone):
        yield [each for each in game.characters if each.zone == target.id and each.in_play]
    else:
        yield target


def names_in(game: Game) -> dict[str, Character | Zone]:
    named: list[Character | Zone] = [*game.characters, *game.zones]
    return {each.name: each for each in named}


def played_by(game: Game, user: UserId) -> list[Character]:
    """Who this user might mean by naming nobody: one character, unless that is unclear."""
    theirs = [each for each in game.characters if each.player == user]
    living = [each for each in theirs if not each.dead] or theirs
    return [each for each in living if each.id == game.playing_as.get(user)] or living


def own_character(table: Table) -> Character:
    candidates = played_by(table.game, table.user)
    if not candidates:
        hint = "Name someone with who, or make one" if table.is_gm else "Make one"
        raise Refusal(f"You have no character in this game. {hint} with /character create.")
    if len(candidates) > 1:
        raise Refusal(
            f"Which character: {listed((each.name for each in candidates), 'or')}? "
            "Give who, or pick one to use from now on and try again.",
            [(f"Play as {each.name}", PlayAs(character=each.id)) for each in candidates],
        )
    return candidates[0]


def _character_of(game: Game, user: UserId) -> Character:
    candidates = played_by(game, user)
    if not candidates:
        raise Refusal("The person you mentioned has no character in this game. Name a character.")
    if len(candidates) > 1:
        raise Refusal(f"That person plays {listed(each.name for each in candidates)}. Name one.")
    return candidates[0]


def not_a_creature(character: Character) -> str | None:
    return "is an object" if character.kind is Kind.OBJECT else corpse(character)


def corpse(character: Character) -> str | None:
    return "is Dead" if character.dead else None


class CharacterUse(Action, slash="character use", access=Access.PLAYER):
    who: str

    def apply(self, table: Table) -> None:
        PlayAs(character=select(table, self.who).one().id).apply(table)


class PlayAs(Action, tap="use", access=Access.PLAYER):
    character: int

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        if character.player != table.user:
            raise Refusal(f"You are not {character.name}'s player. Change that with /character edit.")
        if character.dead:
            raise Refusal(f"{character.name} is Dead. Pick a living character.")
        table.game.playing_as[table.user] = character.id
        table.report(NowPlaying(character))
