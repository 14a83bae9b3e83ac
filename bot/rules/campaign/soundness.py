"""What must hold between the values of a game. An import, or a suspect database, is held to it.

Each value's own bounds are on its type, in `state`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ..alien.editions.edition import edition_of
from ..alien.editions.house import house_table_faults
from ..alien.survival.exposure import exposure_to
from ..reading.d12_weapons import inflictable
from ..reading.spelling import COMMAS
from ..rulesets import Feature
from ..soulshards.days import MINUTES_A_STEP
from ..soulshards.tiers import WAKING_TIER
from ..state import limits
from ..state.afflictions import (
    DETAILED,
    READY_MADE,
    TIERLESS,
    Condition,
    HouseCondition,
    Wound,
    condition_of,
    saved_spelling,
)
from ..state.character import Character
from ..state.d12_attacks import D12Weapon
from ..state.game import Game, Zone
from ..state.prompts import STRESS_DEBTS, DeathDebt, DefenceDebt, EmotionDebt, HardshipDebt
from ..state.stats import D12_SKILLS, POOLS, SUPPLIES, range_of
from ..state.words import USER_ID, Kind, Panic, StressResponse
from ..text import Text, quoted

# A place in the saved document, and what is wrong there.
Faults = Iterator[tuple[str, Text]]


def at_place(place: str, fault: Text) -> Text:
    return Text("at {place}, {fault}", place=place, fault=fault)


def first_fault(game: Game) -> Text | None:
    return next((at_place(place, fault) for place, fault in _faults(game)), None)


def _faults(game: Game) -> Faults:
    yield from _names(game)
    yield from _once_each(
        "game", [thing.id for group in (game.characters, game.zones, game.prompts) for thing in group]
    )
    for index, character in enumerate(game.characters):
        place = f"game.characters.{index}"
        yield from _sheet(game, character, place)
        yield from _mind(game, character, f"{place}.mind")
        yield from _body(game, character, f"{place}.body")
        yield from _kit(character, place)
        for thing in character.gear:
            yield from _d12_weapon(game, thing.d12, f"{place}.gear")
    for index, table in enumerate(game.tables):
        if any(row.lowest >= later.lowest for row, later in pairwise(table.rows)):
            yield f"game.tables.{index}", Text("the rows are not in order")
    if fault := next(house_table_faults(game.panic_table), None):
        yield f"game.panic_table.{fault.index_of_row}", fault.why
    yield from _once_each("game.attacks", [attack.attacker for attack in game.attacks])
    for attack in game.d12_attacks:
        yield from _d12_weapon(game, attack.weapon, "game.d12_attacks")
    yield from _prompts(game)
    if game.combat and not all(game.character(seat.character) for seat in game.combat.seats):
        yield "game.combat.seats", Text("a seat belongs to no character")


def _between(place: str, value: int, lowest: int, highest: int) -> Faults:
    if not lowest <= value <= highest:
        yield place, Text("{value} is not from {lowest} to {highest}", value=value, lowest=lowest, highest=highest)


def _once_each(place: str, values: Iterable[int | str]) -> Faults:
    for value, count in Counter(values).items():
        if count > 1:
            yield place, Text("{value} is there twice", value=quoted(str(value)))


def _names(game: Game) -> Faults:
    taken = set()
    groups: dict[str, Sequence[Character | Zone]] = {"characters": game.characters, "zones": game.zones}
    for kind, group in groups.items():
        for index, named in enumerate(group):
            place = f"game.{kind}.{index}.name"
            if COMMAS.search(named.name):
                yield place, Text("a name cannot have a comma")
            if named.name.casefold() in taken:
                yield place, Text("the name {name} is used twice", name=quoted(named.name))
            taken.add(named.name.casefold())
    house = [condition.name for condition in game.house_texts if isinstance(condition, HouseCondition)]
    yield from _between("game.house_texts", len(house), 0, limits.HOUSE_CONDITIONS)
    for name in house:
        if "(" in name or not 0 < len(name) <= limits.NAME_LENGTH:
            yield "game.house_texts", Text("{name} is not a condition", name=quoted(name))


def _sheet(game: Game, character: Character, place: str) -> Faults:
    if character.player is not None and not re.fullmatch(USER_ID, character.player):
        yield f"{place}.player", Text("that is not a user's id")
    if character.zone is not None and not game.zone(character.zone):
        yield f"{place}.zone", Text("no zone has that id")
    for stat, value in character.stats.items():
        yield from _between(f"{place}.stats.{stat}", value, *range_of(stat))


def _mind(game: Game, character: Character, place: str) -> Faults:
    mind, edition = character.mind, edition_of(game)
    yield from _once_each(place, mind.responses)
    if character.kind is not Kind.PC and (mind.stress or mind.responses or mind.marked):
        yield place, Text("only a PC has stress")
    in_the_book = [Panic.OVERKILL, *(row.word for row in edition.book_panic if row.held)]
    holdable = StressResponse.MESS_UP not in mind.stress_responses and all(
        held.house.held and held.house.name == held.response if held.house else held.response in in_the_book
        for held in mind.panic
    )
    if not holdable or sum(edition.panic.holds_one_row or edition.row_held(held).clashes for held in mind.panic) > 1:
        yield place, Text("a character cannot have those responses, or not together")


def _body(game: Game, character: Character, place: str) -> Faults:
    """The faults in one character's conditions and pools."""
    body = character.body
    if set(body.pools) != set(POOLS) & set(character.stats):
        yield f"{place}.pools", Text("the pools are not those in stats")
    for held, tier in body.tiers.items():
        if held in DETAILED or condition_of(held) not in game.conditions:
            yield f"{place}.tiers", Text("{name} is not a condition", name=quoted(saved_spelling(held)))
        if isinstance(held, Wound) and held.part.pool and held.part.pool not in body.pools:
            yield f"{place}.tiers", Text("{part} is wounded, but not on the sheet", part=held.part)
        if held in TIERLESS:
            yield from _between(f"{place}.tiers.{held}", tier, 1, 1)
    exposed_to = [exposure.condition for exposure in character.vitals.exposures]
    yield from _once_each(place, map(saved_spelling, exposed_to))
    if not all(condition in READY_MADE and condition in body.tiers for condition in exposed_to):
        yield place, Text("{who} has no such hardship", who=character)
    if len(body.emotions) > limits.EMOTIONS:
        yield f"{place}.tiers", Text("there are too many entries")
    for pool, left in body.pools.items():
        yield from _between(f"{place}.pools.{pool}", left, 0, character.pool_size(pool))
    if body.tier(Condition.FATIGUED) < body.tier(Condition.EXHAUSTED):
        yield f"{place}.tiers", Text("Fatigued is below Exhausted")
    if game.includes(Feature.SOULSHARDS) and character.unconscious and body.tier(Condition.UNAWARE) < WAKING_TIER:
        yield f"{place}.tiers", Text("Unconscious needs Unaware {tier} or more", tier=WAKING_TIER)
    for condition, period in MINUTES_A_STEP.items():
        counted = body.minutes_toward_step.get(condition, 0)
        yield from _between(f"{place}.minutes_toward_step.{condition}", counted, 0, period - 1)


def _kit(character: Character, place: str) -> Faults:
    yield from _once_each(f"{place}.gear", [0, *(thing.id for thing in character.gear)])
    yield from _once_each(f"{place}.vitals.injuries", [injury.id for injury in character.vitals.injuries])
    if any(not (thing.name or thing.kit) or thing.supply not in (None, *SUPPLIES) for thing in character.gear):
        yield f"{place}.gear", Text("a thing has no name, or holds something that is no supply")


def _d12_weapon(game: Game, weapon: D12Weapon | None, place: str) -> Faults:
    if weapon is None:
        return
    conditions = {given.condition for given in weapon.inflicts}
    if not ({weapon.skill, weapon.defense} <= set(D12_SKILLS) and conditions <= set(inflictable(game))):
        yield place, Text("a weapon has a skill or a condition that it cannot have")


def _prompts(game: Game) -> Faults:
    for index, prompt in enumerate(game.prompts):
        place, character = f"game.prompts.{index}", game.character(prompt.character)
        if character is None or character.dead:
            yield f"{place}.character", Text("no living character has that id")
        elif isinstance(prompt.debt, EmotionDebt) and prompt.debt.emotion not in character.body.emotions:
            yield f"{place}.debt", Text("{who} has no such emotion", who=character)
        elif isinstance(prompt.debt, DeathDebt) and prompt.debt.injury not in [
            injury.id for injury in character.vitals.injuries if injury.limit
        ]:
            yield f"{place}.debt", Text("{who} has no such lethal injury", who=character)
        elif isinstance(prompt.debt, DefenceDebt) and not (
            game.attack(prompt.debt.attack) or game.d12_attack(prompt.debt.attack)
        ):
            yield f"{place}.debt", Text("there is no such attack")
        elif isinstance(prompt.debt, HardshipDebt) and not exposure_to(character, prompt.debt.condition):
            yield f"{place}.debt", Text("{who} has no such hardship", who=character)
        elif isinstance(prompt.debt, STRESS_DEBTS) and character.kind is not Kind.PC:
            yield f"{place}.character", Text("only a PC can be asked for that roll")
