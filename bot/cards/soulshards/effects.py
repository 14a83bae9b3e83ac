"""What each condition is doing to one character now: its penalty, its next roll and how it ends."""

from collections.abc import Iterable, Iterator
from math import ceil

from ...rules.core.view import PublicNpc
from ...rules.rulesets import Feature
from ...rules.soulshards.checks import USELESS_TIER, awareness_relief, slickness_of_zone
from ...rules.soulshards.days import BEYOND_HEALING, MINUTES_A_STEP
from ...rules.soulshards.rolls import DEADLY_EXHAUSTION, recovery_dl
from ...rules.soulshards.turns import RAGING_TIER, breath_left
from ...rules.state.afflictions import (
    NO_AIR,
    READY_MADE,
    TIERLESS,
    VACUUM,
    Affliction,
    Condition,
    Emotion,
    Wound,
    condition_of,
)
from ...rules.state.body import Body
from ...rules.state.character import Character
from ...rules.state.game import Game
from ...rules.state.parts import Part, PartKind
from ...rules.state.stats import POOLS, Stat
from ...rules.state.words import Kind
from ...rules.text import Phrase, Plural, Text, sentences
from ..core.house_texts import house_text
from ..core.phrases import BAR_LENGTH, bar, bullet, captioned, duration
from ..core.writer import Writer

HOW_TO_WAKE = Text(
    "A sleeper wakes after a successful `/check kind:awareness`, or when someone wakes them and the GM allows it."
)

# What the conditions that both games share mean under ALIEN alone.
WITHOUT_D12: dict[Affliction, Text] = {
    Condition.FATIGUED: Text("Rest heals no Health until the GM removes this condition."),
    Condition.UNCONSCIOUS: Text("You cannot act or roll until the GM removes this condition."),
    Condition.DEAD: Text("A dead character makes no rolls and takes no turns. The sheet is kept."),
    Condition.PRONE: Text("Getting up takes a quick action.").in_first_edition(Text("Getting up takes a fast action.")),
}
_WORST_FIRST = (
    Condition.DEAD,
    Condition.UNCONSCIOUS,
    VACUUM,
    NO_AIR,
    Condition.SUFFOCATING,
    Condition.STRANGLED,
    Condition.BURNING,
    Condition.TRAUMA,
    Condition.WOUNDED,
    Condition.STARVING,
    Condition.EXHAUSTED,
    Condition.FATIGUED,
    Condition.EMOTIONAL,
)
_PART_EFFECTS: dict[str, Text] = {
    PartKind.LARGE_TORSO: Text(
        "The penalty also applies to physical defenses, to moving, and to the limbs joined to it."
    ),
    PartKind.SMALL_TORSO: Text("The penalty also applies to physical defenses and to the arms."),
    PartKind.LEG: Text("Each time you move with it, roll Nimble against DL 3."),
    PartKind.WING: Text("Each time you move with it, roll Nimble against DL 3."),
    PartKind.MOUTH: Text("Your voice's sound Tier is lowered by the same amount."),
    PartKind.SKULL: Text("The penalty also applies to every sense."),
    PartKind.NECK: Text("That penalty counts as Tiers of Strangled."),
}


def about_to_suffocate(character: Character) -> bool:
    return Condition.SUFFOCATING in character.body.failures_in_a_row and not character.dead


def with_tier(affliction: Affliction, tier: int) -> Phrase:
    return (
        affliction
        if affliction in TIERLESS or (affliction in READY_MADE and tier == 1)
        else sentences(affliction, tier)
    )


def pool_levels(character: Character, pools: Iterable[Stat] = POOLS) -> list[Phrase]:
    left = character.body.pools
    return [sentences(pool, f"{left[pool]}/{character.pool_size(pool)}") for pool in pools if pool in left]


def grit_bar(character: Character) -> str | None:
    if Stat.GRIT not in character.body.pools:
        return None
    return bar(ceil(BAR_LENGTH * character.body.pools[Stat.GRIT] / max(1, character.pool_size(Stat.GRIT))))


def conditions_in_brief(character: Character) -> list[Phrase]:
    """The worst come first."""
    body = character.body

    def rank(held: Affliction) -> tuple[int, int]:
        condition = condition_of(held)
        return _WORST_FIRST.index(condition) if condition in _WORST_FIRST else len(_WORST_FIRST), -body.tier(held)

    states: list[Phrase] = [Text("DIES ON THE NEXT FAILED ROLL TO BREATHE")] if about_to_suffocate(character) else []
    states += [Text("no air")] if body.airless else []
    states += [with_tier(held, body.tier(held)) for held in sorted(body.counted_tiers, key=rank)]
    return states + [Text("succumbed to {emotion}", emotion=emotion) for emotion in body.succumbed_to]


def without_air(character: Character) -> Text:
    if isinstance(character, PublicNpc):
        return Text("{who} has no air.", who=character)
    return Plural(
        "{who} has no air, and {count} round of breath left.",
        "{who} has no air, and {count} rounds of breath left.",
        breath_left(character),
        who=character,
    )


def conditions_in_full(writer: Writer, character: Character) -> Iterator[Phrase]:
    body = character.body
    for affliction, tier in body.counted_tiers.items():
        if not character.dead or affliction is Condition.DEAD:
            text = sentences(
                *present_effect(writer.game, character, affliction),
                house_text(writer, condition_of(affliction), character),
            )
            yield bullet(captioned(with_tier(affliction, tier), text))
    if body.airless and not character.dead:
        yield without_air(character)
    for emotion in body.succumbed_to:
        yield Text("You have succumbed to {emotion} until your next turn.", emotion=emotion)


def present_effect(game: Game, character: Character, affliction: Affliction) -> Iterator[Text]:
    """What a condition is doing to this character now, under this game's rules."""
    if game.includes(Feature.SOULSHARDS):
        yield from _d12_effect(game, character, affliction)
    elif affliction in WITHOUT_D12:
        yield WITHOUT_D12[affliction]


def _d12_effect(game: Game, character: Character, affliction: Affliction) -> Iterator[Text]:
    """What one condition does at its present Tier, and how it ends."""
    body = character.body
    tier = body.tier(affliction)
    match affliction:
        case Condition.BURNING:
            if tier > 1:
                yield Text("You take {dice}d12 of damage as your turn starts.", dice=tier // 2)
            else:
                yield Text("The fire does no damage yet.")
            yield Text(
                "As your turn ends, roll a d12 against DL {dl}. Failing by 3 or more raises the Tier.", dl=6 + tier
            )
            yield (
                Text("The fire can no longer die down by itself.")
                if tier >= RAGING_TIER
                else Text("A success lowers the Tier.")
            )
            if character.kind is Kind.OBJECT:
                yield Text("Used as a weapon, it has Burning {tier}.", tier=tier)
        case Condition.DEAD:
            yield Text("All ongoing effects end, except curses.")
        case Emotion(name):
            yield Text("You have Reduction {tier} against {emotion}.", tier=tier, emotion=name)
            yield Text("As each turn starts you choose how to deal with it, until the GM removes it.")
        case Condition.ENCUMBERED:
            yield Text("You get −{tier} on physical actions, physical defenses and Mobility.", tier=tier)
            yield Text("Moving costs {tier} more. It lasts until the GM removes it.", tier=tier)
        case Condition.EXHAUSTED:
            yield from _exhausted(body, tier)
        case Condition.FATIGUED:
            yield (
                Text("You get −{penalty} on d12 rolls.", penalty=tier // 3)
                if tier >= 3
                else Text("There is no penalty below Tier 3.")
            )
            yield Text("If you fail an Endure roll by 4 or more, you fall Unconscious.")
            held_up = tier <= body.tier(Condition.EXHAUSTED)
            yield Text("It cannot drop lower than your Exhausted.") if held_up else _next_step(body, Condition.FATIGUED)
        case Condition.PRONE:
            yield Text("Standing up costs {cost}.", cost=standing_cost(game, character))
        case Condition.SLICK:
            if character.kind is not Kind.OBJECT:
                yield Text(
                    "You get +{half} to Squeeze and against Grab, and −{tier} on other Mobility rolls.",
                    half=tier // 2,
                    tier=tier,
                )
            yield Text("Handling and Balance are at DL {dl}. To clean it off, roll Survival against DL 9.", dl=3 + tier)
        case Condition.STARVING:
            yield Text("It also counts as Exhausted {tier}.", tier=tier)
            yield Text("After a day with enough food and water, roll Endure against DL 6 to lower it.")
        case Condition.STRANGLED:
            yield Text("You can breathe for now.") if body.gasping else Text("You cannot breathe or speak.")
            yield Text("As your turn ends, roll Endure against DL {dl} to take a breath.", dl=6 + tier)
            yield (
                Text("It lasts as long as the neck wound.")
                if body.lent_tiers(affliction)
                else Text("It lasts until the GM removes it.")
            )
        case Condition.SUFFOCATING if about_to_suffocate(character):
            yield Text(
                "You cannot speak. As your turn ends, roll Endure against DL {dl}, and die if you fail. One "
                "breath ends it.",
                dl=tier,
            )
        case Condition.SUFFOCATING:
            yield Text(
                "You cannot speak. As your turn ends, roll Endure against DL {dl}, and fall Unconscious if you "
                "fail. One breath ends it.",
                dl=tier,
            )
        case Condition.TRAUMA:
            yield Text(
                "As your turn ends, roll Endure against DL {dl} to lower it.", dl=recovery_dl(character, affliction)
            )
            if tier > 1:
                yield Text("If you fail, you take {dice}d12 of damage to Energy.", dice=tier // 2)
        case Condition.UNAWARE:
            yield Text("You get −{tier} on Observe. It drops when you take Injury or succeed at Awareness.", tier=tier)
            if relief := awareness_relief(character):
                yield Text("Awareness checks are {relief} easier for you.", relief=relief)
        case Condition.UNCONSCIOUS:
            yield Text(
                "You cannot act, move, or notice anything by sight or heat. You wake when Unaware drops below 6."
            )
        case Wound(part):
            yield from wound_effect(part, tier)
            healing = Text(
                "After 8 hours of rest in a day, roll Endure against DL {dl} to lower it.",
                dl=recovery_dl(character, affliction),
            )
            yield healing if tier < BEYOND_HEALING else Text("Rest cannot heal it.")


def _exhausted(body: Body, tier: int) -> Iterator[Text]:
    yield Text("It keeps your Fatigued at {tier} or more.", tier=tier)
    if tier >= DEADLY_EXHAUSTION:
        yield Text("If you Fumble an Endure roll, you die.")
    if lent := body.lent_tiers(Condition.EXHAUSTED):
        yield Text("Tiers that last as long as you are Starving: {tiers}.", tiers=lent)
    if tier > lent:
        yield _next_step(body, Condition.EXHAUSTED)


def _next_step(body: Body, condition: Condition) -> Text:
    minutes = MINUTES_A_STEP[condition] - body.minutes_toward_step.get(condition, 0)
    return Text("It drops by 1 after {time} of rest.", time=duration(minutes))


def wound_effect(part: Part, tier: int) -> Iterator[Text]:
    if part.pool:
        yield Text("The pool's maximum is {tier} lower.", tier=tier)
        return
    yield (
        Text("You get −{penalty} on rolls that use it.", penalty=tier // 2)
        if tier > 1
        else Text("There is no penalty yet.")
    )
    if part.kind in _PART_EFFECTS:
        yield _PART_EFFECTS[part.kind]
    if tier >= USELESS_TIER:
        yield Text("You cannot use it.")


def standing_cost(game: Game, character: Character) -> Text:
    slick = character.body.tier(Condition.SLICK) or slickness_of_zone(game, character)
    cost = Text("{movement} Movement and a Minor Action") if slick else Text("{movement} Movement")
    return cost.given(movement=2 + character.body.tier(Condition.ENCUMBERED))
