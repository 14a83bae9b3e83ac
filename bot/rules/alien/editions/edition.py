"""ALIEN's two editions, each as one record that the rules read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from ...core.tables import RollTable
from ...rulesets import Feature, RulesName
from ...state.afflictions import HouseCondition
from ...state.character import Character
from ...state.fight.gear import Range, Weapon
from ...state.fight.talents import Talent
from ...state.fight.vitals import Injury, InjuryTable
from ...state.game import Game
from ...state.house_panic import HouseRow
from ...state.mind import HeldPanic
from ...state.words import PanicName, Response, StressResponse
from ...text import Text
from . import evolved, evolved_fight, first, first_fight
from .evolved import OVERKILL_ROW
from .house import played_row
from .rows import Hardship, InjuryRow, PanicRow, ResponseRow, TalentRule
from .topics import AttackRules, HarmRules, InjuryRules, PanicRules, RollRules, TraumaRules

INJURY_TABLES = {
    InjuryTable.EVOLVED: evolved_fight.INJURY_TABLE,
    InjuryTable.FIRST: first_fight.INJURY_TABLE,
    InjuryTable.ANDROID: evolved_fight.ANDROID_TABLE,
    InjuryTable.FIRE: evolved_fight.FIRE_TABLE,
}
# A sheet keeps these when the edition changes.
_LASTING: dict[Response, ResponseRow] = {
    row.word: row for row in (*first.TRAUMA_TABLE, *evolved.TRAUMA_TABLE, *evolved.STRESS_TABLE) if row
}


@dataclass(frozen=True, eq=False)
class Edition:
    """All that differs between ALIEN's editions."""

    name: RulesName
    label: Text
    book_panic: RollTable[PanicRow]
    panic: PanicRules
    trauma: TraumaRules
    rolls: RollRules
    harm: HarmRules
    attacks: AttackRules
    injuries: InjuryRules
    talents: Mapping[Talent, TalentRule]
    hardships: Mapping[HouseCondition, Hardship]
    redraws_initiative: bool  # Otherwise the cards of the first round are kept for the whole combat.
    house_panic: RollTable[PanicRow] | None = None

    @property
    def panic_table(self) -> RollTable[PanicRow]:
        return self.house_panic or self.book_panic

    def panic_row(self, response: PanicName) -> PanicRow | None:
        """In the table as it is now, which may lack a name that the book has."""
        return next((row for row in (*self.panic_table, OVERKILL_ROW) if row.word == response), None)

    def house_row(self, saved: HouseRow) -> PanicRow:
        return played_row(saved, self.book_panic)

    def row_held(self, held: HeldPanic) -> PanicRow:
        """The row of a panic that someone has, as it was when it began. The table may have changed since."""
        if held.house:
            return self.house_row(held.house)
        return next(row for row in (*self.book_panic, OVERKILL_ROW) if row.word is held.response)

    def severity(self, row: PanicRow) -> int:
        if row is OVERKILL_ROW:
            return self.severity(
                next(row for row in (*self.panic_table, *self.book_panic) if row.word is self.panic.overkill_ranks_with)
            )
        return row.house.lowest if row.house else self.book_panic.lowest(row)

    def is_grave(self, row: PanicRow) -> bool:
        return self.severity(row) >= self.panic.grave_total

    def weapon_as_played(self, weapon: Weapon) -> Weapon:
        return weapon if self.attacks.has_shortest_range else replace(weapon, shortest=Range.ADJACENT)

    @cached_property
    def traits(self) -> dict[Response, ResponseRow]:
        rows: list[ResponseRow | None] = [
            *self.panic_table,
            OVERKILL_ROW,
            *(self.rolls.stress_responses or ()),
            *self.trauma.table,
        ]
        return {row.word: row for row in rows if row}

    def trait(self, response: Response) -> ResponseRow:
        """The row of a response or a trauma, even one that a character still has from the other edition."""
        return self.traits.get(response) or _LASTING[response]

    @property
    def holdable(self) -> list[Response]:
        over_at_once = [StressResponse.MESS_UP, *(row.word for row in self.panic_table if not row.held)]
        return [response for response in self.traits if response not in over_at_once]


EVOLVED = Edition(
    name=RulesName.EVOLVED,
    label=Text("Evolved Edition"),
    book_panic=evolved.PANIC_TABLE,
    panic=evolved.PANIC_RULES,
    trauma=evolved.TRAUMA_RULES,
    rolls=evolved.ROLL_RULES,
    harm=evolved_fight.HARM_RULES,
    attacks=evolved_fight.ATTACK_RULES,
    injuries=evolved_fight.INJURY_RULES,
    talents=evolved_fight.TALENTS,
    hardships={},
    redraws_initiative=True,
)
FIRST = Edition(
    name=RulesName.FIRST,
    label=Text("First edition"),
    book_panic=first.PANIC_TABLE,
    panic=first.PANIC_RULES,
    trauma=first.TRAUMA_RULES,
    rolls=first.ROLL_RULES,
    harm=first_fight.HARM_RULES,
    attacks=first_fight.ATTACK_RULES,
    injuries=first_fight.INJURY_RULES,
    talents=first_fight.TALENTS,
    hardships=first.HARDSHIPS,
    redraws_initiative=False,
)
_EDITIONS = {edition.name: edition for edition in (EVOLVED, FIRST)}


def edition_of(game: Game) -> Edition:
    book = _EDITIONS.get(game.ruleset.edition or game.edition_at_rest, EVOLVED)
    return with_house_table(book, tuple(game.panic_table)) if game.panic_table else book


@lru_cache(maxsize=64)
def with_house_table(book: Edition, rows: tuple[HouseRow, ...]) -> Edition:
    label = Text("{edition}, with a house panic table", edition=book.label)
    return replace(book, label=label, house_panic=RollTable({row.lowest: book.house_row(row) for row in rows}))


def held_rows(game: Game, character: Character) -> list[PanicRow]:
    return [edition_of(game).row_held(held) for held in game.mind_of(character).panic]


def traits_of(game: Game, character: Character) -> list[ResponseRow]:
    mind = game.mind_of(character)
    return [*held_rows(game, character), *map(edition_of(game).trait, (*mind.stress_responses, *mind.traumas))]


def hardships_of(game: Game, character: Character) -> dict[HouseCondition, Hardship]:
    known = edition_of(game).hardships if game.includes(Feature.ALIEN) else {}
    return {condition: hardship for condition, hardship in known.items() if character.body.tier(condition)}


def injury_row(injury: Injury) -> InjuryRow:
    if injury.table is InjuryTable.IMPORTED:
        return InjuryRow(injury.name or "?", None, injury.penalties, lasting=True)
    return INJURY_TABLES[injury.table].row_for(injury.row)


def talent_rules(game: Game, character: Character) -> dict[Talent, TalentRule]:
    """The character's talents that act by themselves under this game's rules."""
    known = edition_of(game).talents if game.includes(Feature.ALIEN) else {}
    return {talent: known[talent] for talent in character.talents if isinstance(talent, Talent) and talent in known}


def has_talent(game: Game, character: Character, talent: Talent) -> bool:
    return talent in talent_rules(game, character)
