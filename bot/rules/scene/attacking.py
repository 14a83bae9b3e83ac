"""/attack, in either game. Where both are played, the weapon decides whose rules apply."""

from dataclasses import replace
from typing import Annotated

from ..alien.adjacency import are_adjacent, close_in
from ..alien.fight.declaring import ROWS, AlienAttack, read_weapon, require_fight
from ..alien.fight.gear import carry
from ..characters.hiding import reveal
from ..characters.zones import enter
from ..core.command import Access, FormWanted, ask_for
from ..core.draft import Action, Draft
from ..core.event import TargetEvent
from ..core.options import NAME, REASON, Between, Help, OneOf
from ..core.refusal import Refusal, refuse_if
from ..reading.d12_weapons import read_d12_weapon
from ..reading.matching import GONE, ref
from ..reading.names import require_visible
from ..reading.who import select_anyone, why_dead
from ..rulesets import Feature
from ..soulshards.attacks import attack_with_d12
from ..state import limits
from ..state.character import Character
from ..state.fight.attack import Attack, Stage
from ..state.fight.gear import Range, Thing
from ..state.stats import D12_SKILLS, Stat
from ..state.words import Kind
from ..text import Text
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


class TappedAttack(AttackCommand, tap="strike", access=Access.PLAYER):
    """An attack made with one tap. On someone who is Adjacent, it is made at Adjacent range."""

    def apply(self, draft: Draft) -> None:
        attacker, target = self._attacker(draft), select_anyone(draft, self.target).one()
        reach = Range.ADJACENT if are_adjacent(draft.game, attacker, target) else self.range
        AttackCommand.apply(replace(self, range=reach), draft)


class OverruleRow(Action, tap="otherrow", needs=Feature.ALIEN):
    """Swaps a creature's attack for another of its rows. It is a form, because the rows' names are the GM's."""

    title = Text("Pick another attack")

    who: str
    attack: int
    row: Annotated[str, Help("The attack to use instead"), ROWS]

    def is_live(self, draft: Draft) -> bool:
        attack = draft.game.attack(self.attack)
        return attack is not None and attack.stage is Stage.DEFENCE

    def form_values(self, draft: Draft) -> dict[str, str]:
        self._unrolled(draft)
        return {}

    def apply(self, draft: Draft) -> None:
        attack = self._unrolled(draft)
        target = draft.game.character(attack.target)
        assert target
        AttackCommand(
            target=ref(target),
            who=self.who,
            row=self.row,
            range=attack.range,
            aim=attack.aim,
            cover=attack.cover,
            weak=attack.weak,
            modifier=attack.modifier,
        ).apply(draft)

    def _unrolled(self, draft: Draft) -> Attack:
        attack = draft.game.attack(self.attack)
        if attack is None or attack.stage is not Stage.DEFENCE:
            raise Refusal(Text("The dice for that attack are already rolled. A GM can take it back with /undo."))
        return attack


class ClosedOn(TargetEvent, public=True):
    pass


class CloseOn(Action, tap="closeon", needs=Feature.ALIEN):
    character: int
    target: int

    def is_live(self, draft: Draft) -> bool:
        mover, target = draft.game.character(self.character), draft.game.character(self.target)
        return bool(mover and target and not (mover.dead or target.dead or are_adjacent(draft.game, mover, target)))

    def apply(self, draft: Draft) -> None:
        mover, target = draft.controlled(self.character), draft.controlled(self.target)
        refuse_if(why_dead(mover) or why_dead(target))
        if are_adjacent(draft.game, mover, target):
            raise Refusal(Text("{who} is already right beside {target}.", who=mover, target=target))
        draft.report(ClosedOn(mover, target))
        if mover.zone != target.zone:
            enter(draft.game, mover, draft.game.zone(target.zone))
        close_in(draft, mover, target)
        for character in (mover, target):
            if character.hidden:
                reveal(draft, character)
