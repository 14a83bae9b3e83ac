"""Cards for undo and the log."""

from collections.abc import Sequence

from ...rules.campaign.history import Appeared, Entry, LogText, Undone, Vanished
from ...rules.campaign.stored import LogPage, Missed
from ...rules.core.event import Event
from ...rules.screen.panels import SheetCommand
from ...rules.state.character import Character
from ...rules.text import Phrase, Text
from ..core.card import Card, Group, Style
from ..core.marks import MARK, DieKind, dice_mark, time_mark, user_mark
from ..core.phrases import bracketed, bullet, d6, dotted
from ..core.writer import Writer, describe

LINES_AN_ENTRY, DICE_SHOWN = 12, 40
# A run of 120 rounds would otherwise put megabytes into one entry.
LINES_KEPT = DICE_KEPT = 300
SOMEONE = Text("someone")
_PAGES = Group(Text("Pages"))


def log_text_of(card: Card, events: Sequence[Event], dice: list[int]) -> LogText:
    kept = card.lines_with_subjects()[:LINES_KEPT]
    characters = sorted({character.id for event in events for character in event.characters()})
    return LogText([line for line, _ in kept], [sorted(subjects) for _, subjects in kept], characters, dice[:DICE_KEPT])


def dice_on(card: Card) -> list[int]:
    marks = MARK.findall("\n".join(card.text_lines()[:LINES_KEPT]))
    return [int(face) for kind, shown in marks if kind in tuple(DieKind) for face in shown.split()]


def _author(entry: Entry) -> Phrase:
    return user_mark(entry.user) if entry.user else SOMEONE


def _dice(dice: list[int]) -> Phrase:
    shown = dice_mark(DieKind.OTHER, dice[:DICE_SHOWN])
    return Text("{faces} and more", faces=shown) if dice[DICE_SHOWN:] else shown


@describe.register
def _undone(event: Undone, writer: Writer) -> None:
    entry, log_text = event.entry, event.entry.told_to(writer.view.audience)
    writer.head(Text("Undone: {title}", title=log_text.lines[0]))
    writer.say(Text("That action by {user} is taken back.", user=_author(entry)))
    if log_text.dice or entry.dice_by_hand:
        dice = _dice(log_text.dice) if log_text.dice else bracketed(d6(entry.dice_by_hand[0]), Text("rolled by hand"))
        writer.say(Text("These dice no longer count: {dice}", dice=dice))
    writer.shows_owed = True


@describe.register
def _appeared(event: Appeared, writer: Writer) -> None:
    stress = event.who.mind.stress
    line = (
        Text("{who} is in the game, with stress {stress}.", stress=stress) if stress else Text("{who} is in the game.")
    )
    writer.say(line.given(who=event.who))


@describe.register
def _vanished(event: Vanished, writer: Writer) -> None:
    writer.say(Text("{who} is no longer in the game.", who=event.who))


def _lines_about(log_text: LogText, character: Character | None) -> list[str]:
    """Under the title. A card that is about the character as a whole, or does not say whom it is about, is all kept."""
    lines = log_text.lines[1:]
    if character and log_text.subjects and character.id not in log_text.subjects[0]:
        theirs = [line for line, subjects in zip(lines, log_text.subjects[1:], strict=True) if character.id in subjects]
        lines = theirs or lines
    return [line.strip() for line in lines]


def log_card(writer: Writer, entries: list[Entry], character: Character | None, older: LogPage | None) -> Card:
    """One page of the log. With a `character`, each action shows only the lines about them."""
    writer.head(Text("Log: {who}", who=character) if character else Text("Log"), as_title=True)
    if not entries:
        writer.say(Text("Nothing has happened yet."))
    for entry in entries:
        log_text = entry.told_to(writer.view.audience)
        writer.head(
            bracketed(log_text.lines[0], Text("undone") if entry.undone else Text("secret") if entry.secret else None)
        )
        byline = (
            Text("/{command} by {user}, {time}", command=entry.slash)
            if entry.slash
            else Text("a tap by {user}, {time}")
        )
        writer.say(byline.given(user=_author(entry), time=time_mark(entry.at)))
        lines = _lines_about(log_text, character)
        writer.say_all(lines if character else lines[:LINES_AN_ENTRY])
        if lines[LINES_AN_ENTRY:] and not character:
            writer.say(Text("… Give /log a character in `who` to see all the lines about them."))
        if log_text.dice:
            writer.say(Text("Dice: {dice}", dice=_dice(log_text.dice)))
    if older:
        writer.offer(Text("Older"), older, _PAGES)
    return writer.finish()


def details_card(writer: Writer, entries: list[Entry]) -> Card:
    """All that the log has of the actions on one message, with their arithmetic."""
    writer.head(Text("Details"), as_title=True)
    for entry in entries:
        title, *lines = entry.told_to(writer.view.audience).lines
        writer.head(title, stands_alone=True)
        writer.say_all(line.strip() for line in lines)
    return writer.finish()


def missed_card(writer: Writer, entries: list[Entry], later: Missed | None) -> Card:
    writer.head(Text("What you missed"))
    if not entries:
        writer.say(Text("Nothing has happened since your last action."))
    for entry in entries:
        summary = _in_one_line(entry.told_to(writer.view.audience))
        writer.say(bullet(bracketed(summary, Text("undone") if entry.undone else None)))
    if later:
        writer.offer(Text("What happened next?"), later, _PAGES, Style.ASKED)
    writer.offer(Text("My sheet"), SheetCommand(), _PAGES)
    return writer.finish()


def _in_one_line(log_text: LogText) -> Phrase:
    """The title. If that names nobody, as "Stress rises" does, the first few lines that name someone follow it."""
    title, *lines = log_text.lines
    if not log_text.subjects or log_text.subjects[0]:
        return title
    named = [line.strip(" ▰▱") for line, subjects in zip(lines, log_text.subjects[1:], strict=True) if subjects]
    return dotted([title, *named[:3], "…" if named[3:] else None])
