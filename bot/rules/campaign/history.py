"""What a game's history holds, and what happens to a game as a whole."""

from dataclasses import dataclass

from ..core.event import CharacterEvent, Event
from ..core.view import Audience, View
from ..state.words import UserId


@dataclass(frozen=True)
class LogText:
    """The text of an action's card, as the log keeps it for one audience. The first line is the title."""

    lines: list[str]
    subjects: list[list[int]]  # Whom each line is about.
    characters: list[int]
    dice: list[int]


@dataclass(frozen=True)
class Entry:
    """One action."""

    number: int
    id: int
    at: int
    user: UserId | None
    slash: str  # Empty for a tap.
    dice_by_hand: list[int]
    chance_used: bool
    log_text: LogText
    for_gms: LogText | None  # Where they are told more.
    secret: bool  # The table was told nothing.
    undoable: bool
    undone: bool = False

    def told_to(self, audience: Audience) -> LogText:
        return self.for_gms if audience.is_gm and self.for_gms else self.log_text


class Undone(Event):
    entry: Entry

    def for_players(self, view: View) -> Event | None:
        return None if self.entry.secret and self.entry.user != view.audience.user else self


class Imported(Event, public=True):
    pass


class Appeared(CharacterEvent, public=True):
    pass


class Vanished(CharacterEvent, public=True):
    pass


class GameBound(Event, public=True):
    name: str
    new: bool
