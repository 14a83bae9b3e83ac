"""Soulshards' entries on the sheet and the GM panel. Each function offers nothing in a game without Soulshards."""

from ...rules.core.command import ask_for
from ...rules.reading.matching import ref
from ...rules.reading.who import why_dead_or_object
from ...rules.rulesets import Feature
from ...rules.scene.clock import DayEnd
from ...rules.scene.damage_rolls import DealDamage
from ...rules.soulshards.blows import TakeWound
from ...rules.soulshards.check_kinds import usual_penalty
from ...rules.soulshards.checks import Check
from ...rules.soulshards.days import DayLog
from ...rules.state.character import Character
from ...rules.state.stats import D12_SKILLS
from ...rules.text import Sense, Text
from ..core.card import ATTACKING, Style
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
    """Soulshards leaves the attack to the table, and takes its damage."""
    if not writer.game.includes(Feature.SOULSHARDS):
        return
    for foe in writer.game.characters:
        in_reach = foe.zone == who.zone or writer.game.in_combat(foe)
        if is_crew(foe) != is_crew(who) and in_reach and not (foe.dead or foe.away):
            blow = ask_for(DealDamage, "dice", "reduction", character=who.id, target=foe.id)
            writer.offer(Text("Damage {who}", who=foe), blow, ATTACKING, Style.HANDY, who=who)


def offer_check_and_day_log(writer: Writer, who: Character) -> None:
    if writer.game.includes(Feature.SOULSHARDS) and not why_dead_or_object(who):
        writer.offer(Text("Check"), ask_for(Check, "kind", "skill", "dl", "part", who=ref(who)))
        writer.offer(Text("Log the day"), ask_for(DayLog, "food", "water", "sleep", who=ref(who)))


def offer_wound(writer: Writer, who: str) -> None:
    if writer.game.includes(Feature.SOULSHARDS):
        writer.offer(Sense("noun", "Wound"), ask_for(TakeWound, "tiers", "part", "injury", who=who))


def offer_ending_the_day(writer: Writer) -> None:
    if writer.game.includes(Feature.SOULSHARDS):
        writer.offer(Text("End the day"), DayEnd())
