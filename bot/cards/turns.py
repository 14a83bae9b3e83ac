"""Cards for turns, and the summing up of long runs."""

from ..rules.conditions.tiers import TIERLESS
from ..rules.runs import RunEnded, Snapshot
from ..rules.state import Character
from ..rules.stress.recovery import TurnLost
from ..rules.turns import RoundBegan, RoundsRun, TurnEnded, TurnStarted
from .card import Attachment, Tone
from .conditions.texts import about_to_suffocate
from .conditions.tiers import offer_standing
from .phrases import counted, stat_title
from .writer import Block, Writer, tell

# An account longer than this is attached instead of shown.
ACCOUNT_LINES = 15


@tell.register
def _started(event: TurnStarted, card: Writer) -> None:
    card.head(f"{event.who.name}'s turn", event.who)
    offer_standing(card, event.who)
    _warn_of_suffocation(card, event.who)


@tell.register
def _ended(event: TurnEnded, card: Writer) -> None:
    card.head(f"{event.who.name}'s turn ends", event.who)
    _warn_of_suffocation(card, event.who)


def _warn_of_suffocation(card: Writer, who: Character) -> None:
    if about_to_suffocate(who):
        card.darken(Tone.DIRE)
        card.note(f"{who.name} dies on the next failed roll for Suffocating, unless able to breathe first.")


@tell.register
def _lost(event: TurnLost, card: Writer) -> None:
    card.darken(Tone.UNEASY)
    card.add_to_heading("lost", event.who)
    card.say(f"This turn is lost to {event.response}.", event.who)


@tell.register
def _round_began(event: RoundBegan, card: Writer) -> None:
    card.head(f"Round {event.number}")


@tell.register
def _rounds_run(event: RoundsRun, card: Writer) -> None:
    card.title = f"{counted(event.rounds, 'round')} run"
    if event.rounds < event.asked_for:
        card.note("Stopped: nothing is left to tick.")


@tell.register
def _run_ended(event: RunEnded, card: Writer) -> None:
    card.fixed_title = True
    # An empty turn or a quiet day adds nothing to the account.
    account = [block for block in card.blocks[1:] if block.lines or block.heading.startswith("Round ")]
    summary = [f"{who.name}: {', '.join(differences(before, after))}" for who, before, after in event.changes]
    card.blocks = [Block(lines=summary or ["Nothing has changed."])]
    lines = [line for block in account for line in (block.heading, *(f"  {each}" for each in block.lines))]
    if len(lines) > ACCOUNT_LINES:
        card.attachment = Attachment("account.txt", "\n".join([card.title, *lines, ""]))
        card.say("Every roll is in the attached account.")
    else:
        card.blocks += account


def differences(before: Snapshot, after: Snapshot) -> list[str]:
    changes: list[str] = []
    for label in before.tiers | after.tiers:
        old, new = before.tiers.get(label, 0), after.tiers.get(label, 0)
        if old != new and label in TIERLESS:
            changes.insert(0, label.upper() if new else f"no longer {label}")
        elif old != new:
            changes.append(f"{label} {old} → {new}")
    changes += [
        f"{stat_title(pool)} {old} → {after.pools[pool]}"
        for pool, old in before.pools.items()
        if old != after.pools.get(pool, old)
    ]
    changes += [f"stress {before.stress} → {after.stress}"] if before.stress != after.stress else []
    changes += [f"{response} ends" for response in before.responses if response not in after.responses]
    return changes + [f"{response} is back" for response in after.responses if response not in before.responses]
