"""Drops the interactions that Discord replays after an outage.

People tap again when nothing happens, so carrying out every replayed tap would apply one action several times. The
host's clock may be wrong, so an interaction's age is judged by the time in the ids of the others.
"""

import logging
import time
from collections.abc import Callable
from typing import Any

import discord
from discord.ext import commands

log = logging.getLogger(__name__)

# Well past the three seconds in which an interaction can be answered.
TOO_OLD_SECONDS = 10
# A replay comes as the connection is resumed.
REPLAY_SECONDS = 5


class Replays:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._newest: tuple[float, float] | None = None  # When Discord made it, and when it came by our own clock.
        self._shards_down: set[int] = set()
        self._replaying_until = float("-inf")

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_down.add(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._shards_down.discard(shard)
        self._replaying_until = self._clock() + REPLAY_SECONDS

    def is_too_old(self, interaction_id: int) -> bool:
        made, now = discord.utils.snowflake_time(interaction_id).timestamp(), self._clock()
        newest_made, came = self._newest or (made, now)
        age = newest_made - made
        # A replay comes oldest first, so it is measured against the time that has passed since the last fresh one.
        if (self._shards_down or now < self._replaying_until) and made != newest_made:
            age += now - came
        elif made >= newest_made:
            self._newest = made, now
        return age > TOO_OLD_SECONDS


def drop_replays(bot: commands.AutoShardedBot) -> None:
    """This comes before discord.py's own handling, which would run a slash command."""
    replays, parsers = Replays(), bot._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_unless_too_old(data: Any) -> None:
        if replays.is_too_old(int(data["id"])):
            log.warning("An interaction came too late to be answered, and is dropped")
        else:
            parse(data)

    parsers["INTERACTION_CREATE"] = parse_unless_too_old
    bot.add_listener(replays.on_shard_disconnect)
    bot.add_listener(replays.on_shard_resumed)
    bot.add_listener(replays.on_shard_resumed, "on_shard_connect")
