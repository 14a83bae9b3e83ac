"""Cards for gear and talents."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ....rules.alien.editions.edition import edition_of, talent_rules
from ....rules.alien.fight.gear import counts_ammo
from ....rules.alien.fight.health import suit_armour
from ....rules.alien.fight.talents import TalentChanged
from ....rules.state.character import Character
from ....rules.state.fight.gear import Thing
from ....rules.state.fight.talents import Talent
from ....rules.state.game import Game
from ....rules.state.stats import Stat
from ....rules.text import Phrase, Text, sentences
from ...core.phrases import bracketed, captioned
from ...core.writer import Writer, describe


def thing_in_brief(who: Character, thing: Thing) -> Phrase:
    counted = thing.supply and (not thing.weapon or counts_ammo(who, thing))
    return bracketed(
        thing, Text("{supply:lower} {left}", supply=thing.supply, left=thing.left) if thing.supply and counted else None
    )


def thing_numbers(game: Game, thing: Thing) -> list[Phrase]:
    """All that a thing does, as short phrases: bonus +2, damage 2, Short to Long, ammo 3."""
    numbers: list[Phrase] = []
    if thing.weapon:
        weapon = edition_of(game).weapon_as_played(thing.weapon)
        numbers += [Text("bonus {bonus:signed}", bonus=weapon.bonus), Text("damage {damage}", damage=weapon.damage)]
        if weapon.shortest is weapon.longest:
            numbers.append(Text("{range} range", range=weapon.longest))
        else:
            numbers.append(Text("{shortest} to {longest}", shortest=weapon.shortest, longest=weapon.longest))
        traits = {
            Text("piercing"): weapon.piercing,
            Text("full auto"): weapon.full_auto,
            Text("single shot"): weapon.single_shot,
            Text("fire"): weapon.fire,
        }
        numbers += [trait for trait, has in traits.items() if has]
    if suit_armour(game, thing) or thing.armour_lost:
        numbers.append(Text("armour {armour}", armour=suit_armour(game, thing)))
    if thing.supply:
        numbers.append(Text("{supply:lower} {left}", supply=thing.supply, left=thing.left))
    if thing.mobility:
        numbers.append(Text("{skill} {dice:signed}", skill=Stat.MOBILITY, dice=thing.mobility))
    return numbers + [Text("{skill} {dice:signed}", skill=skill, dice=dice) for skill, dice in thing.skills.items()]


def note_borrowed_numbers(writer: Writer, things: Iterable[Thing]) -> None:
    note = edition_of(writer.game).attacks.borrowed_weapons_note
    if note and any(thing.kit and thing.weapon for thing in things):
        writer.note(note)


def talents_in_full(game: Game, who: Character) -> Iterator[Phrase]:
    rules = talent_rules(game, who)
    for talent, times in Counter(who.talents).items():
        name = sentences(talent, f"×{times}" if times > 1 else None)
        yield captioned(name, rules[talent].effect) if isinstance(talent, Talent) and talent in rules else name


@describe.register
def _talent_changed(event: TalentChanged, writer: Writer) -> None:
    who, talent = event.who, event.talent
    heading = Text("{who} gains the talent {talent}") if event.added else Text("{who} loses the talent {talent}")
    writer.head(heading.given(who=who, talent=talent), who)
    if event.added:
        rule = talent_rules(writer.game, who).get(talent) if isinstance(talent, Talent) else None
        writer.say(rule.effect if rule else Text("The bot only lists this talent. You have to apply it yourself."))
