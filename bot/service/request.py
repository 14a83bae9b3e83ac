"""Who is asking and from where, and what they get back."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ..cards.core.card import Card, Form
from ..rules.core.command import Command
from ..rules.state.outside_undo import OutsideUndo, Posted
from ..rules.state.words import RoleId, UserId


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
    on_last_message: bool = True  # False if Discord says that the tapped card is no longer the last in its channel.

    @property
    def is_slash(self) -> bool:
        """Whether it was typed. A button, a menu and a form each name their game."""
        return self.game_id is None

    def is_from_a_gm(self, outside_undo: OutsideUndo) -> bool:
        """Until the game has named a GM, anyone with Manage Server is one."""
        if not outside_undo.has_named_gm:
            return self.manages_server
        return self.user in outside_undo.gm_users or not self.roles.isdisjoint(outside_undo.gm_roles)


@dataclass(frozen=True)
class Reply:
    card: Card
    ok: bool = False
    game_id: int = 0
    dice: Sequence[int] = ()
    aside: Card | None = None  # For the caller alone, beside a public card.
    form: Form | None = None  # To open in place of the card.
    redraw: Card | None = None  # A tapped private card as it should now be. It may be `card` itself.
    in_place: Card | None = None  # To draw over the tapped public card. If that fails, `card` is posted.
    tapped_is_gone: bool = False  # An earlier tap has drawn over the tapped card, so it must be left alone.
    tracker: Card | None = None  # To post before the card, and keep up to date.
    dead_buttons: Collection[Command] = ()  # Of the card that was tapped.
    live_cards_changed: bool = False


@dataclass(frozen=True)
class LiveCard:
    posted: Posted
    card: Card
    final: bool = False  # It will not change again.
