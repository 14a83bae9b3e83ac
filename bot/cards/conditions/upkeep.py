"""Cards for what conditions do over turns and days."""

from ...rules.conditions.days import DayLogged, ShortOfRecoveries
from ...rules.conditions.emotions import Stance, StanceTaken, Succumb, Succumbed
from ...rules.conditions.upkeep import BreathSpent, FireRolled, Gasped, SuccumbingEnded
from ...rules.terms import Condition
from ...rules.text import listed
from ..card import Tone
from ..phrases import counted, number
from ..writer import Writer, tell
from .texts import note_house_text


@tell.register
def _breath_spent(event: BreathSpent, card: Writer) -> None:
    card.darken(Tone.UNEASY)
    card.say(f"Holds breath: {counted(event.rounds_left, 'round')} left.", event.who)


@tell.register
def _gasped(event: Gasped, card: Writer) -> None:
    card.say("The grip eases until the next roll.", event.who)


@tell.register
def _fire_rolled(event: FireRolled, card: Writer) -> None:
    verdict = "success" if event.die >= event.dl else f"fails by {event.dl - event.die}"
    card.say(f"Burning: d12 {event.die} against DL {event.dl}: {verdict}", event.who)


@tell.register
def _stance_taken(event: StanceTaken, card: Writer) -> None:
    who = event.who
    card.head(f"{who.name} chooses {event.stance}: {event.emotion}", who, Tone.UNEASY)
    if event.stance is not Stance.ACCEPT:
        card.say("The GM settles it, and taps Succumb if it fails.")
        card.offer("Succumb", Succumb(character=who.id, prompt=event.prompt))
    note_house_text(card, Condition.EMOTIONAL)


@tell.register
def _succumbed(event: Succumbed, card: Writer) -> None:
    card.darken(Tone.DANGER)
    card.say(f"Succumbs to {event.emotion} until the next turn starts.", event.who)
    card.say("Only acts that fit the emotion, and a Major Action if one can be taken.")
    card.say("Resists anything that would lessen the emotion, using Zeal in Social Conflict.")
    card.note("It adds a motive. It does not take over the character.")


@tell.register
def _succumbing_ended(event: SuccumbingEnded, card: Writer) -> None:
    card.say(f"No longer succumbing to {listed(event.emotions)}.", event.who)


@tell.register
def _day_logged(event: DayLogged, card: Writer) -> None:
    today = event.who.body.today
    card.head(f"{event.who.name}'s day", event.who)
    card.say(f"Food {number(today.food)} Bulk, water {number(today.water)} Bulk, sleep {number(today.sleep)} h")
    card.note("Enough is 2, 2 and 8. It counts at the GM's /day end.")


@tell.register
def _short_of_recoveries(event: ShortOfRecoveries, card: Writer) -> None:
    card.say(
        f"{counted(event.missed, 'Recovery', 'Recoveries')} short, so wounds are that much harder to heal.", event.who
    )
