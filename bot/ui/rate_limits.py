"""Giving up on a follow-up that Discord has put off.

The follow-ups in a channel share a limit of about 30 a minute, and discord.py would sleep until there is room.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from http import HTTPStatus
from typing import Any

import aiohttp

FOLLOW_UP_SECONDS = 2.0

_patience: ContextVar[tuple[asyncio.Timeout, float] | None] = ContextVar("patience", default=None)


@asynccontextmanager
async def unless_put_off() -> AsyncIterator[None]:
    """Raises TimeoutError if a request inside is still waiting out a rate limit after two seconds.

    A request that is on its way is never given up, because Discord may yet take it, and the card would appear twice.
    """
    async with asyncio.timeout(None) as timeout:
        token = _patience.set((timeout, asyncio.get_running_loop().time() + FOLLOW_UP_SECONDS))
        try:
            yield
        finally:
            _patience.reset(token)


async def _request_starts(*_: Any) -> None:
    if patience := _patience.get():
        patience[0].reschedule(None)


async def _request_ends(_: Any, __: Any, ended: aiohttp.TraceRequestEndParams) -> None:
    if (patience := _patience.get()) and ended.response.status == HTTPStatus.TOO_MANY_REQUESTS:
        timeout, deadline = patience
        timeout.reschedule(deadline)


def rate_limit_watcher() -> aiohttp.TraceConfig:
    """For the client's HTTP session."""
    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(_request_starts)
    trace.on_request_end.append(_request_ends)
    return trace
