"""Cards for d12 rolls and blows."""

from ...rules.core.common_events import DamageDealt
from ...rules.scene.initiative import INITIATIVE
from ...rules.soulshards.blows import DamageRolled, FatigueAttacked, Healing, PoolMissing, StayedDown, Struck, Wounding
from ...rules.soulshards.check_kinds import usual_kind
from ...rules.soulshards.checks import CallStillDue, CheckBegan, DlShifted, PartCouldMatter
from ...rules.soulshards.rolls import SkillChecked
from ...rules.state.afflictions import Condition
from ...rules.state.checks import CheckKind
from ...rules.state.prompts import SkillDebt
from ...rules.state.stats import Stat
from ...rules.text import Phrase, Text, sentences
from ..core.card import Tone
from ..core.marks import DieKind, dice_mark
from ..core.phrases import captioned, faces, stat_as_typed, working
from ..core.writer import Writer, describe
from .effects import HOW_TO_WAKE
from .ways_out import offer_to_help


def d12_skill_name(skill: Stat) -> Stat:
    return Stat.SURVIVAL if skill is Stat.SURVIVAL_TIER else skill


def _verdict(roll: SkillChecked) -> Text | None:
    if roll.fumble:
        return Text("Fumble")
    if roll.dl is None:
        return None
    return Text("success") if roll.success else Text("fails by {margin}", margin=roll.failed_by)


@describe.register
def _check_began(event: CheckBegan, writer: Writer) -> None:
    heading = Text("{who}: check") if event.kind is CheckKind.OTHER else Text("{who}: {kind} check", kind=event.kind)
    writer.head(heading.given(who=event.who), event.who)
    if event.kind is CheckKind.CLEAN:
        writer.note(Text("Cleaning is a Major Action, and what you clean must be within Reach."))
    if event.kind is CheckKind.OTHER and usual_kind(event.skill) is not CheckKind.OTHER:
        skipped = Text("The kind is “other”, so this roll skips the penalties of the kind “{kind}”.")
        writer.note(skipped.given(kind=usual_kind(event.skill)))


@describe.register
def _part_could_matter(event: PartCouldMatter, writer: Writer) -> None:
    if not event.usable:
        line = Text("The {part} is too badly wounded to use.")
    elif event.success is None:
        line = Text("If this uses the {part}, it gets {penalty}, for a result of {result}.")
    elif event.success:
        line = Text("If this uses the {part}, it gets {penalty}, for a result of {result}, which succeeds.")
    else:
        line = Text("If this uses the {part}, it gets {penalty}, for a result of {result}, which fails.")
    writer.say(line.given(part=event.part, penalty=event.penalty, result=event.result))


@describe.register
def _call_still_due(event: CallStillDue, writer: Writer) -> None:
    writer.note(
        Text(
            "This check differs from the one that the GM called for, so {who} must still make that one.", who=event.who
        )
    )
    writer.asked_debts.add(SkillDebt)


@describe.register
def _dl_shifted(event: DlShifted, writer: Writer) -> None:
    writer.say(working(Text("Difficulty {dl}", dl=event.base), [event.by]))


def _result(roll: SkillChecked) -> Phrase:
    result: Phrase = sentences(d12_skill_name(roll.skill), roll.result)
    if roll.dl is not None:
        result = Text("{result} against DL {dl}", result=result, dl=roll.dl)
    return Text("{result} for {occasion}", result=result, occasion=roll.occasion) if roll.occasion else result


@describe.register
def _checked(event: SkillChecked, writer: Writer) -> None:
    who, verdict = event.who, _verdict(event)
    dice = Text("d12 {faces}, keeping {kept}", kept=event.kept) if len(event.dice) > 1 else Text("d12 {faces}")
    outcome = captioned(_result(event), verdict) if verdict else _result(event)
    writer.say_figure(outcome, who)
    if event.fumble:
        writer.say(Text("Most of the dice show 1, so the roll fails."))
    say = writer.say_in_details if event.occasion is INITIATIVE else writer.say
    say(sentences("↳", working(dice.given(faces=faces(event.dice, DieKind.D12)), event.terms)))
    if not event.occasion:
        writer.add_outcome(verdict or event.result, who)
        if event.dl is None and event.skill is Stat.OBSERVE and who.body.tier(Condition.UNAWARE):
            writer.note(Text("To lower Unaware, make the check with `kind:awareness` and a `dl`."))
        writer.raise_tone(Tone.UNEASY if event.failed_by else Tone.RELIEF if event.success else Tone.PLAIN)
    writer.note_guesses(who, event.guesses)


@describe.register
def _struck(event: Struck, writer: Writer) -> None:
    if event.emotion:
        heading = Text("{who} takes {injury} Injury of {emotion}", emotion=event.emotion.name)
    else:
        heading = Text("{who} takes {injury} Injury")
    writer.head(heading.given(who=event.who, injury=event.injury), event.who, Tone.UNEASY)
    if event.reduction_unused:
        writer.note(
            Text("Reduction only makes damage dice harder to hit with, so it does not change Injury that you type in.")
        )


@describe.register
def _wounding(event: Wounding, writer: Writer) -> None:
    writer.head(Text("{who} is wounded: {part}", who=event.who, part=event.part), event.who, Tone.DANGER)
    if event.dice:
        writer.say(Text("Where it lands: d12 {faces}", faces=dice_mark(DieKind.D12, event.dice)))
    if event.injury:
        writer.say(Text("{injury} Injury", injury=event.injury))


@describe.register
def _damage_rolled(event: DamageRolled, writer: Writer) -> None:
    writer.raise_tone(Tone.UNEASY)
    if event.needed is None:
        line = Text("{source}: {injury} Injury (d12 {faces})")
    else:
        line = Text("{source}: {injury} Injury (d12 {faces}, needing {needed})", needed=event.needed)
    writer.say_figure(
        line.given(source=event.source, injury=event.injury, faces=faces(event.dice, DieKind.D12)), event.who
    )


@describe.register
def _pool_missing(event: PoolMissing, writer: Writer) -> None:
    if event.healing:
        line = Text("{who} regains {amount} {pool}. The sheet does not have this pool, so note it yourself.")
    else:
        line = Text("{who} takes {amount} Injury to {pool}. The sheet does not have this pool, so note it yourself.")
    writer.say(line.given(who=event.who, amount=event.amount, pool=event.pool))
    advice = Text("To have the bot keep count, add `{pool:lower}` and a number to {who}'s stats with /character edit.")
    writer.note(advice.given(who=event.who, pool=stat_as_typed(event.pool)))


@describe.register
def _stayed_down(event: StayedDown, writer: Writer) -> None:
    writer.say(Text("{who} does not wake up, because the blow leaves no Grit.", who=event.who))


@describe.register
def _fatigue_attacked(event: FatigueAttacked, writer: Writer) -> None:
    writer.say(Text("Fatigue attacks {who} with d12 {faces}", who=event.who, faces=faces(event.dice, DieKind.D12)))


@describe.register
def _healing(event: Healing, writer: Writer) -> None:
    who = event.who
    heading = Text("{who} regains {amount} {pool}") if event.amount else Text("{who}'s {pool} is already full")
    writer.head(heading.given(who=who, amount=event.amount, pool=event.pool), who, Tone.RELIEF)
    if who.unconscious:
        writer.note(sentences(Text("{who} is still Unconscious.", who=who), HOW_TO_WAKE))
        offer_to_help(writer, who)


@describe.register
def _damage_dealt(event: DamageDealt, writer: Writer) -> None:
    writer.open_with(Text("{who} attacks {target}", who=event.who, target=event.target))
