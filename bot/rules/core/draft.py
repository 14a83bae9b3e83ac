"""The draft that an action works on."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from ..rulesets import Feature
from ..state.character import Character
from ..state.game import Game
from ..state.outside_undo import OutsideUndo
from ..state.recap import Recaps, Step
from ..state.words import UserId
from ..text import Text, sentences
from .command import Command, Mode
from .common_events import ReasonGiven, TierChanged
from .dice import Dice
from .event import Event
from .hidden_things import HiddenThings
from .language import ENGLISH, Language
from .options import RollsSecretly
from .refusal import NotAGm, Refusal
from .view import Audience

_STRESS_IS_OFF = Text("Stress is off in this game. A GM can turn it on with `/game settings stress:True`.")
_ALIENS = Text("That belongs to ALIEN, and this game plays {rules}.")
_SOULSHARDS = Text("That belongs to Soulshards, and this game plays {rules}.")
_HOW_TO_SWITCH = Text("A GM can turn both games on with `/game settings rules:Both`.")


@dataclass
class Draft:
    """A throwaway copy of a game while one action runs. A refusal or a bug discards it."""

    game: Game
    outside_undo: OutsideUndo
    user: UserId
    is_gm: bool
    dice: Dice
    last_id: int
    all_upkeep: Sequence["Upkeep"]  # ALIEN's and Soulshards', whether or not this game plays them.
    languages: Mapping[str, Language] = field(default_factory=dict)
    mode: Mode = Mode.CHANGE
    events: list[Event] = field(default_factory=list)
    hidden: HiddenThings = field(default_factory=HiddenThings)
    # The service reads the recaps only for a command that `needs_recaps`.
    recaps: Recaps | None = None
    # What the action adds to the recap's history: one more step, or new recaps in place of all that came before.
    recap_change: Step | Recaps | None = None
    now: int = 0  # Unix time.
    secret_roll: bool = False  # True during a secret roll, in which a 1 on a stress die does nothing.

    @property
    def language(self) -> Language:
        """The game's language, or English if this host does not have it."""
        return self.languages.get(self.game.language) or self.languages.get(ENGLISH.code, ENGLISH)

    @property
    def caller(self) -> Audience:
        return Audience(self.user, self.is_gm)

    @property
    def upkeep(self) -> list["Upkeep"]:
        """The upkeep of whichever is being played: ALIEN, Soulshards or both."""
        return [upkeep for upkeep in self.all_upkeep if self.game.includes(upkeep.feature)]

    def report(self, event: Event) -> None:
        self.events.append(event)

    @contextmanager
    def collecting(self) -> Iterator[list[Event]]:
        """Collect the events that are reported inside into a list of their own.

        A card gives the outcome first, but a rule knows it last. So the rule collects the steps and passes them to
        `report_with`. Steps that are never passed on are left off the card.
        """
        earlier, self.events = self.events, []
        try:
            yield self.events
        finally:
            self.events = earlier

    def report_with(self, outcome: Event, steps: list[Event]) -> None:
        """Report an outcome, and then the steps that led to it."""
        self.events += [outcome, *steps]

    def give_reason(self, reason: str | None) -> None:
        if reason and ReasonGiven(reason) not in self.events:
            self.report(ReasonGiven(reason))

    def new_id(self) -> int:
        """Ids only grow, even across an undo, so an old button never names a new thing."""
        self.last_id += 1
        return self.last_id

    def require(self, feature: Feature, instead: Text | None = None) -> None:
        if self.game.includes(feature):
            return
        if not self.game.ruleset.is_chosen:
            raise Refusal(_STRESS_IS_OFF)
        raise Refusal(sentences(self.why_lacks(feature), instead, _HOW_TO_SWITCH))

    def why_lacks(self, feature: Feature) -> Text:
        return (_SOULSHARDS if feature is Feature.SOULSHARDS else _ALIENS).given(rules=self.game.ruleset)

    def require_gm(self, otherwise: Text) -> None:
        if not self.is_gm:
            raise NotAGm(otherwise)

    def controls(self, character: Character) -> bool:
        return self.is_gm or character.player == self.user

    def require_control(self, character: Character) -> None:
        if not self.controls(character):
            raise Refusal(Text("You do not play {who}. Leave this to their player or a GM.", who=character))

    def controlled(self, character_id: int) -> Character:
        """The character that a button names, if the caller may act for them."""
        character = self.game.character(character_id)
        if character is None:
            raise Refusal(Text("That character is no longer in the game, so this button does nothing."))
        self.require_control(character)
        return character


class Upkeep:
    """What ALIEN or Soulshards does by itself, at the moments that both share.

    Shared code calls these methods on each of `draft.upkeep`, and so need not know which of the two is being played.
    """

    feature: Feature

    def start_turn(self, draft: Draft, character: Character) -> None:
        pass

    def end_turn(self, draft: Draft, character: Character) -> None:
        pass

    def needs_a_turn(self, game: Game, character: Character) -> bool:
        """Whether taking a turn would change anything for them. /turn run stops when it would not."""
        return False

    def stop_waiting(self, draft: Draft, whose: Character | None = None) -> None:
        """A turn, a combat or some time is ending, so settle what waits for an answer from anyone, or from `whose`."""

    def time_passed(self, draft: Draft, character: Character, minutes: int) -> None:
        """The clock has just moved on by these minutes."""

    def clock_moved(self, draft: Draft, minutes: int) -> None:
        """Called after `time_passed`, once for the whole table."""

    def combat_ended(self, draft: Draft) -> None:
        pass

    def after_action(self, draft: Draft) -> None:
        """Called after every action that changes the game."""

    def tier_changed(self, draft: Draft, change: TierChanged, correction: bool) -> None:
        """Called even while these rules are not being played, so that what they have stored stays sound."""


class Action(Command):
    """A command that needs nothing but its own game. Its access, bounds and `needs` are checked before `apply`."""

    def apply(self, draft: Draft) -> None:
        raise NotImplementedError

    def is_live(self, draft: Draft) -> bool:
        """Whether a button for this could still work for anyone. One that cannot goes dark. It must change nothing."""
        return True

    def rolls_in_secret(self, draft: Draft) -> bool:
        """Whether only the GM sees its dice. They then change nothing."""
        return any(option.marker(RollsSecretly) and getattr(self, option.field) for option in self.options)

    def form_values(self, draft: Draft) -> dict[str, str]:
        """What a form for this command starts with."""
        return {}
