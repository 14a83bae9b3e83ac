"""Cards for /odds."""

from fractions import Fraction

from ..rules.stress.odds import Chances, PanicOdds, SkillOdds
from .phrases import BAR_LENGTH, bar, terms_text
from .skills import pool_text
from .writer import Writer, tell


def _line(chance: Fraction, label: str) -> str:
    percent = f"{float(chance):.1%}"
    if 0 < chance < 1:
        percent = {"0.0%": "under 0.1%", "100.0%": "over 99.9%"}.get(percent, percent)
    return f"{bar(round(chance * BAR_LENGTH))} {label} {percent}"


@tell.register
def _panic_odds(event: PanicOdds, card: Writer) -> None:
    card.head(f"{event.who.name}'s next panic roll", event.who)
    card.say(f"d6{terms_text(event.terms)}")
    for (response, overruled), chance in event.responses.items():
        card.say(_line(chance, f"{response}, overruled" if overruled else response))
    if event.marked:
        card.say("And with that:")
        card.say(_line(event.marked, "a trauma roll"))
    card.note_guesses(event.who, event.guesses)


def _say_chances(card: Writer, chances: Chances) -> None:
    card.say(_line(chances.success, "success"))
    if chances.stress_response:
        card.say(_line(chances.stress_response, "stress response"))
    if chances.mess_up:
        card.say(_line(chances.mess_up, "Mess Up"))


@tell.register
def _skill_odds(event: SkillOdds, card: Writer) -> None:
    card.head(f"{event.who.name}'s odds: {event.skill.title()}", event.who)
    card.say(f"{pool_text(event.pool)}, and {event.stress_dice} for stress")
    card.say("Not pushed:" if event.pushing else "Cannot be pushed:")
    _say_chances(card, event.unpushed)
    if event.pushing:
        card.say("Pushed, if it fails and can be:")
        _say_chances(card, event.pushing)
        card.note("Stress response is the chance of having to roll for one.")
    card.note_guesses(event.who, event.pool.guesses)
