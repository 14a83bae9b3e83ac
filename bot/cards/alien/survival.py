"""Cards for hardships, air, the motion tracker and XP."""

from ...rules.alien.editions.edition import edition_of
from ...rules.alien.experience import CountXp, XpCounted
from ...rules.alien.survival.air import AirRolled, BreathingChanged, GiveAir
from ...rules.alien.survival.hardship_rolls import CouldNotRoll, HardshipRolled, RadsChanged
from ...rules.alien.survival.motion_tracker import MovementShown, ShowMovement, TrackerUsed
from ...rules.alien.survival.passing_time import RollsCutShort
from ...rules.core.command import ask_for
from ...rules.core.view import PUBLIC, PublicNpc
from ...rules.rulesets import Feature
from ...rules.scene.clock import NextStretch
from ...rules.state import limits
from ...rules.state.afflictions import NO_AIR
from ...rules.state.character import Character
from ...rules.state.stats import Stat
from ...rules.text import Listed, Phrase, Text, sentences
from ..core.card import Group, Place, Style, Tone
from ..core.marks import DieKind
from ..core.phrases import bracketed, bullet, change, duration, faces
from ..core.writer import Writer, describe
from .stress.skills import say_passive_roll

_COUNTING = Group(Text("Count my XP"))
_TRACKING = Group(Text("Show movement"), Place.FIRST)


@describe.register
def _hardship_rolled(event: HardshipRolled, writer: Writer) -> None:
    who = event.who
    if event.is_death_roll:
        heading = Text("{who} survives the death roll") if event.successes else Text("{who} fails the death roll")
    else:
        heading = Text("{who} holds out") if event.successes else Text("{who} fails the roll")
    writer.head(
        bracketed(heading.given(who=who), event.condition), who, Tone.RELIEF if event.successes else Tone.DANGER
    )
    say_passive_roll(writer, event)
    if not writer.game.prompts:
        offer_next_stretch(writer, Style.HANDY)


@describe.register
def _could_not_roll(event: CouldNotRoll, writer: Writer) -> None:
    heading = Text("{who} cannot roll, and so fails", who=event.who)
    writer.head(bracketed(heading, event.condition), event.who, Tone.DANGER, stands_alone=True)


@describe.register
def _cut_short(event: RollsCutShort, writer: Writer) -> None:
    writer.note(
        Text(
            "The bot makes at most {most} rolls for one hardship at a time, and skipped the rest. To have them all, "
            "let less time pass at once.",
            most=limits.HARDSHIP_ROLLS_AT_ONCE,
        )
    )


@describe.register
def _rads_changed(event: RadsChanged, writer: Writer) -> None:
    writer.say_figure(change(Stat.RADS, event.before, event.after), event.who)
    if event.after < event.before and (reminder := edition_of(writer.game).harm.lost_rad_reminder):
        writer.note(reminder)


def air_level(who: Character) -> Phrase:
    """All that they have, in what they carry and on their sheet."""
    if isinstance(who, PublicNpc):
        return Text("on their own air")
    total = who.stat(Stat.AIR) + sum(thing.left for thing in who.gear if thing.supply is Stat.AIR)
    return Text("{supply:lower} {left}", supply=Stat.AIR, left=total)


@describe.register
def _breathing_changed(event: BreathingChanged, writer: Writer) -> None:
    who = event.who
    if not event.on_own_air:
        writer.raise_tone(Tone.RELIEF)
        writer.say(Text("{who} can breathe freely.", who=who))
        return
    writer.raise_tone(Tone.UNEASY)
    level = None if isinstance(who, PublicNpc) else air_level(who)
    writer.say(bracketed(Text("{who} now breathes their own supply", who=who), level))
    writer.note(
        Text("The bot rolls for their air each stretch, and when a combat ends.").in_first_edition(
            Text("The bot rolls for their air each Turn, and when a combat ends.")
        )
    )
    if NO_AIR in who.body.tiers:
        give_air = ask_for(GiveAir, "air", character=who.id)
        writer.offer(Text("Give {who} an air rating", who=who), give_air, style=Style.HANDY)
    offer_next_stretch(writer, Style.HANDY)


def offer_next_stretch(writer: Writer, style: Style) -> None:
    if not writer.game.combat:
        hint = Text("{time} pass, with nobody resting", time=duration(writer.game.stretch))
        command = writer.once(NextStretch()) if writer.view.audience is PUBLIC else NextStretch()
        writer.offer(Text("Next stretch"), command, style=style, hint=hint)


@describe.register
def _air_rolled(event: AirRolled, writer: Writer) -> None:
    if event.after == event.before:
        level = Text("{who}: {supply:lower} stays at {after}")
    else:
        level = Text("{who}: {supply:lower} {before} → {after}", before=event.before)
        writer.raise_tone(Tone.UNEASY)
    level = level.given(who=event.who, supply=Stat.AIR, after=event.after)
    writer.say(sentences(bracketed(level, event.talent), faces(event.dice, DieKind.SUPPLY)))


@describe.register
def _tracker_used(event: TrackerUsed, writer: Writer) -> None:
    writer.head(Text("{who} uses the motion tracker", who=event.who), event.who, Tone.UNEASY, as_title=True)
    writer.say(Text("The GM says what it shows."))
    writer.ping_gm(Text("What does {who}'s motion tracker show?", who=event.who))
    writer.offer(Text("Show movement"), ask_for(ShowMovement, "zones"), _TRACKING, Style.ASKED)


@describe.register
def _movement_shown(event: MovementShown, writer: Writer) -> None:
    if event.zones:
        writer.head(Text("The motion tracker picks something up"), tone=Tone.DANGER)
        writer.say(Text("Movement: {zones}", zones=Listed(event.zones, most=limits.ZONES)))
    else:
        writer.head(Text("The motion tracker shows no movement"), tone=Tone.RELIEF)


@describe.register
def _xp_counted(event: XpCounted, writer: Writer) -> None:
    who = event.who
    writer.head(Text("{who} earns {count} XP", who=who, count=event.after - event.before), who, Tone.RELIEF)
    writer.say_all(map(bullet, event.deeds))
    writer.say(change(Stat.XP, event.before, event.after))
    offer_counting_xp(writer)


def offer_counting_xp(writer: Writer) -> None:
    if writer.game.includes(Feature.ALIEN) and any(who.mind.has_xp_to_count for who in writer.game.characters):
        writer.offer(Text("Count my XP"), ask_for(CountXp, "deeds"), _COUNTING, Style.HANDY)
