"""What holds of every game that the rules can produce. An import, or a suspect database, is held to it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass

from . import limits
from .conditions.by_hand import BUILT_IN, DETAILED, condition_names
from .conditions.days import MINUTES_A_STEP
from .conditions.parts import POOL_OF_PART
from .conditions.tiers import TIERLESS, WAKING_TIER, details, pool_size, split_label, tier
from .refusal import Refusal
from .state import Character, Game, Zone
from .stats import HIGHEST, POOLS
from .stress.panic import CLASHING, HELD
from .stress.responses import HELD_STRESS_RESPONSES
from .terms import USER_ID, Condition, Kind, Owed
from .text import fold, quoted, tidy
from .zones import require_name

# Far more than any id or clock, and small enough for a button and for JSON.
LARGEST_NUMBER = 10**15
LONGEST_LIST = 10_000
_MAY_BE_NEGATIVE = ("modifier", "initiative")

Faults = Iterator[tuple[str, str]]


def first_fault(game: Game) -> str | None:
    """Where the game is unsound and how, as `at game.characters.0.name, …`."""
    for check in (_plain_values(game, "game"), _game(game)):
        for place, fault in check:
            return f"at {place}, {fault}"
    return None


def _plain_values(value: object, place: str) -> Faults:
    if is_dataclass(value):
        for each in fields(value):
            yield from _plain_values(getattr(value, each.name), f"{place}.{each.name}")
    elif isinstance(value, list | dict):
        if len(value) > LONGEST_LIST:
            yield place, "there are too many entries"
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _plain_values(key, place)
            yield from _plain_values(item, f"{place}.{key}")
    elif isinstance(value, str):
        if value != tidy(value) or len(value) > limits.HOUSE_TEXT_LENGTH:
            yield place, "the text is too long, or has stray spaces or invisible characters"
    elif isinstance(value, int | float):
        yield from _within(place, value, -999 if place.endswith(_MAY_BE_NEGATIVE) else 0, LARGEST_NUMBER)


def _within(place: str, value: float, lowest: int, highest: int) -> Faults:
    if not lowest <= value <= highest:
        yield (
            place,
            f"{value} is not from {lowest} to {highest}" if highest < LARGEST_NUMBER else f"{value} is out of range",
        )


def _once_each(place: str, values: list[object]) -> Faults:
    for value, count in Counter(values).items():
        if count > 1:
            yield place, f"{quoted(str(value))} is there twice"


def _game(game: Game) -> Faults:
    yield from _within("game.stretch", game.stretch, *limits.STRETCH)
    yield from _within("the number of characters", len(game.characters), 0, limits.CHARACTERS)
    yield from _within("the number of zones", len(game.zones), 0, limits.ZONES)
    yield from _within(
        "the number of house conditions", len(condition_names(game)) - len(BUILT_IN), 0, limits.HOUSE_CONDITIONS
    )
    yield from _names(game)
    yield from _once_each(
        "the ids", [each.id for group in (game.characters, game.zones, game.prompts) for each in group]
    )
    for index, character in enumerate(game.characters):
        place = f"game.characters.{index}"
        yield from _sheet(game, character, place)
        yield from _mind(character, f"{place}.mind")
        yield from _body(game, character, f"{place}.body")
    yield from _prompts(game)
    if game.combat:
        yield from _once_each("game.combat.seats", [seat.character for seat in game.combat.seats])
        if not all(game.character(seat.character) for seat in game.combat.seats):
            yield "game.combat.seats", "a seat belongs to no character"


def _names(game: Game) -> Faults:
    taken = set()
    groups: dict[str, Sequence[Character | Zone]] = {"characters": game.characters, "zones": game.zones}
    for kind, group in groups.items():
        for index, named in enumerate(group):
            place = f"game.{kind}.{index}.name"
            try:
                require_name(named.name)
            except Refusal as refusal:
                yield place, f"the name cannot be used ({str(refusal).rstrip('.')})"
            if fold(named.name) in taken:
                yield place, f"the name {quoted(named.name)} is used twice"
            taken.add(fold(named.name))
    for name in game.house_texts:
        if "(" in name or not 0 < len(name) <= limits.NAME_LENGTH:
            yield "game.house_texts", f"{quoted(name)} cannot be a condition's name"


def _sheet(game: Game, character: Character, place: str) -> Faults:
    yield from _within(f"{place}.id", character.id, 1, LARGEST_NUMBER)
    if character.player is not None and not re.fullmatch(USER_ID, character.player):
        yield f"{place}.player", "that is not a user's id"
    if character.zone is not None and not game.zone(character.zone):
        yield f"{place}.zone", "no zone has that id"
    for name, value in character.stats.items():
        if name not in HIGHEST:
            yield f"{place}.stats", f"{quoted(name)} is not a stat"
        yield from _within(f"{place}.stats.{name}", value, 0, HIGHEST[name])


def _mind(character: Character, place: str) -> Faults:
    mind = character.mind
    held: list[object] = [*mind.panic_responses, *mind.stress_responses, *mind.traumas]
    yield from _within(f"{place}.stress", mind.stress, 0, limits.STRESS)
    yield from _within(f"{place}.minutes_toward_stretch", mind.minutes_toward_stretch, 0, limits.STRETCH[1])
    yield from _once_each(place, held)
    if character.kind is not Kind.PC and (mind.stress or held or mind.marked):
        yield place, "only a PC has stress"
    if not set(mind.panic_responses) <= set(HELD) or len(set(mind.panic_responses) & set(CLASHING)) > 1:
        yield f"{place}.panic", "those responses cannot be held, or not together"
    if not set(mind.stress_responses) <= set(HELD_STRESS_RESPONSES):
        yield f"{place}.stress_responses", "Mess Up cannot be held"
    if (roll := mind.last_roll) and not (
        set(roll.base + roll.stress) <= set(range(1, 7))
        and len(roll.base + roll.stress) <= limits.DICE + 2 * limits.STRESS
    ):
        yield f"{place}.last_roll", "those are not dice that a roll can show"


def _body(game: Game, character: Character, place: str) -> Faults:
    body = character.body
    if set(body.pools) != set(POOLS) & set(character.stats):
        yield f"{place}.pools", "the pools are not those in stats"
    for label, value in body.tiers.items():
        condition, detail = split_label(label)
        rebuilt = f"{condition} ({detail})" if condition in DETAILED else condition
        if condition not in condition_names(game) or label != rebuilt or len(detail) > limits.NAME_LENGTH:
            yield f"{place}.tiers", f"{quoted(label)} is not a condition"
        if condition == Condition.WOUNDED and detail in POOL_OF_PART and POOL_OF_PART[detail] not in body.pools:
            yield f"{place}.tiers", f"{detail} is wounded, but not on the sheet"
        yield from _within(f"{place}.tiers.{label}", value, 1, 1 if label in TIERLESS else limits.TIER)
    yield from _within(
        f"{place}.tiers, the number of emotions", len(details(character, Condition.EMOTIONAL)), 0, limits.EMOTIONS
    )
    for pool, left in body.pools.items():
        yield from _within(f"{place}.pools.{pool}", left, 0, pool_size(character, pool))
    if tier(character, Condition.FATIGUED) < tier(character, Condition.EXHAUSTED):
        yield f"{place}.tiers", "Fatigued is below Exhausted"
    if character.unconscious and tier(character, Condition.UNAWARE) < WAKING_TIER:
        yield f"{place}.tiers", f"Unconscious needs Unaware {WAKING_TIER} or more"
    for condition, period in MINUTES_A_STEP.items():
        yield from _within(
            f"{place}.minutes_toward_step.{condition}", body.minutes_toward_step.get(condition, 0), 0, period - 1
        )
    yield from _within(f"{place}.today.sleep", body.today.sleep, 0, 24)


def _prompts(game: Game) -> Faults:
    for index, prompt in enumerate(game.prompts):
        character = game.character(prompt.character)
        if character is None or character.dead:
            yield f"game.prompts.{index}.character", "no living character has that id"
        elif prompt.owed is Owed.EMOTION:
            if prompt.about not in details(character, Condition.EMOTIONAL):
                yield f"game.prompts.{index}.about", f"{character.name} has no such emotion"
        elif character.kind is not Kind.PC:
            yield f"game.prompts.{index}.character", "only a PC owes that"


def highest_id(game: Game) -> int:
    ids = [each.id for group in (game.characters, game.zones, game.prompts) for each in group]
    for character in game.characters:
        mind = character.mind
        ids += [held.id for held in mind.panic] + [mind.last_roll.id if mind.last_roll else 0]
    return max([0, *ids, *game.closed_prompts, game.combat.turn if game.combat else 0])
