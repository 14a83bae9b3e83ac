"""Reminders, from what is stored. A game that has not asked for them is never read."""

import logging
from collections import defaultdict
from collections.abc import AsyncIterator

from ..rules.core.refusal import Refusal
from ..rules.screen.nudges import Nudged, all_waits, due_at
from ..rules.state.words import UserId
from ..store import games
from ..store.errors import CannotSave, GameChanged, UnreadableDocument
from .open_game import OpenGame
from .request import Reply, Request
from .service import Service

log = logging.getLogger(__name__)


async def due_reminders(service: Service) -> AsyncIterator[tuple[int, int, Reply]]:
    """Yield each reminder that is due, with its server and channel. It is saved as sent before it is yielded."""
    for guild_id, game_id in await service.database.read(games.due_for_a_reminder, int(service.clock())):
        try:
            async with service.opened(Request(guild_id, 0, UserId(""), game_id=game_id)) as opened:
                reminders = _take_due(opened)
                await opened.save()
        except (Refusal, GameChanged, UnreadableDocument) as error:
            log.warning("Game %s could not be reminded: %s", game_id, error)
            continue
        except CannotSave:
            raise
        except Exception:
            # Otherwise this game would stand in the way of all that are due after it.
            log.exception("Game %s could not be reminded", game_id)
            continue
        for channel, reply in reminders:
            yield guild_id, channel, reply


def _take_due(opened: OpenGame) -> list[tuple[int, Reply]]:
    """A wait gets one reminder. If the same time passes again, the GM is told, once."""
    draft, due = opened.draft, defaultdict(set)
    still_open = all_waits(draft)
    for wait in draft.outside_undo.waits:
        if wait.id in still_open and not wait.gm_told and due_at(draft.game, wait) <= draft.now:
            due[wait.channel, wait.reminded].add(wait.id)
            wait.gm_told, wait.reminded, wait.since = wait.reminded, True, draft.now
    return [
        (channel, opened.answer(opened.draw(Nudged(frozenset(waits), tells_gm))))
        for (channel, tells_gm), waits in due.items()
    ]
