"""Cards for panic rolls."""

from collections.abc import Sequence

from ....rules.alien.editions.edition import edition_of, held_rows
from ....rules.alien.editions.evolved import OVERKILL_ROW
from ....rules.alien.editions.rows import PanicRow
from ....rules.alien.stress.calls import (
    CoverDenied,
    NoCover,
    NpcPanicked,
    Overkill,
    OverkillChosen,
    PanicCalled,
    without_cover,
)
from ....rules.alien.stress.panic import Bump, PanicEnded, PanicHeld, PanicRolled, SupplyRollDue, TraumaRollDue
from ....rules.alien.stress.recovery import TurnLost
from ....rules.alien.stress.supplies import TwitchySupply
from ....rules.characters.zones import FleeTo
from ....rules.core.event import Event
from ....rules.state.character import Character
from ....rules.state.fight.gear import Thing
from ....rules.state.mind import HeldPanic
from ....rules.state.prompts import Shock, Witnessed
from ....rules.state.stats import TWITCHY_SUPPLIES, Stat
from ....rules.state.words import Panic
from ....rules.text import Listed, Phrase, Sense, Text, sentences
from ...core.blocks import Gravity
from ...core.card import Group, Style, Tone
from ...core.phrases import bracketed, captioned, commas, d6, upper, working
from ...core.states import response_goes_on
from ...core.writer import Writer, describe
from .level import effect_of, panic_tone, say_gone
from .skills import offer_calming

_BUMPS = {
    Bump.VIOLENT: Text("{who} has the trauma Violent, so “{response}” becomes Frenzy."),
    Bump.NO_COVER: Text("There is no cover here, so {who} screams instead."),
    Bump.NO_EXIT: Text("There is no way out, so {who} goes Catatonic instead of fleeing."),
}
_OUTBURSTS: dict[str, Text] = {
    Panic.BERSERK: Text("{who} goes berserk."),
    Panic.SCREAM: Text("{who} screams."),
    Panic.FRENZY: Text("{who} flies into a frenzy."),
}
_ENDED_BY_THE_GM: dict[str, Text] = {
    Panic.FLEE: Text("GM: once {who} is safe, end Flee on the GM panel or with /response remove."),
    Panic.FRENZY: Text("GM: once {who} or the target is Broken, end Frenzy on the GM panel or with /response remove."),
}
_SHOCKS = {
    Shock.BROKEN: Text("{who} is Broken"),
    Shock.DEATH: Text("{who}'s death"),
    Shock.FIRST_SIGHT: Text("first sight of {who}"),
    Shock.CLOSE: Text("{who} is right beside them"),
    Shock.INJURY: Text("{who}'s critical injury"),
}
_OVERKILL = Group(Text("Overkill"))
_NO_COVER = Group(Text("No cover"))
_FLEEING = Group(Text("Flee to another zone"))
_SUPPLY_ROLL = Group(Text("Supply roll"))


def reason_for(cause: str | Witnessed | None) -> Text | None:
    reason = _witnessed(cause) if isinstance(cause, Witnessed) else cause
    return Text("Reason: {reason}", reason=reason) if reason else None


def say_reason(writer: Writer, cause: str | Witnessed | None) -> None:
    if reason := reason_for(cause):
        writer.say(reason)


def _witnessed(sight: Witnessed) -> Text:
    if isinstance(sight.what, Shock):
        return _SHOCKS[sight.what].given(who=sight.name)
    return Text("{who}'s panic ({response})", who=sight.name, response=sight.what)


@describe.register
def _called(event: PanicCalled, writer: Writer) -> None:
    writer.head(Text("Roll for panic"), tone=Tone.UNEASY)
    say_reason(writer, event.call.cause)
    if event.call.modifier:
        writer.say(Text("Modifier {modifier:signed}", modifier=event.call.modifier))


def _why_bumped(who: Character, left: PanicRow, bump: Bump) -> Phrase:
    if bump in _BUMPS:
        return _BUMPS[bump].given(who=who, response=left)
    return sentences(response_goes_on(who, left.word), Text("So the panic gets one step worse."))


@describe.register
def _rolled(event: PanicRolled, writer: Writer) -> None:
    """The response, then the sum, then why the response may differ from the total's row, then what it does."""
    who, row, rival = event.who, event.reading.row, event.reading.overruled_by
    if rival:
        writer.head(Text("{who}: {response}, with no effect", who=who, response=row), who, Tone.UNEASY)
    else:
        writer.head(captioned(who, upper(row)), who, panic_tone(row))
    writer.add_headline(Gravity.PANIC, who, 0 if rival else edition_of(writer.game).severity(row))
    die = bracketed(d6(event.die), Text("rolled by hand") if event.by_hand else None)
    writer.say(sentences(working(die, event.terms), "=", event.total))
    say_reason(writer, event.cause)
    writer.say_all(_why_bumped(who, left, bump) for left, bump in event.reading.bumps)
    if rival:
        writer.say(
            sentences(response_goes_on(who, rival.word), Text("That is worse than the new result, so nothing changes."))
        )
    elif row.effect:
        writer.say(row.effect)
    if event.reading.again and row.spreads:
        writer.say(Text("This is not a new panic, so nobody else has to roll."))
    if who.broken and row.held:
        writer.note(Text("{who} is Broken, so this response does not last.", who=who))
    edition = edition_of(writer.game)
    if event.total < edition.trauma.marking_total <= edition.severity(row) and not who.mind.marked:
        writer.say(Text("No trauma roll follows, because the total itself was too low for one."))
    if row.word in _OUTBURSTS and not rival:
        writer.add_news(_OUTBURSTS[row.word].given(who=who))
    writer.note_guesses(who, event.guesses)
    writer.name_edition()
    offer_calming(writer, who)


@describe.register
def _supply_roll_due(event: SupplyRollDue, writer: Writer) -> None:
    who = event.who
    rated: list[tuple[Stat, Thing | None]] = [(supply, None) for supply in TWITCHY_SUPPLIES if supply in who.stats]
    rated += [(thing.supply, thing) for thing in who.gear if thing.supply and thing.supply in TWITCHY_SUPPLIES]
    number = sum(due <= event.due for due in who.mind.supply_rolls_due)
    for supply, thing in rated:
        writer.offer(
            Text("Supply roll: {thing}", thing=thing) if thing else Text("Supply roll: {supply:lower}", supply=supply),
            TwitchySupply(character=who.id, due=event.due, kind=supply, thing=thing.id if thing else 0),
            _SUPPLY_ROLL,
            Style.ASKED,
            who=who,
            detail=bracketed(who, number if number > 1 else None),
        )
    if not rated:
        writer.note(Text("Use /supply and give a `rating` to make the roll. The bot keeps that rating for next time."))


def sum_up_panic(events: Sequence[Event], writer: Writer) -> None:
    """Outcome first: a card of many rolls opens with where each character ended."""
    rolls = [event for event in events if isinstance(event, PanicRolled)]
    if len(rolls) > 2:
        last_rolls = {roll.who.id: roll for roll in rolls}.values()
        ends = (
            bracketed(roll.who, Listed(held_rows(writer.game, roll.who) or [roll.reading.row])) for roll in last_rolls
        )
        writer.open_with(Text("In the end: {states}", states=commas(ends)))


@describe.register
def _held(event: PanicHeld, writer: Writer) -> None:
    who, response = event.who, event.held.response
    if event.replaced:
        writer.say(
            Text(
                "For {who}, the response “{response}” replaces “{replaced}”.",
                who=who,
                response=response,
                replaced=event.replaced,
            )
        )
    # A later roll on the same card may have replaced it in turn.
    if event.held not in who.mind.panic:
        return
    if response in _ENDED_BY_THE_GM and edition_of(writer.game).panic.frenzy_and_flight_end_early:
        writer.note(_ENDED_BY_THE_GM[response].given(who=who))
    _offer_ways_out(writer, who, event.held)
    offer_calming(writer, who)


def _offer_ways_out(writer: Writer, who: Character, held: HeldPanic) -> None:
    if held.may_overkill:
        writer.offer(Panic.OVERKILL, Overkill(character=who.id, held=held.id), _OVERKILL, Style.ASKED, who=who)
    if held.response is Panic.SEEK_COVER and without_cover(writer.game):
        writer.offer(Text("No cover"), NoCover(character=who.id, held=held.id), _NO_COVER, Style.HANDY, who=who)
    if held.response is Panic.FLEE:
        for zone in writer.game.zones:
            if zone.id != who.zone:
                run = FleeTo(character=who.id, held=held.id, zone=zone.id)
                writer.offer(Text("Flee to {zone}", zone=zone), run, _FLEEING, Style.HANDY, who=who)


@describe.register
def _cover_denied(event: CoverDenied, writer: Writer) -> None:
    who = event.who
    writer.head(captioned(who, upper(Panic.SCREAM)), who, Tone.DANGER)
    writer.add_headline(Gravity.PANIC, who)
    if zone := writer.game.zone(who.zone):
        writer.say(Text("There is no cover in {zone}, so Seek Cover becomes Scream.", zone=zone))
    else:
        writer.say(Text("There is no cover here, so Seek Cover becomes Scream."))
    writer.say(effect_of(writer, Panic.SCREAM))
    writer.add_news(_OUTBURSTS[Panic.SCREAM].given(who=who))
    offer_calming(writer, who)


@describe.register
def _overkill(event: OverkillChosen, writer: Writer) -> None:
    writer.head(captioned(event.who, upper(OVERKILL_ROW)), event.who, Tone.DIRE)
    writer.add_headline(Gravity.PANIC, event.who)
    writer.say(
        Text(
            "For {who}, the response “{response}” replaces “{replaced}”.",
            who=event.who,
            response=OVERKILL_ROW,
            replaced=event.instead_of,
        )
    )
    writer.say(OVERKILL_ROW.effect)
    offer_calming(writer, event.who)


@describe.register
def _npc_panicked(event: NpcPanicked, writer: Writer) -> None:
    writer.head(Text("{who} panics", who=event.who), event.who, Tone.UNEASY)
    say_reason(writer, event.reason)
    writer.say(Text("An NPC does not roll for panic. Instead, everyone nearby gains stress."))


@describe.register
def _marked(event: TraumaRollDue, writer: Writer) -> None:
    writer.note(Text("{who} rolls for trauma when the session ends.", who=event.who))


@describe.register
def _ended(event: PanicEnded, writer: Writer) -> None:
    say_gone(writer, event.who, [row.word for row in event.rows])


@describe.register
def _turn_lost(event: TurnLost, writer: Writer) -> None:
    writer.raise_tone(Tone.UNEASY)
    writer.add_outcome(Sense("of a turn", "lost"), event.who)
    by_panic = isinstance(event.row, PanicRow)
    lost = (
        edition_of(writer.game).panic.turn_lost if by_panic else Text("{who} loses this turn because of “{response}”.")
    )
    writer.say(lost.given(who=event.who, response=event.row))
