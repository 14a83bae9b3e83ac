"""Characters and places, and looking things up."""

from ..rules.campaign.stored import CharacterImport
from ..rules.characters.editing import CharacterEdit
from ..rules.characters.notes import NoteCommand
from ..rules.characters.roster import CharacterClaim, CharacterCreate, CharacterRemove, CharacterUse
from ..rules.characters.zones import ZoneMove, ZoneRemove, ZoneSet
from ..rules.core.options import Help
from ..rules.screen.panels import GmCommand, SheetCommand, Start
from ..rules.screen.reads import CharacterShow, HelpCommand, Status
from ..rules.screen.topics import Rules
from .base import Cog, group, slash


class CharactersCog(Cog):
    start = slash(Start)
    sheet = slash(SheetCommand)
    gm = slash(GmCommand)
    note = slash(NoteCommand)
    status = slash(Status)
    help = slash(HelpCommand)
    rules = slash(Rules)

    character = group("character", Help("Make, change and look at characters"))
    character_create = slash(CharacterCreate, character)
    character_edit = slash(CharacterEdit, character)
    character_show = slash(CharacterShow, character)
    character_claim = slash(CharacterClaim, character)
    character_use = slash(CharacterUse, character)
    character_remove = slash(CharacterRemove, character)
    character_import = slash(CharacterImport, character)

    zone = group("zone", Help("Move characters between zones, and set zones up"))
    zone_move = slash(ZoneMove, zone)
    zone_set = slash(ZoneSet, zone)
    zone_remove = slash(ZoneRemove, zone)
