"""The terms that cards use, each with what it means."""

from dataclasses import dataclass

from ..rulesets import Feature
from ..state.game import Game
from ..text import Sense, Text


@dataclass(frozen=True)
class GlossaryTerm:
    label: Text
    meaning: Text  # It may use {minutes}, the length of a stretch in this game.
    needs: Feature | None = None


_ALIEN, _SOULSHARDS = Feature.ALIEN, Feature.SOULSHARDS

GLOSSARY = (
    GlossaryTerm(
        Sense("glossary", "Stretch"),
        Text(
            "A stretch is a short span of game time: {minutes} minutes in this game. Rest and panic are "
            "counted in stretches."
        ).in_first_edition(
            Text(
                "The first edition calls this a Turn. It is {minutes} minutes in this game. Rest and panic "
                "are counted in Turns."
            )
        ),
        _ALIEN,
    ),
    GlossaryTerm(Sense("glossary", "Shift"), Text("A shift is 8 hours of game time, such as a night's sleep."), _ALIEN),
    GlossaryTerm(
        Sense("glossary", "Stunt"),
        Text("A stunt is something extra that you get for each success after the first, such as 1 more damage."),
        _ALIEN,
    ),
    GlossaryTerm(
        Sense("glossary", "Threshold"),
        Text("This is your Severe Threshold. If one hit does more Injury than this, the rest is also a wound."),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Round"),
        Text("In a combat, everyone takes a turn, one after another. When all have had theirs, a new round begins."),
    ),
    GlossaryTerm(
        Sense("glossary", "Turn"),
        Text("Your turn is your chance to act in a round of combat.").in_first_edition(
            Text(
                "Your turn is your chance to act in a round of combat. A Turn, with a capital T, is "
                "{minutes} minutes of game time."
            )
        ),
    ),
    GlossaryTerm(
        Sense("glossary", "Zone"),
        Text(
            "A zone is one area of the scene, such as a room. “Nearby” means in the same zone. Use /zone "
            "move to go to another."
        ),
    ),
    GlossaryTerm(
        Sense("glossary", "Interrupt"),
        Text("An interrupt is something that you do at once, outside your own turn, such as dodging an attack."),
        _ALIEN,
    ),
    GlossaryTerm(
        Sense("glossary", "Actions"),
        Text(
            "On your turn you get one full action, such as an attack, and one quick action, such as a "
            "dodge. The bot does not count them for you."
        ).in_first_edition(
            Text(
                "On your turn you get one slow action, such as an attack, and one fast action, such as a "
                "block. The bot does not count them for you."
            )
        ),
        _ALIEN,
    ),
    GlossaryTerm(
        Sense("glossary", "Base dice"),
        Text("These are the d6 that you roll for your attribute, skill and gear. Each 6 is a success."),
        _ALIEN,
    ),
    GlossaryTerm(
        Sense("glossary", "Stress dice"),
        Text(
            "You add one of these d6 to a skill roll for each point of stress. A 6 is a success, but a 1 "
            "means that stress gets to you."
        ),
        _ALIEN,
    ),
    GlossaryTerm(
        Sense("glossary", "Let it stand"),
        Text("To let a roll stand is to keep it as it is, instead of pushing it."),
        _ALIEN,
    ),
    GlossaryTerm(
        Sense("glossary", "Range"),
        Text(
            "This is how far away a target is. From nearest to furthest: Adjacent, Short, Medium, Long and Extreme."
        ).in_first_edition(
            Text(
                "This is how far away a target is. From nearest to furthest: Engaged, Short, Medium, Long and Extreme."
            )
        ),
        _ALIEN,
    ),
    GlossaryTerm(
        Sense("glossary", "Response"),
        Text("A response is what panic or stress does to you, such as Scream. Your sheet lists those that you have."),
        _ALIEN,
    ),
    GlossaryTerm(
        Sense("glossary", "D66"),
        Text("Roll two d6, and read one as the tens and the other as the units. A 3 and a 5 make 35."),
    ),
    GlossaryTerm(
        Sense("glossary", "DL"),
        Text("The DL is the difficulty level of a check. You succeed if your result is at least that number."),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Tier"),
        Text("A Tier is a level. Burning 3 is worse than Burning 1, and a skill at Tier 3 rolls three d12.").in_alien(
            Text("A Tier is the level of a condition. Fatigued 3 is worse than Fatigued 1.")
        ),
    ),
    GlossaryTerm(
        Sense("glossary", "Fumble"),
        Text("If more than half of your dice show 1, it is a Fumble, and you always fail."),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Pool"),
        Text(
            "Grit, Energy and Resolve are pools: stores of points that Injury uses up. Grit 4/6 means "
            "that 4 of 6 are left."
        ),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Grit"),
        Text("Grit is the pool that Injury comes off first. If Injury leaves you with none, you fall Unconscious."),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Energy"),
        Text("Energy is the pool that Injury comes off once your Grit is gone. Trauma drains it too."),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Injury"),
        Text("Injury is the harm that damage does. Each damage die that hits does 1 Injury, which comes off a pool."),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Reduction"),
        Text(
            "Reduction protects you from damage. A damage die hits on 3 or more, so with Reduction 2 it "
            "needs 5 or more."
        ),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Bulk"),
        Text("Bulk is how food and water are measured. You need 2 Bulk of each a day."),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Recovery"),
        Text(
            "Each full hour of rest is a Recovery. After the eighth in a day, you roll to see whether your wounds heal."
        ),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Succumbing"),
        Text("When you succumb to an emotion, you can only do what fits it, until your next turn starts."),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Major and Minor Actions"),
        Text(
            "These are the larger and smaller things that you can do on your turn. The bot does not count them for you."
        ),
        _SOULSHARDS,
    ),
    GlossaryTerm(
        Sense("glossary", "Modifier"),
        Text("A modifier is a bonus or a penalty on one roll, such as +2 or −1."),
    ),
    GlossaryTerm(
        Sense("glossary", "House condition"),
        Text(
            "This is a condition that your GM made up. The bot counts its Tiers and shows its text, and "
            "you apply its effect."
        ),
    ),
    GlossaryTerm(
        Sense("glossary", "GM"),
        Text("The GM is the game master, who runs the game. The card from /start says who that is here."),
    ),
    GlossaryTerm(Sense("glossary", "PC"), Text("A PC is a player character: one of the people whom the players play.")),
    GlossaryTerm(Sense("glossary", "NPC"), Text("An NPC is a non-player character, whom the GM plays.")),
    GlossaryTerm(
        Sense("glossary", "Away"),
        Text("A character who is away has left the scene. Commands for a zone or for everyone skip them."),
    ),
    GlossaryTerm(
        Sense("glossary", "Hidden"),
        Text("Only GMs can see a hidden character or zone. Players learn of it when it is revealed."),
    ),
)


def glossary_of(game: Game) -> list[GlossaryTerm]:
    return [term for term in GLOSSARY if term.needs is None or game.includes(term.needs)]
