"""Cards for trauma rolls."""

from collections.abc import Callable, Sequence

from ....rules.alien.editions.edition import edition_of
from ....rules.alien.stress.trauma import TraumaRolled
from ....rules.text import Joined, Phrase, Text, sentences
from ...core.card import Tone
from ...core.marks import DieKind
from ...core.phrases import captioned, d6, d66, faces, upper
from ...core.writer import Writer, describe


def d66_results(totals: Sequence[int], show: Callable[[int], Phrase] = d66) -> Joined:
    return Joined(
        "; ",
        [
            *(Text("{roll} (a repeat, so rolled again)", roll=show(total)) for total in totals[:-1][-3:]),
            show(totals[-1]),
        ],
    )


@describe.register
def _trauma_rolled(event: TraumaRolled, writer: Writer) -> None:
    who, row = event.who, event.row
    writer.head(captioned(who, upper(row) if row else Text("no new trauma")), who, Tone.DIRE if row else Tone.RELIEF)
    edition, six = edition_of(writer.game), 6 in event.dice
    kind = DieKind.PLAIN if edition.trauma.six_brings_trauma else DieKind.BASE
    writer.say(Text("Empathy dice: {faces}", faces=faces(event.dice, kind)))
    if row:
        why = (
            Text("A 6 was rolled, so roll for a trauma: {results}")
            if six
            else Text("No 6 was rolled, so roll D66 for a trauma: {results}")
        )
        writer.say(why.given(results=d66_results(event.totals, d66 if edition.trauma.by_d66 else d6)))
        writer.say(sentences(Text("This trauma is permanent."), row.effect))
        writer.name_edition()
    elif six == edition.trauma.six_brings_trauma:
        writer.say(
            Text("A 6 was rolled, but this character already has every trauma.")
            if six
            else Text("No 6 was rolled, but this character already has every trauma.")
        )
    writer.note_guesses(who, event.guesses)
