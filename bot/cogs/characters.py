"""Characters and places."""

from typing import Literal

from discord import Attachment, Interaction, User
from discord.app_commands import Group

from ..rules.campaign import CharacterImport
from ..rules.reads import CharacterShow, Help, Rules, Status
from ..rules.roster import CharacterCreate, CharacterEdit, CharacterRemove
from ..rules.who import CharacterUse
from ..rules.zones import ZoneMove, ZoneRemove, ZoneSet
from ..service import suggest
from .base import Cog, slash, upload, user_id
from .options import ONE_CHARACTER, WHO, WHO_REQUIRED, Level

_RESOLVE = "Taken off panic rolls. Default: half of Wits + Empathy"
_STATS = "Names and numbers, such as: str 4, wits 2, ranged combat 1, grit 8"
_ZONE = ("A zone, old or new", suggest.or_as_typed(suggest.zone))


class CharactersCog(Cog):
    character = Group(name="character", description="Make, change and look at characters")
    zone = Group(name="zone", description="Where everyone is")

    @slash(
        character,
        "create",
        "Make a character. A name is enough",
        name="Up to 40 characters, without commas",
        resolve=_RESOLVE,
        stats=_STATS,
        player="GM: who plays the character",
        kind="GM: only a pc has stress. Default: pc",
        zone=_ZONE,
    )
    async def create(
        self,
        interaction: Interaction,
        name: str,
        resolve: Level | None = None,
        stats: str | None = None,
        player: User | None = None,
        kind: Literal["pc", "npc", "android", "object"] = "pc",
        zone: str | None = None,
    ) -> None:
        await self.answer(
            interaction,
            CharacterCreate(name=name, resolve=resolve, stats=stats, player=user_id(player), kind=kind, zone=zone),
        )

    @slash(
        character,
        "edit",
        "Change a sheet",
        who=WHO,
        name="A new name",
        resolve=_RESOLVE,
        stats=_STATS,
        player="GM: who plays the character",
        away="Out of the scene: left out of zones, everyone and panic",
    )
    async def edit(
        self,
        interaction: Interaction,
        who: str | None = None,
        name: str | None = None,
        resolve: Level | None = None,
        stats: str | None = None,
        player: User | None = None,
        away: bool | None = None,
    ) -> None:
        await self.answer(
            interaction,
            CharacterEdit(who=who, name=name, resolve=resolve, stats=stats, player=user_id(player), away=away),
        )

    @slash(character, "show", "See a sheet, and what each response and condition does", who=WHO)
    async def show(self, interaction: Interaction, who: str | None = None) -> None:
        await self.answer(interaction, CharacterShow(who=who))

    @slash(character, "use", "Pick which of your characters you mean when you name none", who=ONE_CHARACTER)
    async def use(self, interaction: Interaction, who: str) -> None:
        await self.answer(interaction, CharacterUse(who=who))

    @slash(character, "remove", "GM: take a character out of the game", who=WHO_REQUIRED)
    async def remove(self, interaction: Interaction, who: str) -> None:
        await self.answer(interaction, CharacterRemove(who=who))

    @slash(
        character,
        "import",
        "Make a character from a Foundry VTT actor",
        file="An alienrpg actor, from Export Data in Foundry",
        player="GM: who plays the character",
    )
    async def import_actor(self, interaction: Interaction, file: Attachment, player: User | None = None) -> None:
        await self.answer(interaction, CharacterImport(file=await upload(file), player=user_id(player)))

    @slash(zone, "move", "Move to a zone", to=_ZONE, who=WHO)
    async def zone_move(self, interaction: Interaction, to: str, who: str | None = None) -> None:
        await self.answer(interaction, ZoneMove(to=to, who=who))

    @slash(
        zone,
        "set",
        "GM: say whether a zone has cover and an exit",
        name=_ZONE,
        cover="Without cover, Seek Cover is Scream",
        exit="Without an exit, Flee is Catatonic",
    )
    async def zone_set(
        self, interaction: Interaction, name: str, cover: bool | None = None, exit: bool | None = None
    ) -> None:
        await self.answer(interaction, ZoneSet(name=name, cover=cover, exit=exit))

    @slash(zone, "remove", "GM: remove a zone. Those in it have none", name=("The zone", suggest.zone))
    async def zone_remove(self, interaction: Interaction, name: str) -> None:
        await self.answer(interaction, ZoneRemove(name=name))

    @slash(None, "status", "Show everyone by zone, and all that is owed")
    async def status(self, interaction: Interaction) -> None:
        await self.answer(interaction, Status())

    @slash(None, "help", "What to do next")
    async def help(self, interaction: Interaction) -> None:
        await self.answer(interaction, Help())

    @slash(None, "rules", "Look up a table, response or condition", topic=("What to look up", suggest.topic))
    async def rules(self, interaction: Interaction, topic: str) -> None:
        await self.answer(interaction, Rules(topic=topic))
