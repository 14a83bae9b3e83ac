"""Asking a player for something, and closing the question."""

from collections.abc import Sequence
from typing import TypeVar

from ..state import limits
from ..state.character import Character
from ..state.game import Game
from ..state.prompts import ROLL_DEBTS, Debt, Fate, HardshipDebt, Prompt, SkillDebt
from ..state.stats import Stat
from ..text import Text
from .common_events import PassedOver
from .draft import Action, Draft
from .event import CharacterEvent
from .refusal import Refusal

# How many closed prompts are remembered. It is enough for one Scream at a full table.
FATES_KEPT = 50

_STALE = {
    Fate.DONE: Text(
        "That roll or choice for {who} has already been made. Use /status to see what the game is waiting for."
    ),
    Fate.SKIPPED: Text(
        "The GM skipped that roll or choice for {who}. Use /status to see what the game is waiting for."
    ),
    Fate.LAPSED: Text(
        "{who} no longer has to make that roll or choice. Use /status to see what the game is waiting for."
    ),
    Fate.CALLED_OFF: Text("That attack on {who} was called off, so there is nothing to answer."),
    None: Text(
        "That roll or choice for {who} was undone, or settled long ago. Use /status to see what the game "
        "is waiting for."
    ),
}
SomeDebt = TypeVar("SomeDebt", bound=Debt)


class Asked(CharacterEvent, public=True):
    prompt: Prompt


class Closed(CharacterEvent, public=True):
    prompts: tuple[Prompt, ...]
    fate: Fate


class LeftUnanswered(CharacterEvent, public=True):
    """The game moved on while they still had to choose a defence, so they make none."""


def why_owes_too_much(game: Game, character: Character) -> Text | None:
    # A hardship's rolls have a limit of their own, and must not crowd out a panic roll.
    if len(game.owed_by(character, *ROLL_DEBTS)) - len(game.owed_by(character, HardshipDebt)) < limits.OWED_ROLLS:
        return None
    return Text(
        "{who} already has {most} rolls to make, and cannot be given more.", who=character, most=limits.OWED_ROLLS
    )


def ask(draft: Draft, character: Character, debt: Debt) -> None:
    """Store a prompt, so that the character owes a roll or a choice. The card pings their player."""
    prompt = Prompt(draft.new_id(), character.id, draft.game.clock, debt)
    draft.game.prompts.append(prompt)
    draft.report(Asked(character, prompt))


def call_for_roll(draft: Draft, character: Character, debt: Debt) -> None:
    if why := why_owes_too_much(draft.game, character):
        draft.report(PassedOver(character, why))
    else:
        ask(draft, character, debt)


def close(draft: Draft, character: Character, prompts: Sequence[Prompt], fate: Fate) -> None:
    """Remove these prompts, and remember why, so that a late tap on one of their buttons can be told."""
    if not prompts:
        return
    game = draft.game
    closing = dict.fromkeys((prompt.id for prompt in prompts), fate)
    game.prompts = [prompt for prompt in game.prompts if prompt.id not in closing]
    game.closed_prompts = dict(list((game.closed_prompts | closing).items())[-FATES_KEPT:])
    draft.report(Closed(character, tuple(prompts), fate))


def lapse(draft: Draft, character: Character, *kinds: type[Debt]) -> None:
    """Cancel what the character owes of these kinds, because it no longer applies. With no kind, cancel it all."""
    close(draft, character, draft.game.owed_by(character, *kinds), Fate.LAPSED)


def settle(draft: Draft, character: Character, kind: type[SomeDebt], prompt_id: int) -> SomeDebt:
    """Use up the prompt that a button names, or refuse with what became of it."""
    for prompt in draft.game.owed_by(character):
        if prompt.id == prompt_id and isinstance(prompt.debt, kind):
            close(draft, character, [prompt], Fate.DONE)
            return prompt.debt
    raise Refusal(_STALE[draft.game.closed_prompts.get(prompt_id)].given(who=character))


def answer_call(draft: Draft, character: Character, skill: Stat | None) -> SkillDebt | None:
    """If the GM called for a roll of this skill, settle the oldest such call and return it."""
    for prompt in draft.game.owed_by(character):
        if isinstance(prompt.debt, SkillDebt) and prompt.debt.skill is skill:
            return settle(draft, character, SkillDebt, prompt.id)
    return None


class Answer(Action):
    """A button that answers one prompt."""

    character: int
    prompt: int

    def is_live(self, draft: Draft) -> bool:
        return any(prompt.id == self.prompt for prompt in draft.game.prompts)
