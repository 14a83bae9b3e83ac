"""Commands that only look."""

from ..core.command import Access, Mode
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event
from ..core.options import Help
from ..reading.completion import AnyWho
from ..reading.who import played_by, select_anyone, select_or_everyone
from ..text import Text, Word


class StatusShown(Event, public=True):
    live: bool = False


class SheetShown(CharacterEvent, public=True):
    pass


class ConditionsShown(CharacterEvent, public=True):
    pass


class HelpTopic(Word):
    TAPS = "taps", Text("Playing by tapping")
    PANIC = "panic", Text("Panic, stress and rest")
    CONDITIONS = "conditions", Text("Conditions")
    FIGHT = "fight", Text("The fight")
    GM = "gm", Text("For the GM")
    CAMPAIGN = "campaign", Text("Between evenings")


class HelpShown(Event, public=True):
    topic: HelpTopic | None = None


class TrackerShown(Event, public=True):
    pass


class Status(Action, slash="status", access=Access.ANYONE, mode=Mode.SHOW):
    help = Help("Show how everyone is doing, where they are, and who has to roll")

    def apply(self, draft: Draft) -> None:
        draft.report(StatusShown())


class PostBoard(Action, slash="board", mode=Mode.SHOW):
    help = Help("GM: post a status card that keeps itself up to date")

    def apply(self, draft: Draft) -> None:
        draft.report(StatusShown(live=True))


class CharacterShow(Action, slash="character show", access=Access.ANYONE, mode=Mode.READ):
    help = Help("See a sheet, and what each response and condition does")
    title = Text("Sheets")

    who: AnyWho = None

    def apply(self, draft: Draft) -> None:
        for character in select_anyone(draft, self.who).characters:
            draft.report(SheetShown(character))


class ConditionList(Action, slash="condition list", access=Access.ANYONE, mode=Mode.READ):
    help = Help("See each condition's penalty, its next roll and how it ends")
    title = Text("Conditions")

    who: AnyWho = None

    def apply(self, draft: Draft) -> None:
        runs_the_table = draft.is_gm and not played_by(draft.game, draft.user)
        selection = select_or_everyone(draft, self.who) if runs_the_table else select_anyone(draft, self.who)
        for character in selection.characters:
            draft.report(ConditionsShown(character))


class HelpCommand(Action, slash="help", access=Access.ANYONE, mode=Mode.READ):
    help = Help("Find out what to do next")
    title = Text("How to play")

    def apply(self, draft: Draft) -> None:
        draft.report(HelpShown())


class HelpOn(Action, tap="help", access=Access.ANYONE, mode=Mode.READ):
    topic: HelpTopic

    def apply(self, draft: Draft) -> None:
        draft.report(HelpShown(self.topic))
