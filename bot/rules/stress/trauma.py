"""The session's end: the recap, and the trauma rolls of those who were marked."""

from ..action import Access, Action, CharacterEvent, Event, Table
from ..prompts import ask, take
from ..stats import guesses, stat
from ..terms import Kind, MentalTrauma, Owed, Panic
from .people import require_stress_rules

# The highest D66 result of each trauma's range.
D66_TABLE = {
    13: MentalTrauma.CONFUSED,
    16: MentalTrauma.APATHETIC,
    23: MentalTrauma.RECLUSIVE,
    26: MentalTrauma.OBSESSIVE,
    32: MentalTrauma.OVERWHELMED,
    34: MentalTrauma.ALCOHOLIC,
    36: MentalTrauma.DEPRESSED,
    43: MentalTrauma.WORRISOME,
    44: MentalTrauma.CHANGED_PERSONALITY,
    46: MentalTrauma.PHOBIC,
    52: MentalTrauma.SPEECH_LOSS,
    54: MentalTrauma.NIGHTMARES,
    56: MentalTrauma.FLASHBACKS,
    62: MentalTrauma.PANIC_ATTACKS,
    63: MentalTrauma.VIOLENT,
    64: MentalTrauma.PSYCHOTIC,
    65: MentalTrauma.AMNESIAC,
    66: MentalTrauma.PERSONALITY_SPLIT,
}


class SessionEnded(Event):
    pass


class Recapped(CharacterEvent):
    peak_stress: int
    panic_rolls: int
    worst: Panic | None


class TraumaRolled(CharacterEvent):
    dice: tuple[int, ...]
    d66: tuple[int, ...]
    trauma: MentalTrauma | None
    guesses: dict[str, int]


class SessionEnd(Action, slash="session end"):
    def apply(self, table: Table) -> None:
        require_stress_rules(table.game)
        table.report(SessionEnded())
        for character in table.game.characters:
            if character.kind is not Kind.PC:
                continue
            mind = character.mind
            table.report(Recapped(character, mind.peak_stress, mind.panic_rolls, mind.worst_panic))
            if mind.marked and not character.dead:
                ask(table, character, Owed.TRAUMA)
            mind.marked, mind.peak_stress, mind.panic_rolls, mind.worst_panic = False, mind.stress, 0, None


class TraumaRoll(Action, tap="trauma", access=Access.PLAYER):
    character: int
    prompt: int

    def apply(self, table: Table) -> None:
        character = table.controlled(self.character)
        require_stress_rules(table.game)
        take(table, character, Owed.TRAUMA, self.prompt)
        held = character.mind.traumas
        dice = table.dice.pool(max(1, stat(character, "empathy")), 6)
        results, trauma = [], None
        while 6 not in dice and len(held) < len(MentalTrauma) and (trauma is None or trauma in held):
            results.append(10 * table.dice.roll(6) + table.dice.roll(6))
            trauma = next(each for highest, each in D66_TABLE.items() if results[-1] <= highest)
        if trauma:
            held.append(trauma)
        table.report(TraumaRolled(character, dice, tuple(results), trauma, guesses(character, "empathy")))
