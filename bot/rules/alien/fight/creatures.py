"""Creatures: their Speed, their attack table, and the roll at 0 Health."""

from enum import Enum, auto

from ...core.draft import Action, Draft
from ...core.event import CharacterEvent
from ...core.refusal import Refusal
from ...core.tables import RollTable, Throw, totals_of
from ...core.tiers import kill, set_tier
from ...reading.spelling import fold
from ...rulesets import Feature
from ...state.afflictions import Condition
from ...state.character import Character
from ...state.fight.tables import Die, GmTable, TableRow
from ...state.fight.vitals import Fall
from ...state.game import Game
from ...state.stats import Stat
from ...state.words import Kind
from ...text import Text
from .health import set_health


class Downfall(Enum):
    RISE_AGAIN = auto()
    WOUNDED = auto()
    DESPERATE_ESCAPE = auto()
    LAST_BREATH = auto()
    TORN_APART = auto()


_DOWNFALLS = RollTable(
    {
        1: Downfall.RISE_AGAIN,
        2: Downfall.WOUNDED,
        3: Downfall.DESPERATE_ESCAPE,
        4: Downfall.LAST_BREATH,
        5: Downfall.TORN_APART,
    }
)


class CreatureFell(CharacterEvent, public=True):
    """As the table sees it: a creature that will rise again is told as torn apart."""

    downfall: Downfall


class CreatureRose(CharacterEvent, public=True):
    pass


def speed(game: Game, character: Character) -> int:
    """How many turns they take in a round."""
    if character.kind is not Kind.CREATURE or not game.includes(Feature.ALIEN):
        return 1
    return max(1, character.stat(Stat.SPEED) - character.vitals.speed_lost)


def table_named(game: Game, name: str | None) -> GmTable | None:
    return next((table for table in game.tables if name and fold(table.name) == fold(name)), None)


def rows_by_total(table: GmTable) -> RollTable[TableRow]:
    return RollTable({row.lowest: row for row in table.rows})


def throw_for(draft: Draft, table: GmTable) -> Throw:
    return Throw(table.die, table.sides, draft.dice.pool(2 if table.die in (Die.D66, Die.TWO_D6) else 1, table.sides))


def roll_attack_row(draft: Draft, creature: Character, table: GmTable) -> tuple[tuple[Throw, ...], TableRow]:
    """Roll on its table, and again if that gives the row that it used last. Returns each throw, and the row."""
    rows = rows_by_total(table)
    reachable = {rows.row_for(total) for total in totals_of(table.die, table.sides)}
    throws = [throw_for(draft, table)]
    while len(reachable) > 1 and rows.row_for(throws[-1].total).lowest == creature.arms.last_row:
        throws.append(throw_for(draft, table))
    return tuple(throws), rows.row_for(throws[-1].total)


def fall(draft: Draft, creature: Character) -> None:
    """A creature has reached 0 Health. Roll for what becomes of it."""
    vitals = creature.vitals
    if vitals.fall or creature.stat(Stat.FRAIL):
        vitals.fall = None
        kill(draft, creature)
        return
    downfall = _DOWNFALLS.row_for(draft.dice.roll_secretly(6))
    draft.report(CreatureFell(creature, Downfall.TORN_APART if downfall is Downfall.RISE_AGAIN else downfall))
    match downfall:
        case Downfall.RISE_AGAIN | Downfall.TORN_APART:
            vitals.fall = Fall.RISE_AGAIN if downfall is Downfall.RISE_AGAIN else None
            kill(draft, creature)
        case Downfall.WOUNDED | Downfall.DESPERATE_ESCAPE:
            vitals.speed_lost += downfall is Downfall.WOUNDED
            set_health(draft, creature, 1)
        case Downfall.LAST_BREATH:
            vitals.fall = Fall.LAST_BREATH


def start_last_turn(creature: Character) -> None:
    if creature.vitals.fall is Fall.LAST_BREATH:
        creature.vitals.fall = Fall.LAST_TURN


def end_last_turn(draft: Draft, creature: Character) -> None:
    if creature.vitals.fall is Fall.LAST_TURN:
        creature.vitals.fall = None
        kill(draft, creature, Text("its last breath"))


def run_out_of_breath(draft: Draft, creature: Character) -> None:
    """A creature on its Last Breath dies when any time passes."""
    start_last_turn(creature)
    end_last_turn(draft, creature)


def will_rise(character: Character) -> bool:
    return character.dead and character.vitals.fall is Fall.RISE_AGAIN


class Rise(Action, tap="rise", needs=Feature.ALIEN):
    character: int

    def apply(self, draft: Draft) -> None:
        creature = draft.controlled(self.character)
        if not will_rise(creature):
            raise Refusal(Text("{who} is not lying there waiting to rise, so this button does nothing.", who=creature))
        creature.vitals.fall = None
        draft.report(CreatureRose(creature))
        with draft.collecting():
            set_tier(draft, creature, Condition.DEAD, 0)
        set_health(draft, creature, 1)
