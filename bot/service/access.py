"""What is checked of every command before it is performed, in this order: who may, the game's rules, the bounds."""

from ..rules.core.command import Access, Command
from ..rules.core.draft import Draft
from ..rules.core.options import Controlled
from ..rules.core.refusal import Refusal, require_bounds
from ..rules.reading.who import select
from ..rules.text import Text
from .request import Request


def admit(command: Command, request: Request, draft: Draft) -> None:
    _require_access(command, request, draft)
    for option in command.options:
        named = getattr(command, option.field)
        if named and not draft.is_gm and option.marker(Controlled):
            # The result is not needed. This makes "You do not play Ada" come before any other refusal.
            select(draft, named)
    if command.needs:
        draft.require(command.needs, command.instead)
    require_bounds(command)


def _require_access(command: Command, request: Request, draft: Draft) -> None:
    if command.access is Access.CHANNEL_MANAGER:
        if not (request.manages_channels or request.manages_server):
            raise Refusal(Text("/{command} needs the Manage Channels permission. Ask an admin.", command=command.slash))
    elif command.access is Access.GM or (command.access is Access.GM_OR_SERVER_MANAGER and not request.manages_server):
        if command.slash:
            draft.require_gm(Text("Only a GM can use /{command}.", command=command.slash))
        draft.require_gm(Text("Only a GM can use that button."))
