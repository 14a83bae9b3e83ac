"""Conditions, turns and days."""

from ..rules.core.options import Help
from ..rules.scene.condition_names import ConditionDefine
from ..rules.scene.conditions import Air, ConditionAdd, ConditionRemove, ConditionSet
from ..rules.scene.journeys import DayEnd, DayTravel
from ..rules.scene.runs import TurnRun
from ..rules.scene.turns import TurnEnd, TurnStart
from ..rules.screen.reads import ConditionList
from ..rules.soulshards.blows import TakeWound
from ..rules.soulshards.checks import Check
from ..rules.soulshards.days import DayLog
from .base import Cog, group, slash


class ConditionsCog(Cog):
    check = slash(Check)
    wound = slash(TakeWound)
    air = slash(Air)

    condition = group("condition", Help("Add, remove and look at conditions"))
    condition_add = slash(ConditionAdd, condition)
    condition_remove = slash(ConditionRemove, condition)
    condition_set = slash(ConditionSet, condition)
    condition_list = slash(ConditionList, condition)
    condition_define = slash(ConditionDefine, condition)

    turn = group("turn", Help("Run turns by hand, if you keep the turn order somewhere else"))
    turn_start = slash(TurnStart, turn)
    turn_end = slash(TurnEnd, turn)
    turn_run = slash(TurnRun, turn)

    day = group("day", Help("Food, water and sleep"))
    day_log = slash(DayLog, day)
    day_end = slash(DayEnd, day)
    day_travel = slash(DayTravel, day)
