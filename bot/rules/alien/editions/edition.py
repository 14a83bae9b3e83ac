"""ALIEN's two editions, each as one record that the rules read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from ...core.tables import RollTable
from ...rulesets import Feature, RulesName
from ...state.afflictions import Affliction, HouseCondition
from ...state.character import Character
from ...state.fight.gear import Range, Weapon
from ...state.fight.talents import Talent
from ...state.fight.vitals import Exposure, Injury, InjuryTable
from ...state.game import Game
from ...state.house_panic import HouseRow
from ...state.mind import HeldPanic
from ...state.words import Kind, PanicName, Response, StressResponse
from ...text import Text
from . import evolved, evolved_fight, first, first_fight
from .evolved import OVERKILL_ROW
from .hardships import EVOLVED_HARDSHIPS, FIRST_EDITION_HARDSHIPS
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
    hardships: Mapping[Affliction, Hardship]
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
    hardships=EVOLVED_HARDSHIPS,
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
    hardships=FIRST_EDITION_HARDSHIPS,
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


def hardship_called(game: Game, condition: Affliction) -> Hardship | None:
    """None for any other condition, and for a hardship that the table has defined for itself."""
    if not isinstance(condition, HouseCondition) or game.own_version_of(condition):
        return None
    return edition_of(game).hardships.get(condition) if condition.name in game.ruleset.ready_made_conditions else None


def can_suffer(character: Character, hardship: Hardship) -> bool:
    return character.kind in (Kind.PC, Kind.NPC) or (character.kind is Kind.ANDROID and hardship.affects_androids)


def running_hardships(game: Game, character: Character) -> list[tuple[Exposure, Hardship]]:
    """Those that the clock works on. Any others lie idle, for example after a change of rules."""
    rows = ((exposure, hardship_called(game, exposure.condition)) for exposure in character.vitals.exposures)
    return [(exposure, row) for exposure, row in rows if row and can_suffer(character, row)]


def hardships_at_rest(game: Game, character: Character) -> dict[Affliction, Hardship]:
    """Those that can spoil a rest. The ones that keep stress up do so even if the clock does not work on them."""
    known = edition_of(game).hardships if game.includes(Feature.ALIEN) else {}
    held = {condition: row for condition, row in known.items() if row.stops_calming and character.body.tier(condition)}
    return held | {exposure.condition: row for exposure, row in running_hardships(game, character)}


def holding_down(game: Game, character: Character) -> list[Affliction]:
    """The hardships that Broke them. Neither first aid nor time gets them up until these are removed."""
    return [exposure.condition for exposure, _ in running_hardships(game, character) if exposure.broke_them]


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
