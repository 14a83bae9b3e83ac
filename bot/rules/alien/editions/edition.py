"""The seam between the rules and an edition's tables."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from ...core.language import Language, Reworded
from ...core.tables import RollTable
from ...state import limits
from ...state.afflictions import HouseCondition
from ...state.character import Character
from ...state.fight.attack import AidKind, Cover
from ...state.fight.gear import Kit, Range, Weapon
from ...state.fight.talents import Talent
from ...state.fight.vitals import Injury, InjuryTable
from ...state.game import Feature, Game, Ruleset
from ...state.house_panic import HouseRow
from ...state.mind import HeldPanic
from ...state.stats import Stat
from ...state.words import Panic, PanicName, Response, StressResponse
from ...text import Phrase, Text
from . import evolved, evolved_fight, first, first_fight, first_words
from .evolved import OVERKILL_ROW
from .house import played_row
from .rows import Hardship, InjuryRow, PanicRow, ResponseRow, StressRow, TalentRule, TraumaRow

INJURY_TABLES = {
    InjuryTable.EVOLVED: evolved_fight.INJURY_TABLE,
    InjuryTable.FIRST: first_fight.INJURY_TABLE,
    InjuryTable.ANDROID: evolved_fight.ANDROID_TABLE,
    InjuryTable.FIRE: evolved_fight.FIRE_TABLE,
}
_TURN_LOST = Text("This turn is lost to {response}.")
# A sheet keeps these when the edition changes.
_LASTING: dict[Response, ResponseRow] = {
    row.word: row for row in (*first.TRAUMA_TABLE, *evolved.TRAUMA_TABLE, *evolved.STRESS_TABLE) if row
}


@dataclass(frozen=True, eq=False)
class Edition:
    """All that differs between editions. The defaults are Evolved's."""

    rules: Ruleset
    label: Text
    book_panic: RollTable[PanicRow]
    traumas: RollTable[TraumaRow]
    injuries: InjuryTable
    suits: Mapping[Kit, int]
    talents: Mapping[Talent, TalentRule]
    foreign_armour: Container[int]  # Ratings that look like the other edition's,
    foreign_armour_warning: Text  # and what an import says of them.
    house_panic: RollTable[PanicRow] | None = None
    rewordings: Mapping[str, Text] = field(default_factory=dict)

    has_resolve: bool = True
    # Without this table, a 1 on a stress die is a panic roll.
    stress_responses: RollTable[StressRow | None] | None = evolved.STRESS_TABLE
    fumble: Phrase = StressResponse.MESS_UP  # An action that fails whatever its dice say.
    marking_total: int = evolved.MARKING_TOTAL
    overkill_total: int = 9
    rage: Panic = Panic.FRENZY  # The row that Overkill ranks with.
    grave_total: int = 7  # Rows from here up bar a defence, and fail an action that brought them.
    one_row: bool = False  # One is held at a time, only climbs, and outlasts its own effect.
    terrain_counts: bool = True  # A lack of cover or of an exit changes a row.
    turn_lost: Text = _TURN_LOST
    penalties_take_stress_dice: bool = False
    collapse_spreads: bool = True  # Seeing a PC Broken or killed is a panic roll.
    hardships: Mapping[HouseCondition, Hardship] = field(default_factory=dict)
    six_brings_trauma: bool = False  # Otherwise a 6 keeps it away.
    trauma_by_d66: bool = True

    health_from: tuple[Stat, ...] = (Stat.STRENGTH, Stat.AGILITY)  # Their mean, rounded up.
    damage_stress: int = 0
    huge_hits_kill: bool = True
    rolls_armour: bool = False  # Otherwise it is a flat number, with weak spots.
    acid_eats_armour: bool = True
    cover_dice: Mapping[Cover, int] = field(default_factory=lambda: {Cover.PARTIAL: -2, Cover.FULL: -3})
    cover_armour: Mapping[Cover, int] = field(default_factory=dict)
    # With these, a gun has no shortest range, and is a ranged attack even up close.
    range_dice: Mapping[Range, int] = field(default_factory=dict)
    dodging: bool = True
    stunts: Text | None = None  # What else further 6s can buy.
    rolls_ammo: bool = True  # Otherwise a 1 on a stress die empties the gun.
    full_auto_dice: int = 0  # With these, full auto is one roll, and no bursts follow.
    redraws_initiative: bool = True
    injuries_repeat: bool = False
    injuries_panic: bool = False
    rolls_to_survive: int | None = 3
    aid_kinds: Container[AidKind] = tuple(AidKind)
    failed_aid_worsens: bool = True
    aid_saves_and_raises: bool = True  # In one roll.

    @property
    def panic(self) -> RollTable[PanicRow]:
        return self.house_panic or self.book_panic

    def panic_row(self, response: PanicName) -> PanicRow | None:
        """In the table as it is now, which may lack a name that the book has."""
        return next((row for row in (*self.panic, OVERKILL_ROW) if row.word == response), None)

    def house_row(self, saved: HouseRow) -> PanicRow:
        return played_row(saved, (*self.book_panic, *evolved.PANIC_TABLE, *first.PANIC_TABLE))

    def row_held(self, held: HeldPanic) -> PanicRow:
        """As it was when it took hold, whatever has become of the table."""
        if held.house:
            return self.house_row(held.house)
        return next(row for row in (*self.book_panic, OVERKILL_ROW) if row.word is held.response)

    def severity(self, row: PanicRow) -> int:
        if row is OVERKILL_ROW:
            return self.severity(next(row for row in (*self.panic, *self.book_panic) if row.word is self.rage))
        return row.house.lowest if row.house else self.book_panic.lowest(row)

    def is_grave(self, row: PanicRow) -> bool:
        return self.severity(row) >= self.grave_total

    def weapon_as_played(self, weapon: Weapon) -> Weapon:
        return replace(weapon, shortest=Range.ADJACENT) if self.range_dice else weapon

    @cached_property
    def traits(self) -> dict[Response, ResponseRow]:
        rows: list[ResponseRow | None] = [*self.panic, OVERKILL_ROW, *(self.stress_responses or ()), *self.traumas]
        return {row.word: row for row in rows if row}

    def trait(self, response: Response) -> ResponseRow:
        """Also a stress response or a trauma that the other edition left."""
        return self.traits.get(response) or _LASTING[response]

    @property
    def holdable(self) -> list[Response]:
        over_at_once = [StressResponse.MESS_UP, *(row.word for row in self.panic if not row.held)]
        return [response for response in self.traits if response not in over_at_once]


EVOLVED = Edition(
    rules=Ruleset.EVOLVED,
    label=Text("Evolved Edition"),
    book_panic=evolved.PANIC_TABLE,
    traumas=evolved.TRAUMA_TABLE,
    injuries=InjuryTable.EVOLVED,
    suits=evolved_fight.SUITS,
    talents=evolved_fight.TALENTS,
    foreign_armour=range(4, limits.AMOUNT + 1),
    foreign_armour_warning=Text(
        "Armour {armour} looks like the first edition's dice. Here it comes off damage: 6 there is 2 here."
    ),
)
FIRST = Edition(
    rules=Ruleset.FIRST,
    label=Text("First edition"),
    book_panic=first.PANIC_TABLE,
    traumas=first.TRAUMA_TABLE,
    injuries=InjuryTable.FIRST,
    suits=first_fight.SUITS,
    talents=first_fight.TALENTS,
    foreign_armour=range(1, 4),
    foreign_armour_warning=Text(
        "Armour {armour} looks like the Evolved Edition's. Here it is dice to roll: 2 there is 6 here."
    ),
    rewordings=first_words.REWORDINGS,
    has_resolve=False,
    stress_responses=None,
    fumble=Text("lost to panic"),
    marking_total=13,
    overkill_total=11,
    rage=Panic.BERSERK,
    grave_total=10,
    one_row=True,
    terrain_counts=False,
    turn_lost=Text("This turn's slow action is lost to {response}."),
    penalties_take_stress_dice=True,
    collapse_spreads=False,
    hardships=first.HARDSHIPS,
    six_brings_trauma=True,
    trauma_by_d66=False,
    health_from=(Stat.STRENGTH,),
    damage_stress=1,
    huge_hits_kill=False,
    rolls_armour=True,
    acid_eats_armour=False,
    cover_dice={},
    cover_armour={Cover.PARTIAL: 3, Cover.FULL: 5},
    range_dice=first_fight.RANGE_DICE,
    dodging=False,
    stunts=Text("Further 6s were counted as damage. The rulebook has other stunts to spend them on."),
    rolls_ammo=False,
    full_auto_dice=2,
    redraws_initiative=False,
    injuries_repeat=True,
    injuries_panic=True,
    rolls_to_survive=None,
    aid_kinds=(AidKind.FIRST_AID, AidKind.REPAIR),
    failed_aid_worsens=False,
    aid_saves_and_raises=False,
)
_EDITIONS: dict[Ruleset | None, Edition] = {edition.rules: edition for edition in (EVOLVED, FIRST)}


def edition_of(game: Game) -> Edition:
    book = _EDITIONS.get(game.rules if game.includes(Feature.D6) else game.edition_at_rest, EVOLVED)
    return with_house_table(book, tuple(game.panic_table)) if game.panic_table else book


@lru_cache(maxsize=64)
def with_house_table(book: Edition, rows: tuple[HouseRow, ...]) -> Edition:
    label = Text("{edition}, with a house panic table", edition=book.label)
    return replace(book, label=label, house_panic=RollTable({row.lowest: book.house_row(row) for row in rows}))


def as_spoken_in(game: Game, language: Language) -> Language:
    """With the words of the game's edition."""
    return _spoken(_EDITIONS.get(game.rules, EVOLVED), language)


@lru_cache(maxsize=64)
def _spoken(edition: Edition, language: Language) -> Language:
    return Reworded(language, edition.rewordings) if edition.rewordings else language


def held_rows(game: Game, character: Character) -> list[PanicRow]:
    return [edition_of(game).row_held(held) for held in game.mind_of(character).panic]


def traits_of(game: Game, character: Character) -> list[ResponseRow]:
    mind = game.mind_of(character)
    return [*held_rows(game, character), *map(edition_of(game).trait, (*mind.stress_responses, *mind.traumas))]


def hardships_of(game: Game, character: Character) -> dict[HouseCondition, Hardship]:
    known = edition_of(game).hardships if game.includes(Feature.D6) else {}
    return {condition: hardship for condition, hardship in known.items() if character.body.tier(condition)}


def injury_row(injury: Injury) -> InjuryRow:
    if injury.table is InjuryTable.IMPORTED:
        return InjuryRow(injury.name or "?", None, injury.penalties, lasting=True)
    return INJURY_TABLES[injury.table].row_for(injury.row)


def talent_rules(game: Game, character: Character) -> dict[Talent, TalentRule]:
    """The character's talents that act by themselves under this game's rules."""
    known = edition_of(game).talents if game.includes(Feature.D6) else {}
    return {talent: known[talent] for talent in character.talents if isinstance(talent, Talent) and talent in known}


def has_talent(game: Game, character: Character, talent: Talent) -> bool:
    return talent in talent_rules(game, character)
