"""/odds, in either game."""

from dataclasses import replace
from typing import Annotated

from ..alien.fight.declaring import AtRange, WeaponName, attack_with, read_weapon, why_cannot_attack
from ..alien.fight.odds import AttackOdds, attack_odds
from ..alien.stress.odds import panic_odds, skill_odds
from ..alien.stress.people import why_cannot_panic
from ..alien.stress.skills import read_skill, why_cannot_roll
from ..core.command import Access, Mode
from ..core.draft import Action, Draft
from ..core.options import MODIFIER, Between, Help
from ..core.refusal import Refusal
from ..reading.completion import CHARACTERS, AnyWho
from ..reading.who import select_anyone, why_dead
from ..rulesets import Feature
from ..scene.attacking import d12_weapon_meant
from ..scene.called_rolls import SKILLS_AND_KINDS, read_skill_or_kind
from ..soulshards.checks import HIGHEST_DL, skill_to_roll, why_cannot_check
from ..soulshards.odds import BlowOdds, blow_odds, check_odds
from ..state import limits
from ..state.character import Character
from ..state.checks import CheckKind
from ..state.prompts import SkillDebt
from ..state.stats import D12_SKILLS
from ..state.words import Kind
from ..text import Text


class Odds(Action, slash="odds", access=Access.ANYONE, mode=Mode.READ):
    help = Help("See the exact chances of a skill roll, an attack or the next panic roll")
    title = Text("Odds")
    may_be_long = True

    who: AnyWho = None
    skill: Annotated[str | None, Help("A skill, an attribute, or a kind of check"), SKILLS_AND_KINDS] = None
    stress: Annotated[int | None, Between(0, limits.STRESS), Help("See the odds as if you had this much stress")] = None
    target: Annotated[str | None, Help("For an attack, the character that you would attack"), CHARACTERS] = None
    weapon: WeaponName = None
    range: AtRange = None
    modifier: Annotated[int, MODIFIER, Help("A bonus or penalty for an attack, or for a Soulshards check")] = 0
    dl: Annotated[int | None, Between(0, HIGHEST_DL), Help("Soulshards: the difficulty level (DL) to reach")] = None

    def apply(self, draft: Draft) -> None:
        """An attack's odds if there is a target, a skill's if there is a skill, and otherwise a panic roll's."""
        game, selection = draft.game, select_anyone(draft, self.who)
        selection.characters = selection.unless(
            lambda who: (
                None
                if draft.is_gm or not game.has_secret_numbers(who)
                else Text("Only the GM can see {who}'s numbers.", who=who)
            )
        )
        for character in selection.characters:
            if self.stress is not None and character.kind is Kind.PC:
                character.mind.stress = self.stress  # A read's draft is never saved.
        check = self._check(draft)
        if check:
            for character in selection.unless(lambda who: why_cannot_check(who, check)):
                draft.report(check_odds(game, character, check))
        elif self.dl is not None:
            raise Refusal(Text("Only a Soulshards check has a DL. Give its `skill`, and no `target`."))
        elif self.target:
            draft.report(self._attack_odds(draft, selection.one(lambda who: why_cannot_attack(game, who)), self.target))
        elif self.weapon or self.range or self.modifier:
            raise Refusal(Text("Those options are for an attack. Give a `target` too."))
        elif self.skill:
            for character in selection.unless(lambda who: why_cannot_roll(game, who, plain=True)):
                draft.report(skill_odds(game, character, read_skill(draft, self.skill)))
        else:
            draft.require(Feature.STRESS, Text("Give a `skill` or a `target`."))
            for character in selection.unless(lambda who: why_cannot_panic(game, who)):
                draft.report(panic_odds(game, character))

    def _check(self, draft: Draft) -> SkillDebt | None:
        """The Soulshards check that is meant, if one is."""
        if self.target or self.weapon or self.range or not (self.skill and draft.game.includes(Feature.SOULSHARDS)):
            return None
        named = read_skill_or_kind(draft, self.skill)
        kind, skill = (named, skill_to_roll(named, None, None)) if isinstance(named, CheckKind) else (None, named)
        return SkillDebt(skill, self.modifier, self.dl, kind=kind) if skill in D12_SKILLS else None

    def _attack_odds(self, draft: Draft, attacker: Character, typed_target: str) -> AttackOdds | BlowOdds:
        game, target = draft.game, select_anyone(draft, typed_target).one(why_dead)
        if thing := d12_weapon_meant(draft, attacker, self.weapon):
            return blow_odds(game, attacker, target, thing, self.modifier)
        if not game.includes(Feature.ALIEN):
            raise Refusal(Text("{who} has no attack yet. Add one with /gear add.", who=attacker))
        if attacker.kind is Kind.CREATURE:
            raise Refusal(Text("{who} attacks from a table, so there are no odds to give.", who=attacker))
        attack = attack_with(game, attacker, target, read_weapon(draft, attacker, self.weapon), self.range)
        return attack_odds(game, attacker, target, replace(attack, modifier=self.modifier))
