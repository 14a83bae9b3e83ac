"""The real bot under simcord, a Discord simulated in this process."""

import re
from collections import deque
from contextlib import asynccontextmanager, contextmanager
from copy import deepcopy
from random import Random

import discord
import simcord

from bot.client import PanicBot
from bot.service.request import Request
from bot.service.service import Service
from bot.store.database import Database
from bot.ui.permissions import PERMISSIONS


class LoadedDice(Random):
    def __init__(self):
        super().__init__(0)
        self.faces = deque()

    def randint(self, lowest, highest):
        return self.faces.popleft() if self.faces else super().randint(lowest, highest)


class Server:
    """One server with a GM who has Manage Server, and four players."""

    def __init__(self, env, service):
        self.env, self.service = env, service
        self.guild = env.create_guild("Nostromo")
        # simcord would give the bot every permission. It gets only those of the invite link.
        everyone, self._bots_role = env.backend.guilds[self.guild.id].roles.values()
        self._bots_role.permissions = PERMISSIONS.value
        everyone.permissions = PERMISSIONS.value | discord.Permissions(use_application_commands=True).value
        self.channel = self.guild.create_text_channel("table")
        self.admins = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.builders = self.guild.create_role("Builders", permissions=discord.Permissions(manage_channels=True))
        self.gm = self.member("gm", self.admins)
        self.ana, self.ben, self.cal, self.dot = map(self.member, ["ana", "ben", "cal", "dot"])
        self.typed = self.tapped = self.errors_expected = self.public_cards = 0

    def member(self, name, *roles):
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    @contextmanager
    def bot_as_admin(self):
        """simcord's members cannot make a thread or delete a channel, so a test does that through the bot."""
        self._bots_role.permissions = discord.Permissions.all().value
        yield
        self._bots_role.permissions = PERMISSIONS.value

    def dice(self, *faces):
        self.service.random.faces = deque(faces)

    async def slash(self, member, command, /, channel=None, **options):
        self.typed += 1
        return self._answered(await member.slash(channel or self.channel, command, **options))

    async def tap(self, member, message, label):
        self.tapped += 1
        return self._answered(await member.click(message, label=label))

    async def tap_stale(self, member, message, label):
        """As a client does that has not yet seen the control go dark."""
        for item in controls(self.env.backend.get_message(message.channel_id, message.id)):
            item["disabled"] = False
        return await self.tap(member, message, label)

    def as_it_looks(self, message):
        return deepcopy(self.env.backend.get_message(message.channel_id, message.id).components)

    async def tap_as_it_looked(self, member, message, earlier, label):
        """As a client does that has not yet seen the card redrawn."""
        self.env.backend.get_message(message.channel_id, message.id).components = earlier
        return await self.tap(member, message, label)

    async def pick(self, member, message, label):
        self.tapped += 1
        for menu in (item for item in controls(message) if item["type"] == 3):
            for option in menu["options"]:
                if option["label"] == label:
                    return self._answered(await member.select(message, [option["value"]], custom_id=menu["custom_id"]))
        raise LookupError(label)

    async def submit(self, member, **answers):
        """The form that the latest tap opened."""
        self.tapped += 1
        return self._answered(await member.submit_modal(self.result, answers))

    async def press(self, member, message, label):
        """A button, or else a menu's entry."""
        is_button = any(item.get("label") == label for item in controls(message))
        return await (self.tap if is_button else self.pick)(member, message, label)

    def _answered(self, result):
        """The message that shows the answer: the last public one, a card redrawn in place, or else a private one."""
        assert result.acknowledged
        self.result = result
        # A tap may first update its own card, and a secret is answered privately ahead of the public card.
        update = self._update()
        answers = [message for message in ([] if update else [result.response]) + result.followups if message]
        public = [message for message in answers if not message.ephemeral]
        self.public_cards += len(public)
        self.redrawn = bool(update and update.get("embeds") and not public)
        if public:
            return public[-1]
        is_redrawn_in_public = self.redrawn and not result.response.ephemeral
        return answers[0] if answers and not is_redrawn_in_public else result.response

    def _update(self):
        callback = [each.json for each in self.env.http_requests if each.path.endswith("/callback")][-1]
        return callback["data"] if callback["type"] == 7 else None

    async def create(self, name, player=None, **options):
        options |= {"player": player} if player else {}
        message = await self.slash(self.gm, "character create", name=name, **options)
        assert not message.ephemeral, message.content
        return message

    def pinged(self):
        """Whom the latest reply notified: mentioned in its content, and allowed."""
        sent = [each for each in self.env.http_requests if each.method == "POST"]
        latest = max(index for index, each in enumerate(sent) if each.path.endswith("/callback"))
        messages = [sent[latest].json["data"], *(each.json for each in sent[latest + 1 :] if each.json)]
        new = messages[1:] if self._update() else messages
        data = next((message for message in new if message.get("content") and message.get("embeds")), None)
        if data is None:
            return []
        allowed = data["allowed_mentions"]
        assert not allowed.get("parse")
        return [int(user) for user in allowed.get("users", []) if f"<@{user}>" in data["content"]]

    def synced(self):
        return [each.json for each in self.env.http_requests if each.method == "PUT"][-1]

    def request(self):
        return Request(self.guild.id, self.channel.id, "test")

    async def game(self):
        return await self.service.look(self.request())

    async def sheet(self, name):
        [character] = [each for each in (await self.game()).characters if each.name == name]
        return character

    async def restart(self):
        await self.service.database.close()
        self.service = Service(Database(self.service.database.path), LoadedDice())
        await self.service.database.open()
        await self.env.restart_bot(PanicBot(self.service))


def leaves(commands, prefix=""):
    """Synced commands by their whole name, such as `stress add`."""
    found = {}
    for command in commands:
        members = [each for each in command.get("options", []) if each["type"] == 1]
        found |= leaves(members, f"{command['name']} ") if members else {prefix + command["name"]: command}
    return found


def controls(message):
    return [item for row in message.components for item in row["components"]]


def labels(message):
    return [each["label"] for item in controls(message) for each in item.get("options", [item])]


def text(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, *(f"{f.name}\n{f.value}" for f in embed.fields), embed.footer.text]
    return "\n".join(filter(None, parts))


def text_with_plain_dice(message):
    return re.sub(r"<:[a-z]+(\d+):\d+>", r"[\1]", text(message))


@asynccontextmanager
async def simulated_server(path):
    service = Service(Database(path), LoadedDice())
    await service.database.open()
    server = None
    env = simcord.Env(PanicBot(service), shard_count=1, settle_timeout=30)
    try:
        await env.start()
        server = Server(env, service)
        await env.settle()
        yield server
    finally:
        await env.shutdown()
        await (server.service if server else service).database.close()
    assert len(env.errors) <= server.errors_expected, env.errors


@asynccontextmanager
async def simulated_discord(client):
    """For a client that is not the bot."""
    env = simcord.Env(client, settle_timeout=30)
    try:
        await env.start()
        yield env
    finally:
        await env.shutdown()
    assert not env.errors
