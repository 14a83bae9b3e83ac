"""Cards for /odds."""

from ....rules.alien.editions.edition import edition_of
from ....rules.alien.stress.odds import Chances, PanicOdds, SkillOdds
from ....rules.text import Text
from ...core.phrases import chance_line, working
from ...core.writer import Writer, describe
from .skills import pool_sum


@describe.register
def _panic_odds(event: PanicOdds, writer: Writer) -> None:
    writer.head(Text("{who}'s next panic roll", who=event.who), event.who)
    writer.say(working(Text("d6"), event.terms))
    for (row, overruled), chance in event.responses.items():
        writer.say(
            chance_line(
                chance, Text("{response} (no effect, because of a worse panic)", response=row) if overruled else row
            )
        )
    if event.marked:
        writer.say(Text("There is also a chance of:"))
        writer.say(chance_line(event.marked, Text("a trauma roll at the end of the session")))
    writer.note_guesses(event.who, event.guesses)
    if writer.game.panic_table:
        writer.name_edition()


def _say_chances(writer: Writer, chances: Chances) -> None:
    writer.say(chance_line(chances.success, Text("success")))
    if chances.stress_response:
        writer.say(chance_line(chances.stress_response, Text("stress response").in_first_edition(Text("panic roll"))))
    if chances.mess_up:
        writer.say(chance_line(chances.mess_up, edition_of(writer.game).rolls.fumble))


@describe.register
def _skill_odds(event: SkillOdds, writer: Writer) -> None:
    writer.head(Text("{who}'s odds: {skill}", who=event.who, skill=event.skill), event.who)
    writer.say(Text("{pool}, plus stress dice: {dice}", pool=pool_sum(event.pool), dice=event.pool.stress_dice))
    writer.say(Text("Without pushing:") if event.pushing else Text("This roll cannot be pushed:"))
    _say_chances(writer, event.unpushed)
    if event.pushing:
        writer.say(Text("If you push a roll that fails:"))
        _say_chances(writer, event.pushing)
        writer.note(
            Text("“Stress response” is the chance that you have to roll for one.").in_first_edition(
                Text("“Panic roll” is the chance that you have to make one.")
            )
        )
    writer.note_guesses(event.who, event.pool.guesses)
