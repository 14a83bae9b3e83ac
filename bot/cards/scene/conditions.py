"""Cards for changes of Tier, with a reminder at the moment that it matters."""

from ...rules.core.common_events import TierChanged
from ...rules.rulesets import Feature
from ...rules.scene.condition_names import ConditionDefined
from ...rules.scene.conditions import ConditionEdited, HeldUp, StandUp, StoodUp, why_cannot_stand
from ...rules.soulshards.gaining import AirChanged
from ...rules.soulshards.tiers import PoolChanged
from ...rules.soulshards.turns import RAGING_TIER
from ...rules.state.afflictions import GRABBED, NO_AIR, READY_MADE, TIERLESS, Affliction, Condition, Wound, condition_of
from ...rules.state.character import Character
from ...rules.state.words import Kind
from ...rules.text import Text, sentences
from ..alien.adjacency import offer_breaking_free
from ..core.blocks import Gravity
from ..core.card import Group, Style, Tone
from ..core.hardships import ready_made_text
from ..core.house_texts import QUICK_BREATH, note_house_text
from ..core.phrases import bracketed, captioned, change, commas
from ..core.states import condition_ends, condition_starts
from ..core.writer import Writer, describe
from ..soulshards.effects import present_effect, standing_cost, with_tier, without_air, wound_effect

_FALLS = (Condition.UNCONSCIOUS, Condition.DEAD)
_HELD_UP: dict[Affliction, Text] = {
    Condition.FATIGUED: Text("{who}'s Fatigued stays at {tier}, because it is never lower than Exhausted."),
    Condition.EXHAUSTED: Text("{who}'s Exhausted stays at {tier}, because it is never lower than Starving."),
    Condition.STRANGLED: Text("{who}'s Strangled stays at {tier}, because of the neck wound."),
}
_DANGERS = (Condition.BURNING, Condition.STRANGLED, Condition.SUFFOCATING, Condition.WOUNDED, Condition.UNCONSCIOUS)
_STANDING = Group(Text("Stand up"))


def _note_effect(writer: Writer, who: Character, affliction: Affliction) -> None:
    if effect := list(present_effect(writer.game, who, affliction)):
        writer.note(captioned(commas([who, affliction]), sentences(*effect)))


def _has_own_sentences(writer: Writer, affliction: Affliction, tiers: int) -> bool:
    """One of ALIEN's conditions is told without its Tier, unless a table counts Tiers of it."""
    return affliction in READY_MADE and affliction not in writer.game.house_texts and tiers == 1


def _note_ready_made(writer: Writer, who: Character, affliction: Affliction) -> None:
    if affliction not in writer.game.house_texts and (text := ready_made_text(writer.game, affliction, who)):
        writer.note(captioned(affliction, text))


def offer_standing(writer: Writer, who: Character) -> None:
    if not why_cannot_stand(writer.game, who):
        writer.offer(Text("Stand up"), StandUp(character=who.id), _STANDING, Style.HANDY, who=who)


@describe.register
def _tier_changed(event: TierChanged, writer: Writer) -> None:
    who, affliction, rose = event.who, event.affliction, event.after >= event.before
    if not writer.game.plays_affliction(affliction) or not (event.before or event.after):
        return
    if affliction in TIERLESS or _has_own_sentences(writer, affliction, event.before + event.after):
        writer.say(condition_starts(who, affliction) if rose else condition_ends(who, affliction))
        if event.cause:
            writer.say(Text("Cause: {cause}", cause=event.cause))
    elif event.after == event.before:
        writer.say_figure(Text("{condition} stays at {tier}", condition=affliction, tier=event.after), who)
    else:
        writer.say_figure(bracketed(change(affliction, event.before, event.after), event.cause), who)
    if affliction in (Condition.PRONE, Condition.UNCONSCIOUS):
        offer_standing(writer, who)
    if affliction == GRABBED:
        offer_breaking_free(writer, who)
    if affliction == NO_AIR and rose:
        writer.ping(who, condition_starts(who, NO_AIR))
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
    if condition is Condition.DEAD:
        writer.add_headline(Gravity.DEATH, who)
    if condition in _FALLS or (condition is Condition.PRONE and not who.unconscious):
        writer.ping(who, condition_starts(who, condition))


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
            writer.note(Text("All ongoing effects on {who} end, except curses.", who=who))
        case Condition.UNCONSCIOUS if writer.game.includes(Feature.SOULSHARDS):
            writer.note(
                Text(
                    "{who} drops whatever they hold. They cannot act, move, or notice anything by sight or heat.",
                    who=who,
                )
            )
        case Condition.STRANGLED:
            writer.note(Text("{who} cannot breathe or speak.", who=who))
            writer.note(
                Text(
                    "If they were Ambushed and were not holding their breath, they take a Quick Breath "
                    "with Endure at Tier 0."
                )
            )
            note_house_text(writer, QUICK_BREATH)
        case Wound(part) if tier > 1:
            writer.note(captioned(commas([who, part]), sentences(*wound_effect(part, tier))))
    if not event.before:
        note_house_text(writer, condition_of(affliction))
        _note_ready_made(writer, who, affliction)


@describe.register
def _edited(event: ConditionEdited, writer: Writer) -> None:
    who, affliction = event.who, event.affliction
    if not event.after:
        writer.head(Text("{who} loses a condition", who=who), who)
        if affliction not in TIERLESS and not _has_own_sentences(writer, affliction, event.before):
            writer.say(condition_ends(who, affliction))
    elif not event.before and _has_own_sentences(writer, affliction, event.after):
        # The sentence that follows says it all.
        return
    elif affliction in _FALLS:
        writer.head(captioned(who, affliction), who, outcome=affliction)
    else:
        writer.head(captioned(who, with_tier(affliction, event.after)), who)
        _note_ready_made(writer, who, affliction)
        if condition_of(affliction) not in (Condition.STRANGLED, Condition.WOUNDED):
            _note_effect(writer, who, affliction)


@describe.register
def _pool_changed(event: PoolChanged, writer: Writer) -> None:
    writer.say_figure(change(event.pool, event.before, event.after), event.who)


@describe.register
def _held_up(event: HeldUp, writer: Writer) -> None:
    writer.say(_HELD_UP[event.affliction].given(who=event.who, tier=event.tier))


@describe.register
def _stood_up(event: StoodUp, writer: Writer) -> None:
    who = event.who
    writer.head(Text("{who} stands up", who=who), who)
    if writer.game.includes(Feature.SOULSHARDS):
        writer.say(Text("It costs {cost}.", cost=standing_cost(writer.game, who)))
    for place in writer.game.characters:
        if place.kind is Kind.OBJECT and place.zone in (who.zone, None) and place.body.tier(Condition.SLICK):
            writer.note(Text("{place} is Slick, so standing up on it takes an extra Minor Action.", place=place))


@describe.register
def _air_changed(event: AirChanged, writer: Writer) -> None:
    writer.raise_tone(Tone.RELIEF if event.available else Tone.DANGER)
    writer.say(Text("{who} has air again.", who=event.who) if event.available else without_air(event.who))


@describe.register
def _defined(event: ConditionDefined, writer: Writer) -> None:
    writer.head(Text("{condition}, at this table", condition=event.condition))
    writer.say(event.text)
