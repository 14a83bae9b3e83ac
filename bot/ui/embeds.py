"""A Card as one Discord message, inside every size limit."""

import io
from dataclasses import replace
from typing import Any

import discord

from ..cards.core.card import Attachment, Card, Tone, plain_text
from ..cards.core.marks import user_mark, without_marks
from ..rules.text import Text
from .markdown import Markup, clip, escaped, for_a_footer, is_discord_id, length

CONTENT, EMBED, TITLE, DESCRIPTION, FIELD = 2000, 6000, 256, 4096, 1024
NOTES = 1000
# Discord's clients stop drawing a description after about 100 pieces of markup.
MOST_EMOJIS = 70
_ATTACHED = Text("… the whole card is in the attached file.")
_COLOURS = {
    Tone.PLAIN: 0x7F8C9B,
    Tone.RELIEF: 0x3BA55D,
    Tone.UNEASY: 0xF0B232,
    Tone.DANGER: 0xED4245,
    Tone.DIRE: 0x8B1A6B,
}


def message_for(card: Card, markup: Markup) -> dict[str, Any]:
    """Keyword arguments for `send`. A file can be read only once, so call this for each try."""
    if not card.title:
        return {"content": clip(markup.escape(" ".join(card.lines)), CONTENT)}
    embed, whole = embed_for(card, markup)
    message: dict[str, Any] = {"embed": embed}
    if card.pings:
        # Only a mention in the content of a new message notifies anyone.
        message["content"] = content_for(card, markup)
        users = [discord.Object(int(user)) for user in card.pings if is_discord_id(user)]
        message["allowed_mentions"] = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users
        )
    attachments = (None if whole else Attachment("card.txt", plain_text(card)), card.attachment)
    files = [file_for(attachment) for attachment in attachments if attachment]
    if card.chart and card.chart.picture:
        files.append(discord.File(io.BytesIO(card.chart.picture), "stress.png", description=card.chart.description))
        embed.set_image(url="attachment://stress.png")
    if files:
        message["files"] = files
    return message


def content_for(card: Card, markup: Markup) -> str | None:
    """The text above the embed. If the requests do not all fit, everyone is still mentioned."""
    content = "\n".join(map(markup.escape, card.ping_lines()))
    if length(content) > CONTENT:
        content = clip(markup.escape(" ".join([*map(user_mark, card.pings), card.news])), CONTENT)
    return content or None


def file_for(attachment: Attachment) -> discord.File:
    return discord.File(io.BytesIO(attachment.text.encode()), attachment.name)


def embed_for(card: Card, markup: Markup, if_cut: Text = _ATTACHED) -> tuple[discord.Embed, bool]:
    """The embed, and whether all of the card fitted. Dice are pictures only if that leaves room for everything."""
    card = card.at_a_glance()
    embed, whole = _embed(card, markup, card.language.say(if_cut))
    if markup.faces and (not whole or (embed.description or "").count("<:") > MOST_EMOJIS):
        return _embed(card, replace(markup, faces={}), card.language.say(if_cut))
    return embed, whole


def _embed(card: Card, markup: Markup, cut: str) -> tuple[discord.Embed, bool]:
    """Build the embed within Discord's limits. The fields that say who must act get their room first."""
    embed = discord.Embed(title=clip(escaped(without_marks(card.title)), TITLE), colour=_COLOURS[card.tone])
    room = EMBED - length(embed.title or "")
    whole = True
    for ask in card.asks:
        value, fitted = _fit([markup.escape(line) for line in ask.lines], min(FIELD, 3600 // len(card.asks)) - 100, cut)
        embed.add_field(name=ask.heading, value=value, inline=False)
        room -= length(ask.heading + value)
        whole &= fitted
    if card.notes:
        footer, fitted = _fit([for_a_footer(note) for note in card.notes], NOTES, cut)
        embed.set_footer(text=footer)
        room -= length(footer)
        whole &= fitted
    lines = [markup.escape(line) for line in card.lines]
    for section in card.sections:
        gap = "\n" if lines and section.lines else ""
        lines += [f"{gap}**{markup.escape(section.heading)}**", *map(markup.escape, section.lines)]
    embed.description, fitted = _fit(lines, min(room, DESCRIPTION), cut)
    return embed, whole and fitted


def _fit(lines: list[str], room: int, cut: str) -> tuple[str, bool]:
    text = "\n".join(lines)
    if length(text) <= room:
        return text, True
    kept = clip(text, room - length(cut) - 1)
    whole_lines, _, _ = kept.rpartition("\n")
    return f"{whole_lines or kept}\n{cut}", False
