"""The card that pings whoever the game is waiting for."""

from ...rules.campaign.stored import Details
from ...rules.screen.nudges import Nudged, waited_for
from ...rules.state.character import Character
from ...rules.state.game import Game
from ...rules.state.prompts import PanicDebt, SkillDebt, Witnessed
from ...rules.text import Listed, Text, sentences
from ..alien.stress.panic import reason_for
from ..campaign.requests import offer_to_answer_request, what_is_requested
from ..core.card import Style
from ..core.phrases import duration
from ..core.writer import Writer, describe
from ..scene.clock import offer_to_answer_rest
from ..scene.owed import OWED
from ..scene.turns import offer_actions, offer_catching_up, offer_panels


@describe.register
def _nudged(event: Nudged, writer: Writer) -> None:
    """A line for each thing that is waiting, with its reason, and the buttons that answer it."""
    game = writer.game
    waiting = {wait: who for wait, who in waited_for(game).items() if wait in event.waits}
    characters = {who.id: who for who in waiting.values()}.values()
    writer.head(
        Text("Waiting for {names}", names=Listed(characters, most=5)) if waiting else Text("Waiting for the GM")
    )
    writer.shows_owed = bool(waiting)
    for wait, who in waiting.items():
        request, reason = _what_waits(game, wait, who)
        writer.say(sentences(request, reason_for(reason)))
        if not event.tells_gm:
            writer.ping_whoever_plays(who, request)
    if event.tells_gm and waiting:
        writer.ping_gm(Text("There is still no answer after a reminder. You can answer for them, or skip it."))
    if game.combat and (up := game.character(game.combat.up)) and waiting:
        offer_actions(writer, up)
    _say_what_waits_for_the_gm(writer, event.waits)
    offer_panels(writer, sheet=Style.HANDY)
    offer_catching_up(writer, Style.HANDY)


def _what_waits(game: Game, wait: int, who: Character) -> tuple[Text, str | Witnessed | None]:
    """What is asked of them, and why."""
    if debt := next((prompt.debt for prompt in game.prompts if prompt.id == wait), None):
        reason = debt.cause if isinstance(debt, PanicDebt) else debt.reason if isinstance(debt, SkillDebt) else None
        return OWED[type(debt)].call.given(who=who), reason
    if game.combat and game.combat.turn == wait:
        return Text("It is {who}'s turn.", who=who), None
    return Text("Push {who}'s roll, or let it stand?", who=who), None


def _say_what_waits_for_the_gm(writer: Writer, waits: frozenset[int]) -> None:
    kept = writer.view.outside_undo
    for proposal in (proposal for proposal in kept.rest_proposals if proposal.id in waits):
        writer.say(Text("A player has proposed a rest of {time}.", time=duration(proposal.minutes)))
        writer.ping_gm(Text("May they rest?"))
        offer_to_answer_rest(writer, proposal)
    for request in (request for request in kept.requests if request.id in waits):
        writer.say(what_is_requested(writer, request))
        writer.ping_gm(Text("Do you allow it?"))
        offer_to_answer_request(writer, request)
        # The request's own card, with its options, is the log entry that follows its id.
        writer.offer(Text("Details"), Details(first=request.id, last=request.id + 1), detail=f"/{request.slash}")
