"""Importing this module registers every action of the rules."""

# ruff: noqa: F401
from . import campaign, clock, combat, gms, reads, roster, turns, who, zones
from .conditions import by_hand, checks, days, emotions, harm
from .stress import androids, calls, calm, level, odds, recovery, responses, skills, supplies, trauma
