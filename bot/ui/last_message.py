"""Keeps each channel's `last_message_id` up to date, which says whether a tapped card may be redrawn in place."""

from typing import Any

import discord


def follow_last_messages(client: discord.Client) -> None:
    """Copy the id from each interaction's own payload.

    The bot is not sent message events, and discord.py gives an interaction its cached channel. Without this, the id
    would stay what it was when the bot started.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_with_last_message(data: Any) -> None:
        sent = data.get("channel") or {}
        channel = client.get_channel(int(sent.get("id", 0)))
        if channel is not None and hasattr(channel, "last_message_id"):
            channel.last_message_id = int(sent["last_message_id"]) if sent.get("last_message_id") else None
        parse(data)

    parsers["INTERACTION_CREATE"] = parse_with_last_message
