"""Opposed rolls. The opponent rolls once, after the first to roll against them, and the best roll so far counts."""

from collections.abc import Sequence

from ..core.common_events import PassedOver
from ..core.draft import Draft
from ..core.event import TargetEvent
from ..core.refusal import Refusal, refuse_if
from ..reading.who import why_dead_or_object
from ..state import limits
from ..state.character import Character
from ..state.game import Contest, Game
from ..state.mind import Opposing
from ..state.stats import ROLLABLE, Stat
from ..text import Text
from .stress.people import why_helpless
from .stress.pools import gather_pool
from .stress.skills import PassiveRoll, SkillRolled, roll_passively


class OpponentRolled(PassiveRoll):
    skill: Stat


class ContestJudged(TargetEvent, public=True):
    """`who` has the best roll against the `target`."""

    successes: int
    to_beat: int


def open_contest(draft: Draft, skill: Stat | None, opponent: Character, rollers: Sequence[Character]) -> Contest:
    if skill not in ROLLABLE:
        raise Refusal(Text("`versus` needs one of ALIEN's skills, such as `skill:mobility`."))
    refuse_if(why_dead_or_object(opponent))
    if opponent in rollers:
        raise Refusal(Text("{who} cannot roll against themselves. Name someone else in `versus`.", who=opponent))
    contest = Contest(draft.new_id(), opponent.id, Stat.OBSERVATION if skill is Stat.MOBILITY else skill)
    draft.game.contests = [*draft.game.contests, contest][-limits.CONTESTS :]
    return contest


def enter_in_contest(game: Game, rolled: SkillRolled) -> None:
    """Count a roll, or its push, toward the opposed roll that it was made for."""
    purpose = rolled.roll.purpose
    if isinstance(purpose, Opposing) and (contest := game.contest(purpose.contest)):
        contest.successes[rolled.who.id] = rolled.successes
        contest.judged = False


def judge_contests(draft: Draft) -> None:
    """After any action: say who is winning each opposed roll that has a new result."""
    game = draft.game
    for contest in game.contests:
        if contest.judged:
            continue
        contest.judged = True
        opponent, rollers = (
            game.character(contest.opponent),
            [who for who in game.characters if who.id in contest.successes],
        )
        if opponent and rollers:
            if contest.to_beat is None:
                contest.to_beat = _roll_for_opponent(draft, opponent, contest.skill)
            best = max(rollers, key=lambda who: contest.successes[who.id])
            draft.report(ContestJudged(best, opponent, contest.successes[best.id], contest.to_beat))


def _roll_for_opponent(draft: Draft, opponent: Character, skill: Stat) -> int:
    if why := why_helpless(draft.game, opponent):
        draft.report(PassedOver(opponent, why))
        return 0
    pool = gather_pool(draft.game, opponent, skill)
    rolled = OpponentRolled(opponent, pool, *roll_passively(draft, pool), skill)
    draft.report(rolled)
    return rolled.successes
