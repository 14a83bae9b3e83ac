"""Cards for changes of Tier, with a reminder at the moment that it matters."""

from ...rules.conditions.by_hand import (
    AirChanged,
    ConditionDefined,
    ConditionEdited,
    HeldUp,
    StandUp,
    StoodUp,
    cannot_stand,
)
from ...rules.conditions.tiers import TIERLESS, PoolChanged, TierChanged, split_label, tier
from ...rules.conditions.upkeep import RAGING_TIER, breath_left
from ...rules.reads import ConditionsShown
from ...rules.state import Character
from ...rules.terms import Condition, Kind
from ..card import Tone
from ..phrases import counted, stat_title
from ..writer import Writer, tell
from .texts import held_up_by, in_full, note_house_text, present_effect, standing_cost, with_tier, wound_effect

_ENDINGS = {Condition.UNCONSCIOUS: "Wakes", Condition.DEAD: "Lives again", Condition.PRONE: "No longer Prone"}
_DANGERS = (Condition.BURNING, Condition.STRANGLED, Condition.SUFFOCATING, Condition.WOUNDED, Condition.UNCONSCIOUS)
_FALLS = {Condition.UNCONSCIOUS: "{} falls Unconscious.", Condition.DEAD: "{} dies."}


def _effect_note(who: Character, label: str) -> str:
    effect = present_effect(who, label)
    return f"{who.name}, {label}: {effect}" if effect else ""


def offer_standing(card: Writer, who: Character) -> None:
    if tier(who, Condition.PRONE) and not cannot_stand(who):
        card.offer("Stand up", StandUp(character=who.id), "Stand up", who=who)


@tell.register
def _tier_changed(event: TierChanged, card: Writer) -> None:
    who, label, rose = event.who, event.label, event.after > event.before
    cause = f" ({event.cause})" if event.cause else ""
    if label in TIERLESS:
        card.say(f"{label if rose else _ENDINGS[Condition(label)]}{cause}", who)
    elif label == Condition.UNAWARE:
        _say_net_unaware(event, card, cause)
    else:
        card.say(f"{label} {event.before} → {event.after}{cause}", who)
    if label in (Condition.PRONE, Condition.UNCONSCIOUS):
        offer_standing(card, who)
    if rose:
        _warn(event, card)
    else:
        card.darken(Tone.RELIEF)


def _say_net_unaware(event: TierChanged, card: Writer, cause: str) -> None:
    """One blow can move Unaware three times. A card tells only where it started and ended."""
    block = card.blocks[-1]
    earlier, start = block.unaware.get(event.who.id, ("", event.before))
    if earlier:
        block.lines.remove(earlier)
    change = f"{start} → {event.after}{cause}" if start != event.after else f"stays at {start}"
    card.say(f"{Condition.UNAWARE} {change}", event.who)
    block.unaware[event.who.id] = block.lines[-1], start


def _warn(event: TierChanged, card: Writer) -> None:
    who = event.who
    condition, detail = split_label(event.label)
    card.darken(Tone.DIRE if condition == Condition.DEAD else Tone.DANGER if condition in _DANGERS else Tone.UNEASY)
    if condition in _FALLS:
        card.add_to_heading(condition, who)
        card.ping(who, _FALLS[Condition(condition)].format(who.name))
    elif condition == Condition.PRONE and not who.unconscious:
        card.ping(who, f"{who.name} is down.")
    # Reminders speak of how things stand at the end of the card.
    if not tier(who, event.label) or (who.dead and condition != Condition.DEAD):
        return
    match condition:
        case Condition.BURNING if tier(who, condition) >= RAGING_TIER:
            card.note(_effect_note(who, condition))
        case Condition.DEAD:
            card.note(f"{who.name}'s ongoing effects end, curses apart.")
        case Condition.UNCONSCIOUS:
            card.note(f"{who.name} drops anything held, and cannot act, move, or notice by sight or heat.")
        case Condition.STRANGLED:
            card.note(f"{who.name} cannot breathe or speak.")
            card.note("If Ambushed and not holding breath: Quick Breath at Endure Tier 0.")
            note_house_text(card, "Quick Breath")
        case Condition.WOUNDED if tier(who, event.label) > 1:
            card.note(f"{who.name}, {detail}: {wound_effect(detail, tier(who, event.label))}")
    if not event.before:
        note_house_text(card, condition)


@tell.register
def _edited(event: ConditionEdited, card: Writer) -> None:
    who, label = event.who, event.label
    card.head(f"{who.name}: {with_tier(label, event.after)}" if event.after else f"{who.name}: {label} ends", who)
    if event.after and split_label(label)[0] not in (*_FALLS, Condition.STRANGLED, Condition.WOUNDED):
        card.note(_effect_note(who, label))


@tell.register
def _pool_changed(event: PoolChanged, card: Writer) -> None:
    card.say(f"{stat_title(event.pool)} {event.before} → {event.after}", event.who)


@tell.register
def _held_up(event: HeldUp, card: Writer) -> None:
    card.say(f"{event.label} {event.tier} stays, because {held_up_by(event.label)} holds it up.", event.who)


@tell.register
def _stood_up(event: StoodUp, card: Writer) -> None:
    who = event.who
    card.head(f"{who.name} stands up", who)
    card.say(f"It costs {standing_cost(who)}.")
    for place in card.game.characters:
        if place.kind is Kind.OBJECT and place.zone in (who.zone, None) and tier(place, Condition.SLICK):
            card.note(f"{place.name} is Slick: standing up on it takes a Minor Action more.")


@tell.register
def _air_changed(event: AirChanged, card: Writer) -> None:
    who = event.who
    card.darken(Tone.RELIEF if event.available else Tone.DANGER)
    card.say(
        "Has air again." if event.available else f"No air, and {counted(breath_left(who), 'round')} of breath.", who
    )


@tell.register
def _defined(event: ConditionDefined, card: Writer) -> None:
    card.head(f"{event.name}, at this table")
    card.say(event.text)


@tell.register
def _shown(event: ConditionsShown, card: Writer) -> None:
    card.head(event.who.name, event.who)
    card.say_all(in_full(card.game, event.who) or ["No conditions."])
    offer_standing(card, event.who)
