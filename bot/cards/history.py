"""Cards for undo and the log."""

from ..rules.campaign import LogPage, Restored, Undone
from ..rules.entries import Entry
from ..rules.state import Character
from ..rules.terms import UserId
from .card import SOMEONE, Card, Choice, Section, time_mark, user_mark
from .phrases import faces
from .turns import differences
from .writer import Writer, tell

LINES_AN_ENTRY, DICE_SHOWN = 12, 40


def _author(user: UserId | None) -> str:
    return user_mark(user) if user else SOMEONE


def _dice(dice: list[int]) -> str:
    return faces(dice[:DICE_SHOWN]) + (" and more" if dice[DICE_SHOWN:] else "")


@tell.register
def _undone(event: Undone, card: Writer) -> None:
    card.head(f"Undone: {event.title}")
    card.say(f"That action, by {_author(event.by)}, is taken back.")
    if event.dice or event.by_hand:
        card.say(f"Dice thrown away: {_dice(event.dice) or event.by_hand[0]}")
    card.shows_owed = True


@tell.register
def _restored(event: Restored, card: Writer) -> None:
    if not event.after:
        card.say(f"{event.who.name} is no longer in the game.")
    elif not event.before:
        stress = f", with stress {event.after.stress}" if event.after.stress and card.game.uses_stress else ""
        card.say(f"{event.who.name} is in the game{stress}.")
    elif changes := differences(event.before, event.after):
        card.say(", ".join(changes), event.who)


def _lines_about(entry: Entry, character: Character | None) -> list[str]:
    title, *lines = entry.card
    if character and character.name not in title:
        about, heading = [], ""
        for line in lines:
            heading = heading if line.startswith(" ") else line
            if character.name in line + heading or heading.startswith("Reason:"):
                about.append(line)
        # Under an earlier name, nothing will match.
        lines = about if any(character.name in line for line in about) else lines
    return [line.strip() for line in lines]


def log_card(entries: list[Entry], character: Character | None, older: LogPage | None) -> Card:
    sections = []
    for entry in entries:
        lines = _lines_about(entry, character)
        if lines[LINES_AN_ENTRY:] and not character:
            lines[LINES_AN_ENTRY:] = ["… /log who: shows all of one character's part."]
        dice = [f"Dice: {_dice(entry.dice)}"] if entry.dice else []
        byline = f"{entry.command} by {_author(entry.user)}, {time_mark(entry.at)}"
        sections.append(Section(entry.card[0] + (" (undone)" if entry.undone else ""), (byline, *lines, *dice)))
    return Card(
        f"Log: {character.name}" if character else "Log",
        lines=() if entries else ("Nothing has happened yet.",),
        sections=tuple(sections),
        choices=(Choice("Older", older, "Pages"),) if older else (),
        private=True,
    )
