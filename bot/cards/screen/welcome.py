"""/start."""

from ...rules.screen.panels import WelcomeShown
from ...rules.text import Text
from ..campaign.settings import gm_names, offer_languages, offer_rules
from ..characters.roster import offer_seats
from ..core.card import Tone
from ..core.phrases import names
from ..core.writer import Writer, describe
from ..scene.turns import offer_panels
from .help import CREDIT


@describe.register
def _welcome(event: WelcomeShown, writer: Writer) -> None:
    game = writer.game
    writer.head(Text("Take a seat"), tone=Tone.RELIEF)
    if game.ruleset.is_chosen:
        writer.say(Text("Rules: {rules}", rules=game.ruleset))
    else:
        writer.say(Text("GM: first choose the game, below. Evolved and First edition are ALIEN's."))
    writer.say(Text("Players: tap Join, give a name, and paste your stats if you have them."))
    writer.say(Text("Then My sheet has all that you can do, and the GM panel runs the rest."))
    if crew := [who for who in game.characters if who.player]:
        writer.say(Text("At the table: {names}", names=names(crew)))
    writer.say(Text("GMs here: {names}", names=gm_names(writer)))
    writer.note(CREDIT)
    offer_seats(writer)
    offer_panels(writer)
    offer_rules(writer)
    offer_languages(writer)
