"""Lethal injuries and death rolls, and injuries that heal with time."""

from ...core.asking import Answer, ask, close, settle
from ...core.command import Access
from ...core.dice import Term
from ...core.draft import Draft
from ...core.event import CharacterEvent, Event
from ...core.tiers import kill
from ...reading.durations import DAY, SHIFT
from ...rulesets import Feature
from ...state import limits
from ...state.character import Character
from ...state.fight.vitals import Injury, Limit
from ...state.game import Game
from ...state.prompts import DeathDebt, Fate
from ...state.stats import Stat
from ...text import Text
from ..editions.edition import edition_of, injury_row
from ..editions.rows import InjuryRow, Occasion
from ..stress.pools import Pool, gather_pool
from .injuries import death_rolls_owed, end_injury

# What one passing of time owes for one injury, at most.
ROLLS_AT_ONCE = 3


class DeathRolled(CharacterEvent):
    row: InjuryRow
    pool: Pool
    dice: tuple[int, ...]
    rolls_survived: int

    def without_numbers(self) -> Event | None:
        only_the_count = Pool(None, (Term(Text("dice"), len(self.dice)),), 0, {})
        return DeathRolled(self.who, self.row, only_the_count, self.dice, self.rolls_survived)


class Stabilised(CharacterEvent, public=True):
    row: InjuryRow


class Worsened(CharacterEvent, public=True):
    row: InjuryRow
    limit: Limit


def minutes_in(game: Game, limit: Limit) -> int:
    """For any limit but a round, which takes no time on the clock."""
    return {Limit.STRETCH: game.stretch, Limit.SHIFT: SHIFT, Limit.DAY: DAY}[limit]


def _rolls_to_come(game: Game, character: Character, injury: Injury) -> int:
    most = edition_of(game).injuries.rolls_to_survive
    left = most - injury.rolls_survived if most else limits.OWED_ROLLS
    return left - len(death_rolls_owed(game, character, injury))


def _owe_death_rolls(draft: Draft, character: Character, injury: Injury, count: int) -> None:
    for _ in range(min(count, ROLLS_AT_ONCE, _rolls_to_come(draft.game, character, injury))):
        ask(draft, character, DeathDebt(injury.id))


def bleeds_each_round(game: Game, character: Character) -> bool:
    """Whether running more rounds should add to the death rolls that they owe."""
    return any(
        injury.limit is Limit.ROUND
        and _rolls_to_come(game, character, injury) > 0
        and len(death_rolls_owed(game, character, injury)) < ROLLS_AT_ONCE
        for injury in character.vitals.injuries
    )


def bleed_for_a_round(draft: Draft, character: Character) -> None:
    for injury in character.vitals.injuries:
        if injury.limit is Limit.ROUND and not character.dead:
            _owe_death_rolls(draft, character, injury, 1)


def age_injuries(draft: Draft, character: Character, minutes: int) -> None:
    """Game time passes. An injury's days do not start while it is lethal or awaits surgery."""
    for injury in list(character.vitals.injuries):
        if injury.limit is Limit.ROUND:
            _owe_death_rolls(draft, character, injury, ROLLS_AT_ONCE)
        elif injury.limit:
            passed, injury.minutes_since_roll = divmod(
                injury.minutes_since_roll + minutes, minutes_in(draft.game, injury.limit)
            )
            _owe_death_rolls(draft, character, injury, passed)
        elif injury.minutes_left is not None and not injury.awaits_surgery:
            injury.minutes_left = max(0, injury.minutes_left - minutes)
            if not injury.minutes_left:
                end_injury(draft, character, injury)


def stabilise(draft: Draft, character: Character, injury: Injury) -> None:
    row = injury_row(injury)
    injury.limit, injury.minutes_since_roll = None, 0
    draft.report(Stabilised(character, row))
    close(draft, character, death_rolls_owed(draft.game, character, injury), Fate.DONE)
    if injury.minutes_left is None and not row.lasting:
        end_injury(draft, character, injury)


def worsen(draft: Draft, character: Character, injury: Injury) -> None:
    """Failed first aid: the limit is one step shorter, and after a round comes death."""
    assert injury.limit
    if injury.limit is Limit.ROUND:
        kill(draft, character, Text("first aid failed"))
        return
    injury.limit, injury.minutes_since_roll = list(Limit)[injury.limit.rank - 1], 0
    draft.report(Worsened(character, injury_row(injury), injury.limit))


class DeathRoll(Answer, tap="death", access=Access.PLAYER, needs=Feature.ALIEN):
    continues_card = True

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        debt = settle(draft, character, DeathDebt, self.prompt)
        injury = next(injury for injury in character.vitals.injuries if injury.id == debt.injury)
        pool = gather_pool(draft.game, character, Stat.STAMINA, plain=True, occasion=Occasion.DEATH_ROLL)
        dice = draft.dice.pool(pool.base_dice, 6)
        needed = edition_of(draft.game).injuries.rolls_to_survive
        if needed and 6 in dice:
            injury.rolls_survived += 1
        draft.report(DeathRolled(character, injury_row(injury), pool, dice, injury.rolls_survived))
        if 6 not in dice:
            kill(draft, character)
        elif needed and injury.rolls_survived >= needed:
            stabilise(draft, character, injury)
