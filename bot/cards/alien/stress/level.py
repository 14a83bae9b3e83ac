"""Cards for stress, and for responses put on or taken off."""

from collections.abc import Sequence

from ....rules.alien.editions.edition import edition_of
from ....rules.alien.editions.rows import PanicRow
from ....rules.alien.stress.level import NobodyNear, StressChanged
from ....rules.alien.stress.recovery import PartOfStretchKept, RestSpoiled, StressResponsesDropped
from ....rules.alien.stress.responses import ResponseBlocked, ResponseGiven, TraumaRemoved
from ....rules.state.character import Character
from ....rules.state.words import MentalTrauma, Panic, Response
from ....rules.text import Phrase, Text, sentences
from ...core.card import Tone
from ...core.hardships import effect_on_rest
from ...core.phrases import bar, bracketed, captioned, change, commas, duration
from ...core.states import response_ends, response_goes_on
from ...core.writer import Writer, describe


def effect_of(writer: Writer, response: Response) -> Phrase:
    return edition_of(writer.game).trait(response).effect


def remind_of(writer: Writer, who: Character, trauma: MentalTrauma) -> None:
    if trauma in who.mind.traumas:
        writer.note(captioned(commas([who, trauma]), effect_of(writer, trauma)))


def panic_tone(row: PanicRow) -> Tone:
    if row.word in (Panic.KEEPING_COOL, Panic.KEEPING_IT_TOGETHER):
        return Tone.RELIEF
    if row.word in (Panic.FRENZY, Panic.BERSERK, Panic.CATATONIC):
        return Tone.DIRE
    return Tone.DANGER if row.clashes else Tone.UNEASY


@describe.register
def _stress_changed(event: StressChanged, writer: Writer) -> None:
    writer.raise_tone(Tone.UNEASY if event.after > event.before else Tone.RELIEF)
    # The bar goes first, so that several line up.
    level = change(
        Text("Stress") if writer.is_about(event.who) else Text("{who}: stress", who=event.who),
        event.before,
        event.after,
    )
    writer.say(sentences(bar(event.after), bracketed(level, commas(event.causes) if event.causes else None)))
    if event.after > event.before:
        remind_of(writer, event.who, MentalTrauma.PERSONALITY_SPLIT)


@describe.register
def _nobody_near(event: NobodyNear, writer: Writer) -> None:
    writer.say(Text("Nobody else is near enough to be affected."))


@describe.register
def _given(event: ResponseGiven, writer: Writer) -> None:
    trait = edition_of(writer.game).traits[event.response]
    writer.head(
        captioned(event.who, trait), event.who, panic_tone(trait) if isinstance(trait, PanicRow) else Tone.UNEASY
    )
    if trait.effect:
        writer.say(trait.effect)
    if isinstance(trait, PanicRow) and trait.house:
        writer.name_edition()


@describe.register
def _blocked(event: ResponseBlocked, writer: Writer) -> None:
    writer.head(Text("Nothing changes for {who}", who=event.who), event.who)
    writer.say(response_goes_on(event.who, event.by))
    if event.by != event.response:
        writer.say(Text("That rules out the response “{response}”.", response=event.response))


def say_gone(writer: Writer, who: Character, responses: Sequence[Response]) -> None:
    writer.raise_tone(Tone.RELIEF)
    writer.say(sentences(*(response_ends(who, response) for response in responses)))


@describe.register
def _dropped(event: StressResponsesDropped, writer: Writer) -> None:
    say_gone(writer, event.who, event.responses)


@describe.register
def _trauma_removed(event: TraumaRemoved, writer: Writer) -> None:
    say_gone(writer, event.who, [event.trauma])


@describe.register
def _part_kept(event: PartOfStretchKept, writer: Writer) -> None:
    writer.say(
        Text(
            "{who} has {time} left over, which counts toward the next stretch of rest.",
            who=event.who,
            time=duration(event.minutes),
        ).in_first_edition(Text("{who} has {time} left over, which counts toward the next Turn of rest."))
    )


@describe.register
def _rest_spoiled(event: RestSpoiled, writer: Writer) -> None:
    hardships = edition_of(writer.game).hardships
    for condition in event.by:
        writer.say(captioned(commas([event.who, condition]), effect_on_rest(hardships[condition]) or ""))
