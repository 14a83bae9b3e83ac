"""Falls, blasts, fire and acid. They roll base dice only."""

from math import ceil
from typing import Annotated

from ...core.command import Access
from ...core.dice import Term, nonzero
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent
from ...core.options import DICE_COUNT, Help
from ...core.refusal import Refusal, refuse_if
from ...reading.completion import Who
from ...reading.who import select, why_dead
from ...rulesets import Feature
from ...state import limits
from ...state.character import Character
from ...state.fight.vitals import Splash
from ...state.mind import PuttingOut
from ...state.stats import Stat
from ...text import Plural, Sense, Text, Word
from ..editions.edition import edition_of
from ..stress.pools import gather_pool
from ..stress.skills import roll_skill, why_cannot_roll
from .damage import Blow, damage_term, hurt
from .health import armour, suit_armour


class HazardKind(Word):
    FALL = "fall", Sense("hazard", "Fall")
    FIRE = "fire", Sense("hazard", "Fire")
    BLAST = "blast", Sense("hazard", "Blast")
    ACID = "acid", Sense("hazard", "Acid")


class Burning(CharacterEvent, public=True):
    """Fire or acid has caught, and will be rolled again; with no dice, it is over."""

    hazard: HazardKind
    dice: int


class ArmourEaten(CharacterEvent):
    before: int
    after: int


def _sixes(kind: HazardKind, dice: tuple[int, ...]) -> Blow:
    return Blow((damage_term(dice.count(6)),), kind, dice, fire=kind is HazardKind.FIRE)


def set_alight(draft: Draft, character: Character, dice: int) -> None:
    if not character.dead and character.vitals.fire_dice < dice:
        character.vitals.fire_dice = dice
        draft.report(Burning(character, HazardKind.FIRE, dice))


def put_out(draft: Draft, character: Character) -> None:
    if character.vitals.fire_dice:
        character.vitals.fire_dice = 0
        draft.report(Burning(character, HazardKind.FIRE, 0))


def _burn(draft: Draft, character: Character, count: int) -> bool:
    """Returns whether it did damage."""
    return hurt(draft, character, _sixes(HazardKind.FIRE, draft.dice.pool(count, 6))) > 0


def corrode(draft: Draft, character: Character, count: int) -> None:
    game, vitals = draft.game, character.vitals
    dice = draft.dice.pool(count, 6)
    hurt(draft, character, _sixes(HazardKind.ACID, dice))
    if 6 not in dice:
        return
    if edition_of(game).harm.acid_eats_armour and (before := armour(game, character)):
        if Stat.ARMOUR in character.stats:
            character.set_stat(Stat.ARMOUR, character.stat(Stat.ARMOUR) - dice.count(6))
        for thing in character.gear:
            thing.armour_lost += min(dice.count(6), suit_armour(game, thing), limits.AMOUNT - thing.armour_lost)
        draft.report(ArmourEaten(character, before, armour(game, character)))
    if not character.dead:
        vitals.acid_dice = max(vitals.acid_dice, ceil(count / 2))
        draft.report(Burning(character, HazardKind.ACID, vitals.acid_dice))


def burn_on(draft: Draft, character: Character) -> None:
    """Roll the fire and the acid again, as the character's turn starts."""
    vitals = character.vitals
    if vitals.fire_dice and not character.dead and not _burn(draft, character, vitals.fire_dice):
        put_out(draft, character)
    if vitals.acid_dice and not character.dead:
        count, vitals.acid_dice = vitals.acid_dice, 0
        corrode(draft, character, count)
        if not vitals.acid_dice and not character.dead:
            draft.report(Burning(character, HazardKind.ACID, 0))


def burn_out(draft: Draft, character: Character) -> None:
    """Fire and acid end when any time passes."""
    vitals = character.vitals
    for hazard, dice in ((HazardKind.FIRE, vitals.fire_dice), (HazardKind.ACID, vitals.acid_dice)):
        if dice and not character.dead:
            draft.report(Burning(character, hazard, 0))
    vitals.fire_dice, vitals.acid_dice, vitals.splash = 0, 0, None


def splash_on(draft: Draft, splash: Splash, character: Character) -> None:
    splash.splashed = [*splash.splashed, character.id][-limits.CHARACTERS :]
    corrode(draft, character, splash.dice)


def spray_acid(draft: Draft, creature: Character) -> None:
    """Splash everyone who was Adjacent when the creature was hurt, and has not been splashed yet."""
    splash = creature.vitals.splash
    while splash and splash.due:
        victim = draft.game.character(splash.due.pop(0))
        if victim and not victim.dead and victim.id not in splash.splashed:
            splash_on(draft, splash, victim)


class Hazard(Action, slash="hazard", needs=Feature.ALIEN):
    help = Help("GM, ALIEN: hurt someone with a fall, a fire, a blast or acid")
    title = Text("Hazard")
    instead = Text("Use /damage, or /condition add.")

    kind: Annotated[HazardKind, Help("Which hazard")]
    amount: Annotated[int, DICE_COUNT, Help("For a fall, the metres fallen. Otherwise, how many dice to roll")]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        victims = select(draft, self.who).unless(why_dead)
        blast = self._blast(draft) if self.kind is HazardKind.BLAST else None
        for character in victims:
            if blast:
                hurt(draft, character, blast)
            elif self.kind is HazardKind.FALL:
                half = Term(
                    Text("{count} damage for a fall of {metres} metres", count=self.amount // 2, metres=self.amount),
                    self.amount // 2,
                )
                hurt(draft, character, Blow((half,), self.kind, armour=0))
            elif self.kind is HazardKind.ACID:
                corrode(draft, character, self.amount)
            elif _burn(draft, character, self.amount):
                set_alight(draft, character, self.amount)

    def _blast(self, draft: Draft) -> Blow:
        """A blast is rolled once, and does the same damage to everyone."""
        dice = draft.dice.pool(self.amount, 6)
        if 6 not in dice:
            return _sixes(self.kind, dice)
        return Blow((damage_term(ceil(self.amount / 3)), *further_sixes(dice.count(6))), self.kind, dice)


def further_sixes(sixes: int) -> tuple[Term, ...]:
    return nonzero(Term(Plural("{count} extra success", "{count} extra successes", sixes - 1), sixes - 1))


class AcidOn(Action, tap="acid", needs=Feature.ALIEN):
    creature: int
    splash: int
    character: int

    def is_live(self, draft: Draft) -> bool:
        creature = draft.game.character(self.creature)
        splash = creature.vitals.splash if creature else None
        return splash is not None and splash.id == self.splash and self.character not in splash.splashed

    def apply(self, draft: Draft) -> None:
        splash, character = draft.controlled(self.creature).vitals.splash, draft.controlled(self.character)
        if splash is None or splash.id != self.splash or character.id in splash.splashed:
            raise Refusal(Text("That acid splash has already been dealt with. Use /hazard for any other."))
        refuse_if(why_dead(character))
        splash_on(draft, splash, character)


class PutOut(Action, tap="putout", access=Access.PLAYER, needs=Feature.ALIEN):
    character: int

    def is_live(self, draft: Draft) -> bool:
        character = draft.game.character(self.character)
        return character is not None and character.vitals.fire_dice > 0

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        if not character.vitals.fire_dice:
            raise Refusal(Text("{who} is not on fire.", who=character))
        refuse_if(why_cannot_roll(draft.game, character))
        if roll_skill(draft, character, gather_pool(draft.game, character, Stat.MOBILITY), PuttingOut()).successes:
            put_out(draft, character)
