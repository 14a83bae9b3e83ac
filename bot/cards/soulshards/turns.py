"""Cards for what conditions do over turns and days."""

from ...rules.soulshards.days import DayLogged, ShortOfRecoveries
from ...rules.soulshards.emotions import Stance, StanceTaken, Succumb, Succumbed
from ...rules.soulshards.turns import BreathSpent, FireRolled, Gasped, SuccumbingEnded
from ...rules.state.afflictions import Condition
from ...rules.text import Listed, Plural, Text
from ..core.card import Tone
from ..core.house_texts import note_house_text
from ..core.marks import DieKind
from ..core.phrases import faces
from ..core.writer import Writer, describe


@describe.register
def _breath_spent(event: BreathSpent, writer: Writer) -> None:
    writer.raise_tone(Tone.UNEASY)
    writer.say(
        Plural("Holds breath: {count} round left.", "Holds breath: {count} rounds left.", event.rounds_left), event.who
    )


@describe.register
def _gasped(event: Gasped, writer: Writer) -> None:
    writer.say(Text("The grip eases until the next roll."), event.who)


@describe.register
def _fire_rolled(event: FireRolled, writer: Writer) -> None:
    verdict = Text("success") if event.die >= event.dl else Text("fails by {margin}", margin=event.dl - event.die)
    writer.say(
        Text(
            "Burning: d12 {face} against DL {dl}: {verdict}",
            face=faces([event.die], DieKind.D12),
            dl=event.dl,
            verdict=verdict,
        ),
        event.who,
    )


@describe.register
def _stance_taken(event: StanceTaken, writer: Writer) -> None:
    who = event.who
    writer.head(
        Text("{who} chooses {stance}: {emotion}", who=who, stance=event.stance, emotion=event.emotion), who, Tone.UNEASY
    )
    if event.stance is not Stance.ACCEPT:
        writer.say(Text("The GM settles it, and taps Succumb if it fails."))
        writer.offer(Text("Succumb"), Succumb(character=who.id, prompt=event.prompt))
    note_house_text(writer, Condition.EMOTIONAL)


@describe.register
def _succumbed(event: Succumbed, writer: Writer) -> None:
    writer.raise_tone(Tone.DANGER)
    writer.say(Text("Succumbs to {emotion} until the next turn starts.", emotion=event.emotion), event.who)
    writer.say(Text("Only acts that fit the emotion, and a Major Action if one can be taken."))
    writer.say(Text("Resists anything that would lessen the emotion, using Zeal in Social Conflict."))
    writer.note(Text("It adds a motive. It does not take over the character."))


@describe.register
def _succumbing_ended(event: SuccumbingEnded, writer: Writer) -> None:
    writer.say(Text("No longer succumbing to {emotions}.", emotions=Listed(event.emotions)), event.who)


@describe.register
def _day_logged(event: DayLogged, writer: Writer) -> None:
    today = event.who.body.today
    writer.head(Text("{who}'s day", who=event.who), event.who)
    writer.say(
        Text(
            "Food {food} Bulk, water {water} Bulk, sleep {sleep} h",
            food=today.food,
            water=today.water,
            sleep=today.sleep,
        )
    )
    writer.note(Text("Enough is 2, 2 and 8. It counts at the GM's /day end."))


@describe.register
def _short_of_recoveries(event: ShortOfRecoveries, writer: Writer) -> None:
    short = Plural(
        "{count} Recovery short, so wounds are that much harder to heal.",
        "{count} Recoveries short, so wounds are that much harder to heal.",
        event.missed,
    )
    writer.say(short, event.who)
