"""Gathers whom a card notifies, and what it asks of each."""

from dataclasses import dataclass, field

from ...rules.state.words import UserId
from .card import Ping

# A ping is read in a notification, so it keeps only the latest few things said.
SENTENCES_KEPT = 3


@dataclass
class Pings:
    _news: list[str] = field(default_factory=list)
    _requests: dict[UserId, list[str]] = field(default_factory=dict)
    _players: set[UserId] = field(default_factory=set)

    def add_news(self, sentence: str) -> None:
        self._news.append(sentence)

    def add(self, user: UserId, request: str, as_gm: bool = False) -> None:
        self._requests.setdefault(user, []).append(request)
        if not as_gm:
            self._players.add(user)

    def calls(self) -> tuple[Ping, ...]:
        return tuple(
            Ping(user, _latest(requests), only_as_gm=user not in self._players)
            for user, requests in self._requests.items()
        )

    def news(self) -> str:
        """Nothing, unless someone is pinged."""
        return _latest(self._news) if self._requests else ""


def _latest(sentences: list[str]) -> str:
    return " ".join(list(dict.fromkeys(sentences))[-SENTENCES_KEPT:])
