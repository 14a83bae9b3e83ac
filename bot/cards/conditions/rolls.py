"""Cards for d12 rolls and blows."""

from ...rules.conditions.checks import CheckBegan, DlShifted
from ...rules.conditions.harm import DamageRolled, FatigueAttacked, Healing, PoolMissing, StayedDown, Struck, Wounding
from ...rules.conditions.rolls import SkillChecked
from ...rules.conditions.tiers import split_label, tier
from ...rules.terms import Condition
from ..card import Tone
from ..phrases import faces, number, stat_title, terms_text
from ..writer import Writer, tell
from .texts import HOW_TO_WAKE


def _verdict(roll: SkillChecked) -> str:
    if roll.dl is None:
        return "Fumble" if roll.fumble else ""
    return "success" if roll.success else f"{'Fumble, ' if roll.fumble else ''}fails by {roll.failed_by}"


@tell.register
def _check_began(event: CheckBegan, card: Writer) -> None:
    card.head(f"{event.who.name}: {'' if event.kind == 'other' else event.kind + ' '}check", event.who)
    if event.kind == "clean":
        card.note("Cleaning is a Major Action, within Reach.")


@tell.register
def _dl_shifted(event: DlShifted, card: Writer) -> None:
    card.say(f"Difficulty {event.base}{terms_text([event.by])}")


@tell.register
def _checked(event: SkillChecked, card: Writer) -> None:
    skill = stat_title(event.skill.removesuffix("-tier"))
    purpose = f" for {event.purpose}" if event.purpose else ""
    against = "" if event.dl is None else f" against DL {number(event.dl)}"
    verdict = _verdict(event)
    kept = f" keeps {event.kept}" if len(event.dice) > 1 else ""
    working = f"d12 {faces(event.dice)}{kept}{terms_text(event.terms)}"
    outcome = f"{skill} {number(event.result)}{against}{purpose}{': ' if verdict else ''}{verdict}"
    card.say(f"{outcome} ({working})", event.who)
    if not event.purpose:
        card.add_to_heading(verdict or number(event.result), event.who)
        if event.dl is None and event.skill == "observe" and tier(event.who, Condition.UNAWARE):
            card.note("Only a check of kind awareness, with a dl, can lower Unaware.")
        card.darken(Tone.UNEASY if event.failed_by else Tone.RELIEF if event.success else Tone.PLAIN)
    card.note_guesses(event.who, event.guesses)


@tell.register
def _struck(event: Struck, card: Writer) -> None:
    kind = f" of {split_label(event.emotion)[1]}" if event.emotion else ""
    card.head(f"{event.who.name} takes {event.injury} Injury{kind}", event.who, Tone.UNEASY)
    if event.reduction_unused:
        card.note("Reduction makes dice harder to injure with, so it does not change Injury that is given.")


@tell.register
def _wounding(event: Wounding, card: Writer) -> None:
    card.head(f"{event.who.name} is wounded: {event.part}", event.who, Tone.DANGER)
    if event.dice:
        card.say(f"Where it lands: d12 {faces(event.dice)}")
    if event.injury:
        card.say(f"{event.injury} Injury")


@tell.register
def _damage_rolled(event: DamageRolled, card: Writer) -> None:
    card.darken(Tone.UNEASY)
    card.say(f"{event.source}: {event.injury} Injury (d12 {faces(event.dice)}, needing {event.needed})", event.who)


@tell.register
def _pool_missing(event: PoolMissing, card: Writer) -> None:
    pool = stat_title(event.pool)
    amount = f"{event.amount} {pool} regained" if event.healing else f"{event.amount} Injury to {pool}"
    card.say(f"{amount}: mark it by hand.", event.who)
    card.note(f"To have it counted, give {event.who.name} some {event.pool} with /character edit.")


@tell.register
def _stayed_down(event: StayedDown, card: Writer) -> None:
    card.say("Stays down: the blow leaves no Grit to wake with.", event.who)


@tell.register
def _fatigue_attacked(event: FatigueAttacked, card: Writer) -> None:
    card.say(f"Fatigue attacks with d12 {faces(event.dice)}", event.who)


@tell.register
def _healing(event: Healing, card: Writer) -> None:
    name, pool = event.who.name, stat_title(event.pool)
    card.head(
        f"{name} regains {event.amount} {pool}" if event.amount else f"{name}'s {pool} is already full",
        event.who,
        Tone.RELIEF,
    )
    if event.who.unconscious:
        card.note(f"{name} is still Unconscious. {HOW_TO_WAKE}")
