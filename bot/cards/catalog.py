"""Every module that puts events into words. Importing one registers its functions with `describe`.

List a new module here. A test fails if any event is left without a wording.
"""

from .alien import adjacency, androids, contests, survival
from .alien.fight import actions, attacks, creatures, gear, health, injuries
from .alien.stress import level, odds, panic, skills, trauma
from .campaign import editions, history, requests, server_games, settings, tables, transfer
from .characters import gear as carrying
from .characters import notes, roster, zones
from .scene import changes, clock, conditions, dice, journeys, owed, runs
from .scene import turns as scene_turns
from .screen import help as help_card
from .screen import nudges, panel, recap, secrets, sheet, status, topics, welcome
from .soulshards import attacks as d12_attacks
from .soulshards import rolls
from .soulshards import turns as soulshards_turns
