"""/rules: every table, response and condition, in our own words."""

from ..rules.conditions.by_hand import condition_names
from ..rules.reads import RulesShown
from ..rules.state import Game
from ..rules.stress.panic import HELD
from ..rules.stress.trauma import D66_TABLE
from ..rules.terms import MentalTrauma, Panic, StressResponse
from ..rules.text import fold, match_word
from .conditions.texts import RULES, house_text
from .effects import CONSEQUENCES, EFFECTS
from .writer import Writer, tell


def _panic_text(response: Panic) -> str:
    return " ".join(filter(None, [EFFECTS[response], CONSEQUENCES.get(response)]))


def _panic_total(response: Panic) -> str:
    return {0: "0 or less", 12: "12 or more"}.get(response.row, str(response.row))


def _stress_total(response: StressResponse) -> str:
    return "7 or more" if response is StressResponse.MESS_UP else str(list(StressResponse).index(response) + 1)


_HOW_PANIC_ENDS = "Held panic ends with a Command roll, on becoming Broken, or when a stretch has passed."
_TOPICS: dict[str, tuple[str, ...]] = {
    "Panic": (
        "Roll d6 + stress − Resolve.",
        *(f"{_panic_total(each)} · {each}: {_panic_text(each)}" for each in Panic),
        "A row already held moves up one. Of rows 7 to 12 only the highest is held.",
        _HOW_PANIC_ENDS,
    ),
    "Stress": (
        "Only a PC has stress. It adds to panic rolls, and adds a stress die to skill rolls for each point.",
        "It rises with a push, full auto, fatigue, a crewmate's attack, others' panic, or the GM's word.",
        "Safe rest takes off 1 a stretch.",
    ),
    "Stress responses": (
        "A 1 on a stress die means a roll of d6 + stress − Resolve. At 0 or less nothing happens.",
        *(f"{_stress_total(each)} · {each}: {EFFECTS[each]}" for each in StressResponse),
        "One that is already held gives +1 stress instead.",
    ),
    "Rest": (
        "Each stretch of safe rest takes off 1 stress and one stress response of the player's choice.",
        "Part of a stretch carries over. Unsafe rest takes off neither.",
        "Any rest lowers Fatigued every 20 minutes and Exhausted every 8 hours. Wounds roll after a day's eighth hour.",
        "Panic responses and owed panic rolls end after a stretch, resting or not.",
    ),
    "Resolve": ("Taken off panic and stress response rolls. If not set, half of Wits + Empathy, rounded up.",),
    "Broken": (
        "The Broken gain no stress, make no panic rolls and lose their held panic.",
        "When a PC becomes Broken, every PC nearby rolls for panic.",
    ),
    "Checks": (
        "Roll as many d12 as the skill's Tier and keep the highest; at Tier 0, the lower of two.",
        "Reaching the DL succeeds.",
        "More than half the dice showing 1 is a Fumble, which always fails.",
    ),
    "Damage": (
        "Each d12 that reaches 3, plus Reduction, is one Injury.",
        "Injury comes off Grit, then Energy, then becomes Fatigued. The Resolve pool spills straight into Fatigued.",
        "Injury that leaves Grit empty brings Unconscious, Unaware 3 and Fatigued 1.",
    ),
    "Wound table": (
        "First d12: 1–5 a limb, 6–7 small torso, 8–11 large torso, 12 the head.",
        "Limb: 1 tail, 2–5 leg, 6–7 wing, 8–12 arm.",
        "Head: 1–2 nose, 3–4 ear, 5–7 mouth, 8–9 eye, 10–11 skull, 12 neck.",
        "Another d12 picks the side. A part that the body lacks passes the wound on to one that it has.",
    ),
    "Turns": (
        "Start: a lost turn is announced, succumbing ends, then breath, Burning damage and the Emotional choice.",
        "End: rolls for Strangled, Suffocating, Burning and Trauma.",
    ),
    "Days": (
        "A day ends on /day end. Enough is 2 Bulk of food, 2 of water and 8 hours of sleep; /day log records less.",
        "Short sleep is Endure against 3 for each whole hour missed, plus the short nights before, or Exhausted 1.",
    ),
    **{each.value: lines for each, lines in RULES.items()},
    "Skill rolls": (
        "Base dice are attribute + skill + modifier + up to 3 helpers, and at least 1. Stress dice equal stress.",
        "Every 6 is a success. A 1 on a stress die means a stress response roll.",
    ),
    "Pushing": (
        "Gain 1 stress, re-roll all but the 6s, and add a stress die for each point gained.",
        "Once a roll, for a PC. Not after a 1 on a stress die, nor while Deflated or Apathetic.",
    ),
    "Calming": ("A Command roll by someone else in speaking range. A success without a Mess Up ends all held panic.",),
    "Supplies": ("Roll as many d6 as the rating, at most 6. Each 1 lowers the rating by 1.",),
    "Initiative": ("Cards 1 to 10, lowest first, drawn again each round. The Hesitant get the highest.",),
    "Mental traumas": (
        "A panic total of 9 or more means an Empathy roll at the session's end. With no 6, roll D66:",
        *(f"up to {highest} · {each}: {EFFECTS[each]}" for highest, each in D66_TABLE.items()),
    ),
    "Zones": (
        "Nearby means in the same zone. Those with no zone are all together.",
        "A zone has cover and an exit until the GM uses /zone set.",
    ),
    **{
        each.value: (f"Panic total {_panic_total(each)}.", _panic_text(each))
        + ((_HOW_PANIC_ENDS,) if each in HELD else ())
        for each in Panic
    },
    **{each.value: (f"Stress response {_stress_total(each)}.", EFFECTS[each]) for each in StressResponse},
    **{each.value: ("A permanent mental trauma.", EFFECTS[each]) for each in MentalTrauma},
}


def rule_topics(game: Game) -> dict[str, tuple[str, ...]]:
    topics = dict(_TOPICS)
    for name in condition_names(game):
        # A house condition may share its name with another topic.
        name_taken = next((each for each in topics if fold(each) == fold(name)), name)
        topics[name_taken] = (*topics.get(name_taken, ()), *filter(None, [house_text(game, name)]))
    return topics


@tell.register
def _rules(event: RulesShown, card: Writer) -> None:
    topics = rule_topics(card.game)
    topic = match_word(event.topic, topics, "topic")
    card.head(topic)
    card.say_all(topics[topic])
