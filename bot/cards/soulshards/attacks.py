"""Cards for attacks, and the buttons that make them."""

from itertools import product

from ...rules.core.command import AskFor
from ...rules.core.view import PUBLIC, PublicNpc
from ...rules.reading.matching import ref
from ...rules.reading.who import why_dead_or_object
from ...rules.rulesets import Feature
from ...rules.scene.attacking import AttackCommand
from ...rules.soulshards.attacks import BlowAimed, BlowCalledOff, BlowSettled, CancelBlow, Outcome, Unharmed
from ...rules.soulshards.blows import TakeWound
from ...rules.soulshards.odds import BlowOdds, CheckOdds
from ...rules.state.afflictions import Condition
from ...rules.state.character import Character
from ...rules.state.d12_attacks import D12Attack, D12Weapon
from ...rules.state.fight.gear import Thing
from ...rules.state.prompts import DefenceDebt
from ...rules.state.stats import Stat
from ...rules.state.words import Kind
from ...rules.text import Phrase, Sense, Text
from ..core.blocks import Gravity
from ..core.card import ATTACKING, MORE_ACTIONS, Group, Style, Tone
from ..core.phrases import captioned, chance_line, commas, is_crew, working
from ..core.writer import Writer, describe
from .effects import with_tier
from .rolls import d12_skill_name

FOES_AS_BUTTONS = 3
_CANCELLING = Group(Text("Cancel attack"))


def d12_weapon_numbers(weapon: D12Weapon) -> list[Phrase]:
    """In the words that would be typed for it: Guile against Zeal, Fear damage 3."""
    roll = Text("{skill} against {defense}", skill=d12_skill_name(weapon.skill), defense=d12_skill_name(weapon.defense))
    numbers: list[Phrase] = [roll]
    if weapon.emotion:
        numbers.append(Text("{emotion} damage {damage}", emotion=weapon.emotion, damage=weapon.dice))
    elif weapon.dice:
        numbers.append(Text("damage {damage}", damage=weapon.dice))
    if weapon.fire:
        numbers.append(Text("fire"))
    return numbers + [with_tier(given.condition, given.tiers) for given in weapon.inflicts]


def offer_d12_attacks(writer: Writer, who: Character) -> None:
    """The weapon in hand has buttons for the first few foes. Other weapons and other targets are in the menu."""
    game = writer.game
    if not game.includes(Feature.SOULSHARDS) or why_dead_or_object(who) or who.unconscious:
        return
    in_hand = game.d12_weapon_in_hand(who)
    others = [thing for thing in who.gear if thing.d12 and thing is not in_hand]
    near = [other for other in game.characters if other.zone == who.zone or game.in_combat(other)]
    targets = [other for other in near if other is not who and not (other.dead or other.away or other.hidden)]
    foes = [other for other in targets if is_crew(other) != is_crew(who) and other.kind is not Kind.OBJECT]
    standing_foes = [foe for foe in foes if not foe.unconscious]

    def offer(label: Text, target: Character, thing: Thing | None, style: Style) -> None:
        attack = AttackCommand(target=ref(target), weapon=ref(thing) if thing else None, who=ref(who))
        group = ATTACKING if style is Style.ASKED else MORE_ACTIONS
        writer.offer(label.given(who=target), writer.once(attack, game.in_combat(who)), group, style, who=who)

    # With no weapon at all, the button opens a form for one.
    plain_attacks = targets if in_hand or not game.includes(Feature.ALIEN) else []
    for target in (target for target in plain_attacks if target in standing_foes[:FOES_AS_BUTTONS]):
        offer(Text("Attack {who}"), target, in_hand, Style.ASKED)
    for thing, foe in product(others, standing_foes):
        offer(Text("Attack {who} with {weapon}", weapon=thing), foe, thing, Style.IN_MENU)
    for target in (target for target in plain_attacks if target not in standing_foes[:FOES_AS_BUTTONS]):
        offer(Text("Attack {who}"), target, in_hand, Style.IN_MENU)
    if in_hand and writer.view.audience is PUBLIC:
        writer.say(Text("In hand: {thing}", thing=in_hand), passing=True)


def offer_to_cancel_blows(writer: Writer) -> None:
    if writer.game.includes(Feature.SOULSHARDS) and (writer.shows_owed or DefenceDebt in writer.asked_debts):
        for attack in writer.game.d12_attacks:
            attacker = writer.game.character(attack.attacker)
            writer.offer(Text("Cancel attack"), CancelBlow(attack=attack.id), _CANCELLING, detail=attacker)


def _weapon_line(attack: D12Attack) -> Phrase:
    return captioned(attack.name, commas(d12_weapon_numbers(attack.weapon)))


@describe.register
def _aimed(event: BlowAimed, writer: Writer) -> None:
    heading = Text("{who} attacks {target}", who=event.who, target=event.target)
    writer.head(heading, event.target, Tone.DANGER)
    writer.say(_weapon_line(event.attack), passing=True)
    needed = Text(
        "To defend, {who} needs {total} or more on {skill}.", skill=d12_skill_name(event.attack.weapon.defense)
    )
    writer.say(needed.given(who=event.target, total=event.attack.total), passing=True)


@describe.register
def _settled(event: BlowSettled, writer: Writer) -> None:
    who, target, is_a_hit = event.who, event.target, event.outcome is Outcome.HIT
    if event.outcome is Outcome.FUMBLED:
        heading = Text("{who} misses {target}")
    elif event.outcome is Outcome.DEFENDED:
        heading = Text("{target} defends against {who}")
    elif event.injury:
        heading = Text("{who} hits {target} for {injury} Injury", injury=event.injury)
    else:
        heading = Text("{who} hits {target}")
    writer.head(heading.given(who=who, target=target), target, stands_alone=True)
    if event.knocked_out:
        writer.add_outcome(Condition.UNCONSCIOUS, target)
        writer.add_headline(Gravity.KNOCKOUT, target)
    writer.say(_weapon_line(event.attack))
    if is_crew(who) != is_crew(target) and not (is_a_hit and is_crew(target)):
        writer.tone_override = Tone.RELIEF if is_a_hit == is_crew(who) else Tone.UNEASY
    # Players cannot see an NPC's Threshold, so the button is there whether or not it has one.
    if event.may_wound and Stat.THRESHOLD not in target.stats:
        wound = AskFor(asks="tiers,part", command=TakeWound(tiers=1, who=ref(target)))
        writer.offer(Sense("noun", "Wound"), wound, style=Style.HANDY, detail=target)


@describe.register
def _called_off(event: BlowCalledOff, writer: Writer) -> None:
    who, target = event.who, event.target
    if event.replaced:
        writer.open_with(
            Text("This replaces {who}'s attack on {target}, which was not answered yet.", who=who, target=target)
        )
    else:
        writer.head(Text("{who}'s attack on {target} is called off", who=who, target=target), who)
        offer_d12_attacks(writer, who)


@describe.register
def _unharmed(event: Unharmed, writer: Writer) -> None:
    writer.say(Text("This has no effect on {who}: {what}.", who=event.who, what=event.by))


@describe.register
def _check_odds(event: CheckOdds, writer: Writer) -> None:
    writer.head(Text("{who}'s odds: {skill}", who=event.who, skill=d12_skill_name(event.skill)), event.who)
    writer.say(working(Text("Tier {tier}", tier=event.tier), event.terms))
    for dl, chance in event.success.items():
        writer.say(chance_line(chance, Text("success against DL {dl}", dl=dl)))
    writer.say(chance_line(event.fumble, Text("Fumble")))
    writer.note_guesses(event.who, event.who.guesses(event.skill))


@describe.register
def _blow_odds(event: BlowOdds, writer: Writer) -> None:
    assert event.weapon.d12
    writer.head(Text("{who}'s odds against {target}", who=event.who, target=event.target), event.who)
    writer.say(captioned(event.weapon, commas(d12_weapon_numbers(event.weapon.d12))))
    writer.say(chance_line(event.if_taken, Text("a hit, with no defense")))
    if event.if_defended is not None:
        writer.say(chance_line(event.if_defended, Text("a hit, against the defense")))
    if event.knockout is not None:
        writer.say(chance_line(event.knockout, Text("a hit that leaves no Grit")))
    if isinstance(event.target, PublicNpc):
        writer.note(Text("Only the GM can see the odds against {who}'s defense.", who=event.target))
