"""Cards for skill rolls, pushes, Command rolls and supplies."""

from ..rules.state import Character
from ..rules.stress.calm import CalmTap
from ..rules.stress.level import stress_gain
from ..rules.stress.people import bystanders
from ..rules.stress.skills import MOST_HELPERS, Pool, Push, SkillRolled, StressResponseRolled, push_cost, push_obstacle
from ..rules.stress.supplies import SupplyRolled
from ..rules.terms import MentalTrauma, Panic
from .card import Style, Tone
from .effects import EFFECTS
from .phrases import counted, names, number, terms_text
from .writer import Writer, tell

SIX, ONE = "✅", "💀"


def marked_faces(dice: list[int] | tuple[int, ...], *, sixes: bool = True, ones: bool = False) -> str:
    marks = {6: SIX * sixes, 1: ONE * ones}
    return " ".join(f"{marks.get(face, '')}{face}" for face in dice)


def pool_text(pool: Pool) -> str:
    return f"{terms_text(pool.terms).removeprefix(' + ')} = {counted(pool.base_dice, 'base die', 'base dice')}"


def offer_calming(card: Writer, who: Character) -> None:
    if who.mind.panic and card.game.uses_stress:
        card.offer(f"Calm {who.name}", CalmTap(target=who.id, card=card.table.last_id), "Calm someone")


@tell.register
def _rolled(event: SkillRolled, card: Writer) -> None:
    who, roll = event.who, event.roll
    target = card.game.character(roll.calming)
    outcome = "MESS UP" if event.messed_up else counted(event.successes, "success", "successes")
    verb = "pushes" if roll.pushed else "rolls"
    skill = f" {roll.skill.title()}" if roll.skill else ""
    deed = f"calms {target.name}" if target and event.successes else verb + skill
    card.head(f"{who.name} {deed}: {outcome}", who, Tone.RELIEF if event.successes else Tone.UNEASY)
    if target:
        card.say(f"{target.name} {'is calm' if event.successes else 'is not calmed'}.")
        card.note("Calming needs speaking range, and in combat takes a full action.")
        offer_calming(card, target)
    card.say(f"Base dice: {marked_faces(roll.base)}")
    if roll.stress:
        card.say(f"Stress dice: {marked_faces(roll.stress, ones=True)}")
    if event.pool:
        card.say(pool_text(event.pool) + (", plain" if roll.plain else ""))
        _note_pool(card, who, event.pool)
    if not push_obstacle(card.game, who, roll.id):
        cost = stress_gain(card.game, who, push_cost(who))
        card.say(f"Push for +{cost} stress to re-roll all but the 6s.")
        style = Style.OPTIONAL if event.successes else Style.ASKED
        card.offer("Push", Push(character=who.id, roll=roll.id), "Push", style, who=who)
        if MentalTrauma.OBSESSIVE in who.mind.traumas:
            card.note(f"{who.name}, Obsessive: {EFFECTS[MentalTrauma.OBSESSIVE]}")


def _note_pool(card: Writer, who: Character, pool: Pool) -> None:
    card.note_guesses(who, pool.guesses)
    if pool.helpers_offered > MOST_HELPERS:
        card.note(f"Only {MOST_HELPERS} helpers count.")
    if not (pool.helpers_offered and card.game.uses_stress):
        return
    if Panic.PARANOID in who.mind.panic_responses:
        card.note(f"{who.name} is Paranoid, and takes no help.")
    elif wary := [each for each in bystanders(card.game, who) if Panic.PARANOID in each.mind.panic_responses]:
        card.note(f"Too Paranoid to help: {names(wary)}.")


@tell.register
def _stress_response(event: StressResponseRolled, card: Writer) -> None:
    who, response = event.who, event.response
    card.say(f"Stress response: d6 {event.die}{terms_text(event.terms)} = {number(event.total)}")
    card.note_guesses(who, event.guesses)
    if response is None:
        card.say("Nothing comes of it.")
        return
    card.darken(Tone.DANGER)
    if event.blocked_by:
        card.say(
            f"{response} is already held."
            if event.blocked_by == response
            else f"{response} does nothing while Deflated."
        )
    else:
        card.add_to_heading(response.upper(), who)
        card.say(f"{response}: {EFFECTS[response]}")


@tell.register
def _supply_rolled(event: SupplyRolled, card: Writer) -> None:
    change = f"{event.before} → {event.after}" if event.after != event.before else f"holds at {event.after}"
    tone = Tone.DANGER if not event.after else Tone.UNEASY if event.after < event.before else Tone.RELIEF
    card.head(f"{event.who.name}: {event.kind} {change}", event.who, tone)
    if event.dice:
        card.say(f"Supply dice: {marked_faces(event.dice, sixes=False, ones=True)}")
    if not event.after:
        card.say(f"No {event.kind} is left.")
