"""ALIEN's entries on the sheet and the GM panel. Each function offers nothing in a game without ALIEN."""

from collections.abc import Sequence

from ...rules.alien.androids import is_secret_android
from ...rules.alien.fight.declaring import why_cannot_attack
from ...rules.alien.fight.hazards import Hazard
from ...rules.alien.fight.injuries import InjuryAdd
from ...rules.alien.fight.talents import TalentAdd
from ...rules.alien.stress.calls import PanicCommand
from ...rules.alien.stress.calm import CalmTap
from ...rules.alien.stress.level import StressAdd, StressRemove, takes_stress
from ...rules.alien.stress.people import why_cannot_panic
from ...rules.alien.stress.pools import gather_pool
from ...rules.alien.stress.skills import why_cannot_roll
from ...rules.alien.stress.supplies import Supply
from ...rules.alien.survival.air import air_is_a_supply, why_needs_no_air
from ...rules.alien.survival.motion_tracker import UseTracker, is_a_motion_tracker
from ...rules.core.command import ask_for
from ...rules.core.dice import modifier_term
from ...rules.reading.matching import ref
from ...rules.reading.who import why_dead_or_object
from ...rules.rulesets import Feature
from ...rules.scene.attacking import AttackCommand
from ...rules.scene.conditions import Air
from ...rules.scene.rolling import Roll
from ...rules.screen.spotting import WhoSpotsWhom
from ...rules.state.character import Character
from ...rules.state.fight.attack import AidKind
from ...rules.state.stats import ROLLABLE, SUPPLIES
from ...rules.state.words import Kind
from ...rules.text import Joined, Plural, Text
from ..core.phrases import is_crew
from ..core.writer import Writer
from .adjacency import offer_closing_in
from .fight.injuries import offer_help


def offer_skill_rolls(writer: Writer, who: Character, modifier: int) -> None:
    game = writer.game
    if not game.includes(Feature.ALIEN) or why_cannot_roll(game, who):
        return
    for skill in ROLLABLE:
        pool = gather_pool(game, who, skill, modifier_term(modifier))
        base = Plural("{count} base die", "{count} base dice", pool.base_dice)
        stress = Plural("{count} stress die", "{count} stress dice", pool.stress_dice) if pool.stress_dice else None
        writer.offer(skill, Roll(skill=skill, who=ref(who)), hint=Joined(" + ", [base, stress]))


def offer_to_calm_others(writer: Writer, who: Character) -> None:
    for other in writer.game.characters:
        if other.mind.panic and other is not who and not why_cannot_roll(writer.game, who):
            writer.offer(Text("Calm {who}", who=other), CalmTap(target=other.id, card=writer.last_id, by=who.id))


def offer_slower_actions(writer: Writer, who: Character) -> None:
    """Those that are on the sheet but not on a turn's card: an attack with options, surgery and repair."""
    game = writer.game
    if not game.includes(Feature.ALIEN) or why_cannot_attack(game, who) or len(game.characters) < 2:
        return
    attack = ask_for(AttackCommand, "target", "range", "aim", "cover", who=ref(who))
    writer.offer(Text("Attack, with range, aim or cover"), attack)
    for other in game.characters:
        if other.zone == who.zone:
            offer_help(writer, other, by=who, kinds=[AidKind.SURGERY, AidKind.REPAIR])


def offer_talents(writer: Writer, who: Character) -> None:
    if writer.game.includes(Feature.ALIEN):
        writer.offer(Text("Add a talent"), ask_for(TalentAdd, "talent", who=ref(who)))


def offer_supply_rolls(writer: Writer, who: Character) -> None:
    me = ref(who)
    for supply in SUPPLIES:
        if who.stats.get(supply):
            writer.offer(Text("Supply roll: {supply:lower}", supply=supply), Supply(kind=supply, who=me))
    for thing in who.gear:
        if thing.left and not thing.weapon:
            writer.offer(Text("Supply roll: {thing}", thing=thing), Supply(kind=ref(thing), who=me))


def offer_stress_and_panic(writer: Writer, picked: Sequence[Character], who: str) -> None:
    """For the GM panel. `who` is how its commands name those who are picked. With nobody picked, they ask for whom."""
    game = writer.game
    if not game.includes(Feature.STRESS):
        return
    meant = picked or game.characters
    if any(takes_stress(game, character) for character in meant):
        writer.offer(Text("Stress +1"), StressAdd(who=who))
    if any(character.mind.stress for character in meant):
        writer.offer(Text("Stress −1"), StressRemove(who=who))
    if any(character.kind is Kind.NPC or not why_cannot_panic(game, character) for character in meant):
        writer.offer(Text("Call panic"), PanicCommand(who=who))


def offer_harm(writer: Writer, who: str) -> None:
    if writer.game.includes(Feature.ALIEN):
        writer.offer(Text("Hazard"), ask_for(Hazard, "kind", "amount", who=who))
        writer.offer(Text("Critical injury"), InjuryAdd(who=who))


def secret_androids_in(writer: Writer) -> list[Character]:
    if not writer.game.includes(Feature.ALIEN):
        return []
    return [who for who in writer.game.characters if is_secret_android(writer.view.outside_undo, who)]


def offer_motion_tracker(writer: Writer, who: Character) -> None:
    for thing in who.gear if writer.game.includes(Feature.ALIEN) else ():
        if is_a_motion_tracker(writer.language, thing) and not thing.empty:
            writer.offer(Text("Use the motion tracker"), UseTracker(character=who.id, thing=thing.id), detail=thing)


def offer_own_air(writer: Writer, picked: Sequence[Character], who: str) -> None:
    if not air_is_a_supply(writer.game):
        return
    breathers = [character for character in picked if not why_needs_no_air(character)]
    if any(not character.vitals.on_own_air for character in breathers):
        writer.offer(
            Text("Take the air away"), Air(available=False, who=who), hint=Text("They breathe their own supply")
        )
    if any(character.vitals.on_own_air for character in breathers):
        writer.offer(Text("Give the air back"), Air(available=True, who=who))


def offer_stalking(writer: Writer, picked: Sequence[Character], who: str | None) -> None:
    """For the GM panel: who spots whom, and who closes on whom. With no PC picked, these are about the whole crew."""
    game = writer.game
    if not game.includes(Feature.ALIEN):
        return
    crew, foes = [one for one in picked if is_crew(one)], [one for one in picked if not is_crew(one)]
    for lurker in foes or game.characters:
        if lurker.hidden and not why_dead_or_object(lurker):
            spot = WhoSpotsWhom(lurker=lurker.id, who=who if crew else None)
            writer.offer(Text("Who spots whom?"), spot, detail=lurker, hint=lurker)
    for foe in foes or [one for one in game.characters if one.kind is Kind.CREATURE]:
        offer_closing_in(writer, foe, crew or (one for one in game.characters if foes or one.zone == foe.zone))
