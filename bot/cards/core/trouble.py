"""Private cards for when a command is refused or fails."""

from dataclasses import replace

from ...rules.core.language import Language
from ...rules.core.refusal import Refusal
from ...rules.text import Phrase, Text
from .card import CHOOSE, Card, Choice, Style
from .marks import marking_commands

BUG = Text("Something went wrong inside the bot, and nothing was changed. Its host can see why in the log.")
CARD_LOST = Text("The bot could not show its answer. /status and /log show where the game stands.")
UNKNOWN_BUTTON = Text("This version of the bot does not know that button. Use /status to get new ones.")
RESTARTING = Text("The bot is stopping, so nothing was changed. Try again once it is back.")
UNREADABLE = Text(
    "This game's saved data cannot be read, so nothing was changed. The data is kept as it is. Ask "
    "the bot's host to run `panicbot doctor`."
)


def cannot_save(trouble: Phrase) -> Text:
    return Text(
        "The bot cannot save just now, because {trouble}. Nothing was changed: tell its host, then try again.",
        trouble=trouble,
    )


def one_sentence(language: Language, sentence: Phrase) -> Card:
    return Card(language, title="", lines=(marking_commands(language).say(sentence),), private=True)


def refusal_card(language: Language, refusal: Refusal) -> Card:
    choices = tuple(
        Choice(language.say(label), command, CHOOSE, Style.ASKED, unsaid_label=label)
        for label, command in refusal.offers
    )
    return replace(one_sentence(language, refusal.sentence), choices=choices)
