"""“Who spots whom?”: a secret opposed roll between the crew and someone hidden, and the ambush that may follow."""

from ..alien.contests import ContestJudged
from ..alien.editions.edition import edition_of
from ..alien.fight.creatures import speed
from ..alien.stress.pools import gather_pool
from ..alien.stress.skills import why_cannot_roll
from ..core.draft import Action, Draft
from ..core.event import CharacterEvent
from ..core.refusal import Refusal
from ..reading.matching import ref
from ..reading.who import Selection, select_or_everyone
from ..rulesets import Feature
from ..scene.combat import start_combat
from ..scene.rolling import Roll
from ..state.character import Character
from ..state.stats import Stat
from ..state.words import Kind
from ..text import Text
from .panels import remember_pick
from .secret_rolls import roll_secretly


class Spotted(CharacterEvent):
    """It is about someone hidden, so only the GM is told."""

    party: int  # The id under which the PCs are remembered.
    crew_wins: bool


class WhoSpotsWhom(Action, tap="spot", needs=Feature.ALIEN):
    lurker: int
    who: str | None = None

    def apply(self, draft: Draft) -> None:
        game, lurker = draft.game, draft.controlled(self.lurker)
        if not lurker.hidden:
            raise Refusal(Text("{who} is no longer hidden. For an opposed roll, use `/roll versus:`.", who=lurker))
        party = [who for who in select_or_everyone(draft, self.who).characters if is_a_pc_in_play(who)]
        able = [who for who in party if not why_cannot_roll(game, who)]
        if not able:
            raise Refusal(Text("Pick at least one player character who can roll."))

        skill = Stat.OBSERVATION
        if edition_of(game).rolls.worst_sneaks_for_all:
            skill, able = Stat.MOBILITY, [min(able, key=lambda who: gather_pool(game, who, Stat.MOBILITY).base_dice)]
        rolled = roll_secretly(Roll(skill=skill, who=",".join(map(ref, able)), versus=ref(lurker)), draft)
        crew_wins = any(isinstance(step, ContestJudged) and step.successes > step.to_beat for step in rolled.steps)
        draft.report(Spotted(lurker, remember_pick(draft, ",".join(map(ref, party))), crew_wins))


def is_a_pc_in_play(character: Character) -> bool:
    return character.kind is Kind.PC and character.in_play


class Ambush(Action, tap="ambush", needs=Feature.ALIEN):
    lurker: int
    party: int
    by_crew: bool

    def is_live(self, draft: Draft) -> bool:
        return draft.game.combat is None and self.party in draft.outside_undo.picks

    def apply(self, draft: Draft) -> None:
        game, lurker = draft.game, draft.controlled(self.lurker)
        refs = draft.outside_undo.picks.get(self.party, "").split(",")
        party = [who for who in game.characters if ref(who) in refs and who.in_play]
        if not party:
            raise Refusal(Text("That roll is too old to start an ambush from. Use `/combat start first:`."))
        first = party if self.by_crew else [lurker] * speed(game, lurker)
        start_combat(draft, Selection(draft, [*party, lurker], {lurker.id}), first)
