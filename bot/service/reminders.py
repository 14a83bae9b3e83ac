"""Reminders, from what is stored. A game that has not asked for them is never read."""

import logging
from collections import defaultdict
from collections.abc import AsyncIterator

from ..rules.core.refusal import Refusal
from ..rules.screen.nudges import Nudged, due_at
from ..rules.state.words import UserId
from ..store import games
from ..store.errors import GameChanged, UnreadableDocument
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
        for channel, reply in reminders:
            yield guild_id, channel, reply


def _take_due(opened: OpenGame) -> list[tuple[int, Reply]]:
    draft = opened.draft
    by_channel = defaultdict(set)
    for wait in draft.outside_undo.waits:
        if not wait.reminded and due_at(draft.game, wait) <= draft.now:
            wait.reminded = True
            by_channel[wait.channel].add(wait.id)
    return [(channel, opened.answer(opened.draw(Nudged(frozenset(waits))))) for channel, waits in by_channel.items()]
