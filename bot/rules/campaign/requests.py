"""Asking the GM to allow what a player may not do alone. `service/asking_gm.py` carries these commands out."""

from ..core.command import Access, Command, Mode
from ..core.event import Event
from ..state.outside_undo import GmRequest, OutsideUndo


class AskTheGm(Command, tap="ask", access=Access.ANYONE, mode=Mode.NOTICE):
    command: Command


class Allow(Command, tap="allow", access=Access.ANYONE):
    """Whoever could have used the requested command may allow it."""

    request: int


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
