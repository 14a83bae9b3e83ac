"""Hiding a character from the players, and revealing them."""

from typing import Annotated

from ..alien.adjacency import part_from_all
from ..alien.fight.declaring import AttackDeclared
from ..alien.first_sight import call_for_first_sight, yet_to_see
from ..core.common_events import DamageDealt
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.options import Help
from ..core.refusal import Refusal
from ..reading.completion import SuggestSeveral
from ..reading.who import named_by_button, select
from ..soulshards.attacks import BlowAimed, BlowSettled
from ..state.character import Character
from ..state.d12_attacks import D12Attack
from ..state.fight.attack import Attack
from ..text import Text

Hidden = Annotated[bool | None, Help("GM: hide the character from players until you reveal it")]
_ATTACKS = (AttackDeclared, BlowAimed, BlowSettled, DamageDealt)


class Revealed(CharacterEvent, public=True):
    was_hidden: bool = True


def hide(draft: Draft, character: Character) -> None:
    draft.require_gm(Text("Only a GM can hide or reveal."))
    if character.player:
        raise Refusal(Text("{who} has a player, and so cannot be hidden.", who=character))
    game = draft.game
    waiting: list[Attack | D12Attack] = [*game.attacks, *game.d12_attacks]
    if game.in_combat(character) or any(character.id in (attack.attacker, attack.target) for attack in waiting):
        raise Refusal(Text("{who} is in a fight, and so cannot be hidden. Use /combat leave first.", who=character))
    character.hidden = True
    part_from_all(game, character)


def reveal(draft: Draft, character: Character) -> None:
    draft.report(Revealed(character, character.hidden))
    character.hidden = False
    call_for_first_sight(draft, character)


def reveal_what_shows_itself(draft: Draft) -> None:
    """After any action: a fight reveals those in it, and someone visible reveals their zone."""
    game = draft.game
    declared = [event for event in draft.events if isinstance(event, _ATTACKS)]
    fighting = {who.id for event in declared for who in (event.who, event.target)}
    for character in game.characters:
        if character.hidden and (character.id in fighting or game.in_combat(character)):
            reveal(draft, character)
    if any(zone.hidden for zone in game.zones):
        entered = {character.zone for character in game.characters if not character.hidden}
        for zone in game.zones:
            zone.hidden &= zone.id not in entered


class Reveal(Action, slash="reveal"):
    help = Help("GM: show a hidden character. In ALIEN, the first sight of a creature makes players roll for panic")
    title = Text("Revealed")

    who: Annotated[
        str,
        Help("The characters, with commas between their names"),
        SuggestSeveral(lambda typing: sorted(typing.game.characters, key=lambda who: not who.hidden)),
    ]

    def is_live(self, draft: Draft) -> bool:
        character = named_by_button(draft.game, self.who)
        return character is not None and (character.hidden or bool(yet_to_see(draft.game, character)))

    def apply(self, draft: Draft) -> None:
        def nothing_new(character: Character) -> Text | None:
            new = character.hidden or yet_to_see(draft.game, character)
            return (
                None if new else Text("{who} is not hidden, and everyone nearby has already seen them.", who=character)
            )

        for character in select(draft, self.who).unless(nothing_new):
            reveal(draft, character)
