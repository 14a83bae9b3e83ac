"""ALIEN between the fights, in our own words."""

from collections.abc import Iterator

from ....rules.alien.editions.edition import hardship_called
from ....rules.screen.topics import Chapter, Topic
from ....rules.state.fight.gear import Range
from ....rules.state.game import Game
from ....rules.text import Listed, Phrase, Text

SURVIVAL_GUIDE: dict[Topic, tuple[Text, ...]] = {
    Chapter.HARDSHIPS: (
        Text(
            "A hardship is a condition that the game clock works on. Add one with /condition add, and the bot asks "
            "for each roll as it falls due."
        ),
        Text(
            "These rolls cannot be pushed, and a 1 on a stress die does nothing. Armour does not help. If you are "
            "Unconscious or Catatonic, you fail."
        ),
        Text(
            "If a hardship comes each round, you roll as your turn starts, and three times whenever time passes. At "
            "most three rolls wait for one hardship."
        ),
        Text(
            "If a hardship leaves you Broken, you roll no injury. You make a death roll in place of each of its "
            "rolls, and stay down until it is removed."
        ),
        Text(
            "When your last hardship is removed, so is any Fatigued that it brought. Androids are harmed only by "
            "Radiation."
        ),
    ),
    Chapter.AIR: (
        Text(
            "With `/air available:False`, characters breathe their own supply: first the air in their gear, then the "
            "air on their sheet."
        ),
        Text("The bot rolls for their air each stretch, and when a combat ends.").in_first_edition(
            Text("The bot rolls for their air each Turn, and when a combat ends.")
        ),
        Text("Anyone with none left gains the hardship “No Air”, until they have air again."),
    ),
    Chapter.OPPOSED_ROLLS: (
        Text(
            "Give /roll or /call a character in `versus`. They roll Observation against Mobility, and otherwise the "
            "same skill as you."
        ),
        Text(
            "You need more 6s than they get, so a tie is not enough. You can push, and they cannot. If several of you "
            "roll, the best roll counts."
        ),
    ),
    Chapter.STEALTH: (
        Text(
            "“Who spots whom?”, on the GM panel, is a secret roll: the crew's best Observation against that of "
            "someone hidden."
        ).in_first_edition(
            Text(
                "“Who spots whom?”, on the GM panel, is a secret roll: the crew's worst Mobility against the "
                "Observation of someone hidden."
            )
        ),
        Text(
            "The GM can then reveal them, or start an ambush. The side that springs it gets the lowest initiative "
            "cards."
        ),
        Text(
            "To use a motion tracker, open its carrier's sheet. It costs a power roll, and the GM then shows where "
            "something has moved."
        ),
    ),
    Chapter.UP_CLOSE: (
        Text(
            "An attack at {range} range leaves the two right beside each other, and so does the GM's “closes on”.",
            range=Range.ADJACENT,
        ),
        Text(
            "That ends when either changes zone, attacks the other from further off, dies or taps “Step back”. It "
            "also ends with the combat, and when time passes."
        ),
        Text(
            "When a Xenomorph comes that close, you roll for panic before you defend. You do not roll again while it "
            "stays there."
        ),
        Text(
            "A one-tap attack on someone beside you is made at that range, and acid splashes everyone beside the "
            "creature."
        ),
    ),
    Chapter.STORY_POINTS: (
        Text("You can have up to 3. To gain one, use `/character edit stats:story points +1`."),
        Text(
            "Spend one on the roll that you have just made, before or after a push. It turns a base die into a 6."
        ).in_first_edition(Text("Spend one on the roll that you have just made, before or after a push. It adds a 6.")),
        Text("It cannot save an action that fails whatever the dice say."),
    ),
    Chapter.XP: (
        Text("When the session ends, tap “Count my XP” and tick what you did. Each thing is worth 1 XP."),
        Text("A new skill or talent costs 5 XP. Raising a skill costs 5 times its new level.").in_first_edition(
            Text("A new skill or talent costs 5 XP, and so does raising a skill by one level.")
        ),
        Text("To spend XP, edit your sheet, as in `/character edit stats:xp -5, mobility 1`."),
    ),
}


def explain_survival(game: Game, chapter: Topic) -> Iterator[Phrase]:
    yield from SURVIVAL_GUIDE[chapter]
    if chapter is Chapter.HARDSHIPS:
        names = [condition for condition in game.conditions if hardship_called(game, condition)]
        yield Text("To see what one does, look it up by name: {names}.", names=Listed(names))
