"""What a character can do now, as buttons."""

from ....rules.alien.editions.edition import edition_of
from ....rules.alien.fight.declaring import why_cannot_attack
from ....rules.alien.fight.gear import Readied, Ready, counts_ammo
from ....rules.alien.fight.hazards import PutOut
from ....rules.alien.stress.skills import why_cannot_roll
from ....rules.alien.stress.supplies import SupplyRolled
from ....rules.campaign.tables import GiveAttacks
from ....rules.core.command import ask_for
from ....rules.core.view import PUBLIC, PublicNpc
from ....rules.reading.matching import ref
from ....rules.rulesets import Feature
from ....rules.scene.attacking import TappedAttack
from ....rules.state.character import Character
from ....rules.state.fight.gear import Thing
from ....rules.state.words import Kind
from ....rules.text import Text
from ...core.card import ATTACKING, MORE_ACTIONS, Group, Style, Tone
from ...core.marks import DieKind
from ...core.phrases import bracketed, faces, is_crew
from ...core.writer import Writer, describe
from ..adjacency import offer_breaking_free, offer_closing_in, offer_stepping_back
from .gear import thing_in_brief
from .injuries import offer_help

SELF_CARE = Group(Text("Ready yourself"))

FOES_AS_BUTTONS = 3


def offer_reload(writer: Writer, who: Character, thing: Thing) -> None:
    if thing.weapon and thing.empty and counts_ammo(who, thing):
        reload = Ready(character=who.id, thing=thing.id, reload=True)
        writer.offer(Text("Reload"), reload, SELF_CARE, Style.ASKED, who=who, detail=thing)


def offer_to_give_attacks(writer: Writer, creature: Character) -> None:
    writer.note(Text("GM: {who} has no attacks yet. Tap “Add attacks” to give it some.", who=creature))
    writer.offer(Text("Add attacks"), ask_for(GiveAttacks, "attacks", character=creature.id), style=Style.HANDY)


def offer_putting_out(writer: Writer, who: Character) -> None:
    if who.vitals.fire_dice and not why_cannot_roll(writer.game, who):
        writer.offer(Text("Put it out"), writer.once(PutOut(character=who.id)), SELF_CARE, Style.ASKED, who=who)


def offer_self_care(writer: Writer, who: Character) -> None:
    offer_putting_out(writer, who)
    offer_breaking_free(writer, who)
    for thing in who.gear:
        offer_reload(writer, who, thing)


def offer_fight_actions(writer: Writer, who: Character) -> None:
    game = writer.game
    if not game.includes(Feature.ALIEN) or why_cannot_attack(game, who):
        return
    offer_self_care(writer, who)
    holds_a_d12_weapon = game.d12_weapon_in_hand(who) is not None
    if not holds_a_d12_weapon or who.arms.table:
        _offer_attacks(writer, who)
    offer_stepping_back(writer, who)
    offer_closing_in(
        writer, who, (other for other in game.characters if game.in_combat(other) or other.zone == who.zone)
    )
    if who.kind is Kind.CREATURE:
        return
    for other in game.characters:
        if other.zone == who.zone and not other.away and is_crew(other) == is_crew(who):
            offer_help(writer, other, by=who)
    for thing in who.weapons:
        if holds_a_d12_weapon or thing.id != who.ready_weapon.id:
            writer.offer(
                Text("Use {weapon}", weapon=thing), Ready(character=who.id, thing=thing.id), MORE_ACTIONS, Style.IN_MENU
            )


def _offer_attacks(writer: Writer, who: Character) -> None:
    """The first few foes get buttons. The rest, one's own side and objects are in the menu."""
    game, weapon, foes = writer.game, who.ready_weapon, 0
    if who.kind is Kind.CREATURE:
        if not (who.arms.table or isinstance(who, PublicNpc)):
            offer_to_give_attacks(writer, who)
            return
        thing = None
    elif weapon.empty and counts_ammo(who, weapon):
        return
    else:
        thing = ref(weapon)
    for target in game.characters:
        if (
            target is who
            or target.dead
            or target.away
            or target.hidden
            or not (game.in_combat(target) or target.zone == who.zone)
        ):
            continue
        attack = writer.once(TappedAttack(target=ref(target), weapon=thing, who=ref(who)), game.in_combat(who))
        label = Text("Attack {who}", who=target)
        if is_crew(target) != is_crew(who) and target.kind is not Kind.OBJECT:
            foes += 1
            writer.offer(label, attack, ATTACKING, Style.ASKED if foes <= FOES_AS_BUTTONS else Style.OPTIONAL, who=who)
            if thing and weapon.weapon and weapon.weapon.full_auto and edition_of(game).attacks.full_auto_dice:
                burst = writer.once(
                    TappedAttack(target=ref(target), weapon=thing, who=ref(who), burst=2), game.in_combat(who)
                )
                writer.offer(Text("Full auto at {who}", who=target), burst, MORE_ACTIONS, Style.IN_MENU, who=who)
        else:
            writer.offer(label, attack, MORE_ACTIONS, Style.IN_MENU, who=who)
    if thing and who.gear and writer.view.audience is PUBLIC:
        writer.say(Text("In hand: {thing}", thing=thing_in_brief(who, weapon)), passing=True)


@describe.register
def _readied(event: Readied, writer: Writer) -> None:
    who, thing = event.who, event.thing
    heading = Text("{who} reloads {thing}") if event.reloaded else Text("{who} readies {thing}")
    writer.head(heading.given(who=who, thing=thing), who)
    if event.reloaded:
        writer.note(
            Text("Reloading takes an action. The bot does not count spare reloads, so keep track of them yourself.")
        )
    offer_fight_actions(writer, who)


@describe.register
def _supply_rolled(event: SupplyRolled, writer: Writer) -> None:
    if event.after == event.before:
        heading, tone = Text("{who}: {supply:lower} stays at {after}"), Tone.RELIEF
    else:
        heading, tone = Text("{who}: {supply:lower} {before} → {after}", before=event.before), Tone.UNEASY
    writer.head(
        bracketed(heading.given(who=event.who, supply=event.supply, after=event.after), event.thing),
        event.who,
        tone,
        stands_alone=True,
    )
    if event.dice:
        writer.say(bracketed(Text("Supply dice: {faces}", faces=faces(event.dice, DieKind.SUPPLY)), event.talent))
    if not event.after:
        writer.raise_tone(Tone.DANGER)
        writer.say(Text("There is no {supply:lower} left.", supply=event.supply))
    if event.thing and not event.who.dead:
        offer_reload(writer, event.who, event.thing)
