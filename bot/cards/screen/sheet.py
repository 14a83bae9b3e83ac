"""The player's sheet: the character as they stand, and what they can do now."""

from dataclasses import replace

from ...rules.alien.fight.declaring import AttackCommand, why_cannot_attack
from ...rules.alien.fight.gear import GearAdd, GearRemove
from ...rules.alien.fight.talents import TalentAdd
from ...rules.alien.pushing import waiting_to_push
from ...rules.alien.stress.calls import PanicCommand
from ...rules.alien.stress.calm import CalmTap
from ...rules.alien.stress.level import StressAdd, takes_stress
from ...rules.alien.stress.people import why_cannot_panic, why_helpless
from ...rules.alien.stress.pools import gather_pool
from ...rules.alien.stress.skills import why_cannot_roll
from ...rules.alien.stress.supplies import Supply
from ...rules.characters.notes import NoteCommand, RemoveNote
from ...rules.characters.roster import EditSheet
from ...rules.characters.zones import ZoneMove
from ...rules.core.command import ask_for
from ...rules.core.dice import modifier_term
from ...rules.reading.matching import ref
from ...rules.reading.who import why_dead_or_object
from ...rules.scene.clock import Rest
from ...rules.scene.conditions import ConditionAdd
from ...rules.scene.harm import Damage
from ...rules.scene.rolling import Roll
from ...rules.screen.panels import MOST_STEPS, Sheet, SheetOpened
from ...rules.screen.reads import SheetShown
from ...rules.soulshards.blows import TakeWound
from ...rules.soulshards.check_kinds import usual_penalty
from ...rules.soulshards.checks import Check
from ...rules.soulshards.days import DayLog
from ...rules.state.character import Character
from ...rules.state.fight.attack import AidKind
from ...rules.state.game import Feature
from ...rules.state.prompts import EmotionDebt
from ...rules.state.stats import D12_SKILLS, ROLLABLE, SUPPLIES
from ...rules.text import Joined, Plural, Sense, Text
from ..alien.fight.actions import offer_actions, offer_blows
from ..alien.fight.attacks import offer_push_or_stand
from ..alien.fight.injuries import offer_help
from ..core.card import Group, Style
from ..core.phrases import commas
from ..core.writer import Writer, describe
from ..scene.conditions import offer_standing
from ..scene.owed import offer_owed
from ..scene.turns import offer_next_turn
from ..soulshards.rolls import d12_skill_name
from .paging import Pager

_NOW = Group(Text("Waiting for you"))
_ROLLS = Group(Text("Roll…"))
_QUICK = Group(Text("Quick actions"))
_DEEDS = Group(Text("Attack, help or move…"))
_KEEPING = Group(Text("Gear, notes and the sheet…"))


@describe.register
def _opened(event: SheetOpened, writer: Writer) -> None:
    who, sheet = event.who, event.sheet
    describe(SheetShown(who), writer)
    if sheet.modifier:
        writer.say(Text("Next roll from this sheet: {modifier:signed}", modifier=sheet.modifier))
    pager = Pager(writer, sheet.page, lambda then: replace(sheet, then=then), replace(sheet, page=sheet.page + 1))
    with pager.buttons(_NOW):
        _offer_what_waits(writer, who)
    if not (why_dead_or_object(who) or why_helpless(writer.game, who)):
        with pager.menu(_ROLLS):
            _offer_rolls(writer, who, sheet.modifier)
        _offer_quick(writer, who, sheet, pager)
        with pager.menu(_DEEDS):
            _offer_deeds(writer, who)
    with pager.menu(_KEEPING):
        _offer_keeping(writer, who)


def _offer_what_waits(writer: Writer, who: Character) -> None:
    """Only the oldest kind of debt, which keeps it to one row. The rest follow as the sheet is redrawn."""
    if owed := writer.game.owed_by(who):
        oldest = writer.game.owed_by(who, type(owed[0].debt))
        offer_owed(writer, who, oldest[:1] if isinstance(owed[0].debt, EmotionDebt) else oldest)
    elif who in waiting_to_push(writer.game):
        offer_push_or_stand(writer, who)
    else:
        offer_standing(writer, who)
        if writer.game.combat and writer.game.combat.up == who.id:
            offer_next_turn(writer, Style.ASKED)


def _offer_rolls(writer: Writer, who: Character, modifier: int) -> None:
    game = writer.game
    if game.includes(Feature.D6) and not why_cannot_roll(game, who):
        for skill in ROLLABLE:
            pool = gather_pool(game, who, skill, modifier_term(modifier))
            base = Plural("{count} base die", "{count} base dice", pool.base_dice)
            stress = Plural("{count} stress die", "{count} stress dice", pool.stress_dice) if pool.stress_dice else None
            writer.offer(skill, Roll(skill=skill, who=ref(who)), hint=Joined(" + ", [base, stress]))
    if not game.includes(Feature.D12):
        return
    for skill in D12_SKILLS:
        penalty = usual_penalty(who, skill) + modifier
        hint = commas(
            [Text("Tier {tier}", tier=who.stat(skill)), Text("{number:signed}", number=penalty) if penalty else None]
        )
        writer.offer(
            skill if game.includes(Feature.D6) else d12_skill_name(skill), Check(skill=skill, who=ref(who)), hint=hint
        )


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


def _offer_deeds(writer: Writer, who: Character) -> None:
    game, me = writer.game, ref(who)
    for other in game.characters:
        if other.mind.panic and other is not who and not why_cannot_roll(game, who):
            writer.offer(Text("Calm {who}", who=other), CalmTap(target=other.id, card=writer.last_id, by=who.id))
    offer_actions(writer, who)
    if game.includes(Feature.D6) and not why_cannot_attack(game, who) and len(game.characters) > 1:
        writer.offer(
            Text("Attack, with range, aim or cover"), ask_for(AttackCommand, "target", "range", "aim", "cover", who=me)
        )
        for other in game.characters:
            offer_help(writer, other, by=who, kinds=[AidKind.SURGERY, AidKind.REPAIR] if other.zone == who.zone else [])
    if game.includes(Feature.D12):
        offer_blows(writer, who)
    for zone in game.zones:
        if zone.id != who.zone:
            writer.offer(Text("Move to {zone}", zone=zone), ZoneMove(to=ref(zone), who=me))


def _offer_keeping(writer: Writer, who: Character) -> None:
    game, me = writer.game, ref(who)
    writer.offer(Text("Edit"), ask_for(EditSheet, "name", "stats", who=me))
    if game.includes(Feature.D6):
        writer.offer(Text("Add gear"), ask_for(GearAdd, "item", "stats", who=me))
        writer.offer(Text("Add a talent"), ask_for(TalentAdd, "talent", who=me))
    if not who.dead:
        offer_damage(writer, me)
        offer_conditions(writer, me)
        writer.offer(Text("Rest for longer"), ask_for(Rest, "duration", "safe"))
    if game.includes(Feature.D12) and not why_dead_or_object(who):
        writer.offer(Text("Check"), ask_for(Check, "kind", "skill", "dl", "part", who=me))
        writer.offer(Text("Log the day"), ask_for(DayLog, "food", "water", "sleep", who=me))
    writer.offer(Text("Add a note"), ask_for(NoteCommand, "text", "secret", who=me))
    for supply in SUPPLIES:
        if who.stats.get(supply):
            writer.offer(Text("Supply roll: {supply:lower}", supply=supply), Supply(kind=supply, who=me))
    for thing in who.gear:
        if thing.left and not thing.weapon:
            writer.offer(Text("Supply roll: {thing}", thing=thing), Supply(kind=ref(thing), who=me))
        writer.offer(Text("Put down {thing}", thing=thing), GearRemove(item=ref(thing), who=me))
    for number, note in enumerate(who.notes, 1):
        if writer.view.audience.is_gm or not note.by_gm:
            remove = RemoveNote(character=who.id, note=note.id)
            writer.offer(Text("Remove note {number}", number=number), remove, hint=note.text)


def offer_damage(writer: Writer, who: str) -> None:
    amounts = ("injury", "dice", "pool") if writer.game.includes(Feature.D12) else ("injury",)
    writer.offer(Text("Damage"), ask_for(Damage, *amounts, "reduction", who=who))


def offer_conditions(writer: Writer, who: str) -> None:
    d12 = writer.game.includes(Feature.D12)
    writer.offer(
        Text("Add a condition"), ask_for(ConditionAdd, "condition", "tier", *(("detail",) if d12 else ()), who=who)
    )
    if d12:
        writer.offer(Sense("noun", "Wound"), ask_for(TakeWound, "tiers", "part", "injury", who=who))
