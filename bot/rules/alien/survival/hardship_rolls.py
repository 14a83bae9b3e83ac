"""What happens each time that a hardship falls due: the roll, and its toll."""

from dataclasses import replace

from ...core.asking import Answer, ask, close, settle
from ...core.command import Access
from ...core.dice import Term, modifier_term
from ...core.draft import Draft
from ...core.event import CharacterEvent
from ...core.tiers import kill, set_tier
from ...rulesets import Feature
from ...state import limits
from ...state.afflictions import Affliction, Condition
from ...state.character import Character
from ...state.fight.vitals import Exposure, Limit
from ...state.game import Game
from ...state.prompts import Fate, HardshipDebt
from ...state.stats import Stat
from ...state.words import Kind
from ...text import Text
from ..editions.edition import hardship_called, running_hardships
from ..editions.rows import Hardship, Occasion, Toll
from ..fight.damage import Blow, damage_term, hurt, lose_health
from ..fight.health import health
from ..stress.level import gain_stress
from ..stress.people import why_helpless
from ..stress.pools import gather_pool
from ..stress.skills import PassiveRoll, roll_passively
from .exposure import exposure_to, fatigue_from_hardship, hardship_rolls_owed


class HardshipRolled(PassiveRoll):
    condition: Affliction
    is_death_roll: bool


class CouldNotRoll(CharacterEvent, public=True):
    """They are Unconscious or Catatonic, so the roll fails."""

    condition: Affliction


class RadsChanged(CharacterEvent):
    before: int
    after: int


def is_over_for(character: Character, exposure: Exposure, hardship: Hardship) -> bool:
    """Whether it can do no more to them. A Broken NPC is left to the GM, and sleep brings no death rolls."""
    is_left_alone = exposure.broke_them and (character.kind is Kind.NPC or hardship.sleep_ends_it)
    return character.dead or exposure.put_them_to_sleep or is_left_alone


def can_fall_due(game: Game, character: Character, exposure: Exposure, hardship: Hardship) -> bool:
    is_gone = not any(held is exposure for held in character.vitals.exposures)
    if is_gone or is_over_for(character, exposure, hardship):
        return False
    return len(hardship_rolls_owed(game, character, exposure.condition)) < limits.HARDSHIP_ROLLS


def fall_due(draft: Draft, character: Character, exposure: Exposure, hardship: Hardship) -> None:
    """Ask the player for the roll. The bot settles it at once for an NPC, or if nobody could make it."""
    debt = HardshipDebt(exposure.condition, exposure.times if hardship.gets_harder else 0)
    exposure.times += 1
    if hardship.stress:
        gain_stress(draft, character, hardship.stress, exposure.condition)
    if exposure.broke_them:
        if hardship.toll is Toll.RADS:
            set_rads(draft, character, character.stat(Stat.RADS) + 1)
        ask(draft, character, debt)
    elif hardship.skill is None or character.kind is Kind.NPC or why_helpless(draft.game, character):
        _endure(draft, character, exposure, hardship, debt.penalty)
    else:
        ask(draft, character, debt)


def _endure(draft: Draft, character: Character, exposure: Exposure, hardship: Hardship, penalty: int) -> None:
    if hardship.skill and why_helpless(draft.game, character):
        draft.report(CouldNotRoll(character, exposure.condition))
    elif hardship.skill:
        terms = modifier_term(exposure.modifier), Term(Text("earlier rolls"), -penalty, by_hand=True)
        pool = gather_pool(draft.game, character, hardship.skill, *terms)
        rolled = HardshipRolled(character, pool, *roll_passively(draft, pool), exposure.condition, is_death_roll=False)
        draft.report(rolled)
        if rolled.successes and hardship.success_ends_it:
            set_tier(draft, character, exposure.condition, 0)
        if rolled.successes:
            return
    _take_toll(draft, character, exposure, hardship)


def _take_toll(draft: Draft, character: Character, exposure: Exposure, hardship: Hardship) -> None:
    condition, one_damage = exposure.condition, Blow((damage_term(1),), exposure.condition, armour=0, injures=False)
    is_hurt = False
    match hardship.toll:
        case Toll.FATIGUE_THEN_DAMAGE if not character.body.tier(Condition.FATIGUED):
            fatigue_from_hardship(draft, character, condition)
        case Toll.FATIGUE_THEN_DAMAGE:
            gain_stress(draft, character, 1, condition)
            is_hurt = hurt(draft, character, one_damage) > 0
        case Toll.DAMAGE:
            is_hurt = hurt(draft, character, one_damage) > 0
        case Toll.ALL_HEALTH:
            lose_health(draft, character, health(draft.game, character), injures=False)
            is_hurt = True
        case Toll.SLEEP:
            _fall_asleep(draft, character, exposure)
        case Toll.RADS:
            set_rads(draft, character, character.stat(Stat.RADS) + 1)
            dice = draft.dice.pool(character.stat(Stat.RADS), 6)
            is_hurt = hurt(draft, character, replace(one_damage, terms=(damage_term(dice.count(6)),), dice=dice)) > 0

    exposure.broke_them = is_hurt and character.broken
    if exposure.broke_them and hardship.sleep_ends_it:
        _fall_asleep(draft, character, exposure)
    if is_over_for(character, exposure, hardship):
        close(draft, character, hardship_rolls_owed(draft.game, character, condition), Fate.LAPSED)


def _fall_asleep(draft: Draft, character: Character, exposure: Exposure) -> None:
    if not character.unconscious:
        set_tier(draft, character, Condition.UNCONSCIOUS, 1, Text("fell asleep"))
        exposure.put_them_to_sleep = True


def set_rads(draft: Draft, character: Character, rads: int) -> None:
    before = character.stat(Stat.RADS)
    character.set_stat(Stat.RADS, rads)
    if character.stat(Stat.RADS) != before:
        draft.report(RadsChanged(character, before, character.stat(Stat.RADS)))


def by_the_round(game: Game, character: Character) -> list[tuple[Exposure, Hardship]]:
    """The hardships that would fall due if their turn started now."""
    return [
        (exposure, hardship)
        for exposure, hardship in running_hardships(game, character)
        if (exposure.every or hardship.every) is Limit.ROUND and can_fall_due(game, character, exposure, hardship)
    ]


def endure_a_round(draft: Draft, character: Character) -> None:
    for exposure, hardship in by_the_round(draft.game, character):
        # An earlier one may have killed them.
        if not character.dead:
            fall_due(draft, character, exposure, hardship)


class HardshipRoll(Answer, tap="endure", access=Access.PLAYER, needs=Feature.ALIEN):
    """For someone whom the hardship has Broken, it is a death roll instead."""

    continues_card = True

    def apply(self, draft: Draft) -> None:
        game, character = draft.game, draft.controlled(self.character)
        debt = settle(draft, character, HardshipDebt, self.prompt)
        exposure, hardship = exposure_to(character, debt.condition), hardship_called(game, debt.condition)
        if not (exposure and hardship):
            return
        if not exposure.broke_them:
            _endure(draft, character, exposure, hardship, debt.penalty)
            return
        pool = gather_pool(game, character, Stat.STAMINA, plain=True, occasion=Occasion.DEATH_ROLL)
        rolled = HardshipRolled(character, pool, *roll_passively(draft, pool), debt.condition, is_death_roll=True)
        draft.report(rolled)
        if not rolled.successes:
            kill(draft, character)
