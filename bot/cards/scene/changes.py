"""Saying how a character has changed, by comparing before and after. Undo, imports and long runs use it."""

from ...rules.alien.editions.edition import injury_row
from ...rules.alien.stress.skills import why_cannot_push_roll
from ...rules.core.common_events import Changed
from ...rules.state.afflictions import TIERLESS
from ...rules.state.character import Character
from ...rules.text import Phrase, Text
from ..alien.stress.skills import offer_push
from ..core.card import Style
from ..core.phrases import BROKEN, change, commas, upper
from ..core.writer import Writer, describe


@describe.register
def _changed(event: Changed, writer: Writer) -> None:
    if found := differences(event):
        writer.say(commas(found), event.who)
    # If an undo has made a roll pushable again, offer Push here, since the first button has gone dark.
    roll = event.who.mind.last_roll
    if (
        roll
        and event.before.mind.last_roll != roll
        and not roll.purpose
        and not why_cannot_push_roll(writer.game, event.who, roll.id)
    ):
        offer_push(writer, event.who, roll, Style.OPTIONAL)


def _states(character: Character) -> list[Phrase]:
    states = [*character.mind.responses, *(injury_row(injury).word for injury in character.vitals.injuries)]
    return [*states, BROKEN] if character.broken else states


def stat_differences(before: Character, after: Character) -> list[Phrase]:
    not_set = Text("not set")
    return [
        change(stat, before.stats.get(stat, not_set), after.stats.get(stat, not_set))
        for stat in before.stats | after.stats
        if before.stats.get(stat) != after.stats.get(stat)
    ]


def differences(changed: Changed) -> list[Phrase]:
    before, after = changed.before, changed.who
    found: list[Phrase] = []
    for affliction in before.body.counted_tiers | after.body.counted_tiers:
        old, new = before.body.tier(affliction), after.body.tier(affliction)
        if old != new and affliction in TIERLESS:
            found.insert(0, upper(affliction) if new else Text("no longer {condition}", condition=affliction))
        elif old != new:
            found.append(change(affliction, old, new))
    for pool, old in before.body.pools.items():
        if after.body.pools.get(pool, old) != old:
            found.append(change(pool, old, after.body.pools[pool]))
    found += stat_differences(before, after)
    if before.mind.stress != after.mind.stress:
        found.append(change(Text("stress"), before.mind.stress, after.mind.stress))
    if before.vitals.damage != after.vitals.damage and before.broken == after.broken:
        found.append(change(Text("damage"), before.vitals.damage, after.vitals.damage))
    found += [Text("{state} ends", state=state) for state in _states(before) if state not in _states(after)]
    return found + [Text("{state} is back", state=state) for state in _states(after) if state not in _states(before)]
