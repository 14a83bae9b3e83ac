"""The buttons with which someone gets out of a condition, or keeps their footing."""

from ...rules.campaign.requests import AskForAWayOut
from ...rules.core.command import Command
from ...rules.core.view import PublicNpc
from ...rules.reading.matching import ref
from ...rules.reading.who import why_dead_or_object
from ...rules.rulesets import Feature
from ...rules.scene.conditions import Air, ConditionRemove
from ...rules.scene.runs import PlayItOut, still_running
from ...rules.soulshards.anatomy import worst_leg
from ...rules.soulshards.checks import Check
from ...rules.soulshards.days import RefillPools, has_just_rested, low_pools
from ...rules.soulshards.turns import running_conditions
from ...rules.state.afflictions import Condition
from ...rules.state.character import Character
from ...rules.state.checks import CheckKind
from ...rules.state.game import Zone
from ...rules.state.parts import PartKind
from ...rules.state.stats import Stat
from ...rules.state.words import Kind
from ...rules.text import Listed, Text
from ..core.card import Group, Style
from ..core.phrases import bracketed, commas, is_crew
from ..core.writer import Writer
from .effects import pool_levels

_WAYS_OUT = Group(Text("Deal with a condition"))
# Our source does not say how these are done, so the GM decides.
_FOR_ONESELF = {
    Condition.BURNING: Text("Put out the fire"),
    Condition.STRANGLED: Text("Break free"),
    Condition.ENCUMBERED: Text("Drop the load"),
}
_FOR_ANOTHER = {
    Condition.UNCONSCIOUS: Text("Wake {who}"),
    Condition.BURNING: Text("Put out the fire on {who}"),
    Condition.STRANGLED: Text("Free {who}"),
}


def offer_ways_out(writer: Writer, who: Character) -> None:
    """For their own conditions, and for those of anyone on their side who is in the same zone."""
    game, body = writer.game, who.body
    if not game.includes(Feature.SOULSHARDS) or who.dead:
        return
    if who.unconscious:
        _offer_to_end(writer, _FOR_ANOTHER[Condition.UNCONSCIOUS], who, Condition.UNCONSCIOUS)
        return
    for condition, label in _FOR_ONESELF.items():
        _offer_to_end(writer, label, who, condition)
    if body.airless:
        _offer_request(writer, Text("Reach air"), who, Air(available=True, who=ref(who)))
    if body.tier(Condition.SLICK) and who.kind is not Kind.OBJECT:
        clean = writer.once(Check(kind=CheckKind.CLEAN, who=ref(who)))
        writer.offer(Text("Clean off"), clean, _WAYS_OUT, Style.HANDY, who=who)
    for other in game.characters:
        if other is not who and other.zone == who.zone and is_crew(other) == is_crew(who):
            offer_to_help(writer, other)


def offer_to_help(writer: Writer, who: Character) -> None:
    if writer.game.includes(Feature.SOULSHARDS) and not (who.dead or who.away):
        for condition, label in _FOR_ANOTHER.items():
            _offer_to_end(writer, label, who, condition)
        if who.body.airless:
            _offer_request(writer, Text("Get {who} to air"), who, Air(available=True, who=ref(who)))


def _offer_to_end(writer: Writer, label: Text, who: Character, condition: Condition) -> None:
    if who.body.own_tier(condition):
        _offer_request(writer, label, who, ConditionRemove(condition=condition, who=ref(who)))


def _offer_request(writer: Writer, label: Text, who: Character, command: Command) -> None:
    """A request is public, so on a GM's own card the button acts at once."""
    tap = command if writer.view.audience.is_gm else writer.once(AskForAWayOut(command=command))
    writer.offer(label.given(who=who), tap, _WAYS_OUT, Style.HANDY, who=who)


def offer_footing(writer: Writer, who: Character, zone: Zone) -> None:
    """The rolls that a move calls for. The move itself has happened either way."""
    if not writer.game.includes(Feature.SOULSHARDS) or why_dead_or_object(who) or who.unconscious:
        return
    if zone.slick:
        writer.say(Text("{zone} is Slick {tier}, so moving there takes a Balance roll.", zone=zone, tier=zone.slick))
        balance = writer.once(Check(kind=CheckKind.BALANCE, who=ref(who)))
        writer.offer(Text("Roll Balance for {who}", who=who), balance, _WAYS_OUT, Style.ASKED, who=who)
    leg = worst_leg(who)
    if leg and leg.kind is not PartKind.TAIL:
        writer.say(Text("{who}'s {part} is wounded, so moving takes a Nimble roll.", who=who, part=leg))
        limp = writer.once(Check(kind=CheckKind.LIMP, who=ref(who)))
        writer.offer(Text("Roll {skill} for {who}", skill=Stat.NIMBLE, who=who), limp, _WAYS_OUT, Style.ASKED, who=who)


def offer_to_play_it_out(writer: Writer) -> None:
    if running := still_running(writer.game):
        held = Listed(bracketed(who, commas(running_conditions(who))) for who in running)
        writer.note(
            Text("These conditions go on turn by turn: {names}. GM: tap “Play it out” to run those turns.", names=held)
        )
        writer.offer(Text("Play it out"), writer.once(PlayItOut()), style=Style.ASKED)


def offer_to_refill(writer: Writer) -> None:
    """Names the pools that a rest has left low. Of an NPC, players know only that it is hurt."""
    game = writer.game
    rested = [who for who in game.characters if has_just_rested(game, who)]
    for who in filter(low_pools, rested):
        writer.open_with(Text("{who} is still low: {pools}.", who=who, pools=commas(pool_levels(who, low_pools(who)))))
    if any(low_pools(who) or (isinstance(who, PublicNpc) and who.hurt) for who in rested):
        writer.note(Text("The bot does not know how much a rest refills. GM: tap “Refill pools” to fill them."))
        writer.offer(Text("Refill pools"), RefillPools(clock=game.clock), style=Style.HANDY)
