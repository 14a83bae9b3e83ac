"""Cards for secret androids."""

from collections.abc import Mapping

from ...rules.alien.androids import LooksInhuman, OnlySeemedDead, SecretNoted, Unmasked
from ...rules.state.character import Character
from ...rules.state.stats import Stat
from ...rules.text import Text
from ..core.card import Tone
from ..core.phrases import stat_list
from ..core.writer import Writer, describe


@describe.register
def _secret_noted(event: SecretNoted, writer: Writer) -> None:
    if event.hidden:
        writer.head(Text("{who} is a secret android", who=event.who), event.who)
        writer.say(
            Text("Only GMs can see this, on /character show and the GM panel. Use /android reveal to unmask them.")
        )
    else:
        writer.head(Text("{who} is not a secret android", who=event.who), event.who)
        writer.say(Text("The bot no longer treats them as one."))


@describe.register
def _unmasked(event: Unmasked, writer: Writer) -> None:
    writer.head(Text("{who} is an android", who=event.who), event.who, Tone.DANGER)
    writer.say(Text("An android has no stress, and never panics."))


@describe.register
def _only_seemed_dead(event: OnlySeemedDead, writer: Writer) -> None:
    writer.say(Text("{who} only seemed dead, and is at 0 Health.", who=event.who))


@describe.register
def _looks_inhuman(event: LooksInhuman, writer: Writer) -> None:
    writer.raise_tone(Tone.UNEASY)
    writer.say(inhuman_warning(event.who, event.attributes))


def inhuman_warning(who: Character, attributes: Mapping[Stat, int]) -> Text:
    return Text(
        "Any player can read that {who} has {attributes}. No human has more than 5, so that may give the android away.",
        who=who,
        attributes=stat_list(attributes),
    )
