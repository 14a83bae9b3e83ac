"""/start."""

from ...rules.screen.panels import WelcomeShown
from ...rules.text import Text
from ..campaign.settings import gm_names, offer_languages, offer_rules
from ..characters.roster import offer_seats
from ..core.card import Style, Tone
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
        writer.say(
            Text("GM: pick your game with a button below. “Evolved” and “First edition” are the two editions of ALIEN.")
        )
    writer.say(Text("Players: tap “Join” and give a name. You can paste your stats too, if you have them."))
    writer.say(Text("After that, “My sheet” has everything that a player can do, and “GM panel” has the rest."))
    if crew := [who for who in game.characters if who.player]:
        writer.say(Text("At the table: {names}", names=names(crew)))
    writer.say(Text("GMs here: {names}", names=gm_names(writer)))
    writer.note(CREDIT)
    offer_seats(writer)
    offer_panels(writer, sheet=Style.HANDY, panel=Style.HANDY)
    offer_rules(writer)
    offer_languages(writer)
