"""The `stats` option: a typed line, or a stat block as people paste it."""

from ..core.draft import Draft
from ..core.refusal import Refusal
from ..state import limits
from ..text import Text, quoted
from .block_reader import BlockReader, StatBlock, signed_stats
from .block_text import (
    cleaned,
    pieces,
    plain,
)
from .d12_weapons import take_attacks
from .stats import (
    UNREADABLE,
    names_no_stat,
    read_typed_line,
    settle_stats,
    with_plain_cash,
)


def read_stat_block(draft: Draft, typed: str) -> StatBlock:
    """A typed line or a pasted block. A number that could be read in two ways is refused."""
    typed, attacks, unread_attacks = take_attacks(draft, with_plain_cash(draft.language, typed))
    if (pairs := read_typed_line(draft, typed)) is not None:
        stats, left_out = settle_stats(draft, pairs, headed=False)
        block = StatBlock(stats, signed_stats(pairs), left_out=left_out)
    else:
        block = BlockReader(draft, cleaned(typed)).read()
    block.attacks, block.left_out = attacks, [*block.left_out, *unread_attacks]
    if pairs != [] and not (block.stats or block.talents or block.gear or block.agendas or block.gm_notes or attacks):
        if block.left_out and names_no_stat(draft.language, block.left_out[0]):
            not_kept = Text("{typed} is not a stat on the sheet. To change stress, use /stress add or /stress remove.")
            raise Refusal(not_kept.given(typed=quoted(block.left_out[0])))
        raise Refusal(UNREADABLE.given(typed=quoted(plain(typed) or typed)))
    _bound_the_lists(block)
    return block


def _bound_the_lists(block: StatBlock) -> None:
    """A block can go to 50 characters at once, so no list in it may be much longer than a sheet holds."""
    if len(block.talents) > limits.LISTED:
        too_many = Text("That lists {count} talents, and a sheet can have {most}. Shorten the list.")
        raise Refusal(too_many.given(count=len(block.talents), most=limits.TALENTS))
    if len(block.gear) > limits.LISTED:
        too_many = Text("That lists {count} things, and a character carries at most {most}. Shorten the list.")
        raise Refusal(too_many.given(count=len(block.gear), most=limits.GEAR))
    prose = (block.notes, block.agendas, block.gm_notes, block.other_prose)
    if sum(map(len, prose)) > limits.NOTES:
        # Many short lines are joined into a few notes, so that none is lost.
        for lines in prose:
            lines[:] = pieces(" · ".join(lines))
