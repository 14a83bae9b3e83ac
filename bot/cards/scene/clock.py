"""Cards for rest and passing time."""

from collections.abc import Iterable

from ...rules.alien.editions.edition import hardships_at_rest
from ...rules.reading.durations import SHIFT
from ...rules.rulesets import Feature
from ...rules.scene.clock import (
    AllowRest,
    DeclineRest,
    RestDeclined,
    RestProposed,
    RestTaken,
    StretchPassed,
    TimePassed,
)
from ...rules.scene.journeys import DaysPassed, NightFell
from ...rules.screen.panels import GmCommand
from ...rules.soulshards.days import waits_for_day_end
from ...rules.state.afflictions import Condition
from ...rules.state.character import Character
from ...rules.state.game import Game
from ...rules.state.outside_undo import RestProposal
from ...rules.state.words import MentalTrauma
from ...rules.text import Listed, Plural, Text, sentences
from ..alien.stress.level import effect_of
from ..alien.survival import offer_next_stretch
from ..core.card import Style, Tone
from ..core.house_texts import SLEEP, note_house_text
from ..core.phrases import duration, is_crew, names
from ..core.writer import Writer, describe
from ..soulshards.effects import HOW_TO_WAKE
from ..soulshards.ways_out import offer_to_help, offer_to_play_it_out, offer_to_refill
from .runs import sum_up_run

_LEAVE_OUT = Text("If someone works or keeps watch instead, use `who` to name only those who rest.")


@describe.register
def _time_passed(event: TimePassed, writer: Writer) -> None:
    writer.head(Text("Time passes: {time}", time=duration(event.minutes)))
    writer.note(Text("Nobody rested. To rest, use /rest instead."))
    warn_of_what_waits(writer)


@describe.register
def _stretch_passed(event: StretchPassed, writer: Writer) -> None:
    writer.head(Text("A stretch passes").in_first_edition(Text("A Turn passes")))
    writer.say(session_time(writer.game))
    warn_of_what_waits(writer)
    offer_next_stretch(writer, Style.HANDY)
    writer.offer(Text("GM panel"), GmCommand())


def session_time(game: Game) -> Text:
    return Text("Game time since the session began: {time}", time=duration(max(0, game.clock - game.session_began)))


@describe.register
def _rest_taken(event: RestTaken, writer: Writer) -> None:
    heading = Text("Rest: {time}") if event.safe else Text("Unsafe rest: {time}")
    writer.head(heading.given(time=duration(event.minutes)), tone=Tone.RELIEF)
    writer.say(Text("Resting: {names}", names=names(event.group)))
    warn_of_what_waits(writer)
    if not event.safe and writer.game.includes(Feature.STRESS):
        writer.say(
            Text("Unsafe rest removes no stress and no stress response.").in_first_edition(
                Text("Unsafe rest removes no stress.")
            )
        )
    if event.safe and writer.game.includes(Feature.ALIEN):
        _say_what_stops_healing(writer, event.group)
    _remind_of_traumas(writer, event.group, event.safe, event.minutes)
    offer_to_refill(writer)


def _say_what_stops_healing(writer: Writer, resters: Iterable[Character]) -> None:
    for who in resters:
        causes = [
            held
            for held, hardship in hardships_at_rest(writer.game, who).items()
            if hardship.stops_healing and not hardship.stops_calming
        ]
        causes += [Condition.FATIGUED] if who.body.tier(Condition.FATIGUED) else []
        if causes and who.vitals.damage:
            writer.note(
                Text("Rest heals no Health for {who}, because of: {conditions}.", who=who, conditions=Listed(causes))
            )


@describe.register
def _days_passed(event: DaysPassed, writer: Writer) -> None:
    title = Plural("{count} day passes", "{count} days pass", event.days) if event.days > 1 else Text("The day ends")
    if event.days > 1 and event.first_was_logged:
        writer.note(
            Text(
                "What you logged counted for the first day only. On the other days, everyone had enough food, "
                "water and sleep."
            )
        )
    note_house_text(writer, SLEEP)
    warn_of_what_waits(writer, day_ended=True)
    _remind_of_traumas(writer, [who for who in writer.game.characters if who.in_play], event.safe, SHIFT)
    sum_up_run(event, writer, title)
    offer_to_refill(writer)


@describe.register
def _night_fell(event: NightFell, writer: Writer) -> None:
    writer.head(Text("Day {number}", number=event.number) if event.of > 1 else Text("The night"), tone=Tone.RELIEF)


def warn_of_what_waits(writer: Writer, day_ended: bool = False) -> None:
    """Passing time runs no turns, ends no day and wakes nobody."""
    if writer.game.combat:
        writer.note(Text("A combat is still running. Use /combat end to stop it."))
    present = [who for who in writer.game.characters if not (who.dead or who.away)]
    offer_to_play_it_out(writer)
    if writer.game.includes(Feature.SOULSHARDS) and (
        sleepers := [who for who in present if who.unconscious and is_crew(who)]
    ):
        writer.note(
            sentences(
                Text(
                    "Passing time wakes nobody, so these characters are still Unconscious: {names}.",
                    names=names(sleepers),
                ),
                HOW_TO_WAKE,
            )
        )
        for who in sleepers:
            offer_to_help(writer, who)
    if not day_ended and (waiting := list(filter(waits_for_day_end, present))):
        writer.note(
            Text(
                "Food, water and sleep are not settled yet for {names}. Use /day end to settle them.",
                names=names(waiting),
            )
        )


def _remind_of_traumas(writer: Writer, resters: Iterable[Character], safe: bool, minutes: int) -> None:
    matter_now = [MentalTrauma.RECLUSIVE, MentalTrauma.ALCOHOLIC] if safe else []
    if minutes >= SHIFT:
        matter_now.append(MentalTrauma.NIGHTMARES)
    for who in resters:
        for trauma in who.mind.traumas:
            if trauma in matter_now:
                reminder = Text("GM: remember {who}'s trauma “{trauma}”. {effect}", who=who, trauma=trauma)
                writer.note(reminder.given(effect=effect_of(writer, trauma)))


@describe.register
def _rest_proposed(event: RestProposed, writer: Writer) -> None:
    proposal = event.proposal
    heading = Text("Rest proposed: {time}") if proposal.safe else Text("Rest proposed: {time}, unsafe")
    writer.head(heading.given(time=duration(proposal.minutes)))
    resters = filter(None, map(writer.game.character, proposal.characters))
    writer.say(Text("This is for {names}. Nothing happens until a GM allows it.", names=names(resters)))
    writer.note(_LEAVE_OUT)
    writer.ping_gm(Text("May they rest?"))
    offer_to_answer_rest(writer, proposal)


def offer_to_answer_rest(writer: Writer, proposal: RestProposal) -> None:
    time = duration(proposal.minutes)
    writer.offer(Text("Allow rest"), AllowRest(proposal=proposal.id), style=Style.ASKED, detail=time)
    writer.offer(Text("Decline"), DeclineRest(proposal=proposal.id), style=Style.HANDY, detail=time)


@describe.register
def _rest_declined(event: RestDeclined, writer: Writer) -> None:
    writer.head(Text("The GM declines the rest"))
    writer.say(Text("No time passes."))
