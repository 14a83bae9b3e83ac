"""An attack, from the target's choice to the damage: it is rolled, waits for pushes, and stands."""

from collections.abc import Sequence

from ...core.asking import Answer, call_for_roll, close, settle
from ...core.command import Access
from ...core.common_events import AttackDropped
from ...core.dice import Term, modifier_term
from ...core.draft import Draft
from ...core.event import CharacterEvent, Event, TargetEvent
from ...core.refusal import Refusal
from ...core.tiers import kill
from ...core.view import PublicNpc
from ...rulesets import Feature
from ...state.character import Character
from ...state.fight.attack import Attack, Cover, Stage
from ...state.fight.tables import TableRow
from ...state.game import Game
from ...state.mind import Attacking, Defending
from ...state.prompts import DefenceDebt, Fate, PanicDebt, Prompt, Shock
from ...state.stats import Stat
from ...state.words import Kind, Panic
from ...text import Text
from ..adjacency import panic_owed_at
from ..editions.edition import INJURY_TABLES, edition_of, held_rows
from ..editions.rows import Occasion
from ..stress.calls import OwedPanicRoll
from ..stress.level import gain_stress
from ..stress.panic import end_panic
from ..stress.people import why_cannot_panic
from ..stress.pools import Pool, gather_pool
from ..stress.skills import may_improve, roll_skill, why_cannot_roll
from ..stress.supplies import SupplyRolled, roll_supply
from .damage import Blow, armour_dice, damage_terms, hurt, lose_health, only_the_total
from .gear import counts_ammo
from .hazards import further_sixes, set_alight, splash_on, spray_acid
from .health import health
from .injuries import is_spared, suffer_injury, table_for

WEAPON_FIRE_DICE = 9
MOST_BURSTS = 3


class AttackEvent(TargetEvent):
    attack: Attack


class AttackWaits(AttackEvent):
    """The attack is rolled, and waits for a push by whoever its stage names."""

    terms: tuple[Term, ...]  # The damage that it would do as it is.
    armour_dice: int = 0  # Still to be rolled against that.

    def without_numbers(self) -> Event | None:
        if not isinstance(self.target, PublicNpc):
            return self
        return AttackWaits(self.who, self.target, self.attack, only_the_total(self.terms))


class AttackStood(AttackEvent, public=True):
    damage: int


class AmmoSpared(CharacterEvent, public=True):
    pass


def _range_dice(game: Game, attack: Attack) -> int | None:
    """The dice that a gun gains or loses at this range. It is None if the edition has no such rule."""
    return edition_of(game).attacks.range_dice.get(attack.range) if attack.weapon.ranged and not attack.row else None


def is_close_combat(game: Game, attack: Attack) -> bool:
    return attack.close and _range_dice(game, attack) is None


def full_auto_term(game: Game, burst: int) -> Term:
    return Term(Text("full auto"), edition_of(game).attacks.full_auto_dice if burst > 1 else 0)


def attack_pool(game: Game, attacker: Character, attack: Attack) -> Pool:
    edition = edition_of(game)
    weapon = edition.weapon_as_played(attack.weapon)
    too_near = max(0, weapon.shortest.band - attack.range.band)
    terms = [
        Term(attacker.thing(attack.thing) or Text("weapon"), weapon.bonus),
        Term(Text("aim"), 2 if attack.aim else 0, by_hand=True),
        Term(Text("unaware target"), 2 if attack.unaware else 0, by_hand=True),
        Term(Text("weak spot"), -2 if attack.weak else 0, by_hand=True),
        Term(Text("too near"), -2 * too_near),
        Term(Text("{range} range", range=attack.range), _range_dice(game, attack) or 0),
        full_auto_term(game, attack.burst),
        modifier_term(attack.modifier),
    ]
    if attack.cover:
        terms.append(Term(attack.cover, edition.attacks.cover_dice.get(attack.cover, 0), by_hand=True))
    if attack.row:
        return gather_pool(game, attacker, None, *terms, dice=attack.row.dice)
    skill = Stat.CLOSE_COMBAT if is_close_combat(game, attack) else Stat.RANGED_COMBAT
    return gather_pool(game, attacker, skill, *terms)


def defence_pool(game: Game, target: Character, attack: Attack) -> Pool:
    if attack.close:
        return gather_pool(game, target, Stat.CLOSE_COMBAT)
    return gather_pool(game, target, Stat.MOBILITY, occasion=Occasion.DODGING)


def can_answer(game: Game, target: Character, attack: Attack) -> bool:
    edition = edition_of(game)
    if not (edition.attacks.dodging or is_close_combat(game, attack)):
        return False
    panicking = any(row.clashes or edition.is_grave(row) for row in held_rows(game, target))
    exposed = attack.unaware or attack.cover is Cover.FULL or panicking
    return not (exposed or target.kind is Kind.CREATURE or why_cannot_roll(game, target))


def is_on_a_crewmate(attacker: Character, target: Character) -> bool:
    return attacker.kind is Kind.PC and target.kind is Kind.PC


def spares_ammo(attack: Attack) -> bool:
    return attack.spare and attack.margin > 1


def blow_of(game: Game, attack: Attack) -> Blow:
    weapon = attack.weapon
    terms = (
        Term(Text("{count} weapon damage", count=weapon.damage), weapon.damage),
        *further_sixes(attack.margin - spares_ammo(attack)),
    )
    cover = edition_of(game).attacks.cover_armour.get(attack.cover, 0) if attack.cover else 0
    return Blow(terms, piercing=weapon.piercing, weak_spot=attack.weak, fire=weapon.fire, cover=cover)


def carry_on(
    draft: Draft, attack: Attack, *, defended: bool = False, forced: bool = False, steps: Sequence[Event] = ()
) -> None:
    """Take an attack as far as it can go: roll it if it is unrolled, and then wait for a push or do the damage.

    A `forced` attack waits for nobody. `steps` are earlier events, such as a push, to tell under its outcome.
    """
    game = draft.game
    attacker, target = game.character(attack.attacker), game.character(attack.target)
    unrolled = attack.stage is Stage.DEFENCE
    if target and unrolled:
        close(draft, target, defences_owed(game, attack), Fate.DONE)
    if not attacker or not target or target.dead or (unrolled and why_cannot_roll(game, attacker)):
        game.attacks.remove(attack)
        draft.events += [*steps, AttackDropped(attacker)] if attacker else steps
        if attacker and not unrolled:
            _spend_ammo(draft, attack, attacker)
        return
    with draft.collecting() as told:
        draft.events += steps
        if unrolled:
            _roll(draft, attack, attacker, target, defended)
        roll = attacker.mind.last_roll
        attack.stress_one |= roll is not None and roll.purpose == Attacking(attack.id) and 1 in roll.stress
        _move_on_to_whoever_may_push(game, attack, attacker)
        if not forced and _waits_for_a_push(game, attack, target):
            blow = blow_of(game, attack)
            terms = damage_terms(game, target, blow) if attack.margin > 0 else ()
            outcome: Event = AttackWaits(attacker, target, attack, terms, armour_dice(game, target, blow))
        else:
            game.attacks.remove(attack)
            outcome = AttackStood(attacker, target, attack, _stand(draft, attack, attacker, target))
    draft.report_with(outcome, told)


def defences_owed(game: Game, attack: Attack) -> list[Prompt]:
    return [prompt for prompt in game.prompts if prompt.debt == DefenceDebt(attack.id)]


def _roll(draft: Draft, attack: Attack, attacker: Character, target: Character, defended: bool) -> None:
    attack.stage = Stage.ATTACKER
    attack.hits = roll_skill(draft, attacker, attack_pool(draft.game, attacker, attack), Attacking(attack.id)).successes
    if defended and can_answer(draft.game, target, attack):
        attack.blocks = roll_skill(
            draft, target, defence_pool(draft.game, target, attack), Defending(attack.id)
        ).successes


def _move_on_to_whoever_may_push(game: Game, attack: Attack, attacker: Character) -> None:
    """The attacker may push first. If they cannot, or have chosen not to, it is the defender's turn."""
    if not may_improve(game, attacker, Attacking(attack.id)):
        attack.stage = Stage.DEFENDER


def _waits_for_a_push(game: Game, attack: Attack, target: Character) -> bool:
    """A defender is asked only if the attack would hit."""
    return attack.stage is Stage.ATTACKER or (attack.margin > 0 and may_improve(game, target, Defending(attack.id)))


def is_stuck(game: Game, attack: Attack) -> bool:
    """Whether the attack is waiting for someone who can no longer answer, for example because they have died."""
    attacker, target = game.character(attack.attacker), game.character(attack.target)
    if not attacker or not target or target.dead:
        return True
    if attack.stage is Stage.DEFENCE:
        return bool(why_cannot_roll(game, attacker)) or not (
            defences_owed(game, attack) and can_answer(game, target, attack)
        )
    if attack.stage is Stage.ATTACKER:
        return not may_improve(game, attacker, Attacking(attack.id))
    return not may_improve(game, target, Defending(attack.id))


def _stand(draft: Draft, attack: Attack, attacker: Character, target: Character) -> int:
    """Apply the attack's result: the damage first, then any acid, then the ammo. Returns the damage done."""
    damage = _hit(draft, attack, attacker, target) if attack.margin > 0 else 0
    splash = target.vitals.splash
    if damage and splash and splash.id > attack.id and attack.close and not attack.weapon.fire and not attacker.dead:
        splash_on(draft, splash, attacker)
    spray_acid(draft, target)
    _spend_ammo(draft, attack, attacker)
    thing = attacker.thing(attack.thing)
    loaded = thing is not None and not (thing.empty and counts_ammo(attacker, thing))
    bursts = attack.weapon.full_auto and edition_of(draft.game).attacks.has_further_bursts
    if bursts and loaded and attack.margin > 0 and not attack.pushed and attack.burst < MOST_BURSTS:
        attacker.arms.next_burst = attack
    return damage


def _hit(draft: Draft, attack: Attack, attacker: Character, target: Character) -> int:
    damage = hurt(draft, target, blow_of(draft.game, attack))
    if damage and attack.weapon.fire:
        set_alight(draft, target, WEAPON_FIRE_DICE)
    if attack.row:
        apply_effects(draft, attack.row, attacker, target, damage)
    if damage and (target.dead or target.broken) and edition_of(draft.game).panic.frenzy_and_flight_end_early:
        end_panic(draft, attacker, [held for held in attacker.mind.panic if held.response is Panic.FRENZY])
    return damage


def apply_effects(draft: Draft, row: TableRow, creature: Character, target: Character, damage: int) -> None:
    game, effects = draft.game, row.effects
    if damage and effects.breaks and health(game, target) and not target.dead:
        lose_health(draft, target, health(game, target))
    if damage and effects.injury and target.kind in (Kind.PC, Kind.NPC) and not target.dead:
        table = table_for(game, target)
        if not is_spared(game, target, named := INJURY_TABLES[table].row_for(effects.injury)):
            suffer_injury(draft, target, table, named)
    if damage and effects.kills and not target.dead:
        kill(draft, target)
    if effects.stress:
        gain_stress(draft, target, effects.stress)
    if effects.panic and game.includes(Feature.STRESS) and not why_cannot_panic(game, target):
        call_for_roll(draft, target, PanicDebt(row.name))


def _spend_ammo(draft: Draft, attack: Attack, attacker: Character) -> None:
    thing = attacker.thing(attack.thing)
    if attacker.dead or not (thing and counts_ammo(attacker, thing)):
        return
    rolled = edition_of(draft.game).attacks.rolls_ammo or thing.supply is not Stat.AMMO
    if attack.weapon.single_shot or (attack.stress_one and not rolled):
        draft.report(SupplyRolled(attacker, thing.supply or Stat.AMMO, thing, (), thing.left, 0))
        thing.left = 0
    elif spares_ammo(attack):
        draft.report(AmmoSpared(attacker))
    elif rolled:
        roll_supply(draft, attacker, thing)


def waiting_attack(game: Game, attack_id: int, stage: Stage) -> Attack:
    attack = game.attack(attack_id)
    if attack is None:
        raise Refusal(Text("That attack is already over."))
    if attack.stage is not stage:
        raise Refusal(Text("That attack is waiting for someone else. Use /status to see who."))
    return attack


class Defend(Answer, tap="defend", access=Access.PLAYER, needs=Feature.ALIEN):
    continues_card = True

    rolls: bool

    def apply(self, draft: Draft) -> None:
        game, target = draft.game, draft.controlled(self.character)
        attack = waiting_attack(game, settle(draft, target, DefenceDebt, self.prompt).attack, Stage.DEFENCE)
        attacker = game.character(attack.attacker)
        if self.rolls and attacker and attacker.stat(Stat.XENOMORPH) and attack.close:
            for prompt in panic_owed_at(game, target, attacker, Shock.CLOSE, Shock.FIRST_SIGHT):
                raise Refusal(
                    Text(
                        "{who} must roll for panic first, because the result may stop them from defending.", who=target
                    ),
                    [(Text("Roll for {who}", who=target), OwedPanicRoll(character=target.id, prompt=prompt.id))],
                )
        carry_on(draft, attack, defended=self.rolls)
