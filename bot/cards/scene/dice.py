"""Cards for dice that belong to no character."""

from ...rules.core.dice import modifier_term, nonzero
from ...rules.scene.dice import BareRolled, DiceRolled, PushBare
from ...rules.scene.rolling import OptionsLeftOut
from ...rules.state.fight.tables import Die
from ...rules.text import Listed, Plural, Text, sentences
from ..alien.stress.skills import PUSHING, say_pool_dice
from ..core.card import Style, Tone
from ..core.marks import DieKind, dice_mark
from ..core.phrases import captioned, faces, working
from ..core.writer import Writer, describe


@describe.register
def _bare_rolled(event: BareRolled, writer: Writer) -> None:
    roll = event.roll
    sixes = (roll.base + roll.stress).count(6)
    successes = Plural("{count} success", "{count} successes", sixes)
    writer.head(
        Text("Pushed: {outcome}", outcome=successes) if event.pushed else successes,
        tone=Tone.RELIEF if sixes else Tone.UNEASY,
    )
    say_pool_dice(writer, roll.base, roll.stress)
    if 1 in roll.stress:
        writer.raise_tone(Tone.UNEASY)
        writer.say(Text("A stress die shows 1: stress takes its toll, and there is no push."))
    elif not event.pushed:
        writer.offer(Text("Push"), PushBare(roll=roll.id), PUSHING, Style.OPTIONAL if sixes else Style.ASKED)
    writer.note(Text("This pool is nobody's, so no sheet changes."))


@describe.register
def _dice_rolled(event: DiceRolled, writer: Writer) -> None:
    kind = {6: DieKind.BASE, 66: DieKind.BASE, 12: DieKind.D12}.get(event.sides, DieKind.OTHER)
    if event.sides == 66:
        name, shown = Die.D66, dice_mark(kind, event.faces)
        writer.head(captioned(name, event.total))
    else:
        shown = faces(event.faces, kind)
        writer.head(Text("{count}d{sides}: {total}", count=len(event.faces), sides=event.sides, total=event.total))
    writer.say(sentences(working(shown, nonzero(modifier_term(event.bonus))), "=", event.total))


@describe.register
def _options_left_out(event: OptionsLeftOut, writer: Writer) -> None:
    writer.note(Text("Left out, since it does not apply here: {options}.", options=Listed(event.names)))
