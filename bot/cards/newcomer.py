"""/help: the next step for a newcomer, and the commands that matter most."""

from ..rules.reads import HelpShown
from ..rules.who import played_by
from .roster import gm_names
from .writer import Writer, tell

CREDIT = "Unofficial. ALIEN RPG is by Free League, and Soulshards: Rising Legends by Grinning Demon Games."
_STRESS_FOR_PLAYERS = (
    "/roll makes a skill roll. /odds shows the chances first.",
    "/panic rolls for panic. When the GM calls for it, just tap your button.",
    "/stress add and /zone move keep your character current.",
)
_FOR_PLAYERS = (
    "/condition add, /damage, /wound and /check run tiered conditions.",
    "/rest proposes a rest.",
    "/status shows everyone, and all that is owed.",
    "/log says why something changed, and /undo takes back a slip.",
    "/rules explains any table, response or condition.",
)
_STRESS_FOR_GMS = (
    "/panic who: calls on a character, a zone or everyone to roll.",
    "/stress, /response, /broken and /zone set change the scene.",
    "/session end closes the evening.",
)
_FOR_GMS = (
    "/combat start keeps the turn order.",
    "/time, /turn run and /day end move things on.",
    "/board posts a status card that keeps itself up to date.",
    "/game has GMs, settings and export.",
)


def _next_step(card: Writer) -> str:
    table, game = card.table, card.game
    playing = played_by(game, table.user)
    if not (playing or (table.is_gm and game.characters)):
        return "each player joins with /character create. A name is enough."
    if not game.uses_stress:
        return "/condition add puts on a condition, and the bot runs it from there."
    if playing:
        return "/panic makes a panic roll, and /status shows where everyone stands."
    return "/panic who:everyone calls for rolls. Each player gets a button."


@tell.register
def _help(event: HelpShown, card: Writer) -> None:
    stress = card.game.uses_stress
    card.say(f"Next: {_next_step(card)}")
    card.say(f"GMs here: {gm_names(card.table.backstage)}")
    card.head("Players")
    card.say_all(f"• {line}" for line in _STRESS_FOR_PLAYERS * stress + _FOR_PLAYERS)
    if card.table.is_gm:
        card.head("GMs")
        card.say_all(f"• {line}" for line in _STRESS_FOR_GMS * stress + _FOR_GMS)
    card.note(CREDIT)
