"""An interaction's one response: made in time, and made once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord

log = logging.getLogger(__name__)

# Of Discord's three seconds. The rest is for the way here and back.
PATIENCE_SECONDS = 2.0
ALREADY_ACKNOWLEDGED = 40060
CONNECTION_ERRORS = (aiohttp.ClientError, OSError)
DELIVERY_ERRORS = (discord.HTTPException, *CONNECTION_ERRORS)


class Response:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.made = interaction.response.is_done()
        self.thinking = False  # It is a private placeholder, which the next message must fill.
        self.private_only = False  # No public card may become the response.
        self._begun = self.made
        self._deferring: asyncio.Task[None] | None = None

    def defer_unless_begun(self) -> None:
        if not self._begun:
            self._deferring = asyncio.create_task(self._defer())

    async def begin(self) -> None:
        """Call this when the answer is ready. It stops the bot from deferring, or waits for a deferral under way."""
        self._begun = True
        if self._deferring:
            await self._deferring

    async def _defer(self) -> None:
        # Privately, since the answer may be a refusal or a secret. A tap needs no placeholder.
        thinking = self.interaction.message is None
        try:
            await self.make(lambda: self.interaction.response.defer(ephemeral=True, thinking=thinking))
        except DELIVERY_ERRORS as error:
            log.warning("Discord could not be asked to wait: %r", error)
        else:
            self.thinking = thinking

    async def make(self, respond: Callable[[], Awaitable[Any]]) -> Any:
        """Returns what Discord said, or None if that was lost although Discord has the response."""
        try:
            result = await self._attempt(respond)
        except CONNECTION_ERRORS:
            result = await self._attempt_again(respond)
        self.made = True
        return result

    async def _attempt(self, respond: Callable[[], Awaitable[Any]], is_a_retry: bool = False) -> Any:
        try:
            return await respond()
        except discord.HTTPException as error:
            # A retry after a lost answer meets this code: Discord has the response.
            if error.code != ALREADY_ACKNOWLEDGED:
                raise
            if not is_a_retry:
                log.warning(
                    "Discord already had an answer. If that keeps happening, another copy of the bot is running with "
                    "this token, and each will apply every action: stop one"
                )
        return None

    async def _attempt_again(self, respond: Callable[[], Awaitable[Any]]) -> Any:
        try:
            return await self._attempt(respond, is_a_retry=True)
        except DELIVERY_ERRORS:
            if await self.message_id() is None:
                # Should Discord have it after all, a later card would meet 40060 and pass for delivered.
                self.private_only = True
                raise
        return None

    async def message_id(self) -> int | None:
        try:
            return (await self.interaction.original_response()).id
        except DELIVERY_ERRORS:
            return None


@contextmanager
def in_time(interaction: discord.Interaction) -> Iterator[Response]:
    """Asks Discord to wait, if the answer is slow to begin."""
    response = Response(interaction)
    timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, response.defer_unless_begun)
    try:
        yield response
    finally:
        timer.cancel()
