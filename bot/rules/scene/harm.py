"""/damage and /heal, which serve both games."""

from typing import Annotated

from ..alien.fight.damage import Blow, hurt
from ..alien.fight.health import health, max_health, set_health
from ..core.command import Access
from ..core.common_events import Mended
from ..core.dice import Term
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event
from ..core.options import AMOUNT, DICE_COUNT, LEVEL, NAME, ONLY_SOULSHARDS, Help, OneOf
from ..core.refusal import Refusal
from ..reading.completion import Suggest, Who
from ..reading.who import select, why_dead, why_dead_or_object
from ..rulesets import DamageGoesTo, Feature
from ..soulshards.blows import refill_pool, strike
from ..soulshards.emotions import known_emotions, read_emotion
from ..state.character import Character
from ..state.stats import POOLS, Stat
from ..state.words import Kind
from ..text import Text

_POOLS = OneOf((*POOLS, Stat.HEALTH))


class PointedToHealth(Event, public=True):
    """Damage or healing went to Grit only because the game has not chosen its rules."""


class Healed(CharacterEvent):
    amount: int

    def without_numbers(self) -> Event | None:
        return Mended(self.who)


def _pool_meant(draft: Draft, character: Character, given: Stat | None) -> Stat:
    if given:
        draft.require(Feature.ALIEN if given is Stat.HEALTH else Feature.SOULSHARDS, Text("Leave out pool."))
        return given
    match draft.game.ruleset.damage_goes_to:
        case DamageGoesTo.HEALTH:
            return Stat.HEALTH
        case DamageGoesTo.GRIT:
            return Stat.GRIT
        case DamageGoesTo.GRIT_IF_ON_THE_SHEET if Stat.GRIT not in character.stats:
            return Stat.HEALTH
    return Stat.HEALTH if character.kind is Kind.CREATURE else Stat.GRIT


def _why_lacks_pool(character: Character, pool: Stat | None) -> Text | None:
    """An object has Grit or Health, and no other pool."""
    return why_dead(character) if pool in (Stat.GRIT, Stat.HEALTH) else why_dead_or_object(character)


class Damage(Action, slash="damage", access=Access.PLAYER):
    help = Help("Take damage to Health, or Injury to a pool")
    title = Text("Damage")

    injury: Annotated[int | None, AMOUNT, Help("A known amount")] = None
    dice: Annotated[int | None, DICE_COUNT, ONLY_SOULSHARDS, Help("Soulshards: how many d12 to roll for it")] = None
    who: Who = None
    pool: Annotated[
        Stat | None, _POOLS, ONLY_SOULSHARDS, Help("Where it lands. Default: health in ALIEN, else grit")
    ] = None
    emotion: Annotated[
        str | None,
        NAME,
        Help("Soulshards: make it emotional damage, such as Fear"),
        Suggest(known_emotions, free_text=True),
    ] = None
    reduction: Annotated[
        int | None, LEVEL, Help("ALIEN: in place of armour. Soulshards: raises the number that each die must reach")
    ] = None

    def apply(self, draft: Draft) -> None:
        selection = select(draft, self.who)
        if (self.injury is None) == (self.dice is None):
            raise Refusal(Text("Give either injury, for a known amount, or dice, to roll for it."))
        if self.emotion and self.pool:
            raise Refusal(Text("Emotional damage touches no pool. Leave out pool or emotion."))
        if self.emotion or self.dice:
            draft.require(Feature.SOULSHARDS, Text("Give injury, or use /attack or /hazard."))
        for character in selection.unless(
            lambda who: _why_lacks_pool(who, None if self.emotion else self._pool(draft, who))
        ):
            self._land(draft, character)

    def _pool(self, draft: Draft, character: Character) -> Stat:
        if self.dice and self.pool is Stat.HEALTH:
            raise Refusal(Text("Damage to Health is a known amount. Give injury, not dice."))
        return self.pool or Stat.GRIT if self.dice else _pool_meant(draft, character, self.pool)

    def _land(self, draft: Draft, character: Character) -> None:
        target = read_emotion(character, self.emotion) if self.emotion else self._pool(draft, character)
        if target is Stat.HEALTH:
            hurt(draft, character, Blow((Term(Text("damage"), self.injury or 0),), armour=self.reduction))
            return
        strike(draft, character, target, self.injury or 0, self.dice, self.reduction or 0)
        if not (draft.game.ruleset.is_chosen or self.pool or self.emotion or Stat.GRIT in character.stats):
            draft.report(PointedToHealth())


class Heal(Action, slash="heal"):
    help = Help("GM: give back Health, or refill a pool. Grit regained removes as much Trauma")
    title = Text("Healing")

    amount: Annotated[int, AMOUNT, Help("How much")]
    who: Who = None
    pool: Annotated[Stat | None, _POOLS, ONLY_SOULSHARDS, Help("Default: health in ALIEN, else grit")] = None

    def apply(self, draft: Draft) -> None:
        game = draft.game
        for character in select(draft, self.who).unless(
            lambda who: _why_lacks_pool(who, _pool_meant(draft, who, self.pool))
        ):
            pool = _pool_meant(draft, character, self.pool)
            if pool is Stat.HEALTH:
                now = health(game, character)
                draft.report(Healed(character, min(self.amount, max_health(game, character) - now)))
                set_health(draft, character, now + self.amount)
            else:
                refill_pool(draft, character, pool, self.amount)
                if not (game.ruleset.is_chosen or self.pool) and health(game, character) < max_health(game, character):
                    draft.report(PointedToHealth())
