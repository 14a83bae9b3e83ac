"""First aid, rallying, surgery and repair."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated

from ...core.command import Access, Command
from ...core.common_events import PassedOver
from ...core.dice import Term, modifier_term
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent, Event, TargetEvent
from ...core.options import MODIFIER, Controlled, Help
from ...core.refusal import Refusal, refuse_if
from ...reading.completion import CHARACTERS
from ...reading.matching import ref
from ...reading.who import named_by_button, select, select_anyone, why_dead_or_object
from ...rulesets import Feature
from ...state.character import Character
from ...state.fight.attack import Aid, AidKind
from ...state.fight.vitals import Injury
from ...state.game import Game
from ...state.mind import Aiding
from ...state.stats import Stat
from ...state.words import Kind, MentalTrauma
from ...text import Listed, Phrase, Text
from ..editions.edition import edition_of, holding_down, injury_row
from ..editions.rows import InjuryRow, Occasion
from ..stress.calm import who_helps
from ..stress.pools import Pool, gather_pool, talent_terms
from ..stress.skills import may_improve, require_dice_limit, roll_skill, why_cannot_roll
from .dying import stabilise, worsen
from .health import max_health, set_health
from .injuries import end_injury

_SKILLS = {
    AidKind.FIRST_AID: (Stat.MEDICAL_AID, Occasion.FIRST_AID),
    AidKind.RALLY: (Stat.COMMAND, Occasion.RALLYING),
    AidKind.SURGERY: (Stat.MEDICAL_AID, Occasion.SURGERY),
    AidKind.REPAIR: (Stat.COMTECH, None),
}


class AidTried(TargetEvent, public=True):
    aid: Aid
    successes: int
    waiting: bool


class Operated(CharacterEvent, public=True):
    row: InjuryRow


def _mendable(character: Character) -> list[Injury]:
    return [injury for injury in character.vitals.injuries if not injury_row(injury).shuts_down]


def _eased_by_first_aid(character: Character) -> list[Injury]:
    return [injury for injury in character.vitals.injuries if injury_row(injury).until_first_aid]


def why_aid_is_useless(game: Game, kind: AidKind, target: Character) -> Text | None:
    """Why this help is of no use to them."""
    vitals = target.vitals
    if why := why_dead_or_object(target):
        return why
    if kind not in edition_of(game).injuries.aid_kinds:
        return Text("{kind} is not part of this edition. Use first aid.", kind=kind)
    held_down_by = holding_down(game, target)
    match kind:
        case AidKind.FIRST_AID | AidKind.RALLY if held_down_by and not (kind is AidKind.FIRST_AID and vitals.deadliest):
            return Text(
                "{who} cannot get up until the GM removes the cause: {conditions}.",
                who=target,
                conditions=Listed(held_down_by),
            )
        case AidKind.FIRST_AID if not (target.broken or vitals.deadliest or _eased_by_first_aid(target)):
            return Text("{who} is not Broken or dying, and so needs no first aid. Rest heals any damage.", who=target)
        case AidKind.RALLY if not target.broken:
            return Text("{who} is not Broken.", who=target)
        case AidKind.RALLY if MentalTrauma.DEPRESSED in target.mind.traumas:
            return Text("{who} is Depressed, and cannot be rallied.", who=target)
        case AidKind.SURGERY if not any(injury.awaits_surgery for injury in vitals.injuries):
            return Text("{who} has no injury that needs surgery.", who=target)
        case AidKind.REPAIR if target.kind is not Kind.ANDROID or not (vitals.damage or _mendable(target)):
            return Text("{who} is not an android with something that can be repaired.", who=target)
    return None


def conclude_aid(draft: Draft, aid: Aid, successes: int, steps: Sequence[Event] = (), forced: bool = False) -> None:
    """Help that succeeds stands at once. Help that fails waits while it could be pushed, unless `forced`."""
    game = draft.game
    helper, target = game.character(aid.helper), game.character(aid.target)
    game.aids = [other for other in game.aids if other != aid]
    if not helper or not target or why_aid_is_useless(game, aid.kind, target):
        draft.events += steps
        return
    waiting = not (successes or forced) and may_improve(game, helper, Aiding(aid.id))
    with draft.collecting() as effects:
        if waiting:
            game.aids.append(aid)
        elif successes:
            _help(draft, aid.kind, target, successes)
        elif (
            aid.kind is AidKind.FIRST_AID
            and edition_of(game).injuries.failed_aid_worsens
            and (injury := target.vitals.deadliest)
        ):
            worsen(draft, target, injury)
    draft.report_with(AidTried(helper, target, aid, successes, waiting), [*steps, *effects])


def _give_first_aid(draft: Draft, target: Character, successes: int) -> None:
    deadliest = target.vitals.deadliest
    if not (target.broken or deadliest):
        end_injury(draft, target, _eased_by_first_aid(target)[0])
    raises = not deadliest or edition_of(draft.game).injuries.aid_saves_and_raises
    if target.broken and raises and not holding_down(draft.game, target):
        set_health(draft, target, successes)
    if deadliest:
        stabilise(draft, target, deadliest)


def _help(draft: Draft, kind: AidKind, target: Character, successes: int) -> None:
    if kind is AidKind.FIRST_AID:
        _give_first_aid(draft, target, successes)
    if kind is AidKind.RALLY:
        set_health(draft, target, successes)
    if kind is AidKind.SURGERY:
        oldest = next(injury for injury in target.vitals.injuries if injury.awaits_surgery)
        oldest.awaits_surgery = False
        draft.report(Operated(target, injury_row(oldest)))
    if kind is AidKind.REPAIR:
        set_health(draft, target, max_health(draft.game, target))
        for injury in _mendable(target):
            end_injury(draft, target, injury)


def waiting_aid(game: Game, aid_id: int) -> Aid:
    for aid in game.aids:
        if aid.id == aid_id:
            return aid
    raise Refusal(Text("That attempt to help is already over."))


class AidCommand(Action, slash="aid", access=Access.PLAYER, needs=Feature.ALIEN):
    help = Help("ALIEN: give first aid, rally someone, do surgery, or repair an android")
    instead = Text("Use /check, then /heal.")
    continues_card = True

    who: Annotated[str, Help("The character who needs help"), CHARACTERS]
    kind: Annotated[AidKind, Help("The kind of help. Default: first aid")] = AidKind.FIRST_AID
    by: Annotated[str | None, Help("The character who makes the roll. Default: yours"), CHARACTERS, Controlled()] = None
    modifier: Annotated[int, MODIFIER, Help("Base dice to add or take away")] = 0

    def is_live(self, draft: Draft) -> bool:
        target = named_by_button(draft.game, self.who)
        return not (target and why_aid_is_useless(draft.game, self.kind, target))

    def apply(self, draft: Draft) -> None:
        game = draft.game
        target = select_anyone(draft, self.who).one(partial(why_aid_is_useless, game, self.kind))
        chosen = select(draft, self.by).one().id if self.by else 0
        helper = who_helps(draft, chosen, target, Text("Who helps {who}?", who=target), self._offer)
        if helper.broken:
            raise Refusal(Text("{who} is Broken, and can help nobody.", who=helper))
        refuse_if(why_cannot_roll(game, helper))
        for earlier in [aid for aid in game.aids if aid.helper == helper.id]:
            conclude_aid(draft, earlier, 0, forced=True)
        if why := why_aid_is_useless(game, self.kind, target) or why_cannot_roll(game, helper):
            draft.report(PassedOver(target, why))
            return
        aid = Aid(draft.new_id(), helper.id, target.id, self.kind)
        with draft.collecting() as steps:
            rolled = roll_skill(draft, helper, require_dice_limit(self._pool(game, helper, target)), Aiding(aid.id))
        conclude_aid(draft, aid, rolled.successes, steps)

    def _pool(self, game: Game, helper: Character, target: Character) -> Pool:
        skill, occasion = _SKILLS[self.kind]
        terms = [modifier_term(self.modifier)]
        if self.kind is AidKind.FIRST_AID and helper is target:
            terms.append(Term(Text("treating yourself"), -2))
        if self.kind is AidKind.FIRST_AID and (deadliest := target.vitals.deadliest):
            row = injury_row(deadliest)
            terms += [Term(row, row.aid_dice), *talent_terms(game, helper, Occasion.SAVING_A_LIFE)]
        if self.kind is AidKind.RALLY:
            terms += talent_terms(game, target, Occasion.BEING_RALLIED)
        return gather_pool(game, helper, skill, *terms, occasion=occasion)

    def _offer(self, by: Character) -> tuple[Phrase, Command]:
        return Text("{who} helps", who=by), replace(self, by=ref(by))
