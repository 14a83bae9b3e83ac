"""A game as plain data.

The classes of this package, with their defaults, are the saved format. Changing one needs an upgrade in the store.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

from pydantic import Field

from ..rulesets import Feature, Ruleset, RulesName, ruleset_for
from ..text import Phrase
from . import limits
from .afflictions import READY_MADE, Affliction, Condition, HouseCondition, SavedAffliction
from .bounds import Count, Id, Minutes, Name, at_most, within
from .character import Character
from .d12_attacks import D12Attack
from .fight.attack import Aid, Attack
from .fight.gear import UNARMED, Thing
from .fight.tables import Effects, GmTable
from .house_panic import HouseRow
from .mind import Faces, Mind
from .prompts import STRESS_DEBTS, Debt, DefenceDebt, EmotionDebt, Fate, Prompt, SkillDebt
from .stats import ALIEN_STATS, Stat
from .words import Kind, UserId

# What a game without d12s can still put on a character, besides its house conditions.
COMMON_CONDITIONS = (Condition.FATIGUED, Condition.UNCONSCIOUS, Condition.DEAD, Condition.PRONE)


@cache
def _stats_of(features: frozenset[Feature]) -> frozenset[Stat]:
    return frozenset(
        stat for stat in Stat if (Feature.ALIEN if stat in ALIEN_STATS else Feature.SOULSHARDS) in features
    )


@dataclass(slots=True)
class Zone:
    id: Id
    name: Name
    cover: bool = True
    exit: bool = True
    hidden: bool = False
    slick: Annotated[int, within(0, limits.TIER)] = 0
    moved_into_at: Minutes | None = None  # When anyone but a PC last came in, for the motion tracker.

    @property
    def label(self) -> Phrase:
        return self.name


@dataclass(slots=True)
class Seat:
    """A place in the turn order."""

    character: Id
    initiative: int = 0
    acted: bool = False
    started: bool = False  # They started this turn and then swapped, so the start of the turn is not run again.


@dataclass(slots=True)
class Combat:
    by_zeal: bool
    seats: Annotated[list[Seat], at_most(limits.CHARACTERS * limits.SPEED)]
    round: Count = 0
    up: Id = 0  # The character whose turn it is.
    turn: Id = 0


@dataclass(slots=True)
class BareRoll:
    """A pool that belongs to no character, kept so that it can be pushed."""

    id: Id
    user: UserId
    base: Faces
    stress: Faces


@dataclass(slots=True)
class Contest:
    """An opposed roll, kept so that a push or a later answer to the same call can be judged against it."""

    id: Id
    opponent: Id
    skill: Stat  # The one that the opponent rolls.
    successes: dict[Id, Count] = field(default_factory=dict)  # By the character who rolled against them.
    to_beat: Count | None = None  # The opponent's successes, once they have rolled.
    judged: bool = True


@dataclass(slots=True)
class Game:
    """Everything that undo takes back. Times are minutes on the game's own clock."""

    characters: Annotated[list[Character], at_most(limits.CHARACTERS)] = field(default_factory=list)
    zones: Annotated[list[Zone], at_most(limits.ZONES)] = field(default_factory=list)
    prompts: Annotated[list[Prompt], at_most(None)] = field(default_factory=list)
    closed_prompts: dict[Id, Fate] = field(default_factory=dict)
    playing_as: dict[UserId, Id] = field(default_factory=dict)
    house_texts: dict[SavedAffliction, str] = field(default_factory=dict)
    combat: Combat | None = None
    clock: Minutes = 0
    stretch: Annotated[int, within(limits.SHORTEST_STRETCH, limits.LONGEST_STRETCH)] = 10
    rules: RulesName | None = None
    uses_stress: bool = True  # Counts only until the rules are chosen.
    tables: Annotated[list[GmTable], at_most(limits.TABLES)] = field(default_factory=list)
    attacks: Annotated[list[Attack], at_most(limits.CHARACTERS)] = field(default_factory=list)
    d12_attacks: Annotated[list[D12Attack], at_most(limits.CHARACTERS)] = field(default_factory=list)
    aids: Annotated[list[Aid], at_most(limits.CHARACTERS)] = field(default_factory=list)
    bare_rolls: Annotated[list[BareRoll], at_most(None)] = field(default_factory=list)
    open: bool = False  # Players may see the numbers of NPCs and creatures.
    language: Annotated[str, Field(pattern=r"^\w{2,20}$")] = "en"
    remind_hours: Annotated[int, within(0, limits.REMIND_HOURS)] = 0
    # Checksums of the latest `Once` buttons that were used, so that a second tap is refused.
    spent_taps: Annotated[list[Count], at_most(None)] = field(default_factory=list)
    panic_table: Annotated[list[HouseRow], at_most(limits.PANIC_ROWS)] = field(default_factory=list)
    # The ALIEN edition that this game last played. Its data is kept while other rules are in use.
    edition_at_rest: RulesName = RulesName.EVOLVED
    session_began: Minutes = 0
    # Each pair of characters who are at Adjacent range, the lower id first.
    adjacent: Annotated[list[tuple[Id, Id]], at_most(limits.CHARACTERS**2)] = field(default_factory=list)
    contests: Annotated[list[Contest], at_most(limits.CONTESTS)] = field(default_factory=list)

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_for(self.rules, self.uses_stress)

    def includes(self, feature: Feature) -> bool:
        return feature in self.ruleset.features

    @property
    def keeps_npc_numbers_secret(self) -> bool:
        return self.ruleset.npc_numbers_are_secret and not self.open

    def has_secret_numbers(self, character: Character) -> bool:
        """Whether their numbers are the GM's alone."""
        return self.keeps_npc_numbers_secret and character.kind is not Kind.PC and not character.player

    def is_secret_table(self, table: GmTable) -> bool:
        """A table of attacks is one of a creature's numbers, so players may not even roll on it."""
        if not self.keeps_npc_numbers_secret:
            return False
        has_attacks = any(row.dice or row.effects != Effects() for row in table.rows)
        return has_attacks or any(character.arms.table == table.name for character in self.characters)

    @property
    def played_stats(self) -> frozenset[Stat]:
        return _stats_of(self.ruleset.features)

    def plays_stat(self, stat: Stat) -> bool:
        return stat in self.played_stats

    def plays_affliction(self, affliction: Affliction) -> bool:
        return (
            self.includes(Feature.SOULSHARDS)
            or affliction in COMMON_CONDITIONS
            or isinstance(affliction, HouseCondition)
        )

    def plays_thing(self, thing: Thing) -> bool:
        """A thing with no numbers, such as a rope, belongs to both games."""
        if thing.d12:
            return self.includes(Feature.SOULSHARDS)
        return self.includes(Feature.ALIEN) or not thing.has_alien_numbers

    def weapons_of(self, character: Character) -> list[Thing]:
        """Those of either game that can be used in this one. Only ALIEN lets everyone fight unarmed."""
        return [
            thing for thing in (*character.gear, UNARMED) if (thing.weapon or thing.d12) and self.plays_thing(thing)
        ]

    def d12_weapon_in_hand(self, character: Character) -> Thing | None:
        """The weapon that they last used, or at first the first that they carry, if it is one of Soulshards'."""
        weapons = self.weapons_of(character)
        last_used = [thing for thing in weapons if thing.id == character.arms.last_weapon]
        return next((thing for thing in (last_used or weapons)[:1] if thing.d12), None)

    def mind_of(self, character: Character) -> Mind:
        """The character's mind, or a blank one if this game has no stress. Use it only for reading."""
        return character.mind if self.includes(Feature.STRESS) else Mind(last_roll=character.mind.last_roll)

    def asks_for(self, debt: Debt) -> bool:
        """Whether this kind of roll or choice belongs to the rules in play."""
        if isinstance(debt, SkillDebt):
            return self.plays_stat(debt.skill)
        if isinstance(debt, DefenceDebt) and self.d12_attack(debt.attack):
            return self.includes(Feature.SOULSHARDS)
        if isinstance(debt, STRESS_DEBTS):
            return self.includes(Feature.STRESS)
        return self.includes(Feature.SOULSHARDS if isinstance(debt, EmotionDebt) else Feature.ALIEN)

    @property
    def open_prompts(self) -> list[Prompt]:
        """What is owed under the rules in play, oldest first."""
        return [prompt for prompt in self.prompts if self.asks_for(prompt.debt)]

    @property
    def conditions(self) -> list[Condition | HouseCondition]:
        ready_made = (
            condition
            for condition in READY_MADE
            if (condition.name in self.ruleset.ready_made_conditions and not self.own_version_of(condition))
            or any(condition in who.body.tiers for who in self.characters)
        )
        defined = (named for named in self.house_texts if isinstance(named, HouseCondition))
        return [*Condition, *dict.fromkeys([*ready_made, *defined])]

    def own_version_of(self, condition: HouseCondition) -> HouseCondition | None:
        """The table's house condition of this name, which takes the place of ALIEN's."""
        defined = (own for own in self.house_texts if isinstance(own, HouseCondition))
        return next((own for own in defined if own.name.casefold() == condition.name.casefold()), None)

    def adjacent_to(self, character: Character) -> list[Character]:
        ids = {other for pair in self.adjacent if character.id in pair for other in pair}
        return [other for other in self.characters if other.id in ids and other.id != character.id]

    def contest(self, contest_id: int | None) -> Contest | None:
        return next((contest for contest in self.contests if contest.id == contest_id), None)

    def character(self, character_id: int | None) -> Character | None:
        return next((character for character in self.characters if character.id == character_id), None)

    def zone(self, zone_id: int | None) -> Zone | None:
        return next((zone for zone in self.zones if zone.id == zone_id), None)

    def attack(self, attack_id: int) -> Attack | None:
        return next((attack for attack in self.attacks if attack.id == attack_id), None)

    def d12_attack(self, attack_id: int) -> D12Attack | None:
        return next((attack for attack in self.d12_attacks if attack.id == attack_id), None)

    def in_combat(self, character: Character) -> bool:
        return self.combat is not None and any(seat.character == character.id for seat in self.combat.seats)

    def owed_by(self, character: Character, *kinds: type[Debt]) -> list[Prompt]:
        """Oldest first. With no kind given, all that the character owes."""
        theirs = [prompt for prompt in self.prompts if prompt.character == character.id]
        return [prompt for prompt in theirs if not kinds or isinstance(prompt.debt, kinds)]
