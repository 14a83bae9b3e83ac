"""The checks of the token, the application, the commands and the emojis."""

import logging
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from typing import Any

import aiohttp
import discord

from ..client import PanicBot
from ..config import Settings
from ..doctor import Finding, print_finding
from ..rules.catalog import SLASH_COMMANDS
from ..service.service import Service
from ..store.database import Database
from ..store.files import IN_MEMORY
from ..ui.emojis import FACES
from .trial_cards import try_cards

_START_THE_BOT = "Start the bot with `panicbot run`, which does that. If it is running, its log says what failed."


class _Visitor(PanicBot):
    async def setup_hook(self) -> None:
        """It learns what the commands should be, and syncs nothing."""
        await self.add_commands()


async def examine(settings: Settings, channel_id: int | None) -> bool:
    """Prints a line for each check, and returns whether all is well."""
    well = True
    async for good, finding in _findings(settings.token, channel_id):
        print_finding(good, finding)
        well &= good
    return well


async def _findings(token: str, channel_id: int | None) -> AsyncIterator[Finding]:
    if not (token and token.isascii() and token.isprintable()):
        yield (
            False,
            "DISCORD_TOKEN is not set, or has a stray character. Paste your bot's token into .env in this folder.",
        )
        return
    # The library's warnings would only repeat the findings, or speak of voice, which the bot does not use.
    logging.getLogger("discord").setLevel(logging.ERROR)
    try:
        async with _Visitor(Service(Database(IN_MEMORY))) as bot:
            await bot.login(token)
            assert bot.application
            yield True, f"Discord accepts the token. The bot is {bot.user}."
            for finding in _application_findings(bot.application):
                yield finding
            yield await _commands_finding(bot)
            yield await _emojis_finding(bot)
            if channel_id is None:
                yield (
                    True,
                    "No card was posted. To try that too, add a channel's id: `panicbot doctor --online CHANNEL_ID`.",
                )
                return
            async for finding in try_cards(bot, channel_id):
                yield finding
    except discord.LoginFailure:
        yield False, "Discord rejects the token. In the developer portal, press Bot > Reset Token, and copy it again."
    except discord.HTTPException as error:
        yield False, f"Discord answered with an error ({error.status}, code {error.code}). Try again in a few minutes."
    except (aiohttp.ClientError, OSError) as error:
        yield False, f"Discord cannot be reached ({type(error).__name__}). Check this machine's network and firewall."


def _application_findings(application: discord.AppInfo) -> Iterator[Finding]:
    if application.bot_public:
        yield False, "Public Bot is on, so anyone can add your bot. Turn it off under Bot in the developer portal."
    else:
        yield True, "Public Bot is off."
    if application.interactions_endpoint_url:
        yield (
            False,
            "An Interactions Endpoint URL is set, so no command reaches the bot. Clear it under General Information "
            "in the developer portal.",
        )
    else:
        yield True, "No Interactions Endpoint URL is set, so commands reach the bot."


def _outlines(commands: Iterable[Mapping[str, Any]], above: str = "/") -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each command's whole name, with the names of its options."""
    for command in commands:
        options = command.get("options") or []
        if any(option["type"] == discord.AppCommandOptionType.subcommand.value for option in options):
            yield from _outlines(options, f"{above}{command['name']} ")
        else:
            yield f"{above}{command['name']}", tuple(option["name"] for option in options)


async def _commands_finding(bot: PanicBot) -> Finding:
    assert bot.application_id
    ours = dict(_outlines(command.to_dict(bot.tree) for command in bot.tree.get_commands()))
    synced = await bot.http.get_global_commands(bot.application_id)
    theirs = dict(_outlines(synced))
    if differing := sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name)):
        return False, f"Commands that are not synced: {len(differing)}, such as {differing[0]}. {_START_THE_BOT}"
    ids = {command["name"]: int(command["id"]) for command in synced}
    bot.markup.commands = {name: ids[name.split()[0]] for name in SLASH_COMMANDS}
    return True, f"All {len(ours)} commands are synced."


async def _emojis_finding(bot: PanicBot) -> Finding:
    emojis = {emoji.name: str(emoji) for emoji in await bot.fetch_application_emojis()}
    if missing := [name for name in FACES if name not in emojis]:
        return False, f"Dice faces that are not uploaded: {len(missing)}, so dice are shown as text. {_START_THE_BOT}"
    bot.markup.faces = {name: emojis[name] for name in FACES}
    return True, f"All {len(FACES)} dice faces are uploaded."
