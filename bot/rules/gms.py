"""Naming a game's GMs."""

from typing import TypeVar

from .action import Access, Action, Effect, Event, Table
from .refusal import Refusal
from .terms import RoleId, UserId

Holder = TypeVar("Holder", UserId, RoleId)


class GmsListed(Event):
    pass


class GmsChanged(Event):
    user: UserId | None
    role: RoleId | None
    removed: bool
    first: bool


def _change(holders: list[Holder], holder: Holder | None, remove: bool) -> None:
    if holder and remove:
        if holder not in holders:
            raise Refusal("They are not a named GM of this game. /game gm by itself lists who is.")
        holders.remove(holder)
    elif holder and holder not in holders:
        holders.append(holder)


class GameGm(Action, slash="game gm", access=Access.GM_OR_SERVER_MANAGER, effect=Effect.NOTICE):
    user: UserId | None = None
    role: RoleId | None = None
    remove: bool = False

    def apply(self, table: Table) -> None:
        backstage = table.backstage
        if not (self.user or self.role):
            if self.remove:
                raise Refusal("Say which user or role to remove.")
            table.effect = Effect.READ
            table.report(GmsListed())
            return
        table.report(GmsChanged(self.user, self.role, self.remove, first=not backstage.has_named_gm))
        _change(backstage.gm_users, self.user, self.remove)
        _change(backstage.gm_roles, self.role, self.remove)


class AddMeAsGm(Action, tap="gm", access=Access.GM_OR_SERVER_MANAGER, effect=Effect.NOTICE):
    def apply(self, table: Table) -> None:
        if table.user in table.backstage.gm_users:
            raise Refusal("You are already a named GM of this game.")
        GameGm(user=table.user).apply(table)
