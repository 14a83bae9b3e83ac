"""What every cog shares: the way to the service, and how a command is declared."""

import inspect
from collections.abc import Callable, Coroutine
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from ..rules import limits
from ..rules.campaign import Upload
from ..rules.terms import RoleId, UserId
from ..service.suggest import Source, suggestions
from ..store.errors import StoreError, UnreadableDocument
from ..ui.markdown import length
from ..ui.replies import Replies, request_from

Callback = Callable[..., Coroutine[Any, Any, None]]
SlashCommand = app_commands.Command[Any, ..., None]
Option = str | tuple[str, Source]
"""An option's description, with the source of its autocomplete if it has one."""

SUGGESTIONS, SUGGESTION_LENGTH = 25, 100


class Cog(commands.Cog):
    def __init__(self, replies: Replies) -> None:
        self.replies = replies
        self.answer = replies.answer


def slash(
    group: app_commands.Group | None, name: str, description: str, /, **options: Option
) -> Callable[[Callback], SlashCommand]:
    def declare(callback: Callback) -> SlashCommand:
        assert list(options) == list(inspect.signature(callback).parameters)[2:], f"/{name}: describe each option"
        descriptions = {key: text if isinstance(text, str) else text[0] for key, text in options.items()}
        command = group.command if group else app_commands.command
        declared: SlashCommand = command(name=name, description=description)(
            app_commands.describe(**descriptions)(callback)
        )
        for key, option in options.items():
            if isinstance(option, tuple):
                declared.autocomplete(key)(_autocomplete(option[1]))
        return declared

    return declare


def _autocomplete(source: Source) -> Any:
    async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        cog = cast(Cog, cast(SlashCommand, interaction.command).binding)
        others = {name: str(value) for name, value in interaction.namespace}
        try:
            found = await suggestions(cog.replies.service, request_from(interaction), source, typed, others)
        except (StoreError, UnreadableDocument):
            return []  # The command itself will say what is wrong.
        values = [each for each in found if length(each) <= SUGGESTION_LENGTH]
        return [app_commands.Choice(name=str(value), value=str(value)) for value in values[:SUGGESTIONS]]

    return suggest


def user_id(user: discord.abc.User | None) -> UserId | None:
    return UserId(str(user.id)) if user else None


def role_id(role: discord.Role | None) -> RoleId | None:
    return RoleId(str(role.id)) if role else None


async def upload(file: discord.Attachment) -> Upload:
    return Upload(file.filename, file.size, await file.read() if file.size <= limits.IMPORT_BYTES else b"")
