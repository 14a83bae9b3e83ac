"""The card for a journey of several days."""

from collections.abc import Iterator

from ...rules.core.common_events import Changed, TierChanged
from ...rules.scene.journeys import TravelDay, Travelled
from ...rules.state.afflictions import TIERLESS, Affliction, Condition
from ...rules.state.body import Body
from ...rules.state.character import Character
from ...rules.text import Phrase, Plural, Text, sentences
from ..core.card import Tone
from ..core.house_texts import SLEEP, note_house_text
from ..core.phrases import captioned, commas, dotted, in_bold, is_crew
from ..core.states import condition_ends, condition_starts
from ..core.writer import Writer, describe, describe_all
from ..soulshards.effects import conditions_in_brief, pool_levels
from ..soulshards.ways_out import offer_to_refill
from .clock import warn_of_what_waits
from .runs import add_account

_FALLS = (Condition.UNCONSCIOUS, Condition.DEAD)
_FOLLOWERS: dict[Affliction, tuple[Affliction, ...]] = {
    Condition.STARVING: (Condition.EXHAUSTED, Condition.FATIGUED, Condition.DISTRESSED),
    Condition.EXHAUSTED: (Condition.FATIGUED,),
}


@describe.register
def _travelled(event: Travelled, writer: Writer) -> None:
    """A line for each day on which something changed, then how everyone stands, and then the rolls."""
    days = [day for day in event.steps if isinstance(day, TravelDay)]
    title = Plural("{count} day of travel", "{count} days of travel", len(days))
    writer.head(title, tone=Tone.RELIEF, as_title=True)
    today = event.today
    rations = Text("Each day: food {food} Bulk, water {water} Bulk, sleep {sleep} h")
    writer.open_with(rations.given(food=today.food, water=today.water, sleep=today.sleep))
    for day in days:
        if changes := list(_changes_of(day)):
            writer.open_with(captioned(in_bold(Text("Day {number}", number=day.number)), dotted(changes)))
    if len(days) < event.asked_for:
        writer.open_with(Text("The journey stops here, because someone has died."))
    writer.head(Text("How everyone stands"))
    for who in event.group:
        writer.say(captioned(who, commas([*conditions_in_brief(who), *pool_levels(who)] or [Text("No conditions.")])))
    for changed in event.changes:
        if isinstance(changed, Changed) and _is_worse_off(changed.who, changed.before):
            writer.raise_tone(Tone.UNEASY)
            writer.ping(changed.who, Text("{who} is worse off after the journey.", who=changed.who))
    with writer.without_pings():
        add_account(days, writer, title)
    note_house_text(writer, SLEEP)
    warn_of_what_waits(writer, day_ended=True)
    offer_to_refill(writer)


def _is_worse_off(who: Character, before: Character) -> bool:
    return any(tier > before.body.tier(held) for held, tier in who.body.counted_tiers.items())


def _changes_of(day: TravelDay) -> Iterator[Phrase]:
    """What the day did to the party, briefly enough for a week to fit on a phone."""
    for changed in day.changes:
        if isinstance(changed, Changed) and is_crew(changed.who):
            who, steps = changed.who, [step for step in day.steps if isinstance(step, TierChanged)]
            fell = [
                step.affliction for step in steps if step.who.id == who.id and step.after and step.affliction in _FALLS
            ]
            yield from (condition_starts(who, condition) for condition in dict.fromkeys(fell))
            if changed.before.unconscious and not who.unconscious:
                yield condition_ends(who, Condition.UNCONSCIOUS)
            if figures := _new_tiers(changed.before.body, who.body):
                yield captioned(who, commas(figures))


def _new_tiers(before: Body, after: Body) -> list[Phrase]:
    """Those that only follow from another, as Exhausted does from Starving, are left for "How everyone stands"."""
    moved = [held for held in before.counted_tiers | after.counted_tiers if before.tier(held) != after.tier(held)]
    left_out = {*TIERLESS, Condition.UNAWARE, *(follower for held in moved for follower in _FOLLOWERS.get(held, ()))}
    return [sentences(held, after.tier(held)) for held in moved if held not in left_out]


@describe.register
def _travel_day(event: TravelDay, writer: Writer) -> None:
    describe_all(event.steps, writer)
