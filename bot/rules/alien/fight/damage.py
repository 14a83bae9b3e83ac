"""Damage: through armour, off Health, and all that follows at 0."""

from dataclasses import dataclass
from math import ceil

from ...core.dice import Term, nonzero, total_of
from ...core.draft import Draft
from ...core.event import CharacterEvent, Event
from ...core.tiers import kill
from ...state.character import Character
from ...state.fight.talents import Talent
from ...state.fight.vitals import InjuryTable, Splash
from ...state.game import Game
from ...state.stats import Stat
from ...state.words import Kind
from ...text import Phrase, Text
from ..editions.edition import edition_of, has_talent
from ..editions.evolved_fight import FIRE_TABLE
from ..stress.level import gain_stress
from .creatures import fall
from .health import armour, become_broken, health, max_health, set_health
from .injuries import holds, roll_injury, suffer_injury


class Hurt(CharacterEvent):
    terms: tuple[Term, ...]
    damage: int
    source: Phrase | None
    source_dice: tuple[int, ...]
    resilient_dice: tuple[int, ...]
    armour_dice: tuple[int, ...] = ()

    def without_numbers(self) -> Event | None:
        """Armour and talents are the GM's, and so are the dice that were rolled for them."""
        return Hurt(self.who, only_the_total(self.terms), self.damage, self.source, self.source_dice, (), ())


def damage_term(amount: int) -> Term:
    return Term(Text("{count} damage", count=amount), amount)


def only_the_total(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    return (damage_term(max(0, total_of(terms))),)


class NpcDown(CharacterEvent, public=True):
    """An NPC rolls no injury. The GM is offered one, or death."""


class Splashed(CharacterEvent, public=True):
    splash: Splash


@dataclass(frozen=True)
class Blow:
    """Damage on its way to someone."""

    terms: tuple[Term, ...]
    source: Phrase | None = None
    dice: tuple[int, ...] = ()  # Those that a hazard rolled for it.
    piercing: bool = False
    weak_spot: bool = False
    fire: bool = False
    armour: int | None = None  # In place of the target's own.
    cover: int = 0  # Armour dice on top of that.
    injures: bool = True  # A hardship does not: it can only leave someone Broken.


def _worn(game: Game, target: Character, blow: Blow) -> int:
    return armour(game, target, blow.fire) if blow.armour is None else blow.armour


def armour_dice(game: Game, target: Character, blow: Blow) -> int:
    count = _worn(game, target, blow) + blow.cover if edition_of(game).harm.rolls_armour else 0
    return ceil(count / 2) if blow.piercing else count


def armour_term(game: Game, target: Character, blow: Blow) -> Term:
    """What armour takes off a blow. In an edition that rolls for armour, that is nothing yet."""
    worn = 0 if edition_of(game).harm.rolls_armour else _worn(game, target, blow)
    left = max(0, worn - blow.piercing - blow.weak_spot)
    if left == worn:
        return Term(Text("{count} armour", count=worn), -worn)
    return Term(Text("{count} armour (lowered from {full})", count=left, full=worn), -left, taken_off=True)


def damage_terms(game: Game, target: Character, blow: Blow) -> tuple[Term, ...]:
    stopped = armour_term(game, target, blow)
    return (*blow.terms, stopped) if stopped.value or stopped.taken_off else blow.terms


def hurt(draft: Draft, target: Character, blow: Blow) -> int:
    """Returns the damage that got through."""
    game = draft.game
    terms, resilient_dice = damage_terms(game, target, blow), tuple[int, ...]()
    rolled = draft.dice.pool(armour_dice(game, target, blow), 6) if total_of(terms) > 0 else ()
    if rolled:
        terms += (Term(Text("{count} stopped by armour", count=rolled.count(6)), -rolled.count(6), taken_off=True),)
    if total_of(terms) > 0 and has_talent(game, target, Talent.RESILIENT):
        resilient_dice = draft.dice.pool(target.stat(Stat.STRENGTH), 6)
        terms += nonzero(
            Term(
                Text("{count} stopped by the talent Resilient", count=resilient_dice.count(6)), -resilient_dice.count(6)
            )
        )
    damage = max(0, total_of(terms))
    draft.report(Hurt(target, terms, damage, blow.source, blow.dice, resilient_dice, rolled))
    if damage:
        if shaken := edition_of(game).harm.damage_stress:
            gain_stress(draft, target, shaken, Text("took damage"))
        # Noted first, because a death ends being Adjacent.
        beside = [other.id for other in game.adjacent_to(target) if other.kind is not Kind.CREATURE]
        lose_health(draft, target, damage, blow.fire, blow.injures)
        if target.kind is Kind.CREATURE and target.stat(Stat.ACID) and not blow.fire:
            dice = target.stats[Stat.ACID] + min(damage, max_health(game, target))
            target.vitals.splash = Splash(draft.new_id(), dice, due=beside)
            draft.report(Splashed(target, target.vitals.splash))
    return damage


def lose_health(draft: Draft, target: Character, damage: int, fire: bool = False, injures: bool = True) -> None:
    game = draft.game
    set_health(draft, target, health(game, target) - damage)
    if health(game, target) or target.kind is Kind.OBJECT:
        return
    if target.kind is Kind.CREATURE:
        fall(draft, target)
    elif target.kind is Kind.ANDROID:
        roll_injury(draft, target)
    elif edition_of(game).harm.huge_hits_kill and damage >= 2 * max_health(game, target):
        kill(draft, target, Text("twice their Health in one hit"))
    else:
        _break(draft, target, fire, injures)


def _break(draft: Draft, target: Character, fire: bool, injures: bool) -> None:
    if not target.broken:
        become_broken(draft, target)
    burns = FIRE_TABLE.rows[0]
    if target.kind is Kind.NPC:
        draft.report(NpcDown(target))
    elif injures and not fire:
        roll_injury(draft, target)
    elif injures and not holds(target, burns):
        suffer_injury(draft, target, InjuryTable.FIRE, burns)
