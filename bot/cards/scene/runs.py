"""Summing up a run of many turns or days, with its account."""

from collections.abc import Sequence

from ...rules.alien.survival.passing_time import ROLLS_IN_FULL, HardshipsRan
from ...rules.core.common_events import Changed, LongRun
from ...rules.core.event import Event
from ...rules.text import Phrase, Text, sentences
from ..core.blocks import Block
from ..core.card import Attachment
from ..core.marks import without_marks
from ..core.writer import Writer, describe, describe_all
from .changes import differences

# An account longer than this is attached instead of shown.
ACCOUNT_LINES = 15
CHARACTERS_SUMMED_UP = 8
_EVERY_ROLL = Text("Every roll is in the attached file.")


def sum_up_run(event: LongRun, writer: Writer, title: Text, attached: Text = _EVERY_ROLL) -> None:
    """Say how each character has changed. `attached` is said if the account is long enough to become a file."""
    writer.head(title, as_title=True)
    summary = _summary_of(event)
    for line in summary:
        writer.open_with(line)
    if not summary:
        writer.open_with(Text("Nothing has changed."))
    add_account(event.steps, writer, title, attached)


def _account_of(steps: Sequence[Event], writer: Writer) -> tuple[list[Block], list[str]]:
    """The steps as blocks for the card, and as lines for a file. An empty turn or a quiet day adds nothing."""
    with writer.apart() as blocks:
        describe_all(
            [each for step in steps for each in (step.steps if isinstance(step, HardshipsRan) else [step])], writer
        )
    account = [block for block in blocks if block.lines or block.stands_alone]
    lines = [line for block in account for line in (writer.heading_of(block), *(f"  {line}" for line in block.lines))]
    return account, lines


def _attach(writer: Writer, title: Text, lines: list[str]) -> None:
    writer.attachment = Attachment("account.txt", without_marks("\n".join([writer.language.say(title), *lines, ""])))


def add_account(steps: Sequence[Event], writer: Writer, title: Text, attached: Text = _EVERY_ROLL) -> None:
    account, lines = _account_of(steps, writer)
    if len(lines) > ACCOUNT_LINES:
        _attach(writer, title, lines)
        writer.open_with(attached)
    else:
        writer.add_blocks(account)


@describe.register
def _hardships_ran(event: HardshipsRan, writer: Writer) -> None:
    """A short account goes on the card. A long one is attached, under a summary of the first few characters."""
    account, lines = _account_of(event.steps, writer)
    if len(lines) <= ACCOUNT_LINES:
        if account and not account[0].heading:
            writer.outline.latest.lines += account.pop(0).lines
        writer.add_blocks(account)
        return
    summary = _summary_of(event)
    writer.say_all(summary[:CHARACTERS_SUMMED_UP])
    if summary[CHARACTERS_SUMMED_UP:]:
        writer.say(Text("Use /status to see how the others are."))
    writer.say(
        Text(
            "The rolls are in the attached file. After a character's first {most}, it leaves out those that changed "
            "nothing.",
            most=ROLLS_IN_FULL,
        )
    )
    _attach(writer, Text("Hardships"), lines)


def _summary_of(event: LongRun) -> list[Phrase]:
    lines = (sentences(*differences(changed)) for changed in event.changes if isinstance(changed, Changed))
    return [line for line in lines if line.items]
