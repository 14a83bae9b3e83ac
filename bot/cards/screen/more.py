"""“More”: the choices that did not fit on a public card, in private pages."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from ...rules.campaign.stored import More
from ...rules.characters.roster import CharacterClaim, can_be_claimed
from ...rules.reading.matching import ref
from ...rules.text import Text
from ..alien.fight.attacks import show_what_waits
from ..campaign.requests import offer_to_answer_request
from ..core.card import CHOOSE, Card, Choice, Group, Place, Style
from ..core.writer import Writer
from ..scene.clock import offer_to_answer_rest
from ..scene.owed import show_owed
from ..scene.turns import offer_actions, offer_next_turn
from ..soulshards.attacks import offer_to_cancel_blows
from .status import say_everyone

PAGE = 10
_PAGES = Group(Text("Pages"), Place.LATE)


def more_card(writer: Writer, command: More, left_over: Sequence[Choice]) -> Card:
    """All that the game is asking for now, the caller's own first. Then come the tapped card's `left_over` choices."""
    writer.head(Text("More choices"))
    writer.shows_owed = True
    with writer.offered_apart() as offered:
        show_owed(writer, owed_before=[prompt.id for prompt in writer.game.prompts])
        show_what_waits(writer)
        for proposal in writer.view.outside_undo.rest_proposals:
            if proposal.clock == writer.game.clock:
                offer_to_answer_rest(writer, proposal)
        for request in writer.view.outside_undo.requests:
            offer_to_answer_request(writer, request)
        offer_to_cancel_blows(writer)
        if not left_over:
            _offer_what_any_card_may_have(writer)
    commands = {choice.command for choice in offered}
    choices = [*offered, *(choice for choice in left_over if choice.command not in commands)]
    choices.sort(key=lambda choice: (choice.owner != writer.caller, choice.style is not Style.ASKED))

    pages = max(1, ceil(len(choices) / PAGE))
    page = command.page % pages
    shown = choices[page * PAGE : (page + 1) * PAGE]
    writer.add_choices(_as_a_button(choice) for choice in shown)
    if not shown:
        writer.say(Text("The game is waiting for nobody."))
    if pages > 1:
        writer.say(Text("Page {number} of {pages}", number=page + 1, pages=pages))
        writer.offer(Text("Next page"), replace(command, page=page + 1), _PAGES)
    return writer.finish()


def _offer_what_any_card_may_have(writer: Writer) -> None:
    """For a card that is not remembered, such as /status, a reminder or the welcome card."""
    game = writer.game
    if game.combat and (up := game.character(game.combat.up)):
        with writer.apart():
            offer_actions(writer, up)
        offer_next_turn(writer)
    with writer.apart():
        say_everyone(writer)
    for who in filter(can_be_claimed, game.characters):
        writer.offer(Text("Play as {who}", who=who), CharacterClaim(who=ref(who)))


def _as_a_button(choice: Choice) -> Choice:
    """The same label may be on another page for someone else, so each says whose it is."""
    label = choice.label if choice.detail in choice.label else f"{choice.label}: {choice.detail}"
    style = Style.ASKED if choice.style is Style.ASKED else Style.OPTIONAL
    return replace(choice, label=label, group=CHOOSE, style=style)
