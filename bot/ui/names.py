"""People's names, written out: a mention in an embed shows as a raw id to whoever has not met that person lately."""

import asyncio
import contextlib
import logging
import re
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import replace

import discord

from ..cards.campaign.history import SOMEONE
from ..cards.core.card import Card, Section
from ..rules.reading.spelling import tidy
from .response import DELIVERY_ERRORS

log = logging.getLogger(__name__)

MOST_KEPT, KEPT_SECONDS = 5000, 3600
MOST_LOOKUPS, LOOKUP_SECONDS = 50, 4
# A card's own mark, or a mention that someone typed into a name or a reason.
_PERSON = re.compile("(?:\x02u|<@!?)([0-9]{15,20})[\x03>]")


class Names:
    """Kept in memory only. Most come with an interaction, and Discord is asked for the rest."""

    def __init__(self, client: discord.Client) -> None:
        self.client = client
        # By server and user, oldest first: when it was learnt, and the name, or None for one who is no member.
        self._known = OrderedDict[tuple[int, int], tuple[float, str | None]]()

    def learn(self, guild_id: int, values: Iterable[object]) -> None:
        for value in values:
            if isinstance(value, discord.Member | discord.User):
                self._keep(guild_id, value.id, value.display_name)

    def _keep(self, guild_id: int, user_id: int, name: str | None) -> None:
        known, now = self._known, time.monotonic()
        known[guild_id, user_id] = now, name
        known.move_to_end((guild_id, user_id))
        while len(known) > MOST_KEPT or next(iter(known.values()))[0] < now - KEPT_SECONDS:
            known.popitem(last=False)

    async def written_out(self, card: Card, guild_id: int) -> Card:
        """The card with a name for each person in its text. Its pings stay mentions."""
        people = dict.fromkeys(map(int, _PERSON.findall("\n".join(_texts(card)))))
        if not people:
            return card
        unknown = [user_id for user_id in people if (guild_id, user_id) not in self._known]
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(LOOKUP_SECONDS):
                await asyncio.gather(*(self._look_up(guild_id, user_id) for user_id in unknown[:MOST_LOOKUPS]))

        def name_of(person: re.Match[str]) -> str:
            _, name = self._known.get((guild_id, int(person[1])), (0, None))
            return f"@{tidy(name)}" if name else card.language.say(SOMEONE)

        return _reworded(card, lambda text: _PERSON.sub(name_of, text))

    async def _look_up(self, guild_id: int, user_id: int) -> None:
        try:
            # By the route itself, since the server need not be cached.
            member = await self.client.http.get_member(guild_id, user_id)
        except discord.NotFound:
            self._keep(guild_id, user_id, None)
        except DELIVERY_ERRORS as error:
            log.warning("A name could not be looked up: %r", error)
        else:
            user = member["user"]
            self._keep(guild_id, user_id, member.get("nick") or user.get("global_name") or user["username"])


def _texts(card: Card) -> list[str]:
    parts = (*card.sections, *card.asks, *filter(None, [card.earlier]))
    under_headings = (text for part in parts for text in (part.heading, *part.lines))
    return [card.title, card.news, *(call.request for call in card.calls), *card.lines, *card.notes, *under_headings]


def _reworded(card: Card, reword: Callable[[str], str]) -> Card:
    def section(part: Section) -> Section:
        return replace(part, heading=reword(part.heading), lines=tuple(map(reword, part.lines)))

    return replace(
        card,
        title=reword(card.title),
        news=reword(card.news),
        calls=tuple(replace(call, request=reword(call.request)) for call in card.calls),
        details=frozenset(map(reword, card.details)),
        earlier=section(card.earlier) if card.earlier else None,
        lines=tuple(map(reword, card.lines)),
        notes=tuple(map(reword, card.notes)),
        sections=tuple(map(section, card.sections)),
        asks=tuple(map(section, card.asks)),
    )
