"""Rolls whose dice only the GM sees."""

from copy import deepcopy
from dataclasses import replace
from typing import Self

from ..alien.bare_pools import BareRolled
from ..alien.contests import ContestJudged, OpponentRolled
from ..alien.stress.skills import SkillRolled
from ..campaign.tables import TableRolled
from ..core.asking import Closed, answer_call
from ..core.common_events import ReasonGiven
from ..core.draft import Action, Draft
from ..core.event import Event, all_as_told
from ..core.view import View
from ..scene.dice import DiceRolled
from ..scene.rolling import OptionsLeftOut
from ..soulshards.checks import CheckBegan, DlShifted, PartCouldMatter
from ..soulshards.rolls import SkillChecked
from ..state.character import Character
from ..state.stats import Stat


class RolledSecretly(Event):
    by_gm: bool
    roller: Character | None
    skill: Stat | None
    steps: tuple[Event, ...]

    def characters(self) -> tuple[Character, ...]:
        return *filter(None, [self.roller]), *(who for step in self.steps for who in step.characters())

    def seen_in(self, view: View) -> Self:
        roller = view.character(self.roller) if self.roller else None
        return replace(self, roller=roller, steps=tuple(all_as_told(self.steps, view)))

    def for_players(self, view: View) -> Event | None:
        return None if self.by_gm else RolledSecretly(self.by_gm, self.roller, self.skill, steps=())


def roll_secretly(action: Action, draft: Draft) -> RolledSecretly:
    """Roll on a copy of the game, and keep only the dice.

    The real game must not change: a new last roll would put out the player's Push button, and so give the secret away.
    """
    scratch = replace(draft, game=deepcopy(draft.game), events=[], secret_roll=True)
    action.apply(scratch)
    for character in scratch.game.characters:
        character.mind.last_roll = None
    rolls = [event for event in scratch.events if isinstance(event, SkillRolled | SkillChecked)]
    skill = next((roll.roll.skill if isinstance(roll, SkillRolled) else roll.skill for roll in rolls), None)
    roller = draft.game.character(rolls[0].who.id) if rolls and not draft.is_gm else None
    told = (
        ReasonGiven,
        CheckBegan,
        DlShifted,
        SkillChecked,
        PartCouldMatter,
        OptionsLeftOut,
        SkillRolled,
        OpponentRolled,
        ContestJudged,
        BareRolled,
        DiceRolled,
        TableRolled,
    )
    rolled = RolledSecretly(
        draft.is_gm, roller, skill, tuple(event for event in scratch.events if isinstance(event, told))
    )
    draft.report(rolled)
    if roller and any(isinstance(event, Closed) for event in scratch.events):
        answer_call(draft, roller, skill)
    return rolled
