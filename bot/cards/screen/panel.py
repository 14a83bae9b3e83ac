"""The GM's panel: pick once, then act."""

from collections.abc import Sequence
from dataclasses import replace

from ...rules.alien.androids import AndroidReveal, is_secret_android
from ...rules.alien.fight.gear import GearAdd
from ...rules.alien.fight.hazards import Hazard
from ...rules.alien.fight.injuries import InjuryAdd
from ...rules.alien.stress.calls import PanicCommand
from ...rules.alien.stress.level import StressAdd, StressRemove, takes_stress
from ...rules.alien.stress.people import why_cannot_panic
from ...rules.alien.stress.responses import ResponseRemove
from ...rules.alien.stress.trauma import SessionEnd
from ...rules.campaign.stored import Undo
from ...rules.campaign.tables import TableAdd, TableRoll
from ...rules.characters.hiding import Reveal, yet_to_see
from ...rules.characters.notes import NoteCommand
from ...rules.characters.roster import CharacterEdit
from ...rules.characters.zones import ZoneMove, ZoneSet
from ...rules.core.command import ask_for
from ...rules.core.language import ENGLISH
from ...rules.reading.matching import ref
from ...rules.reading.names import EVERYONE
from ...rules.reading.who import in_zone
from ...rules.scene.called_rolls import Call
from ...rules.scene.clock import DayEnd, Rest, Time
from ...rules.scene.combat import CombatEnd, CombatJoin, CombatStart
from ...rules.scene.conditions import ConditionRemove
from ...rules.scene.harm import Heal
from ...rules.scene.rolling import Roll
from ...rules.screen.nudges import Nudge, waited_for
from ...rules.screen.panels import PICKED, AddNpc, PanelOpened, Pick, SheetCommand
from ...rules.screen.reads import Status
from ...rules.screen.recap import RecapCommand
from ...rules.state.afflictions import HouseCondition, condition_of
from ...rules.state.character import Character
from ...rules.state.game import Feature
from ...rules.state.words import Kind
from ...rules.text import Listed, Sense, Text
from ..alien.fight.creatures import offer_rising
from ..core.card import Group
from ..core.phrases import commas, names
from ..core.writer import Writer, describe
from ..scene.turns import offer_next_turn
from .paging import Pager
from .sheet import offer_conditions, offer_damage
from .status import say_everyone

_PICKING = Group(Text("Pick characters, a zone or everyone…"), several=True)
_FEAR = Group(Text("Stress and rolls"))
_HARM = Group(Text("Harm and healing"))
_STATES = Group(Text("Conditions, zones and sheets…"))
_SCENE = Group(Text("The scene…"))


@describe.register
def _opened(event: PanelOpened, writer: Writer) -> None:
    panel, picked = event.panel, event.group
    writer.entitle(Text("GM panel"))
    writer.say(Text("Picked: {names}", names=Listed(picked)) if picked else Text("Pick someone, then act on them."))
    with writer.offered_apart():
        say_everyone(writer)
    if androids := _secret_androids(writer):
        writer.open_with(Text("Secretly an android: {names}", names=names(androids)))
    pager = Pager(writer, panel.page, lambda then: replace(panel, then=then), replace(panel, page=panel.page + 1))
    with pager.menu(_PICKING, wrapped=False):
        _offer_picks(writer, panel.page)
    with pager.buttons(_FEAR):
        if picked:
            _offer_fear(writer, picked)
        writer.offer(Sense("verb", "Rest"), ask_for(Rest, "duration", "safe", who=PICKED if picked else None))
    if picked:
        with pager.buttons(_HARM):
            offer_damage(writer, PICKED)
            writer.offer(
                Text("Heal"),
                ask_for(Heal, "amount", *(["pool"] if writer.game.includes(Feature.D12) else []), who=PICKED),
            )
            writer.offer(Sense("verb", "Move"), ask_for(ZoneMove, "to", who=PICKED))
            if any(who.hidden or yet_to_see(writer.game, who) for who in picked):
                writer.offer(Text("Reveal"), Reveal(who=PICKED))
        with pager.menu(_STATES):
            _offer_states(writer, picked)
    with pager.menu(_SCENE):
        _offer_scene(writer, bool(picked))


def _secret_androids(writer: Writer) -> list[Character]:
    if not writer.game.includes(Feature.D6):
        return []
    return [who for who in writer.game.characters if is_secret_android(writer.view.outside_undo, who)]


def _offer_picks(writer: Writer, page: int) -> None:
    game = writer.game
    if game.characters:
        writer.offer(EVERYONE, Pick(page=page, who=ENGLISH.say(EVERYONE)))
    for who in game.characters:
        writer.offer(who, Pick(page=page, who=ref(who)), hint=commas([who.kind, game.zone(who.zone)]))
    for zone in game.zones:
        if inside := in_zone(game, zone):
            writer.offer(zone, Pick(page=page, who=ref(zone)), hint=Listed(inside, most=3))


def _offer_fear(writer: Writer, picked: Sequence[Character]) -> None:
    game = writer.game
    if any(takes_stress(game, who) for who in picked):
        writer.offer(Text("Stress +1"), StressAdd(who=PICKED))
    if any(who.mind.stress for who in picked):
        writer.offer(Text("Stress −1"), StressRemove(who=PICKED))
    if game.includes(Feature.STRESS) and any(who.kind is Kind.NPC or not why_cannot_panic(game, who) for who in picked):
        writer.offer(Text("Call panic"), PanicCommand(who=PICKED))
    asks = ("skill", "modifier", "dl", "reason") if game.includes(Feature.D12) else ("skill", "modifier", "reason")
    writer.offer(Text("Call a roll"), ask_for(Call, *asks, who=PICKED))


def _offer_states(writer: Writer, picked: Sequence[Character]) -> None:
    game = writer.game
    offer_conditions(writer, PICKED)
    for condition in dict.fromkeys(condition_of(held) for who in picked for held in who.body.counted_tiers):
        name = condition.name if isinstance(condition, HouseCondition) else condition
        writer.offer(Text("End {state}", state=condition), ConditionRemove(condition=name, who=PICKED))
    for response in dict.fromkeys(response for who in picked for response in who.mind.responses):
        writer.offer(Text("End {state}", state=response), ResponseRemove(response=response, who=PICKED))
    if game.includes(Feature.D6):
        writer.offer(Text("Hazard"), ask_for(Hazard, "kind", "amount", who=PICKED))
        writer.offer(Text("Critical injury"), InjuryAdd(who=PICKED))
        writer.offer(Text("Add gear"), ask_for(GearAdd, "item", "stats", who=PICKED))
    if game.combat and not all(map(game.in_combat, picked)):
        writer.offer(Text("Join the combat"), CombatJoin(who=PICKED))
    writer.offer(Text("Add a note"), ask_for(NoteCommand, "text", "secret", who=PICKED))
    writer.offer(Text("Add a secret note"), ask_for(NoteCommand, "text", who=PICKED, secret=True))
    writer.offer(Text("Add a note for GMs only"), ask_for(NoteCommand, "text", who=PICKED, gm_only=True))
    writer.offer(Text("Roll in secret"), ask_for(Roll, "skill", "modifier", who=PICKED, secret=True))
    if not any(who.hidden or who.player or game.in_combat(who) for who in picked):
        writer.offer(Text("Hide"), CharacterEdit(who=PICKED, hidden=True))
    if len(picked) == 1:
        writer.offer(Text("{who}'s sheet", who=picked[0]), SheetCommand(who=PICKED))
    for zone in game.zones:
        if any(who.zone != zone.id for who in picked):
            writer.offer(Text("Move to {zone}", zone=zone), ZoneMove(to=ref(zone), who=PICKED))


def _offer_scene(writer: Writer, picked: bool) -> None:
    game = writer.game
    offer_rising(writer)
    for who in _secret_androids(writer):
        writer.offer(Text("Unmask {who}", who=who), AndroidReveal(who=ref(who)))
    if waited_for(game):
        writer.offer(Text("Nudge"), Nudge())
    if game.combat:
        offer_next_turn(writer)
        writer.offer(Text("End combat"), CombatEnd())
    elif game.characters:
        writer.offer(Text("Start combat"), CombatStart(), hint=EVERYONE)
        if picked:
            writer.offer(Text("Start combat with those picked"), CombatStart(who=PICKED))
    asks = (
        ("name", "stats", "attacks", "zone", "kind") if game.includes(Feature.D6) else ("name", "stats", "zone", "kind")
    )
    writer.offer(Text("Add NPC"), ask_for(AddNpc, *asks))
    writer.offer(Text("Pass time"), ask_for(Time, "duration"))
    writer.offer(Text("Set a zone"), ask_for(ZoneSet, "name", "cover", "exit", "hidden"))
    if game.includes(Feature.D12):
        writer.offer(Text("End the day"), DayEnd())
    writer.offer(Text("End the session"), SessionEnd())
    writer.offer(Text("Status"), Status())
    writer.offer(Text("Recap"), RecapCommand())
    writer.offer(Text("Undo"), Undo())
    writer.offer(Text("Add a table"), ask_for(TableAdd, "name", "rows"))
    for who in game.characters:
        if who.hidden:
            writer.offer(Text("Reveal {who}", who=who), Reveal(who=ref(who)))
    for table in game.tables:
        writer.offer(Text("Roll on {table}", table=table), TableRoll(name=table.name))
