"""Which of a public card's choices are buttons, and which go in its one menu."""

from collections import Counter
from dataclasses import dataclass

from ...rules.campaign.stored import More, UndoTap
from ...rules.text import Sense, Text
from .card import CHOOSE, MENU_OPTIONS, Card, Choice, Style
from .phrases import commas

MOST_BUTTONS = 6
# So few choices take less room as buttons than a menu would.
FEW = 3
MORE = Sense("a button that shows more buttons", "More")

LabelledChoice = tuple[str, Choice]


@dataclass(frozen=True)
class Arrangement:
    buttons: list[LabelledChoice]
    menu: list[LabelledChoice]
    menu_title: str = ""


def arrange(card: Card, entries: list[LabelledChoice]) -> Arrangement:
    """What is asked comes first, as buttons. Whatever fits nowhere is behind "More"."""
    if len(entries) <= FEW and all(choice.style is not Style.IN_MENU for _, choice in entries):
        return Arrangement(entries, [])
    asked = [entry for entry in entries if entry[1].style is Style.ASKED]
    handy = [entry for entry in entries if entry[1].style is Style.HANDY]
    buttons = [*asked, *handy][:MOST_BUTTONS]
    shown = {id(choice) for _, choice in (*asked, *buttons)}
    menu = [entry for entry in entries if id(entry[1]) not in shown]

    # Undo is never left off, because it is also how a tap tells the bot which card it was made on.
    undo = next((entry for entry in menu if isinstance(entry[1].command, UndoTap)), None)
    more = _more(card, undo[1].command.entry if undo and isinstance(undo[1].command, UndoTap) else 0)
    if len(asked) > MOST_BUTTONS:
        buttons = [*asked[: MOST_BUTTONS - 1], more]
    if len(menu) > MENU_OPTIONS:
        last = [undo, more] if undo else [more]
        others = _small_groups_first([entry for entry in menu if entry is not undo])
        menu = others[: MENU_OPTIONS - len(last)] + last
    examples = commas(label for label, _ in menu[:FEW])
    return Arrangement(buttons, menu, card.language.say(Text("More: {examples}…", examples=examples)))


def _small_groups_first(entries: list[LabelledChoice]) -> list[LabelledChoice]:
    """Otherwise "Put out the fire on…" for thirty characters would push "Roll for everyone" off the menu."""
    sizes = Counter(choice.group for _, choice in entries)
    return sorted(entries, key=lambda entry: sizes[entry[1].group])


def _more(card: Card, entry: int) -> LabelledChoice:
    label = card.language.say(MORE)
    return label, Choice(label, More(entry=entry), CHOOSE, Style.HANDY)
