"""/roll, with any skill that the game plays."""

from typing import Annotated

from ..alien.bare_pools import roll_bare
from ..alien.contests import enter_in_contest, judge_contests, open_contest
from ..alien.fight.attacks import MOST_BURSTS, full_auto_term
from ..alien.fight.declaring import burst_stress
from ..alien.stress.pools import gather_pool
from ..alien.stress.skills import read_skill, require_dice_limit, roll_skill, why_cannot_roll
from ..core.asking import answer_call
from ..core.command import Access
from ..core.dice import modifier_term
from ..core.draft import Action, Draft
from ..core.event import Event
from ..core.options import DICE_COUNT, MODIFIER, ONLY_ALIEN, REASON, Between, Help, Secret
from ..core.refusal import Refusal, require_between
from ..reading.completion import CHARACTERS, Suggest, Who
from ..reading.matching import spellings_in, words_fitting
from ..reading.spelling import fold_word
from ..reading.stats import read_stat
from ..reading.who import Selection, played_by, select, select_anyone
from ..rulesets import Feature
from ..soulshards.checks import Check
from ..state import limits
from ..state.character import Character
from ..state.game import Game
from ..state.mind import Opposing
from ..state.stats import D12_SKILLS, ROLLABLE, Stat
from ..text import Text


class OptionsLeftOut(Event, public=True):
    names: tuple[str, ...]


def rollable(game: Game) -> list[Stat]:
    """Until the rules are chosen, a d12 skill is rolled only with /check."""
    return [
        stat
        for stat in (*ROLLABLE, *(D12_SKILLS if game.ruleset.roll_takes_d12_skills else ()))
        if game.plays_stat(stat)
    ]


def read_any_skill(draft: Draft, typed: str) -> Stat:
    game = draft.game
    if not game.ruleset.roll_takes_d12_skills:
        return read_skill(draft, typed)
    playable = rollable(game)
    if not words_fitting(draft.language, typed, playable) and words_fitting(
        draft.language, typed, [*ROLLABLE, *D12_SKILLS]
    ):
        draft.require(Feature.SOULSHARDS)
        draft.require(Feature.ALIEN)
    # Where both games fit the start of a word, it is ALIEN's, as in a game that has not chosen.
    d6_skills = [stat for stat in playable if stat in ROLLABLE]
    own = d6_skills if words_fitting(draft.language, typed, d6_skills) else playable
    whole = spellings_in(draft.language, playable).get(fold_word(typed))
    return whole or read_stat(draft.language, typed, own, Text("There is no skill or attribute called {typed}."))


ANY_SKILLS = Suggest(lambda typing: rollable(typing.game))


Versus = Annotated[
    str | None, ONLY_ALIEN, Help("ALIEN: a character who opposes the roll. You need more 6s than they get"), CHARACTERS
]


def involves_someone_hidden(draft: Draft, who: str | None, versus: str | None) -> bool:
    """A player's game lacks the hidden, so only a GM can name one."""
    if not versus:
        return False
    named = [*select_anyone(draft, versus).characters, *(select_anyone(draft, who).characters if who else ())]
    return any(character.hidden for character in named)


def without_the_opponent(selection: Selection, rollers: list[Character], opponent: Character) -> list[Character]:
    """A zone or `everyone` leaves the opponent out. One who is named as a roller too is kept, and so refused."""
    if opponent.id in selection.named_outright:
        return rollers
    return [character for character in rollers if character is not opponent] or rollers


class Roll(Action, slash="roll", access=Access.PLAYER):
    help = Help("Make a skill roll. In ALIEN, the bot adds your stress dice")
    title = Text("Skill rolls")

    skill: Annotated[str | None, Help("A skill or an attribute"), ANY_SKILLS] = None
    who: Who = None
    modifier: Annotated[
        int,
        MODIFIER,
        Help("Base dice to add or take away, such as 2 for good gear").in_soulshards(
            Text("A bonus or penalty, such as 2 or -1")
        ),
    ] = 0
    dice: Annotated[int | None, DICE_COUNT, Help("Roll this many base dice, instead of attribute + skill")] = None
    helpers: Annotated[
        int, Between(0, limits.CHARACTERS), Help("How many people help you. Each adds a die, up to 3")
    ] = 0
    burst: Annotated[
        int, Between(1, MOST_BURSTS), Help("Which burst of full auto this is. The second and third give you stress")
    ] = 1
    plain: Annotated[bool, Help("Roll without stress dice and without pushing, as for a death roll")] = False
    reason: Annotated[str | None, REASON, Help("What the roll is for")] = None
    stress: Annotated[
        int | None, Between(0, limits.DICE), Help("Stress dice to add when you roll without a character")
    ] = None
    secret: Secret = False
    versus: Versus = None

    def rolls_in_secret(self, draft: Draft) -> bool:
        return self.secret or involves_someone_hidden(draft, self.who, self.versus)

    def apply(self, draft: Draft) -> None:
        game = draft.game
        if self.stress is not None or (
            self.dice and not (self.who or self.skill or self.versus or played_by(game, draft.user))
        ):
            self._roll_bare(draft)
            return
        selection = select(draft, self.who)
        if not (self.skill or self.dice):
            raise Refusal(Text("Give a skill, such as `skill:mobility`, or a number of `dice`."))
        skill = read_any_skill(draft, self.skill) if self.skill else None
        if skill in D12_SKILLS and not self.versus:
            Check(skill=skill, who=self.who, modifier=self.modifier, reason=self.reason).apply(draft)
            for_d6 = {"dice": self.dice, "helpers": self.helpers, "burst": self.burst > 1, "plain": self.plain}
            if left_out := tuple(name for name, given in for_d6.items() if given):
                draft.report(OptionsLeftOut(left_out))
            return
        draft.require(Feature.ALIEN, Text("Give a `skill`, or use /dice."))
        rollers, contest = selection.unless(lambda who: why_cannot_roll(game, who, self.plain)), None
        if self.versus:
            opponent = select_anyone(draft, self.versus).one()
            rollers = without_the_opponent(selection, rollers, opponent)
            contest = open_contest(draft, skill, opponent, rollers).id
        for character in rollers:
            self._roll(draft, character, skill, contest)
        judge_contests(draft)

    def _roll(self, draft: Draft, character: Character, skill: Stat | None, contest: int | None) -> None:
        call = answer_call(draft, character, skill)
        draft.give_reason(self.reason or (call.reason if call else None))
        with draft.collecting() as prelude:
            burst_stress(draft, character, self.burst)
        modifier = modifier_term(self.modifier + (call.modifier if call else 0))
        full_auto = full_auto_term(draft.game, self.burst)
        pool = gather_pool(
            draft.game, character, skill, modifier, full_auto, dice=self.dice, helpers=self.helpers, plain=self.plain
        )
        contest = contest or (call.contest if call else None)
        rolled = roll_skill(draft, character, require_dice_limit(pool), Opposing(contest) if contest else None, prelude)
        enter_in_contest(draft.game, rolled)

    def _roll_bare(self, draft: Draft) -> None:
        draft.require(Feature.ALIEN, Text("Use /dice."))
        if self.versus:
            raise Refusal(Text("`versus` needs one of ALIEN's skills, such as `skill:mobility`."))
        if self.who or self.skill or not self.dice:
            raise Refusal(
                Text(
                    "`stress` is only for rolling without a character. Give `dice` with it, "
                    "and leave out `who` and `skill`."
                )
            )
        require_between("dice", max(1, self.dice + self.modifier), 1, limits.DICE)
        roll_bare(draft, max(1, self.dice + self.modifier), self.stress or 0)
        draft.give_reason(self.reason)
