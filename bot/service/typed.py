"""Remembering what someone typed, for a button that cannot hold it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from ..rules.core.command import Command
from ..rules.core.refusal import Refusal
from ..rules.state.words import UserId
from ..rules.text import Text
from ..store import typed
from .open_game import OpenGame
from .options import from_token, to_token

A_DAY = 24 * 60 * 60
# Discord allows 100 characters in a control's id, which also holds the game's id.
LONGEST_TOKEN = 85


@dataclass(frozen=True)
class Typed:
    tokens: Sequence[str]
    answers: Mapping[str, str] = field(default_factory=dict)  # Of a form.

    def command(self, number: int = 0) -> Command:
        if command := from_token(self.tokens[number]):
            return command
        raise Refusal(_EXPIRED)


_TYPED = TypeAdapter(Typed)
_EXPIRED = Text("That button is too old: the bot keeps what you typed for only a day. Type it again.")


def fits_a_button(command: Command) -> bool:
    return len(to_token(command)) <= LONGEST_TOKEN


async def remember(opened: OpenGame, what: Typed, seconds: int = A_DAY) -> int:
    """Returns the id for a button to hold."""
    request, document = opened.request, _TYPED.dump_json(what).decode()
    expires = opened.draft.now + seconds
    return await opened.database.write(typed.keep, request.guild_id, opened.stored.id, request.user, expires, document)


async def recall(opened: OpenGame, typed_id: int, user: UserId) -> Typed:
    document = await opened.database.read(typed.read, opened.request.guild_id, user, typed_id, opened.draft.now)
    if document is None:
        raise Refusal(_EXPIRED)
    return _TYPED.validate_json(document)
