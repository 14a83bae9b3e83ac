"""Cards for the session's end."""

from collections.abc import Callable, Sequence

from ....rules.alien.editions.edition import edition_of
from ....rules.alien.stress.trauma import Recapped, SessionEnded, TraumaRolled
from ....rules.state.afflictions import Condition
from ....rules.state.game import Feature
from ....rules.text import Joined, Phrase, Plural, Text, sentences
from ...core.card import Tone
from ...core.phrases import bar, bracketed, captioned, commas, d6, d66, faces, upper
from ...core.writer import Writer, describe
from ...soulshards.effects import conditions_in_brief


@describe.register
def _session_ended(event: SessionEnded, writer: Writer) -> None:
    writer.entitle(Text("The session ends"))
    writer.shows_owed = True


@describe.register
def _recapped(event: Recapped, writer: Writer) -> None:
    writer.head(bracketed(event.who, Condition.DEAD if event.who.dead else None), event.who)
    if not writer.game.includes(Feature.STRESS):
        writer.say(commas(conditions_in_brief(event.who) or [Text("No conditions.")]))
        return
    writer.say(Text("{bar} Peak stress {stress}", bar=bar(event.peak_stress), stress=event.peak_stress))
    worst = Text("worst {response}", response=event.worst) if event.worst else None
    writer.say(commas([Plural("{count} panic roll", "{count} panic rolls", event.panic_rolls), worst]))


def d66_results(totals: Sequence[int], show: Callable[[int], Phrase] = d66) -> Joined:
    return Joined(
        "; ", [*(Text("{roll}, already held", roll=show(total)) for total in totals[:-1][-3:]), show(totals[-1])]
    )


@describe.register
def _trauma_rolled(event: TraumaRolled, writer: Writer) -> None:
    who, row = event.who, event.row
    writer.head(captioned(who, upper(row) if row else Text("no new trauma")), who, Tone.DIRE if row else Tone.RELIEF)
    writer.say(Text("Empathy dice: {faces}", faces=faces(event.dice)))
    edition, six = edition_of(writer.game), 6 in event.dice
    if row:
        why = Text("A 6, so a trauma: {results}") if six else Text("No 6, so D66: {results}")
        writer.say(why.given(results=d66_results(event.totals, d66 if edition.trauma_by_d66 else d6)))
        writer.say(sentences(Text("A permanent trauma."), row.effect))
        writer.name_edition()
    elif six == edition.six_brings_trauma:
        writer.say(
            Text("A 6, but every trauma is already held.") if six else Text("No 6, but every trauma is already held.")
        )
    writer.note_guesses(who, event.guesses)
