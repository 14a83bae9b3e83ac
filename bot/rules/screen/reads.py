"""Commands that only look."""

from dataclasses import replace
from typing import Annotated

from ..alien.fight.declaring import AtRange, WeaponName, attack_with, read_weapon, why_cannot_attack
from ..alien.fight.odds import AttackOdds, attack_odds
from ..alien.stress.odds import panic_odds, skill_odds
from ..alien.stress.people import why_cannot_panic
from ..alien.stress.skills import SKILLS, read_skill, why_cannot_roll
from ..core.command import Access, Mode
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent, Event
from ..core.options import MODIFIER, Between, Help
from ..core.refusal import Refusal
from ..reading.completion import CHARACTERS, AnyWho
from ..reading.who import played_by, select_anyone, select_or_everyone, why_dead
from ..rulesets import Feature
from ..state import limits
from ..state.character import Character
from ..state.words import Kind
from ..text import Text, Word


class StatusShown(Event, public=True):
    live: bool = False


class SheetShown(CharacterEvent, public=True):
    pass


class ConditionsShown(CharacterEvent, public=True):
    pass


class HelpTopic(Word):
    TAPS = "taps", Text("Playing by tapping")
    PANIC = "panic", Text("Panic, stress and rest")
    CONDITIONS = "conditions", Text("Conditions")
    FIGHT = "fight", Text("The fight")
    GM = "gm", Text("For the GM")
    CAMPAIGN = "campaign", Text("Between evenings")


class HelpShown(Event, public=True):
    topic: HelpTopic | None = None


class TrackerShown(Event, public=True):
    pass


class Status(Action, slash="status", access=Access.ANYONE, mode=Mode.SHOW):
    help = Help("Show how everyone is doing, where they are, and who has to roll")

    def apply(self, draft: Draft) -> None:
        draft.report(StatusShown())


class PostBoard(Action, slash="board", mode=Mode.SHOW):
    help = Help("GM: post a status card that keeps itself up to date")

    def apply(self, draft: Draft) -> None:
        draft.report(StatusShown(live=True))


class CharacterShow(Action, slash="character show", access=Access.ANYONE, mode=Mode.READ):
    help = Help("See a sheet, and what each response and condition does")
    title = Text("Sheets")

    who: AnyWho = None

    def apply(self, draft: Draft) -> None:
        for character in select_anyone(draft, self.who).characters:
            draft.report(SheetShown(character))


class ConditionList(Action, slash="condition list", access=Access.ANYONE, mode=Mode.READ):
    help = Help("See each condition's penalty, its next roll and how it ends")
    title = Text("Conditions")

    who: AnyWho = None

    def apply(self, draft: Draft) -> None:
        runs_the_table = draft.is_gm and not played_by(draft.game, draft.user)
        selection = select_or_everyone(draft, self.who) if runs_the_table else select_anyone(draft, self.who)
        for character in selection.characters:
            draft.report(ConditionsShown(character))


class Odds(Action, slash="odds", access=Access.ANYONE, mode=Mode.READ, needs=Feature.ALIEN):
    help = Help("ALIEN: see the exact chances of the next panic roll, a skill roll or an attack")
    title = Text("Odds")
    may_be_long = True

    who: AnyWho = None
    skill: Annotated[str | None, Help("A skill or an attribute"), SKILLS] = None
    stress: Annotated[int | None, Between(0, limits.STRESS), Help("See the odds as if you had this much stress")] = None
    target: Annotated[str | None, Help("For an attack, the character that you would attack"), CHARACTERS] = None
    weapon: WeaponName = None
    range: AtRange = None
    modifier: Annotated[int, MODIFIER, Help("Base dice to add to an attack, or take away")] = 0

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
        if self.target:
            draft.report(self._attack_odds(draft, selection.one(lambda who: why_cannot_attack(game, who)), self.target))
        elif self.weapon or self.range or self.modifier:
            raise Refusal(Text("Those options are for an attack. Give a `target` too."))
        elif self.skill:
            for character in selection.unless(lambda who: why_cannot_roll(game, who, plain=True)):
                draft.report(skill_odds(game, character, read_skill(draft, self.skill)))
        else:
            draft.require(Feature.STRESS)
            for character in selection.unless(lambda who: why_cannot_panic(game, who)):
                draft.report(panic_odds(game, character))

    def _attack_odds(self, draft: Draft, attacker: Character, typed_target: str) -> AttackOdds:
        if attacker.kind is Kind.CREATURE:
            raise Refusal(Text("{who} attacks from a table, so there are no odds to give.", who=attacker))
        target = select_anyone(draft, typed_target).one(why_dead)
        attack = attack_with(draft.game, attacker, target, read_weapon(draft, attacker, self.weapon), self.range)
        return attack_odds(draft.game, attacker, target, replace(attack, modifier=self.modifier))


class HelpCommand(Action, slash="help", access=Access.ANYONE, mode=Mode.READ):
    help = Help("Find out what to do next")
    title = Text("How to play")

    def apply(self, draft: Draft) -> None:
        draft.report(HelpShown())


class HelpOn(Action, tap="help", access=Access.ANYONE, mode=Mode.READ):
    topic: HelpTopic

    def apply(self, draft: Draft) -> None:
        draft.report(HelpShown(self.topic))
