"""/broken, for a table that keeps Health elsewhere."""

from typing import Annotated

from ...core.command import Access
from ...core.draft import Action, Draft
from ...core.options import Help
from ...reading.completion import Who
from ...reading.who import named_by_button, select, why_dead_or_object
from ...rulesets import Feature
from ...state.character import Character
from ...state.words import Kind
from ...text import Text
from .health import BrokenChanged, become_broken, set_health


class Broken(Action, slash="broken", access=Access.PLAYER, needs=Feature.ALIEN):
    help = Help("ALIEN: mark a character as Broken, without an injury. Everyone nearby rolls for panic")
    title = Text("Broken")
    instead = Text("Use /damage, or /condition add.")

    who: Who = None
    recovered: Annotated[bool, Help("GM: choose True to get them back up, with 1 Health")] = False

    def is_live(self, draft: Draft) -> bool:
        character = named_by_button(draft.game, self.who)
        return not (character and self._obstacle(character))

    def apply(self, draft: Draft) -> None:
        if self.recovered:
            draft.require_gm(Text("Only a GM can say that someone has recovered."))
        for character in select(draft, self.who).unless(self._obstacle):
            if self.recovered:
                draft.report(BrokenChanged(character, broken=False, by_hand=True))
                with draft.collecting():
                    set_health(draft, character, 1)
            else:
                become_broken(draft, character, by_hand=True)

    def _obstacle(self, character: Character) -> Text | None:
        if self.recovered:
            return None if character.broken else Text("{who} is not Broken.", who=character)
        if character.kind is Kind.CREATURE:
            return Text("{who} is a creature, and is never Broken. Use /damage.", who=character)
        return why_dead_or_object(character) or (
            Text("{who} is already Broken.", who=character) if character.broken else None
        )
