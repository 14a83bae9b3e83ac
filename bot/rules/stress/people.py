"""Who can take stress, who can panic, and who is near enough to be shaken."""

from ..dice import Term
from ..refusal import Refusal
from ..state import Character, Game
from ..stats import guesses, stat
from ..terms import Condition, Kind, MentalTrauma, Panic
from ..who import corpse

_NOT_A_PC = {Kind.NPC: "an NPC", Kind.ANDROID: "an android", Kind.OBJECT: "an object"}


def require_stress_rules(game: Game) -> None:
    if not game.uses_stress:
        raise Refusal("Stress is off in this game. A GM can turn it on with /game settings stress:True.")


def not_a_pc(character: Character) -> str | None:
    if character.kind is Kind.PC:
        return None
    return f"is {_NOT_A_PC[character.kind]}, and so has no stress and never rolls for panic"


def beyond_stress(character: Character) -> str | None:
    broken = "is Broken, and beyond stress and panic" if character.broken else None
    return not_a_pc(character) or corpse(character) or broken


def incapacity(character: Character, uses_stress: bool = True) -> str | None:
    """The state that keeps a character from acting at all. With stress off, a Catatonic that was kept does not."""
    if character.dead or character.unconscious:
        return Condition.DEAD if character.dead else Condition.UNCONSCIOUS
    return Panic.CATATONIC if uses_stress and Panic.CATATONIC in character.mind.panic_responses else None


def helpless(character: Character, uses_stress: bool = True) -> str | None:
    state = incapacity(character, uses_stress)
    return f"is {state}, and cannot roll" if state else None


def cannot_panic(character: Character) -> str | None:
    away = "is away; /character edit away:False brings them back" if character.away else None
    return beyond_stress(character) or helpless(character) or away


def bystanders(game: Game, source: Character) -> list[Character]:
    return [
        each
        for each in game.characters
        if each is not source and each.zone == source.zone
        if not (beyond_stress(each) or each.unconscious or each.away)
    ]


def resolve(character: Character) -> Term:
    """Resolve, as the term that is taken off a panic or stress response roll."""
    half_rounded_up = (stat(character, "wits") + stat(character, "empathy") + 1) // 2
    score = character.stats.get("resolve", half_rounded_up)
    if MentalTrauma.OVERWHELMED in character.mind.traumas:
        return Term("Resolve (Overwhelmed)", -max(0, score - 2))
    return Term("Resolve", -score)


def resolve_guesses(character: Character) -> dict[str, int]:
    return {} if "resolve" in character.stats else guesses(character, "wits", "empathy")
