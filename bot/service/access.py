"""Who is asking, from where, and what they may do."""

from dataclasses import dataclass

from ..rules.state import Backstage
from ..rules.terms import RoleId, UserId


@dataclass(frozen=True)
class Request:
    guild_id: int
    channel_id: int
    user: UserId
    parent_id: int | None = None
    roles: frozenset[RoleId] = frozenset()
    manages_server: bool = False
    manages_channels: bool = False
    game_id: int | None = None  # A button belongs to the game that posted it, whatever the channel plays now.

    def is_gm_of(self, backstage: Backstage) -> bool:
        if not backstage.has_named_gm:
            return self.manages_server
        return self.user in backstage.gm_users or not self.roles.isdisjoint(backstage.gm_roles)
