"""Who is at Adjacent range of whom, and the panic roll for a Xenomorph that comes so close."""

from ..core.asking import call_for_roll
from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, TargetEvent
from ..core.refusal import Refusal, refuse_if
from ..core.tiers import set_tier
from ..rulesets import Feature
from ..state.afflictions import GRABBED
from ..state.character import Character
from ..state.game import Game
from ..state.mind import BreakingFree
from ..state.prompts import PanicDebt, Prompt, Shock, Witnessed
from ..state.stats import Stat
from ..state.words import Kind
from ..text import Text
from .first_sight import creature_kind, remember_seeing
from .stress.people import why_cannot_move, why_cannot_panic
from .stress.pools import gather_pool
from .stress.skills import roll_skill, why_cannot_roll


class CameClose(TargetEvent, public=True):
    """A creature has become Adjacent to a PC, its `target`, who could panic."""

    calls_for_panic: bool


def _pair(one: Character, other: Character) -> tuple[int, int]:
    return min(one.id, other.id), max(one.id, other.id)


def are_adjacent(game: Game, one: Character, other: Character) -> bool:
    return _pair(one, other) in game.adjacent


def part(game: Game, one: Character, other: Character) -> None:
    game.adjacent = [pair for pair in game.adjacent if pair != _pair(one, other)]


def part_from_all(game: Game, character: Character) -> None:
    game.adjacent = [pair for pair in game.adjacent if character.id not in pair]


def panic_owed_at(game: Game, character: Character, creature: Character, *shocks: Shock) -> list[Prompt]:
    causes = [Witnessed(creature.name, shock) for shock in shocks]
    return [
        prompt
        for prompt in game.owed_by(character)
        if isinstance(prompt.debt, PanicDebt) and prompt.debt.cause in causes
    ]


def close_in(draft: Draft, one: Character, other: Character) -> bool:
    """Make the two Adjacent. Returns whether they were apart."""
    if are_adjacent(draft.game, one, other):
        return False
    draft.game.adjacent.append(_pair(one, other))
    _frighten(draft, one, other)
    _frighten(draft, other, one)
    return True


def _frighten(draft: Draft, creature: Character, victim: Character) -> None:
    """A first sight at the same moment, or one that they have yet to roll for, is one roll in all."""
    game = draft.game
    if creature.kind is not Kind.CREATURE or not game.includes(Feature.STRESS) or why_cannot_panic(game, victim):
        return
    is_xenomorph = bool(creature.stat(Stat.XENOMORPH))
    draft.report(CameClose(creature, victim, is_xenomorph))
    if is_xenomorph and not panic_owed_at(game, victim, creature, Shock.FIRST_SIGHT):
        shock = (
            Shock.CLOSE
            if creature_kind(creature) in victim.creatures_seen or not creature.hidden
            else Shock.FIRST_SIGHT
        )
        remember_seeing(victim, creature)
        call_for_roll(draft, victim, PanicDebt(Witnessed(creature.name, shock)))


class SteppedBack(CharacterEvent, public=True):
    pass


class StepBack(Action, tap="stepback", access=Access.PLAYER, needs=Feature.ALIEN):
    continues_card = True

    character: int

    def is_live(self, draft: Draft) -> bool:
        return any(self.character in pair for pair in draft.game.adjacent)

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        if not draft.is_gm:
            refuse_if(why_cannot_move(draft.game, character))
        if not self.is_live(draft):
            raise Refusal(Text("Nobody is right beside {who}, so there is no need to step back.", who=character))
        part_from_all(draft.game, character)
        draft.report(SteppedBack(character))


class BreakFree(Action, tap="breakfree", access=Access.PLAYER, needs=Feature.ALIEN):
    character: int

    def is_live(self, draft: Draft) -> bool:
        character = draft.game.character(self.character)
        return character is not None and GRABBED in character.body.tiers

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        if not self.is_live(draft):
            raise Refusal(Text("Nobody is holding {who}.", who=character))
        refuse_if(why_cannot_roll(draft.game, character))
        if roll_skill(
            draft, character, gather_pool(draft.game, character, Stat.CLOSE_COMBAT), BreakingFree()
        ).successes:
            set_tier(draft, character, GRABBED, 0)
