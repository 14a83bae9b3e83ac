"""The d12 check. However a roll starts, it is made by `make_check`, so it always takes the same penalties."""

from typing import Annotated

from ..core.asking import settle
from ..core.command import Access
from ..core.dice import Term, modifier_term, total_of
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.options import MODIFIER, REASON, Between, Help, Secret
from ..core.refusal import Refusal, refuse_if
from ..core.tiers import change_tier
from ..reading.completion import CHARACTERS, Who, among
from ..reading.matching import match_name, match_word
from ..reading.who import select, why_dead_or_object
from ..rulesets import Feature
from ..state.afflictions import Condition, Wound
from ..state.character import Character
from ..state.checks import CheckKind
from ..state.game import Game
from ..state.parts import Part
from ..state.prompts import SkillDebt
from ..state.stats import D12_SKILLS, Stat
from ..text import Text
from .anatomy import PARTS, nameable_parts, read_part, why_lacks_part, woundable_parts
from .check_kinds import CHECK_RULES, kind_penalties, usual_kind
from .rolls import SkillChecked, check
from .tiers import WAKING_TIER

USELESS_TIER = 12
HIGHEST_DL = 199
KINDS = among(*CheckKind)


class CheckBegan(CharacterEvent, public=True):
    kind: CheckKind
    skill: Stat


class CallStillDue(CharacterEvent, public=True):
    """They rolled the skill that the GM called for, but with another kind, DL or part."""


class PartCouldMatter(CharacterEvent, public=True):
    """What a check would have come to, had it used this part of the body."""

    part: Part
    usable: bool
    penalty: int
    result: int
    success: bool | None  # None if the check had no DL.


class DlShifted(CharacterEvent, public=True):
    base: int
    by: Term


def read_d12_skill(draft: Draft, typed: str) -> Stat:
    return match_word(draft.language, typed, D12_SKILLS, Text("There is no Soulshards skill called {typed}."))


def awareness_relief(character: Character) -> int:
    return character.body.rounds_unaware if character.body.tier(Condition.UNAWARE) > WAKING_TIER else 0


def read_kind(draft: Draft, typed: str) -> CheckKind:
    return match_word(draft.language, typed, CheckKind, Text("There is no kind of check called {typed}."))


def skill_to_roll(kind: CheckKind | None, given: Stat | None, part: str | None) -> Stat:
    """The skill that was given, or else the kind's own."""
    skill = given or (CHECK_RULES[kind].skill if kind else None)
    if not skill:
        raise Refusal(
            Text("Say which skill to roll, such as `skill:athletics`, or pick a `kind` that has its own skill.")
        )
    if kind is CheckKind.GUARD and not part:
        raise Refusal(Text("Say which part of the body you guard with, such as `part:left arm`."))
    return skill


def read_used_part(draft: Draft, character: Character, typed: str | None) -> Part | None:
    if not typed:
        return None
    return read_part(draft, character, typed, [part for part in nameable_parts(character) if not part.pool])


def why_cannot_check(character: Character, wanted: SkillDebt) -> Text | None:
    if why := why_dead_or_object(character):
        return why
    kind = wanted.kind or usual_kind(wanted.skill)
    if character.unconscious and kind is not CheckKind.AWARENESS and wanted.skill is not Stat.ENDURE:
        return Text("{who} is Unconscious, and can make only awareness and Endure checks.", who=character)
    if wanted.part and not _is_usable(character, wanted.part):
        useless = Text("{who} cannot use the {part} at all, with a wound of Tier {tier} or more.")
        return useless.given(who=character, part=wanted.part, tier=USELESS_TIER)
    return None


def _is_usable(character: Character, part: Part) -> bool:
    return character.body.tier(Wound(part)) < USELESS_TIER


def make_check(draft: Draft, character: Character, wanted: SkillDebt, target: Character | None = None) -> None:
    """Announce a check and roll it. `target` is the Slick thing or place, if there is one."""
    draft.report(CheckBegan(character, wanted.kind or usual_kind(wanted.skill), wanted.skill))
    draft.give_reason(wanted.reason)
    roll_check(draft, character, wanted, target)


def roll_check(
    draft: Draft, character: Character, wanted: SkillDebt, target: Character | None = None, occasion: Text | None = None
) -> SkillChecked:
    """Roll with every penalty that applies, and apply the outcome."""
    kind, target = wanted.kind or usual_kind(wanted.skill), target or character
    dl, shift = difficulty(draft.game, character, wanted, target)
    if dl is not None and shift.value:
        draft.report(DlShifted(character, dl, shift))
        dl += shift.value
    penalties = kind_penalties(character, kind, wanted.part)
    roll = check(draft, character, wanted.skill, dl, occasion, *penalties, modifier_term(wanted.modifier))
    if not wanted.part:
        _report_parts_that_could_matter(draft, roll, kind)
    if not character.dead:
        _apply_outcome(draft, roll, kind, target)
    return roll


def slickness_of_zone(game: Game, character: Character) -> int:
    zone = game.zone(character.zone)
    return zone.slick if zone else 0


def difficulty(game: Game, character: Character, wanted: SkillDebt, target: Character) -> tuple[int | None, Term]:
    """The check's own DL, and whatever raises or lowers it."""
    kind = wanted.kind or usual_kind(wanted.skill)
    dl = CHECK_RULES[kind].dl if wanted.dl is None else wanted.dl
    if dl is None and kind is CheckKind.GUARD and wanted.part:
        dl = character.body.tier(Wound(wanted.part))
    slick = max(character.body.tier(Condition.SLICK), target.body.tier(Condition.SLICK))
    if kind is CheckKind.BALANCE:
        return dl, Term(Condition.SLICK, max(slick, slickness_of_zone(game, character)))
    if kind is CheckKind.HANDLE and wanted.dl is None:
        return dl, Term(Condition.SLICK, slick)
    return dl, Term(Text("rounds Unaware"), -awareness_relief(character) if kind is CheckKind.AWARENESS else 0)


def _report_parts_that_could_matter(draft: Draft, roll: SkillChecked, kind: CheckKind) -> None:
    character = roll.who
    already_taken = total_of(kind_penalties(character, kind))
    for part in woundable_parts(character):
        if part.kind not in CHECK_RULES[kind].may_use:
            continue
        if penalty := total_of(kind_penalties(character, kind, part)) - already_taken:
            result = roll.result + penalty
            success = None if roll.dl is None else result >= roll.dl and not roll.fumble
            draft.report(PartCouldMatter(character, part, _is_usable(character, part), penalty, result, success))


def _answers(wanted: SkillDebt, call: SkillDebt) -> bool:
    """Whether a check is the one that was called for: the same skill, and no other kind, DL or part."""
    same_kind = wanted.kind in (None, call.kind or usual_kind(call.skill))
    same_dl = wanted.dl is None or call.dl in (None, wanted.dl)
    return (
        wanted.skill is call.skill and same_kind and same_dl and (not wanted.part or call.part in (None, wanted.part))
    )


def _with_the_call(draft: Draft, character: Character, wanted: SkillDebt) -> SkillDebt:
    """Settle the oldest call that this check answers, and take from it whatever the roller left out."""
    owed = draft.game.owed_by(character)
    calls = {prompt.id: prompt.debt for prompt in owed if isinstance(prompt.debt, SkillDebt)}
    answered = next((prompt_id for prompt_id, call in calls.items() if _answers(wanted, call)), None)
    if answered is None:
        if any(call.skill is wanted.skill for call in calls.values()):
            draft.report(CallStillDue(character))
        return wanted
    call = settle(draft, character, SkillDebt, answered)
    return SkillDebt(
        wanted.skill,
        modifier=wanted.modifier + call.modifier,
        dl=call.dl if wanted.dl is None else wanted.dl,
        reason=wanted.reason or call.reason,
        kind=wanted.kind or call.kind,
        part=wanted.part or call.part,
    )


class Check(Action, slash="check", access=Access.PLAYER, needs=Feature.SOULSHARDS):
    instead = Text("Use /roll.")
    help = Help("Soulshards: make a skill check, with every penalty that applies")
    title = Text("Checks")

    kind: Annotated[str | None, Help("What the check is for. This picks its skill, DL and penalties"), KINDS] = None
    skill: Annotated[
        str | None, Help("The skill to roll, if it is not the usual one for this kind of check"), among(*D12_SKILLS)
    ] = None
    dl: Annotated[
        int | None, Between(0, HIGHEST_DL), Help("The difficulty level (DL) to reach, if it is not the usual one")
    ] = None
    who: Who = None
    part: Annotated[str | None, Help("The part of the body that you use"), PARTS] = None
    target: Annotated[str | None, Help("The Slick thing or place that the check is about"), CHARACTERS] = None
    modifier: Annotated[int, MODIFIER, Help("A number to add to the result")] = 0
    reason: Annotated[str | None, REASON, Help("What the roll is for")] = None
    secret: Secret = False

    def apply(self, draft: Draft) -> None:
        selection = select(draft, self.who)
        kind = read_kind(draft, self.kind) if self.kind else None
        skill = skill_to_roll(kind, read_d12_skill(draft, self.skill) if self.skill else None, self.part)
        unknown = Text("There is no character or object called {typed}.")
        target = match_name(self.target, draft.game.characters, unknown) if self.target else None

        def wanted_of(character: Character) -> SkillDebt:
            part = read_used_part(draft, character, self.part)
            return SkillDebt(skill, self.modifier, self.dl, self.reason, kind, part)

        def obstacle(character: Character) -> Text | None:
            why = why_dead_or_object(character) or why_lacks_part(selection, character, self.part)
            return why or why_cannot_check(character, wanted_of(character))

        for character in selection.unless(obstacle):
            wanted = _with_the_call(draft, character, wanted_of(character))
            refuse_if(why_cannot_check(character, wanted))
            make_check(draft, character, wanted, target)


def _apply_outcome(draft: Draft, roll: SkillChecked, kind: CheckKind, target: Character) -> None:
    character, body = roll.who, roll.who.body
    if kind is CheckKind.BALANCE and not roll.success:
        change_tier(draft, character, Condition.PRONE, 1)
    elif kind is CheckKind.CLEAN and roll.success:
        change_tier(draft, target, Condition.SLICK, -1 - (roll.result - (roll.dl or 0)) // 3)
    elif kind is CheckKind.AWARENESS and roll.success and body.tier(Condition.UNAWARE):
        if not body.noticed_this_round:
            change_tier(draft, character, Condition.UNAWARE, -2)
        body.noticed_this_round, body.rounds_unaware = True, 0
