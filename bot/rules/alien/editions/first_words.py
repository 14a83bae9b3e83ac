"""The first edition's own words: for a sentence as Evolved has it, the whole sentence that is said instead."""

from ...state.fight.gear import ENGAGED
from ...text import Sense, Text

REWORDINGS: dict[str, Text] = {
    "Adjacent": ENGAGED,
    "each stretch": Sense("time between death rolls", "each Turn"),
    "1 stretch": Text("1 Turn"),
    "2 stretches": Text("2 Turns"),
    "3 stretches": Text("3 Turns"),
    "A stretch: {minutes} minutes": Text("A Turn: {minutes} minutes"),
    "a stretch has passed": Text("a Turn has passed"),
    "{time} toward the next stretch of rest.": Text("{time} toward the next Turn of rest."),
    "Such as 2 stretches, 1h30 or 1 shift": Text("Such as 2 Turns, 1h30 or 1 shift"),
    "Such as 2 stretches, 1h30 or 1 shift. Default: 1 stretch": Text(
        "Such as 2 Turns, 1h30 or 1 shift. Default: 1 Turn"
    ),
    "I cannot read {typed} as a time. Try 2 stretches, 20 min, 1h30 or 1 day.": Text(
        "I cannot read {typed} as a time. Try 2 Turns, 20 min, 1h30 or 1 day."
    ),
    "Each stretch of safe rest takes 2 stress from those resting in the zone.": Text(
        "Each Turn of safe rest takes 2 stress from those resting in the zone."
    ),
    "Held panic ends with a Command roll, on becoming Broken, or when a stretch has passed.": Text(
        "Held panic ends with a Command roll, on becoming Broken, or when a Turn has passed."
    ),
    "a Xenomorph at Adjacent range": Text("a Xenomorph at Engaged range"),
    "Acid sprays over anyone Adjacent.": Text("Acid sprays over anyone Engaged."),
    "Its acid splashes those Adjacent when it is hurt, except by fire.": Text(
        "Its acid splashes those Engaged when it is hurt, except by fire."
    ),
    "Default: Adjacent for a close weapon, else the nearest from Short up": Text(
        "Default: Engaged for a close weapon, else Short"
    ),
    "+2 dice, beyond Adjacent range": Text("+2 dice, beyond Engaged range"),
    "The target's: −2 or −3 dice, beyond Adjacent range": Text(
        "The target's: 3 or 5 armour dice, beyond Engaged range"
    ),
    "First aid takes a full action, at Adjacent range.": Text("First aid takes a slow action, at Engaged range."),
    "Calming needs speaking range, and in combat takes a full action.": Text(
        "Calming needs speaking range, and in combat takes a slow action."
    ),
    "Moving takes a full action.": Text("Moving takes a slow action."),
    "May defend, for a quick action": Text("May defend, for a fast action"),
    "Getting up takes a quick action.": Text("Getting up takes a fast action."),
    "No quick actions.": Text("No fast actions."),
    "a neighbour's Scream or Frenzy": Text("a neighbour's Scream, Flee or Berserk"),
    "saw a PC become Broken": Text("a critical injury"),
    "second or third burst of full auto": Text("firing on full auto"),
    "burst {number} of full auto": Text("full auto"),
    "burst {number}": Text("full auto"),
    "Unsafe rest takes off no stress and no stress response.": Text("Unsafe rest takes off no stress."),
    "No more stress and no panic rolls while Broken.": Text(
        "While Broken, only a critical injury brings a panic roll."
    ),
    "stress response": Text("panic roll"),
    "Stress response is the chance of having to roll for one.": Text("Panic roll is the chance of having to make one."),
    "A new round, with new cards.": Text("A new round, with the same cards."),
}
