"""The way into the rules: a game, an action and some dice go in, and the draft is changed and holds the events."""

from .alien.upkeep import AlienUpkeep
from .characters.hiding import reveal_what_shows_itself
from .core.command import Mode
from .core.draft import Action, Draft
from .scene.initiative import send_the_hesitant_last
from .screen.recap import record_step
from .screen.secret_rolls import roll_secretly
from .soulshards.upkeep import SoulshardsUpkeep

# ALIEN comes first, so that a lost turn is announced before anything else happens in it.
UPKEEP = (AlienUpkeep(), SoulshardsUpkeep())


def play(action: Action, draft: Draft) -> None:
    if action.rolls_in_secret(draft):
        roll_secretly(action, draft)
    else:
        action.apply(draft)
    follow_up(draft)


def follow_up(draft: Draft) -> None:
    """What follows any action that changes the game, whatever the action was."""
    if draft.mode is not Mode.CHANGE:
        return
    for upkeep in draft.upkeep:
        upkeep.after_action(draft)
    send_the_hesitant_last(draft)
    reveal_what_shows_itself(draft)
    record_step(draft)
