"""An attack, from the attacker's roll to the wound. Its total is the DL of the defense."""

from collections.abc import Sequence
from enum import Enum, auto

from ..core.asking import Answer, LeftUnanswered, ask, close, settle
from ..core.command import Access
from ..core.common_events import AttackDropped
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event, TargetEvent
from ..core.refusal import Refusal
from ..core.tiers import change_tier
from ..rulesets import Feature
from ..state.character import Character
from ..state.d12_attacks import D12Attack, D12Weapon
from ..state.fight.gear import Thing
from ..state.prompts import DefenceDebt, Fate, SkillDebt
from ..state.stats import Stat
from ..state.words import Kind
from ..text import Phrase, Text
from .blows import injure, roll_damage, rouse, take_wound
from .checks import roll_check
from .emotions import read_emotion
from .gaining import gain_condition, why_immune


class Outcome(Enum):
    FUMBLED = auto()
    DEFENDED = auto()
    HIT = auto()


class BlowAimed(TargetEvent, public=True):
    """The attack is rolled, and waits for its target to choose."""

    attack: D12Attack


class BlowSettled(TargetEvent, public=True):
    attack: D12Attack
    outcome: Outcome
    injury: int = 0
    knocked_out: bool = False
    may_wound: bool = False  # It did Injury to Grit, and gave no wound by itself.


class BlowCalledOff(TargetEvent, public=True):
    replaced: bool


class Unharmed(CharacterEvent, public=True):
    """The target is immune to the weapon's damage, or to a condition that it gives."""

    by: Phrase


def attack_with_d12(draft: Draft, attacker: Character, target: Character, thing: Thing, modifier: int) -> None:
    """Roll the attack. Someone who has a player chooses whether to defend, and anyone else defends at once."""
    assert thing.d12
    _replace_earlier_attack(draft, attacker)
    attacker.arms.last_weapon = thing.id
    with draft.collecting() as steps:
        roll = roll_check(draft, attacker, SkillDebt(thing.d12.skill, modifier), occasion=Text("the attack"))
    attack = D12Attack(draft.new_id(), attacker.id, target.id, thing.name or "?", thing.d12, roll.result)
    if roll.fumble:
        draft.report_with(BlowSettled(attacker, target, attack, Outcome.FUMBLED), steps)
    elif can_defend(target) and (target.kind is Kind.PC or target.player):
        draft.game.d12_attacks.append(attack)
        draft.report_with(BlowAimed(attacker, target, attack), steps)
        ask(draft, target, DefenceDebt(attack.id))
    else:
        _settle(draft, attack, attacker, target, defends=True, earlier=steps)


def can_defend(target: Character) -> bool:
    return not (target.kind is Kind.OBJECT or target.unconscious)


def _replace_earlier_attack(draft: Draft, attacker: Character) -> None:
    """A player has seen the roll, and so may not swap it for a new one."""
    for earlier in [attack for attack in draft.game.d12_attacks if attack.attacker == attacker.id]:
        if not draft.is_gm:
            waiting = Text("{who}'s last attack is still waiting for its target to answer. Attack again after that.")
            raise Refusal(waiting.given(who=attacker))
        _call_off(draft, earlier, attacker, replaced=True)


def _stop_asking(draft: Draft, attack: D12Attack, fate: Fate) -> None:
    game = draft.game
    game.d12_attacks.remove(attack)
    if target := game.character(attack.target):
        close(draft, target, [prompt for prompt in game.prompts if prompt.debt == DefenceDebt(attack.id)], fate)


def _call_off(draft: Draft, attack: D12Attack, attacker: Character, replaced: bool) -> None:
    if target := draft.game.character(attack.target):
        draft.report(BlowCalledOff(attacker, target, replaced))
    _stop_asking(draft, attack, Fate.CALLED_OFF)


def answer_attack(draft: Draft, attack: D12Attack, defends: bool, unanswered: bool = False) -> None:
    """Settle an attack that was waiting. It comes to nothing if its target has died, or either has left the game."""
    _stop_asking(draft, attack, Fate.DONE)
    attacker, target = draft.game.character(attack.attacker), draft.game.character(attack.target)
    if attacker and target and not target.dead:
        _settle(draft, attack, attacker, target, defends, [LeftUnanswered(target)] if unanswered else [])
    elif attacker:
        draft.report(AttackDropped(attacker))


def _settle(
    draft: Draft, attack: D12Attack, attacker: Character, target: Character, defends: bool, earlier: Sequence[Event]
) -> None:
    with draft.collecting() as steps:
        defense = SkillDebt(attack.weapon.defense, dl=attack.total)
        if defends and can_defend(target) and roll_check(draft, target, defense, occasion=Text("the defense")).success:
            settled = BlowSettled(attacker, target, attack, Outcome.DEFENDED)
        else:
            settled = _hit(draft, attack, attacker, target)
    draft.report_with(settled, [*earlier, *steps])


def takes_the_damage(target: Character, weapon: D12Weapon) -> bool:
    if weapon.emotion:
        return target.kind is not Kind.OBJECT
    return not (weapon.fire and target.stat(Stat.FIRE_IMMUNE))


def reduction_against(target: Character, weapon: D12Weapon) -> int:
    return target.stat(Stat.FIRE_REDUCTION) if weapon.fire else 0


def _hit(draft: Draft, attack: D12Attack, attacker: Character, target: Character) -> BlowSettled:
    """The damage lands as one blow, and then the conditions. A defense with Endure may already have killed."""
    weapon, injury, may_wound, was_awake = attack.weapon, 0, False, not target.unconscious
    if weapon.dice and not target.dead:
        if not takes_the_damage(target, weapon):
            draft.report(Unharmed(target, weapon.emotion or Text("fire")))
        elif weapon.emotion:
            injury = _stir(draft, target, weapon.dice, weapon.emotion)
        else:
            injury, may_wound = _injure_body(draft, target, weapon)
    for given in weapon.inflicts:
        if not why_immune(target, given.condition):
            gain_condition(draft, target, given.condition, given.tiers)
        elif not target.dead:
            draft.report(Unharmed(target, given.condition))
    knocked_out = was_awake and target.unconscious
    return BlowSettled(attacker, target, attack, Outcome.HIT, injury, knocked_out, may_wound and not target.dead)


def _stir(draft: Draft, target: Character, dice: int, name: str) -> int:
    """Emotional damage. Returns the Injury."""
    try:
        emotion = read_emotion(target, name)
    except Refusal:
        # They have as many emotions as a sheet holds. A refusal here would block the end of the turn.
        draft.report(Unharmed(target, name))
        return 0
    rolled = roll_damage(draft, target, dice, target.body.tier(emotion), emotion.name)
    draft.report(rolled)
    change_tier(draft, target, emotion, rolled.injury)
    rouse(draft, target, rolled.injury)
    return rolled.injury


def _injure_body(draft: Draft, target: Character, weapon: D12Weapon) -> tuple[int, bool]:
    """Returns the Injury, and whether a wound is left to the GM."""
    rolled = roll_damage(draft, target, weapon.dice, reduction_against(target, weapon), Text("Damage"))
    draft.report(rolled)
    can_be_wounded = target.kind is not Kind.OBJECT
    above = rolled.injury - target.stats.get(Stat.THRESHOLD, rolled.injury)
    if above > 0 and can_be_wounded:
        take_wound(draft, target, above, None, rolled.injury)
        return rolled.injury, False
    injure(draft, target, rolled.injury, Stat.GRIT)
    return rolled.injury, can_be_wounded and rolled.injury > 0


def take_unanswered_blows(draft: Draft, whose: Character | None) -> None:
    for attack in list(draft.game.d12_attacks):
        if whose is None or attack.attacker == whose.id:
            answer_attack(draft, attack, defends=False, unanswered=True)


def settle_what_cannot_be_answered(draft: Draft) -> None:
    """After any action: an attack stops waiting if the GM skipped its defense, or its target can no longer choose."""
    game = draft.game

    def is_stuck(attack: D12Attack) -> bool:
        target = game.character(attack.target)
        is_asked = any(prompt.debt == DefenceDebt(attack.id) for prompt in game.prompts)
        return not (is_asked and target and can_defend(target) and game.character(attack.attacker))

    while stuck := next(filter(is_stuck, game.d12_attacks), None):
        answer_attack(draft, stuck, defends=False)


class AnswerBlow(Answer, tap="parry", access=Access.PLAYER, needs=Feature.SOULSHARDS):
    continues_card = True

    defends: bool

    def apply(self, draft: Draft) -> None:
        debt = settle(draft, draft.controlled(self.character), DefenceDebt, self.prompt)
        attack = draft.game.d12_attack(debt.attack)
        assert attack
        answer_attack(draft, attack, self.defends)


class CancelBlow(Action, tap="noblow", needs=Feature.SOULSHARDS):
    continues_card = True

    attack: int

    def is_live(self, draft: Draft) -> bool:
        return draft.game.d12_attack(self.attack) is not None

    def apply(self, draft: Draft) -> None:
        attack = draft.game.d12_attack(self.attack)
        if attack is None:
            raise Refusal(Text("That attack is already over."))
        _call_off(draft, attack, draft.controlled(attack.attacker), replaced=False)
