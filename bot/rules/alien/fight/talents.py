"""Putting talents on a sheet. What each does is in the edition's table."""

from functools import lru_cache
from typing import Annotated

from ...core.command import Access
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent
from ...core.language import Language
from ...core.options import NAME, Help
from ...reading.completion import Suggest, Who
from ...reading.matching import match_word, spellings_in
from ...reading.names import require_visible
from ...reading.spelling import fold, fold_word
from ...reading.who import select
from ...rulesets import Feature
from ...state import limits
from ...state.character import Character
from ...state.fight.talents import TIMES_TAKEN, Talent
from ...state.game import Game
from ...text import Named, Text
from ..editions.edition import edition_of
from .health import keeping_damage

_KNOWN = Suggest(lambda typing: edition_of(typing.game).talents, free_text=True)
_TAKEN = Suggest(lambda typing: [talent for who in typing.subjects() for talent in who.talents])


class TalentChanged(CharacterEvent):
    talent: Talent | str
    added: bool


@lru_cache(maxsize=16)
def _talents_by_spelling(language: Language) -> dict[str, Talent]:
    return spellings_in(language, Talent)


def talent_called(language: Language, name: str) -> Talent | str:
    """Matched whole, since any other name is a talent too."""
    wanted = fold_word(name)
    return next(
        (known[wanted] for known in map(_talents_by_spelling, language.all_understood()) if wanted in known), name
    )


def why_cannot_learn(character: Character, talent: Talent | str) -> Text | None:
    most = TIMES_TAKEN.get(talent, 1) if isinstance(talent, Talent) else 1
    if sum(fold(taken) == fold(talent) for taken in character.talents) >= most:
        return Text("{who} already has the talent “{talent}”.", who=character, talent=talent)
    if len(character.talents) >= limits.TALENTS:
        return Text("{who} already has {most} talents, and cannot have more.", who=character, most=limits.TALENTS)
    return None


def learn(game: Game, character: Character, talent: Talent | str) -> None:
    with keeping_damage(game, character):
        character.talents.append(talent)


class TalentAdd(Action, slash="talent add", access=Access.PLAYER, needs=Feature.ALIEN):
    help = Help("ALIEN: add a talent. The bot applies those in its list for you")
    title = Text("Talents")

    talent: Annotated[str, NAME, Help("The talent's name"), _KNOWN]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        require_visible(self.talent)
        talent = talent_called(draft.language, self.talent)
        for character in select(draft, self.who).unless(lambda who: why_cannot_learn(who, talent)):
            learn(draft.game, character, talent)
            draft.report(TalentChanged(character, talent, added=True))


class TalentRemove(Action, slash="talent remove", access=Access.PLAYER, needs=Feature.ALIEN):
    help = Help("ALIEN: take a talent off a sheet")
    title = Text("Talents")

    talent: Annotated[str, Help("The talent's name"), _TAKEN]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        def untalented(character: Character) -> Text | None:
            return None if character.talents else Text("{who} has no talents.", who=character)

        for character in select(draft, self.who).unless(untalented):
            taken = {Named(talent): talent for talent in character.talents}
            unknown = Text("{who} has no talent called {typed}.", who=character)
            talent = taken[match_word(draft.language, self.talent, taken, unknown)]
            with keeping_damage(draft.game, character):
                character.talents.remove(talent)
            draft.report(TalentChanged(character, talent, added=False))
