"""Wording one finished action for each of its audiences: the table, the caller, and the GMs' log."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache, partial

from ..cards.campaign.history import dice_on, log_text_of
from ..cards.compose import compose, writer_for
from ..cards.core.card import Card, Style
from ..cards.core.trouble import one_sentence
from ..rules.alien.stress.calls import PanicCalled
from ..rules.alien.stress.level import NobodyNear
from ..rules.campaign.history import LogText
from ..rules.campaign.stored import UndoTap
from ..rules.core.command import Command, Mode
from ..rules.core.common_events import PassedOver, ReasonGiven
from ..rules.core.draft import Draft
from ..rules.core.event import Event, all_as_told, is_about_an_npc
from ..rules.core.options import MayBeSecret
from ..rules.core.view import PUBLIC, Audience, View
from ..rules.reading.names import named_in
from ..rules.reading.spelling import COMMAS, fold
from ..rules.scene.called_rolls import RollCalled
from ..rules.scene.harm import PointedToHealth
from ..rules.scene.rolling import OptionsLeftOut
from ..rules.text import Text

# These only go with some other event, so alone they are no reason for a public card.
_ONLY_CONTEXT = (ReasonGiven, PanicCalled, RollCalled, PassedOver, PointedToHealth, NobodyNear, OptionsLeftOut)
_DONE = Text("Done. The public card leaves out anything secret.")


@dataclass(frozen=True)
class Announcement:
    card: Card
    aside: Card | None = None  # A private card for the caller, beside a public one.
    log_text: LogText | None = None
    log_text_for_gms: LogText | None = None  # Only where it differs.


@dataclass(frozen=True)
class _Version:
    """The action as one audience sees it."""

    view: View
    events: list[Event]
    card: Card

    @property
    def left_something_out(self) -> bool:
        return self.view.left_out_a_secret or self.view.left_out_numbers


def announce(draft: Draft, command: Command, owed_before: Collection[int], typed: bool) -> Announcement:
    """Word the draft's events. `typed` is true for a slash command, and false for a tap or a form.

    The card is public if the table may be told anything. If the table was not told everything, the GMs' log keeps
    the whole, and the caller may get their own version as an aside.
    """
    version_for = cache(partial(_version, draft, command, owed_before))
    if draft.mode.private:
        return Announcement(version_for(draft.caller).card)
    table = version_for(PUBLIC)
    if table.left_something_out and all(isinstance(event, _ONLY_CONTEXT) for event in table.events):
        own = version_for(draft.caller)
        return Announcement(own.card, log_text=_log_text(draft, own))

    log_text, for_gms = _log_text(draft, table), None
    if table.left_something_out or any(map(is_about_an_npc, table.events)):
        for_gms = _log_text(draft, version_for(Audience(draft.user, is_gm=True)))

    # Discord shows a command's options to anyone who can see its first reply. An aside is private, and is sent first.
    # Without one, `/damage injury:5` beside "Drone takes 3 damage" would show the Drone's armour.
    options_would_leak = typed and draft.is_gm and _options_would_leak(draft, command, table)
    aside = None
    if options_would_leak or table.view.left_out_a_secret or has_a_secret_option(command):
        own_card = version_for(draft.caller).card
        if own_card.text_lines() != table.card.text_lines():
            on_the_table = {choice.command for choice in table.card.choices}
            asked = (
                each for each in own_card.choices if each.style is Style.ASKED and each.command not in on_the_table
            )
            aside = replace(own_card, choices=tuple(asked), chart=None)
        elif options_would_leak:
            aside = one_sentence(draft.language, _DONE)
    return Announcement(table.card, aside, log_text, for_gms if for_gms != log_text else None)


def _version(draft: Draft, command: Command, owed_before: Collection[int], audience: Audience) -> _Version:
    writer = writer_for(draft, audience, command.title)
    events = all_as_told(draft.events, writer.view)
    undo = UndoTap(entry=draft.last_id) if draft.mode is Mode.CHANGE else None
    return _Version(writer.view, events, compose(writer, events, owed_before, undo))


def _log_text(draft: Draft, version: _Version) -> LogText | None:
    if not draft.mode.logged:
        return None
    # Some of the dice may have been rolled for what was left out. Then the log keeps only those that the card shows.
    dice = dice_on(version.card) if version.left_something_out else draft.dice.public_faces
    return log_text_of(version.card, version.events, dice)


def has_a_secret_option(command: Command) -> bool:
    return any(option.marker(MayBeSecret) and getattr(command, option.field) for option in command.options)


def _options_would_leak(draft: Draft, command: Command, table: _Version) -> bool:
    given = [value for option in command.options if (value := getattr(command, option.field)) != option.default]
    if given and table.left_something_out:
        return True
    hidden = [fold(named.name) for named in named_in(draft.game) if named.hidden]
    if not hidden:
        return False
    starts = tuple(start for value in given if type(value) is str for start in map(fold, COMMAS.split(value)) if start)
    return any(name.startswith(starts) for name in hidden)
