"""Cards for damage, Health and being Broken."""

from collections.abc import Sequence

from ....rules.alien.fight.broken import Broken
from ....rules.alien.fight.damage import Hurt, NpcDown
from ....rules.alien.fight.health import BrokenChanged, HealthChanged, StillDown, health, max_health
from ....rules.alien.fight.injuries import InjuryAdd
from ....rules.core.dice import Term, total_of
from ....rules.core.view import PublicNpc
from ....rules.reading.matching import ref
from ....rules.rulesets import Feature
from ....rules.scene.conditions import ConditionAdd
from ....rules.scene.harm import Healed, PointedToHealth
from ....rules.state.afflictions import Condition
from ....rules.state.character import Character
from ....rules.state.fight.talents import Talent
from ....rules.state.game import Game
from ....rules.state.stats import Stat
from ....rules.state.words import Kind
from ....rules.text import Phrase, Text, sentences
from ...core.blocks import Gravity
from ...core.card import Style, Tone
from ...core.marks import DieKind
from ...core.phrases import BROKEN, bracketed, captioned, change, faces, upper
from ...core.writer import Writer, describe
from .injuries import offer_help


def health_level(game: Game, who: Character) -> Phrase:
    if isinstance(who, PublicNpc):
        return (
            Text("down")
            if who.broken or who.unconscious or who.vitals.fall
            else Text("hurt")
            if who.hurt
            else Text("unhurt")
        )
    return sentences(Stat.HEALTH, f"{health(game, who)}/{max_health(game, who)}")


def damage_sum(terms: Sequence[Term]) -> Phrase:
    """`2 weapon damage + 2 extra successes = 4`. Each of these terms has its number in its name."""
    first, *rest = terms
    steps = (sentences("−" if term.value < 0 or term.taken_off else "+", term.name) for term in rest)
    return sentences(first.name, *steps, "=", max(0, total_of(terms)))


@describe.register
def _hurt(event: Hurt, writer: Writer) -> None:
    who = event.who
    heading = Text("{who} takes {damage} damage") if event.damage else Text("{who} is unhurt")
    writer.head(
        bracketed(heading.given(who=who, damage=event.damage), event.source),
        who,
        Tone.DANGER if event.damage else Tone.PLAIN,
    )
    if event.source_dice:
        writer.say(Text("Damage dice: {faces}", faces=faces(event.source_dice, DieKind.PLAIN)))
    if event.armour_dice:
        writer.say(Text("Armour dice: {faces}", faces=faces(event.armour_dice)))
    if event.resilient_dice:
        writer.say(captioned(Talent.RESILIENT, faces(event.resilient_dice)))
    if len(event.terms) > 1 and event.damage:
        writer.say(damage_sum(event.terms))
    elif len(event.terms) > 1:
        writer.say_in_details(damage_sum(event.terms))
        if event.terms[0].value:
            writer.say(Text("None of the damage gets through."))


@describe.register
def _health_changed(event: HealthChanged, writer: Writer) -> None:
    if event.after > event.before:
        writer.raise_tone(Tone.RELIEF)
    writer.say_figure(bracketed(change(Stat.HEALTH, event.before, event.after), event.cause), event.who)


@describe.register
def _healed(event: Healed, writer: Writer) -> None:
    heading = Text("{who} regains {amount} {pool}") if event.amount else Text("{who}'s {pool} is already full")
    writer.head(heading.given(who=event.who, amount=event.amount, pool=Stat.HEALTH), event.who, Tone.RELIEF)


@describe.register
def _broken_changed(event: BrokenChanged, writer: Writer) -> None:
    """With /broken this is the card's heading. After damage it is added to the heading of the blow."""
    who = event.who
    if not event.broken:
        if event.by_hand:
            writer.head(Text("{who} is no longer Broken", who=who), who, Tone.RELIEF)
        else:
            writer.say(Text("{who} is no longer Broken.", who=who))
        return
    if event.by_hand:
        writer.head(Text("{who} is Broken", who=who), who, Tone.DIRE)
        writer.note(Text("GM: to end it, use `/broken recovered:True`."))
    else:
        writer.raise_tone(Tone.DIRE)
        writer.add_outcome(upper(BROKEN), who)
    writer.add_headline(Gravity.BROKEN, who)
    writer.add_news(Text("{who} is Broken.", who=who))
    if who.kind is Kind.PC and writer.game.includes(Feature.STRESS):
        writer.say(
            Text("While Broken, {who} gains no stress and does not roll for panic.", who=who).in_first_edition(
                Text("While Broken, {who} rolls for panic only after a critical injury.")
            )
        )
    if who.kind is Kind.PC:
        offer_help(writer, who)


@describe.register
def _still_down(event: StillDown, writer: Writer) -> None:
    who = event.who
    writer.note(Text("{who} was marked as Broken with /broken, so passing time does not end it.", who=who))
    writer.offer(Text("{who} gets up", who=who), writer.once(Broken(who=ref(who), recovered=True)), style=Style.HANDY)


@describe.register
def _npc_down(event: NpcDown, writer: Writer) -> None:
    who = event.who
    if not who.dead:
        writer.note(
            Text("An NPC does not roll for a critical injury. GM: the menu lets you give one, or have them die.")
        )
        writer.offer(Text("Injury for {who}", who=who), writer.once(InjuryAdd(who=ref(who))))
        writer.offer(Text("{who} dies", who=who), writer.once(ConditionAdd(condition=Condition.DEAD, who=ref(who))))


@describe.register
def _pointed_to_health(event: PointedToHealth, writer: Writer) -> None:
    writer.note(Text("To change ALIEN's Health, add `pool:health`. Or pick your game once, with /start."))
