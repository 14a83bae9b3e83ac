"""Private cards for when a command is refused or fails."""

from ..rules.refusal import Refusal
from .card import Card, Choice, Style


def sentence(text: str) -> Card:
    return Card("", lines=(text,), private=True)


def refusal_card(refusal: Refusal) -> Card:
    choices = tuple(Choice(label, command, "Choose", Style.ASKED) for label, command in refusal.offers)
    return Card("", lines=(str(refusal),), choices=choices, private=True)


BUG = sentence("Something went wrong inside the bot, and nothing was changed. Its host can see why in the log.")
CARD_LOST = sentence("The bot could not show its answer. /status and /log show where the game stands.")
UNKNOWN_BUTTON = sentence("This version of the bot does not know that button. /status has fresh ones.")
RESTARTING = sentence("The bot is stopping, so nothing was changed. Try again once it is back.")
UNREADABLE = sentence(
    "This game's saved data cannot be read, so nothing was changed. "
    "It is kept as it is: ask the bot's host to run panicbot doctor."
)


def cannot_save(because: str) -> Card:
    return sentence(
        f"The bot cannot save just now, because {because}. Nothing was changed: tell its host, then try again."
    )
