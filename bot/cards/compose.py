"""From a finished action to its Card, for one audience."""

from collections.abc import Collection

from ..rules.alien.fight.creatures import CreatureFell
from ..rules.alien.stress.calls import PanicCalled
from ..rules.campaign.settings import SettingsShown
from ..rules.campaign.stored import Details, UndoTap
from ..rules.characters.editing import EditSheet
from ..rules.characters.roster import Claimed, Created
from ..rules.core.command import ask_for
from ..rules.core.draft import Draft
from ..rules.core.event import Event
from ..rules.core.view import PUBLIC, Audience, View
from ..rules.reading.matching import ref
from ..rules.scene.called_rolls import RollCalled
from ..rules.screen.reads import StatusShown
from ..rules.text import Phrase, Text
from . import catalog  # noqa: F401 (it registers every wording with `describe`)
from .alien.fight.attacks import show_what_waits
from .alien.stress.panic import sum_up_panic
from .core.card import EDITING, Card, Style
from .core.writer import Writer, describe_all
from .scene.owed import show_owed
from .scene.turns import changes_order, offer_next_turn_after, offer_panels, show_order
from .soulshards.attacks import offer_to_cancel_blows

# Private cards scroll out of sight, so the cards for these events have "My sheet" and "GM panel".
_CARRY_PANELS = (PanicCalled, RollCalled, StatusShown, Claimed, Created, SettingsShown, CreatureFell)


def writer_for(draft: Draft, audience: Audience, title_for_several: Phrase | None = None) -> Writer:
    view = View(draft.game, draft.outside_undo, audience)
    return Writer(view, draft.language, draft.user, draft.last_id, title_for_several)


def compose(writer: Writer, events: list[Event], owed_before: Collection[int], undo: UndoTap | None = None) -> Card:
    """Word each event, then add what is still due and the usual buttons. `events` must have passed `as_told`."""
    describe_all(events, writer)
    sum_up_panic(events, writer)
    if writer.shows_owed or writer.asked_debts or writer.asked_to_push:
        show_owed(writer, owed_before)
        show_what_waits(writer)
        offer_to_cancel_blows(writer)
    if any(map(changes_order, events)):
        show_order(writer)
    if writer.view.audience is PUBLIC:
        offer_next_turn_after(events, writer)
        if any(isinstance(event, _CARRY_PANELS) for event in events):
            is_a_start = any(isinstance(event, Claimed | Created | StatusShown) for event in events)
            offer_panels(writer, sheet=Style.HANDY if is_a_start else Style.OPTIONAL)
        _offer_to_mend_guesses(writer)
    if undo and writer.outline.details:
        writer.offer(Text("Details"), Details(first=undo.entry, last=undo.entry))
    if undo:
        writer.offer(Text("Undo"), undo)
    return writer.finish()


def _offer_to_mend_guesses(writer: Writer) -> None:
    for who in writer.game.characters:
        if who.id in writer.guesses:
            edit = ask_for(EditSheet, "name", "stats", who=ref(who))
            writer.offer(Text("Edit"), edit, EDITING, Style.HANDY, who=who)
