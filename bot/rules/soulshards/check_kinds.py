"""What each kind of d12 check rolls, and which penalties it takes."""

from dataclasses import dataclass

from ..core.dice import Term, total_of
from ..state.afflictions import Condition, Wound
from ..state.character import Character
from ..state.checks import CheckKind
from ..state.parts import Part, PartKind
from ..state.stats import Stat
from .anatomy import torso_joining, worst_leg
from .rolls import standing_penalties

CLEANING_DL = 9


@dataclass(frozen=True)
class CheckRule:
    skill: Stat | None = None
    dl: int | None = None
    encumbered: bool = True
    parts: tuple[PartKind, ...] = ()  # Wounds to these count, besides the part that is named.
    joined_torso: bool = False
    on_foot: bool = False  # With no part named, the worst wounded leg counts.
    may_use: tuple[PartKind, ...] = ()  # Only the table knows whether these are used, so the card shows both results.
    slick_helps: bool = False
    slick_hinders: bool = False


_TORSO = (PartKind.LARGE_TORSO,)


_BOTH_TORSOS = (PartKind.LARGE_TORSO, PartKind.SMALL_TORSO)


_ARMS = (PartKind.ARM,)


CHECK_RULES = {
    CheckKind.OTHER: CheckRule(encumbered=False),
    CheckKind.PHYSICAL: CheckRule(joined_torso=True, may_use=_ARMS),
    CheckKind.DEFENSE: CheckRule(parts=_BOTH_TORSOS),
    CheckKind.GRAB: CheckRule(Stat.ELUDE, parts=_BOTH_TORSOS, slick_helps=True),
    CheckKind.MOBILITY: CheckRule(Stat.NIMBLE, parts=_TORSO, on_foot=True, slick_hinders=True),
    CheckKind.SQUEEZE: CheckRule(Stat.ELUDE, 6, parts=_TORSO, on_foot=True, slick_helps=True),
    CheckKind.BALANCE: CheckRule(Stat.NIMBLE, 3, parts=_TORSO, on_foot=True, slick_hinders=True),
    CheckKind.LIMP: CheckRule(Stat.NIMBLE, 3, parts=_TORSO, on_foot=True, slick_hinders=True),
    CheckKind.GUARD: CheckRule(Stat.ATHLETICS, joined_torso=True),
    CheckKind.HANDLE: CheckRule(Stat.NIMBLE, 3, joined_torso=True, may_use=_ARMS),
    CheckKind.CLEAN: CheckRule(Stat.SURVIVAL_TIER, CLEANING_DL, joined_torso=True, may_use=_ARMS),
    CheckKind.AWARENESS: CheckRule(
        Stat.OBSERVE, encumbered=False, parts=(PartKind.SKULL,), may_use=(PartKind.EYE, PartKind.EAR)
    ),
}


_USUAL_KINDS = {
    Stat.ATHLETICS: CheckKind.PHYSICAL,
    Stat.MARTIAL: CheckKind.PHYSICAL,
    Stat.TOOLS: CheckKind.PHYSICAL,
    Stat.ELUDE: CheckKind.DEFENSE,
    Stat.NIMBLE: CheckKind.MOBILITY,
    Stat.OBSERVE: CheckKind.AWARENESS,
}


def usual_kind(skill: Stat) -> CheckKind:
    """The kind of check that a skill is rolled as, when nobody gives one."""
    return _USUAL_KINDS.get(skill, CheckKind.OTHER)


def kind_penalties(character: Character, kind: CheckKind, part: Part | None = None) -> list[Term]:
    """What this kind of check adds to the penalties that every roll takes. No wound counts twice."""
    body, rule = character.body, CHECK_RULES[kind]
    if rule.on_foot and not part:
        part = worst_leg(character)
    torso = torso_joining(character, part) if part and rule.joined_torso else None
    terms = [Term(Condition.ENCUMBERED, -body.tier(Condition.ENCUMBERED))] if rule.encumbered else []
    for used in dict.fromkeys([part, torso, *map(Part, rule.parts)]):
        if used:
            terms.append(Term(used, -(body.tier(Wound(used)) // 2)))
    if rule.slick_helps:
        terms.append(Term(Condition.SLICK, body.tier(Condition.SLICK) // 2))
    if rule.slick_hinders:
        terms.append(Term(Condition.SLICK, -body.tier(Condition.SLICK)))
    return terms


def usual_penalty(character: Character, skill: Stat) -> int:
    """All that a roll of this skill would take, if no kind or part were given."""
    return total_of([*standing_penalties(character, skill), *kind_penalties(character, usual_kind(skill))])
