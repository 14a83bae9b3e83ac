"""Soulshards' entries on the sheet and the GM panel. Each function offers nothing in a game without Soulshards."""

from collections.abc import Sequence

from ...rules.characters.editing import EditSheet
from ...rules.core.command import ask_for
from ...rules.core.view import PublicNpc
from ...rules.reading.matching import ref
from ...rules.reading.who import why_dead_or_object
from ...rules.rulesets import Feature
from ...rules.scene.conditions import Air
from ...rules.scene.damage_rolls import DealDamage
from ...rules.scene.journeys import DayEnd, DayTravel
from ...rules.scene.runs import PlayItOut, still_running
from ...rules.soulshards.blows import TakeWound
from ...rules.soulshards.check_kinds import usual_penalty
from ...rules.soulshards.checks import Check
from ...rules.soulshards.days import DayLog
from ...rules.state.character import Character
from ...rules.state.stats import ALIEN_STATS, D12_SKILLS, Stat
from ...rules.state.words import Kind
from ...rules.text import Sense, Text
from ..core.card import EDITING, MORE_ACTIONS, Style
from ..core.phrases import commas, is_crew
from ..core.writer import Writer
from .rolls import d12_skill_name


def offer_checks(writer: Writer, who: Character, modifier: int) -> None:
    game = writer.game
    if not game.includes(Feature.SOULSHARDS):
        return
    for skill in D12_SKILLS:
        penalty = usual_penalty(who, skill) + modifier
        shown_penalty = Text("{number:signed}", number=penalty) if penalty else None
        hint = commas([Text("Tier {tier}", tier=who.stat(skill)), shown_penalty])
        label = d12_skill_name(skill) if game.ruleset.shared_words_are_d12 else skill
        writer.offer(label, Check(skill=skill, who=ref(who)), hint=hint)


def offer_blows(writer: Writer, who: Character) -> None:
    """Damage with no attack roll, for an attack that the table has settled by itself."""
    if not writer.game.includes(Feature.SOULSHARDS):
        return
    for foe in writer.game.characters:
        in_reach = foe.zone == who.zone or writer.game.in_combat(foe)
        if is_crew(foe) != is_crew(who) and in_reach and not (foe.dead or foe.away):
            blow = ask_for(DealDamage, "dice", "reduction", character=who.id, target=foe.id)
            writer.offer(Text("Damage {who}", who=foe), blow, MORE_ACTIONS, Style.IN_MENU, who=who)


def offer_check_and_day_log(writer: Writer, who: Character) -> None:
    if writer.game.includes(Feature.SOULSHARDS) and not why_dead_or_object(who):
        writer.offer(Text("Check"), ask_for(Check, "kind", "skill", "dl", "part", who=ref(who)))
        writer.offer(Text("Log the day"), ask_for(DayLog, "food", "water", "sleep", who=ref(who)))


def offer_wound(writer: Writer, who: str) -> None:
    if writer.game.includes(Feature.SOULSHARDS):
        writer.offer(Sense("noun", "Wound"), ask_for(TakeWound, "tiers", "part", "injury", who=who))


def offer_air(writer: Writer, picked: Sequence[Character], who: str) -> None:
    if writer.game.includes(Feature.SOULSHARDS):
        available = any(character.body.airless for character in picked)
        writer.offer(
            Text("Give the air back") if available else Text("Take the air away"), Air(available=available, who=who)
        )


def note_what_the_sheet_lacks(writer: Writer, who: Character) -> None:
    """Where both games are played, only a sheet that has some of Soulshards' stats is expected to have these."""
    is_d12 = not writer.game.includes(Feature.ALIEN) or any(stat not in ALIEN_STATS for stat in who.stats)
    if not is_d12 or isinstance(who, PublicNpc) or who.kind is Kind.OBJECT:
        return
    lacks = {
        Stat.GRIT: Text("{who}'s sheet has no Grit, so the bot cannot count their Injury. Add `grit` and a number."),
        Stat.BREATH: Text("{who}'s sheet has no `breath`, so without air they start Suffocating at once."),
    }
    for stat, note in lacks.items():
        if stat not in who.stats:
            writer.note(note.given(who=who))
            writer.offer(Text("Edit"), ask_for(EditSheet, "name", "stats", who=ref(who)), EDITING, Style.HANDY, who=who)


def offer_days(writer: Writer) -> None:
    if writer.game.includes(Feature.SOULSHARDS):
        writer.offer(Text("End the day"), DayEnd())
        writer.offer(Text("Travel"), ask_for(DayTravel, "days", "food", "water", "sleep", "safe"))
    if still_running(writer.game):
        writer.offer(Text("Play it out"), PlayItOut())
