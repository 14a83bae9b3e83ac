"""Calling for panic rolls, making them and waiving them."""

from .. import limits
from ..action import Access, Action, CharacterEvent, Event, Table
from ..prompts import ask, close, take
from ..refusal import Refusal, require_length, require_range
from ..state import Character, HeldPanic, Prompt, Zone
from ..terms import Fate, Kind, Owed, Panic
from ..who import Selection, corpse, select
from ..zones import move
from .level import unnerve_bystanders
from .panic import note_for_recap, roll_panic, spread_panic
from .people import cannot_panic, require_stress_rules
from .trauma import TraumaRoll

OWED_ROLLS = (Owed.PANIC, Owed.TRAUMA)


class PanicCalled(Event):
    reason: str | None
    modifier: int


class NpcPanicked(CharacterEvent):
    reason: str | None


class CoverDenied(CharacterEvent):
    zone: Zone | None


class PanicCommand(Action, slash="panic", access=Access.PLAYER):
    who: str | None = None
    reason: str | None = None
    modifier: int = 0
    die: int | None = None
    roll: bool = False
    skip: bool = False

    def apply(self, table: Table) -> None:
        if self.skip:
            table.require_gm("skip a roll")
        selection = select(table, self.who)
        require_stress_rules(table.game)
        require_length("the reason", self.reason, limits.REASON_LENGTH)
        require_range("modifier", self.modifier, -limits.MODIFIER, limits.MODIFIER)
        require_range("die", self.die, 1, 6)
        if self.skip:
            self._waive(table, selection)
            return

        def obstacle(character: Character) -> str | None:
            if character.kind is Kind.NPC and character.id in selection.named_outright and not self.die:
                return corpse(character)
            return cannot_panic(character)

        characters = [selection.one(obstacle)] if self.die else selection.able(obstacle)
        calling = table.is_gm and bool(self.who) and not (self.roll or self.die)
        if calling and any(each.kind is Kind.PC for each in characters):
            table.report(PanicCalled(self.reason, self.modifier))
        # Taken now, so that one character's Scream is not settled by the next one's roll.
        already_owed = {each.id: table.game.owed_by(each, Owed.PANIC)[:1] for each in characters}
        for character in characters:
            if character.kind is Kind.NPC:
                table.report(NpcPanicked(character, self.reason))
                unnerve_bystanders(table, character)
            elif calling:
                ask(table, character, Owed.PANIC, self.reason or None, self.modifier)
            else:
                close(table, character, already_owed[character.id], Fate.DONE)
                call = next(iter(already_owed[character.id]), None)
                roll_panic(table, character, call, modifier=self.modifier, reason=self.reason, die=self.die)

    def _waive(self, table: Table, selection: Selection) -> None:
        if self.roll or self.die:
            raise Refusal("A roll cannot be both made and skipped. Leave out skip, or roll and die.")

        def waivable(character: Character) -> list[Prompt]:
            return table.game.owed_by(character, Owed.PANIC) or table.game.owed_by(character, Owed.TRAUMA)

        table.give_reason(self.reason)
        for character in selection.able(lambda each: None if waivable(each) else "owes no roll"):
            close(table, character, waivable(character), Fate.SKIPPED)


class RollOwed(Action, tap="roll", access=Access.PLAYER):
    character: int
    prompt: int

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        require_stress_rules(table.game)
        roll_panic(table, character, take(table, character, Owed.PANIC, self.prompt))


def _rolls_owed(table: Table, newest: int) -> list[Prompt]:
    rolls = [each for each in table.game.open_prompts if each.owed in OWED_ROLLS and each.id <= newest]
    if not rolls:
        raise Refusal("The rolls on that card are no longer owed. /status shows what is owed now.")
    return rolls


class RollForEveryone(Action, tap="rollall"):
    newest: int

    def apply(self, table: Table) -> None:
        for prompt in _rolls_owed(table, self.newest):
            # An earlier roll may have left them Catatonic.
            if any(each is prompt for each in table.game.prompts):
                roll = RollOwed if prompt.owed is Owed.PANIC else TraumaRoll
                roll(character=prompt.character, prompt=prompt.id).apply(table)


class SkipRolls(Action, tap="skipall"):
    newest: int

    def apply(self, table: Table) -> None:
        rolls = _rolls_owed(table, self.newest)
        for character in table.game.characters:
            close(table, character, [each for each in rolls if each.character == character.id], Fate.SKIPPED)


def _still_held(table: Table, character: Character, held_id: int, response: Panic) -> HeldPanic:
    require_stress_rules(table.game)
    for held in character.mind.panic:
        if held.id == held_id and held.response is response:
            return held
    raise Refusal(f"That {response} of {character.name}'s is over, so this button does nothing.")


class NoCover(Action, tap="nocover"):
    character: int
    held: int

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        _still_held(table, character, self.held, Panic.SEEK_COVER).response = Panic.SCREAM
        note_for_recap(character, Panic.SCREAM)
        if zone := table.game.zone(character.zone):
            zone.cover = False
        table.report(CoverDenied(character, zone))
        spread_panic(table, character, f"{character.name}'s {Panic.SCREAM}")


class FleeTo(Action, tap="flee", access=Access.PLAYER):
    character: int
    held: int
    zone: int

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        _still_held(table, character, self.held, Panic.FLEE)
        zone = table.game.zone(self.zone)
        if zone is None:
            raise Refusal("That zone has been removed. Use /zone move.")
        if zone.id == character.zone:
            raise Refusal(f"{character.name} is already in {zone.name}.")
        move(table, character, zone)
