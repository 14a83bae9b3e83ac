"""Soulshards' rules, in our own words."""

from ...rules.screen.topics import Chapter, Topic
from ...rules.state.afflictions import Condition
from ...rules.text import Text

SOULSHARDS_GUIDE: dict[Topic, tuple[Text, ...]] = {
    Chapter.CHECKS: (
        Text("Roll as many d12 as the skill's Tier and keep the highest; at Tier 0, the lower of two."),
        Text("Reaching the DL succeeds."),
        Text("More than half the dice showing 1 is a Fumble, which always fails."),
    ),
    Chapter.DAMAGE: (
        Text("Each d12 that reaches 3, plus Reduction, is one Injury."),
        Text(
            "Injury comes off Grit, then Energy, then becomes Fatigued. The Resolve pool spills straight into Fatigued."
        ),
        Text("Injury that leaves Grit empty brings Unconscious, Unaware 3 and Fatigued 1."),
    ),
    Chapter.WOUND_TABLE: (
        Text("First d12: 1–5 a limb, 6–7 small torso, 8–11 large torso, 12 the head."),
        Text("Limb: 1 tail, 2–5 leg, 6–7 wing, 8–12 arm."),
        Text("Head: 1–2 nose, 3–4 ear, 5–7 mouth, 8–9 eye, 10–11 skull, 12 neck."),
        Text("Another d12 picks the side. A part that the body lacks passes the wound on to one that it has."),
    ),
    Chapter.TURNS: (
        Text("Start: a lost turn is announced, succumbing ends, then breath, Burning damage and the Emotional choice."),
        Text("End: rolls for Strangled, Suffocating, Burning and Trauma."),
    ),
    Chapter.DAYS: (
        Text(
            "A day ends on /day end. Enough is 2 Bulk of food, 2 of water and 8 hours of sleep; /day log records less."
        ),
        Text(
            "Short sleep is Endure against 3 for each whole hour missed, plus the short nights before, or Exhausted 1."
        ),
    ),
    Condition.BURNING: (
        Text("Start of turn: Heat damage of half the Tier, to Grit."),
        Text("End of turn: one d12 against DL 6 + Tier. Success lowers it by 1; failing by 3 or more raises it by 1."),
        Text("From Tier 7 it cannot die down by itself. The GM's /condition remove puts it out."),
    ),
    Condition.DEAD: (Text("No rolls, upkeep or choices. Ongoing effects end, curses apart. The sheet is kept."),),
    Condition.DISTRESSED: (Text("Comes with Starving. The bot only counts it."),),
    Condition.EMOTIONAL: (
        Text("Emotional damage gives a Tier for each Injury, and Tiers held are Reduction against that emotion."),
        Text("Start of turn: the player chooses Accept, Reduce or Resist. Accept succumbs; the GM settles the others."),
    ),
    Condition.ENCUMBERED: (
        Text("The Tier comes off physical actions, physical defenses and Mobility. Moving costs as much more."),
    ),
    Condition.EXHAUSTED: (
        Text("Fatigued is never below it. Each 8 hours of rest lowers it by 1."),
        Text("From Tier 12, a Fumble on any Endure roll is death."),
    ),
    Condition.FATIGUED: (
        Text("A third of the Tier comes off every d12 skill roll. Failing Endure by 4 or more brings Unconscious."),
        Text("Each gain attacks Endure with half the Tier in d12s; a hit gives Exhausted 1."),
        Text("Each 20 minutes of rest lowers it by 1, down to Exhausted. A PC who becomes Fatigued gains 1 stress."),
    ),
    Condition.PRONE: (Text("Standing up costs 2 Movement, more if Encumbered or somewhere Slick."),),
    Condition.SLICK: (
        Text(
            "Handling a Slick thing is Nimble against DL 3 + Tier. A Slick place raises the DL of Balance by its Tier."
        ),
        Text(
            "A Slick creature finds everything Slick, adds half the Tier to Squeeze and against Grab, and loses "
            "the Tier on other Mobility rolls."
        ),
        Text("Cleaning is a Major Action: Survival against DL 9 removes 1 Tier, and 1 more for each full 3 over."),
    ),
    Condition.STARVING: (
        Text("Brings as many Tiers of Exhausted, which rest cannot remove."),
        Text("A day with under 2 water gives 2 Tiers. One with under 2 food is Endure against DL 6 + all food missed."),
        Text("A day with enough of both is Endure against DL 6 to lower it by 1."),
    ),
    Condition.STRANGLED: (
        Text("No breathing or speaking. End of turn: Endure against DL 6 + Tier allows both until the next roll."),
    ),
    Condition.SUFFOCATING: (
        Text("Rises by 1 each turn with no breath left. No speaking."),
        Text("End of turn: Endure against a DL of the Tier. The first failure brings Unconscious, the next death."),
        Text("It ends as soon as the character can breathe."),
    ),
    Condition.TRAUMA: (
        Text("Of the body: each wound gives as many Tiers. Regaining Grit removes as much."),
        Text(
            "End of turn: Endure against DL 6 + Tier, less failures in a row. Success lowers it by 1; failure is "
            "damage of half the Tier to Energy."
        ),
    ),
    Condition.UNAWARE: (
        Text(
            "The Tier comes off Observe rolls. Each Injury lowers it by 2, and so does a round's first Awareness "
            "success."
        ),
        Text("Above Tier 6, Awareness gets 1 easier for each round without a success."),
    ),
    Condition.UNCONSCIOUS: (
        Text("Gives Prone and Unaware 6, more with head wounds. No acting, moving, or noticing by sight or heat."),
        Text("The character wakes when Unaware drops below 6."),
    ),
    Condition.WOUNDED: (
        Text("Half the Tier comes off rolls that use the part. From Tier 12 the part cannot be used."),
        Text("After a day's eighth hour of rest: Endure against DL 6 + Tier, less failures in a row, lowers it by 1."),
        Text("From Tier 24 it no longer heals by itself."),
    ),
}
