"""Options that several commands share."""

from discord.app_commands import Range

from ..service import suggest
from .base import Option

WHO: Option = ("Characters (with commas), a zone or everyone. Default: your character", suggest.who)
WHO_EVERYONE: Option = ("Characters (with commas) or a zone. Default: everyone", suggest.who)
WHO_REQUIRED: Option = ("Characters (with commas), a zone or everyone", suggest.who)
ONE_CHARACTER: Option = ("A character", suggest.character)

Amount = Range[int, 1, 99]
Level = Range[int, 0, 99]
Modifier = Range[int, -99, 99]
DiceCount = Range[int, 1, 60]
