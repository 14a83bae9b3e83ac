"""The first edition's critical injuries, suits and talents, in our own words."""

from ...core.tables import RollTable
from ...state.fight.attack import AidKind, Cover
from ...state.fight.gear import Kit, Range
from ...state.fight.talents import Talent
from ...state.fight.vitals import InjuryTable, Limit
from ...state.stats import Stat
from ...text import Text
from . import evolved_fight
from .evolved_fight import BLEEDS_ON_EFFORT, KILLED, NOTHING_MORE, SLOW, second_push
from .rows import InjuryRow, Occasion, TalentRule
from .topics import AttackRules, HarmRules, InjuryRules

_ONE_ARM = Text("One of your arms is useless.")
_CRAWLS = Text("You can only crawl.")

INJURY_TABLE = RollTable(
    {
        11: InjuryRow(Text("Winded"), NOTHING_MORE),
        12: InjuryRow(Text("Stunned"), NOTHING_MORE),
        13: InjuryRow(Text("Crippling Pain"), Text("You gain 1 stress."), stress=1),
        14: InjuryRow(Text("Sprained Ankle"), Text("You cannot run."), {Stat.MOBILITY: -2}, until_first_aid=True),
        15: InjuryRow(
            Text("Blood in Eyes"), None, {Stat.OBSERVATION: -2, Stat.RANGED_COMBAT: -2}, until_first_aid=True
        ),
        16: InjuryRow(Text("Concussion"), None, {Stat.MOBILITY: -2}, day_dice=1),
        21: InjuryRow(Text("Severed Ear"), None, {Stat.OBSERVATION: -2}, day_dice=1),
        22: InjuryRow(Text("Broken Toes"), SLOW, day_dice=1),
        23: InjuryRow(Text("Broken Hand"), Text("One of your hands is useless."), day_dice=1),
        24: InjuryRow(Text("Knocked Out Teeth"), None, {Stat.MANIPULATION: -2}, day_dice=1),
        25: InjuryRow(Text("Impaled Thigh"), SLOW, day_dice=2),
        26: InjuryRow(Text("Slashed Shoulder"), _ONE_ARM, day_dice=1),
        31: InjuryRow(Text("Broken Nose"), None, {Stat.MANIPULATION: -1, Stat.OBSERVATION: -1}, day_dice=1),
        32: InjuryRow(Text("Crotch Hit"), BLEEDS_ON_EFFORT, day_dice=1),
        33: InjuryRow(Text("Broken Ribs"), None, {Stat.MOBILITY: -2, Stat.CLOSE_COMBAT: -2}, day_dice=2),
        34: InjuryRow(Text("Gouged Eye"), None, {Stat.RANGED_COMBAT: -2, Stat.OBSERVATION: -2}, day_dice=2),
        35: InjuryRow(Text("Busted Kneecap"), _CRAWLS, day_dice=2),
        36: InjuryRow(Text("Broken Arm"), _ONE_ARM, day_dice=2),
        41: InjuryRow(Text("Broken Leg"), _CRAWLS, day_dice=2),
        42: InjuryRow(Text("Crushed Foot"), _CRAWLS, day_dice=3),
        43: InjuryRow(Text("Crushed Elbow"), _ONE_ARM, day_dice=3),
        44: InjuryRow(Text("Punctured Lung"), None, {Stat.STAMINA: -2, Stat.MOBILITY: -2}, limit=Limit.DAY, day_dice=1),
        45: InjuryRow(Text("Bleeding Gut"), BLEEDS_ON_EFFORT, limit=Limit.SHIFT, day_dice=1),
        46: InjuryRow(
            Text("Ruptured Intestines"), Text("You catch a disease of virulence 6."), limit=Limit.SHIFT, day_dice=2
        ),
        51: InjuryRow(Text("Busted Kidney"), _CRAWLS, {Stat.MOBILITY: -2}, limit=Limit.DAY, day_dice=2),
        52: InjuryRow(Text("Arm Artery Cut"), _ONE_ARM, limit=Limit.STRETCH, aid_dice=-1, day_dice=1),
        53: InjuryRow(Text("Leg Artery Cut"), SLOW, limit=Limit.STRETCH, aid_dice=-1, day_dice=1),
        54: InjuryRow(Text("Severed Arm"), _ONE_ARM, limit=Limit.SHIFT, aid_dice=-1, lasting=True),
        55: InjuryRow(Text("Severed Leg"), _CRAWLS, limit=Limit.SHIFT, aid_dice=-1, lasting=True),
        56: InjuryRow(Text("Cracked Spine"), Text("You are paralysed."), day_dice=3),
        61: InjuryRow(Text("Ruptured Jugular"), None, {Stat.STAMINA: -1}, limit=Limit.ROUND, aid_dice=-1, day_dice=2),
        62: InjuryRow(Text("Ruptured Aorta"), None, {Stat.STAMINA: -2}, limit=Limit.ROUND, aid_dice=-2, day_dice=3),
        63: InjuryRow(Text("Disemboweled"), KILLED, kills=True),
        64: InjuryRow(Text("Crushed Skull"), KILLED, kills=True),
        65: InjuryRow(Text("Pierced Head"), KILLED, kills=True),
        66: InjuryRow(Text("Impaled Heart"), KILLED, kills=True),
    }
)


_IN_BOTH_EDITIONS = (Talent.BANTER, Talent.MACHINEGUNNER, Talent.RESILIENT, Talent.FAST_REFLEXES, Talent.OVERKILL)
TALENTS = {
    Talent.TOUGH: TalentRule(Text("You have +2 Health, unless your sheet gives your Health."), health=2),
    Talent.NERVES_OF_STEEL: TalentRule(Text("You subtract 2 from your panic rolls."), panic=-2),
    Talent.TRUE_GRIT: second_push(Stat.STRENGTH),
    Talent.PAST_THE_LIMIT: second_push(Stat.STRENGTH),
    Talent.NIMBLE: second_push(Stat.AGILITY),
    Talent.RECKLESS: second_push(Stat.AGILITY),
    Talent.CUNNING: second_push(Stat.WITS),
    Talent.INQUISITIVE: second_push(Stat.WITS),
    Talent.COMPASSION: second_push(Stat.EMPATHY),
    Talent.INFLUENCE: second_push(Stat.EMPATHY),
    Talent.FIELD_SURGEON: TalentRule(
        Text("You get +2 dice on first aid to save a life."), helps=Occasion.SAVING_A_LIFE
    ),
    **{talent: evolved_fight.TALENTS[talent] for talent in _IN_BOTH_EDITIONS},
}


HARM_RULES = HarmRules(
    health_from=(Stat.STRENGTH,),
    damage_stress=1,
    huge_hits_kill=False,
    rolls_armour=True,
    lost_rad_reminder=Text("When you lose a rad, there is a chance that it stays for good. See the rulebook."),
    acid_eats_armour=False,
    suits={Kit.RIOT_VEST: 4, Kit.COMBAT_ARMOUR: 6, Kit.PRESSURE_SUIT: 5, Kit.COMPRESSION_SUIT: 2},
    foreign_armour=range(1, 4),
    foreign_armour_warning=Text(
        "Armour {armour} looks like an Evolved number. In the first edition, armour is dice to roll, so "
        "an Evolved 2 is about 6."
    ),
)
ATTACK_RULES = AttackRules(
    cover_dice={},
    cover_armour={Cover.PARTIAL: 3, Cover.FULL: 5},
    range_dice={Range.ADJACENT: -3, Range.SHORT: 0, Range.MEDIUM: -1, Range.LONG: -2, Range.EXTREME: -3},
    has_shortest_range=False,
    borrowed_weapons_note=Text(
        "The bot's weapons have the Evolved Edition's numbers. If your book differs, use /gear edit."
    ),
    has_weak_spots=False,
    dodging=False,
    stunts=Text("The bot counted extra successes as damage. The rulebook has other stunts to spend them on."),
    rolls_ammo=False,
    full_auto_dice=2,
    has_further_bursts=False,
)
INJURY_RULES = InjuryRules(
    table=InjuryTable.FIRST,
    can_repeat=True,
    bring_panic=True,
    rolls_to_survive=None,
    aid_kinds=(AidKind.FIRST_AID, AidKind.REPAIR),
    failed_aid_worsens=False,
    aid_saves_and_raises=False,
)
