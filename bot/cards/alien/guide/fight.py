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
from ..fight.gear import thing_numbers
from ..fight.injuries import row_effect
from .first_edition import own_chapter

FIGHT_GUIDE: dict[Topic, tuple[Text, ...]] = {
    Chapter.HEALTH: (
        Text("Your Health is half of Strength + Agility, rounded up, unless your sheet gives another number."),
        Text(
            "Your armour is subtracted from the damage of each hit. It counts as 1 lower against a piercing "
            "weapon, and 1 lower at a weak spot."
        ),
        Text("At 0 Health you are Broken. You roll a critical injury for that hit, and for each hit after it."),
        Text("A single hit that does twice your full Health kills you outright."),
        Text(
            "If you are Broken, you get up with 1 Health after a stretch. Each further stretch of safe rest "
            "heals 1 Health, unless you are Fatigued."
        ),
    ),
    Chapter.ATTACKS: (
        Text("Roll Close Combat at Adjacent range, and Ranged Combat from further away. Add your weapon's bonus dice."),
        Text(
            "You get +2 dice for aiming, and for an unaware target. You get −2 for a weak spot, for partial "
            "cover, and for each range band that you are too near. Full cover is −3."
        ),
        Text(
            "The target may first spend a quick action to defend or dodge. Each of their successes cancels "
            "one of yours."
        ),
        Text(
            "A hit does the weapon's damage, plus 1 for each extra success, minus armour. The bot waits to "
            "apply it while a player could still push."
        ),
        Text(
            "If you hit on full auto without pushing, you may fire again, up to twice. Each further burst "
            "gives you 1 stress."
        ),
    ),
    Chapter.GEAR: (
        Text("Give /gear add a name from this list, or any other name along with its stats."),
        Text("After each attack with a weapon that has ammo, you make a supply roll. At 0 ammo you must reload."),
    ),
    Chapter.DYING: (
        Text("With a lethal injury you make a death roll every round, stretch or shift. The injury says which."),
        Text("Roll Strength + Stamina, without stress dice. You cannot push. If you roll no 6, you die."),
        Text("Once you have survived three death rolls, or first aid succeeds, the injury is no longer lethal."),
    ),
    Chapter.FIRST_AID: (
        Text(
            "To give first aid, roll Medical Aid. Each success gives a Broken character 1 Health, and their "
            "most urgent injury stops being lethal."
        ),
        Text(
            "If you fail, the death rolls come sooner: each stretch instead of each shift, then each round. "
            "If you fail again after that, the patient dies."
        ),
        Text(
            "To rally someone who is Broken, roll Command. Each success gives them 1 Health, but it does not "
            "stop them from dying."
        ),
        Text("Surgery is a Medical Aid roll, and repairing an android is a Comtech roll. Each takes a shift."),
    ),
    Chapter.ANDROIDS: (
        Text(
            "An android has no stress, and damage never makes it Broken. At 0 Health, and for each hit after "
            "that, it rolls a d6:"
        ),
    ),
    Chapter.HAZARDS: (
        Text("A fall does 1 damage for every 2 metres. Armour does not help."),
        Text(
            "A blast is rolled once for everyone in it. The first 6 does damage equal to a third of the dice, "
            "and each extra 6 does 1 more."
        ),
        Text(
            "Fire does 1 damage for each 6. If it hurts you, you catch fire, and it is rolled again each turn "
            "until it is put out."
        ),
        Text(
            "Acid does 1 damage for each 6, and eats away as much armour. Then it keeps burning, with half as "
            "many dice."
        ),
        Text("For cold, hunger, vacuum, radiation and disease, see `/rules hardships`."),
    ),
    Chapter.CREATURES: (
        Text("A creature takes a turn for each point of Speed, attacks from its table, and never defends."),
        Text("When it is hurt by anything but fire, its acid splashes everyone at Adjacent range.").in_first_edition(
            Text("When it is hurt by anything but fire, its acid splashes everyone at Engaged range.")
        ),
        Text("At 0 Health it may die, fight on, run, or only seem dead."),
    ),
}


def _injury_line(table: RollTable[InjuryRow], row: InjuryRow) -> Phrase:
    lethal = (
        Text("It is lethal: make a death roll {limit}, until first aid succeeds.", limit=row.limit)
        if row.limit
        else None
    )
    harder = Text("First aid for it is rolled with {dice:signed} dice.", dice=row.aid_dice) if row.aid_dice else None
    eased = Text("It lasts until first aid succeeds.") if row.until_first_aid else None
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
            yield from (
                bullet(captioned(kit, commas(thing_numbers(game, replace(thing, kit=kit)))))
                for kit, thing in KIT.items()
            )
        case Chapter.TALENTS:
            yield from (bullet(captioned(talent, rule.effect)) for talent, rule in edition.talents.items())
        case Talent():
            yield edition.talents[topic].effect
        case Kit():
            yield commas(thing_numbers(game, replace(KIT.get(topic, UNARMED), kit=topic)))
            if topic in KIT and KIT[topic].weapon and edition.attacks.borrowed_weapons_note:
                yield edition.attacks.borrowed_weapons_note
        case InjuryRow():
            yield _injury_line(injuries, topic)
