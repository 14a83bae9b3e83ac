"""The chapters that an edition tells in its own way, in our own words."""

from ....rules.rulesets import RulesName
from ....rules.screen.topics import Chapter, Topic
from ....rules.state.game import Game
from ....rules.text import Text

_FIRST: dict[Topic, tuple[Text, ...]] = {
    Chapter.STRESS: (
        Text("Only a PC has stress. It adds to panic rolls, and adds a stress die to skill rolls for each point."),
        Text("It rises with a push, damage, full auto, fatigue, a crewmate's attack, others' panic, or the GM's word."),
        Text("Safe rest takes off 1 a Turn."),
    ),
    Chapter.STRESS_RESPONSES: (Text("This edition has none. A 1 on a stress die is a panic roll."),),
    Chapter.RESOLVE: (Text("This edition has none. A panic roll is d6 + stress."),),
    Chapter.REST: (
        Text("Each Turn of safe rest takes off 1 stress, unless Starving, Dehydrated, Exhausted or Freezing."),
        Text("It also heals 1 Health, unless Starving, Dehydrated, Freezing or Fatigued."),
        Text("Part of a Turn carries over. Unsafe rest does neither."),
        Text("Held panic and owed panic rolls end after a Turn, resting or not."),
    ),
    Chapter.BROKEN: (
        Text("The Broken lose their held panic and gain no stress. Those who see it owe no roll."),
        Text("A critical injury is still a panic roll: its stress and its calls apply, and nothing is held."),
    ),
    Chapter.SKILL_ROLLS: (
        Text("Base dice are attribute + skill + modifier + up to 3 helpers. Stress dice equal stress."),
        Text("Penalties take the base dice first, then stress dice. One die always stays."),
        Text("Every 6 is a success. A 1 on a stress die is a panic roll, and a row from 10 up makes the action fail."),
    ),
    Chapter.PUSHING: (
        Text("Gain 1 stress, re-roll all but the 6s, and add a stress die."),
        Text("Once a roll, for a PC, and not after a 1 on a stress die."),
    ),
    Chapter.CALMING: (Text("A Command roll by someone else in speaking range. A success ends the held panic."),),
    Chapter.INITIATIVE: (
        Text("Cards 1 to 10, lowest first, drawn once for the whole fight."),
        Text("On your turn you may swap with someone who has yet to act."),
    ),
    Chapter.ZONES: (
        Text("Nearby means in the same zone. Those with no zone are all together."),
        Text("Cover and exits change no panic row."),
    ),
    Chapter.HEALTH: (
        Text("Health is Strength, unless the sheet gives it. Any damage gives a PC 1 stress."),
        Text("Armour is dice, rolled against each hit: every 6 stops 1 damage. Piercing halves them, rounded up."),
        Text("At 0 Health you are Broken, and roll a critical injury for that hit and each later one."),
        Text("Each critical injury that does not kill is a panic roll."),
        Text("The Broken get up with 1 Health after a Turn. Each further Turn of safe rest heals 1."),
    ),
    Chapter.ATTACKS: (
        Text("Roll Close Combat, or Ranged Combat for a gun, with the weapon's bonus."),
        Text("A gun is at −3 when Engaged, −1 at Medium range, −2 at Long and −3 at Extreme."),
        Text("+2 for aiming or an unaware target. Cover gives the target 3 or 5 more armour dice."),
        Text("The target may spend a fast action to block a close attack. Each of their 6s cancels one."),
        Text("A hit does the weapon's damage, +1 for each further 6. It waits while a PC could still push."),
        Text("Full auto is one roll at +2, for 1 stress."),
    ),
    Chapter.GEAR: (
        Text("/gear add takes a name from the list, or any other with its numbers."),
        Text("A 1 on a stress die empties a gun after that attack, and it must be reloaded."),
        Text("These weapons have the Evolved Edition's numbers. Check them against your book."),
    ),
    Chapter.DYING: (
        Text("A lethal injury is a death roll each time its limit passes: a round, a Turn, a shift or a day."),
        Text("Roll Strength + Stamina, with no stress dice and no push. With no 6, you die."),
        Text("The rolls go on until first aid succeeds."),
    ),
    Chapter.FIRST_AID: (
        Text("First aid is Medical Aid. For the dying it takes the injury's modifier, and a success saves the life."),
        Text("Getting the Broken up is a second roll: each 6 gives 1 Health. Failing makes nothing worse."),
        Text("For anyone else it ends a Sprained Ankle or Blood in Eyes."),
        Text("There is no rally and no surgery. Repairing an android is Comtech and a shift."),
    ),
    Chapter.HAZARDS: (
        Text("A fall does half its metres as damage, and armour does not count."),
        Text(
            "A blast rolls its dice once for all: a 6 does a third of them as damage, and each further 6 does 1 more."
        ),
        Text(
            "Fire does 1 damage for each 6. Whoever is hurt is alight, and rolls again each turn until it is put out."
        ),
        Text("Acid does 1 damage for each 6, then burns on with half the dice."),
        Text("The bot does not run vacuum, radiation or disease. Apply them with /roll and /damage."),
    ),
}
_OWN_CHAPTERS: dict[RulesName | None, dict[Topic, tuple[Text, ...]]] = {RulesName.FIRST: _FIRST}


def own_chapter(game: Game, topic: Topic) -> tuple[Text, ...]:
    return _OWN_CHAPTERS.get(game.ruleset.edition, {}).get(topic, ())
