"""Stopping someone's panic with a Command roll."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from ...core.command import Access, Command
from ...core.dice import modifier_term
from ...core.draft import Action, Draft
from ...core.options import MODIFIER, Controlled, Help
from ...core.refusal import NeedsCharacter, Refusal, refuse_if
from ...reading.completion import CHARACTERS, Suggest
from ...reading.who import own_character, played_by, select, select_anyone
from ...rulesets import Feature
from ...state.character import Character
from ...state.mind import Calming
from ...state.stats import Stat
from ...state.words import Kind
from ...text import Phrase, Text
from .panic import end_panic
from .pools import gather_pool
from .skills import require_dice_limit, roll_skill, why_cannot_roll

_PANICKING = Suggest(lambda typing: [character for character in typing.game.characters if character.mind.panic])


def _why_not_panicking(character: Character) -> Text | None:
    return None if character.mind.panic else Text("{who} is not panicking.", who=character)


def _roll_command(draft: Draft, by: Character, target: Character, modifier: int, card: int | None = None) -> None:
    if by is target:
        raise Refusal(Text("Someone else has to calm {who}.", who=target))
    refuse_if(why_cannot_roll(draft.game, by))
    calming = Calming(target.id, card)
    pool = require_dice_limit(gather_pool(draft.game, by, Stat.COMMAND, modifier_term(modifier)))
    finish_calming(draft, calming, roll_skill(draft, by, pool, calming).successes)


def finish_calming(draft: Draft, calming: Calming, successes: int) -> None:
    if successes and (target := draft.game.character(calming.target)):
        end_panic(draft, target, target.mind.panic)


def who_helps(
    draft: Draft, by: int, target: Character, question: Text, offer: Callable[[Character], tuple[Phrase, Command]]
) -> Character:
    """Who rolls, when a button about someone else is tapped. Where that is unclear, the refusal offers the choice."""
    if by:
        return draft.controlled(by)
    game = draft.game
    candidates = played_by(game, draft.user) or ([] if draft.is_gm else [own_character(draft)])
    if len(candidates) == 1:
        return candidates[0]
    people = [other for other in candidates or game.characters if other.kind is not Kind.CREATURE]
    able = [other for other in people if other is not target and not why_cannot_roll(game, other)]
    able.sort(key=lambda other: (other.zone != target.zone, other.kind is not Kind.PC))
    raise Refusal(question if able else Text("Nobody can make that roll."), [offer(other) for other in able])


class Calm(Action, slash="calm", access=Access.PLAYER, needs=Feature.STRESS):
    help = Help("ALIEN: make a Command roll to stop someone's panic")

    who: Annotated[str, Help("The character who is panicking"), _PANICKING]
    by: Annotated[str | None, Help("The character who makes the roll. Default: yours"), CHARACTERS, Controlled()] = None
    modifier: Annotated[int, MODIFIER, Help("Base dice to add or take away")] = 0

    def apply(self, draft: Draft) -> None:
        if draft.is_gm and not self.by and not played_by(draft.game, draft.user):
            able = [who.id for who in draft.game.characters if not why_cannot_roll(draft.game, who)]
            raise NeedsCharacter(Text("Who makes the roll? Tap a name, or give `by` next time."), able)
        by = select(draft, self.by).one()
        _roll_command(draft, by, select_anyone(draft, self.who).one(_why_not_panicking), self.modifier)


class CalmTap(Action, tap="calm", access=Access.PLAYER, needs=Feature.STRESS):
    target: int
    card: int  # The latest id when the button's card was posted.
    by: int = 0  # 0 is whoever taps.

    def is_live(self, draft: Draft) -> bool:
        target = draft.game.character(self.target)
        return target is not None and bool(target.mind.panic)

    def apply(self, draft: Draft) -> None:
        target = draft.game.character(self.target)
        if target is None or _why_not_panicking(target):
            raise Refusal(Text("That panic is already over."))
        by = who_helps(draft, self.by, target, Text("Who tries to calm {who}?", who=target), self._offer)
        if by.mind.last_roll and by.mind.last_roll.purpose == Calming(target.id, self.card):
            raise Refusal(Text("{who} has already tried from that card. To try again, use the newer one.", who=by))
        _roll_command(draft, by, target, 0, self.card)

    def _offer(self, by: Character) -> tuple[Phrase, Command]:
        return Text("{who} calms", who=by), replace(self, by=by.id)
