"""Autocomplete, and the options that many commands share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from ..core.language import Language
from ..core.options import Controlled, Help
from ..state import limits
from ..state.character import Character
from ..state.game import Game
from ..state.words import UserId
from ..text import Phrase
from .matching import ref
from .names import EVERYONE
from .spelling import COMMAS, fold, tidy
from .who import played_by

# Discord shows this many suggestions.
SUGGESTIONS = 25


@dataclass(frozen=True)
class Typing:
    """What autocomplete knows while someone types an option. `game` holds only what they may see."""

    game: Game
    language: Language
    user: UserId
    typed: str
    options: Mapping[str, str]
    game_names: Sequence[str] = ()

    def fitting(self, candidates: Iterable[Phrase]) -> list[str]:
        """Those that hold the typed text, the ones that start with it first."""
        wanted = fold(self.typed)
        found = [name for name in dict.fromkeys(map(self.language.say, candidates)) if wanted in fold(name)]
        return sorted(found, key=lambda name: not fold(name).startswith(wanted))

    def subjects(self, option: str = "who") -> list[Character]:
        """Whom the command seems to be about, going by what is typed so far."""
        starts = tuple(filter(None, map(fold, COMMAS.split(self.options.get(option, ""))[: limits.NAMES_IN_WHO])))
        named = [
            character
            for character in self.game.characters
            if fold(character.name).startswith(starts) or ref(character) in starts
        ]
        return named or played_by(self.game, self.user) or self.game.characters


@dataclass(frozen=True)
class Suggest:
    """Marks an option with what to offer as it is typed."""

    candidates: Callable[[Typing], Iterable[Phrase]]
    free_text: bool = False

    def offers(self, typing: Typing) -> list[str]:
        # On a phone the first suggestion is easily taken by accident, so for free text it is the text itself.
        as_typed = [tidy(typing.typed)] if self.free_text and tidy(typing.typed) else []
        return list(dict.fromkeys([*as_typed, *typing.fitting(self.candidates(typing))]))


class SuggestSeveral(Suggest):
    """Completes the last of a list with commas, and keeps the names before it."""

    def offers(self, typing: Typing) -> list[str]:
        *earlier, last = map(tidy, COMMAS.split(typing.typed))
        earlier = [name for name in earlier if name]
        taken = set(map(fold, earlier))
        names = super().offers(replace(typing, typed=last))
        return [", ".join([*earlier, name]) for name in names if fold(name) not in taken]


def among(*candidates: Phrase, free_text: bool = False) -> Suggest:
    return Suggest(lambda _: candidates, free_text)


def _anyone(typing: Typing) -> list[Phrase]:
    own_first = sorted(typing.game.characters, key=lambda character: character.player != typing.user)
    names: list[Phrase] = [*own_first, *typing.game.zones]
    names.insert(min(len(names), SUGGESTIONS - 1), EVERYONE)
    return names


CHARACTERS = Suggest(lambda typing: typing.game.characters)
ANYONE = SuggestSeveral(_anyone)

AnyWho = Annotated[
    str | None, Help("Characters (with commas between them), a zone, or “everyone”. Default: your character"), ANYONE
]
Who = Annotated[AnyWho, Controlled()]
WhoOrEveryone = Annotated[
    str | None, Help("Characters (with commas between them), or a zone. Default: everyone"), ANYONE
]
WhoRequired = Annotated[str, Help("Characters (with commas between them), a zone, or “everyone”"), ANYONE]
OneCharacter = Annotated[str, Help("A character"), CHARACTERS]
