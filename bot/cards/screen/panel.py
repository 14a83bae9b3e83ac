"""The GM's panel: pick once, then act."""

from collections.abc import Sequence
from dataclasses import replace

from ...rules.alien.androids import AndroidReveal
from ...rules.alien.first_sight import yet_to_see
from ...rules.alien.stress.responses import ResponseRemove
from ...rules.campaign.stored import Undo
from ...rules.campaign.tables import TableAdd, TableRoll
from ...rules.characters.editing import CharacterEdit
from ...rules.characters.hiding import Reveal
from ...rules.characters.notes import NoteCommand
from ...rules.characters.zones import ZoneMove, ZoneSet
from ...rules.core.command import ask_for
from ...rules.core.language import ENGLISH
from ...rules.reading.matching import ref
from ...rules.reading.names import EVERYONE
from ...rules.reading.who import in_zone
from ...rules.rulesets import Feature
from ...rules.scene.called_rolls import Call
from ...rules.scene.clock import Rest, Time
from ...rules.scene.combat import CombatEnd, CombatJoin, CombatStart
from ...rules.scene.conditions import ConditionRemove
from ...rules.scene.harm import Heal
from ...rules.scene.rolling import Roll
from ...rules.screen.nudges import Nudge, waited_for
from ...rules.screen.panels import PICKED, AddNpc, PanelOpened, Pick, SheetCommand
from ...rules.screen.reads import Status
from ...rules.screen.recap import RecapCommand, SessionEnd
from ...rules.state.afflictions import HouseCondition, condition_of
from ...rules.state.character import Character
from ...rules.text import Listed, Sense, Text
from ..alien.controls import offer_harm, offer_own_air, offer_stalking, offer_stress_and_panic, secret_androids_in
from ..alien.fight.creatures import offer_rising
from ..alien.survival import offer_next_stretch
from ..core.card import Group, Style
from ..core.phrases import commas, names
from ..core.writer import Writer, describe
from ..scene.turns import offer_next_turn
from ..soulshards.controls import offer_air, offer_days
from .paging import Pager
from .sheet import offer_adding_gear, offer_conditions, offer_damage
from .status import say_everyone

_PICKING = Group(Text("Pick characters, a zone or everyone…"), several=True)
_STRESS_AND_ROLLS = Group(Text("Stress and rolls"))
_HARM = Group(Text("Harm and healing"))
_STATES = Group(Text("Conditions, zones and sheets…"))
_SCENE = Group(Text("The scene…"))


@describe.register
def _opened(event: PanelOpened, writer: Writer) -> None:
    """The GM panel: everyone's status, a menu to pick from, what can be done to those picked, and the scene."""
    panel, picked = event.panel, event.group
    writer.head(Text("GM panel"), as_title=True)
    writer.say(
        Text("Picked: {names}", names=Listed(picked))
        if picked
        else Text("Pick characters in the menu, then choose what happens to them.")
    )
    with writer.offered_apart():
        say_everyone(writer)
    if androids := secret_androids_in(writer):
        writer.open_with(Text("Secretly an android: {names}", names=names(androids)))
    pager = Pager(writer, panel.page, lambda then: replace(panel, then=then), replace(panel, page=panel.page + 1))
    with pager.menu(_PICKING, wrapped=False):
        _offer_picks(writer, panel.page)
    with pager.buttons(_STRESS_AND_ROLLS):
        offer_stress_and_panic(writer, picked, PICKED)
        if picked:
            writer.offer(Text("Call a roll"), ask_for(Call, "skill", "modifier", "dl", "versus", "reason", who=PICKED))
        writer.offer(Sense("verb", "Rest"), ask_for(Rest, "duration", "safe", who=PICKED if picked else None))
    if picked:
        with pager.buttons(_HARM):
            offer_damage(writer, PICKED)
            writer.offer(
                Text("Heal"),
                ask_for(Heal, "amount", "pool", who=PICKED),
            )
            writer.offer(Sense("verb", "Move"), ask_for(ZoneMove, "to", who=PICKED))
            if any(who.hidden or yet_to_see(writer.game, who) for who in picked):
                writer.offer(Text("Reveal"), Reveal(who=PICKED))
        with pager.menu(_STATES):
            _offer_states(writer, picked)
    with pager.menu(_SCENE):
        _offer_scene(writer, picked)


def _offer_picks(writer: Writer, page: int) -> None:
    game = writer.game
    if game.characters:
        writer.offer(EVERYONE, Pick(page=page, who=ENGLISH.say(EVERYONE)))
    for who in game.characters:
        writer.offer(who, Pick(page=page, who=ref(who)), hint=commas([who.kind, game.zone(who.zone)]))
    for zone in game.zones:
        if inside := in_zone(game, zone):
            writer.offer(zone, Pick(page=page, who=ref(zone)), hint=Listed(inside, most=3))


def _offer_states(writer: Writer, picked: Sequence[Character]) -> None:
    """The panel's menu of conditions, notes, hiding and moves, for those who are picked."""
    game = writer.game
    offer_conditions(writer, PICKED)
    for condition in dict.fromkeys(condition_of(held) for who in picked for held in who.body.counted_tiers):
        name = condition.name if isinstance(condition, HouseCondition) else condition
        writer.offer(Text("End {state}", state=condition), ConditionRemove(condition=name, who=PICKED))
    for response in dict.fromkeys(response for who in picked for response in who.mind.responses):
        writer.offer(Text("End {state}", state=response), ResponseRemove(response=response, who=PICKED))
    offer_harm(writer, PICKED)
    offer_air(writer, picked, PICKED)
    offer_own_air(writer, picked, PICKED)
    offer_adding_gear(writer, PICKED)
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


def _offer_scene(writer: Writer, picked: Sequence[Character]) -> None:
    """The panel's menu of all that needs nobody picked. What is most urgent comes first."""
    game = writer.game
    offer_rising(writer)
    for who in secret_androids_in(writer):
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
    writer.offer(Text("Add NPC"), ask_for(AddNpc, "name", "stats", "attacks", "zone", "kind"))
    if game.includes(Feature.ALIEN):
        offer_next_stretch(writer, Style.OPTIONAL)
    writer.offer(Text("Pass time"), ask_for(Time, "duration"))
    writer.offer(
        Text("Set a zone"), ask_for(ZoneSet, "name", "cover", "exit", "slick", "hidden", cover=True, exit=True)
    )
    offer_days(writer)
    writer.offer(Text("End the session"), SessionEnd())
    writer.offer(Text("Status"), Status())
    writer.offer(Text("Recap"), RecapCommand())
    writer.offer(Text("Undo"), Undo())
    writer.offer(Text("Add a table"), ask_for(TableAdd, "name", "rows"))
    offer_stalking(writer, picked, PICKED)
    for who in game.characters:
        if who.hidden:
            writer.offer(Text("Reveal {who}", who=who), Reveal(who=ref(who)))
    for zone in game.zones:
        if zone.hidden:
            writer.offer(Text("Reveal the zone {zone}", zone=zone), ZoneSet(name=zone.name, hidden=False))
    for table in game.tables:
        writer.offer(Text("Roll on {table}", table=table), TableRoll(name=table.name))
