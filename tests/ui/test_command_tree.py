import re
from unittest.mock import AsyncMock

import discord
import pytest

from bot.rules.alien.stress.level import StressAdd, StressSet
from bot.rules.catalog import SLASH_COMMANDS, by_name
from bot.rules.core.command import Access
from bot.rules.core.options import Upload
from bot.rules.rulesets import Feature

from ..support.simulated import leaves
from ..tools import reference

Type = discord.AppCommandOptionType


def longest(node, key):
    return max([node[key], *node[f"{key}_localizations"].values()], key=len)


def size_within_limits(node):
    """Checks a command or option and all beneath it, and returns the characters that count toward 8,000."""
    options, choices = node.get("options", []), node.get("choices", [])
    assert re.fullmatch(r"[a-z_-]{1,32}", node["name"])
    assert 1 < len(node["description"]) <= 100
    assert not node["description"].endswith("…"), node["description"]
    assert max(len(options), len(choices)) <= 25
    assert not (choices and node.get("autocomplete"))
    required = [each.get("required", False) for each in options]
    assert required == sorted(required, reverse=True)
    # A translation that is too long is left out. Of the rest, Discord counts the longest.
    assert node["description_localizations"].keys() >= {"fr", "de", "es-ES", "es-419", "pt-BR"}, node["description"]
    assert not node.get("name_localizations")
    texts = [node["name"], longest(node, "description")]
    texts += [text for choice in choices for text in (longest(choice, "name"), str(choice["value"]))]
    assert all(len(each) <= 100 for each in texts)
    return sum(map(len, texts)) + sum(map(size_within_limits, options))


async def test_the_tree_is_within_discords_limits_and_for_servers_only(server):
    assert len(server.synced()) <= 100
    for command in server.synced():
        assert size_within_limits(command) <= 8000
        assert (command["contexts"], command["integration_types"]) == ([0], [0])


async def test_the_tree_matches_the_actions(server):
    commands = leaves(server.synced())
    assert commands.keys() == SLASH_COMMANDS.keys()
    for name, command in commands.items():
        action = SLASH_COMMANDS[name]
        declared = [(each["name"], each["required"]) for each in command.get("options", [])]
        assert declared == [(option.name, option.required) for option in action.options], name
        assert command["description"].startswith(("GM:", "GM, ")) == (action.access is Access.GM), name
        whose = {Feature.SOULSHARDS: "Soulshards: ", None: ""}.get(action.needs, "ALIEN: ")
        assert command["description"].removeprefix("GM, ").startswith(whose), name


async def test_every_cog_passes_on_every_option_and_keeps_every_default(server, monkeypatch):
    received = []
    handle = server.service.handle
    monkeypatch.setattr(server.service, "admits", AsyncMock(return_value=True))
    monkeypatch.setattr(
        server.service, "handle", lambda request, command, **_: received.append(command) or handle(request, command)
    )

    def sample(option, action):
        """A value to send that is not the default, and what the action should get."""
        match Type(option["type"]):
            case Type.user | Type.role:
                holder = server.ana if option["type"] == Type.user.value else server.builders
                return holder, str(holder.id)
            case Type.attachment:
                return ("a.json", b"{}"), Upload("a.json", 2, b"{}")
            case Type.boolean:
                value = not getattr(action, option["name"], False)
            case Type.string:
                value = option["choices"][-1]["value"] if option.get("choices") else option["name"]
            case _:
                value = option["max_value"]
        return value, value

    for name, command in leaves(server.synced()).items():
        action = SLASH_COMMANDS[name]
        everything = {each["name"]: sample(each, action) for each in command.get("options", [])}
        required = {option.name: everything[option.name] for option in action.options if option.required}
        for options in (everything, required):
            received.clear()
            await server.slash(server.dot, name, **{key: sent for key, (sent, _) in options.items()})
            assert received[0] == action(
                **{each.field: options[each.name][1] for each in action.options if each.name in options}
            )


def test_a_repeated_name_is_an_error():
    with pytest.raises(ValueError, match="StressSet and StressAdd are both called stress"):
        by_name([("stress", StressAdd), ("stress", StressSet)])


async def test_the_manuals_reference_is_the_tree(server):
    assert reference.PAGE.read_text("utf-8") == reference.page(server.synced()), "run make snapshots"
