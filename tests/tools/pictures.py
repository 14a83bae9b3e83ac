"""Draws the bot's real messages at a phone's width, in simcord's imitation of Discord: `make pictures`."""

import asyncio
import functools
import shutil
import sys
from pathlib import Path

import discord
from playwright.async_api import BrowserType
from simcord.backend.cdn import CDN_BASE

from bot.store.files import IN_MEMORY
from bot.ui import emojis

from ..support.simulated import simulated_server

PHONE = {"width": 400, "height": 1000}
STATS = "str 3, agi 4, wits 3, emp 3, mobility 2, ranged combat 2\nGear: pulse rifle, knife"


async def draw(server, message, path, viewer=None):
    # simcord shows a channel only to someone who may read its history, which the invite link leaves out.
    everyone = server.env.backend.guilds[server.guild.id].roles[server.guild.id]
    everyone.permissions |= discord.Permissions(read_message_history=True).value
    faces = {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", (emojis.FOLDER / f"{emoji.name}.png").read_bytes())
        for emoji in server.env.backend.application_emojis.values()
    }
    async with server.env.preview(server.channel, viewers=[viewer or server.gm], assets=faces, **PHONE) as preview:
        await preview.show(message)
        await preview.screenshot(path)
    print(path)


async def main(folder):
    async with simulated_server(IN_MEMORY) as server:
        await server.slash(server.gm, "game settings", rules="Evolved")
        for name, player in {"Ada": server.ana, "Bo": server.ben, "Dee": server.dot}.items():
            await server.create(name, player, stats=STATS, zone="Cargo")
        for name, level in [("Cargo", 1), ("Ada", 3), ("Bo", 4), ("Dee", 3), ("Ada", 5), ("Bo", 8), ("Ada", 7)]:
            await server.slash(server.gm, "stress set", who=name, level=level)
        await draw(server, await server.slash(server.dot, "sheet"), folder / "sheet.png", server.dot)
        call = await server.slash(server.gm, "panic", who="Ada", reason="first sight of a Xenomorph")
        server.dice(5, 1, 2)
        scream = await server.tap(server.ana, call, "Roll for Ada")
        await draw(server, scream, folder / "scream.png")
        await server.tap(server.gm, scream, "Roll for everyone")
        await server.slash(server.gm, "rest", duration="3")
        await draw(server, await server.slash(server.gm, "recap"), folder / "recap.png")


def use_installed_chromium():
    BrowserType.launch = functools.partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))


if __name__ == "__main__":
    use_installed_chromium()
    asyncio.run(main(Path(sys.argv[1])))
