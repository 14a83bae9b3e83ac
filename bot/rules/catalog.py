"""Importing this module registers every action of the rules."""

from . import clock, gms, reads, roster, who, zones
from .stress import calls, level, recovery, responses

__all__ = ["calls", "clock", "gms", "level", "reads", "recovery", "responses", "roster", "who", "zones"]
