"""The dice faces, as emojis of the bot's own application. Without them, play goes on in text."""

import logging
from pathlib import Path

import aiohttp
import discord

log = logging.getLogger(__name__)

FOLDER = Path(__file__).with_name("faces")
FACES = (
    *(f"{die}{number}" for die, sides in (("base", 6), ("stress", 6), ("d12_", 12)) for number in range(1, sides + 1)),
    "plain6",
    "supply6",
)


async def upload_faces(client: discord.Client) -> dict[str, str]:
    """Each face's markup by its name: all of them, or none. A face is known by name, so it is uploaded only once."""
    try:
        emojis = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
        for name in FACES:
            if name not in emojis:
                image = (FOLDER / f"{name}.png").read_bytes()
                emojis[name] = await client.create_application_emoji(name=name, image=image)
    except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
        log.warning("The dice faces could not be uploaded, so dice are shown as text: %r", error)
        return {}
    return {name: str(emojis[name]) for name in FACES}
