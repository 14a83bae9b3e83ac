"""Dice, combat and harm."""

from ..rules.alien.fight.aid import AidCommand
from ..rules.alien.fight.broken import Broken
from ..rules.alien.fight.hazards import Hazard
from ..rules.alien.fight.injuries import InjuryAdd, InjuryRemove
from ..rules.alien.fight.talents import TalentAdd, TalentRemove
from ..rules.alien.stress.supplies import Supply
from ..rules.campaign.stored import TableExport, TableImport
from ..rules.campaign.tables import TableAdd, TableRemove, TableRoll
from ..rules.characters.gear import GearAdd, GearEdit, GearRemove
from ..rules.core.options import Help
from ..rules.scene.attacking import AttackCommand
from ..rules.scene.called_rolls import Call
from ..rules.scene.combat import CombatEnd, CombatJoin, CombatLeave, CombatNext, CombatStart, CombatSwap
from ..rules.scene.dice import DiceCommand
from ..rules.scene.harm import Damage, Heal
from ..rules.scene.rolling import Roll
from ..rules.screen.odds import Odds
from .base import Cog, group, slash


class FightCog(Cog):
    roll = slash(Roll)
    call = slash(Call)
    dice = slash(DiceCommand)
    odds = slash(Odds)
    supply = slash(Supply)
    damage = slash(Damage)
    heal = slash(Heal)
    broken = slash(Broken)
    attack = slash(AttackCommand)
    aid = slash(AidCommand)
    hazard = slash(Hazard)

    injury = group("injury", Help("Critical injuries"))
    injury_add = slash(InjuryAdd, injury)
    injury_remove = slash(InjuryRemove, injury)

    gear = group("gear", Help("Weapons, suits and other things"))
    gear_add = slash(GearAdd, gear)
    gear_edit = slash(GearEdit, gear)
    gear_remove = slash(GearRemove, gear)

    talent = group("talent", Help("Talents"))
    talent_add = slash(TalentAdd, talent)
    talent_remove = slash(TalentRemove, talent)

    table = group("table", Help("Your own tables, such as a creature's attacks"))
    table_add = slash(TableAdd, table)
    table_remove = slash(TableRemove, table)
    table_roll = slash(TableRoll, table)
    table_import = slash(TableImport, table)
    table_export = slash(TableExport, table)

    combat = group("combat", Help("Keep the turn order"))
    combat_start = slash(CombatStart, combat)
    combat_join = slash(CombatJoin, combat)
    combat_next = slash(CombatNext, combat)
    combat_swap = slash(CombatSwap, combat)
    combat_leave = slash(CombatLeave, combat)
    combat_end = slash(CombatEnd, combat)
