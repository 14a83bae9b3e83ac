"""Turning the `who` option into characters."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..core.command import Access
from ..core.common_events import PassedOver
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.language import ENGLISH
from ..core.refusal import NeedsCharacter, Refusal
from ..state import limits
from ..state.character import Character
from ..state.game import Game, Zone
from ..state.words import Kind, UserId
from ..text import Either, Listed, Sense, Text, quoted, sentences
from .durations import ways_to_type
from .matching import by_ref, match_name
from .names import ALL, EVERYONE, named_in
from .spelling import COMMAS, fold
from .zone_names import zone_called

# Discord sends <@id>; at the terminal it is @name.
_MENTION = re.compile(r"<@!?(\w+)>|@([\w.-]+)")
OBSTACLES_TOLD = 5
_ME = Sense("ways to type one's own character", "me, myself")

# Says why a command cannot apply to a character, or None if it can.
Obstacle = Callable[[Character], Text | None]


class NowPlaying(CharacterEvent):
    pass


@dataclass
class Selection:
    draft: Draft
    characters: list[Character]
    named_outright: set[int]  # As against those who came with a zone or `everyone`.

    def unless(self, obstacle: Obstacle) -> list[Character]:
        """Those the command can apply to. It is refused if that leaves nobody."""
        able, passed_over = [], []
        for character in self.characters:
            if why := obstacle(character):
                passed_over.append(PassedOver(character, why))
            else:
                able.append(character)
        if not able:
            others = Text("It does not work for the others either.") if passed_over[OBSTACLES_TOLD:] else None
            raise Refusal(sentences(*(event.why for event in passed_over[:OBSTACLES_TOLD]), others))
        self.draft.events += [event for event in passed_over if event.who.id in self.named_outright]
        return able

    def one(self, obstacle: Obstacle = lambda _: None) -> Character:
        able = self.unless(obstacle)
        if len(able) > 1:
            raise Refusal(Text("This works for one character at a time. Name {names}.", names=Either(able)))
        return able[0]


def select(draft: Draft, who: str | None) -> Selection:
    """The characters meant, all of whom the caller must be allowed to act for."""
    selection = select_anyone(draft, who)
    for character in selection.characters:
        draft.require_control(character)
    return selection


def select_anyone(draft: Draft, who: str | None) -> Selection:
    """The characters meant, in the order named, whoever plays them. With no `who`, the caller's own."""
    found: dict[int, Character] = {}
    outright = set()
    for target in [own_character(draft)] if who is None else _targets(draft, who):
        if isinstance(target, Character):
            outright.add(target.id)
            found.setdefault(target.id, target)
        else:
            found |= {character.id: character for character in target}
    if not found:
        raise Refusal(
            Text(
                "{typed} does not include anyone who is in the scene. Use /status to see who is where.",
                typed=quoted(who or ""),
            )
        )
    return Selection(draft, list(found.values()), outright)


def select_or_everyone(draft: Draft, who: str | None) -> Selection:
    return select_anyone(draft, who or ENGLISH.say(EVERYONE))


def named_by_button(game: Game, who: str | None) -> Character | None:
    """The one character that a button's `who` stands for, if they are still in the game."""
    return by_ref(who or "", game.characters)


def _targets(draft: Draft, who: str) -> Iterator[Character | list[Character]]:
    names = [name.strip() for name in COMMAS.split(who) if name.strip()]
    if max(len(names), who.count("@")) > limits.NAMES_IN_WHO:
        raise Refusal(
            Text("You can name at most {most} at once. For more, name a zone or `everyone`.", most=limits.NAMES_IN_WHO)
        )
    if not names:
        raise Refusal(Text("No name was given. Name a character, a zone or `everyone`."))
    game = draft.game
    for name in dict.fromkeys(names):
        if named := by_ref(name, named_in(game)):
            yield in_zone(game, named) if isinstance(named, Zone) else named
        elif _means_me(draft, name):
            yield own_character(draft)
        elif means_everyone(draft, name):
            yield [character for character in game.characters if character.in_play]
        elif not _MENTION.sub("", name).strip() and not _is_a_name(game, name):
            for by_id, by_name in _MENTION.findall(name):
                yield _character_of(game, UserId(by_id or by_name.casefold()))
        elif not _is_a_name(game, name) and (zone := zone_called(game, name, game.zones)):
            yield in_zone(game, zone)
        else:
            target = match_name(name, named_in(game), Text("There is no character or zone called {typed}."))
            yield in_zone(game, target) if isinstance(target, Zone) else target


def _is_a_name(game: Game, typed: str) -> bool:
    return any(fold(named.name) == fold(typed) for named in named_in(game))


def _means_me(draft: Draft, typed: str) -> bool:
    starts_a_name = any(fold(named.name).startswith(fold(typed)) for named in named_in(draft.game))
    return not starts_a_name and any(fold(typed) in ways_to_type(own, _ME) for own in draft.language.understood()[0])


def means_everyone(draft: Draft, typed: str) -> bool:
    if _is_a_name(draft.game, typed):
        return False
    own, others = draft.language.understood()
    wanted = fold(typed).removeprefix("@")
    # In an English game, `alle` is Allen before it is German.
    starts_a_name = any(fold(named.name).startswith(wanted) for named in named_in(draft.game))
    languages = own if starts_a_name else [*own, *others]
    return any(wanted == fold(language.say(word)) for language in languages for word in (EVERYONE, ALL))


def in_zone(game: Game, zone: Zone) -> list[Character]:
    return [character for character in game.characters if character.zone == zone.id and character.in_play]


def played_by(game: Game, user: UserId | None) -> list[Character]:
    """The characters that this user may mean when they name nobody. Usually that is one."""
    if user is None:
        return []
    theirs = [character for character in game.characters if character.player == user]
    living = [character for character in theirs if not character.dead] or theirs
    return [character for character in living if character.id == game.playing_as.get(user)] or living


def own_character(draft: Draft) -> Character:
    candidates = played_by(draft.game, draft.user)
    if len(candidates) > 1:
        raise NeedsCharacter(
            Text("Which character do you mean? Tap a name, or tap “Play as” to use one of them from now on."),
            [character.id for character in candidates],
            [(Text("Play as {who}", who=character), PlayAs(character=character.id)) for character in candidates],
        )
    if candidates:
        return candidates[0]
    if draft.is_gm and draft.game.characters:
        raise who_is_it_for(draft.game)
    raise Refusal(Text("You have no character in this game yet. Tap “Join”, or use /character create."))


def who_is_it_for(game: Game) -> NeedsCharacter:
    """For a GM who named nobody. The PCs are offered first."""
    living = sorted((who for who in game.characters if not who.dead), key=lambda who: who.kind is not Kind.PC)
    return NeedsCharacter(Text("Who is this for? Tap a name, or give `who` next time."), [who.id for who in living])


def _character_of(game: Game, user: UserId) -> Character:
    candidates = played_by(game, user)
    if not candidates:
        raise Refusal(Text("The person you mentioned has no character in this game. Name a character."))
    if len(candidates) > 1:
        raise Refusal(Text("That person plays {names}. Name one.", names=Listed(candidates)))
    return candidates[0]


def why_dead(character: Character) -> Text | None:
    return Text("{who} is Dead.", who=character) if character.dead else None


def why_dead_or_object(character: Character) -> Text | None:
    return Text("{who} is an object.", who=character) if character.kind is Kind.OBJECT else why_dead(character)


class PlayAs(Action, tap="use", access=Access.PLAYER):
    character: int

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        if character.player != draft.user:
            raise Refusal(Text("You are not {who}'s player. Change that with /character edit.", who=character))
        if character.dead:
            raise Refusal(Text("{who} is Dead. Pick a living character.", who=character))
        draft.game.playing_as[draft.user] = character.id
        draft.report(NowPlaying(character))
