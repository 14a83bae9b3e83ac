"""Panic, stress and rest."""

from ..rules.alien.androids import AndroidHide, AndroidReveal
from ..rules.alien.stress.calls import PanicCommand
from ..rules.alien.stress.calm import Calm
from ..rules.alien.stress.level import StressAdd, StressRemove, StressSet
from ..rules.alien.stress.responses import ResponseAdd, ResponseRemove
from ..rules.core.options import Help
from ..rules.scene.clock import Rest, Time
from ..rules.screen.recap import SessionEnd
from .base import Cog, group, slash


class StressCog(Cog):
    panic = slash(PanicCommand)
    calm = slash(Calm)
    rest = slash(Rest)
    time = slash(Time)

    stress = group("stress", Help("Raise, lower or correct stress"))
    stress_add = slash(StressAdd, stress)
    stress_remove = slash(StressRemove, stress)
    stress_set = slash(StressSet, stress)

    response = group("response", Help("Panic responses, stress responses and mental traumas"))
    response_add = slash(ResponseAdd, response)
    response_remove = slash(ResponseRemove, response)

    android = group("android", Help("Secret androids"))
    android_hide = slash(AndroidHide, android)
    android_reveal = slash(AndroidReveal, android)

    session = group("session", Help("The end of the evening"))
    session_end = slash(SessionEnd, session)
