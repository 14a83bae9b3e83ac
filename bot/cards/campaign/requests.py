"""Cards for asking the GM."""

from ...rules.campaign.gms import GameGm
from ...rules.campaign.requests import Allow, Decline, RequestAnswered, Requested
from ...rules.campaign.stored import Undo
from ...rules.scene.conditions import ConditionRemove
from ...rules.state.outside_undo import GmRequest
from ...rules.text import Text
from ..core.card import Style
from ..core.marks import user_mark
from ..core.phrases import names
from ..core.writer import Writer, describe


def what_is_requested(writer: Writer, request: GmRequest) -> Text:
    user, characters = user_mark(request.user), list(filter(None, map(writer.game.character, request.characters)))
    if request.slash == GameGm.slash:
        return Text("{user} asks to be a GM of this game.", user=user)
    if request.slash == Undo.slash:
        return Text("{user} asks to undo their latest action.", user=user)
    if request.slash == ConditionRemove.slash:
        return Text("{user} asks to end a condition for {names}.", user=user, names=names(characters))
    return Text("{user} asks to use /{command} for {names}.", user=user, command=request.slash, names=names(characters))


def offer_to_answer_request(writer: Writer, request: GmRequest) -> None:
    writer.offer(Text("Allow"), Allow(request=request.id), style=Style.ASKED, detail=f"/{request.slash}")
    if request.may_lower:
        writer.offer(Text("Lower it by 1"), Allow(request=request.id, only_lower=True), style=Style.ASKED)
    writer.offer(Text("Decline"), Decline(request=request.id), style=Style.HANDY, detail=f"/{request.slash}")


@describe.register
def _requested(event: Requested, writer: Writer) -> None:
    request = event.request
    is_for_an_admin = request.slash == GameGm.slash
    writer.head(Text("A new GM?") if is_for_an_admin else Text("A request for the GM"))
    writer.say(what_is_requested(writer, request))
    if is_for_an_admin:
        writer.say(Text("A GM, or anyone with the Manage Server permission, can allow it."))
    if event.as_typed:
        writer.say(Text("They typed: `{options}`", options=event.as_typed))
    if event.outcome:
        writer.head(Text("If it is allowed now"))
        writer.say_all(event.outcome)
    writer.ping_gm(Text("Do you allow it?"))
    offer_to_answer_request(writer, request)


@describe.register
def _answered(event: RequestAnswered, writer: Writer) -> None:
    user = user_mark(event.request.user)
    if event.allowed:
        writer.open_with(Text("{user} asked for this, and it was allowed.", user=user))
    else:
        writer.head(Text("The request is declined"))
        writer.say(Text("{user} asked for /{command}. Nothing was changed.", user=user, command=event.request.slash))
