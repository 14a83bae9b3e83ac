"""What a character carries."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ...text import Joined, Phrase, Sense, Text, Word
from .. import limits
from ..bounds import Amount, Count, Id, Name, within
from ..d12_attacks import D12Weapon
from ..stats import Stat

# The first edition's word for Adjacent. Either can be typed in any game.
ENGAGED = Sense("range", "Engaged")


class Range(Word):
    ADJACENT = "Adjacent", Text("Adjacent").in_first_edition(ENGAGED)
    SHORT = "Short", Sense("range", "Short")
    MEDIUM = "Medium", Sense("range", "Medium")
    LONG = "Long", Sense("range", "Long")
    EXTREME = "Extreme", Sense("range", "Extreme")

    @property
    def band(self) -> int:
        return list(Range).index(self)


class Kit(Word):
    """The weapons, suits and tools that the bot knows, so that adding one needs only its name."""

    UNARMED = "Unarmed", Text("Unarmed")
    CLUB = "Club", Text("Club")
    KNIFE = "Knife", Text("Knife")
    FIRE_AXE = "Fire axe", Text("Fire axe")
    CUTTING_TORCH = "Cutting torch", Text("Cutting torch")
    PISTOL = "Pistol", Text("Pistol")
    REVOLVER = "Revolver", Text("Revolver")
    SHOTGUN = "Shotgun", Text("Shotgun")
    BOLT_GUN = "Bolt gun", Text("Bolt gun")
    PULSE_RIFLE = "Pulse rifle", Text("Pulse rifle")
    SMARTGUN = "Smartgun", Text("Smartgun")
    INCINERATOR = "Incinerator", Text("Incinerator")
    RIOT_VEST = "Riot vest", Text("Riot vest")
    COMBAT_ARMOUR = "Combat armour", Text("Combat armour")
    PRESSURE_SUIT = "Pressure suit", Text("Pressure suit")
    COMPRESSION_SUIT = "Compression suit", Text("Compression suit")
    MOTION_TRACKER = "Motion tracker", Text("Motion tracker")


@dataclass(frozen=True, slots=True)
class Weapon:
    bonus: Annotated[int, within(-20, 20)] = 0
    damage: Amount = 1
    shortest: Range = Range.ADJACENT
    longest: Range = Range.ADJACENT
    piercing: bool = False
    full_auto: bool = False
    single_shot: bool = False
    fire: bool = False

    @property
    def ranged(self) -> bool:
        return self.longest is not Range.ADJACENT


@dataclass(slots=True)
class Thing:
    id: Id
    name: Name | None = None  # If there is none, the name of its kit is used.
    kit: Kit | None = None
    number: Count = 1  # Tells it from others of the same name.
    weapon: Weapon | None = None
    armour: Amount | None = None  # If there is none, a known suit has the edition's armour.
    armour_lost: Amount = 0
    mobility: Annotated[int, within(-20, 20)] = 0
    supply: Stat | None = None
    full: Amount = 0
    left: Amount = 0
    d12: D12Weapon | None = None  # A Soulshards attack, which has none of ALIEN's numbers.
    remark: Annotated[str, Field(max_length=limits.REASON_LENGTH)] = ""  # What came with it that is no stat.
    skills: dict[Stat, Annotated[int, within(-20, 20)]] = field(default_factory=dict)  # Dice for skills but Mobility.

    @property
    def label(self) -> Phrase:
        return Joined(" ", [self.name or self.kit, self.number if self.number > 1 else None])

    @property
    def has_alien_numbers(self) -> bool:
        return bool(self.kit or self.weapon or self.armour is not None or self.mobility or self.supply or self.skills)

    def dice_for(self, skill: Stat) -> int:
        return self.mobility if skill is Stat.MOBILITY else self.skills.get(skill, 0)

    @property
    def empty(self) -> bool:
        return self.supply is not None and not self.left


UNARMED = Thing(0, kit=Kit.UNARMED, weapon=Weapon())
