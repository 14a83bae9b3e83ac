"""The one source of chance in an action, and the terms of a sum."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from ..text import Phrase, Text
from .refusal import Refusal


class Dice:
    """Rolls the scripted faces first, then at random, and remembers every face."""

    def __init__(self, random: Random, script: Iterable[int] = ()) -> None:
        self._random = random
        self._script = deque(script)
        self.rolled: list[int] = []
        self._secret_positions: set[int] = set()
        self.rolled_by_hand: list[int] = []
        self.chance_used = False

    def roll(self, sides: int) -> int:
        face = self._script.popleft() if self._script else self._random.randint(1, sides)
        if not 1 <= face <= sides:
            raise Refusal(Text("A d{sides} cannot show {face}. Correct the dice line.", sides=sides, face=face))
        self.rolled.append(face)
        self.chance_used = True
        return face

    def roll_secretly(self, sides: int) -> int:
        """Roll a die that no card and no log may show."""
        self._secret_positions.add(len(self.rolled))
        return self.roll(sides)

    @property
    def public_faces(self) -> list[int]:
        return [face for position, face in enumerate(self.rolled) if position not in self._secret_positions]

    def pool(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self.roll(sides) for _ in range(count))

    def d66(self) -> int:
        return 10 * self.roll(6) + self.roll(6)

    def draw(self, deck: Sequence[int], count: int) -> list[int]:
        self.chance_used = True
        return self._random.sample(deck, count)

    def by_hand(self, face: int) -> int:
        self.rolled_by_hand.append(face)
        self.chance_used = True
        return face


@dataclass(frozen=True)
class Term:
    """One named part of a sum, so that a card can show its working."""

    name: Phrase
    value: int
    taken_off: bool = False  # Shown with a minus even at 0.
    by_hand: bool = False  # Someone asked for it, so the card shows that it counted.


def total_of(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def nonzero(*terms: Term) -> tuple[Term, ...]:
    return tuple(term for term in terms if term.value)


def modifier_term(modifier: int) -> Term:
    return Term(Text("modifier"), modifier, by_hand=True)
