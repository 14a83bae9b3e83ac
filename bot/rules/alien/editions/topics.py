"""The rules in which ALIEN's editions differ, one record for each topic. Each edition fills in every field."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from ...core.tables import RollTable
from ...state.fight.attack import AidKind, Cover
from ...state.fight.gear import Kit, Range
from ...state.fight.vitals import InjuryTable
from ...state.stats import Stat
from ...state.words import Panic
from ...text import Phrase, Text
from .rows import StressRow, TraumaRow


@dataclass(frozen=True, kw_only=True)
class PanicRules:
    has_resolve: bool  # Resolve is taken off the roll.
    holds_one_row: bool  # A new row replaces the held one, and a lower total gives the row above it.
    lost_turn_ends_row: bool  # Freeze and its like end with the turn that they cost.
    frenzy_and_flight_end_early: bool  # When the target is down or the runner is safe, before the stretch is over.
    terrain_counts: bool  # A lack of cover or of an exit changes a row.
    collapse_spreads: bool  # Seeing a PC Broken or killed is a panic roll.
    grave_total: int  # Rows from this total up bar a defence, and fail an action that brought them.
    overkill_total: int  # From this total up, the talent Overkill can be used.
    overkill_ranks_with: Panic
    turn_lost: Text


@dataclass(frozen=True, kw_only=True)
class TraumaRules:
    table: RollTable[TraumaRow]
    by_d66: bool  # Otherwise the table is rolled with one d6.
    marking_total: int  # A panic total from this one up means a trauma roll when the session ends.
    six_brings_trauma: bool  # Otherwise a 6 on that roll keeps the trauma away.


@dataclass(frozen=True, kw_only=True)
class RollRules:
    stress_responses: RollTable[StressRow | None] | None  # Without this table, a 1 on a stress die is a panic roll.
    fumble: Phrase  # The name for an action that fails whatever its dice say.
    penalties_take_stress_dice: bool  # Once there are no base dice left to take.
    story_point_adds_a_die: bool  # Otherwise it turns a base die into a 6.
    worst_sneaks_for_all: (
        bool  # A group rolls its worst Mobility to stay unseen. Otherwise its best Observation counts.
    )


@dataclass(frozen=True, kw_only=True)
class HarmRules:
    health_from: tuple[Stat, ...]  # Maximum Health is their mean, rounded up.
    damage_stress: int  # Gained with any damage.
    huge_hits_kill: bool  # Twice the maximum Health in one hit is death.
    rolls_armour: bool  # Otherwise armour is a flat number that comes off the damage.
    acid_eats_armour: bool
    lost_rad_reminder: Text | None
    suits: Mapping[Kit, int]  # The armour of each.
    foreign_armour: Container[int]  # Ratings that look like the other edition's.
    foreign_armour_warning: Text  # What an import says of such a rating.


@dataclass(frozen=True, kw_only=True)
class AttackRules:
    cover_dice: Mapping[Cover, int]  # Added to the attack's pool.
    cover_armour: Mapping[Cover, int]  # Added to the target's armour dice.
    range_dice: Mapping[Range, int]  # Added to a gun's pool. A gun at a range listed here is always a ranged attack.
    has_shortest_range: bool  # A gun that is used nearer than that loses dice.
    has_weak_spots: bool
    borrowed_weapons_note: Text | None  # For an edition whose own weapons the bot's list lacks.
    dodging: bool  # Otherwise only a close attack can be answered.
    stunts: Text | None  # A reminder of what else further 6s can buy.
    rolls_ammo: bool  # Otherwise a 1 on a stress die empties the gun.
    full_auto_dice: int
    has_further_bursts: bool  # A hit on full auto can be followed by another attack.


@dataclass(frozen=True, kw_only=True)
class InjuryRules:
    table: InjuryTable
    can_repeat: bool  # Otherwise an injury that the character already has is rolled again.
    bring_panic: bool  # Each injury is a panic roll.
    rolls_to_survive: int | None  # After this many death rolls an injury is no longer lethal.
    aid_kinds: Container[AidKind]
    failed_aid_worsens: bool
    aid_saves_and_raises: bool  # One roll both saves a life and gets the Broken up.
