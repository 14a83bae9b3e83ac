"""Summing up a run of many turns or days, with its account."""

from collections.abc import Sequence

from ...rules.core.common_events import Changed, LongRun
from ...rules.core.event import Event
from ...rules.text import Text, sentences
from ..core.card import Attachment
from ..core.marks import without_marks
from ..core.writer import Writer, describe_all
from .changes import differences

# An account longer than this is attached instead of shown.
ACCOUNT_LINES = 15
_EVERY_ROLL = Text("Every roll is in the attached file.")


def sum_up_run(event: LongRun, writer: Writer, title: Text, attached: Text = _EVERY_ROLL) -> None:
    """Say how each character has changed. `attached` is said if the account is long enough to become a file."""
    writer.head(title, as_title=True)
    summary = [sentences(*differences(changed)) for changed in event.changes if isinstance(changed, Changed)]
    summary = [line for line in summary if line.items]
    for line in summary:
        writer.open_with(line)
    if not summary:
        writer.open_with(Text("Nothing has changed."))
    add_account(event.steps, writer, title, attached)


def add_account(steps: Sequence[Event], writer: Writer, title: Text, attached: Text = _EVERY_ROLL) -> None:
    with writer.apart() as blocks:
        describe_all(steps, writer)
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
