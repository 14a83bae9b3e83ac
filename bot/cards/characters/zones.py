"""Cards for zones."""

from ...rules.alien.first_sight import yet_to_see
from ...rules.characters.hiding import Reveal
from ...rules.characters.zones import Moved, ZoneDescribed, ZoneMade, ZoneRemoved
from ...rules.reading.matching import ref
from ...rules.reading.spelling import fold
from ...rules.reading.zone_names import close_zone
from ...rules.rulesets import Feature
from ...rules.scene.attacking import ClosedOn
from ...rules.state.afflictions import Condition
from ...rules.state.character import Character
from ...rules.state.fight.gear import Range
from ...rules.state.game import Zone
from ...rules.text import Listed, Phrase, Text, sentences
from ..alien.adjacency import closes_on
from ..core.card import Style, Tone
from ..core.phrases import captioned, commas, names
from ..core.writer import Writer, describe
from ..soulshards.ways_out import offer_footing


def zone_lacks(zone: Zone) -> list[Phrase]:
    lacks = {Text("no cover"): not zone.cover, Text("no exit"): not zone.exit, Text("hidden"): zone.hidden}
    slick = [sentences(Condition.SLICK, zone.slick)] if zone.slick else []
    return [*(lack for lack, holds in lacks.items() if holds), *slick]


@describe.register
def _made(event: ZoneMade, writer: Writer) -> None:
    made = event.zone
    others = [zone for zone in writer.game.zones if zone.id != made.id]
    close = close_zone(made.name, others)
    if alike := [zone for zone in others if zone is close or fold(zone.name).startswith(fold(made.name))]:
        writer.raise_tone(Tone.UNEASY)
        writer.note(Text("{zone} is a new zone, not the same as {alike}.", zone=made, alike=Listed(alike)))
    else:
        writer.note(Text("{zone} is a new zone.", zone=made))


@describe.register
def _described(event: ZoneDescribed, writer: Writer) -> None:
    zone = event.zone
    features: list[Phrase] = []
    if writer.game.includes(Feature.ALIEN):
        features += [
            Text("cover") if zone.cover else Text("no cover"),
            Text("an exit") if zone.exit else Text("no exit"),
        ]
    if writer.game.includes(Feature.SOULSHARDS) and (zone.slick or not features):
        features.append(sentences(Condition.SLICK, zone.slick) if zone.slick else Text("not Slick"))
    writer.head(captioned(zone, commas(features)))
    if zone.hidden:
        writer.say(Text("Players cannot see this zone until a character who is not hidden enters it."))
    if zone.slick:
        writer.say(Text("Moving here takes a Balance roll, and its DL is {tier} higher.", tier=zone.slick))
    if not zone.cover:
        writer.say(Text("Anyone here who rolls Seek Cover screams instead."))
    if not zone.exit:
        writer.say(Text("Anyone here who rolls Flee goes Catatonic instead."))


@describe.register
def _removed(event: ZoneRemoved, writer: Writer) -> None:
    writer.head(Text("The zone {zone} is removed", zone=event.zone))
    if event.left_without:
        writer.say(Text("These characters now have no zone: {names}", names=names(event.left_without)))


@describe.register
def _moved(event: Moved, writer: Writer) -> None:
    if event.origin == event.destination:
        heading = Text("{who} is already in {zone}")
    elif event.origin:
        heading = Text("{who} moves from {origin} to {zone}", origin=event.origin)
    else:
        heading = Text("{who} moves to {zone}")
    writer.head(heading.given(who=event.who, zone=event.destination), event.who)
    offer_first_sights(writer, event.who)
    if event.origin != event.destination:
        offer_footing(writer, event.who, event.destination)


def offer_first_sights(writer: Writer, newcomer: Character) -> None:
    for creature in writer.game.characters:
        witnesses = yet_to_see(writer.game, creature)
        if witnesses and (creature is newcomer or newcomer in witnesses):
            writer.offer(Text("First sight of {who}", who=creature), Reveal(who=ref(creature)), style=Style.HANDY)


@describe.register
def _closed_on(event: ClosedOn, writer: Writer) -> None:
    writer.head(closes_on(event.who, event.target), event.target, Tone.DANGER, as_title=True)
    writer.say(Text("They are now at {range} range.", range=Range.ADJACENT))
    offer_first_sights(writer, event.who)
