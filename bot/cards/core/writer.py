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
from ...rules.core.language import Language, as_spoken_in
from ...rules.core.view import PUBLIC, View
from ...rules.state.character import Character
from ...rules.state.game import Game
from ...rules.state.prompts import Debt
from ...rules.state.stats import Stat
from ...rules.state.words import UserId
from ...rules.text import Listed, Phrase, Text, sentences
from .blocks import Block, Gravity, Headline, Outline
from .card import FOR_GM, Attachment, Card, Chart, Choice, Group, Place, Section, Style, Tone
from .folding import folded
from .marks import marking_commands
from .phrases import captioned, see_the_rulebook, stat_as_typed
from .pings import Pings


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
    shows_owed: bool = False  # The card lists all that the game waits for, and not only what its own events ask.
    asked_debts: set[type[Debt]] = field(default_factory=set)  # The kinds of roll or choice that its events are about.
    asked_to_push: set[int] = field(default_factory=set)  # By character.
    outline: Outline = field(default_factory=Outline)
    _edition: Text | None = None
    _asks: dict[str, Section] = field(default_factory=dict)
    _notes: list[str] = field(default_factory=list)
    _gaps: list[Text] = field(default_factory=list)
    guesses: dict[int, dict[Stat, int]] = field(default_factory=dict)  # By character.
    _pings: Pings = field(default_factory=Pings)
    _choices: dict[tuple[Group, Command], Choice] = field(default_factory=dict)
    _subjects: defaultdict[str, set[int]] = field(default_factory=lambda: defaultdict(set))

    def __post_init__(self) -> None:
        # Typed text is read without the words that only this game uses on its cards.
        self.typed_language = self.language
        self.language = as_spoken_in(self.game, self.language)
        self._marking = marking_commands(self.language)

    @property
    def game(self) -> Game:
        return self.view.game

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
        passing: bool = False,
        is_a_turn: bool = False,
    ) -> None:
        """Start a new block, which the lines that follow go under.

        `outcome` is one that the heading already names, so that `add_outcome` does not repeat it. A heading `as_title`
        becomes the card's title wherever it stands. Beside such a title, a heading with no lines is left out unless it
        `stands_alone`. A `passing` heading is dropped when the card is redrawn, and so is an empty turn's.
        """
        self.outline.blocks.append(
            Block(
                self._words(heading), subject, [], [], outcome, as_title, stands_alone, passing or is_a_turn, is_a_turn
            )
        )
        self.raise_tone(tone)

    def add_outcome(self, outcome: Phrase, who: Character) -> None:
        """Add a word such as DEAD to the latest heading, if that is about this character, so that it is read first."""
        if self.outline.latest.subject is who and outcome is not self.outline.latest.outcome_in_heading:
            self.outline.latest.outcomes.append(outcome)

    def add_headline(self, gravity: Gravity, who: Character, severity: int = 0) -> None:
        """Make a death, someone Broken or a panic response the card's title, unless something graver happens."""
        says_so = self.outline.latest.subject is who and not self.outline.latest.passing
        self.outline.headlines.append(Headline(gravity, who, self.outline.latest if says_so else None, severity))

    def is_about(self, who: Character) -> bool:
        """Whether the latest heading already names them."""
        return self.outline.latest.subject is who

    def raise_tone(self, tone: Tone) -> None:
        self.tone = max(self.tone, tone)

    def open_with(self, line: Phrase, for_everyone: bool = False) -> None:
        """Add a line above every heading. With `for_everyone`, it is shown in each character's log."""
        self.outline.opening.lines.append(self._words(line))
        if for_everyone:
            self._subjects[self.outline.opening.lines[-1]] |= {character.id for character in self.game.characters}

    def say(self, line: Phrase, *, passing: bool = False) -> None:
        """Add a line. A `passing` one is only advice for the moment, and is dropped when the card is redrawn."""
        self.outline.latest.lines.append(self._words(line))
        if passing:
            self.outline.passing.add(self.outline.latest.lines[-1])

    def say_figure(self, figure: Phrase, who: Character) -> None:
        """Add a line such as `Health 3 → 1`, with the character's name in front unless the heading has it.

        A sentence names its own subject instead, because not every language can put a name in front of one.
        """
        self.say(figure if self.is_about(who) else captioned(who, figure))

    def say_in_details(self, arithmetic: Phrase) -> None:
        """Add a line that a public card keeps behind its "Details" button."""
        self.say(arithmetic)
        if self.view.audience is PUBLIC:
            self.outline.details.add(self.outline.latest.lines[-1])

    def say_all(self, lines: Iterable[Phrase]) -> None:
        for line in lines:
            self.say(line)

    @contextmanager
    def apart(self) -> Iterator[list[Block]]:
        """Gathers the headings and lines written inside, for the caller to `add_blocks` or to attach."""
        kept, self.outline.blocks = self.outline.blocks, [Block()]
        yield self.outline.blocks
        self.outline.blocks = kept

    def add_blocks(self, blocks: Iterable[Block]) -> None:
        self.outline.blocks += blocks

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
            self.guesses.setdefault(character.id, {}).update(guesses)

    def add_news(self, sentence: Phrase) -> None:
        """Add a sentence above the pings, such as "Ada screams." It is shown only if someone is pinged."""
        self._pings.add_news(self._words(sentence))

    def ping(self, character: Character, request: Phrase) -> None:
        if character.player:
            self._pings.add(character.player, self._words(request))

    def ping_whoever_plays(self, character: Character, sentence: Phrase) -> None:
        if character.player:
            self.ping(character, sentence)
        else:
            self.ping_gm(sentence)

    def ping_gm(self, request: Phrase) -> None:
        for gm in self.view.outside_undo.gms_to_ping:
            self._pings.add(gm, self._words(request), as_gm=True)

    @contextmanager
    def without_pings(self) -> Iterator[None]:
        """For an account of things that are over by now."""
        kept, self._pings = self._pings, Pings()
        yield
        self._pings = kept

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
        choice = Choice(self._words(label), command, group, style, told_apart_by, owner, self._words(hint), label)
        self._choices.setdefault((group, command), choice)

    @property
    def choices(self) -> list[Choice]:
        return list(self._choices.values())

    def once(self, command: Command, this_turn: bool = False) -> Once:
        """Wrap a command so that its button works only once. With `this_turn`, it also stops when the turn ends."""
        return Once(card=self.last_id, this_turn=this_turn, command=command)

    def name_edition(self) -> None:
        """Put the edition's name in the footer. Call it on any card that rolls on one of the book's tables."""
        self._edition = edition_of(self.game).label

    def _lasting_lines(self) -> list[str]:
        """What the card says, for a later action to keep in view."""
        kept = list(self.outline.opening.lines)
        for block in self.outline.blocks:
            lines = [
                line for line in block.lines if line not in self.outline.passing and line not in self.outline.details
            ]
            if (lines and block.is_a_turn) or ((lines or block.stands_alone) and not block.passing):
                kept.append(self.heading_of(block))
            kept += lines
        return kept

    def finish(self) -> Card:
        title, lines, blocks = self.outline.take_title(self.title_for_several)
        heading = self.heading_of(title) if isinstance(title, Block) else self._words(title)
        is_public = self.view.audience is PUBLIC

        def unsaid(lines: list[str]) -> tuple[str, ...]:
            # A title such as "Ada dies" is not said again in a line below it.
            return tuple(line for line in lines if line != f"{heading}.")

        return Card(
            language=self.language,
            title=heading,
            tone=self.tone_override or self.tone,
            lines=unsaid(lines),
            sections=tuple(Section(self.heading_of(block), unsaid(block.lines)) for block in blocks),
            asks=tuple(self._asks.values()),
            notes=(*dict.fromkeys(self._notes), *map(self._words, self._caveats())),
            news=self._pings.news() if is_public else "",
            calls=self._pings.calls() if is_public else (),
            choices=self._ordered_choices(),
            attachment=self.attachment,
            chart=self.chart,
            private=not is_public,
            subjects=self._subjects,
            details=frozenset(self.outline.details),
            lasting_lines=tuple(self._lasting_lines()),
            gravity=max((headline.gravity for headline in self.outline.headlines), default=None),
        )

    def heading_of(self, block: Block) -> str:
        heading = " · ".join([block.heading, *dict.fromkeys(map(self._words, block.outcomes))])
        self._subjects[heading] |= self._subjects[block.heading]
        return heading

    def _caveats(self) -> Iterator[Text]:
        if self._gaps:
            yield see_the_rulebook(dict.fromkeys(self._gaps))
        for who in self.game.characters:
            if guesses := self.guesses.get(who.id):
                stats = Listed(sentences(stat_as_typed(stat), value) for stat, value in guesses.items())
                yield Text("The bot guessed {stats} for {who}, because the sheet does not say.", who=who, stats=stats)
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
    writer.note(event.why)
