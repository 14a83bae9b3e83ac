"""Every stated limit."""

GAMES = 25
CHARACTERS = 50
ZONES = 25
HOUSE_CONDITIONS = 25
EMOTIONS = 12
GEAR = 20
TALENTS = 20
NOTES = 20
# Conditions that one Soulshards weapon gives.
INFLICTED = 5
POOL = 999
# Gear or talents in one pasted list. Up to this many, those that do not fit are left out. More is refused.
LISTED = 40
INJURIES = 50
TABLES = 25
TABLE_ROWS = 100
PANIC_ROWS = 30
HELD_PANIC = 100
SPEED = 10
OWED_ROLLS = 20
# Rolls that one character can have waiting for one hardship.
HARDSHIP_ROLLS = 3
# Rolls that the bot makes for one hardship in one passing of time. It is a roll each shift for 30 days.
HARDSHIP_ROLLS_AT_ONCE = 90
CONTESTS = 25
UNDO_STEPS = 25
LOG_ENTRIES = 2000

NAME_LENGTH = 40
NAMES_LENGTH = 400
REASON_LENGTH = 200
HOUSE_TEXT_LENGTH = 500
NOTE_LENGTH = 300
ROW_TEXT_LENGTH = 1000
STATS_LENGTH = 4000
NAMES_IN_WHO = 75
IMPORT_BYTES = 2 * 1024 * 1024
# A whole game may be larger: its tables alone can hold 2.5 million characters, of up to 4 bytes each.
GAME_FILE_BYTES = 20 * 1024 * 1024

STRESS = 99
AMOUNT = 99
STORY_POINTS = 3
XP = 999
CASH = 999_999_999
MODIFIER = 99
TIER = 99
DICE = 60
DAYS = 30
ROUNDS = 120
# How many turns the account of a /turn run gives roll by roll.
TURNS_IN_FULL = 240
REMIND_HOURS = 168
SHORTEST_STRETCH = 5
LONGEST_STRETCH = 10
