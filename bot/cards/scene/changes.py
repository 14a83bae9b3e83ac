"""Saying how a character has changed, by comparing before and after. Undo, imports and long runs use it."""

from collections.abc import Iterator

from ...rules.alien.editions.edition import injury_row
from ...rules.alien.stress.skills import why_cannot_push_roll
from ...rules.core.common_events import Changed
from ...rules.state.afflictions import TIERLESS
from ...rules.state.character import Character
from ...rules.text import Phrase, Text
from ..alien.stress.skills import offer_push
from ..core.card import Style
from ..core.phrases import captioned, change, commas
from ..core.states import condition_ends, condition_starts, response_ends
from ..core.writer import Writer, describe


@describe.register
def _changed(event: Changed, writer: Writer) -> None:
    writer.say_all(differences(event))
    # If an undo has made a roll pushable again, offer Push here, since the first button has gone dark.
    roll = event.who.mind.last_roll
    if (
        roll
        and event.before.mind.last_roll != roll
        and not roll.purpose
        and not why_cannot_push_roll(writer.game, event.who, roll.id)
    ):
        offer_push(writer, event.who, roll, Style.HANDY)


def stat_differences(before: Character, after: Character) -> list[Phrase]:
    not_set = Text("not set")
    return [
        change(stat, before.stats.get(stat, not_set), after.stats.get(stat, not_set))
        for stat in before.stats | after.stats
        if before.stats.get(stat) != after.stats.get(stat)
    ]


def differences(changed: Changed) -> list[Phrase]:
    """A sentence for each state that began or ended, then one line of the figures that changed."""
    figures = _changed_figures(changed.before, changed.who)
    lines: list[Phrase] = [*_changed_states(changed.before, changed.who)]
    return [*lines, captioned(changed.who, commas(figures))] if figures else lines


def _changed_states(before: Character, who: Character) -> Iterator[Text]:
    for condition in TIERLESS:
        if before.body.tier(condition) != who.body.tier(condition):
            yield condition_starts(who, condition) if who.body.tier(condition) else condition_ends(who, condition)
    if before.broken != who.broken:
        yield (Text("{who} is Broken.") if who.broken else Text("{who} is no longer Broken.")).given(who=who)
    yield from (response_ends(who, gone) for gone in before.mind.responses if gone not in who.mind.responses)
    for response in who.mind.responses:
        if response not in before.mind.responses:
            yield Text("{who} now has the response “{response}”.", who=who, response=response)
    injuries_before, injuries = ([injury_row(each) for each in one.vitals.injuries] for one in (before, who))
    for injury in injuries_before:
        if injury not in injuries:
            yield Text("{who} no longer has the injury “{injury}”.", who=who, injury=injury)
    for injury in injuries:
        if injury not in injuries_before:
            yield Text("{who} now has the injury “{injury}”.", who=who, injury=injury)


def _changed_figures(before: Character, after: Character) -> list[Phrase]:
    found: list[Phrase] = []
    for affliction in before.body.counted_tiers | after.body.counted_tiers:
        old, new = before.body.tier(affliction), after.body.tier(affliction)
        if old != new and affliction not in TIERLESS:
            found.append(change(affliction, old, new))
    for pool, old in before.body.pools.items():
        if after.body.pools.get(pool, old) != old:
            found.append(change(pool, old, after.body.pools[pool]))
    found += stat_differences(before, after)
    if before.mind.stress != after.mind.stress:
        found.append(change(Text("stress"), before.mind.stress, after.mind.stress))
    if before.vitals.damage != after.vitals.damage and before.broken == after.broken:
        found.append(change(Text("damage"), before.vitals.damage, after.vitals.damage))
    return found
