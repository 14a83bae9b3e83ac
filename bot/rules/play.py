"""Playing one action, with what follows any action."""

from .alien.pushing import move_on_what_is_stuck
from .characters.hiding import reveal_what_shows_itself
from .core.command import Mode
from .core.draft import Action, Draft
from .core.options import RollsSecretly
from .scene.initiative import send_the_hesitant_last
from .screen.recap import record
from .screen.secret_rolls import roll_secretly


def play(action: Action, draft: Draft) -> None:
    if any(option.marker(RollsSecretly) and getattr(action, option.field) for option in action.options):
        roll_secretly(action, draft)
    else:
        action.apply(draft)
    follow_up(draft)


def follow_up(draft: Draft) -> None:
    if draft.mode is Mode.CHANGE:
        move_on_what_is_stuck(draft)
        send_the_hesitant_last(draft)
        reveal_what_shows_itself(draft)
        record(draft)
