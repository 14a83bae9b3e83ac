"""A game as one audience may see it. Cards and autocomplete are made from a view, so they cannot show more."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..rulesets import Feature
from ..state.body import Body
from ..state.character import Character, Note
from ..state.fight.attack import Arms
from ..state.fight.vitals import Fall, Vitals
from ..state.game import Game, Zone
from ..state.outside_undo import OutsideUndo
from ..state.words import UserId


@dataclass(frozen=True)
class Audience:
    user: UserId | None = None
    is_gm: bool = False


# Everyone who can read the channel.
PUBLIC = Audience()


@dataclass(slots=True)
class PublicNpc(Character):
    """What players know of a character whose numbers are the GM's."""

    hurt: bool = False


class IsHidden(Exception):
    """The view was asked for a character or a zone that its audience must not know of."""


class View:
    def __init__(self, game: Game, outside_undo: OutsideUndo, audience: Audience) -> None:
        self.audience = audience
        # `as_told` sets these when it leaves something out, so that the GM can be given the rest.
        self.left_out_numbers = False
        self.left_out_a_secret = False
        self._whole_game = game
        self._copies: dict[int, Character] = {}
        characters = [self.character(character) for character in game.characters if self.shows(character)]
        ids = {character.id for character in characters}
        self.game = replace(
            game,
            characters=characters,
            zones=[self.zone(zone) for zone in game.zones if self.shows(zone)],
            prompts=[prompt for prompt in game.open_prompts if prompt.character in ids],
            adjacent=[pair for pair in game.adjacent if ids.issuperset(pair)],
            contests=[contest for contest in game.contests if contest.opponent in ids],
            tables=[table for table in game.tables if audience.is_gm or not game.is_secret_table(table)],
        )
        self.outside_undo = outside_undo if audience.is_gm else replace(outside_undo, secret_androids=[])

    def shows(self, thing: Character | Zone) -> bool:
        return self.audience.is_gm or not thing.hidden

    def zone(self, zone: Zone) -> Zone:
        if not self.shows(zone):
            raise IsHidden
        slick = zone.slick if self._whole_game.includes(Feature.SOULSHARDS) else 0
        return replace(zone, slick=slick, moved_into_at=zone.moved_into_at if self.audience.is_gm else None)

    def character(self, character: Character) -> Character:
        """A copy of the character that holds only what this audience may know."""
        if not self.shows(character):
            raise IsHidden
        # The key is the object and not its id, because an event may also hold an earlier copy of a character.
        if id(character) not in self._copies:
            self._copies[id(character)] = self._copy(character)
        return self._copies[id(character)]

    def characters(self, characters: Iterable[Character]) -> tuple[Character, ...]:
        """Those that are not hidden from this audience."""
        return tuple(self.character(character) for character in characters if self.shows(character))

    def _copy(self, character: Character) -> Character:
        seen = _as_played(self._whole_game, character)
        if self.audience.is_gm:
            return seen
        if self._whole_game.has_secret_numbers(character):
            seen = _public_npc(seen)
        seen.notes = [note for note in seen.notes if may_read(self.audience, character, note)]
        if seen.vitals.fall is Fall.RISE_AGAIN:
            seen.vitals = replace(seen.vitals, fall=None)
        return seen


def may_read(audience: Audience, character: Character, note: Note) -> bool:
    if audience.is_gm:
        return True
    is_their_player = audience.user is not None and audience.user == character.player
    return not note.gm_only and (is_their_player or not note.secret)


def _as_played(game: Game, character: Character) -> Character:
    """A copy without whatever belongs to rules that this game is not playing."""
    played = game.played_stats
    stats = {stat: value for stat, value in character.stats.items() if stat in played}
    seen = replace(character, mind=game.mind_of(character), stats=stats)
    seen.gear = list(filter(game.plays_thing, character.gear))
    if not game.includes(Feature.ALIEN):
        seen.broken, seen.vitals, seen.talents, seen.arms = False, Vitals(), [], Arms(character.arms.last_weapon)
    if not game.includes(Feature.SOULSHARDS):
        seen.body = Body({held: tier for held, tier in character.body.tiers.items() if game.plays_affliction(held)})
    return seen


def _public_npc(character: Character) -> PublicNpc:
    """Names each thing that players may see. Whatever is added to a sheet later stays secret until it is named here."""
    body, vitals = character.body, character.vitals
    return PublicNpc(
        id=character.id,
        name=character.name,
        kind=character.kind,
        zone=character.zone,
        away=character.away,
        broken=character.broken,
        body=Body(
            tiers=body.tiers,
            failures_in_a_row=body.failures_in_a_row,
            minutes_toward_step=body.minutes_toward_step,
            airless=body.airless,
            gasping=body.gasping,
            rounds_unaware=body.rounds_unaware,
            succumbed_to=body.succumbed_to,
            today=body.today,
            rested_until=body.rested_until,
        ),
        vitals=Vitals(
            down_since=vitals.down_since,
            injuries=vitals.injuries,
            fire_dice=vitals.fire_dice,
            acid_dice=vitals.acid_dice,
            fall=vitals.fall,
            exposures=vitals.exposures,
            on_own_air=vitals.on_own_air,
        ),
        gear=[replace(thing, remark="") for thing in character.gear if thing.weapon or thing.d12],
        arms=Arms(character.arms.last_weapon, character.arms.next_burst),
        hurt=bool(vitals.damage) or any(left < character.pool_size(pool) for pool, left in body.pools.items()),
    )
