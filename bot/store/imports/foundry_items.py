"""The items of a Foundry actor. One that cannot be read is left out by name, and does not stop the import."""

import re
from collections import Counter
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from ...rules.characters.arrivals import Actor, ActorInjury, cut_to_fit
from ...rules.reading.spelling import fold, tidy
from ...rules.state import limits
from ...rules.state.fight.gear import Range, Thing, Weapon
from ...rules.state.stats import SKILLS_OF, Stat
from .foundry_fields import ATTRIBUTES, BOXED, SKILLS, SYSTEM, Bonus, Flag, Level, group, lines_of_html, stats_in

_SUPPLIES = {"airsupply": Stat.AIR, "power": Stat.POWER, "food": Stat.FOOD, "water": Stat.WATER}
_STOWED = "fLocker"
_RANGED, _CLOSE = 1, 2
# From 1, Adjacent. 0 is unset.
_Band = Annotated[Annotated[int, Field(ge=0, le=len(Range))] | None, BOXED]


class Item(BaseModel):
    name: str = ""
    type: str = ""
    system: Any = Field(None, validation_alias=SYSTEM)


class _Header(BaseModel):
    active: Annotated[bool | str | None, BOXED] = None

    @property
    def in_use(self) -> bool:
        return str(self.active).casefold() == "true"


class _WeaponHeader(_Header):
    type: Level = None
    armorpiercing: Flag = None
    fullauto: Flag = None


class _WeaponNumbers(BaseModel):
    bonus: Bonus = None
    damage: Level = None
    range: _Band = None
    minrange: _Band = None
    rounds: Level = None
    comment: Annotated[str | None, BOXED] = None


class _Weapon(BaseModel):
    header: _WeaponHeader = _WeaponHeader()
    attributes: _WeaponNumbers


_GearNumbers = group("GearNumbers", ["armorrating", *_SUPPLIES], Level)
_Penalties = group("Penalties", SKILLS, Bonus)
_AttributePenalties = group("AttributePenalties", ATTRIBUTES, Bonus)


class _Modifiers(BaseModel):
    skills: _Penalties = _Penalties()  # type: ignore[valid-type]
    attributes: _AttributePenalties = _AttributePenalties()  # type: ignore[valid-type]


class _Gear(BaseModel):
    header: _Header = _Header()
    attributes: _GearNumbers = _GearNumbers()  # type: ignore[valid-type]
    modifiers: _Modifiers = _Modifiers()


class _Healing(BaseModel):
    healingtime: Annotated[Any, BOXED] = None


class _Injury(BaseModel):
    attributes: _Healing = _Healing()
    modifiers: _Modifiers = _Modifiers()


def take_items(actor: Actor, items: list[Item]) -> None:
    supplies = Counter[Stat]()
    for item in items:
        try:
            _take(actor, item, supplies)
        except ValidationError:
            actor.left_out.append(cut_to_fit(item.name))
    # If there is no room for everything, it is the plain things that are left out.
    actor.gear.sort(key=lambda thing: not thing.has_alien_numbers)
    for supply, total in supplies.items():
        # The sheet's own figure is only Foundry's last sum of these.
        actor.stats.pop(supply, None)
        if total:
            actor.stats[supply] = min(total, limits.AMOUNT)


def _take(actor: Actor, item: Item, supplies: Counter[Stat]) -> None:
    """Add one item to the actor. The air, power, food and water of gear in use are added to `supplies`."""
    name, system = cut_to_fit(item.name), item.system or {}
    if not fold(name):
        return
    match fold(item.type):
        case "talent":
            actor.talents.append(name)
        case "agenda":
            actor.agendas.append(cut_to_fit(item.name, limits.NOTE_LENGTH))
        case "critical-injury":
            actor.injuries.append(_injury(item.name, _Injury.model_validate(system)))
        case "weapon":
            weapon = _Weapon.model_validate(system)
            if weapon.header.active != _STOWED:
                actor.gear.append(_weapon(name, weapon))
        case "armor" | "item" as kind:
            gear = _Gear.model_validate(system)
            for supply, amount in stats_in(gear.attributes, _SUPPLIES).items():
                if amount:
                    supplies[supply] += amount if gear.header.in_use else 0
            if kind == "armor" and gear.header.in_use:
                rating = stats_in(gear.attributes, {"armorrating": Stat.ARMOUR})
                actor.gear.append(_with_modifiers(Thing(0, name, armour=rating.get(Stat.ARMOUR, 0)), gear))
            elif kind == "item" and gear.header.active != _STOWED:
                actor.gear.append(_with_modifiers(Thing(0, name), gear) if gear.header.in_use else Thing(0, name))
        case _:
            actor.left_out.append(name)


def _with_modifiers(thing: Thing, gear: _Gear) -> Thing:
    """A change to an attribute counts for each of its skills."""
    dice = Counter(stats_in(gear.modifiers.skills, SKILLS))
    for attribute, change in stats_in(gear.modifiers.attributes, ATTRIBUTES).items():
        dice.update(dict.fromkeys(SKILLS_OF[attribute], change))
    skills = {skill: max(-20, min(change, 20)) for skill, change in dice.items() if change}
    return replace(thing, mobility=skills.pop(Stat.MOBILITY, 0), skills=skills)


def _weapon(name: str, found: _Weapon) -> Thing:
    header, numbers = found.header, found.attributes
    longest = 1 if header.type == _CLOSE else numbers.range or (len(Range) if header.type == _RANGED else 1)
    weapon = Weapon(
        bonus=numbers.bonus or 0,
        damage=1 if numbers.damage is None else numbers.damage,
        shortest=list(Range)[min(numbers.minrange or 1, longest) - 1],
        longest=list(Range)[longest - 1],
        piercing=bool(header.armorpiercing),
        full_auto=bool(header.fullauto),
    )
    # Most files give a weapon's traits only here. They are read once the game's language is known.
    traits = cut_to_fit("".join(lines_of_html((numbers.comment or "")[:2000])[:1]), limits.REASON_LENGTH)
    ammo = (numbers.rounds or 0) if header.type != _CLOSE else 0
    return Thing(0, name, weapon=weapon, supply=Stat.AMMO if ammo else None, full=ammo, left=ammo, remark=traits)


def _injury(name: str, found: _Injury) -> ActorInjury:
    days = re.fullmatch(r"(\d{1,3})(?: ?days?)?", fold(str(found.attributes.healingtime)[:40]))
    penalties = {skill: dice for skill, dice in stats_in(found.modifiers.skills, SKILLS).items() if dice}
    return ActorInjury(cut_to_fit(re.sub(r"^#\d+ ", "", tidy(name))), penalties, int(days[1]) if days else None)
