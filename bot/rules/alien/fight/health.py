"""Health and armour. Every change to Health goes through `set_health`."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from ...core.draft import Draft
from ...core.event import CharacterEvent
from ...rulesets import Feature
from ...state.character import Character
from ...state.fight.gear import Thing
from ...state.game import Game
from ...state.prompts import Shock
from ...state.stats import Stat
from ...state.words import Kind
from ...text import Phrase, Text
from ..editions.edition import edition_of, hardships_at_rest, holding_down
from ..stress.recovery import collapse


class HealthChanged(CharacterEvent):
    before: int
    after: int
    cause: Phrase | None = None


class BrokenChanged(CharacterEvent, public=True):
    broken: bool
    by_hand: bool = False


class StillDown(CharacterEvent, public=True):
    """Time has passed, and does not lift a Broken that was set by hand."""


def max_health(game: Game, character: Character) -> int:
    edition = edition_of(game)
    mean = ceil(sum(map(character.stat, edition.harm.health_from)) / len(edition.harm.health_from))
    gained = sum(rule.health * character.talents.count(talent) for talent, rule in edition.talents.items())
    return character.stats.get(Stat.HEALTH, max(1, mean) + gained)


def health(game: Game, character: Character) -> int:
    return 0 if character.broken else max(0, max_health(game, character) - character.vitals.damage)


def suit_armour(game: Game, thing: Thing) -> int:
    listed = edition_of(game).harm.suits.get(thing.kit, 0) if thing.kit else 0
    return max(0, (listed if thing.armour is None else thing.armour) - thing.armour_lost)


def armour(game: Game, character: Character, against_fire: bool = False) -> int:
    if against_fire and Stat.FIRE_ARMOUR in character.stats:
        return character.stats[Stat.FIRE_ARMOUR]
    return max([character.stat(Stat.ARMOUR), *(suit_armour(game, thing) for thing in character.gear)])


def set_health(draft: Draft, character: Character, level: int, cause: Phrase | None = None) -> None:
    """Set Health, within its bounds. Any Health ends Broken. At 0, the caller decides what follows."""
    most, before = max_health(draft.game, character), health(draft.game, character)
    after = max(0, min(level, most))
    character.vitals.damage = most - after
    if after != before:
        draft.report(HealthChanged(character, before, after, cause))
    if after and character.broken:
        character.broken, character.vitals.down_since = False, None
        for exposure in character.vitals.exposures:
            exposure.broke_them = False
        draft.report(BrokenChanged(character, broken=False))
    if after:
        character.vitals.fall = None
    if after == most:
        character.vitals.minutes_toward_heal = 0


def become_broken(draft: Draft, character: Character, by_hand: bool = False) -> None:
    vitals = character.vitals
    character.broken, vitals.damage, vitals.minutes_toward_heal = True, max_health(draft.game, character), 0
    vitals.down_since = None if by_hand else draft.game.clock
    draft.report(BrokenChanged(character, broken=True, by_hand=by_hand))
    collapse(draft, character, Shock.BROKEN)


@contextmanager
def keeping_damage(game: Game, character: Character) -> Iterator[None]:
    """Wrap a change of maximum Health in this. The damage stays, but the change never downs or raises anyone."""
    was_down = not health(game, character)
    yield
    most = max_health(game, character)
    character.vitals.damage = most if was_down else min(character.vitals.damage, most - 1)


def minutes_to_get_up(game: Game, character: Character) -> int:
    since = character.vitals.down_since
    return 0 if since is None else max(0, since + game.stretch - game.clock)


def get_up_with_time(draft: Draft, character: Character, minutes: int) -> None:
    """The Broken get up once a stretch has passed. Call this after the clock has moved by these minutes."""
    if not character.broken or holding_down(draft.game, character):
        return
    if character.vitals.down_since is None:
        if minutes >= draft.game.stretch:
            draft.report(StillDown(character))
    elif not minutes_to_get_up(draft.game, character):
        set_health(draft, character, 1, Text("a stretch has passed").in_first_edition(Text("a Turn has passed")))


def heal_by_rest(draft: Draft, character: Character, minutes: int) -> None:
    """`minutes` are those of safe rest, spent neither Broken nor Fatigued."""
    game, vitals = draft.game, character.vitals
    if character.broken or not vitals.damage or vitals.fall or character.kind in (Kind.ANDROID, Kind.OBJECT):
        return
    if not game.includes(Feature.ALIEN) or any(
        hardship.stops_healing for hardship in hardships_at_rest(game, character).values()
    ):
        return
    stretches, vitals.minutes_toward_heal = divmod(vitals.minutes_toward_heal + minutes, game.stretch)
    set_health(draft, character, health(game, character) + stretches)
