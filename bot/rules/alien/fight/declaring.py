"""Declaring an attack: with what, at what range, and which options count."""

import re
from dataclasses import replace
from typing import Annotated

from ...core.asking import ask
from ...core.command import Access
from ...core.common_events import PassedOver
from ...core.draft import Action, Draft
from ...core.options import MODIFIER, Between, Help
from ...core.refusal import NeedsAttacks, Refusal, refuse_if
from ...core.tables import Throw
from ...reading.completion import CHARACTERS, Suggest, Typing, Who
from ...reading.matching import match_name
from ...reading.who import named_by_button, select, select_anyone, why_dead
from ...rulesets import Feature
from ...state.character import Character
from ...state.fight.attack import Attack, Cover, Stage
from ...state.fight.gear import UNARMED, Range, Thing, Weapon
from ...state.fight.tables import TableRow
from ...state.fight.talents import Talent
from ...state.game import Game
from ...state.prompts import DefenceDebt
from ...state.words import Kind
from ...text import Phrase, Text
from ..adjacency import close_in, part
from ..editions.edition import edition_of, has_talent
from ..stress.level import gain_stress
from ..stress.skills import require_dice_limit, why_cannot_roll
from .attacks import MOST_BURSTS, AttackEvent, apply_effects, attack_pool, can_answer, carry_on, is_on_a_crewmate
from .calling_off import call_off
from .creatures import roll_attack_row, table_named
from .gear import WEAPONS, Ready, counts_ammo, read_thing

Target = Annotated[str, Help("The character to attack"), CHARACTERS]
WeaponName = Annotated[str | None, Help("The weapon to use. Default: the one that you used last"), WEAPONS]
AtRange = Annotated[
    Range | None,
    Help(
        "How far away the target is. Default: Adjacent in close combat, and usually Short for a shot"
    ).in_first_edition(Text("How far away the target is. Default: Engaged in close combat, else Short")),
]


class AttackDeclared(AttackEvent, public=True):
    thing: Thing | None
    throws: tuple[Throw, ...]  # Rolled on a creature's table.
    left_out: tuple[str, ...]  # The options that do not apply.
    rolled_at_once: bool


def _rows(typing: Typing) -> list[Phrase]:
    tables = (table_named(typing.game, who.arms.table) for who in typing.subjects())
    return [row for table in tables if table for row in table.rows]


ROWS = Suggest(_rows)


def _range_for(thing: Thing, weapon: Weapon, given: Range | None) -> Range:
    if given and given.band > weapon.longest.band:
        raise Refusal(
            Text(
                "{weapon} reaches only {longest} range, and this attack is at {range} range.",
                weapon=thing,
                longest=weapon.longest,
                range=given,
            )
        )
    nearest = max(weapon.shortest, Range.SHORT, key=lambda band: band.band) if weapon.ranged else Range.ADJACENT
    return given or nearest


def require_loaded(attacker: Character, thing: Thing) -> None:
    if thing.empty and counts_ammo(attacker, thing):
        reload = Ready(character=attacker.id, thing=thing.id, reload=True)
        raise Refusal(Text("{weapon} is empty. Reload it first.", weapon=thing), [(Text("Reload"), reload)])


def why_cannot_attack(game: Game, character: Character) -> Text | None:
    broken = Text("{who} is Broken, and cannot attack.", who=character)
    if character.broken and game.includes(Feature.ALIEN):
        return why_dead(character) or broken
    return why_cannot_roll(game, character, plain=True)


def leave_out_what_does_not_apply(game: Game, attacker: Character, attack: Attack) -> tuple[str, ...]:
    """Turn off the options that this attack cannot use, such as aiming up close. Returns their names."""
    left_out = []
    edition, thing = edition_of(game), attacker.thing(attack.thing)
    if attack.aim and attack.close:
        attack.aim = False
        left_out.append("aim")
    if attack.cover and attack.close:
        attack.cover = None
        left_out.append("cover")
    if attack.weak and not edition.attacks.has_weak_spots:
        attack.weak = False
        left_out.append("weak")
    ammo_roll = edition.attacks.rolls_ammo and thing and counts_ammo(attacker, thing) and not attack.weapon.single_shot
    if attack.spare and (attack.weapon.full_auto or not ammo_roll):
        attack.spare = False
        left_out.append("spare")
    if attack.burst > 1 and not attack.weapon.full_auto:
        attack.burst = 1
        left_out.append("burst")
    return tuple(left_out)


def burst_stress(draft: Draft, character: Character, burst: int) -> None:
    if burst > 1 and not has_talent(draft.game, character, Talent.MACHINEGUNNER):
        gain_stress(
            draft, character, 1, Text("burst {number} of full auto", number=burst).in_first_edition(Text("full auto"))
        )


def _give_stress(draft: Draft, attack: Attack, attacker: Character, target: Character) -> None:
    """The stress that declaring an attack gives. The attack remembers it, in case it is called off."""
    before = [(who, who.mind.stress) for who in (attacker, target)]
    burst_stress(draft, attacker, attack.burst)
    if is_on_a_crewmate(attacker, target):
        gain_stress(draft, target, 1, Text("attacked by a crewmate"))
    attack.stress_given = {who.id: who.mind.stress - stress for who, stress in before if who.mind.stress > stress}


def _declare(
    draft: Draft,
    attack: Attack,
    attacker: Character,
    target: Character,
    throws: tuple[Throw, ...] = (),
    unused: tuple[str, ...] = (),
) -> None:
    """Start an attack. The target is asked to defend if they can, and otherwise it is rolled at once.

    A creature's row that has no dice only applies its effects.
    """
    game = draft.game
    left_out = (*unused, *leave_out_what_does_not_apply(game, attacker, attack))
    require_dice_limit(attack_pool(game, attacker, attack))
    attacker.arms.next_burst = None
    thing = None if attack.row else attacker.thing(attack.thing)
    has_dice = not attack.row or attack.row.dice > 0
    with draft.collecting() as declaring:
        at_once = has_dice and not can_answer(game, target, attack)
        draft.report(AttackDeclared(attacker, target, attack, thing, throws, left_out, at_once))
        _give_stress(draft, attack, attacker, target)
        if attack.close:
            attack.closed_in = close_in(draft, attacker, target)
        else:
            part(game, attacker, target)
    if at_once:
        game.attacks.append(attack)
        carry_on(draft, attack, steps=declaring)
        return
    draft.events += declaring
    if attack.row and not has_dice:
        apply_effects(draft, attack.row, attacker, target, damage=0)
    else:
        game.attacks.append(attack)
        ask(draft, target, DefenceDebt(attack.id))


def require_fight(game: Game, attacker: Character, target: Character) -> None:
    refuse_if(why_cannot_attack(game, attacker))
    refuse_if(why_dead(target))
    if target is attacker:
        raise Refusal(Text("{who} is the attacker. Name someone else as the target.", who=attacker))


def attack_with(game: Game, attacker: Character, target: Character, thing: Thing, at: Range | None) -> Attack:
    assert thing.weapon
    reach = _range_for(thing, edition_of(game).weapon_as_played(thing.weapon), at)
    return Attack(0, attacker.id, target.id, reach, thing.weapon, thing.id)


def attack_by_row(creature: Character, target: Character, row: TableRow, at: Range | None) -> Attack:
    weapon = Weapon(damage=row.damage, piercing=row.piercing, longest=Range.EXTREME)
    return Attack(0, creature.id, target.id, at or Range.ADJACENT, weapon, row=row)


def read_weapon(draft: Draft, attacker: Character, typed: str | None) -> Thing:
    unknown = Text("{who} has no weapon called {typed}. To pick one up, use /gear add.", who=attacker)
    if typed:
        return read_thing(draft, typed, draft.game.weapons_of(attacker), unknown)
    return draft.game.d12_weapon_in_hand(attacker) or attacker.ready_weapon


class AlienAttack(Action):
    """The options of /attack, and what they do with one of ALIEN's weapons. The command is in `scene/attacking.py`."""

    target: Target
    weapon: WeaponName = None
    who: Who = None
    range: AtRange = None
    aim: Annotated[
        bool,
        Help("You aimed first: +2 dice, but not at Adjacent range").in_first_edition(
            Text("You aimed first: +2 dice, but not at Engaged range")
        ),
    ] = False
    cover: Annotated[
        Cover | None,
        Help("The target is in cover: −2 or −3 dice, but not at Adjacent range").in_first_edition(
            Text("The target is in cover: it gets 3 or 5 armour dice, but not at Engaged range")
        ),
    ] = None
    weak: Annotated[bool, Help("You aim at a weak spot: −2 dice, and the target's armour is 1 lower")] = False
    unaware: Annotated[bool, Help("The target is unaware: +2 dice, and it cannot defend")] = False
    burst: Annotated[
        int, Between(1, MOST_BURSTS), Help("Which burst of full auto this is. The second and third give you stress")
    ] = 1
    spare: Annotated[bool, Help("Spend an extra success to skip the ammo roll")] = False
    row: Annotated[
        str | None,
        Help("Pick a creature's attack by its number or name. Default: the bot rolls for it"),
        ROWS,
    ] = None
    modifier: Annotated[int, MODIFIER, Help("Base dice to add or take away")] = 0

    def is_live(self, draft: Draft) -> bool:
        attacker, target = named_by_button(draft.game, self.who), named_by_button(draft.game, self.target)
        return not (attacker and why_cannot_attack(draft.game, attacker)) and not (target and target.dead)

    def apply(self, draft: Draft) -> None:
        """Settle the attacker's earlier attack first: it is called off if unrolled, and otherwise stands."""
        attacker, target = self._attacker(draft), select_anyone(draft, self.target).one()
        require_fight(draft.game, attacker, target)
        waiting = next((attack for attack in draft.game.attacks if attack.attacker == attacker.id), None)
        if waiting and waiting.stage is Stage.DEFENCE:
            # Against the same target they stay Adjacent, so that the panic roll is not asked for twice.
            waiting.closed_in &= waiting.target != target.id
            call_off(draft, waiting, attacker, replaced=True)
        elif waiting:
            carry_on(draft, waiting, forced=True)
            if why := self._why_overtaken(draft, attacker, target):
                draft.report(PassedOver(attacker, why))
                return
        throws: tuple[Throw, ...] = ()
        if attacker.kind is Kind.CREATURE:
            throws, row = self._row(draft, attacker)
            attack, unused = attack_by_row(attacker, target, row, self.range), ("weapon",) if self.weapon else ()
            attack.row_before, attacker.arms.last_row = attacker.arms.last_row, row.lowest
        else:
            thing = read_weapon(draft, attacker, self.weapon)
            require_loaded(attacker, thing)
            attacker.arms.last_weapon = thing.id
            attack, unused = attack_with(draft.game, attacker, target, thing, self.range), ("row",) if self.row else ()
        attack.id, attack.burst, attack.modifier, attack.spare = draft.new_id(), self.burst, self.modifier, self.spare
        attack.aim, attack.cover, attack.weak, attack.unaware = self.aim, self.cover, self.weak, self.unaware
        _declare(draft, attack, attacker, target, throws, unused)

    def _attacker(self, draft: Draft) -> Character:
        """A GM who names nobody means whoever has the turn."""
        combat = draft.game.combat
        if draft.is_gm and not self.who and combat and (up := draft.game.character(combat.up)) and not up.player:
            return up
        return select(draft, self.who).one()

    def _why_overtaken(self, draft: Draft, attacker: Character, target: Character) -> Text | None:
        """Why this attack cannot follow the earlier one that has just stood, which may have killed the target.

        The reason is reported and not raised, because a refusal would take the earlier attack back too.
        """
        if why := why_cannot_attack(draft.game, attacker) or why_dead(target):
            return why
        thing = UNARMED if attacker.kind is Kind.CREATURE else read_weapon(draft, attacker, self.weapon)
        return (
            Text("{weapon} is empty. Reload it first.", weapon=thing)
            if thing.empty and counts_ammo(attacker, thing)
            else None
        )

    def _row(self, draft: Draft, creature: Character) -> tuple[tuple[Throw, ...], TableRow]:
        table = table_named(draft.game, creature.arms.table)
        if table is None:
            raise NeedsAttacks(
                Text("{who} has no attacks yet. Tap “Add attacks” to give it some.", who=creature), creature.id
            )
        if not self.row:
            return roll_attack_row(draft, creature, table)
        numbered = [
            row
            for row in table.rows
            if re.fullmatch(r"\d{1,3}", self.row) and row.lowest <= int(self.row) <= row.highest
        ]
        return (), numbered[0] if numbered else match_name(
            self.row, table.rows, Text("There is no row called {typed}.")
        )


class FireAgain(Action, tap="burst", access=Access.PLAYER, needs=Feature.ALIEN):
    continues_card = True

    character: int
    attack: int

    def is_live(self, draft: Draft) -> bool:
        attacker = draft.game.character(self.character)
        last = attacker.arms.next_burst if attacker else None
        return last is not None and last.id == self.attack

    def apply(self, draft: Draft) -> None:
        attacker = draft.controlled(self.character)
        last = attacker.arms.next_burst
        target, thing = (draft.game.character(last.target), attacker.thing(last.thing)) if last else (None, None)
        if not (last and last.id == self.attack and target and thing):
            raise Refusal(Text("It is too late to fire another burst."))
        require_fight(draft.game, attacker, target)
        require_loaded(attacker, thing)
        again = replace(last, id=draft.new_id(), burst=last.burst + 1, aim=False, stage=Stage.DEFENCE, hits=0, blocks=0)
        _declare(draft, again, attacker, target)
