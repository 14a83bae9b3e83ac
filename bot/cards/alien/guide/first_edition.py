"""The chapters that an edition tells in its own way, in our own words."""

from ....rules.rulesets import RulesName
from ....rules.screen.topics import Chapter, Topic
from ....rules.state.game import Game
from ....rules.text import Text

_FIRST: dict[Topic, tuple[Text, ...]] = {
    Chapter.STRESS: (
        Text(
            "Only player characters have stress. You add it to panic rolls, and each point adds a stress die "
            "to your skill rolls."
        ),
        Text(
            "You gain stress when you push a roll, take damage, fire on full auto, become Fatigued or are "
            "attacked by a crewmate. Other people's panic and the GM can give it too."
        ),
        Text("Each Turn of safe rest removes 1 stress."),
    ),
    Chapter.STRESS_RESPONSES: (
        Text("The first edition has no stress responses. If a stress die shows 1, you roll for panic."),
    ),
    Chapter.RESOLVE: (Text("The first edition has no Resolve. A panic roll is d6 + stress."),),
    Chapter.REST: (
        Text("Each Turn of safe rest removes 1 stress, unless you are Starving, Dehydrated, Exhausted or Freezing."),
        Text("It also heals 1 Health, unless you are Starving, Dehydrated, Freezing or Fatigued."),
        Text("Part of a Turn counts toward your next rest. Unsafe rest removes no stress and heals nothing."),
        Text("Panic ends after a Turn, whether you rest or not. So does the need to make a panic roll."),
    ),
    Chapter.BROKEN: (
        Text(
            "When you become Broken, your panic ends and you gain no more stress. Those who see it do not "
            "roll for panic."
        ),
        Text(
            "You still roll for panic after a critical injury. The result changes stress and can make others "
            "roll, but it does not last."
        ),
    ),
    Chapter.SKILL_ROLLS: (
        Text(
            "Your base dice are attribute + skill + modifier, plus 1 for each of up to 3 helpers. You also "
            "roll a stress die for each point of stress."
        ),
        Text("Penalties remove base dice first, then stress dice. You always keep one die."),
        Text(
            "Every 6 is a success. If a stress die shows 1, you roll for panic, and a result of 10 or more "
            "makes your action fail."
        ),
    ),
    Chapter.PUSHING: (
        Text("To push a roll, you gain 1 stress, add a stress die, and roll all the dice again except the 6s."),
        Text("Only a player character can push, and only once for each roll. You cannot push if a stress die shows 1."),
    ),
    Chapter.CALMING: (Text("Someone close enough to speak to you rolls Command. If they succeed, your panic ends."),),
    Chapter.INITIATIVE: (
        Text("Everyone draws a card from 1 to 10, and the lowest acts first. You keep your card for the whole fight."),
        Text("On your turn you may swap cards with someone who has not acted yet."),
    ),
    Chapter.ZONES: (
        Text(
            "A zone is one area of the scene, such as a room. “Nearby” means in the same zone. All characters "
            "without a zone count as being together."
        ),
        Text("Cover and exits do not change any panic result."),
    ),
    Chapter.HEALTH: (
        Text(
            "Your Health equals your Strength, unless your sheet gives another number. Taking any damage "
            "gives a player character 1 stress."
        ),
        Text(
            "You roll your armour dice against each hit, and every 6 stops 1 damage. A piercing weapon halves "
            "those dice, rounded up."
        ),
        Text("At 0 Health you are Broken. You roll a critical injury for that hit, and for each hit after it."),
        Text("After each critical injury that does not kill you, you roll for panic."),
        Text(
            "If you are Broken, you get up with 1 Health after a Turn. Each further Turn of safe rest heals 1 Health."
        ),
    ),
    Chapter.ATTACKS: (
        Text("Roll Close Combat, or Ranged Combat for a gun. Add your weapon's bonus dice."),
        Text("With a gun you get −3 dice at Engaged range, −1 at Medium, −2 at Long and −3 at Extreme."),
        Text("You get +2 dice for aiming, and for an unaware target. Cover gives the target 3 or 5 more armour dice."),
        Text(
            "The target may spend a fast action to block a close attack. Each of their successes cancels one of yours."
        ),
        Text(
            "A hit does the weapon's damage, plus 1 for each extra success. The bot waits to apply it while a "
            "player could still push."
        ),
        Text("On full auto you make one roll with +2 dice, and gain 1 stress."),
    ),
    Chapter.GEAR: (
        Text("Give /gear add a name from this list, or any other name along with its stats."),
        Text("If a stress die shows 1, your gun is empty after that attack, and you must reload it."),
        Text("The bot's weapons have the Evolved Edition's numbers. If your book differs, use /gear edit."),
    ),
    Chapter.DYING: (
        Text("With a lethal injury you make a death roll every round, Turn, shift or day. The injury says which."),
        Text("Roll Strength + Stamina, without stress dice. You cannot push. If you roll no 6, you die."),
        Text("The death rolls go on until first aid succeeds."),
    ),
    Chapter.FIRST_AID: (
        Text(
            "To give first aid, roll Medical Aid. For someone who is dying, apply their injury's modifier. A "
            "success saves their life."
        ),
        Text(
            "Getting a Broken character up takes a second roll, and each success gives them 1 Health. Failing "
            "makes nothing worse."
        ),
        Text("For anyone else, first aid ends a Sprained Ankle or Blood in Eyes."),
        Text(
            "The first edition has no rallying and no surgery. Repairing an android is a Comtech roll, and "
            "takes a shift."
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
        Text("Acid does 1 damage for each 6. Then it keeps burning, with half as many dice."),
        Text("For cold, hunger, vacuum, radiation and disease, see `/rules hardships`."),
    ),
}
_OWN_CHAPTERS: dict[RulesName | None, dict[Topic, tuple[Text, ...]]] = {RulesName.FIRST: _FIRST}


def own_chapter(game: Game, topic: Topic) -> tuple[Text, ...]:
    return _OWN_CHAPTERS.get(game.ruleset.edition, {}).get(topic, ())
