"""Gathers what each event has to say into one Card."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import singledispatch

from ...rules.alien.editions.edition import edition_of
from ...rules.core.command import Command, Once
from ...rules.core.common_events import PassedOver, ReasonGiven
from ...rules.core.event import Event
from ...rules.core.language import ENGLISH, Language, as_spoken_in
from ...rules.core.view import PUBLIC, View
from ...rules.state.character import Character
from ...rules.state.game import Game
from ...rules.state.stats import Stat
from ...rules.state.words import UserId
from ...rules.text import Listed, Phrase, Text, sentences
from .card import FOR_GM, Attachment, Card, Chart, Choice, Group, Place, Section, Style, Tone
from .folding import folded
from .marks import marking_commands
from .phrases import captioned, see_the_rulebook, stat_as_typed

# A ping's sentence is read in a notification, so it keeps only the latest few things said.
CALLS_KEPT = 4


@dataclass
class Block:
    """A heading and the lines under it."""

    heading: str = ""
    subject: Character | None = None
    lines: list[str] = field(default_factory=list)
    outcomes: list[Phrase] = field(default_factory=list)
    outcome_in_heading: Phrase | None = None
    is_title: bool = False
    stands_alone: bool = False  # It is worth showing even with no lines.


@dataclass
class Writer:
    """Words one card, for one view of the game, in one language.

    The wording of each event calls `head` and `say` for the text, `ping` for who must act, and `offer` for buttons. A
    card with one heading takes it as its title. With several, each becomes a section.
    """

    view: View
    language: Language
    caller: UserId
    last_id: int = 0
    title_for_several: Phrase | None = None  # The title of a card that has several headings, and none `as_title`.
    tone: Tone = Tone.PLAIN
    tone_override: Tone | None = None  # For example, a PC's hit on a monster is good news, though damage is not.
    attachment: Attachment | None = None
    chart: Chart | None = None
    shows_owed: bool = False
    _opening: Block = field(default_factory=Block)
    _edition: Text | None = None
    _blocks: list[Block] = field(default_factory=list)
    _asks: dict[str, Section] = field(default_factory=dict)
    _notes: list[str] = field(default_factory=list)
    _gaps: list[Text] = field(default_factory=list)
    _guesses: dict[str, dict[Stat, int]] = field(default_factory=dict)
    _calls: list[str] = field(default_factory=list)
    _pings: list[UserId] = field(default_factory=list)
    _choices: dict[tuple[Group, Command], Choice] = field(default_factory=dict)
    _subjects: defaultdict[str, set[int]] = field(default_factory=lambda: defaultdict(set))

    def __post_init__(self) -> None:
        self.language = as_spoken_in(self.game, self.language)
        self._marking = marking_commands(self.language)

    @property
    def game(self) -> Game:
        return self.view.game

    @property
    def _block(self) -> Block:
        return self._blocks[-1] if self._blocks else self._opening

    def _words(self, phrase: Phrase) -> str:
        mentioned: set[int] = set()
        words = self._marking.say(phrase, mentioned)
        self._subjects[words] |= mentioned
        return words

    def head(
        self,
        heading: Phrase,
        subject: Character | None = None,
        tone: Tone = Tone.PLAIN,
        outcome: Phrase | None = None,
        *,
        as_title: bool = False,
        stands_alone: bool = False,
    ) -> None:
        """Start a new block, which the lines that follow go under.

        `outcome` is one that the heading already names, so that `add_outcome` does not repeat it. A heading `as_title`
        becomes the card's title wherever it stands. Beside such a title, a heading with no lines is left out unless it
        `stands_alone`.
        """
        self._blocks.append(Block(self._words(heading), subject, [], [], outcome, as_title, stands_alone))
        self.raise_tone(tone)

    def add_outcome(self, outcome: Phrase, who: Character) -> None:
        """Add a word such as DEAD to the latest heading, if that is about this character, so that it is read first."""
        if self._block.subject is who and outcome is not self._block.outcome_in_heading:
            self._block.outcomes.append(outcome)

    def is_about(self, who: Character) -> bool:
        """Whether the latest heading already names them."""
        return self._block.subject is who

    def raise_tone(self, tone: Tone) -> None:
        self.tone = max(self.tone, tone)

    def open_with(self, line: Phrase, for_everyone: bool = False) -> None:
        """Add a line above every heading. With `for_everyone`, it is shown in each character's log."""
        self._opening.lines.append(self._words(line))
        if for_everyone:
            self._subjects[self._opening.lines[-1]] |= {character.id for character in self.game.characters}

    def say(self, line: Phrase, who: Character | None = None) -> None:
        """Add a line, naming whom it is about unless the heading already has."""
        self._block.lines.append(
            self._words(line if who is None or who is self._block.subject else captioned(who, line))
        )

    def say_all(self, lines: Iterable[Phrase]) -> None:
        for line in lines:
            self.say(line)

    @contextmanager
    def apart(self) -> Iterator[list[Block]]:
        """Gathers the headings and lines written inside, for the caller to `add_blocks` or to attach."""
        kept, self._blocks = self._blocks, [Block()]
        yield self._blocks
        self._blocks = kept

    def add_blocks(self, blocks: Iterable[Block]) -> None:
        self._blocks += blocks

    def ask(self, heading: Phrase, entries: Phrase) -> None:
        """Add a field that says who must act. Such a field is never cut for room."""
        self._asks[self._words(heading)] = Section(self._words(heading), (self._words(entries),))

    def note(self, reminder: Phrase) -> None:
        """Add a reminder to the card's footer."""
        self._notes.append(self._words(reminder))

    def note_see_rulebook(self, gap: Text) -> None:
        """For a rule that our sources lack. The footer sends the reader to the rulebook for it."""
        self._gaps.append(gap)

    def note_guesses(self, character: Character, guesses: dict[Stat, int]) -> None:
        if guesses:
            self._guesses.setdefault(self._words(character), {}).update(guesses)

    def add_ping_text(self, sentence: Phrase) -> None:
        """Add a sentence to the message that holds the pings. It is shown only if someone is pinged."""
        self._calls.append(self._words(sentence))

    def ping(self, character: Character, sentence: Phrase) -> None:
        self.add_ping_text(sentence)
        if character.player:
            self._pings.append(character.player)

    def ping_whoever_plays(self, character: Character, sentence: Phrase) -> None:
        if character.player:
            self.ping(character, sentence)
        else:
            self.ping_gm(sentence)

    def ping_gm(self, sentence: Phrase) -> None:
        self.add_ping_text(sentence)
        self._pings += self.view.outside_undo.gms_to_ping

    @contextmanager
    def offered_apart(self) -> Iterator[list[Choice]]:
        """Gathers the choices offered inside, for the caller to arrange and `add_choices`."""
        kept, self._choices = self._choices, {}
        gathered: list[Choice] = []
        yield gathered
        gathered += self._choices.values()
        self._choices = kept

    def add_choices(self, choices: Iterable[Choice]) -> None:
        self._choices |= {(choice.group, choice.command): choice for choice in choices}

    def offer(
        self,
        label: Phrase,
        command: Command,
        group: Group = FOR_GM,
        style: Style = Style.OPTIONAL,
        *,
        who: Character | None = None,
        detail: Phrase | None = None,
        hint: Phrase = "",
    ) -> None:
        """Add a button or a menu entry that runs a command.

        `who` is the character that it is for. `detail` is added to the label only if two labels are the same, and
        `hint` is shown under a menu entry.
        """
        owner, told_apart_by = who.player if who else None, self._words(detail or who or "")
        choice = Choice(
            self._words(label), command, group, style, told_apart_by, owner, ENGLISH.say(label), self._words(hint)
        )
        self._choices.setdefault((group, command), choice)

    def once(self, command: Command, this_turn: bool = False) -> Once:
        """Wrap a command so that its button works only once. With `this_turn`, it also stops when the turn ends."""
        return Once(card=self.last_id, this_turn=this_turn, command=command)

    def name_edition(self) -> None:
        """Put the edition's name in the footer. Call it on any card that rolls on one of the book's tables."""
        self._edition = edition_of(self.game).label

    def _take_title(self) -> tuple[str, list[str], list[Block]]:
        """The card's title, the lines straight under it, and the blocks that are left to become sections."""
        blocks, lines = self._blocks, self._opening.lines
        if chosen := next((block for block in reversed(blocks) if block.is_title), None):
            blocks = [block for block in blocks if block.lines or block.stands_alone]
            # If something happened before the title's own block, that block stays in its place as a section too.
            if blocks and blocks[0] is chosen:
                lines, blocks = lines + chosen.lines, blocks[1:]
            return self.heading_of(chosen), lines, blocks
        about_one_thing = len(blocks) == 1 and not lines
        if blocks and (about_one_thing or not self.title_for_several):
            return self.heading_of(blocks[0]), lines + blocks[0].lines, blocks[1:]
        return self._words(self.title_for_several or Text("Meanwhile")), lines, blocks

    def finish(self) -> Card:
        title, lines, blocks = self._take_title()
        return Card(
            language=self.language,
            title=title,
            tone=self.tone_override or self.tone,
            lines=tuple(lines),
            sections=tuple(Section(self.heading_of(block), tuple(block.lines)) for block in blocks),
            asks=tuple(self._asks.values()),
            notes=(*dict.fromkeys(self._notes), *map(self._words, self._caveats())),
            call=" ".join(list(dict.fromkeys(self._calls))[-CALLS_KEPT:]) if self._pings else "",
            pings=tuple(dict.fromkeys(self._pings)) if self.view.audience is PUBLIC else (),
            choices=self._ordered_choices(),
            attachment=self.attachment,
            chart=self.chart,
            private=self.view.audience is not PUBLIC,
            subjects=self._subjects,
        )

    def heading_of(self, block: Block) -> str:
        heading = " · ".join([block.heading, *dict.fromkeys(map(self._words, block.outcomes))])
        self._subjects[heading] |= self._subjects[block.heading]
        return heading

    def _caveats(self) -> Iterator[Text]:
        if self._gaps:
            yield see_the_rulebook(dict.fromkeys(self._gaps))
        for name, guesses in self._guesses.items():
            stats = Listed(sentences(stat_as_typed(stat), value) for stat, value in guesses.items())
            yield Text("Guessed for {who}: {stats}.", who=name, stats=stats)
        if self._guesses:
            yield Text("/character edit stats: sets the real numbers.")
        if self._edition:
            yield self._edition

    def _ordered_choices(self) -> tuple[Choice, ...]:
        """Those who are asked come first. Otherwise groups go by their place, then in the order first offered."""
        groups = list(dict.fromkeys(choice.group for choice in self._choices.values()))

        def rank(choice: Choice) -> tuple[bool, Place, int]:
            return choice.style is not Style.ASKED, choice.group.place, groups.index(choice.group)

        return tuple(sorted(self._choices.values(), key=rank))


@singledispatch
def describe(event: Event, writer: Writer) -> None:
    """Put one event into words. Each cards module registers the events of its rules."""
    raise NotImplementedError(f"No wording for {type(event).__name__}")


def describe_all(events: Sequence[Event], writer: Writer) -> None:
    for event in folded(events):
        describe(event, writer)


@describe.register
def _reason_given(event: ReasonGiven, writer: Writer) -> None:
    writer.open_with(Text("Reason: {reason}", reason=event.reason), for_everyone=True)


@describe.register
def _passed_over(event: PassedOver, writer: Writer) -> None:
    writer.note(Text("Passed over: {why}", why=event.why))
