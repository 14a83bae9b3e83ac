"""What each response and trauma means, in our own words."""

from ..rules.terms import MentalTrauma, Panic, Response, StressResponse
from .card import Tone

EFFECTS: dict[Response, str] = {
    Panic.KEEPING_COOL: "Nothing new happens.",
    Panic.SPOOKED: "A bad fright: stress rises.",
    Panic.NOISY: "Enemies close by learn where you are.",
    Panic.TWITCHY: "Make a supply roll now. The GM picks air, ammo or power.",
    Panic.LOSE_ITEM: "You let go of something; the GM picks what. A quick action gets it back.",
    Panic.PARANOID: "No helping or being helped on skill rolls.",
    Panic.HESITANT: "You act last, on initiative card 10.",
    Panic.FREEZE: "Next turn lost; no interrupts until then.",
    Panic.SEEK_COVER: "Dive into full cover, as an interrupt. Next turn lost.",
    Panic.SCREAM: "Next turn lost; no interrupts until then.",
    Panic.FLEE: "Run from what you fear, as an interrupt, and keep going until safe.",
    Panic.FRENZY: "Attack the closest creature, friend or foe, until one of you is Broken.",
    Panic.CATATONIC: "You drop, and can neither move nor act.",
    StressResponse.JUMPY: "A push costs 2 stress.",
    StressResponse.TUNNEL_VISION: "2 dice fewer on Wits rolls.",
    StressResponse.AGGRAVATED: "2 dice fewer on Empathy rolls.",
    StressResponse.SHAKES: "2 dice fewer on Agility rolls.",
    StressResponse.FRANTIC: "2 dice fewer on Strength rolls.",
    StressResponse.DEFLATED: "No pushing. Ends Jumpy and keeps it away.",
    StressResponse.MESS_UP: "The action fails whatever the dice say, and stress rises by 1.",
    MentalTrauma.CONFUSED: "1 base die fewer on Wits rolls.",
    MentalTrauma.APATHETIC: "No pushing.",
    MentalTrauma.RECLUSIVE: "Rest lowers stress only when alone.",
    MentalTrauma.OBSESSIVE: "Every roll that can be pushed must be.",
    MentalTrauma.OVERWHELMED: "Resolve is 2 lower.",
    MentalTrauma.ALCOHOLIC: "Rest lowers stress only with a drink.",
    MentalTrauma.DEPRESSED: "Cannot be rallied.",
    MentalTrauma.WORRISOME: "Small troubles give stress, at the GM's call.",
    MentalTrauma.CHANGED_PERSONALITY: "A new personal agenda.",
    MentalTrauma.PHOBIC: "Meeting the feared thing is a panic roll.",
    MentalTrauma.SPEECH_LOSS: "Cannot speak.",
    MentalTrauma.NIGHTMARES: "+1 stress for each shift of sleep.",
    MentalTrauma.FLASHBACKS: "Each stress gain is 1 larger.",
    MentalTrauma.PANIC_ATTACKS: "Any panic total of 1 or more means a trauma roll.",
    MentalTrauma.VIOLENT: "Panic totals of 8 to 11 start from Frenzy.",
    MentalTrauma.PSYCHOTIC: "+1 stress once a shift, when the GM says.",
    MentalTrauma.AMNESIAC: "No memory of self or crew.",
    MentalTrauma.PERSONALITY_SPLIT: "A second self takes over at each stress gain.",
}

# What the table adds, which a card shows by doing it.
CONSEQUENCES = {
    Panic.SEEK_COVER: "Stress −1. Without cover it is Scream.",
    Panic.SCREAM: "Stress −1. Everyone nearby rolls for panic.",
    Panic.FLEE: "Stress −1, and +1 for everyone nearby. Without an exit it is Catatonic.",
    Panic.FRENZY: "Everyone nearby rolls for panic.",
}

STRESS_REASONS = (
    "pushed a roll",
    "a response, their own or a neighbour's",
    "an NPC panics nearby",
    "second or third burst of full auto",
    "became Fatigued",
    "attacked by a crewmate",
    "an android is unmasked nearby",
    "something unnerving",
)
PANIC_REASONS = (
    "first sight of a Xenomorph",
    "a Xenomorph at Adjacent range",
    "saw a PC become Broken",
    "a neighbour's Scream or Frenzy",
    "a horror the GM calls",
)


def panic_tone(response: Panic) -> Tone:
    if response is Panic.KEEPING_COOL:
        return Tone.RELIEF
    if response.row >= Panic.FRENZY.row:
        return Tone.DIRE
    return Tone.DANGER if response.row >= Panic.FREEZE.row else Tone.UNEASY
