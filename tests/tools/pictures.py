"""Draws the bot's real messages at a phone's width, in simcord's imitation of Discord: `make pictures`."""

import asyncio
import functools
import shutil
import sys
from pathlib import Path

from playwright.async_api import BrowserType

from bot.store.files import IN_MEMORY

from ..support.simulated import simulated_server

PHONE = {"width": 400, "height": 1000}


async def draw(server, message, path):
    async with server.env.preview(server.channel, viewers=[server.gm], **PHONE) as preview:
        await preview.show(message)
        await preview.screenshot(path)
    print(path)


async def main(folder):
    async with simulated_server(IN_MEMORY) as server:
        for name, player in {"Ada": server.ana, "Bo": server.ben, "Dee": server.dot}.items():
            await server.create(name, player, resolve=3, zone="Cargo")
        await server.create("Cy", server.cal, resolve=3, zone="Corridor")
        for name, level in {"Ada": 7, "Bo": 8, "Dee": 3, "Cy": 1}.items():
            await server.slash(server.gm, "stress set", who=name, level=level)
        await server.slash(server.gm, "response add", who="Bo", response="Shakes")
        call = await server.slash(server.gm, "panic", who="Ada", reason="first sight of a Xenomorph")
        server.dice(5)
        await draw(server, await server.tap(server.ana, call, "Roll for Ada"), folder / "scream.png")
        await draw(server, await server.slash(server.gm, "status"), folder / "status.png")


def use_installed_chromium():
    BrowserType.launch = functools.partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))


if __name__ == "__main__":
    use_installed_chromium()
    asyncio.run(main(Path(sys.argv[1])))
