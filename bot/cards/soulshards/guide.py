"""Soulshards' rules, in our own words."""

from ...rules.screen.topics import Chapter, Topic
from ...rules.state.afflictions import Condition
from ...rules.text import Text

SOULSHARDS_GUIDE: dict[Topic, tuple[Text, ...]] = {
    Chapter.CHECKS: (
        Text("Roll as many d12 as your skill's Tier, and keep the highest. At Tier 0, roll two and keep the lower."),
        Text("You succeed if your result is at least the DL."),
        Text("If more than half of your dice show 1, it is a Fumble, and you always fail."),
    ),
    Chapter.DAMAGE: (
        Text("Each damage die that rolls at least 3 + your Reduction does 1 Injury."),
        Text(
            "Injury comes off your Grit first, then your Energy. Any that is left makes you Fatigued. If "
            "the GM has it come off your Resolve pool instead, any that is left goes straight to Fatigued."
        ),
        Text("If Injury leaves you with no Grit, you fall Unconscious and gain Unaware 3 and Fatigued 1."),
    ),
    Chapter.ATTACKS: (
        Text("In Soulshards, you attack by rolling your weapon's skill. A Fumble misses."),
        Text("Your total is the DL of the defense, which is usually Elude. So the defender wins a tie."),
        Text(
            "A hit rolls the weapon's damage dice. Any Injury above the target's Threshold is also a wound of that "
            "many Tiers. Then the target gains any condition that the weapon gives."
        ),
    ),
    Chapter.GEAR: (
        Text(
            "In Soulshards, each attack is a piece of gear. Add one with /gear add, and give it stats such as "
            "`martial, damage 4`, or `magic, damage 3, fire, burning 2`, or `guile against zeal, fear damage 3`."
        ),
    ),
    Chapter.TRAVEL: (
        Text("The GM plays up to 30 days at once with /day travel, with the same food, water and sleep on each."),
        Text("Each morning, anyone who is Unconscious wakes and stands up, if they can breathe and have any Grit."),
        Text("The journey stops early if someone dies."),
    ),
    Chapter.WOUND_TABLE: (
        Text(
            "The first d12 says where the wound lands: 1–5 a limb, 6–7 the small torso, 8–11 the large torso, "
            "12 the head."
        ),
        Text("For a limb, roll again: 1 tail, 2–5 leg, 6–7 wing, 8–12 arm."),
        Text("For the head, roll again: 1–2 nose, 3–4 ear, 5–7 mouth, 8–9 eye, 10–11 skull, 12 neck."),
        Text("Another d12 picks left or right. If the body lacks that part, the wound goes to a part that it has."),
    ),
    Chapter.TURNS: (
        Text(
            "As your turn starts, you are told if you lose it, and you stop succumbing to emotions. Then you "
            "use up breath, take Burning damage, and choose how to deal with each emotion."
        ),
        Text("As your turn ends, the bot rolls for Strangled, Suffocating, Burning and Trauma."),
    ),
    Chapter.DAYS: (
        Text(
            "The GM ends a day with /day end. You need 2 Bulk of food, 2 Bulk of water and 8 hours of sleep. "
            "If you had less, record it with /day log."
        ),
        Text(
            "If you slept too little, roll Endure or gain Exhausted 1. The DL is 3 for each whole hour that "
            "you missed, plus 1 for each short night before it."
        ),
    ),
    Condition.BURNING: (
        Text("As your turn starts, you take Heat damage to Grit, with half as many dice as the Tier."),
        Text(
            "As your turn ends, roll one d12 against DL 6 + Tier. A success lowers the Tier by 1. Failing by "
            "3 or more raises it by 1."
        ),
        Text("From Tier 7 the fire cannot die down by itself. The GM can put it out with /condition remove."),
    ),
    Condition.DEAD: (
        Text("A dead character makes no rolls or choices. All ongoing effects end, except curses. The sheet is kept."),
    ),
    Condition.DISTRESSED: (Text("This comes with Starving. The bot only counts its Tiers."),),
    Condition.EMOTIONAL: (
        Text(
            "Emotional damage gives you 1 Tier for each Injury. The Tiers that you have count as Reduction "
            "against that emotion."
        ),
        Text(
            "As your turn starts, you choose Accept, Reduce or Resist. If you accept, you succumb. The GM "
            "settles the other two."
        ),
    ),
    Condition.ENCUMBERED: (
        Text("Subtract the Tier from physical actions, physical defenses and Mobility. Moving costs that much more."),
    ),
    Condition.EXHAUSTED: (
        Text("Your Fatigued is never lower than your Exhausted. Every 8 hours of rest lowers Exhausted by 1."),
        Text("From Tier 12, you die if you Fumble any Endure roll."),
    ),
    Condition.FATIGUED: (
        Text(
            "Subtract a third of the Tier from every d12 skill roll. If you fail an Endure roll by 4 or more, "
            "you fall Unconscious."
        ),
        Text(
            "Whenever it rises, it attacks your Endure with half as many d12 as the Tier. If that hits, you "
            "gain Exhausted 1."
        ),
        Text(
            "Every 20 minutes of rest lowers it by 1, but not below your Exhausted. With ALIEN's rules, a "
            "player character who becomes Fatigued also gains 1 stress."
        ).in_soulshards(Text("Every 20 minutes of rest lowers it by 1, but not below your Exhausted.")),
    ),
    Condition.PRONE: (Text("Standing up costs 2 Movement. It costs more if you are Encumbered, or somewhere Slick."),),
    Condition.SLICK: (
        Text(
            "To handle something Slick, roll Nimble against DL 3 + Tier. A Slick place raises the DL of "
            "Balance by its Tier."
        ),
        Text(
            "If you are Slick yourself, everything is Slick to you. Add half the Tier to Squeeze and against "
            "Grab, and subtract the Tier from other Mobility rolls."
        ),
        Text(
            "Cleaning is a Major Action. Roll Survival against DL 9 to remove 1 Tier, and 1 more for every 3 "
            "that you beat it by."
        ),
    ),
    Condition.STARVING: (
        Text("Each Tier also gives you a Tier of Exhausted, which rest cannot remove."),
        Text(
            "A day with less than 2 Bulk of water gives you 2 Tiers. After a day with less than 2 Bulk of "
            "food, roll Endure against DL 6 + all the food that you have missed."
        ),
        Text("After a day with enough of both, roll Endure against DL 6 to lower it by 1."),
    ),
    Condition.STRANGLED: (
        Text(
            "You cannot breathe or speak. As your turn ends, roll Endure against DL 6 + Tier. If you succeed, "
            "you can do both until your next roll."
        ),
    ),
    Condition.SUFFOCATING: (
        Text("It rises by 1 on each turn that you have no breath left. You cannot speak."),
        Text(
            "As your turn ends, roll Endure against a DL equal to the Tier. The first time you fail, you fall "
            "Unconscious. The next time, you die."
        ),
        Text("It ends as soon as you can breathe."),
    ),
    Condition.TRAUMA: (
        Text(
            "This is bodily Trauma. A wound of Tier 2, for example, adds 2 Tiers. Each point of Grit that you "
            "regain removes a Tier."
        ),
        Text(
            "As your turn ends, roll Endure against DL 6 + Tier, minus 1 for each time in a row that you have "
            "failed. A success lowers it by 1. If you fail, you take damage to Energy, with half as many dice "
            "as the Tier."
        ),
    ),
    Condition.UNAWARE: (
        Text(
            "Subtract the Tier from Observe rolls. Each Injury lowers it by 2, and so does your first "
            "Awareness success in a round."
        ),
        Text("Above Tier 6, Awareness gets 1 easier for each round without a success."),
    ),
    Condition.UNCONSCIOUS: (
        Text(
            "You fall Prone and gain Unaware 6, or more if you have head wounds. You cannot act, move, or "
            "notice anything by sight or heat."
        ),
        Text("You wake when Unaware drops below 6."),
    ),
    Condition.WOUNDED: (
        Text(
            "Subtract half the Tier from rolls that use the wounded part. From Tier 12 you cannot use the part at all."
        ),
        Text(
            "After 8 hours of rest in a day, roll Endure against DL 6 + Tier, minus 1 for each time in a row "
            "that you have failed. A success lowers it by 1."
        ),
        Text("From Tier 24 it no longer heals by itself."),
    ),
}
