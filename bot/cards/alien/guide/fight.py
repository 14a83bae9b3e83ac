"""ALIEN's fight, in our own words."""

from collections.abc import Iterator
from dataclasses import replace

from ....rules.alien.editions.edition import INJURY_TABLES, edition_of
from ....rules.alien.editions.evolved_fight import ANDROID_TABLE
from ....rules.alien.editions.rows import InjuryRow
from ....rules.alien.fight.gear import KIT
from ....rules.core.tables import RollTable
from ....rules.screen.topics import Chapter, Topic
from ....rules.state.fight.gear import UNARMED, Kit
from ....rules.state.fight.talents import Talent
from ....rules.state.game import Game
from ....rules.text import Phrase, Text, sentences
from ...core.phrases import bullet, captioned, commas, dotted
from ..fight.gear import thing_in_full, thing_numbers
from ..fight.injuries import row_effect
from .first_edition import own_chapter

FIGHT_GUIDE: dict[Topic, tuple[Text, ...]] = {
    Chapter.HEALTH: (
        Text("Health is half of Strength + Agility, rounded up, unless the sheet gives it."),
        Text("Armour comes off each hit. It is 1 lower against a piercing weapon, and 1 lower at a weak spot."),
        Text("At 0 Health you are Broken, and roll a critical injury for that hit and each later one."),
        Text("One hit of twice your full Health kills outright."),
        Text(
            "The Broken get up with 1 Health after a stretch. Each further stretch of safe rest heals 1, unless "
            "Fatigued."
        ),
    ),
    Chapter.ATTACKS: (
        Text("Roll Close Combat at Adjacent range and Ranged Combat beyond, with the weapon's bonus."),
        Text(
            "+2 for aiming or an unaware target; −2 for a weak spot, partial cover or each band too near; −3 for full "
            "cover."
        ),
        Text(
            "The target may first spend a quick action to defend or dodge. Each of their 6s cancels one of the "
            "attacker's."
        ),
        Text(
            "A hit does the weapon's damage, +1 for each further 6, less armour. It waits while a PC could still push."
        ),
        Text("After an unpushed hit on full auto you may fire again, twice at most, for 1 stress each time."),
    ),
    Chapter.GEAR: (
        Text("/gear add takes a name from the list, or any other with its numbers."),
        Text("A weapon with ammo makes a supply roll after each attack, and at 0 must be reloaded."),
    ),
    Chapter.DYING: (
        Text("A lethal injury is a death roll each time its limit passes: a round, a stretch or a shift."),
        Text("Roll Strength + Stamina, with no stress dice and no push. With no 6, you die."),
        Text("After three rolls survived, or first aid, the injury is no longer lethal."),
    ),
    Chapter.FIRST_AID: (
        Text(
            "First aid is Medical Aid. Each 6 gives the Broken 1 Health, and a success stops the most urgent lethal "
            "injury."
        ),
        Text("Failing shortens that injury's limit: shift, stretch, round, then death."),
        Text("A rally is Command: each 6 gives the Broken 1 Health, but it saves no life."),
        Text("Surgery is Medical Aid and a shift. Repairing an android is Comtech and a shift."),
    ),
    Chapter.ANDROIDS: (
        Text(
            "An android has no stress and is never Broken by damage. At 0 Health, and for each later hit, it rolls a "
            "d6:"
        ),
    ),
    Chapter.HAZARDS: (
        Text("A fall does half its metres as damage, and armour does not count."),
        Text(
            "A blast rolls its dice once for all: a 6 does a third of them as damage, and each further 6 does 1 more."
        ),
        Text(
            "Fire does 1 damage for each 6. Whoever is hurt is alight, and rolls again each turn until it is put out."
        ),
        Text("Acid does 1 damage for each 6 and eats as much armour, then burns on with half the dice."),
        Text(
            "Vacuum, radiation and disease are not run by the bot: see the rulebook, and apply them with /roll and "
            "/damage."
        ),
    ),
    Chapter.CREATURES: (
        Text("A creature takes a turn for each point of Speed, attacks from its table, and never defends."),
        Text("Its acid splashes those Adjacent when it is hurt, except by fire.").in_first_edition(
            Text("Its acid splashes those Engaged when it is hurt, except by fire.")
        ),
        Text("At 0 Health it may die, fight on, run, or only seem dead."),
    ),
}


def _injury_line(table: RollTable[InjuryRow], row: InjuryRow) -> Phrase:
    lethal = Text("Lethal: a death roll {limit}, until first aid.", limit=row.limit) if row.limit else None
    harder = Text("First aid is at {dice:signed}.", dice=row.aid_dice) if row.aid_dice else None
    eased = Text("Lasts until first aid.") if row.until_first_aid else None
    return dotted([table.lowest(row), captioned(row, sentences(row_effect(row), lethal, harder, eased))])


def explain_fight(game: Game, topic: Topic) -> Iterator[Phrase]:
    edition = edition_of(game)
    injuries = INJURY_TABLES[edition.injuries.table]
    yield from own_chapter(game, topic) or FIGHT_GUIDE.get(topic, ())
    match topic:
        case Chapter.INJURIES:
            yield from (_injury_line(injuries, row) for row in injuries)
        case Chapter.ANDROIDS:
            yield from (_injury_line(ANDROID_TABLE, row) for row in ANDROID_TABLE)
        case Chapter.GEAR:
            yield from (bullet(thing_in_full(game, replace(thing, kit=kit))) for kit, thing in KIT.items())
        case Chapter.TALENTS:
            yield from (bullet(captioned(talent, rule.effect)) for talent, rule in edition.talents.items())
        case Talent():
            yield edition.talents[topic].effect
        case Kit():
            yield commas(thing_numbers(game, replace(KIT.get(topic, UNARMED), kit=topic)))
        case InjuryRow():
            yield _injury_line(injuries, topic)
