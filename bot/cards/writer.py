"""Gathers what each event has to say into one Card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import singledispatch

from ..rules.action import Command, Event, ReasonGiven, Table
from ..rules.state import Character
from ..rules.terms import UserId
from ..rules.text import listed
from ..rules.who import PassedOver
from .card import Attachment, Card, Choice, Section, Style, Tone
from .phrases import see_the_rulebook, stat_as_typed


@dataclass
class Block:
    heading: str = ""
    subject: Character | None = None
    lines: list[str] = field(default_factory=list)
    # The line about each character's Unaware, and the Tier that it started from.
    unaware: dict[int, tuple[str, int]] = field(default_factory=dict)


class Writer:
    """A card about one thing takes that thing's heading as its title; with several, each is a section."""

    def __init__(self, table: Table, title: str) -> None:
        self.table, self.game = table, table.game
        self.title = title
        self.tone = Tone.PLAIN
        self.reason = ""
        self.blocks = [Block()]
        self.asks: list[Section] = []
        self.order: Section | None = None
        self.notes: dict[str, None] = {}
        self.guesses: dict[str, dict[str, int]] = {}
        self.gaps: dict[str, None] = {}
        self.calls: dict[str, None] = {}
        self.pings: dict[UserId, None] = {}
        self.choices: dict[Command, Choice] = {}
        self.attachment: Attachment | None = None
        self.shows_owed = False
        self.fixed_title = False

    def head(self, heading: str, subject: Character | None = None, tone: Tone = Tone.PLAIN) -> None:
        self.blocks.append(Block(heading, subject))
        self.darken(tone)

    def add_to_heading(self, outcome: str, who: Character) -> None:
        """Outcome first: a chain's worst moment belongs in its heading."""
        block = self.blocks[-1]
        if block.subject is who and outcome not in block.heading.removeprefix(who.name):
            block.heading += f" · {outcome}"

    def darken(self, tone: Tone) -> None:
        self.tone = max(self.tone, tone)

    def say(self, line: str, who: Character | None = None) -> None:
        """Add a line, naming whom it is about unless the heading already has."""
        block = self.blocks[-1]
        block.lines.append(line if who is None or who is block.subject else f"{who.name}: {line}")

    def say_all(self, lines: Iterable[str]) -> None:
        self.blocks[-1].lines.extend(lines)

    def note(self, reminder: str) -> None:
        if reminder:
            self.notes[reminder] = None

    def note_guesses(self, character: Character, guesses: dict[str, int]) -> None:
        if guesses:
            self.guesses.setdefault(character.name, {}).update(guesses)

    def ping(self, character: Character, call: str) -> None:
        self.calls[call] = None
        if character.player:
            self.pings[character.player] = None

    def offer(
        self,
        label: str,
        command: Command,
        group: str = "GM",
        style: Style = Style.OPTIONAL,
        *,
        who: Character | None = None,
        detail: str = "",
    ) -> None:
        owner, name = (who.player, who.name) if who else (None, "")
        self.choices.setdefault(command, Choice(label, command, group, style, detail or name, owner))

    def _caveats(self) -> Iterator[str]:
        if self.gaps:
            yield see_the_rulebook(self.gaps)
        for name, guesses in self.guesses.items():
            yield f"Guessed for {name}: {listed(f'{stat_as_typed(stat)} {value}' for stat, value in guesses.items())}."
        if self.guesses:
            yield "/character edit stats: sets the real numbers."

    def _ordered_choices(self) -> tuple[Choice, ...]:
        """Those who are asked come first, and the GM's tools last."""
        groups = [each.group for each in self.choices.values()]
        rank = {group: (group == "GM", group == "Next turn", groups.index(group)) for group in set(groups)}
        return tuple(sorted(self.choices.values(), key=lambda each: (each.style is not Style.ASKED, rank[each.group])))

    def finish(self, private: bool) -> Card:
        opening, *blocks = self.blocks
        title, lines = self.title, opening.lines
        if len(blocks) == 1 and not lines and not self.fixed_title:
            title, lines, blocks = blocks[0].heading, blocks[0].lines, []
        return Card(
            title=title,
            tone=self.tone,
            lines=tuple(filter(None, (self.reason, *lines))),
            sections=tuple(Section(block.heading, tuple(block.lines)) for block in blocks),
            asks=(*self.asks, *filter(None, [self.order])),
            notes=(*self.notes, *self._caveats()),
            call=" ".join(list(self.calls)[-4:]) if self.pings else "",
            pings=tuple(self.pings),
            choices=self._ordered_choices(),
            attachment=self.attachment,
            private=private,
        )


@singledispatch
def tell(event: Event, card: Writer) -> None:
    """Put one event into words. Each cards module registers the events of its rules."""
    raise NotImplementedError(f"No wording for {type(event).__name__}")


@tell.register
def _reason_given(event: ReasonGiven, card: Writer) -> None:
    card.reason = f"Reason: {event.reason}"


@tell.register
def _passed_over(event: PassedOver, card: Writer) -> None:
    card.note(f"Passed over: {event.who.name} {event.why}.")
