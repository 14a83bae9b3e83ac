"""What belongs to a game, but is not taken back by undo."""

from dataclasses import dataclass, field
from typing import Annotated

from . import limits
from .bounds import Count, Id, Minutes, at_most
from .words import RoleId, UserId


@dataclass(slots=True)
class RestProposal:
    id: Id
    minutes: Minutes
    characters: Annotated[list[Id], at_most(limits.CHARACTERS)]
    safe: bool
    clock: Minutes | None = None  # The game's time when it was made. Once that has moved on, nobody is reminded of it.


@dataclass(slots=True)
class GmRequest:
    """A command that a player has asked the GM to allow. What they typed is in the store, under the id `typed`."""

    id: Id
    user: UserId
    typed: Id
    expires: Count
    slash: str
    characters: Annotated[list[Id], at_most(limits.CHARACTERS)]
    may_lower: bool = False  # It would end a condition that the GM could lower instead.


@dataclass(frozen=True, slots=True)
class Posted:
    """A message that the bot keeps up to date."""

    channel: int
    message: int


@dataclass(slots=True)
class RestoredRolls:
    """Rolls that an undo or an import brought back.

    "Roll for everyone" must cover only the rolls that its card showed. Ids only grow, so they also tell the time: a
    card that was posted between the ids `since` and `until` did not show these.
    """

    prompts: Annotated[list[Id], at_most(None)]
    since: Id
    until: Id


@dataclass(slots=True)
class Wait:
    """Something that the game is waiting for, in real time."""

    id: Id  # Of the prompt, the turn, the roll or the request.
    since: Count  # When it began, or when its reminder was posted.
    channel: int
    reminded: bool = False
    gm_told: bool = False


@dataclass(slots=True)
class OutsideUndo:
    gm_users: Annotated[list[UserId], at_most(None)] = field(default_factory=list)
    gm_roles: Annotated[list[RoleId], at_most(None)] = field(default_factory=list)
    secret_androids: Annotated[list[Id], at_most(None)] = field(default_factory=list)
    rest_proposals: Annotated[list[RestProposal], at_most(None)] = field(default_factory=list)
    requests: Annotated[list[GmRequest], at_most(None)] = field(default_factory=list)
    absences: Annotated[list[RestoredRolls], at_most(None)] = field(default_factory=list)
    board: Posted | None = None
    tracker: Posted | None = None
    last_gm: UserId | None = None
    last_nudge: Count = 0
    waits: Annotated[list[Wait], at_most(None)] = field(default_factory=list)  # Kept only if reminders are on.
    # For each recent GM panel: the id that its buttons hold, and the characters who are picked, as a `who`.
    picks: dict[Id, str] = field(default_factory=dict)

    @property
    def gms_to_ping(self) -> list[UserId]:
        """The named GMs. A role or a permission cannot be pinged, so for those it is whoever last acted as GM."""
        return self.gm_users or ([self.last_gm] if self.last_gm else [])

    @property
    def has_named_gm(self) -> bool:
        return bool(self.gm_users or self.gm_roles)
