"""Cards for creatures, their acid, and other hazards."""

from ....rules.alien.fight.creatures import CreatureFell, CreatureRose, Downfall, Rise, will_rise
from ....rules.alien.fight.damage import Splashed
from ....rules.alien.fight.hazards import AcidOn, ArmourEaten, Burning, HazardKind
from ....rules.state.stats import Stat
from ....rules.state.words import Kind
from ....rules.text import Plural, Sense, Text
from ...core.card import Style, Tone
from ...core.phrases import captioned, change
from ...core.writer import Writer, describe
from .actions import offer_putting_out

_DOWNFALLS = {
    Downfall.WOUNDED: (
        Sense("a creature at 0 Health that fights on", "Wounded"),
        Text("{who} fights on, more slowly."),
    ),
    Downfall.DESPERATE_ESCAPE: (Text("Desperate Escape"), Text("{who} runs away.")),
    Downfall.LAST_BREATH: (Text("Last Breath"), Text("{who} dies when its next turn ends, or if it is hurt again.")),
    Downfall.TORN_APART: (Text("Torn Apart"), Text("{who} lies still.")),
}


@describe.register
def _fell(event: CreatureFell, writer: Writer) -> None:
    name, effect = _DOWNFALLS[event.downfall]
    writer.say(captioned(name, effect.given(who=event.who)))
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
        Text("{who}'s acid sprays over anyone at Adjacent range.", who=creature).in_first_edition(
            Text("{who}'s acid sprays over anyone at Engaged range.")
        )
    )
    for other in writer.game.characters:
        if (
            other.zone == creature.zone
            and other.in_play
            and other.kind is not Kind.CREATURE
            and other.id not in splash.splashed
        ):
            writer.offer(
                Text("Acid on {who}", who=other),
                AcidOn(creature=creature.id, splash=splash.id, character=other.id),
                style=Style.HANDY,
            )


@describe.register
def _burning(event: Burning, writer: Writer) -> None:
    fire = event.hazard is HazardKind.FIRE
    if not event.dice:
        line = Text("{who} is no longer on fire.") if fire else Text("The acid on {who} stops burning.")
    elif fire:
        line = Plural(
            "{who} is on fire, and takes {count} die of damage as each turn starts.",
            "{who} is on fire, and takes {count} dice of damage as each turn starts.",
            event.dice,
        )
        offer_putting_out(writer, event.who)
    else:
        line = Plural(
            "The acid keeps burning {who}, with {count} die of damage next turn.",
            "The acid keeps burning {who}, with {count} dice of damage next turn.",
            event.dice,
        )
    writer.say(line.given(who=event.who))


@describe.register
def _armour_eaten(event: ArmourEaten, writer: Writer) -> None:
    writer.say_figure(change(Stat.ARMOUR, event.before, event.after), event.who)
