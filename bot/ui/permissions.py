"""What the bot may do in a channel."""

import discord

from ..rules.text import Text

# Replies need no permission. These are for the board, and for a card whose reply was lost.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


def missing_permissions(interaction: discord.Interaction) -> list[Text]:
    """Those that posting and editing need. Without Embed Links, an edit changes nothing and gives no error."""
    allowed = interaction.app_permissions
    may_send = (allowed.send_messages, Text("Send Messages"))
    if isinstance(interaction.channel, discord.Thread):
        may_send = (allowed.send_messages_in_threads, Text("Send Messages in Threads"))
    wanted = [(allowed.view_channel, Text("View Channel")), may_send, (allowed.embed_links, Text("Embed Links"))]
    return [name for has, name in wanted if not has]
