"""The card that pings whoever the game is waiting for."""

from ...rules.screen.nudges import Nudged, waited_for
from ...rules.text import Listed, Text
from ..core.writer import Writer, describe
from ..scene.turns import offer_actions


@describe.register
def _nudged(event: Nudged, writer: Writer) -> None:
    game = writer.game
    waiting = {who.id: who for wait, who in waited_for(game).items() if wait in event.waits}.values()
    writer.head(Text("Waiting for {names}", names=Listed(waiting, most=5)))
    writer.shows_owed = True
    for who in waiting:
        writer.ping_whoever_plays(who, Text("The game is waiting for you."))
    if game.combat and (up := game.character(game.combat.up)):
        writer.say(Text("{who}'s turn.", who=up))
        offer_actions(writer, up)
