"""/attack, in either game. Where both are played, the weapon decides whose rules apply."""

from typing import Annotated

from ..alien.fight.declaring import AlienAttack, read_weapon, require_fight
from ..alien.fight.gear import carry
from ..core.command import Access, FormWanted, ask_for
from ..core.draft import Action, Draft
from ..core.options import NAME, REASON, Between, Help, OneOf
from ..core.refusal import Refusal
from ..reading.d12_weapons import read_d12_weapon
from ..reading.matching import GONE, ref
from ..reading.names import require_visible
from ..reading.who import select_anyone
from ..rulesets import Feature
from ..soulshards.attacks import attack_with_d12
from ..state import limits
from ..state.character import Character
from ..state.fight.gear import Thing
from ..state.stats import D12_SKILLS, Stat
from ..state.words import Kind
from .rolling import OptionsLeftOut

_OF_BOTH_GAMES = ("target", "weapon", "who", "modifier")


def d12_weapon_meant(draft: Draft, attacker: Character, typed: str | None) -> Thing | None:
    """None if the attack is one of ALIEN's. A creature that has a table attacks from it, unless a weapon is named."""
    game = draft.game
    has_a_table = attacker.kind is Kind.CREATURE and attacker.arms.table and game.includes(Feature.ALIEN)
    if not typed:
        return None if has_a_table else game.d12_weapon_in_hand(attacker)
    if game.includes(Feature.ALIEN) and not any(thing.d12 for thing in game.weapons_of(attacker)):
        return None
    thing = read_weapon(draft, attacker, typed)
    return thing if thing.d12 else None


class AttackCommand(AlienAttack, slash="attack", access=Access.PLAYER):
    help = Help("Attack someone. The bot handles the roll, the defence and the damage")
    continues_card = True

    def apply(self, draft: Draft) -> None:
        game, attacker = draft.game, self._attacker(draft)
        thing = d12_weapon_meant(draft, attacker, self.weapon)
        if thing is None and game.includes(Feature.ALIEN):
            super().apply(draft)
            return
        target = select_anyone(draft, self.target).one()
        require_fight(game, attacker, target)
        if thing is None:
            first = ask_for(
                FirstAttack,
                "item",
                "skill",
                "dice",
                "stats",
                character=attacker.id,
                target=target.id,
                modifier=self.modifier,
            )
            raise FormWanted(first, {})
        attack_with_d12(draft, attacker, target, thing, self.modifier)
        given = (option for option in self.options if getattr(self, option.field) != option.default)
        if left_out := tuple(option.name for option in given if option.name not in _OF_BOTH_GAMES):
            draft.report(OptionsLeftOut(left_out))


class FirstAttack(Action, tap="firstattack", access=Access.PLAYER, needs=Feature.SOULSHARDS):
    """The form for someone who has no attack yet. It keeps the answer as gear, and attacks with it."""

    character: int
    target: int
    modifier: int = 0
    item: Annotated[str, NAME, Help("What you attack with, such as Sword. The bot keeps it for next time")]
    skill: Annotated[Stat, OneOf(D12_SKILLS), Help("The skill that you roll to attack")]
    dice: Annotated[int, Between(0, limits.DICE), Help("How many d12 of damage a hit does")]
    stats: Annotated[str | None, REASON, Help("Anything more, such as: against zeal, fear. Or: fire, burning 2")] = None

    def apply(self, draft: Draft) -> None:
        attacker = draft.controlled(self.character)
        target = draft.game.character(self.target)
        if target is None:
            raise Refusal(GONE)
        require_visible(self.item)
        thing = Thing(0, self.item, d12=read_d12_weapon(draft, f"{self.skill}, damage {self.dice}, {self.stats or ''}"))
        weapon = ref(carry(draft, attacker, thing))
        AttackCommand(target=ref(target), weapon=weapon, who=ref(attacker), modifier=self.modifier).apply(draft)
