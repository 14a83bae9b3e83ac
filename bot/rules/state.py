"""A game as plain data. These classes and their defaults are the saved format: a change needs a codec upgrade."""

from dataclasses import dataclass, field

from .terms import Condition, Fate, Kind, MentalTrauma, Owed, Panic, RoleId, StressResponse, UserId

ENOUGH_BULK = 2.0
ENOUGH_SLEEP = 8.0


@dataclass(slots=True)
class HeldPanic:
    id: int
    response: Panic
    since: int
    turn_being_lost: bool = False


@dataclass(slots=True)
class LastRoll:
    """A character's latest skill roll, kept so that it can be pushed."""

    id: int
    at: int
    skill: str | None
    base: list[int]
    stress: list[int]
    plain: bool = False
    pushed: bool = False
    calming: int | None = None
    from_card: int | None = None


@dataclass(slots=True)
class Mind:
    """Stress and all that comes of it. Of anyone but a PC, only the last roll is kept."""

    stress: int = 0
    panic: list[HeldPanic] = field(default_factory=list)
    stress_responses: list[StressResponse] = field(default_factory=list)
    traumas: list[MentalTrauma] = field(default_factory=list)
    marked: bool = False
    minutes_toward_stretch: int = 0
    last_roll: LastRoll | None = None
    supply_roll_due: int | None = None
    # For the recap at the session's end.
    peak_stress: int = 0
    panic_rolls: int = 0
    worst_panic: Panic | None = None

    @property
    def panic_responses(self) -> list[Panic]:
        return [held.response for held in self.panic]


@dataclass(slots=True)
class Day:
    """Today so far. What is not logged was enough."""

    food: float = ENOUGH_BULK
    water: float = ENOUGH_BULK
    sleep: float = ENOUGH_SLEEP
    minutes_rested: int = 0


@dataclass(slots=True)
class Body:
    """Tiered conditions, and the counts that their rules keep."""

    # A condition's own Tiers by label, oldest first: "Burning", "Wounded (left arm)", "Emotional (Fear)".
    tiers: dict[str, int] = field(default_factory=dict)
    failures_in_a_row: dict[str, int] = field(default_factory=dict)
    minutes_toward_step: dict[str, int] = field(default_factory=dict)
    pools: dict[str, int] = field(default_factory=dict)
    airless: bool = False
    gasping: bool = False
    breath_spent: int = 0
    noticed_this_round: bool = False
    rounds_unaware: int = 0
    contested_emotions: dict[int, str] = field(default_factory=dict)
    succumbed_to: list[str] = field(default_factory=list)
    food_missed: float = 0.0
    short_nights: int = 0
    today: Day = field(default_factory=Day)


@dataclass(slots=True)
class Character:
    id: int
    name: str
    kind: Kind = Kind.PC
    player: UserId | None = None
    zone: int | None = None
    away: bool = False
    broken: bool = False
    stats: dict[str, int] = field(default_factory=dict)
    mind: Mind = field(default_factory=Mind)
    body: Body = field(default_factory=Body)

    @property
    def dead(self) -> bool:
        return Condition.DEAD in self.body.tiers

    @property
    def unconscious(self) -> bool:
        return Condition.UNCONSCIOUS in self.body.tiers

    @property
    def in_play(self) -> bool:
        """Whether a zone or `everyone` takes this character in."""
        return not (self.kind is Kind.OBJECT or self.dead or self.away)


@dataclass(slots=True)
class Zone:
    id: int
    name: str
    cover: bool = True
    exit: bool = True


@dataclass(slots=True)
class Prompt:
    """Something a player owes. It is stored, so its button outlives a restart."""

    id: int
    owed: Owed
    character: int
    since: int
    about: str | None = None
    modifier: int = 0


@dataclass(slots=True)
class Seat:
    character: int
    initiative: int = 0
    acted: bool = False


@dataclass(slots=True)
class Combat:
    by_zeal: bool
    seats: list[Seat]
    round: int = 0
    up: int = 0
    turn: int = 0


@dataclass(slots=True)
class Game:
    """Everything that undo takes back. Times are minutes on the game's own clock."""

    characters: list[Character] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    prompts: list[Prompt] = field(default_factory=list)
    closed_prompts: dict[int, Fate] = field(default_factory=dict)
    playing_as: dict[UserId, int] = field(default_factory=dict)
    house_texts: dict[str, str] = field(default_factory=dict)
    combat: Combat | None = None
    clock: int = 0
    stretch: int = 10
    uses_stress: bool = True

    def character(self, character_id: int | None) -> Character | None:
        return next((each for each in self.characters if each.id == character_id), None)

    def zone(self, zone_id: int | None) -> Zone | None:
        return next((zone for zone in self.zones if zone.id == zone_id), None)

    @property
    def open_prompts(self) -> list[Prompt]:
        """What is owed now, oldest first. With stress off, its prompts are kept but not asked."""
        return [each for each in self.prompts if self.uses_stress or each.owed is Owed.EMOTION]

    def in_combat(self, character: Character) -> bool:
        return self.combat is not None and any(seat.character == character.id for seat in self.combat.seats)

    def prompts_of(self, character: Character) -> list[Prompt]:
        return [each for each in self.prompts if each.character == character.id]

    def owed_by(self, character: Character, owed: Owed) -> list[Prompt]:
        return [each for each in self.prompts if each.character == character.id and each.owed is owed]


@dataclass(slots=True)
class RestProposal:
    id: int
    minutes: int
    characters: list[int]
    safe: bool


@dataclass(frozen=True, slots=True)
class Board:
    channel: int
    message: int


@dataclass(slots=True)
class Backstage:
    """What belongs to a game but stays outside undo."""

    gm_users: list[UserId] = field(default_factory=list)
    gm_roles: list[RoleId] = field(default_factory=list)
    secret_androids: list[int] = field(default_factory=list)
    rest_proposals: list[RestProposal] = field(default_factory=list)
    board: Board | None = None

    @property
    def has_named_gm(self) -> bool:
        return bool(self.gm_users or self.gm_roles)
