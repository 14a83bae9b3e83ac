"""A game's settings."""

from dataclasses import dataclass
from typing import Annotated

from ..core.command import Mode
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.language import Language
from ..core.options import Between, Help
from ..core.refusal import Refusal
from ..reading.completion import Suggest
from ..reading.matching import match_name
from ..reading.spelling import fold_word
from ..rulesets import Ruleset, RulesName
from ..soulshards.tiers import catch_up_sleepers
from ..state import limits
from ..state.game import Game
from ..text import Text
from .editions import set_rules


@dataclass(frozen=True)
class Settings:
    ruleset: Ruleset
    stretch: int
    open: bool
    language: str
    remind_hours: int


def settings_of(game: Game) -> Settings:
    return Settings(game.ruleset, game.stretch, game.open, game.language, game.remind_hours)


class SettingsShown(Event, public=True):
    before: Settings


class GameSettings(Action, slash="game settings"):
    help = Help("GM: see or change the settings, and choose the rules")

    stretch: Annotated[
        int | None,
        Between(limits.SHORTEST_STRETCH, limits.LONGEST_STRETCH),
        Help("ALIEN: how many minutes a stretch lasts"),
    ] = None
    stress: Annotated[
        bool | None,
        Help("Turn stress on or off without choosing a game. Most tables should use the rules option instead"),
    ] = None
    rules: Annotated[RulesName | None, Help("Which game you play. You can change it later without losing anything")] = (
        None
    )
    open: Annotated[bool | None, Help("True lets players see the numbers of NPCs and creatures")] = None
    remind: Annotated[
        int | None,
        Between(0, limits.REMIND_HOURS),
        Help("After how many hours the bot reminds someone who has not answered. 0 turns reminders off"),
    ] = None
    language: Annotated[
        str | None,
        Help("The language of cards and buttons"),
        Suggest(lambda typing: typing.language.family.values()),
    ] = None

    def apply(self, draft: Draft) -> None:
        """Change each setting that was given. With none, it only shows them, in private."""
        game = draft.game
        if self.rules and self.stress is not None:
            raise Refusal(Text("Give `rules` or `stress`, but not both. The rules decide whether there is stress."))
        draft.report(SettingsShown(settings_of(game)))
        if self == GameSettings():
            draft.mode = Mode.READ
        if self.language:
            game.language = _read_language(draft, self.language).code
        if self.open is not None:
            game.open = self.open
        if self.remind is not None:
            game.remind_hours = self.remind
        if self.stretch is not None:
            game.stretch = self.stretch
        if self.stress is not None:
            set_rules(draft, None)
            game.uses_stress = self.stress
        if self.rules:
            set_rules(draft, self.rules)
        catch_up_sleepers(draft)


def _read_language(draft: Draft, typed: str) -> Language:
    """By its code, its own name, or its name in a language that is understood."""
    languages = draft.language.family.values()
    for language in languages:
        names = (known.locale.languages[language.locale.language] for known in languages)
        if fold_word(typed) in map(fold_word, (language.code, *names)):
            return language
    return match_name(typed, languages, Text("There is no language called {typed}."))
