"""The kinds of d12 check. A called roll saves its kind, so these are part of the saved format."""

from ..text import Sense, Word


class CheckKind(Word):
    OTHER = "other", Sense("kind of check", "other")
    PHYSICAL = "physical", Sense("kind of check", "physical")
    DEFENSE = "defense", Sense("kind of check", "defense")
    GRAB = "grab", Sense("kind of check", "grab")
    MOBILITY = "mobility", Sense("kind of check", "mobility")
    SQUEEZE = "squeeze", Sense("kind of check", "squeeze")
    BALANCE = "balance", Sense("kind of check", "balance")
    LIMP = "limp", Sense("kind of check", "limp")
    GUARD = "guard", Sense("kind of check", "guard")
    HANDLE = "handle", Sense("kind of check", "handle")
    CLEAN = "clean", Sense("kind of check", "clean")
    AWARENESS = "awareness", Sense("kind of check", "awareness")
