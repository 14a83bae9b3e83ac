"""The one set of names that characters and zones share."""

import unicodedata

from ..core.draft import Draft
from ..core.language import ENGLISH
from ..core.refusal import Refusal
from ..state.character import Character
from ..state.game import Game, Zone
from ..text import Sense, Text, quoted
from .spelling import COMMAS, fold

EVERYONE = Text("everyone")
# Also the whole table, unless someone was named exactly this.
ALL = Sense("who", "all")


def named_in(game: Game) -> list[Character | Zone]:
    return [*game.characters, *game.zones]


def _hidden_names(draft: Draft) -> list[Character | Zone]:
    return [*draft.hidden.characters.values(), *draft.hidden.zones.values()]


def require_visible(name: str) -> None:
    if all(unicodedata.category(letter).startswith(("M", "Z")) for letter in fold(name)):
        raise Refusal(Text("The name is empty, or has no visible letters. Type a name."))


def require_free_name(draft: Draft, name: str, renaming: Character | None = None) -> None:
    require_visible(name)
    if COMMAS.search(name):
        raise Refusal(Text("A name cannot have a comma, because commas separate names. Leave it out."))
    if fold(name) == ENGLISH.say(EVERYONE):
        raise Refusal(Text("{name} already means the whole table. Pick another name.", name=quoted(fold(name))))
    if any(fold(holder.name) == fold(name) for holder in _hidden_names(draft)):
        raise Refusal(Text("That name is already in use. Pick another."))
    for holder in named_in(draft.game):
        if fold(holder.name) != fold(name) or holder is renaming:
            continue
        if isinstance(holder, Zone):
            raise Refusal(Text("There is already a zone called {name}. Pick another name.", name=holder))
        raise Refusal(Text("There is already a character called {name}. Pick another name.", name=holder))
