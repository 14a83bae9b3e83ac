"""The headings of a card that is being written, and which of them becomes its title."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto

from ...rules.state.character import Character
from ...rules.text import Listed, Phrase, Plural, Text


class Gravity(IntEnum):
    """The things that take a card's title from whatever else happened, from least to most."""

    PANIC = auto()
    KNOCKOUT = auto()
    BROKEN = auto()
    DEATH = auto()


@dataclass(eq=False)
class Block:
    """A heading and the lines under it."""

    heading: str = ""
    subject: Character | None = None
    lines: list[str] = field(default_factory=list)
    outcomes: list[Phrase] = field(default_factory=list)
    outcome_in_heading: Phrase | None = None
    is_title: bool = False
    stands_alone: bool = False  # It is worth showing even with no lines.
    passing: bool = False  # The heading will soon be out of date, as "Ada's turn" or "Ada is about to hit" will.
    is_a_turn: bool = False  # Even so, it stays above any lines that are kept, since it says whose they are.


@dataclass(frozen=True)
class Headline:
    """Something grave that happened to one character. `block` is the one whose heading says so, if any does."""

    gravity: Gravity
    who: Character
    block: Block | None
    severity: int = 0  # Among panic responses, the worst is the headline.


def gravest(headlines: Sequence[Headline]) -> list[Headline]:
    worst = max((headline.gravity for headline in headlines), default=None)
    tied = [headline for headline in headlines if headline.gravity is worst]
    return [max(tied, key=lambda headline: headline.severity)] if worst is Gravity.PANIC else tied


def title_of_a_fall(headlines: Sequence[Headline]) -> Phrase:
    """For headlines that are all of one kind of fall."""
    fallen = list({headline.who.id: headline.who for headline in headlines}.values())
    if headlines[0].gravity is Gravity.DEATH:
        title = Plural("{names} dies", "{names} die", len(fallen))
    elif headlines[0].gravity is Gravity.KNOCKOUT:
        title = Plural("{names} falls Unconscious", "{names} fall Unconscious", len(fallen))
    else:
        title = Plural("{names} is Broken", "{names} are Broken", len(fallen))
    return title.given(names=Listed(fallen, most=4))


def worth_showing(blocks: Sequence[Block]) -> Iterator[Block]:
    return (block for block in blocks if block.lines or block.stands_alone)


@dataclass
class Outline:
    """A card's text as it is written: some opening lines, then blocks."""

    opening: Block = field(default_factory=Block)
    blocks: list[Block] = field(default_factory=list)
    headlines: list[Headline] = field(default_factory=list)
    details: set[str] = field(default_factory=set)  # Lines that go behind the "Details" button.
    passing: set[str] = field(default_factory=set)  # Lines that are dropped when the card is redrawn.

    @property
    def latest(self) -> Block:
        return self.blocks[-1] if self.blocks else self.opening

    def take_title(self, title_for_several: Phrase | None) -> tuple[Block | Phrase, list[str], list[Block]]:
        """The card's title, the lines straight under it, and the blocks that are left to become sections."""
        blocks, lines = self.blocks, self.opening.lines
        chosen = next((block for block in reversed(blocks) if block.is_title), None)
        if chosen:
            blocks = list(worth_showing(blocks))
        elif blocks and (not title_for_several or (len(blocks) == 1 and not lines)):
            chosen = blocks[0]

        worst = gravest(self.headlines)
        if worst and not (chosen and all(headline.block is chosen for headline in worst)):
            # The heading that would have been the title stays in view, as a section.
            blocks = [block for block in self.blocks if block is chosen or block in blocks]
            if worst[0].gravity is not Gravity.PANIC:
                return title_of_a_fall(worst), lines, blocks
            chosen = worst[0].block
        if chosen is None:
            return title_for_several or Text("Meanwhile"), lines, blocks
        # If something happened before the title's own block, that block stays in its place as a section too.
        if blocks and blocks[0] is chosen:
            return chosen, lines + chosen.lines, blocks[1:]
        return chosen, lines, blocks
