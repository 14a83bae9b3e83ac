"""Cards for /dice."""

from ...rules.core.dice import modifier_term, nonzero
from ...rules.scene.dice import DiceRolled
from ...rules.scene.rolling import OptionsLeftOut
from ...rules.state.fight.tables import Die
from ...rules.text import Joined, Listed, Phrase, Text, sentences
from ..core.marks import DieKind, dice_mark
from ..core.phrases import captioned, faces, working
from ..core.writer import Writer, describe


@describe.register
def _dice_rolled(event: DiceRolled, writer: Writer) -> None:
    kind = {6: DieKind.PLAIN, 66: DieKind.PLAIN, 12: DieKind.D12}.get(event.sides, DieKind.OTHER)
    shown: Phrase
    if event.sides == 66:
        name, shown = Die.D66, dice_mark(kind, event.faces)
        writer.head(captioned(name, event.total))
    else:
        shown = faces(event.faces, kind)
        writer.head(Text("{count}d{sides}: {total}", count=len(event.faces), sides=event.sides, total=event.total))
    if event.kept:
        shown = Text("{faces}, keeping {kept}", faces=shown, kept=Joined(" + ", event.kept))
    writer.say(sentences(working(shown, nonzero(modifier_term(event.bonus))), "=", event.total))


@describe.register
def _options_left_out(event: OptionsLeftOut, writer: Writer) -> None:
    writer.note(Text("These options do not apply here, so they were ignored: {options}.", options=Listed(event.names)))
