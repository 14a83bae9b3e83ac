"""Cards for attacks, and for whatever waits for a push."""

from ....rules.alien.editions.edition import edition_of
from ....rules.alien.fight.attacks import AmmoSpared, AttackStood, AttackWaits, is_on_a_crewmate
from ....rules.alien.fight.calling_off import AttackCalledOff, CancelAttack
from ....rules.alien.fight.declaring import AttackDeclared, FireAgain
from ....rules.alien.fight.odds import AttackOdds
from ....rules.alien.pushing import LetStand, waiting_to_push
from ....rules.alien.stress.calls import PanicCommand
from ....rules.alien.stress.level import StressAdd, stress_gain
from ....rules.alien.stress.people import why_cannot_panic
from ....rules.alien.stress.skills import push_cost, why_cannot_push_roll
from ....rules.characters.zones import ZoneMove
from ....rules.core.command import ask_for
from ....rules.core.dice import total_of
from ....rules.core.view import PublicNpc
from ....rules.reading.matching import ref
from ....rules.reading.who import why_dead_or_object
from ....rules.rulesets import Feature
from ....rules.scene.attacking import OverruleRow
from ....rules.scene.conditions import ConditionAdd
from ....rules.state.afflictions import GRABBED, Condition
from ....rules.state.character import Character
from ....rules.state.fight.attack import Attack, Stage
from ....rules.state.game import Game
from ....rules.state.prompts import DefenceDebt
from ....rules.text import Listed, Phrase, Sense, Text
from ...core.card import Group, Place, Style, Tone
from ...core.phrases import captioned, chance_line, commas, is_crew, thrown, upper
from ...core.writer import Writer, describe
from ..stress.skills import offer_push, offer_story_point, pool_sum
from .actions import offer_fight_actions
from .health import damage_sum

_FIRING = Group(Text("Fire again"), Place.FIRST)
_CANCELLING = Group(Text("Cancel attack"))
_LETTING_STAND = Group(Text("Let it stand"), Place.FIRST)


@describe.register
def _declared(event: AttackDeclared, writer: Writer) -> None:
    """Who attacks whom, and with what. If the attack was rolled at once, its outcome has already given the heading."""
    who, target, attack, row = event.who, event.target, event.attack, event.attack.row
    if not event.rolled_at_once:
        writer.head(Text("{who} attacks {target}", who=who, target=target), target, Tone.DANGER)
    if row:
        writer.say(captioned(upper(row), row.text) if row.text else upper(row))
        _offer_row_effects(writer, target)
    if row and row.dice and not event.rolled_at_once:
        overrule = ask_for(OverruleRow, "row", who=ref(who), attack=attack.id)
        writer.offer(Text("Pick another attack"), overrule)
    if who.zone != target.zone and (zone := writer.game.zone(target.zone)):
        writer.note(Text("{target} is in another zone ({zone}).", target=target, zone=zone))
    elif who.zone != target.zone:
        writer.note(Text("{target} is not in the same zone as {who}.", target=target, who=who))
    if event.throws:
        writer.say(
            Text(
                "Rolled on its attack table: {rolls}",
                rolls=commas(map(thrown, event.throws[-4:])),
            )
        )
    if not row or row.dice:
        burst = (
            Text("burst {number}", number=attack.burst).in_first_edition(Text("full auto"))
            if attack.burst > 1
            else None
        )
        writer.say(commas([event.thing, Text("{range} range", range=attack.range), burst]))
    if any(held.turn_being_lost for held in who.mind.panic):
        writer.note(Text("Panic has cost {who} this turn. GM: if this attack should not count, undo it.", who=who))
    if event.left_out:
        writer.note(
            Text("These options do not apply here, so they were ignored: {options}.", options=Listed(event.left_out))
        )


def _offer_row_effects(writer: Writer, target: Character) -> None:
    game, who = writer.game, ref(target)
    if game.includes(Feature.STRESS) and not why_cannot_panic(game, target):
        writer.offer(Text("Panic for {who}", who=target), writer.once(PanicCommand(who=who)))
        writer.offer(Text("Stress for {who}", who=target), writer.once(StressAdd(who=who)))
    if not why_dead_or_object(target):
        prone = ConditionAdd(condition=Condition.PRONE, who=who)
        writer.offer(Text("{who} falls Prone", who=target), writer.once(prone))
        grabbed = ConditionAdd(condition=GRABBED.name, who=who)
        writer.offer(Text("{who} is Grabbed", who=target), writer.once(grabbed))
    for zone in game.zones:
        if zone.id != target.zone:
            writer.offer(
                Text("Move {who} to {zone}", who=target, zone=zone), writer.once(ZoneMove(to=ref(zone), who=who))
            )


def _margin(attack: Attack) -> Phrase:
    return Text(
        "Successes: {hits} to attack − {blocks} to defend = {margin}",
        hits=attack.hits,
        blocks=attack.blocks,
        margin=attack.margin,
    )


@describe.register
def _waits(event: AttackWaits, writer: Writer) -> None:
    if event.attack.margin > 0:
        heading = Text("{who} is about to hit {target} for {damage} damage", damage=max(0, total_of(event.terms)))
    else:
        heading = Text("{who} is about to miss {target}")
    writer.head(
        heading.given(who=event.who, target=event.target), event.target, Tone.UNEASY, stands_alone=True, passing=True
    )
    if event.attack.blocks:
        writer.say(_margin(event.attack), passing=True)
    if len(event.terms) > 1:
        writer.say(damage_sum(event.terms), passing=True)
    # Players read this of every NPC, so that it does not show which of them have armour.
    may_have_armour = isinstance(event.target, PublicNpc) and edition_of(writer.game).harm.rolls_armour
    if event.attack.margin > 0 and (event.armour_dice or may_have_armour):
        writer.say(Text("Any armour is rolled against that damage afterwards."), passing=True)
    writer.asked_to_push |= {event.who.id, event.target.id}
    if event.attack.stage is Stage.DEFENDER:
        _ping_to_improve(writer, event.target, Text("Push {who}'s defence, or let it stand?"))
    elif event.who.player != writer.caller:
        _ping_to_improve(writer, event.who, Text("Push {who}'s attack, or let it stand?"))


def _can_push(game: Game, who: Character) -> bool:
    return who.mind.last_roll is not None and not why_cannot_push_roll(game, who, who.mind.last_roll.id)


def _ping_to_improve(writer: Writer, who: Character, to_push: Text) -> None:
    question = to_push if _can_push(writer.game, who) else Text("Spend a story point for {who}, or let it stand?")
    writer.ping(who, question.given(who=who))


@describe.register
def _stood(event: AttackStood, writer: Writer) -> None:
    who, target, attack = event.who, event.target, event.attack
    if event.damage:
        heading = Text("{who} hits {target} for {damage} damage", damage=event.damage)
    else:
        heading = (
            Text("{who} hits {target}, and does no damage") if attack.margin > 0 else Text("{who} misses {target}")
        )
    writer.head(heading.given(who=who, target=target), target, stands_alone=True)
    if is_crew(who) and not is_crew(target) and not (who.vitals.acid_dice or who.broken or who.dead):
        writer.tone_override = Tone.RELIEF if event.damage else Tone.UNEASY
    if attack.blocks:
        writer.say(_margin(attack))
    if attack.row and attack.margin > 0 and not target.dead:
        _offer_row_effects(writer, target)
    if attack.margin > 1 and not attack.row and (stunts := edition_of(writer.game).attacks.stunts):
        writer.note(stunts)
    if who.arms.next_burst and who.arms.next_burst.id == attack.id and not target.dead:
        writer.offer(Text("Fire again"), FireAgain(character=who.id, attack=attack.id), _FIRING, Style.ASKED, who=who)


@describe.register
def _called_off(event: AttackCalledOff, writer: Writer) -> None:
    who, target = event.who, event.target
    if event.replaced:
        writer.open_with(
            Text("This replaces {who}'s attack on {target}, which was not rolled.", who=who, target=target)
        )
        return
    writer.head(Text("{who}'s attack on {target} is called off", who=who, target=target), who)
    writer.say(Text("No attack dice were rolled."))
    offer_fight_actions(writer, who)


@describe.register
def _spared(event: AmmoSpared, writer: Writer) -> None:
    writer.say(Text("{who} spends one extra success to skip the ammo roll.", who=event.who))


def offer_push_or_stand(writer: Writer, who: Character) -> None:
    if roll := who.mind.last_roll:
        if _can_push(writer.game, who):
            offer_push(writer, who, roll, Style.ASKED)
        offer_story_point(writer, who, roll, Style.ASKED)
        writer.offer(
            Text("Let it stand"), LetStand(character=who.id, roll=roll.id), _LETTING_STAND, Style.ASKED, who=who
        )


def show_what_waits(writer: Writer) -> None:
    """Offer Push and "Let it stand" to those whom this card is about, and a way to cancel an attack on them."""
    waiting = [who for who in waiting_to_push(writer.game) if writer.shows_owed or who.id in writer.asked_to_push]
    if pushers := [who for who in waiting if _can_push(writer.game, who)]:
        costs = (
            Text("{who} (+{cost} stress)", who=who, cost=stress_gain(who, push_cost(writer.game, who)))
            for who in pushers
        )
        writer.ask(Text("May push, or let it stand"), commas(costs))
    if spenders := [who for who in waiting if who not in pushers]:
        writer.ask(Text("May spend a story point, or let it stand"), commas(spenders))
    for who in waiting:
        offer_push_or_stand(writer, who)
    if not (writer.game.includes(Feature.ALIEN) and (writer.shows_owed or DefenceDebt in writer.asked_debts)):
        return
    for attack in writer.game.attacks:
        if attack.stage is Stage.DEFENCE and (attacker := writer.game.character(attack.attacker)):
            cancel = CancelAttack(character=attacker.id, attack=attack.id)
            writer.offer(Text("Cancel attack"), cancel, _CANCELLING, who=attacker)


@describe.register
def _odds(event: AttackOdds, writer: Writer) -> None:
    writer.head(Text("{who}'s odds against {target}", who=event.who, target=event.target), event.who)
    writer.say(Text("{pool}, plus stress dice: {dice}", pool=pool_sum(event.pool), dice=event.pool.stress_dice))
    headings = {
        (False, False): Text("Without pushing:"),
        (False, True): Text("If you push a roll that falls short:"),
        (True, False): Text("Against a defence, without pushing:"),
        (True, True): Text("Against a defence, if you push:"),
    }
    for case, chances in event.chances.items():
        writer.say(headings[case])
        writer.say(chance_line(chances.hit, Sense("noun", "hit")))
        if not isinstance(event.target, PublicNpc):
            writer.say(chance_line(chances.down, Text("down to 0 Health")))
    writer.note(Text("These odds count one push by the attacker, and none by the defender."))
    defended = any(defends for defends, _ in event.chances)
    if defended and is_on_a_crewmate(event.who, event.target) and not edition_of(writer.game).rolls.stress_responses:
        writer.note(
            Text("The odds against a defence leave out any stress that one of them gets from the other's panic.")
        )
    writer.note_guesses(event.who, event.pool.guesses)
