"""Asking the GM to allow what a player may not do alone. `service/asking_gm.py` carries these commands out."""

from ..core.command import Access, Command, Mode
from ..core.event import Event
from ..state.outside_undo import GmRequest, OutsideUndo


class AskTheGm(Command, tap="ask", access=Access.ANYONE, mode=Mode.NOTICE):
    command: Command


class AskForAWayOut(AskTheGm, tap="wayout", access=Access.ANYONE, mode=Mode.NOTICE):
    """Putting out a fire or waking a sleeper. Any player may try that, and for anyone."""


class Allow(Command, tap="allow", access=Access.ANYONE):
    """Whoever could have used the requested command may allow it."""

    request: int
    only_lower: bool = False  # Take one Tier off the condition, instead of ending it.


class Decline(Command, tap="decline", access=Access.ANYONE, mode=Mode.NOTICE):
    request: int


class Requested(Event, public=True):
    request: GmRequest
    as_typed: str  # The command's options, apart from whom it is for.
    outcome: tuple[str, ...]  # What the table would be told if it were allowed now. Empty if that depends on dice.


class RequestAnswered(Event, public=True):
    request: GmRequest
    allowed: bool


def open_requests(outside_undo: OutsideUndo, now: int) -> list[GmRequest]:
    return [request for request in outside_undo.requests if request.expires > now]
