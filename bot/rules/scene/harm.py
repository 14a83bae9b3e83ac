"""/damage and /heal, which serve both games."""

from typing import Annotated

from ..alien.fight.damage import Blow, damage_term, hurt
from ..alien.fight.health import health, max_health, set_health
from ..core.command import Access
from ..core.common_events import Mended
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
        draft.require(Feature.ALIEN if given is Stat.HEALTH else Feature.SOULSHARDS, Text("Leave out `pool`."))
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
    help = Help("Take damage. In ALIEN it comes off Health, and in Soulshards off a pool such as Grit")
    title = Text("Damage")

    injury: Annotated[int | None, AMOUNT, Help("How much damage, if you already know")] = None
    dice: Annotated[
        int | None,
        DICE_COUNT,
        ONLY_SOULSHARDS,
        Help("Soulshards: how many d12 of damage to roll, if you do not know the amount"),
    ] = None
    who: Who = None
    pool: Annotated[
        Stat | None,
        _POOLS,
        ONLY_SOULSHARDS,
        Help("What it comes off. Default: Health in ALIEN, and Grit in Soulshards").in_soulshards(
            Text("The pool that it comes off. Default: Grit")
        ),
    ] = None
    emotion: Annotated[
        str | None,
        NAME,
        Help("Soulshards: for emotional damage, the emotion, such as Fear"),
        Suggest(known_emotions, free_text=True),
    ] = None
    reduction: Annotated[
        int | None,
        LEVEL,
        Help("ALIEN: armour to use instead of the sheet's. Soulshards: Reduction against the damage dice")
        .in_soulshards(Text("Reduction, which raises the number that each damage die must reach"))
        .in_alien(Text("Armour to use instead of the armour on the sheet")),
    ] = None

    def apply(self, draft: Draft) -> None:
        selection = select(draft, self.who)
        if (self.injury is None) == (self.dice is None):
            raise Refusal(
                Text("Give either `injury`, if you know the amount, or `dice`, to roll for it.").in_alien(
                    Text("Give the amount of damage in `injury`.")
                )
            )
        if self.emotion and self.pool:
            raise Refusal(Text("Emotional damage does not come off a pool. Leave out `pool` or `emotion`."))
        if self.emotion or self.dice:
            draft.require(Feature.SOULSHARDS, Text("Give `injury`, or use /attack or /hazard."))
        for character in selection.unless(
            lambda who: _why_lacks_pool(who, None if self.emotion else self._pool(draft, who))
        ):
            self._land(draft, character)

    def _pool(self, draft: Draft, character: Character) -> Stat:
        if self.dice and self.pool is Stat.HEALTH:
            raise Refusal(Text("Damage to Health is not rolled with d12. Give `injury` instead of `dice`."))
        return self.pool or Stat.GRIT if self.dice else _pool_meant(draft, character, self.pool)

    def _land(self, draft: Draft, character: Character) -> None:
        target = read_emotion(character, self.emotion) if self.emotion else self._pool(draft, character)
        if target is Stat.HEALTH:
            hurt(draft, character, Blow((damage_term(self.injury or 0),), armour=self.reduction))
            return
        strike(draft, character, target, self.injury or 0, self.dice, self.reduction or 0)
        if not (draft.game.ruleset.is_chosen or self.pool or self.emotion or Stat.GRIT in character.stats):
            draft.report(PointedToHealth())


class Heal(Action, slash="heal"):
    help = Help("GM: restore Health, or refill a pool. Each point of Grit regained also removes a Tier of Trauma")
    title = Text("Healing")

    amount: Annotated[int, AMOUNT, Help("How much to restore")]
    who: Who = None
    pool: Annotated[
        Stat | None,
        _POOLS,
        ONLY_SOULSHARDS,
        Help("What to restore. Default: Health in ALIEN, and Grit in Soulshards").in_soulshards(
            Text("The pool to refill. Default: Grit")
        ),
    ] = None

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
