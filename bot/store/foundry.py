"""Reading an actor exported from Foundry VTT's `alienrpg` system."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, ValidationError, create_model

from ..rules.arrivals import Actor
from ..rules.stress.panic import HELD
from ..rules.stress.responses import HELD_STRESS_RESPONSES
from ..rules.terms import Kind, Panic, StressResponse
from ..rules.text import fold
from .codec import first_fault
from .errors import UnreadableDocument

ATTRIBUTES = {"str": "strength", "agl": "agility", "wit": "wits", "emp": "empathy"}
SKILLS = {
    "heavyMach": "heavy machinery",
    "closeCbt": "close combat",
    "stamina": "stamina",
    "rangedCbt": "ranged combat",
    "mobility": "mobility",
    "piloting": "piloting",
    "command": "command",
    "manipulation": "manipulation",
    "medicalAid": "medical aid",
    "observation": "observation",
    "survival": "survival",
    "comtech": "comtech",
}
CONSUMABLES = {"air": "air", "power": "power"}
_HOLDABLE: list[Panic | StressResponse] = [*HELD, *HELD_STRESS_RESPONSES]
FLAGS = {each.casefold().replace(" ", ""): each for each in _HOLDABLE}


def _unboxed(field: Any) -> Any:
    """Foundry keeps most things as {"value": …}, and an emptied box as "" or null."""
    value = field.get("value") if isinstance(field, dict) else field
    return None if value == "" else value


Rating = Annotated[Annotated[int, Field(ge=0, le=20)] | None, BeforeValidator(_unboxed)]
Level = Annotated[Annotated[int, Field(ge=0, le=99)] | None, BeforeValidator(_unboxed)]
Flag = Annotated[bool | None, BeforeValidator(_unboxed)]


def _group(name: str, keys: dict[str, Any], kind: Any, default: Any = None) -> Any:
    fields: dict[str, Any] = dict.fromkeys(keys, (kind, default))
    return create_model(name, **fields)


_Attributes = _group("Attributes", ATTRIBUTES, Rating, ...)
_Skills = _group("Skills", SKILLS, Rating)
_Consumables = _group("Consumables", CONSUMABLES, Level)
_General = _group("General", FLAGS, Flag)


class _Header(BaseModel):
    stress: Level = None
    npc: Flag = None
    synthstress: Flag = None


class _System(BaseModel):
    attributes: _Attributes  # type: ignore[valid-type]
    skills: _Skills = _Skills()  # type: ignore[valid-type]
    consumables: _Consumables = _Consumables()  # type: ignore[valid-type]
    general: _General = _General()  # type: ignore[valid-type]
    header: _Header = _Header()


class _Item(BaseModel):
    name: str = ""
    type: str = ""


class _Actor(BaseModel):
    name: str
    type: Literal["character", "synthetic"]
    system: _System = Field(validation_alias=AliasChoices("system", "data"))
    items: list[_Item | str] = []


def read_actor(data: Any) -> Actor:
    if not (isinstance(data, dict) and "type" in data):
        raise UnreadableDocument("it is not a Foundry actor, which has “name” and “type” at the top")
    try:
        actor = _Actor.model_validate(data)
    except ValidationError as error:
        raise UnreadableDocument(first_fault(error)) from error
    system, header = actor.system, actor.system.header
    groups = ((ATTRIBUTES, system.attributes), (SKILLS, system.skills), (CONSUMABLES, system.consumables))
    stats = {
        name: value
        for names, group in groups
        for key, name in names.items()
        if (value := getattr(group, key)) is not None
    }
    talents = [fold(item.name) for item in actor.items if isinstance(item, _Item) and fold(item.type) == "talent"]
    synthetic = actor.type == "synthetic"
    return Actor(
        name=actor.name,
        kind=Kind.ANDROID if synthetic and not header.synthstress else Kind.NPC if header.npc else Kind.PC,
        secret_android=synthetic and bool(header.synthstress),
        stats=stats,
        seen_it_all=talents.count("seen it all"),
        stress=header.stress or 0,
        responses=[response for key, response in FLAGS.items() if getattr(system.general, key)],
    )
