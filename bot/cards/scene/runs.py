"""Summing up many steps by comparing before and after."""

from ...rules.alien.editions.edition import injury_row
from ...rules.alien.stress.skills import why_cannot_push_roll
from ...rules.core.common_events import Changed, LongRun
from ...rules.state.afflictions import TIERLESS
from ...rules.state.character import Character
from ...rules.text import Phrase, Text
from ..alien.stress.skills import offer_push
from ..core.card import Attachment, Style
from ..core.marks import without_marks
from ..core.phrases import BROKEN, captioned, change, commas, upper
from ..core.writer import Writer, describe, describe_all

# An account longer than this is attached instead of shown.
ACCOUNT_LINES = 15
_EVERY_ROLL = Text("Every roll is in the attached account.")


def sum_up_run(event: LongRun, writer: Writer, title: Text, attached: Text = _EVERY_ROLL) -> None:
    """Say how each character has changed. `attached` is said if the account is long enough to become a file."""
    writer.head(title, as_title=True)
    summary = [
        (changed.who, found)
        for changed in event.changes
        if isinstance(changed, Changed) and (found := differences(changed))
    ]
    for who, found in summary:
        writer.open_with(captioned(who, commas(found)))
    if not summary:
        writer.open_with(Text("Nothing has changed."))
    with writer.apart() as blocks:
        describe_all(event.steps, writer)
    # An empty turn or a quiet day adds nothing to the account.
    account = [block for block in blocks if block.lines or block.stands_alone]
    lines = [line for block in account for line in (writer.heading_of(block), *(f"  {line}" for line in block.lines))]
    if len(lines) > ACCOUNT_LINES:
        writer.attachment = Attachment(
            "account.txt", without_marks("\n".join([writer.language.say(title), *lines, ""]))
        )
        writer.open_with(attached)
    else:
        writer.add_blocks(account)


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
