"""A player's command is played on a game that lacks what is hidden, so no rule or refusal can give it away."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from ..state.character import Character
from ..state.fight.tables import GmTable
from ..state.game import Game, Zone
from ..state.prompts import Prompt

Item = TypeVar("Item")


def _take(items: list[Item], hidden: Callable[[Item], bool]) -> dict[int, Item]:
    taken = {position: item for position, item in enumerate(items) if hidden(item)}
    items[:] = [item for position, item in enumerate(items) if position not in taken]
    return taken


def _put_back(items: list[Item], taken: dict[int, Item]) -> None:
    for position, item in taken.items():
        items.insert(position, item)
    taken.clear()


@dataclass
class HiddenThings:
    """The hidden things that were taken out of a game, each by its position, so that they can be put back.

    They are kept at hand because their names are still taken, and they still count toward the limits.
    """

    characters: dict[int, Character] = field(default_factory=dict)
    zones: dict[int, Zone] = field(default_factory=dict)
    prompts: dict[int, Prompt] = field(default_factory=dict)
    tables: dict[int, GmTable] = field(default_factory=dict)

    def take_from(self, game: Game) -> None:
        hidden = {character.id for character in game.characters if character.hidden}
        self.tables = _take(game.tables, game.is_secret_table)
        self.characters = _take(game.characters, lambda character: character.hidden)
        self.zones = _take(game.zones, lambda zone: zone.hidden)
        self.prompts = _take(game.prompts, lambda prompt: prompt.character in hidden)

    def put_back(self, game: Game) -> None:
        _put_back(game.characters, self.characters)
        _put_back(game.zones, self.zones)
        _put_back(game.prompts, self.prompts)
        _put_back(game.tables, self.tables)
