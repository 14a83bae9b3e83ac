"""Pinging whoever a slow game is waiting for."""

from math import ceil

from ..alien.pushing import waiting_to_push
from ..campaign.requests import open_requests
from ..core.command import Access, Mode
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import Help
from ..core.refusal import Refusal
from ..state.character import Character
from ..state.game import Game
from ..state.outside_undo import Wait
from ..text import Plural, Text

NUDGE_SECONDS = 600


class Nudged(Event, public=True):
    waits: frozenset[int]
    tells_gm: bool = False  # Those who are waited for were already reminded, and have still not answered.


def waited_for(game: Game) -> dict[int, Character]:
    """The visible characters whom the game is waiting for, by the id of the prompt, the roll or the turn."""
    waits = {prompt.id: prompt.character for prompt in game.open_prompts}
    waits |= {who.mind.last_roll.id: who.id for who in waiting_to_push(game) if who.mind.last_roll}
    if game.combat:
        waits[game.combat.turn] = game.combat.up
    visible = {character.id: character for character in game.characters if not character.hidden}
    return {wait: visible[who] for wait, who in waits.items() if who in visible}


def all_waits(draft: Draft) -> list[int]:
    """The ids of all that the game is waiting for, from its players and from its GM."""
    kept = draft.outside_undo
    proposals = [proposal.id for proposal in kept.rest_proposals if proposal.clock == draft.game.clock]
    return [*waited_for(draft.game), *proposals, *(request.id for request in open_requests(kept, draft.now))]


def update_reminders(draft: Draft, channel: int) -> int | None:
    """Notes each new wait, forgets those that are over, and returns when the next reminder is due."""
    game, kept = draft.game, draft.outside_undo
    known = {wait.id: wait for wait in kept.waits}
    waits = all_waits(draft) if game.remind_hours else []
    kept.waits = [known.get(wait) or Wait(wait, draft.now, channel) for wait in waits]
    return min((due_at(game, wait) for wait in kept.waits if not wait.gm_told), default=None)


def due_at(game: Game, wait: Wait) -> int:
    """When its reminder is due or, once that has been posted, when the GM is told."""
    return wait.since + game.remind_hours * 3600


class Nudge(Action, slash="nudge", access=Access.ANYONE, mode=Mode.NOTICE):
    help = Help("Ping whoever the game is waiting for")

    def apply(self, draft: Draft) -> None:
        waits = all_waits(draft)
        if not waits:
            raise Refusal(Text("The game is waiting for nobody."))
        if (left := draft.outside_undo.last_nudge + NUDGE_SECONDS - draft.now) > 0:
            minutes = ceil(left / 60)
            raise Refusal(
                Plural(
                    "They were just nudged. Try again in {count} minute.",
                    "They were just nudged. Try again in {count} minutes.",
                    minutes,
                )
            )
        draft.outside_undo.last_nudge = draft.now
        draft.report(Nudged(frozenset(waits)))
