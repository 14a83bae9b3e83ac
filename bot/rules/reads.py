"""Commands that only look."""

from .action import Access, Action, CharacterEvent, Effect, Event, Table
from .who import EVERYONE, played_by, select_anyone


class StatusShown(Event):
    live: bool = False


class SheetShown(CharacterEvent):
    pass


class ConditionsShown(CharacterEvent):
    pass


class HelpShown(Event):
    pass


class RulesShown(Event):
    topic: str


class Status(Action, slash="status", access=Access.ANYONE, effect=Effect.SHOW):
    def apply(self, table: Table) -> None:
        table.report(StatusShown())


class PostBoard(Action, slash="board", effect=Effect.SHOW):
    def apply(self, table: Table) -> None:
        table.report(StatusShown(live=True))


class BoardRefresh(PostBoard, access=Access.ANYONE, effect=Effect.SHOW):
    """No user gives this: it is the bot redrawing the board."""


class CharacterShow(Action, slash="character show", access=Access.ANYONE, effect=Effect.READ):
    who: str | None = None

    def apply(self, table: Table) -> None:
        for character in select_anyone(table, self.who).characters:
            table.report(SheetShown(character))


class ConditionList(Action, slash="condition list", access=Access.ANYONE, effect=Effect.READ):
    who: str | None = None

    def apply(self, table: Table) -> None:
        whole_table = table.is_gm and not self.who and not played_by(table.game, table.user)
        for character in select_anyone(table, EVERYONE if whole_table else self.who).characters:
            table.report(ConditionsShown(character))


class Help(Action, slash="help", access=Access.ANYONE, effect=Effect.READ):
    def apply(self, table: Table) -> None:
        table.report(HelpShown())


class Rules(Action, slash="rules", access=Access.ANYONE, effect=Effect.READ):
    topic: str

    def apply(self, table: Table) -> None:
        table.report(RulesShown(self.topic))
