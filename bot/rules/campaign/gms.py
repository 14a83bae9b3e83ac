"""Naming a game's GMs."""

from typing import Annotated, TypeVar

from ..core.command import Access, Mode
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import Help
from ..core.refusal import Refusal
from ..state.words import RoleId, UserId
from ..text import Text

Holder = TypeVar("Holder", UserId, RoleId)


class GmsListed(Event, public=True):
    pass


class GmsChanged(Event, public=True):
    user: UserId | None
    role: RoleId | None
    removed: bool
    first: bool


def _change(holders: list[Holder], holder: Holder | None, remove: bool) -> None:
    if holder and remove:
        if holder not in holders:
            raise Refusal(Text("They are not a named GM of this game. Use /game gm without options to see who is."))
        holders.remove(holder)
    elif holder and holder not in holders:
        holders.append(holder)


class GameGm(Action, slash="game gm", access=Access.GM_OR_SERVER_MANAGER, mode=Mode.NOTICE):
    help = Help("Name a GM, or list the GMs. You must be a GM or have the Manage Server permission")
    title = Text("GMs")

    user: Annotated[UserId | None, Help("The person to make a GM")] = None
    role: Annotated[RoleId | None, Help("Make everyone with this role a GM")] = None
    remove: Annotated[bool, Help("Choose True to stop them being a GM instead")] = False

    def apply(self, draft: Draft) -> None:
        named = draft.outside_undo
        if not (self.user or self.role):
            if self.remove:
                raise Refusal(Text("Give the `user` or `role` to remove."))
            draft.mode = Mode.READ
            draft.report(GmsListed())
            return
        draft.report(GmsChanged(self.user, self.role, self.remove, first=not named.has_named_gm))
        _change(named.gm_users, self.user, self.remove)
        _change(named.gm_roles, self.role, self.remove)


class AddMeAsGm(Action, tap="gm", access=Access.GM_OR_SERVER_MANAGER, mode=Mode.NOTICE):
    def apply(self, draft: Draft) -> None:
        if draft.user in draft.outside_undo.gm_users:
            raise Refusal(Text("You are already a named GM of this game."))
        GameGm(user=draft.user).apply(draft)
