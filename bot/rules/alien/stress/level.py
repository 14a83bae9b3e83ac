"""The stress level. Every change to it goes through `set_stress`."""

from typing import Annotated

from ...core.command import Access
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent
from ...core.options import AMOUNT, REASON, Between, Help
from ...reading.completion import Who, among
from ...reading.who import select
from ...rulesets import Feature
from ...state import limits
from ...state.character import Character
from ...state.game import Game
from ...state.words import MentalTrauma
from ...text import Phrase, Text
from .people import bystanders, why_never_has_stress, why_takes_no_stress

_REASONS = among(
    Text("pushed a roll"),
    Text("a response, their own or a neighbour's"),
    Text("an NPC panics nearby"),
    Text("second or third burst of full auto").in_first_edition(Text("firing on full auto")),
    Text("became Fatigued"),
    Text("attacked by a crewmate"),
    Text("an android is unmasked nearby"),
    Text("something unnerving"),
    free_text=True,
)


class StressChanged(CharacterEvent):
    before: int
    after: int
    causes: tuple[Phrase, ...]


class NobodyNear(CharacterEvent, public=True):
    pass


def set_stress(draft: Draft, character: Character, level: int, *causes: Phrase) -> None:
    mind = character.mind
    before, mind.stress = mind.stress, max(0, min(level, limits.STRESS))
    mind.peak_stress = max(mind.peak_stress, mind.stress)
    draft.report(StressChanged(character, before, mind.stress, causes))


def takes_stress(game: Game, character: Character) -> bool:
    return game.includes(Feature.STRESS) and not why_takes_no_stress(character)


def stress_gain(character: Character, amount: int) -> int:
    """How much of a gain really lands, on a character who takes stress."""
    flashbacks = 1 if MentalTrauma.FLASHBACKS in character.mind.traumas else 0
    return min(amount + flashbacks, limits.STRESS - character.mind.stress)


def gain_stress(draft: Draft, character: Character, amount: int, *causes: Phrase) -> None:
    if not takes_stress(draft.game, character):
        return
    if MentalTrauma.FLASHBACKS in character.mind.traumas:
        causes = (*causes, MentalTrauma.FLASHBACKS)
    set_stress(draft, character, character.mind.stress + stress_gain(character, amount), *causes)


def gain_stress_though_broken(draft: Draft, character: Character, amount: int) -> None:
    """The Broken gain no stress, except from the panic roll that a critical injury brings."""
    if character.broken:
        set_stress(draft, character, character.mind.stress + stress_gain(character, amount))
    else:
        gain_stress(draft, character, amount)


def lose_stress(draft: Draft, character: Character, amount: int, *causes: Phrase) -> None:
    if draft.game.mind_of(character).stress:
        set_stress(draft, character, character.mind.stress - amount, *causes)


def unnerve_bystanders(draft: Draft, source: Character, amount: int = 1) -> None:
    if not draft.game.includes(Feature.STRESS):
        return
    witnesses = bystanders(draft.game, source)
    for witness in witnesses:
        gain_stress(draft, witness, amount)
    if not witnesses:
        draft.report(NobodyNear(source))


class StressAdd(Action, slash="stress add", access=Access.PLAYER, needs=Feature.STRESS):
    help = Help("ALIEN: gain stress")
    title = Text("Stress rises")

    amount: Annotated[int, AMOUNT, Help("How much. Default: 1")] = 1
    who: Who = None
    reason: Annotated[str | None, REASON, Help("What caused it"), _REASONS] = None

    def apply(self, draft: Draft) -> None:
        draft.give_reason(self.reason)
        for character in select(draft, self.who).unless(why_takes_no_stress):
            gain_stress(draft, character, self.amount)


class StressRemove(Action, slash="stress remove", needs=Feature.STRESS):
    help = Help("GM, ALIEN: remove stress")
    title = Text("Stress eases")

    amount: Annotated[int, AMOUNT, Help("How much. Default: 1")] = 1
    who: Who = None
    reason: Annotated[str | None, REASON, Help("What helped")] = None

    def apply(self, draft: Draft) -> None:
        draft.give_reason(self.reason)
        for character in select(draft, self.who).unless(_why_no_stress_to_remove):
            lose_stress(draft, character, self.amount)


def _why_no_stress_to_remove(character: Character) -> Text | None:
    calm = None if character.mind.stress else Text("{who} has no stress to remove.", who=character)
    return why_never_has_stress(character) or calm


class StressSet(Action, slash="stress set", needs=Feature.STRESS):
    help = Help("GM, ALIEN: set stress to an exact level")
    title = Text("Stress corrected")

    level: Annotated[int, Between(0, limits.STRESS), Help("The new stress level")]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        for character in select(draft, self.who).unless(why_never_has_stress):
            set_stress(draft, character, self.level, Text("set by the GM"))
