"""The player's sheet: the character as they stand, and what they can do now."""

from dataclasses import replace

from ...rules.alien.experience import CountXp
from ...rules.alien.pushing import waiting_to_push
from ...rules.alien.stress.calls import PanicCommand
from ...rules.alien.stress.level import StressAdd, takes_stress
from ...rules.alien.stress.people import why_cannot_panic, why_helpless
from ...rules.characters.editing import EditSheet
from ...rules.characters.gear import GearAdd, GearEdit, GearRemove
from ...rules.characters.notes import NoteCommand, RemoveNote
from ...rules.characters.zones import ZoneMove
from ...rules.core.command import ask_for
from ...rules.reading.matching import ref
from ...rules.reading.who import why_dead_or_object
from ...rules.rulesets import Feature
from ...rules.scene.clock import Rest
from ...rules.scene.conditions import ConditionAdd
from ...rules.scene.harm import Damage
from ...rules.screen.panels import MOST_STEPS, Sheet, SheetOpened
from ...rules.screen.reads import SheetShown
from ...rules.state.character import Character
from ...rules.state.prompts import EmotionDebt
from ...rules.text import Sense, Text
from ..alien.controls import (
    offer_motion_tracker,
    offer_skill_rolls,
    offer_slower_actions,
    offer_supply_rolls,
    offer_talents,
    offer_to_calm_others,
)
from ..alien.fight.actions import offer_fight_actions
from ..alien.fight.attacks import offer_push_or_stand
from ..core.card import Group, Style
from ..core.writer import Writer, describe
from ..scene.conditions import offer_standing
from ..scene.owed import offer_owed
from ..scene.turns import offer_next_turn
from ..soulshards.attacks import offer_d12_attacks
from ..soulshards.controls import offer_blows, offer_check_and_day_log, offer_checks, offer_wound
from ..soulshards.ways_out import offer_ways_out
from .paging import Pager

_NOW = Group(Text("Waiting for you"))
_ROLLS = Group(Text("Roll…"))
_QUICK = Group(Text("Quick actions"))
_ACTIONS = Group(Text("Attack, help or move…"))
_SHEET_CHANGES = Group(Text("Gear, notes and the sheet…"))


@describe.register
def _opened(event: SheetOpened, writer: Writer) -> None:
    who, sheet = event.who, event.sheet
    describe(SheetShown(who), writer)
    if sheet.modifier:
        writer.say(Text("Your next roll from this sheet gets {modifier:signed}.", modifier=sheet.modifier))
    pager = Pager(writer, sheet.page, lambda then: replace(sheet, then=then), replace(sheet, page=sheet.page + 1))
    with pager.buttons(_NOW):
        _offer_what_waits(writer, who)
    if not (why_dead_or_object(who) or why_helpless(writer.game, who)):
        with pager.menu(_ROLLS):
            offer_skill_rolls(writer, who, sheet.modifier)
            offer_checks(writer, who, sheet.modifier)
        _offer_quick(writer, who, sheet, pager)
        with pager.menu(_ACTIONS):
            _offer_actions(writer, who)
    with pager.menu(_SHEET_CHANGES):
        _offer_sheet_changes(writer, who)


def _offer_what_waits(writer: Writer, who: Character) -> None:
    """Only the oldest kind of debt, which keeps it to one row. The rest follow as the sheet is redrawn."""
    if owed := writer.game.owed_by(who):
        oldest = writer.game.owed_by(who, type(owed[0].debt))
        offer_owed(writer, who, oldest[:1] if isinstance(owed[0].debt, EmotionDebt) else oldest)
    elif who in waiting_to_push(writer.game):
        offer_push_or_stand(writer, who)
    else:
        offer_standing(writer, who)
        if who.unconscious:
            offer_ways_out(writer, who)
        if writer.game.combat and writer.game.combat.up == who.id:
            offer_next_turn(writer, Style.ASKED)


def _offer_quick(writer: Writer, who: Character, sheet: Sheet, pager: Pager) -> None:
    game = writer.game
    with pager.buttons(_QUICK):
        if takes_stress(game, who) and not why_cannot_panic(game, who):
            writer.offer(Text("Panic"), PanicCommand(who=ref(who), roll=True))
            writer.offer(Text("Stress +1"), StressAdd(who=ref(who)))
        writer.offer(Sense("verb", "Rest"), Rest())
    for label, step in ((Text("Harder"), -1), (Text("Easier"), 1)):
        if abs(sheet.modifier + step) <= MOST_STEPS:
            writer.offer(label, replace(sheet, modifier=sheet.modifier + step), _QUICK)


def _offer_actions(writer: Writer, who: Character) -> None:
    offer_motion_tracker(writer, who)
    offer_to_calm_others(writer, who)
    offer_ways_out(writer, who)
    offer_fight_actions(writer, who)
    offer_d12_attacks(writer, who)
    offer_slower_actions(writer, who)
    offer_blows(writer, who)
    for zone in writer.game.zones:
        if zone.id != who.zone:
            writer.offer(Text("Move to {zone}", zone=zone), ZoneMove(to=ref(zone), who=ref(who)))


def _offer_sheet_changes(writer: Writer, who: Character) -> None:
    me = ref(who)
    writer.offer(Text("Edit"), ask_for(EditSheet, "name", "stats", who=me))
    offer_adding_gear(writer, me)
    if who.gear:
        writer.offer(Text("Change or hand over gear"), ask_for(GearEdit, "item", "stats", "name", "give", who=me))
    offer_talents(writer, who)
    if who.mind.has_xp_to_count and writer.game.includes(Feature.ALIEN):
        writer.offer(Text("Count my XP"), ask_for(CountXp, "deeds", character=who.id))
    if not who.dead:
        offer_damage(writer, me)
        offer_conditions(writer, me)
        writer.offer(Text("Rest for longer"), ask_for(Rest, "duration", "safe"))
    offer_check_and_day_log(writer, who)
    writer.offer(Text("Add a note"), ask_for(NoteCommand, "text", "secret", who=me))
    offer_supply_rolls(writer, who)
    for thing in who.gear:
        writer.offer(Text("Put down {thing}", thing=thing), GearRemove(item=ref(thing), who=me))
    for number, note in enumerate(who.notes, 1):
        if writer.view.audience.is_gm or not note.by_gm:
            remove = RemoveNote(character=who.id, note=note.id)
            writer.offer(Text("Remove note {number}", number=number), remove, hint=note.text)


def offer_damage(writer: Writer, who: str) -> None:
    writer.offer(Text("Damage"), ask_for(Damage, "injury", "dice", "pool", "reduction", who=who))


def offer_conditions(writer: Writer, who: str) -> None:
    adding = ask_for(ConditionAdd, "condition", "tier", "detail", "every", "modifier", who=who)
    writer.offer(Text("Add a condition"), adding)
    offer_wound(writer, who)


def offer_adding_gear(writer: Writer, who: str) -> None:
    writer.offer(Text("Add gear"), ask_for(GearAdd, "item", "stats", who=who))
