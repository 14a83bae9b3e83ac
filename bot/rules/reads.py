"""Commands that only look."""

from .action import Access, Action, CharacterEvent, Effect, Event, Table
from .who import select_anyone


class StatusShown(Event):
    pass


class SheetShown(CharacterEvent):
    pass


class HelpShown(Event):
    pass


class RulesShown(Event):
    topic: str


class Status(Action, slash="status", access=Access.ANYONE, effect=Effect.SHOW):
    def apply(self, table: Table) -> None:
        table.report(StatusShown())


class CharacterShow(Action, slash="character show", access=Access.ANYONE, effect=Effect.READ):
    who: str | None = None

    def apply(self, table: Table) -> None:
        for character in select_anyone(table, self.who).characters:
            table.report(SheetShown(character))


class Help(Action, slash="help", access=Access.ANYONE, effect=Effect.READ):
    def apply(self, table: Table) -> None:
        table.report(HelpShown())


class Rules(Action, slash="rules", access=Access.ANYONE, effect=Effect.READ):
    topic: str

    def apply(self, table: Table) -> None:
        table.report(RulesShown(self.topic))
