"""Skill rolls that the GM calls for."""

from dataclasses import replace
from typing import Annotated

from ..alien.contests import enter_in_contest, open_contest
from ..alien.stress.people import why_helpless
from ..alien.stress.pools import gather_pool
from ..alien.stress.skills import roll_skill, why_cannot_roll
from ..core.asking import Answer, ask, settle, why_owes_too_much
from ..core.command import Access
from ..core.common_events import PassedOver
from ..core.dice import modifier_term
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import ONLY_SOULSHARDS, REASON, Between, Help
from ..core.refusal import Refusal, refuse_if
from ..reading.completion import Suggest, WhoOrEveryone
from ..reading.matching import ref, spellings_in, words_fitting
from ..reading.spelling import fold_word
from ..reading.who import select_anyone, select_or_everyone, why_dead_or_object
from ..rulesets import Feature
from ..soulshards.anatomy import PARTS, why_lacks_part
from ..soulshards.check_kinds import CHECK_RULES
from ..soulshards.checks import (
    HIGHEST_DL,
    KINDS,
    make_check,
    read_kind,
    read_used_part,
    skill_to_roll,
    why_cannot_check,
)
from ..state.character import Character
from ..state.checks import CheckKind
from ..state.game import Game
from ..state.mind import Opposing
from ..state.prompts import SkillDebt
from ..state.stats import D12_SKILLS, Stat
from ..state.words import Kind
from ..text import Text
from .rolling import Roll, Versus, involves_someone_hidden, read_any_skill, rollable, without_the_opponent


class RollCalled(Event, public=True):
    call: SkillDebt


def _kinds_with_a_skill(game: Game) -> list[CheckKind]:
    return [kind for kind, rule in CHECK_RULES.items() if rule.skill and game.includes(Feature.SOULSHARDS)]


SKILLS_AND_KINDS = Suggest(lambda typing: [*rollable(typing.game), *_kinds_with_a_skill(typing.game)])


def read_skill_or_kind(draft: Draft, typed: str) -> Stat | CheckKind:
    """A skill wins over a kind of check, so `mobility` is ALIEN's skill wherever ALIEN is played."""
    game, language = draft.game, draft.language
    if game.includes(Feature.SOULSHARDS) and (d12_skill := spellings_in(language, D12_SKILLS).get(fold_word(typed))):
        return d12_skill
    kinds = words_fitting(language, typed, _kinds_with_a_skill(game))
    if len(kinds) == 1 and not words_fitting(language, typed, rollable(game)):
        return kinds[0]
    return read_any_skill(draft, typed)


class Call(Action, slash="call"):
    help = Help("GM: ask for a skill roll. Each player is pinged, and gets a button")

    skill: Annotated[
        str,
        Help("A skill or an attribute. In Soulshards it can also be a kind of check, such as balance")
        .in_soulshards(Text("A skill, or a kind of check, such as balance"))
        .in_alien(Text("The skill or attribute to roll")),
        SKILLS_AND_KINDS,
    ]
    who: WhoOrEveryone = None
    modifier: Annotated[int, Between(-20, 20), Help("A bonus or penalty for each roll, such as 2 or -1")] = 0
    dl: Annotated[
        int | None, Between(0, HIGHEST_DL), ONLY_SOULSHARDS, Help("Soulshards: the difficulty level (DL) to reach")
    ] = None
    reason: Annotated[str | None, REASON, Help("What the roll is for")] = None
    kind: Annotated[
        str | None, Help("Soulshards: the kind of check, which decides the penalties that apply"), KINDS
    ] = None
    part: Annotated[str | None, Help("Soulshards: the part of the body that is used"), PARTS] = None
    versus: Versus = None

    def rolls_in_secret(self, draft: Draft) -> bool:
        return involves_someone_hidden(draft, self.who, self.versus)

    def apply(self, draft: Draft) -> None:
        """Ask each character who could make the roll. A zone or `everyone` leaves out NPCs and creatures."""
        game, call = draft.game, self._read_call(draft)
        selection = select_or_everyone(draft, self.who)

        def call_for(character: Character) -> SkillDebt:
            return replace(call, part=read_used_part(draft, character, self.part))

        def obstacle(character: Character) -> Text | None:
            if character.kind in (Kind.NPC, Kind.CREATURE) and character.id not in selection.named_outright:
                return Text(
                    "{who} is not a player character, and so rolls only if you name them.",
                    who=character,
                )
            if call.skill not in D12_SKILLS:
                return why_cannot_roll(game, character) or why_owes_too_much(game, character)
            unable = (
                why_dead_or_object(character)
                or why_helpless(game, character)
                or why_lacks_part(selection, character, self.part)
            )
            return unable or why_cannot_check(character, call_for(character)) or why_owes_too_much(game, character)

        with draft.collecting() as passed_over:
            called = selection.unless(obstacle)
        if draft.secret_roll:
            # Asking the players would show that someone is hidden, so the bot rolls for them.
            who = ",".join(map(ref, called))
            Roll(skill=call.skill, who=who, modifier=self.modifier, reason=self.reason, versus=self.versus).apply(draft)
            return
        if self.versus:
            opponent = select_anyone(draft, self.versus).one()
            called = without_the_opponent(selection, called, opponent)
            call = replace(call, contest=open_contest(draft, call.skill, opponent, called).id)
        draft.report_with(RollCalled(call), passed_over)
        for character in called:
            ask(draft, character, call_for(character))

    def _read_call(self, draft: Draft) -> SkillDebt:
        kind = read_kind(draft, self.kind) if self.kind else None
        named = read_skill_or_kind(draft, self.skill)
        if isinstance(named, CheckKind):
            skill, kind = skill_to_roll(named, None, self.part), kind or named
        else:
            skill = skill_to_roll(kind, named, self.part)
        if self.dl is not None and skill not in D12_SKILLS:
            raise Refusal(Text("Only a Soulshards check has a DL. Give a `modifier` instead."))
        if (kind or self.part) and skill not in D12_SKILLS:
            raise Refusal(Text("{skill} is not a Soulshards skill, so leave out `kind` and `part`.", skill=skill))
        return SkillDebt(skill, self.modifier, self.dl, self.reason, kind)


class CalledRoll(Answer, tap="called", access=Access.PLAYER):
    def apply(self, draft: Draft) -> None:
        character = draft.controlled(self.character)
        call = settle(draft, character, SkillDebt, self.prompt)
        draft.require(Feature.SOULSHARDS if call.skill in D12_SKILLS else Feature.ALIEN)
        if call.skill in D12_SKILLS:
            # A wound taken since the call may have made its part useless. A refusal would block "Roll for everyone".
            if why := why_cannot_check(character, call):
                draft.report(PassedOver(character, why))
            else:
                make_check(draft, character, call)
        else:
            draft.give_reason(call.reason)
            refuse_if(why_cannot_roll(draft.game, character))
            pool = gather_pool(draft.game, character, call.skill, modifier_term(call.modifier))
            enter_in_contest(
                draft.game, roll_skill(draft, character, pool, Opposing(call.contest) if call.contest else None)
            )
