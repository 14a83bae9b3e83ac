"""Secret androids. Until they are unmasked the rules treat them as human, so no rule can give them away."""

from typing import Annotated

from ..core.asking import lapse
from ..core.command import Mode
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.options import Help
from ..core.tiers import set_tier
from ..core.view import View
from ..reading.completion import OneCharacter
from ..reading.who import select
from ..rulesets import Feature
from ..state.afflictions import Condition
from ..state.character import Character
from ..state.fight.vitals import InjuryTable
from ..state.game import Game
from ..state.mind import Mind
from ..state.outside_undo import OutsideUndo
from ..state.prompts import STRESS_DEBTS
from ..state.stats import ATTRIBUTES, Stat
from ..state.words import Kind
from ..text import Text
from .fight.health import set_health
from .fight.injuries import end_injury, roll_injury
from .stress.level import unnerve_bystanders

HIGHEST_HUMAN_ATTRIBUTE = 5


class SecretNoted(CharacterEvent):
    hidden: bool

    def for_players(self, view: View) -> None:
        return None


class Unmasked(CharacterEvent, public=True):
    pass


class OnlySeemedDead(CharacterEvent, public=True):
    pass


class LooksInhuman(CharacterEvent):
    """A warning for the GM: players can read attributes that no human has."""

    attributes: dict[Stat, int]

    def for_players(self, view: View) -> None:
        return None


def is_secret_android(outside_undo: OutsideUndo, character: Character) -> bool:
    # The note outlasts the unmasking, because an undo may put the mask back on.
    return character.id in outside_undo.secret_androids and character.kind in (Kind.PC, Kind.NPC)


def inhuman_attributes(game: Game, character: Character) -> dict[Stat, int]:
    """Those above a human's highest, if players can read them."""
    if game.has_secret_numbers(character):
        return {}
    return {stat: character.stat(stat) for stat in ATTRIBUTES if character.stat(stat) > HIGHEST_HUMAN_ATTRIBUTE}


def warn_if_inhuman(draft: Draft, character: Character) -> None:
    attributes = inhuman_attributes(draft.game, character)
    if attributes and draft.is_gm and is_secret_android(draft.outside_undo, character):
        draft.report(LooksInhuman(character, attributes))


def drop_what_the_kind_lacks(draft: Draft, character: Character) -> None:
    """After a change of kind, takes away what the new kind cannot have."""
    vitals = character.vitals
    if character.kind is not Kind.PC:
        character.mind = Mind()
        lapse(draft, character, *STRESS_DEBTS)
    for injury in list(vitals.injuries):
        wrong_body = (injury.table is InjuryTable.ANDROID) != (character.kind is Kind.ANDROID)
        if wrong_body or character.kind in (Kind.CREATURE, Kind.OBJECT):
            end_injury(draft, character, injury)
    if character.kind not in (Kind.PC, Kind.NPC) and vitals.down_since is not None:
        character.broken, vitals.down_since = False, None
    vitals.fall = None


def drop_the_disguise(draft: Draft, android: Character) -> None:
    """They lose all that was human. What killed the human only damaged the android."""
    drop_what_the_kind_lacks(draft, android)
    if android.dead:
        draft.report(OnlySeemedDead(android))
        with draft.collecting():
            set_tier(draft, android, Condition.DEAD, 0)
        android.broken = False
        set_health(draft, android, 0)
        roll_injury(draft, android)


def _why_not_passing_as_human(character: Character) -> Text | None:
    if character.kind is Kind.ANDROID:
        return Text("{who} is already known to be an android.", who=character)
    return None if character.kind in (Kind.PC, Kind.NPC) else Text("{who} is not a person.", who=character)


class AndroidHide(Action, slash="android hide", mode=Mode.SECRET, needs=Feature.ALIEN):
    help = Help("GM, ALIEN: privately mark a character as a secret android")
    title = Text("Secret androids")

    who: OneCharacter
    hidden: Annotated[bool, Help("Choose False to remove the mark")] = True

    def apply(self, draft: Draft) -> None:
        secrets = draft.outside_undo.secret_androids
        for character in select(draft, self.who).unless(_why_not_passing_as_human):
            if character.id in secrets:
                secrets.remove(character.id)
            if self.hidden:
                secrets.append(character.id)
            draft.report(SecretNoted(character, self.hidden))
            warn_if_inhuman(draft, character)


class AndroidReveal(Action, slash="android reveal", needs=Feature.ALIEN):
    help = Help("GM, ALIEN: unmask an android. Everyone nearby gains stress")
    title = Text("Androids unmasked")

    who: OneCharacter

    def apply(self, draft: Draft) -> None:
        androids = select(draft, self.who).unless(_why_not_passing_as_human)
        # All at once, so that none is a bystander of another.
        for character in androids:
            character.kind = Kind.ANDROID
        for character in androids:
            draft.report(Unmasked(character))
            drop_the_disguise(draft, character)
            unnerve_bystanders(draft, character)
