"""Cards for changes of Tier, with a reminder at the moment that it matters."""

from ...rules.core.common_events import TierChanged
from ...rules.rulesets import Feature
from ...rules.scene.condition_names import ConditionDefined
from ...rules.scene.conditions import AirChanged, ConditionEdited, HeldUp, StandUp, StoodUp, why_cannot_stand
from ...rules.soulshards.tiers import PoolChanged
from ...rules.soulshards.turns import RAGING_TIER
from ...rules.state.afflictions import TIERLESS, Affliction, Condition, Wound, condition_of
from ...rules.state.character import Character
from ...rules.state.words import Kind
from ...rules.text import Phrase, Text, sentences
from ..core.card import Group, Tone
from ..core.house_texts import QUICK_BREATH, note_house_text
from ..core.phrases import bracketed, captioned, change, commas
from ..core.writer import Writer, describe
from ..soulshards.effects import present_effect, standing_cost, with_tier, without_air, wound_effect

_ENDINGS: dict[Affliction, Text] = {
    Condition.UNCONSCIOUS: Text("Wakes"),
    Condition.DEAD: Text("Lives again"),
    Condition.PRONE: Text("No longer Prone"),
}
_FALLS: dict[Affliction, Text] = {
    Condition.UNCONSCIOUS: Text("{who} falls Unconscious."),
    Condition.DEAD: Text("{who} dies."),
}
_HELD_UP_BY: dict[Affliction, Phrase] = {
    Condition.FATIGUED: Condition.EXHAUSTED,
    Condition.EXHAUSTED: Condition.STARVING,
    Condition.STRANGLED: Text("the neck wound"),
}
_DANGERS = (Condition.BURNING, Condition.STRANGLED, Condition.SUFFOCATING, Condition.WOUNDED, Condition.UNCONSCIOUS)
_STANDING = Group(Text("Stand up"))


def _note_effect(writer: Writer, who: Character, affliction: Affliction) -> None:
    if effect := list(present_effect(writer.game, who, affliction)):
        writer.note(captioned(commas([who, affliction]), sentences(*effect)))


def offer_standing(writer: Writer, who: Character) -> None:
    if not why_cannot_stand(writer.game, who):
        writer.offer(Text("Stand up"), StandUp(character=who.id), _STANDING, who=who)


@describe.register
def _tier_changed(event: TierChanged, writer: Writer) -> None:
    who, affliction, rose = event.who, event.affliction, event.after >= event.before
    if not writer.game.plays_affliction(affliction):
        return
    if affliction in TIERLESS:
        writer.say(bracketed(affliction if rose else _ENDINGS[affliction], event.cause), who)
    elif event.after == event.before:
        writer.say(Text("{condition} stays at {tier}", condition=affliction, tier=event.after), who)
    else:
        writer.say(bracketed(change(affliction, event.before, event.after), event.cause), who)
    if affliction in (Condition.PRONE, Condition.UNCONSCIOUS):
        offer_standing(writer, who)
    if rose:
        _warn_of_gain(event, writer)
        _remind(event, writer)
    else:
        writer.raise_tone(Tone.RELIEF)


def _warn_of_gain(event: TierChanged, writer: Writer) -> None:
    who, condition = event.who, condition_of(event.affliction)
    writer.raise_tone(
        Tone.DIRE if condition is Condition.DEAD else Tone.DANGER if condition in _DANGERS else Tone.UNEASY
    )
    if condition in _FALLS:
        writer.add_outcome(condition, who)
        writer.ping(who, _FALLS[condition].given(who=who))
    elif condition is Condition.PRONE and not who.unconscious:
        writer.ping(who, Text("{who} is down.", who=who))


def _remind(event: TierChanged, writer: Writer) -> None:
    """Reminders speak of how things stand at the end of the card."""
    who, affliction = event.who, event.affliction
    tier = who.body.tier(affliction)
    if not tier or (who.dead and affliction is not Condition.DEAD):
        return
    match affliction:
        case Condition.BURNING if tier >= RAGING_TIER:
            _note_effect(writer, who, affliction)
        case Condition.DEAD if writer.game.includes(Feature.SOULSHARDS):
            writer.note(Text("{who}'s ongoing effects end, curses apart.", who=who))
        case Condition.UNCONSCIOUS if writer.game.includes(Feature.SOULSHARDS):
            writer.note(Text("{who} drops anything held, and cannot act, move, or notice by sight or heat.", who=who))
        case Condition.STRANGLED:
            writer.note(Text("{who} cannot breathe or speak.", who=who))
            writer.note(Text("If Ambushed and not holding breath: Quick Breath at Endure Tier 0."))
            note_house_text(writer, QUICK_BREATH)
        case Wound(part) if tier > 1:
            writer.note(captioned(commas([who, part]), sentences(*wound_effect(part, tier))))
    if not event.before:
        note_house_text(writer, condition_of(affliction))


@describe.register
def _edited(event: ConditionEdited, writer: Writer) -> None:
    who, affliction = event.who, event.affliction
    if not event.after:
        writer.head(Text("{who}: {condition} ends", who=who, condition=affliction), who)
    elif affliction in _FALLS:
        writer.head(captioned(who, affliction), who, outcome=affliction)
    else:
        writer.head(captioned(who, with_tier(affliction, event.after)), who)
        if condition_of(affliction) not in (Condition.STRANGLED, Condition.WOUNDED):
            _note_effect(writer, who, affliction)


@describe.register
def _pool_changed(event: PoolChanged, writer: Writer) -> None:
    writer.say(change(event.pool, event.before, event.after), event.who)


@describe.register
def _held_up(event: HeldUp, writer: Writer) -> None:
    stays = Text("{condition} {tier} stays, because {cause} holds it up.")
    writer.say(stays.given(condition=event.affliction, tier=event.tier, cause=_HELD_UP_BY[event.affliction]), event.who)


@describe.register
def _stood_up(event: StoodUp, writer: Writer) -> None:
    who = event.who
    writer.head(Text("{who} stands up", who=who), who)
    if writer.game.includes(Feature.SOULSHARDS):
        writer.say(Text("It costs {cost}.", cost=standing_cost(who)))
    for place in writer.game.characters:
        if place.kind is Kind.OBJECT and place.zone in (who.zone, None) and place.body.tier(Condition.SLICK):
            writer.note(Text("{place} is Slick: standing up on it takes a Minor Action more.", place=place))


@describe.register
def _air_changed(event: AirChanged, writer: Writer) -> None:
    writer.raise_tone(Tone.RELIEF if event.available else Tone.DANGER)
    writer.say(Text("Has air again.") if event.available else without_air(event.who), event.who)


@describe.register
def _defined(event: ConditionDefined, writer: Writer) -> None:
    writer.head(Text("{condition}, at this table", condition=event.condition))
    writer.say(event.text)
