"""Pushing a roll, spending a story point on it or letting it stand, and moving on whatever waits for that."""

from ..core.asking import LeftUnanswered
from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.refusal import Refusal
from ..core.tiers import set_tier
from ..rulesets import Feature
from ..state.afflictions import GRABBED
from ..state.character import Character
from ..state.fight.attack import Aid, Stage
from ..state.game import Game
from ..state.mind import WAITING_PURPOSES, Aiding, Attacking, BreakingFree, Calming, Defending, Purpose, PuttingOut
from ..text import Text
from .contests import enter_in_contest
from .fight.aid import conclude_aid, waiting_aid, why_aid_is_useless
from .fight.attacks import carry_on, is_stuck, waiting_attack
from .fight.hazards import put_out
from .stress.calm import finish_calming
from .stress.skills import (
    SkillRolled,
    may_improve,
    push,
    spend_story_point,
    why_cannot_push_roll,
    why_cannot_spend_story_point,
)


def _is_waited_for(game: Game, purpose: Purpose | None) -> bool:
    """Whether an attack or some help is waiting for the roll that has this purpose."""
    match purpose:
        case Attacking(attack_id) | Defending(attack_id):
            attack, stage = game.attack(attack_id), Stage.ATTACKER if isinstance(purpose, Attacking) else Stage.DEFENDER
            return attack is not None and attack.stage is stage
        case Aiding(aid_id):
            return any(aid.id == aid_id for aid in game.aids)
    return False


def _can_still_change(game: Game, character: Character) -> bool:
    """Whether what their latest roll was for is still open."""
    roll = character.mind.last_roll
    return roll is not None and (not isinstance(roll.purpose, WAITING_PURPOSES) or _is_waited_for(game, roll.purpose))


def _carry_on_with(draft: Draft, rolled: SkillRolled, steps: list[Event]) -> None:
    """A roll has been pushed, or has had a story point. Carry on with whatever it was for."""
    game, character = draft.game, rolled.who
    match rolled.roll.purpose:
        case Attacking(attack_id):
            attack = waiting_attack(game, attack_id, Stage.ATTACKER)
            attack.hits, attack.pushed = rolled.successes, rolled.roll.pushed
            carry_on(draft, attack, steps=steps)
        case Defending(attack_id):
            attack = waiting_attack(game, attack_id, Stage.DEFENDER)
            attack.blocks = rolled.successes
            carry_on(draft, attack, steps=steps)
        case Aiding(aid_id):
            conclude_aid(draft, waiting_aid(game, aid_id), rolled.successes, steps)
        case purpose:
            draft.events += steps
            enter_in_contest(game, rolled)
            if isinstance(purpose, Calming):
                finish_calming(draft, purpose, rolled.successes)
            if isinstance(purpose, PuttingOut) and rolled.successes:
                put_out(draft, character)
            if isinstance(purpose, BreakingFree) and rolled.successes:
                set_tier(draft, character, GRABBED, 0)


class Push(Action, tap="push", access=Access.PLAYER, needs=Feature.ALIEN):
    continues_card = True

    character: int
    roll: int

    def is_live(self, draft: Draft) -> bool:
        game, character = draft.game, draft.game.character(self.character)
        return bool(
            character and _can_still_change(game, character) and not why_cannot_push_roll(game, character, self.roll)
        )

    def apply(self, draft: Draft) -> None:
        with draft.collecting() as steps:
            pushed = push(draft, draft.controlled(self.character), self.roll)
        _carry_on_with(draft, pushed, steps)


class SpendStoryPoint(Action, tap="story", access=Access.PLAYER, needs=Feature.ALIEN):
    continues_card = True

    character: int
    roll: int

    def is_live(self, draft: Draft) -> bool:
        game, character = draft.game, draft.game.character(self.character)
        return bool(
            character
            and _can_still_change(game, character)
            and not why_cannot_spend_story_point(game, character, self.roll)
        )

    def apply(self, draft: Draft) -> None:
        with draft.collecting() as steps:
            improved = spend_story_point(draft, draft.controlled(self.character), self.roll)
        _carry_on_with(draft, improved, steps)


class LetStand(Action, tap="letstand", access=Access.PLAYER, needs=Feature.ALIEN):
    continues_card = True

    character: int
    roll: int

    def is_live(self, draft: Draft) -> bool:
        character = draft.game.character(self.character)
        roll = character.mind.last_roll if character else None
        return roll is not None and roll.id == self.roll and _is_waited_for(draft.game, roll.purpose)

    def apply(self, draft: Draft) -> None:
        game, roll = draft.game, draft.controlled(self.character).mind.last_roll
        match roll.purpose if roll and roll.id == self.roll else None:
            case Attacking(attack_id):
                attack = waiting_attack(game, attack_id, Stage.ATTACKER)
                attack.stage = Stage.DEFENDER
                carry_on(draft, attack)
            case Defending(attack_id):
                carry_on(draft, waiting_attack(game, attack_id, Stage.DEFENDER), forced=True)
            case Aiding(aid_id):
                conclude_aid(draft, waiting_aid(game, aid_id), 0, forced=True)
            case _:
                raise Refusal(Text("That roll is already settled."))


def let_all_stand(draft: Draft, whose: Character | None = None) -> None:
    """A turn, a combat or some time ends: attacks and help stop waiting. Everyone's, unless `whose` is given."""
    game = draft.game
    for attack in list(game.attacks):
        if whose is None or attack.attacker == whose.id:
            target = game.character(attack.target) if attack.stage is Stage.DEFENCE else None
            carry_on(draft, attack, forced=True, steps=[LeftUnanswered(target)] if target else [])
    for aid in list(game.aids):
        if whose is None or aid.helper == whose.id:
            conclude_aid(draft, aid, 0, forced=True)
    for character in [whose] if whose else game.characters:
        character.arms.next_burst = None


def _aid_is_stuck(game: Game, aid: Aid) -> bool:
    helper, target = game.character(aid.helper), game.character(aid.target)
    return not (helper and target and may_improve(game, helper, Aiding(aid.id))) or bool(
        why_aid_is_useless(game, aid.kind, target)
    )


def move_on_what_is_stuck(draft: Draft) -> None:
    """After any action: an attack or help stops waiting for someone who can no longer answer."""
    game = draft.game
    while True:
        if attack := next((attack for attack in game.attacks if is_stuck(game, attack)), None):
            carry_on(draft, attack)
        elif aid := next((aid for aid in game.aids if _aid_is_stuck(game, aid)), None):
            conclude_aid(draft, aid, 0, forced=True)
        else:
            return


def waiting_to_push(game: Game) -> list[Character]:
    attacks = [attack for attack in game.attacks if attack.stage is not Stage.DEFENCE]
    ids = [attack.attacker if attack.stage is Stage.ATTACKER else attack.target for attack in attacks]
    waiting = map(game.character, dict.fromkeys([*ids, *(aid.helper for aid in game.aids)]))
    return [who for who in waiting if who and game.includes(Feature.ALIEN)]
