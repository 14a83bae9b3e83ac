"""/check: a d12 roll that takes every penalty its kind calls for."""

from dataclasses import dataclass

from .. import limits
from ..action import Access, Action, CharacterEvent, Table
from ..dice import Term
from ..refusal import Refusal, require_range
from ..state import Character
from ..stats import D12_SKILLS
from ..terms import Condition
from ..text import match, match_word
from ..who import not_a_creature, select
from .harm import lacks_part
from .parts import LARGE_TORSO, POOL_OF_PART, SKULL, SMALL_TORSO, body_parts, torso_joining
from .rolls import SkillChecked, check
from .tiers import WAKING_TIER, change_tier, tier, wound, wounds

USELESS_TIER = 12
CLEANING_DL = 9


@dataclass(frozen=True)
class CheckKind:
    skill: str | None = None
    dl: int | None = None
    encumbered: bool = True
    parts: tuple[str, ...] = ()
    joined_torso: bool = False
    slick_helps: bool = False
    slick_hinders: bool = False


KINDS = {
    "other": CheckKind(encumbered=False),
    "physical": CheckKind(joined_torso=True),
    "defense": CheckKind(parts=(LARGE_TORSO, SMALL_TORSO)),
    "grab": CheckKind("elude", parts=(LARGE_TORSO, SMALL_TORSO), slick_helps=True),
    "mobility": CheckKind("nimble", parts=(LARGE_TORSO,), slick_hinders=True),
    "squeeze": CheckKind("elude", 6, parts=(LARGE_TORSO,), slick_helps=True),
    "balance": CheckKind("nimble", 3, parts=(LARGE_TORSO,), slick_hinders=True),
    "limp": CheckKind("nimble", 3, parts=(LARGE_TORSO,), slick_hinders=True),
    "guard": CheckKind("athletics", joined_torso=True),
    "handle": CheckKind("nimble", 3, joined_torso=True),
    "clean": CheckKind("survival-tier", CLEANING_DL, joined_torso=True),
    "awareness": CheckKind("observe", encumbered=False, parts=(SKULL,)),
}


class CheckBegan(CharacterEvent):
    kind: str


class DlShifted(CharacterEvent):
    base: int
    by: Term


def penalties(character: Character, kind: CheckKind, part: str | None) -> list[Term]:
    torso = torso_joining(character, part) if part and kind.joined_torso else None
    used = dict.fromkeys(filter(None, (part, torso, *kind.parts)))
    slick = tier(character, Condition.SLICK)
    return [
        Term(Condition.ENCUMBERED, -tier(character, Condition.ENCUMBERED) * kind.encumbered),
        *(Term(each, -(wound(character, each) // 2)) for each in used),
        Term(Condition.SLICK, slick // 2 * kind.slick_helps - slick * kind.slick_hinders),
    ]


def awareness_relief(character: Character) -> int:
    return character.body.rounds_unaware if tier(character, Condition.UNAWARE) > WAKING_TIER else 0


class Check(Action, slash="check", access=Access.PLAYER):
    kind: str = "other"
    skill: str | None = None
    dl: int | None = None
    who: str | None = None
    part: str | None = None
    target: str | None = None
    modifier: int = 0

    def apply(self, table: Table) -> None:
        selection = select(table, self.who)
        require_range("dl", self.dl, 0, 199)
        require_range("modifier", self.modifier, -limits.MODIFIER, limits.MODIFIER)
        kind = match_word(self.kind, KINDS, "kind of check")
        skill = match_word(self.skill, D12_SKILLS, "d12 skill") if self.skill else KINDS[kind].skill
        if not skill:
            raise Refusal("Say which skill to roll, such as skill:athletics, or pick a kind that has its own.")
        if kind == "guard" and not self.part:
            raise Refusal("Say which part guards, such as part:left arm.")
        everyone = {each.name: each for each in table.game.characters}
        target = match(self.target, everyone, "character or object") if self.target else None

        def obstacle(character: Character) -> str | None:
            if why := not_a_creature(character) or lacks_part(character, self.part, selection.characters):
                return why
            if character.unconscious and kind != "awareness" and skill != "endure":
                return "is Unconscious, and can make only awareness and Endure checks"
            if (part := self._part(character)) and wound(character, part) >= USELESS_TIER:
                return f"cannot use the {part} at all, with a wound of Tier {USELESS_TIER} or more"
            return None

        for character in selection.able(obstacle):
            table.report(CheckBegan(character, kind))
            terms = penalties(character, KINDS[kind], self._part(character))
            dl = self._dl(table, character, kind, target)
            roll = check(table, character, skill, dl, None, *terms, Term("modifier", self.modifier))
            if not character.dead:
                _apply_outcome(table, roll, kind, target or character)

    def _part(self, character: Character) -> str | None:
        parts = [*body_parts(character), *(part for part in wounds(character) if part not in POOL_OF_PART)]
        return match_word(self.part, parts, f"part of {character.name}") if self.part else None

    def _dl(self, table: Table, character: Character, kind: str, target: Character | None) -> int | None:
        default = wound(character, self._part(character) or "") if kind == "guard" else KINDS[kind].dl
        dl = default if self.dl is None else self.dl
        if kind == "balance" or (kind == "handle" and self.dl is None):
            shift = Term(Condition.SLICK, max(tier(each, Condition.SLICK) for each in (character, target or character)))
        else:
            shift = Term("rounds Unaware", -awareness_relief(character) if kind == "awareness" else 0)
        if dl is None or not shift.value:
            return dl
        table.report(DlShifted(character, dl, shift))
        return dl + shift.value


def _apply_outcome(table: Table, roll: SkillChecked, kind: str, target: Character) -> None:
    character = roll.who
    if kind == "balance" and not roll.success:
        change_tier(table, character, Condition.PRONE, 1)
    elif kind == "clean" and roll.success:
        change_tier(table, target, Condition.SLICK, -1 - (roll.result - (roll.dl or 0)) // 3)
    elif kind == "awareness" and roll.success and tier(character, Condition.UNAWARE):
        body = character.body
        first, body.noticed_this_round, body.rounds_unaware = not body.noticed_this_round, True, 0
        if first:
            change_tier(table, character, Condition.UNAWARE, -2)
