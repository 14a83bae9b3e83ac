"""Calling for panic rolls, making them and waiving them."""

from typing import Annotated

from ...core.asking import Answer, ask, close, settle, why_owes_too_much
from ...core.command import Access
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent, Event
from ...core.options import MODIFIER, REASON, Between, Help
from ...core.refusal import Refusal
from ...reading.completion import Who, among
from ...reading.who import select, why_dead
from ...rulesets import Feature
from ...state.character import Character
from ...state.game import Game
from ...state.mind import HeldPanic
from ...state.prompts import Fate, PanicDebt, Prompt, TraumaDebt
from ...state.words import Kind, Panic
from ...text import Text
from ..editions.edition import edition_of
from ..editions.rows import PanicRow
from .level import unnerve_bystanders
from .panic import note_for_recap, roll_panic, spread_panic
from .people import why_cannot_panic

_REASONS = among(
    Text("first sight of a Xenomorph"),
    Text("a Xenomorph at Adjacent range").in_first_edition(Text("a Xenomorph at Engaged range")),
    Text("saw a PC become Broken").in_first_edition(Text("a critical injury")),
    Text("a neighbour's Scream or Frenzy").in_first_edition(Text("a neighbour's Scream, Flee or Berserk")),
    Text("a horror the GM calls"),
    free_text=True,
)


class PanicCalled(Event, public=True):
    call: PanicDebt


class NpcPanicked(CharacterEvent, public=True):
    reason: str | None


class CoverDenied(CharacterEvent):
    pass


class OverkillChosen(CharacterEvent):
    instead_of: PanicRow


class PanicCommand(Action, slash="panic", access=Access.PLAYER, needs=Feature.STRESS):
    help = Help("ALIEN: roll for panic. GM: name characters to make them roll")
    title = Text("Panic")

    who: Who = None
    reason: Annotated[str | None, REASON, Help("What caused it"), _REASONS] = None
    modifier: Annotated[int, MODIFIER, Help("A number to add to the panic total")] = 0
    die: Annotated[int | None, Between(1, 6), Help("If you rolled your own d6, the number that it shows")] = None
    roll: Annotated[bool, Help("GM: roll for them now, instead of asking them to")] = False
    skip: Annotated[bool, Help("GM: cancel the panic rolls that they still have to make")] = False

    def apply(self, draft: Draft) -> None:
        """A GM who names characters calls for their rolls. Anyone else rolls at once. An NPC only unnerves others."""
        if self.skip:
            self._waive(draft)
            return
        game, selection = draft.game, select(draft, self.who)
        calling = draft.is_gm and bool(self.who) and not (self.roll or self.die)

        def obstacle(character: Character) -> Text | None:
            if character.kind is Kind.NPC and character.id in selection.named_outright and not self.die:
                return why_dead(character)
            if character.broken and not calling and game.owed_by(character, PanicDebt):
                return None
            return why_cannot_panic(game, character) or (why_owes_too_much(game, character) if calling else None)

        characters = [selection.one(obstacle)] if self.die else selection.unless(obstacle)
        call = PanicDebt(self.reason, self.modifier)
        if calling and any(character.kind is Kind.PC for character in characters):
            draft.report(PanicCalled(call))
        # Noted before anyone rolls. If Ada screams now, Bo's roll in this same command must not settle that Scream.
        oldest_owed = {character.id: game.owed_by(character, PanicDebt)[:1] for character in characters}
        for character in characters:
            if character.kind is Kind.NPC:
                draft.report(NpcPanicked(character, self.reason))
                unnerve_bystanders(draft, character)
            elif calling:
                ask(draft, character, call)
            else:
                self._roll(draft, character, oldest_owed[character.id])

    def _roll(self, draft: Draft, character: Character, settled: list[Prompt]) -> None:
        owed = settle(draft, character, PanicDebt, settled[0].id) if settled else PanicDebt()
        roll_panic(draft, character, PanicDebt(self.reason or owed.cause, self.modifier + owed.modifier), self.die)

    def _waive(self, draft: Draft) -> None:
        draft.require_gm(Text("Only a GM can skip a roll."))
        if self.roll or self.die:
            raise Refusal(
                Text("A roll cannot be both made and skipped. Leave out `skip`, or leave out `roll` and `die`.")
            )

        def waivable(character: Character) -> list[Prompt]:
            return draft.game.owed_by(character, PanicDebt) or draft.game.owed_by(character, TraumaDebt)

        def obstacle(character: Character) -> Text | None:
            return None if waivable(character) else Text("{who} has no roll to make.", who=character)

        draft.give_reason(self.reason)
        for character in select(draft, self.who).unless(obstacle):
            close(draft, character, waivable(character), Fate.SKIPPED)


class OwedPanicRoll(Answer, tap="roll", access=Access.PLAYER, needs=Feature.STRESS):
    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        roll_panic(draft, character, settle(draft, character, PanicDebt, self.prompt))


def find_held(game: Game, character_id: int, held_id: int) -> HeldPanic | None:
    """The panic that a button names, unless it is over."""
    character = game.character(character_id)
    return next((held for held in character.mind.panic if held.id == held_id), None) if character else None


def still_held(character: Character, held_id: int, response: Panic) -> HeldPanic:
    for held in character.mind.panic:
        if held.id == held_id and held.response is response:
            return held
    raise Refusal(
        Text(
            "{who} no longer has the response “{response}”, so this button does nothing.",
            response=response,
            who=character,
        )
    )


def without_cover(game: Game) -> PanicRow | None:
    """The row that a held Seek Cover turns into, if the game has one."""
    edition = edition_of(game)
    scream = edition.panic_row(Panic.SCREAM)
    return scream if edition.panic.terrain_counts and scream and scream.held else None


class NoCover(Action, tap="nocover", needs=Feature.STRESS):
    character: int
    held: int

    def is_live(self, draft: Draft) -> bool:
        held = find_held(draft.game, self.character, self.held)
        return held is not None and held.response is Panic.SEEK_COVER

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        held, scream = still_held(character, self.held, Panic.SEEK_COVER), without_cover(draft.game)
        if scream is None:
            raise Refusal(Text("With this panic table, having no cover changes nothing."))
        held.response, held.house = scream.word, scream.house
        note_for_recap(draft.game, character, scream)
        if zone := draft.game.zone(character.zone):
            zone.cover = False
        draft.report(CoverDenied(character))
        if scream.spreads:
            spread_panic(draft, character, scream.word)


class Overkill(Action, tap="overkill", access=Access.PLAYER, needs=Feature.STRESS):
    character: int
    held: int

    def is_live(self, draft: Draft) -> bool:
        held = find_held(draft.game, self.character, self.held)
        return held is not None and held.may_overkill

    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        held = next((held for held in character.mind.panic if held.id == self.held and held.may_overkill), None)
        if held is None:
            raise Refusal(Text("That panic is already over."))
        swapped = edition_of(draft.game).row_held(held)
        held.house = None
        held.response, held.may_overkill, held.turn_being_lost = Panic.OVERKILL, False, False
        draft.report(OverkillChosen(character, swapped))
        # If the swapped response has already made the bystanders roll, they do not roll again.
        if not swapped.spreads:
            spread_panic(draft, character, Panic.OVERKILL)
