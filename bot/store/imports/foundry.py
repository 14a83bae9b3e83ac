"""Reading actors exported from Foundry VTT's `alienrpg` system."""

import re
from typing import Annotated, Any, Literal, cast

from pydantic import AliasChoices, AliasPath, BaseModel, Field, TypeAdapter, ValidationError, create_model

from ...rules.alien.editions.edition import EVOLVED, FIRST
from ...rules.campaign.soundness import at_place
from ...rules.characters.arrivals import Actor, cut_to_fit, name_for
from ...rules.reading.block_text import pieces
from ...rules.reading.spelling import fold
from ...rules.state import limits
from ...rules.state.afflictions import DEHYDRATED, EXHAUSTED, FREEZING, NO_AIR, OVERHEATED, RADIATION, STARVING
from ...rules.state.bounds import at_most
from ...rules.state.stats import Stat, range_of
from ...rules.state.words import Kind, MentalTrauma
from ...rules.text import Listed, Phrase, Text
from ..codec import explain
from ..errors import UnreadableDocument
from .foundry_fields import ATTRIBUTES, BOXED, SKILLS, SYSTEM, Flag, Level, Rating, group, lines_of_html, stats_in
from .foundry_items import Item, take_items

_CONSUMABLES = {"air": Stat.AIR, "power": Stat.POWER}
_FLAGS = {
    held.casefold().replace(" ", ""): held
    for held in (*EVOLVED.holdable, *FIRST.holdable)
    if not isinstance(held, MentalTrauma)
}
_HARDSHIPS = {
    "starving": STARVING,
    "dehydrated": DEHYDRATED,
    "exhausted": EXHAUSTED,
    "freezing": FREEZING,
    "hypoxia": NO_AIR,
    "heatstroke": OVERHEATED,
    "radiation": RADIATION,
}
_CAMPAIGN = {"xp": Stat.XP, "sp": Stat.STORY_POINTS, "cash": Stat.CASH, "radiation": Stat.RADS}
_CREATURE_STATS = {"speed": Stat.SPEED, "armorrating": Stat.ARMOUR, "armorvfire": Stat.FIRE_ARMOUR}
_CREATURE_SKILLS = {"mobility": Stat.MOBILITY, "observation": Stat.OBSERVATION, "acidSplash": Stat.ACID}
_A_PLACE = Text("it is a place, and the bot plays only characters and creatures")
_NOT_PLAYED = {
    "spacecraft": Text("it is a ship, and the bot does not play ships"),
    "vehicles": Text("it is a vehicle, and the bot does not play vehicles"),
    **dict.fromkeys(["territory", "colony", "planet"], _A_PLACE),
}
MOST_ITEMS = 500
MOST_RECORDS = 1000

_Attributes = group("Attributes", ATTRIBUTES, Rating, ...)
_Skills = group("Skills", SKILLS, Rating)
_Consumables = group("Consumables", _CONSUMABLES, Level)
_Flags = group("Flags", [*_FLAGS, "fatigued", *(_HARDSHIPS.keys() - _CAMPAIGN.keys())], Flag)
_General = create_model(
    "General", __base__=_Flags, **cast(Any, dict.fromkeys([*_CAMPAIGN, "agenda"], (Annotated[Any, BOXED], None)))
)


class _Header(BaseModel):
    health: Any = None
    stress: Level = None
    npc: Flag = None
    synthstress: Flag = None


class _System(BaseModel):
    attributes: _Attributes  # type: ignore[valid-type]
    skills: _Skills = _Skills()  # type: ignore[valid-type]
    consumables: _Consumables = _Consumables()  # type: ignore[valid-type]
    general: _General = _General()  # type: ignore[valid-type]
    header: _Header = _Header()


class _Person(BaseModel):
    name: str
    type: Literal["character", "synthetic"]
    system: _System = Field(validation_alias=SYSTEM)
    items: Annotated[list[Item | str], at_most(MOST_ITEMS)] = []
    effects: Any = None
    panic: Any = Field(
        None, validation_alias=AliasChoices(*(AliasPath(top, "general", "panic") for top in ("system", "data")))
    )


class _Panic(BaseModel):
    value: Level = None
    total: int | None = Field(None, validation_alias="lastRoll")  # Below 0 on a sheet with no panic.


class _Effect(BaseModel):
    statuses: Annotated[list[str], at_most(50)] = []
    disabled: Flag = None
    # Before Foundry 11 an effect had one status, here.
    status: str | None = Field(None, validation_alias=AliasPath("flags", "core", "statusId"))


class _CreatureHealth(BaseModel):
    value: Level = None
    max: Level = None


class _CreatureHeader(BaseModel):
    health: _CreatureHealth


class _CreatureStats(BaseModel):
    speed: Annotated[Annotated[int, Field(ge=0, le=limits.SPEED)] | None, BOXED] = None
    armorrating: Level = None
    armorvfire: Level = None


_CreatureSkills = group("CreatureSkills", _CREATURE_SKILLS, Rating)


class _CreatureSystem(BaseModel):
    header: _CreatureHeader
    attributes: _CreatureStats
    general: _CreatureSkills = _CreatureSkills()  # type: ignore[valid-type]
    table: Annotated[str | None, BOXED] = Field(None, validation_alias="rTables")


class _Creature(BaseModel):
    name: str
    system: _CreatureSystem = Field(validation_alias=SYSTEM)


_HEALTH = TypeAdapter[int | None](Level)
_PANIC = TypeAdapter(_Panic)
_EFFECTS = TypeAdapter[list[_Effect | str]](Annotated[list[_Effect | str], at_most(MOST_ITEMS)])


def read_actors(data: Any) -> tuple[list[Actor], list[Phrase]]:
    """The actors of a file, and those that were passed over, each with the reason."""
    records = data if isinstance(data, list) else [data]
    if len(records) > MOST_RECORDS:
        raise UnreadableDocument(Text("it holds over {most} actors", most=limits.CHARACTERS))
    if not records or not all(isinstance(record, dict) and {"type", "$$deleted"} & set(record) for record in records):
        raise UnreadableDocument(Text("it is not a Foundry actor, which has “name” and “type” at the top"))
    if len(records) == 1:
        return [_read_actor(records[0])], []
    # A world's actors.db adds a line for each change, and the last for an id stands.
    latest = {str(record.get("_id") or number): record for number, record in enumerate(records, 1)}
    actors: dict[str, Actor] = {}
    passed_over: list[Phrase] = []
    for record in latest.values():
        if record.get("$$deleted"):
            continue
        try:
            actor = _read_actor(record)
            if actors.setdefault(fold(name_for(actor)), actor) is not actor:
                raise UnreadableDocument(Text("an earlier actor has that name"))
        except UnreadableDocument as error:
            passed_over.append(Text("{text} ({aside})", text=cut_to_fit(str(record.get("name", "?"))), aside=error.why))
        if len(actors) > limits.CHARACTERS:
            raise UnreadableDocument(Text("it holds over {most} actors", most=limits.CHARACTERS))
    if not actors:
        raise UnreadableDocument(
            Text("none of its actors can be used: {actors}", actors=Listed(passed_over, most=3))
            if passed_over
            else Text("it holds no character, synthetic or creature")
        )
    return list(actors.values()), passed_over


def _read_actor(record: dict[str, Any]) -> Actor:
    if why := _NOT_PLAYED.get(str(record.get("type"))):
        raise UnreadableDocument(why)
    try:
        if record.get("type") == "creature":
            return _creature(_Creature.model_validate(record))
        return _person(_Person.model_validate(record))
    except ValidationError as error:
        raise explain(error) from error


def _creature(found: _Creature) -> Actor:
    system, health = found.system, found.system.header.health
    most = max(health.max or 0, health.value or 0)
    if not most:
        raise UnreadableDocument(at_place("system.header.health", Text("a creature needs its Health")))
    stats = {Stat.HEALTH: most} | stats_in(system.attributes, _CREATURE_STATS)
    stats |= stats_in(system.general, _CREATURE_SKILLS)
    stats = {stat: value for stat, value in stats.items() if value or stat is not Stat.ACID}
    return Actor(found.name, Kind.CREATURE, stats, health.value or 0, table=cut_to_fit(system.table or "") or None)


def _person(found: _Person) -> Actor:
    """A Foundry character or synthetic. A part that cannot be read is left out, and named."""
    system, header = found.system, found.system.header
    supplies = {supply: left for supply, left in stats_in(system.consumables, _CONSUMABLES).items() if left}
    synthetic = found.type == "synthetic"
    actor = Actor(
        name=found.name,
        kind=Kind.ANDROID if synthetic and not header.synthstress else Kind.NPC if header.npc else Kind.PC,
        stats=stats_in(system.attributes, ATTRIBUTES) | stats_in(system.skills, SKILLS) | supplies,
        secret_android=synthetic and bool(header.synthstress),
        stress=header.stress or 0,
    )
    actor.health = _or_left_out(actor, "header.health", _HEALTH, header.health) or 0
    statuses = {
        status
        for effect in _or_left_out(actor, "effects", _EFFECTS, found.effects or []) or []
        if isinstance(effect, _Effect) and not effect.disabled
        for status in (*effect.statuses, effect.status)
    }
    actor.responses = [held for key, held in _FLAGS.items() if key in statuses or getattr(system.general, key)]
    if isinstance(found.panic, dict) and (panic := _or_left_out(actor, "general.panic", _PANIC, found.panic)):
        actor.panic_total = (panic.value and panic.total) or 0
    # A sheet from before Foundry had effects keeps these as ticked boxes.
    statuses |= {key for key in (*_HARDSHIPS, "fatigued") if getattr(system.general, key) is True}
    actor.fatigued = "fatigued" in statuses
    actor.hardships = [hardship for key, hardship in _HARDSHIPS.items() if key in statuses]
    _take_campaign_stats(actor, system.general)
    actor.agendas += pieces(" ".join(lines_of_html(str(system.general.agenda or "")[: limits.STATS_LENGTH])))  # type: ignore[attr-defined]
    take_items(actor, [item for item in found.items if isinstance(item, Item)])
    return actor


def _take_campaign_stats(actor: Actor, general: BaseModel) -> None:
    """Cash is free text in Foundry, such as `$1,200`."""
    for key, stat in _CAMPAIGN.items():
        written = str(getattr(general, key) or 0)
        found = re.fullmatch(r"\$? ?(\d{1,3}(?:[,.'\s]\d{3}){1,2}|\d{1,9})(?:[.,]00)?\s?\$?", written.strip())
        amount = int(re.sub(r"\D", "", found[1])) if found else None
        if amount is None or amount > range_of(stat)[1]:
            actor.left_out.append(cut_to_fit(f"{key} {written}"))
        else:
            actor.campaign[stat] = amount


def _or_left_out(actor: Actor, place: str, shape: TypeAdapter[Any], value: Any) -> Any:
    """A character is worth having without this part."""
    try:
        return shape.validate_python(value)
    except ValidationError:
        actor.left_out.append(place)
        return None
