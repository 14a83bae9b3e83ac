"""What each condition is doing to one character now: its penalty, its next roll and how it ends."""

from collections.abc import Iterator

from ...rules.core.view import PublicNpc
from ...rules.rulesets import Feature
from ...rules.soulshards.checks import USELESS_TIER, awareness_relief
from ...rules.soulshards.days import BEYOND_HEALING, MINUTES_A_STEP
from ...rules.soulshards.rolls import DEADLY_EXHAUSTION, recovery_dl
from ...rules.soulshards.turns import RAGING_TIER, breath_left
from ...rules.state.afflictions import TIERLESS, Affliction, Condition, Emotion, Wound, condition_of
from ...rules.state.body import Body
from ...rules.state.character import Character
from ...rules.state.game import Game
from ...rules.state.parts import Part, PartKind
from ...rules.state.words import Kind
from ...rules.text import Phrase, Plural, Text, sentences
from ..core.house_texts import house_text
from ..core.phrases import bullet, captioned, duration
from ..core.writer import Writer

HOW_TO_WAKE = Text("An awareness /check can wake a sleeper, and so can the GM's /condition remove.")

# What the conditions that both games share mean under ALIEN alone.
WITHOUT_D12: dict[Affliction, Text] = {
    Condition.FATIGUED: Text("Rest heals no Health, until the GM removes it."),
    Condition.UNCONSCIOUS: Text("No acting and no rolls, until the GM removes it."),
    Condition.DEAD: Text("No rolls and no turns. The sheet is kept."),
    Condition.PRONE: Text("Getting up takes a quick action.").in_first_edition(Text("Getting up takes a fast action.")),
}
_PART_EFFECTS: dict[str, Text] = {
    PartKind.LARGE_TORSO: Text("Also on physical defenses, moving, and the limbs joined to it."),
    PartKind.SMALL_TORSO: Text("Also on physical defenses and the arms."),
    PartKind.LEG: Text("Each move on it is Nimble against DL 3."),
    PartKind.WING: Text("Each move on it is Nimble against DL 3."),
    PartKind.MOUTH: Text("The voice's sound Tier is as much lower."),
    PartKind.SKULL: Text("Also on every sense."),
    PartKind.NECK: Text("That penalty counts as Tiers of Strangled."),
}


def about_to_suffocate(character: Character) -> bool:
    return Condition.SUFFOCATING in character.body.failures_in_a_row and not character.dead


def with_tier(affliction: Affliction, tier: int) -> Phrase:
    return affliction if affliction in TIERLESS else sentences(affliction, tier)


def pool_levels(character: Character) -> list[Phrase]:
    return [sentences(pool, f"{left}/{character.pool_size(pool)}") for pool, left in character.body.pools.items()]


def conditions_in_brief(character: Character) -> list[Phrase]:
    body = character.body
    states = [with_tier(affliction, tier) for affliction, tier in body.counted_tiers.items()]
    if about_to_suffocate(character):
        states.append(Text("THE NEXT FAILED BREATH KILLS"))
    if body.airless:
        states.append(Text("no air"))
    states += [Text("succumbed to {emotion}", emotion=emotion) for emotion in body.succumbed_to]
    return states + pool_levels(character)


def without_air(character: Character) -> Text:
    if isinstance(character, PublicNpc):
        return Text("Has no air.")
    return Plural(
        "No air: {count} round of breath left.", "No air: {count} rounds of breath left.", breath_left(character)
    )


def conditions_in_full(writer: Writer, character: Character) -> Iterator[Phrase]:
    body = character.body
    for affliction, tier in body.counted_tiers.items():
        if not character.dead or affliction is Condition.DEAD:
            text = sentences(
                *present_effect(writer.game, character, affliction), house_text(writer, condition_of(affliction))
            )
            yield bullet(captioned(with_tier(affliction, tier), text))
    if body.airless and not character.dead:
        yield without_air(character)
    for emotion in body.succumbed_to:
        yield Text("Succumbed to {emotion} until the next turn.", emotion=emotion)


def present_effect(game: Game, character: Character, affliction: Affliction) -> Iterator[Text]:
    """What a condition is doing to this character now, under this game's rules."""
    if game.includes(Feature.SOULSHARDS):
        yield from _d12_effect(character, affliction)
    elif affliction in WITHOUT_D12:
        yield WITHOUT_D12[affliction]


def _d12_effect(character: Character, affliction: Affliction) -> Iterator[Text]:
    """What one condition does at its present Tier, and how it ends."""
    body = character.body
    tier = body.tier(affliction)
    match affliction:
        case Condition.BURNING:
            yield Text(
                "Damage {dice} as each turn starts; d12 against DL {dl} as it ends.", dice=tier // 2, dl=6 + tier
            )
            yield Text("It can no longer die down by itself.") if tier >= RAGING_TIER else Text("Success lowers it.")
            if character.kind is Kind.OBJECT:
                yield Text("As a weapon it has Burning {tier}.", tier=tier)
        case Condition.DEAD:
            yield Text("Ongoing effects end, curses apart.")
        case Emotion(name):
            yield Text("Reduction {tier} against {emotion}.", tier=tier, emotion=name)
            yield Text("A choice as each turn starts, until the GM removes it.")
        case Condition.ENCUMBERED:
            yield Text("−{tier} on physical actions, physical defenses and Mobility.", tier=tier)
            yield Text("Moving costs {tier} more. It lasts until the GM removes it.", tier=tier)
        case Condition.EXHAUSTED:
            yield from _exhausted(body, tier)
        case Condition.FATIGUED:
            yield Text("−{penalty} on d12 rolls.", penalty=tier // 3) if tier >= 3 else Text("No penalty below Tier 3.")
            yield Text("Failing Endure by 4 brings Unconscious.")
            held_up = tier <= body.tier(Condition.EXHAUSTED)
            yield Text("Exhausted holds it up.") if held_up else _next_step(body, Condition.FATIGUED)
        case Condition.PRONE:
            yield Text("Standing up costs {cost}.", cost=standing_cost(character))
        case Condition.SLICK:
            if character.kind is not Kind.OBJECT:
                yield Text("+{half} to Squeeze and against Grab, −{tier} on other Mobility.", half=tier // 2, tier=tier)
            yield Text("Handling and Balance are DL {dl}. Cleaning is Survival against DL 9.", dl=3 + tier)
        case Condition.STARVING:
            yield Text("Counts as Exhausted {tier}.", tier=tier)
            yield Text("After a day with enough food and water, Endure against DL 6 lowers it.")
        case Condition.STRANGLED:
            yield Text("Breathing for now.") if body.gasping else Text("No breathing or speaking.")
            yield Text("End of turn: Endure against DL {dl} wins a breath.", dl=6 + tier)
            yield (
                Text("It lasts as long as the neck wound.")
                if body.lent_tiers(affliction)
                else Text("The GM removes it.")
            )
        case Condition.SUFFOCATING if about_to_suffocate(character):
            yield Text("No speaking. End of turn: Endure against DL {dl}, or death. One breath ends it.", dl=tier)
        case Condition.SUFFOCATING:
            yield Text("No speaking. End of turn: Endure against DL {dl}, or Unconscious. One breath ends it.", dl=tier)
        case Condition.TRAUMA:
            roll = Text("End of turn: Endure against DL {dl} lowers it, or else damage {dice} to Energy.")
            yield roll.given(dl=recovery_dl(character, affliction), dice=tier // 2)
        case Condition.UNAWARE:
            yield Text("−{tier} on Observe. Injury or an Awareness success lowers it.", tier=tier)
            if relief := awareness_relief(character):
                yield Text("Awareness is {relief} easier.", relief=relief)
        case Condition.UNCONSCIOUS:
            yield Text("No acting, moving, or noticing by sight or heat. Wakes when Unaware drops below 6.")
        case Wound(part):
            yield from wound_effect(part, tier)
            healing = Text(
                "After 8 hours' rest in a day, Endure against DL {dl} lowers it.", dl=recovery_dl(character, affliction)
            )
            yield healing if tier < BEYOND_HEALING else Text("Rest cannot heal it.")


def _exhausted(body: Body, tier: int) -> Iterator[Text]:
    yield Text("Keeps Fatigued at {tier} or more.", tier=tier)
    if tier >= DEADLY_EXHAUSTION:
        yield Text("A Fumble on Endure is death.")
    if lent := body.lent_tiers(Condition.EXHAUSTED):
        yield Text("{tiers} of it lasts as long as Starving.", tiers=lent)
    if tier > lent:
        yield _next_step(body, Condition.EXHAUSTED)


def _next_step(body: Body, condition: Condition) -> Text:
    minutes = MINUTES_A_STEP[condition] - body.minutes_toward_step.get(condition, 0)
    return Text("{time} of rest lowers it.", time=duration(minutes))


def wound_effect(part: Part, tier: int) -> Iterator[Text]:
    if part.pool:
        yield Text("The pool is {tier} smaller.", tier=tier)
        return
    yield Text("−{penalty} on rolls that use it.", penalty=tier // 2) if tier > 1 else Text("No penalty yet.")
    if part.kind in _PART_EFFECTS:
        yield _PART_EFFECTS[part.kind]
    if tier >= USELESS_TIER:
        yield Text("It cannot be used.")


def standing_cost(character: Character) -> Text:
    slick = character.body.tier(Condition.SLICK)
    cost = Text("{movement} Movement and a Minor Action") if slick else Text("{movement} Movement")
    return cost.given(movement=2 + character.body.tier(Condition.ENCUMBERED))
