"""A GM's own tables: keeping them, and rolling on them."""

from dataclasses import replace
from typing import Annotated
from zlib import crc32

from ..alien.fight.creatures import rows_by_total, table_named, throw_for
from ..characters.editing import CharacterEdit
from ..characters.roster import TABLES
from ..core.command import Access, FormWanted, ask_for
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import MODIFIER, NAME, ONLY_ALIEN, Help, Longest, MayBeSecret, Multiline, Secret
from ..core.refusal import Refusal
from ..core.tables import Throw
from ..reading.attack_text import mentioned_effects
from ..reading.completion import Suggest
from ..reading.matching import match_name, ref
from ..reading.names import require_visible
from ..reading.spelling import fold
from ..reading.tables import RowFault, die_named, make_table, read_rows
from ..rulesets import Feature
from ..state import limits
from ..state.fight.tables import GmTable, TableRow
from ..state.game import Game
from ..text import Text
from .editions import PANIC_TABLE, names_the_panic_table, set_panic_table

TableName = Annotated[str, NAME, Help("The table"), TABLES]
TableOrPanic = Annotated[
    str,
    NAME,
    Help("The table's name, or “panic” for the panic table"),
    Suggest(lambda typing: [*typing.game.tables, PANIC_TABLE]),
]


class TableKept(Event):
    """Only GMs are told, since any row may give away what is to come."""

    table: GmTable
    replaced: bool


class TableRemoved(Event):
    table: GmTable


class TableRolled(Event, public=True):
    table: GmTable
    throw: Throw
    modifier: int
    row: TableRow


def read_table_name(game: Game, typed: str) -> GmTable:
    return match_name(typed, game.tables, Text("There is no table called {typed}. You can make one with /table add."))


def keep_table(draft: Draft, table: GmTable) -> None:
    """In place of any of the same name."""
    game = draft.game
    require_visible(table.name)
    if names_the_panic_table(draft.language, table.name):
        raise Refusal(Text("That is the name of the panic table. To change it, start with `/table export name:panic`."))
    old = table_named(game, table.name)
    game.tables = [*(other for other in game.tables if other is not old), table]
    if len(game.tables) > limits.TABLES:
        raise Refusal(Text("A game holds {most} tables. Make room with /table remove.", most=limits.TABLES))
    draft.report(TableKept(table, replaced=old is not None))


def table_as_typed(draft: Draft, name: str, typed: str) -> GmTable:
    rows = read_rows(draft.language, typed)
    try:
        return make_table(name, rows, die_named(typed.lstrip()))
    except RowFault as fault:
        if len(rows) > 1:
            raise
        one_line = Text("All of that was read as one row. Put each row on a line of its own: tap “Try again”.")
        raise Refusal(one_line) from fault


class TableAdd(Action, slash="table add"):
    help = Help("GM: enter a table, such as a creature's attacks")

    name: Annotated[str, NAME, Help("The table's name")]
    rows: Annotated[
        str | None,
        Multiline(),
        MayBeSecret(),
        Longest(6000),
        Help("One row on each line, such as: 1-2 Tail lash: 8 base dice, damage 2 [panic]").in_soulshards(
            Text("One row on each line, such as: 1-2 A merchant passes by")
        ),
    ] = None

    def apply(self, draft: Draft) -> None:
        if not self.rows:
            raise FormWanted(ask_for(TableAdd, "name", "rows"), {"name": self.name})
        keep_table(draft, table_as_typed(draft, self.name, self.rows))


class TableRemove(Action, slash="table remove"):
    help = Help("GM: remove a table")

    name: TableOrPanic

    def apply(self, draft: Draft) -> None:
        if names_the_panic_table(draft.language, self.name):
            set_panic_table(draft, [])
            return
        game = draft.game
        table = read_table_name(game, self.name)
        game.tables.remove(table)
        draft.report(TableRemoved(table))


class TableRoll(Action, slash="table roll", access=Access.ANYONE):
    help = Help("Roll on one of this game's tables")

    name: TableName
    modifier: Annotated[int, MODIFIER, Help("A number to add to the roll")] = 0
    secret: Secret = False

    def apply(self, draft: Draft) -> None:
        table = read_table_name(draft.game, self.name)
        throw = throw_for(draft, table)
        draft.report(
            TableRolled(table, throw, self.modifier, rows_by_total(table).row_for(throw.total + self.modifier))
        )


def checksum_of(table: GmTable) -> int:
    """How a button names a table. Its name could be too long for one."""
    return crc32(fold(table.name).encode())


class EffectsConfirmed(Event):
    table: GmTable
    rows: tuple[TableRow, ...]


class ConfirmEffects(Action, tap="effects", needs=Feature.ALIEN):
    """Gives a row the panic or stress that its prose mentions."""

    table: int
    row: int | None = None  # Its lowest total. With none, it is every row.

    def is_live(self, draft: Draft) -> bool:
        return any(self._changes(draft, table) for table in draft.game.tables)

    def apply(self, draft: Draft) -> None:
        for table in draft.game.tables:
            if changes := self._changes(draft, table):
                table.rows = [changes.get(row, row) for row in table.rows]
                draft.report(EffectsConfirmed(table, tuple(changes.values())))
                return
        raise Refusal(Text("That effect has already been added, or the table has changed."))

    def _changes(self, draft: Draft, table: GmTable) -> dict[TableRow, TableRow]:
        rows = [row for row in table.rows if checksum_of(table) == self.table and self.row in (None, row.lowest)]
        confirmed = {row: replace(row, effects=mentioned_effects(draft.language, row)) for row in rows}
        return {row: changed for row, changed in confirmed.items() if changed != row}


AttackRows = Annotated[
    str | None,
    Multiline(),
    ONLY_ALIEN,
    MayBeSecret(),
    Longest(limits.STATS_LENGTH),
    Help("For a creature: a table's name, or its rows, such as: 1-2 Tail lash: 8 base dice, damage 2"),
]


def attack_table_from(draft: Draft, creature: str, typed: str) -> str:
    """The name of the table that a GM means. If they typed its rows, it is made, and named after the creature."""
    if table_named(draft.game, typed) or not read_rows(draft.language, typed):
        return typed
    keep_table(draft, table_as_typed(draft, creature, typed))
    return creature


class GiveAttacks(Action, tap="attacks", needs=Feature.ALIEN):
    """The form for a creature that was made without attacks."""

    character: int
    attacks: AttackRows = None

    def form_values(self, draft: Draft) -> dict[str, str]:
        table = table_named(draft.game, draft.controlled(self.character).name)
        return {"attacks": table.name} if table else {}

    def apply(self, draft: Draft) -> None:
        creature = draft.controlled(self.character)
        if not self.attacks:
            raise Refusal(Text("Give a table's name, or its rows."))
        CharacterEdit(who=ref(creature), attacks=attack_table_from(draft, creature.name, self.attacks)).apply(draft)
