"""Cards for creatures, their acid, and other hazards."""

from ....rules.alien.fight.creatures import CreatureFell, CreatureRose, Downfall, Rise, will_rise
from ....rules.alien.fight.damage import Splashed
from ....rules.alien.fight.hazards import AcidOn, ArmourEaten, Burning, HazardKind
from ....rules.state.stats import Stat
from ....rules.state.words import Kind
from ....rules.text import Plural, Sense, Text
from ...core.card import Tone
from ...core.phrases import captioned, change
from ...core.writer import Writer, describe
from .actions import offer_putting_out

_DOWNFALLS = {
    Downfall.WOUNDED: (Sense("a creature at 0 Health that fights on", "Wounded"), Text("It fights on, more slowly.")),
    Downfall.DESPERATE_ESCAPE: (Text("Desperate Escape"), Text("It runs.")),
    Downfall.LAST_BREATH: (Text("Last Breath"), Text("It dies when its next turn ends, or if it is hurt again.")),
    Downfall.TORN_APART: (Text("Torn Apart"), Text("It lies still.")),
}


@describe.register
def _fell(event: CreatureFell, writer: Writer) -> None:
    writer.say(captioned(*_DOWNFALLS[event.downfall]), event.who)
    writer.name_edition()


@describe.register
def _rose(event: CreatureRose, writer: Writer) -> None:
    writer.head(Text("{who} rises again", who=event.who), event.who, Tone.DIRE)


def offer_rising(writer: Writer) -> None:
    for who in filter(will_rise, writer.game.characters):
        writer.offer(Text("{who} rises", who=who), Rise(character=who.id))


@describe.register
def _splashed(event: Splashed, writer: Writer) -> None:
    creature, splash = event.who, event.splash
    writer.say(
        Text("Acid sprays over anyone Adjacent.").in_first_edition(Text("Acid sprays over anyone Engaged.")), creature
    )
    for other in writer.game.characters:
        if (
            other.zone == creature.zone
            and other.in_play
            and other.kind is not Kind.CREATURE
            and other.id not in splash.splashed
        ):
            writer.offer(
                Text("Acid on {who}", who=other), AcidOn(creature=creature.id, splash=splash.id, character=other.id)
            )


@describe.register
def _burning(event: Burning, writer: Writer) -> None:
    who, fire = event.who, event.hazard is HazardKind.FIRE
    if not event.dice:
        writer.say(Text("The fire is out.") if fire else Text("The acid is spent."), who)
    elif fire:
        writer.say(
            Plural("Alight: {count} die as each turn starts.", "Alight: {count} dice as each turn starts.", event.dice),
            who,
        )
        offer_putting_out(writer, who)
    else:
        writer.say(
            Plural(
                "The acid burns on: {count} die next turn.", "The acid burns on: {count} dice next turn.", event.dice
            ),
            who,
        )


@describe.register
def _armour_eaten(event: ArmourEaten, writer: Writer) -> None:
    writer.say(change(Stat.ARMOUR, event.before, event.after), event.who)
