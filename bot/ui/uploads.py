"""Fetching the files that were given to a command."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

import discord

from ..rules.core.command import Command
from ..rules.core.options import Upload
from ..rules.core.refusal import Refusal
from ..rules.text import Text
from .response import DELIVERY_ERRORS

log = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 20


def files_among(command: type[Command], given: Mapping[str, object]) -> dict[str, discord.Attachment]:
    """By the command's field. One that is over the limit is left out, to be refused unread."""
    return {
        option.field: file
        for option in command.options
        if isinstance(file := given.get(option.name), discord.Attachment) and file.size <= option.most_bytes
    }


async def with_downloads(command: Command, files: Mapping[str, discord.Attachment]) -> Command:
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            uploads = {field: Upload(file.filename, file.size, await file.read()) for field, file in files.items()}
    except DELIVERY_ERRORS as error:
        log.warning("A file could not be fetched: %s", type(error).__name__)
        raise Refusal(Text("Discord did not hand over that file. Nothing was changed: attach it again.")) from error
    return cast(Command, replace(cast(Any, command), **uploads))
