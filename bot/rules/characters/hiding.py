"""Hidden characters, the reveal, and a first sight."""

import re
from typing import Annotated

from ..alien.fight.declaring import AttackDeclared
from ..alien.stress.people import bystanders, why_cannot_panic
from ..core.asking import call_for_roll
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.options import Help
from ..core.refusal import Refusal
from ..reading.completion import SuggestSeveral
from ..reading.spelling import fold
from ..reading.who import named_by_button, select
from ..state.character import Character
from ..state.game import Feature, Game
from ..state.prompts import PanicDebt, Shock, Witnessed
from ..state.words import Kind
from ..text import Text

KINDS_REMEMBERED = 100

Hidden = Annotated[bool | None, Help("GM: players see nothing of it until it is revealed")]


class Revealed(CharacterEvent, public=True):
    was_hidden: bool = True


def creature_kind(creature: Character) -> str:
    """Drone and Drone 2 are one kind."""
    return re.sub(r" ?#?\d+$", "", fold(creature.name))


def yet_to_see(game: Game, creature: Character) -> list[Character]:
    """Those for whom this would be a first sight."""
    if creature.kind is not Kind.CREATURE or creature.dead or creature.away or not game.includes(Feature.STRESS):
        return []
    return [who for who in bystanders(game, creature) if creature_kind(creature) not in who.creatures_seen]


def hide(draft: Draft, character: Character) -> None:
    draft.require_gm(Text("Only a GM can hide or reveal. Ask yours."))
    if character.player:
        raise Refusal(Text("{who} has a player, and so cannot be hidden.", who=character))
    game = draft.game
    if game.in_combat(character) or any(character.id in (attack.attacker, attack.target) for attack in game.attacks):
        raise Refusal(Text("{who} is in a fight, and so cannot be hidden. Use /combat leave first.", who=character))
    character.hidden = True


def reveal(draft: Draft, character: Character) -> None:
    draft.report(Revealed(character, character.hidden))
    character.hidden = False
    for witness in yet_to_see(draft.game, character):
        witness.creatures_seen = [*witness.creatures_seen, creature_kind(character)][-KINDS_REMEMBERED:]
        if not why_cannot_panic(draft.game, witness):
            call_for_roll(draft, witness, PanicDebt(Witnessed(character.name, Shock.FIRST_SIGHT)))


def reveal_what_shows_itself(draft: Draft) -> None:
    """After any action: a fight reveals those in it, and someone visible reveals their zone."""
    game = draft.game
    declared = [event for event in draft.events if isinstance(event, AttackDeclared)]
    fighting = {who.id for event in declared for who in (event.who, event.target)}
    for character in game.characters:
        if character.hidden and (character.id in fighting or game.in_combat(character)):
            reveal(draft, character)
    if any(zone.hidden for zone in game.zones):
        entered = {character.zone for character in game.characters if not character.hidden}
        for zone in game.zones:
            zone.hidden &= zone.id not in entered


class Reveal(Action, slash="reveal"):
    help = Help("GM: show who was hidden. A creature seen for the first time calls for panic rolls")
    title = Text("Revealed")

    who: Annotated[
        str,
        Help("Characters, with commas"),
        SuggestSeveral(lambda typing: sorted(typing.game.characters, key=lambda who: not who.hidden)),
    ]

    def is_live(self, draft: Draft) -> bool:
        character = named_by_button(draft.game, self.who)
        return character is not None and (character.hidden or bool(yet_to_see(draft.game, character)))

    def apply(self, draft: Draft) -> None:
        def nothing_new(character: Character) -> Text | None:
            new = character.hidden or yet_to_see(draft.game, character)
            return None if new else Text("{who} is not hidden, and is a first sight to nobody nearby.", who=character)

        for character in select(draft, self.who).unless(nothing_new):
            reveal(draft, character)
