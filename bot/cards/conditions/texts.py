"""What each condition is, and what it is doing to one character now."""

from ...rules.conditions.checks import USELESS_TIER, awareness_relief
from ...rules.conditions.days import BEYOND_HEALING, MINUTES_A_STEP
from ...rules.conditions.parts import LARGE_TORSO, MOUTH, NECK, POOL_OF_PART, SKULL, SMALL_TORSO, kind_of
from ...rules.conditions.rolls import DEADLY_EXHAUSTION, recovery_dl
from ...rules.conditions.tiers import TIERLESS, counted_tiers, lent_tiers, pool_size, split_label, tier
from ...rules.conditions.upkeep import RAGING_TIER, breath_left
from ...rules.state import Character, Game
from ...rules.terms import Condition, Kind
from ...rules.text import fold
from ..phrases import counted, duration, see_the_rulebook, stat_title
from ..writer import Writer

RULES = {
    Condition.BURNING: (
        "Start of turn: Heat damage of half the Tier, to Grit.",
        "End of turn: one d12 against DL 6 + Tier. Success lowers it by 1; failing by 3 or more raises it by 1.",
        "From Tier 7 it cannot die down by itself. The GM's /condition remove puts it out.",
    ),
    Condition.DEAD: ("No rolls, upkeep or choices. Ongoing effects end, curses apart. The sheet is kept.",),
    Condition.DISTRESSED: ("Comes with Starving. The bot only counts it.",),
    Condition.EMOTIONAL: (
        "Emotional damage gives a Tier for each Injury, and Tiers held are Reduction against that emotion.",
        "Start of turn: the player chooses Accept, Reduce or Resist. Accept succumbs; the GM settles the others.",
    ),
    Condition.ENCUMBERED: (
        "The Tier comes off physical actions, physical defenses and Mobility. Moving costs as much more.",
    ),
    Condition.EXHAUSTED: (
        "Fatigued is never below it. Each 8 hours of rest lowers it by 1.",
        "From Tier 12, a Fumble on any Endure roll is death.",
    ),
    Condition.FATIGUED: (
        "A third of the Tier comes off every d12 skill roll. Failing Endure by 4 or more brings Unconscious.",
        "Each gain attacks Endure with half the Tier in d12s; a hit gives Exhausted 1.",
        "Each 20 minutes of rest lowers it by 1, down to Exhausted. A PC who becomes Fatigued gains 1 stress.",
    ),
    Condition.PRONE: ("Standing up costs 2 Movement, more if Encumbered or somewhere Slick.",),
    Condition.SLICK: (
        "Handling a Slick thing is Nimble against DL 3 + Tier. A Slick place raises the DL of Balance by its Tier.",
        "A Slick creature finds everything Slick, adds half the Tier to Squeeze and against Grab, and loses the "
        "Tier on other Mobility rolls.",
        "Cleaning is a Major Action: Survival against DL 9 removes 1 Tier, and 1 more for each full 3 over.",
    ),
    Condition.STARVING: (
        "Brings as many Tiers of Exhausted, which rest cannot remove.",
        "A day with under 2 water gives 2 Tiers. One with under 2 food is Endure against DL 6 + all food missed.",
        "A day with enough of both is Endure against DL 6 to lower it by 1.",
    ),
    Condition.STRANGLED: (
        "No breathing or speaking. End of turn: Endure against DL 6 + Tier allows both until the next roll.",
    ),
    Condition.SUFFOCATING: (
        "Rises by 1 each turn with no breath left. No speaking.",
        "End of turn: Endure against a DL of the Tier. The first failure brings Unconscious, the next death.",
        "It ends as soon as the character can breathe.",
    ),
    Condition.TRAUMA: (
        "Of the body: each wound gives as many Tiers. Regaining Grit removes as much.",
        "End of turn: Endure against DL 6 + Tier, less failures in a row. Success lowers it by 1; failure is damage "
        "of half the Tier to Energy.",
    ),
    Condition.UNAWARE: (
        "The Tier comes off Observe rolls. Each Injury lowers it by 2, and so does a round's first Awareness success.",
        "Above Tier 6, Awareness gets 1 easier for each round without a success.",
    ),
    Condition.UNCONSCIOUS: (
        "Gives Prone and Unaware 6, more with head wounds. No acting, moving, or noticing by sight or heat.",
        "The character wakes when Unaware drops below 6.",
    ),
    Condition.WOUNDED: (
        "Half the Tier comes off rolls that use the part. From Tier 12 the part cannot be used.",
        "After a day's eighth hour of rest: Endure against DL 6 + Tier, less failures in a row, lowers it by 1.",
        "From Tier 24 it no longer heals by itself.",
    ),
}
HOW_TO_WAKE = "An awareness /check can wake a sleeper, and so can the GM's /condition remove."
# What our sources leave out.
GAPS = {
    Condition.PRONE: "Prone's penalties",
    Condition.EMOTIONAL: "what Accept, Reduce and Resist do",
    Condition.DISTRESSED: "what Distressed does",
    "Quick Breath": "Quick Breath",
    "Sleep": "what a night's sleep gives",
}
_HELD_UP_BY = {Condition.FATIGUED: "Exhausted", Condition.EXHAUSTED: "Starving", Condition.STRANGLED: "the neck wound"}
_PART_EFFECTS = {
    LARGE_TORSO: "Also on physical defenses, moving, and the limbs joined to it.",
    SMALL_TORSO: "Also on physical defenses and the arms.",
    "leg": "Each move on it is Nimble against DL 3.",
    "wing": "Each move on it is Nimble against DL 3.",
    MOUTH: "The voice's sound Tier is as much lower.",
    SKULL: "Also on every sense.",
    NECK: "That penalty counts as Tiers of Strangled.",
}


def held_up_by(label: str) -> str:
    return _HELD_UP_BY[Condition(label)]


def _own_text(game: Game, name: str) -> str:
    texts = game.house_texts.items()
    return next((f"{defined}, at this table: {text}" for defined, text in texts if fold(defined) == fold(name)), "")


def house_text(game: Game, name: str) -> str:
    """The table's own text, or where our sources have a gap, a pointer to the rulebook."""
    return _own_text(game, name) or (see_the_rulebook([GAPS[name]]) if name in GAPS else "")


def note_house_text(card: Writer, name: str) -> None:
    if text := _own_text(card.game, name):
        card.note(text)
    elif name in GAPS:
        card.gaps[GAPS[name]] = None


def about_to_suffocate(character: Character) -> bool:
    return Condition.SUFFOCATING in character.body.failures_in_a_row and not character.dead


def with_tier(label: str, value: int) -> str:
    return label if label in TIERLESS else f"{label} {value}"


def brief(character: Character) -> list[str]:
    """Conditions and pools in a few words each."""
    body = character.body
    if character.dead:
        return [Condition.DEAD.upper()]
    return [
        *(with_tier(label, value) for label, value in counted_tiers(character).items()),
        *(["THE NEXT FAILED BREATH KILLS"] if about_to_suffocate(character) else []),
        *(["no air"] if body.airless else []),
        *(f"succumbed to {emotion}" for emotion in body.succumbed_to),
        *(f"{stat_title(pool)} {left}/{pool_size(character, pool)}" for pool, left in body.pools.items()),
    ]


def in_full(game: Game, character: Character) -> list[str]:
    """A line for each condition: its penalty, its next roll and how it ends."""
    lines = []
    for label, value in counted_tiers(character).items():
        if not character.dead or label == Condition.DEAD:
            parts = [present_effect(character, label), house_text(game, split_label(label)[0])]
            lines.append(f"• {with_tier(label, value)}: {' '.join(filter(None, parts))}")
    if character.body.airless and not character.dead:
        lines.append(f"No air: {counted(breath_left(character), 'round')} of breath left.")
    return lines + [f"Succumbed to {emotion} until the next turn." for emotion in character.body.succumbed_to]


def present_effect(character: Character, label: str) -> str:
    value = tier(character, label)
    condition, detail = split_label(label)
    match condition:
        case Condition.BURNING:
            fate = "It can no longer die down by itself." if value >= RAGING_TIER else "Success lowers it."
            weapon = f" As a weapon it has Burning {value}." if character.kind is Kind.OBJECT else ""
            return f"Damage {value // 2} as each turn starts; d12 against DL {6 + value} as it ends. {fate}{weapon}"
        case Condition.DEAD:
            return "Ongoing effects end, curses apart."
        case Condition.EMOTIONAL:
            return f"Reduction {value} against {detail}. A choice as each turn starts, until the GM removes it."
        case Condition.ENCUMBERED:
            penalty = f"−{value} on physical actions, physical defenses and Mobility."
            return f"{penalty} Moving costs {value} more. It lasts until the GM removes it."
        case Condition.EXHAUSTED:
            lent = lent_tiers(character, label)
            danger = " A Fumble on Endure is death." if value >= DEADLY_EXHAUSTION else ""
            ending = f"{lent} of it lasts as long as Starving. " if lent else ""
            ending += _next_step(character, condition) if value > lent else ""
            return f"Keeps Fatigued at {value} or more.{danger} {ending.strip()}"
        case Condition.FATIGUED:
            penalty = f"−{value // 3} on d12 rolls." if value >= 3 else "No penalty below Tier 3."
            stuck = value <= tier(character, Condition.EXHAUSTED)
            ending = "Exhausted holds it up." if stuck else _next_step(character, condition)
            return f"{penalty} Failing Endure by 4 brings Unconscious. {ending}"
        case Condition.PRONE:
            return f"Standing up costs {standing_cost(character)}."
        case Condition.SLICK:
            own = (
                ""
                if character.kind is Kind.OBJECT
                else f"+{value // 2} to Squeeze and against Grab, −{value} on other Mobility. "
            )
            return f"{own}Handling and Balance are DL {3 + value}. Cleaning is Survival against DL 9."
        case Condition.STARVING:
            return (
                f"Counts as Exhausted {value}. After a day with enough food and water, Endure against DL 6 lowers it."
            )
        case Condition.STRANGLED:
            now = "Breathing for now." if character.body.gasping else "No breathing or speaking."
            ending = "It lasts as long as the neck wound" if lent_tiers(character, label) else "The GM removes it"
            return f"{now} End of turn: Endure against DL {6 + value} wins a breath. {ending}."
        case Condition.SUFFOCATING:
            stake = "death" if about_to_suffocate(character) else "Unconscious"
            return f"No speaking. End of turn: Endure against DL {value}, or {stake}. One breath ends it."
        case Condition.TRAUMA:
            dl = recovery_dl(character, label)
            return f"End of turn: Endure against DL {dl} lowers it, or else damage {value // 2} to Energy."
        case Condition.UNAWARE:
            easier = f" Awareness is {relief} easier." if (relief := awareness_relief(character)) else ""
            return f"−{value} on Observe. Injury or an Awareness success lowers it.{easier}"
        case Condition.UNCONSCIOUS:
            return "No acting, moving, or noticing by sight or heat. Wakes when Unaware drops below 6."
        case Condition.WOUNDED:
            healing = f"After 8 hours' rest in a day, Endure against DL {recovery_dl(character, label)} lowers it."
            return f"{wound_effect(detail, value)} {healing if value < BEYOND_HEALING else 'Rest cannot heal it.'}"
    return ""


def wound_effect(part: str, value: int) -> str:
    if part in POOL_OF_PART:
        return f"The pool is {value} smaller."
    penalty = f"−{value // 2} on rolls that use it." if value > 1 else "No penalty yet."
    usable = "It cannot be used." if value >= USELESS_TIER else ""
    return " ".join(filter(None, [penalty, _PART_EFFECTS.get(kind_of(part)), usable]))


def standing_cost(character: Character) -> str:
    slick = " and a Minor Action" if tier(character, Condition.SLICK) else ""
    return f"{2 + tier(character, Condition.ENCUMBERED)} Movement{slick}"


def _next_step(character: Character, condition: str) -> str:
    minutes = MINUTES_A_STEP[Condition(condition)] - character.body.minutes_toward_step.get(condition, 0)
    return f"{duration(minutes)} of rest lowers it."
