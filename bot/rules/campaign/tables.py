"""A GM's own tables: keeping them, and rolling on them."""

from typing import Annotated

from ..alien.fight.creatures import roll_total, rows_by_total, table_named
from ..characters.roster import TABLES, CharacterEdit
from ..core.command import Access, FormWanted, ask_for
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import MODIFIER, NAME, ONLY_ALIEN, Help, Longest, MayBeSecret, Multiline, Secret
from ..core.refusal import Refusal
from ..reading.completion import Suggest
from ..reading.matching import match_name, ref
from ..reading.names import require_visible
from ..reading.tables import RowFault, make_table, read_rows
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
    roll: int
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
        return make_table(name, rows)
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
        roll = roll_total(draft, table)
        draft.report(TableRolled(table, roll, self.modifier, rows_by_total(table).row_for(roll + self.modifier)))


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
