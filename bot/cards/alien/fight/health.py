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
from ...core.card import Tone
from ...core.phrases import BROKEN, bracketed, captioned, change, faces, upper, working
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
    first, *rest = terms
    steps, total = working(sentences(first.name, first.value), rest), total_of(terms)
    if total < 0:
        return Text("{terms} = {total}, so none", terms=steps, total=total)
    return sentences(steps, "=", total) if rest else steps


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
        writer.say(Text("Base dice: {faces}", faces=faces(event.source_dice)))
    if event.armour_dice:
        writer.say(Text("Armour dice: {faces}", faces=faces(event.armour_dice)))
    if event.resilient_dice:
        writer.say(captioned(Talent.RESILIENT, faces(event.resilient_dice)))
    if len(event.terms) > 1:
        writer.say(damage_sum(event.terms))


@describe.register
def _health_changed(event: HealthChanged, writer: Writer) -> None:
    if event.after > event.before:
        writer.raise_tone(Tone.RELIEF)
    writer.say(bracketed(change(Stat.HEALTH, event.before, event.after), event.cause), event.who)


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
            writer.say(Text("No longer Broken."), who)
        return
    if event.by_hand:
        writer.head(Text("{who} is Broken", who=who), who, Tone.DIRE)
        writer.note(Text("GM: /broken recovered:True ends it."))
    else:
        writer.raise_tone(Tone.DIRE)
        writer.add_outcome(upper(BROKEN), who)
    writer.add_ping_text(Text("{who} is Broken.", who=who))
    if who.kind is Kind.PC and writer.game.includes(Feature.STRESS):
        writer.say(
            Text("No more stress and no panic rolls while Broken.").in_first_edition(
                Text("While Broken, only a critical injury brings a panic roll.")
            ),
            who,
        )
    if who.kind is Kind.PC:
        offer_help(writer, who)


@describe.register
def _still_down(event: StillDown, writer: Writer) -> None:
    who = event.who
    writer.note(Text("{who} was Broken by hand, so time does not end it.", who=who))
    writer.offer(Text("{who} gets up", who=who), writer.once(Broken(who=ref(who), recovered=True)))


@describe.register
def _npc_down(event: NpcDown, writer: Writer) -> None:
    who = event.who
    if not who.dead:
        writer.note(Text("An NPC rolls no injury. The GM can give one, or death."))
        writer.offer(Text("Injury for {who}", who=who), writer.once(InjuryAdd(who=ref(who))))
        writer.offer(Text("{who} dies", who=who), writer.once(ConditionAdd(condition=Condition.DEAD, who=ref(who))))


@describe.register
def _pointed_to_health(event: PointedToHealth, writer: Writer) -> None:
    writer.note(Text("For ALIEN's Health give pool:health, or choose the rules once with /game settings rules:."))
