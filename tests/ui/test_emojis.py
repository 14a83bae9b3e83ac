import logging
from unittest.mock import AsyncMock

import aiohttp
import discord
import pytest

from bot.ui.emojis import FACES, FOLDER, upload_faces

from ..support.loopback import FakeDiscord
from ..support.simulated import simulated_discord


def client():
    return discord.Client(intents=discord.Intents(guilds=True))


@pytest.fixture
async def env():
    async with simulated_discord(client()) as env:
        yield env


def uploads(env):
    return [each.json["name"] for each in env.http_requests if each.method == "POST" and each.path.endswith("/emojis")]


def warnings(caplog):
    return [each.name for each in caplog.records if each.levelno >= logging.WARNING and each.name.startswith("bot.")]


def test_every_face_has_a_picture_small_enough_for_discord():
    sizes = {path.stem: path.stat().st_size for path in FOLDER.glob("*.png")}
    assert set(sizes) == set(FACES)
    assert max(sizes.values()) < 256 * 1024


async def test_the_first_start_uploads_every_face(env):
    faces = await upload_faces(env.bot)
    assert len(uploads(env)) == len(faces) == 26
    assert faces == {each.name: f"<:{each.name}:{each.id}>" for each in await env.bot.fetch_application_emojis()}


async def test_the_second_start_uploads_none(env):
    first = await upload_faces(env.bot)
    await env.restart_bot(client())
    assert await upload_faces(env.bot) == first
    assert uploads(env) == list(FACES)


async def test_only_missing_faces_are_uploaded_and_other_emojis_are_ignored(env):
    kept = env.backend.create_application_emoji("base6")
    env.backend.create_application_emoji("logo")
    faces = await upload_faces(env.bot)
    assert uploads(env) == [name for name in FACES if name != "base6"]
    assert tuple(faces) == FACES
    assert faces["base6"] == f"<:base6:{kept.id}>"


@pytest.mark.parametrize(("method", "status"), [("GET", 500), ("POST", 403)])
async def test_a_refusal_gives_no_faces_and_one_warning(env, caplog, method, status):
    env.backend.create_application_emoji("base6")
    env.inject_error(method, "/applications/*/emojis", status=status, times=None)
    assert await upload_faces(env.bot) == {}
    assert warnings(caplog) == ["bot.ui.emojis"]


@pytest.mark.parametrize("error", [aiohttp.ServerDisconnectedError(), ConnectionResetError(), TimeoutError()])
async def test_a_broken_connection_gives_no_faces_and_one_warning(env, caplog, monkeypatch, error):
    monkeypatch.setattr(env.bot, "create_application_emoji", AsyncMock(side_effect=error))
    assert await upload_faces(env.bot) == {}
    assert warnings(caplog) == ["bot.ui.emojis"]


async def test_an_upload_whose_answer_was_lost_is_not_repeated(monkeypatch):
    async with FakeDiscord() as fake, client() as bot:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{fake.url}/api/v10")
        await bot.login("fake")
        fake.fail("POST", "emojis", 503, after=True)
        assert await upload_faces(bot) == {}
        assert len(fake.emojis) == 1
        assert tuple(await upload_faces(bot)) == FACES
        assert [body["name"] for method, _, body in fake.requests if method == "POST"] == list(FACES)
        assert not fake.unhandled
