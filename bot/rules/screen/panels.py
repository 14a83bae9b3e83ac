"""The player's sheet and the GM panel.

They are private cards, and each tap runs a command and then redraws the card.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, cast

from ..alien.fight.aid import AidCommand
from ..campaign.settings import GameSettings
from ..campaign.tables import AttackRows, attack_table_from
from ..characters.roster import CharacterCreate, Created, Stats
from ..characters.sheets import typed_block
from ..core.command import Access, AskFor, Command, Mode, Once, ask_for
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event, GroupEvent
from ..core.options import NAME, Between, Controlled, Help
from ..core.refusal import Refusal
from ..reading.completion import CHARACTERS
from ..reading.who import played_by, select, who_is_it_for
from ..scene.attacking import AttackCommand
from ..scene.rolling import Roll
from ..soulshards.checks import Check
from ..state.character import Character
from ..state.stats import Stat
from ..state.words import Kind
from ..text import Phrase, Text, Word

PICKS_KEPT = 20
MOST_STEPS = 9


class WelcomeShown(Event, public=True):
    pass


class SheetOpened(CharacterEvent):
    sheet: "Sheet"


class PanelOpened(GroupEvent):
    """Its group is whoever the GM has picked."""

    panel: "GmPanel"


class Start(Action, slash="start", access=Access.ANYONE, mode=Mode.SHOW):
    help = Help("Start here: choose the game, join it, and play by tapping")

    def apply(self, draft: Draft) -> None:
        draft.report(WelcomeShown())


class ChooseLanguage(Action, tap="language"):
    """The welcome card's menu, which draws that card again in the new language."""

    replaces_card = True

    language: str

    def apply(self, draft: Draft) -> None:
        with draft.collecting():
            GameSettings(language=self.language).apply(draft)
        draft.report(WelcomeShown())


class Panel(Action):
    """A private card that is drawn again after each tap.

    Each of its controls is the panel itself, with the command to run in a last field called `then`. With no `then`,
    applying it just shows the card.
    """

    def inner(self, draft: Draft) -> Command | None:
        """The command in `then`, filled in with what the card holds, such as the modifier or who is picked."""
        raise NotImplementedError

    def afterwards(self, done: bool) -> "Panel":
        """The panel to draw once that command has run. `done` is false if it was refused."""
        raise NotImplementedError


def amended(command: Command, **options: Any) -> Command:
    """The command with these options changed, even if it is wrapped in a form or in a button that works once."""
    if isinstance(command, Once | AskFor):
        return replace(command, command=amended(command.command, **options))
    return replace(cast(Any, command), **options)  # type: ignore[no-any-return]


def innermost(command: Command) -> Command:
    return innermost(command.command) if isinstance(command, Once | AskFor) else command


class Sheet(Panel, tap="sheet", access=Access.PLAYER, mode=Mode.READ):
    character: int
    modifier: Annotated[int, Between(-MOST_STEPS, MOST_STEPS)] = 0
    page: int = 0
    then: Command | None = None

    @property
    def _rolls(self) -> bool:
        return self.then is not None and isinstance(innermost(self.then), Roll | Check | AttackCommand | AidCommand)

    def apply(self, draft: Draft) -> None:
        draft.report(SheetOpened(draft.controlled(self.character), self))

    def inner(self, draft: Draft) -> Command | None:
        draft.controlled(self.character)
        return amended(self.then, modifier=self.modifier) if self.then and self._rolls else self.then

    def afterwards(self, done: bool) -> "Sheet":
        return replace(self, then=None, modifier=0 if done and self._rolls else self.modifier)


class SheetCommand(Action, slash="sheet", access=Access.PLAYER, mode=Mode.READ):
    help = Help("Open your character's sheet, with buttons for everything that they can do")

    who: Annotated[str | None, Help("The character. Default: yours"), CHARACTERS, Controlled()] = None

    def apply(self, draft: Draft) -> None:
        theirs = played_by(draft.game, draft.user)
        if not self.who and len(theirs) != 1:
            offers: list[tuple[Phrase, Command]] = [
                (who, Sheet(character=who.id)) for who in theirs or draft.game.characters if draft.controls(who)
            ]
            if offers:
                raise Refusal(Text("Whose sheet?"), offers)
            raise Refusal(Text("You have no character yet."), [(Text("Join"), JOIN)])
        Sheet(character=select(draft, self.who).one().id).apply(draft)


JOIN = ask_for(CharacterCreate, "name", "stats")
# Stands for the pick, in the options of a panel's command.
PICKED = "*"


class GmPanel(Panel, tap="panel", mode=Mode.READ):
    pick: int = 0
    page: int = 0
    then: Command | None = None

    def apply(self, draft: Draft) -> None:
        picked: list[Character] = []
        # Those picked may have left the game since.
        with suppress(Refusal):
            picked = select(draft, self._who(draft)).characters
        draft.report(PanelOpened(tuple(picked), self))

    def _who(self, draft: Draft) -> str:
        if self.pick not in draft.outside_undo.picks:
            raise who_is_it_for(draft.game)
        return draft.outside_undo.picks[self.pick]

    def inner(self, draft: Draft) -> Command | None:
        if self.then and getattr(innermost(self.then), "who", None) == PICKED:
            return amended(self.then, who=self._who(draft))
        return self.then

    def afterwards(self, done: bool) -> "GmPanel":
        return replace(self, then=None)


class GmCommand(Action, slash="gm", mode=Mode.READ):
    help = Help("GM: open your private panel, with buttons for running the game")

    def apply(self, draft: Draft) -> None:
        GmPanel().apply(draft)


def remember_pick(draft: Draft, who: str) -> int:
    """A button has no room for many names, so it holds the id that this returns."""
    pick, kept = draft.new_id(), draft.outside_undo
    kept.picks = dict(list((kept.picks | {pick: who}).items())[-PICKS_KEPT:])
    return pick


class Pick(Action, tap="pick", mode=Mode.SECRET):
    page: int = 0
    who: str

    def apply(self, draft: Draft) -> None:
        GmPanel(pick=remember_pick(draft, self.who), page=self.page).apply(draft)


class NpcKind(Word):
    XENOMORPH = "xenomorph", Text("Xenomorph")
    HIDDEN_XENOMORPH = "hidden xenomorph", Text("Hidden Xenomorph")
    NPC = "npc", Text("NPC")
    CREATURE = "creature", Text("Creature")
    HIDDEN_NPC = "hidden npc", Text("Hidden NPC")
    HIDDEN_CREATURE = "hidden creature", Text("Hidden creature")
    ANDROID = "android", Text("Android")
    OBJECT = "object", Text("Object")
    PC = "pc", Text("PC")


XENOMORPH_KINDS = (NpcKind.XENOMORPH, NpcKind.HIDDEN_XENOMORPH)


class AddNpc(Action, tap="npc"):
    """The panel's "Add NPC" form. Discord allows five fields, so `kind` also says whether it is hidden."""

    name: Annotated[str, NAME, Help("The name, in up to 40 characters")]
    stats: Stats = None
    attacks: AttackRows = None
    zone: Annotated[str | None, NAME, Help("The zone that they are in. A new name makes a new zone")] = None
    kind: Annotated[
        NpcKind | None,
        Help("What it is. Default: an NPC, or a creature if you give it attacks").in_soulshards(
            Text("What it is. Default: an NPC")
        ),
    ] = None
    hidden: bool = False

    def apply(self, draft: Draft) -> None:
        with draft.collecting() as steps:
            table = attack_table_from(draft, self.name, self.attacks) if self.attacks else None
        says_xenomorph = not self.kind and typed_block(draft, self.stats, None).stats.get(Stat.XENOMORPH)
        is_xenomorph = self.kind in XENOMORPH_KINDS or says_xenomorph
        if self.kind and not is_xenomorph:
            kind = Kind(self.kind.split()[-1])
        else:
            kind = Kind.CREATURE if table or is_xenomorph else Kind.NPC
        hidden = self.hidden or self.kind in (NpcKind.HIDDEN_NPC, NpcKind.HIDDEN_CREATURE, NpcKind.HIDDEN_XENOMORPH)
        CharacterCreate(
            name=self.name, stats=self.stats, kind=kind, zone=self.zone, attacks=table, hidden=hidden
        ).apply(draft)
        for created in draft.events if is_xenomorph else ():
            if isinstance(created, Created):
                created.who.set_stat(Stat.XENOMORPH, 1)
        draft.events += steps
