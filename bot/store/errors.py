"""What can go wrong with storage, in words for whoever has to mend it."""

from ..rules.core.language import ENGLISH
from ..rules.text import Phrase


class StoreError(Exception):
    """The database file cannot be opened, copied or claimed. The message is for the host."""


class _WithReason(Exception):
    def __init__(self, why: Phrase) -> None:
        self.why = why

    def __str__(self) -> str:
        return ENGLISH.say(self.why)


class CannotSave(_WithReason):
    """The database cannot be used just now. Nothing was changed."""


class UnreadableDocument(_WithReason):
    """A saved game or an imported file cannot be read. `why` names the place."""


class GameChanged(Exception):
    """Another program saved this game after it was read here. Nothing was changed."""
