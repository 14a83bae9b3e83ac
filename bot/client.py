"""The Discord client: start-up, wiring and a clean stop."""

import asyncio
import contextlib
import logging
import signal
from collections.abc import Iterator

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands, tasks

from .cogs.characters import CharactersCog
from .cogs.conditions import ConditionsCog
from .cogs.fight import FightCog
from .cogs.game import GameCog
from .cogs.stress import StressCog
from .cogs.translator import Translator
from .config import Settings, SetupError
from .rules.catalog import SLASH_COMMANDS
from .rules.screen.panels import Start
from .rules.state.words import UserId
from .service import privacy
from .service.request import Request
from .service.service import Service
from .store.database import Database
from .store.errors import CannotSave
from .store.files import sole_bot
from .ui.emojis import upload_faces
from .ui.last_message import follow_last_messages
from .ui.live import LiveCards
from .ui.markdown import Markup
from .ui.names import Names
from .ui.permissions import PERMISSIONS
from .ui.rate_limits import rate_limit_watcher
from .ui.replays import drop_replays
from .ui.replies import Replies
from .ui.response import DELIVERY_ERRORS
from .ui.unasked import post_reminders, post_unasked

log = logging.getLogger(__name__)

COGS = (StressCog, CharactersCog, ConditionsCog, FightCog, GameCog)
# discord.py would sleep out a rate limit, however long, before the bot had connected.
SYNC_SECONDS = 30


@contextlib.contextmanager
def surviving(failure: str) -> Iterator[None]:
    """discord.py ends a loop for good at its first error, and these loops serve every server."""
    try:
        yield
    except CannotSave as error:
        log.warning("%s: %s", failure, error)
    except Exception:
        log.exception(failure)


class PanicBot(commands.AutoShardedBot):
    def __init__(self, service: Service) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            http_trace=rate_limit_watcher(),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        )
        self.service = service
        self.markup = Markup()
        self.names = Names(self)
        self.live_cards = LiveCards(self, service, self.markup, self.names)
        self.replies = Replies(service, self.live_cards, self.markup, self.names)
        self.tree.error(self.replies.command_failed)
        follow_last_messages(self)
        drop_replays(self)

    async def add_commands(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self.replies))
        await self.tree.set_translator(Translator())

    async def setup_hook(self) -> None:
        await self.add_commands()
        await self._sync_commands()
        assert self.application_id
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS))

    async def _sync_commands(self) -> None:
        try:
            async with asyncio.timeout(SYNC_SECONDS):
                ids = {command.name: command.id for command in await self.tree.sync()}
        except DELIVERY_ERRORS as error:
            log.error("The commands could not be synced, so Discord keeps its old ones until the next try: %r", error)
        else:
            self.markup.commands = {name: ids[name.split()[0]] for name in SLASH_COMMANDS}

    async def on_ready(self) -> None:
        if not self.sweep.is_running():
            self.sweep.start()
            self.remind.start()
            self.finish_setting_up.start()

    @tasks.loop(minutes=10)
    async def finish_setting_up(self) -> None:
        """Upload the dice faces, and try again whatever failed. Until the faces are there, dice are shown in text."""
        with surviving("The set-up could not be finished"):
            if not self.markup.commands and self.finish_setting_up.current_loop:
                await self._sync_commands()
            self.markup.faces = self.markup.faces or await upload_faces(self)
        if self.markup.commands and self.markup.faces:
            self.finish_setting_up.stop()

    async def close(self) -> None:
        self.sweep.cancel()
        self.remind.cancel()
        self.finish_setting_up.cancel()
        await self.replies.finish()
        await self.live_cards.close()
        await super().close()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await privacy.bot_removed(self.service.database, guild.id, self.service.clock())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await privacy.bot_added(self.service.database, guild.id)
        if channel := guild.system_channel:
            welcome = await self.service.handle(Request(guild.id, channel.id, UserId("")), Start())
            if welcome.ok:
                await post_unasked(self, guild.id, channel.id, welcome, self.markup, self.names)

    @tasks.loop(hours=6)
    async def sweep(self) -> None:
        # A server that is having an outage is still in `guilds`, marked unavailable.
        present = [guild.id for guild in self.guilds]
        with surviving("Abandoned games could not be looked for"):
            await privacy.delete_expired_typing(self.service.database, self.service.clock())
            if deleted := await privacy.delete_abandoned_games(self.service.database, present, self.service.clock()):
                log.info("Deleted %s games of servers that removed the bot over 30 days ago", deleted)

    @tasks.loop(minutes=1)
    async def remind(self) -> None:
        with surviving("Reminders could not be looked for"):
            await post_reminders(self, self.service, self.markup, self.names)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.replies.answer_tap(interaction)


async def run(settings: Settings) -> None:
    if not settings.token:
        raise SetupError("DISCORD_TOKEN is not set; put your bot's token in .env, as .env.example shows.")
    # The bot has no voice, so the libraries that voice needs are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with sole_bot(settings.database):
        await _run(settings)


async def _run(settings: Settings) -> None:
    """Open the database and serve until stopped. A failure to connect becomes one sentence for the host."""
    database = Database(settings.database)
    # Before connecting, because interactions can arrive before the client is ready.
    await database.open()
    try:
        async with PanicBot(Service(database)) as bot:
            await _serve(bot, settings.token)
    except discord.LoginFailure as error:
        raise SetupError(
            "Discord rejected DISCORD_TOKEN; reset the token in the developer portal and copy it again."
        ) from error
    except (
        aiohttp.ClientError,
        discord.HTTPException,
        discord.ConnectionClosed,
        discord.GatewayNotFound,
        OSError,
    ) as error:
        raise SetupError(f"The connection to Discord failed ({error}); check it and start again.") from error
    finally:
        await database.close()


async def _serve(bot: PanicBot, token: str) -> None:
    serving = asyncio.create_task(bot.start(token))
    for stop in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers; there Ctrl-C cancels this task instead.
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(stop, serving.cancel)
    with contextlib.suppress(asyncio.CancelledError):
        await serving
    log.info("Stopping")
