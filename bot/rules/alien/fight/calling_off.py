"""Calling off an attack before its dice are rolled, so that one declared by mistake can be put right."""

from ...core.asking import close
from ...core.command import Access
from ...core.draft import Action, Draft
from ...core.event import TargetEvent
from ...core.refusal import Refusal
from ...rulesets import Feature
from ...state.character import Character
from ...state.fight.attack import Attack, Stage
from ...state.prompts import Fate, Shock
from ...text import Text
from ..adjacency import panic_owed_at, part
from ..stress.level import lose_stress
from .attacks import defences_owed


class AttackCalledOff(TargetEvent, public=True):
    replaced: bool  # The attacker has declared another attack in its place.


def call_off(draft: Draft, attack: Attack, attacker: Character, replaced: bool) -> None:
    """Take back all that declaring the attack did. It must still be waiting for the target's answer."""
    game = draft.game
    game.attacks.remove(attack)
    if attack.row:
        attacker.arms.last_row = attack.row_before
    if target := game.character(attack.target):
        draft.report(AttackCalledOff(attacker, target, replaced))
        close(draft, target, defences_owed(game, attack), Fate.CALLED_OFF)
        if attack.closed_in:
            part(game, attacker, target)
            close(draft, target, panic_owed_at(game, target, attacker, Shock.CLOSE), Fate.LAPSED)
    for character_id, stress in attack.stress_given.items():
        if character := game.character(character_id):
            lose_stress(draft, character, stress, Text("the attack was called off"))


class CancelAttack(Action, tap="cancel", access=Access.PLAYER, needs=Feature.ALIEN):
    continues_card = True

    character: int
    attack: int

    def is_live(self, draft: Draft) -> bool:
        attack = draft.game.attack(self.attack)
        return attack is not None and attack.stage is Stage.DEFENCE

    def apply(self, draft: Draft) -> None:
        attacker, attack = draft.controlled(self.character), draft.game.attack(self.attack)
        if attack is None or attack.attacker != attacker.id:
            raise Refusal(Text("That attack is already over."))
        if attack.stage is not Stage.DEFENCE:
            raise Refusal(Text("The dice for that attack are already rolled. A GM can take it back with /undo."))
        call_off(draft, attack, attacker, replaced=False)
