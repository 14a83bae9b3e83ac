"""Cards for what conditions do over turns and days."""

from ...rules.soulshards.days import DayLogged, ShortOfRecoveries
from ...rules.soulshards.emotions import EaseEmotion, Stance, StanceTaken, Succumb, Succumbed
from ...rules.soulshards.turns import BreathSpent, FireRolled, Gasped, SuccumbingEnded
from ...rules.state.afflictions import Condition
from ...rules.text import Listed, Plural, Text
from ..core.card import Style, Tone
from ..core.house_texts import note_house_text
from ..core.marks import DieKind
from ..core.phrases import faces
from ..core.writer import Writer, describe


@describe.register
def _breath_spent(event: BreathSpent, writer: Writer) -> None:
    writer.raise_tone(Tone.UNEASY)
    writer.say(
        Plural(
            "{who} has {count} round of breath left.",
            "{who} has {count} rounds of breath left.",
            event.rounds_left,
            who=event.who,
        )
    )


@describe.register
def _gasped(event: Gasped, writer: Writer) -> None:
    writer.say(Text("{who} can breathe until the next roll.", who=event.who))


@describe.register
def _fire_rolled(event: FireRolled, writer: Writer) -> None:
    verdict = Text("success") if event.die >= event.dl else Text("fails by {margin}", margin=event.dl - event.die)
    writer.say_figure(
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
        writer.say(Text("GM: if that works, lower the emotion or end it. If it does not, tap “Succumb”."))
        writer.ping_gm(Text("Does it work?"))
        for label, ends in ((Text("Lower it by 1"), False), (Text("End it"), True)):
            writer.offer(label, EaseEmotion(character=who.id, prompt=event.prompt, ends=ends), style=Style.HANDY)
        writer.offer(Text("Succumb"), Succumb(character=who.id, prompt=event.prompt), style=Style.HANDY)
    note_house_text(writer, Condition.EMOTIONAL)


@describe.register
def _succumbed(event: Succumbed, writer: Writer) -> None:
    writer.raise_tone(Tone.DANGER)
    writer.say(Text("{who} succumbs to {emotion} until their next turn starts.", who=event.who, emotion=event.emotion))
    writer.say(Text("They can only do what fits the emotion, and must take a Major Action if they can."))
    writer.say(Text("They resist anything that would lessen the emotion, using Zeal in Social Conflict."))
    writer.note(Text("The emotion gives the character a motive. It does not take control of them."))


@describe.register
def _succumbing_ended(event: SuccumbingEnded, writer: Writer) -> None:
    writer.say(Text("{who} no longer succumbs to {emotions}.", who=event.who, emotions=Listed(event.emotions)))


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
    writer.note(
        Text("You need 2 Bulk of food, 2 Bulk of water and 8 hours of sleep. This counts when the GM uses /day end.")
    )


@describe.register
def _short_of_recoveries(event: ShortOfRecoveries, writer: Writer) -> None:
    short = Plural(
        "{who} has missed {count} Recovery, so wounds are that much harder to heal.",
        "{who} has missed {count} Recoveries, so wounds are that much harder to heal.",
        event.missed,
    )
    writer.say(short.given(who=event.who))
