"""Which buttons can still work."""

from zlib import crc32

from ..rules.campaign.requests import Allow, Decline, open_requests
from ..rules.core.command import AskFor, Command, Once
from ..rules.core.draft import Action, Draft
from ..rules.core.refusal import refuse_if
from ..rules.state.game import Game
from ..rules.text import Text
from .options import to_token

SPENT_TAPS_KEPT = 30


def _checksum(once: Once) -> int:
    return crc32(to_token(once).encode())


def _why_spent(once: Once, game: Game) -> Text | None:
    if once.this_turn and not (game.combat and game.combat.turn <= once.card):
        return Text("That turn is already over. The newest card has the buttons for this one.")
    return Text("That button has already been used.") if _checksum(once) in game.spent_taps else None


def spend(once: Once, game: Game) -> None:
    refuse_if(_why_spent(once, game))
    game.spent_taps = [*game.spent_taps, _checksum(once)][-SPENT_TAPS_KEPT:]


def is_live(button: Command, draft: Draft) -> bool:
    """Whether it could still work for anyone. An Undo button needs the log, so it is judged by the caller."""
    match button:
        case Once():
            return not _why_spent(button, draft.game) and is_live(button.command, draft)
        case AskFor():
            return is_live(button.command, draft)
        case Action():
            return button.is_live(draft)
        case Allow() | Decline():
            return any(request.id == button.request for request in open_requests(draft.outside_undo, draft.now))
    return True
