"""The Evolved Edition's critical injuries, suits and talents, in our own words."""

from ...core.tables import RollTable
from ...reading.durations import SHIFT
from ...state import limits
from ...state.fight.attack import AidKind, Cover
from ...state.fight.gear import Kit
from ...state.fight.talents import Talent
from ...state.fight.vitals import InjuryTable, Limit
from ...state.stats import Stat
from ...text import Text
from .rows import InjuryRow, Occasion, TalentRule
from .topics import AttackRules, HarmRules, InjuryRules

SLOW = Text("Moving takes a full action.").in_first_edition(Text("Moving takes a slow action."))
NOTHING_MORE = Text("It has no lasting effect.")
KILLED = Text("You die at once.")
BLEEDS_ON_EFFORT = Text("You take 1 damage whenever you roll Mobility or Close Combat.")
_NO_MOVING = Text("You cannot move.")


def _both_arms(dice: int) -> Text:
    return Text("You get −{dice} on anything that takes both arms.", dice=dice)


INJURY_TABLE = RollTable(
    {
        11: InjuryRow(Text("Focused"), Text("Your stress drops to 0."), clears_stress=True),
        12: InjuryRow(Text("Winded"), NOTHING_MORE),
        13: InjuryRow(Text("Intense Pain"), Text("You gain 1 stress."), stress=1),
        14: InjuryRow(Text("Sprained Ankle"), SLOW, minutes=SHIFT),
        15: InjuryRow(Text("Blood in Eyes"), None, {Stat.RANGED_COMBAT: -1, Stat.OBSERVATION: -1}, minutes=SHIFT),
        16: InjuryRow(Text("Concussion"), None, {Stat.OBSERVATION: -1, Stat.COMTECH: -1}, day_dice=1),
        21: InjuryRow(Text("Ear Torn Off"), None, {Stat.OBSERVATION: -2}, day_dice=1),
        22: InjuryRow(Text("Broken Toes"), SLOW, day_dice=1),
        23: InjuryRow(Text("Broken Fingers"), Text("You get −1 on anything that takes both hands."), day_dice=1),
        24: InjuryRow(Text("Broken Teeth"), None, {Stat.MANIPULATION: -2}, day_dice=1),
        25: InjuryRow(Text("Impaled Thigh"), SLOW, day_dice=2),
        26: InjuryRow(Text("Slashed Shoulder"), _both_arms(2), day_dice=1),
        31: InjuryRow(Text("Broken Nose"), None, {Stat.MANIPULATION: -1, Stat.OBSERVATION: -1}, day_dice=1),
        32: InjuryRow(Text("Broken Ribs"), None, {Stat.MOBILITY: -2, Stat.CLOSE_COMBAT: -2}, day_dice=2),
        33: InjuryRow(
            Text("Gouged Eye"), None, {Stat.RANGED_COMBAT: -2, Stat.OBSERVATION: -2}, day_dice=2, surgery=True
        ),
        34: InjuryRow(Text("Injured Throat"), None, {Stat.MANIPULATION: -2, Stat.COMMAND: -2}, day_dice=2),
        35: InjuryRow(Text("Broken Arm"), _both_arms(3), day_dice=3),
        36: InjuryRow(Text("Broken Leg"), SLOW, day_dice=3),
        41: InjuryRow(Text("Crushed Foot"), SLOW, day_dice=3, surgery=True),
        42: InjuryRow(Text("Disfigured Face"), None, {Stat.MANIPULATION: -2}, day_dice=2, surgery=True),
        43: InjuryRow(Text("Traumatized"), Text("You gain a mental trauma at once."), traumatises=True),
        44: InjuryRow(
            Text("Punctured Lung"),
            None,
            {Stat.MOBILITY: -2, Stat.CLOSE_COMBAT: -2},
            limit=Limit.SHIFT,
            day_dice=1,
            surgery=True,
        ),
        45: InjuryRow(Text("Bleeding Gut"), BLEEDS_ON_EFFORT, limit=Limit.SHIFT, day_dice=1),
        46: InjuryRow(Text("Infected Wound"), Text("Roll Stamina. If you fail, you fall sick."), limit=Limit.SHIFT),
        51: InjuryRow(
            Text("Cracked Skull"),
            None,
            {Stat.OBSERVATION: -2, Stat.COMTECH: -2},
            limit=Limit.SHIFT,
            day_dice=3,
            surgery=True,
        ),
        52: InjuryRow(Text("Cracked Spine"), _NO_MOVING, limit=Limit.SHIFT, day_dice=4, surgery=True),
        53: InjuryRow(Text("Arm Arterial Bleeding"), _both_arms(1), limit=Limit.STRETCH, day_dice=1),
        54: InjuryRow(Text("Leg Arterial Bleeding"), SLOW, limit=Limit.STRETCH, day_dice=1),
        55: InjuryRow(Text("Severed Arm"), _both_arms(3), limit=Limit.STRETCH, day_dice=4, surgery=True),
        56: InjuryRow(Text("Severed Leg"), SLOW, limit=Limit.STRETCH, day_dice=4, surgery=True),
        61: InjuryRow(Text("Ruptured Jugular"), None, {Stat.STAMINA: -1}, limit=Limit.ROUND, day_dice=2),
        62: InjuryRow(Text("Internal Bleeding"), None, {Stat.STAMINA: -2}, limit=Limit.ROUND, day_dice=3),
        63: InjuryRow(
            Text("Massive Hemorrhage"), None, {Stat.STAMINA: -3}, limit=Limit.ROUND, day_dice=4, surgery=True
        ),
        64: InjuryRow(Text("Disemboweled"), KILLED, kills=True),
        65: InjuryRow(Text("Crushed Head"), KILLED, kills=True),
        66: InjuryRow(Text("Impaled Heart"), KILLED, kills=True),
    }
)

ANDROID_TABLE = RollTable(
    {
        1: InjuryRow(Text("Ruptured Fluid Pump"), Text("You lose your next turn."), lasting=True, loses_turn=True),
        2: InjuryRow(Text("Destroyed Leg Servos"), SLOW, lasting=True),
        3: InjuryRow(Text("Destroyed Arm Servos"), Text("Only one of your hands works."), lasting=True),
        4: InjuryRow(
            Text("Head Dislocation"),
            Text("You cannot take quick actions.").in_first_edition(Text("You cannot take fast actions.")),
            lasting=True,
        ),
        5: InjuryRow(Text("Severe Chassis Breach"), _NO_MOVING, lasting=True),
        6: InjuryRow(Text("System Shutdown"), Text("You are out of play."), lasting=True, shuts_down=True),
    }
)

FIRE_TABLE = RollTable({1: InjuryRow(Text("Burns"), None, limit=Limit.ROUND)})


def second_push(attribute: Stat) -> TalentRule:
    return TalentRule(Text("You can push {attribute} rolls a second time.", attribute=attribute), second_push=attribute)


def _wits_for(skill: Stat) -> TalentRule:
    return TalentRule(Text("You use Wits for {skill}, if your Wits is higher.", skill=skill), wits_for=skill)


def _saves(supply: Stat) -> TalentRule:
    return TalentRule(
        Text("You roll 2 fewer dice for {supply:lower} supply, but at least 1.", supply=supply), saves=supply
    )


TALENTS = {
    Talent.SEEN_IT_ALL: TalentRule(Text("You have +1 Resolve, unless your sheet gives your Resolve.")),
    Talent.HARDENED: TalentRule(Text("You have +1 Health, unless your sheet gives your Health."), health=1),
    Talent.TRUE_GRIT: second_push(Stat.STRENGTH),
    Talent.NIMBLE: second_push(Stat.AGILITY),
    Talent.INQUISITIVE: second_push(Stat.WITS),
    Talent.CUNNING: _wits_for(Stat.MANIPULATION),
    Talent.STOIC: _wits_for(Stat.STAMINA),
    Talent.FIELD_MEDIC: TalentRule(Text("You get +2 dice on first aid."), helps=Occasion.FIRST_AID),
    Talent.SURGEON: TalentRule(Text("You get +2 dice on surgery."), helps=Occasion.SURGERY),
    Talent.FRONTLINE_LEADER: TalentRule(Text("You get +2 dice to rally someone."), helps=Occasion.RALLYING),
    Talent.SECOND_WIND: TalentRule(Text("Whoever rallies you gets +2 dice."), helps=Occasion.BEING_RALLIED),
    Talent.SURVIVOR: TalentRule(Text("You get +2 dice on death rolls."), helps=Occasion.DEATH_ROLL),
    Talent.HARD_TO_CATCH: TalentRule(Text("You get +2 dice to dodge."), helps=Occasion.DODGING),
    Talent.MACHINEGUNNER: TalentRule(Text("Firing bursts gives you no stress.")),
    Talent.BANTER: TalentRule(
        Text("Each stretch of safe rest removes 2 stress from everyone who rests in your zone.").in_first_edition(
            Text("Each Turn of safe rest removes 2 stress from everyone who rests in your zone.")
        )
    ),
    Talent.RESILIENT: TalentRule(Text("When you are hurt, roll your Strength in dice. Each 6 stops 1 damage.")),
    Talent.CALM_BREATHER: _saves(Stat.AIR),
    Talent.TECH_SAVVY: _saves(Stat.POWER),
    Talent.PRECISE_SHOOTER: _saves(Stat.AMMO),
    Talent.FAST_REFLEXES: TalentRule(Text("You draw two initiative cards, and keep the lower.")),
    Talent.OVERKILL: TalentRule(Text("When you panic badly, you can attack every enemy in sight instead.")),
}


HARM_RULES = HarmRules(
    health_from=(Stat.STRENGTH, Stat.AGILITY),
    damage_stress=0,
    huge_hits_kill=True,
    rolls_armour=False,
    lost_rad_reminder=None,
    acid_eats_armour=True,
    suits={Kit.RIOT_VEST: 1, Kit.COMBAT_ARMOUR: 2, Kit.PRESSURE_SUIT: 1, Kit.COMPRESSION_SUIT: 0},
    foreign_armour=range(4, limits.AMOUNT + 1),
    foreign_armour_warning=Text(
        "Armour {armour} looks like a first-edition number. In Evolved, armour is subtracted from damage, "
        "so an old 6 is about 2."
    ),
)
ATTACK_RULES = AttackRules(
    cover_dice={Cover.PARTIAL: -2, Cover.FULL: -3},
    cover_armour={},
    range_dice={},
    has_shortest_range=True,
    borrowed_weapons_note=None,
    has_weak_spots=True,
    dodging=True,
    stunts=None,
    rolls_ammo=True,
    full_auto_dice=0,
    has_further_bursts=True,
)
INJURY_RULES = InjuryRules(
    table=InjuryTable.EVOLVED,
    can_repeat=False,
    bring_panic=False,
    rolls_to_survive=3,
    aid_kinds=tuple(AidKind),
    failed_aid_worsens=True,
    aid_saves_and_raises=True,
)
