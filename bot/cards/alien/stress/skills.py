"""Cards for skill rolls, pushes, Command rolls and supplies."""

from collections.abc import Sequence

from ....rules.alien.bare_pools import BareRolled, PushBare
from ....rules.alien.editions.edition import edition_of
from ....rules.alien.pushing import Push, SpendStoryPoint
from ....rules.alien.stress.calm import CalmTap
from ....rules.alien.stress.level import stress_gain
from ....rules.alien.stress.people import bystanders
from ....rules.alien.stress.pools import MOST_HELPERS, Pool
from ....rules.alien.stress.skills import (
    PassiveRoll,
    SkillRolled,
    StoryPointSpent,
    StressResponseRolled,
    push_cost,
    second_push_talent,
    why_cannot_push_roll,
    why_cannot_spend_story_point,
)
from ....rules.core.dice import total_of
from ....rules.state.character import Character
from ....rules.state.mind import WAITING_PURPOSES, Calming, LastRoll
from ....rules.state.words import MentalTrauma, Panic, StressResponse
from ....rules.text import Phrase, Plural, Text, sentences
from ...core.card import Group, Place, Style, Tone
from ...core.marks import DieKind
from ...core.phrases import captioned, d6, faces, names, upper, working
from ...core.states import response_goes_on
from ...core.writer import Writer, describe
from .level import remind_of

PUSHING = Group(Text("Push"), Place.FIRST)
_CALMING = Group(Text("Calm someone"))


def say_pool_dice(writer: Writer, base: Sequence[int], stress: Sequence[int]) -> None:
    if base:
        writer.say(Text("Base dice: {faces}", faces=faces(base)))
    if stress:
        writer.say(Text("Stress dice: {faces}", faces=faces(stress, DieKind.STRESS)))


def pool_sum(pool: Pool) -> Phrase:
    first, *rest = pool.terms
    terms, total = working(sentences(first.name, first.value), rest), total_of(pool.terms)
    if pool.stress_dice_lost:
        fewer = Plural(
            "{terms} = {total}: no base dice, and {count} stress die fewer",
            "{terms} = {total}: no base dice, and {count} stress dice fewer",
            pool.stress_dice_lost,
        )
        return fewer.given(terms=terms, total=total)
    if not pool.base_dice:
        return Text("{terms} = {total}: no base dice", terms=terms, total=total)
    if total < pool.base_dice:
        return Text("{terms} = {total}, but you always roll at least 1 base die", terms=terms, total=total)
    return Plural("{terms} = {count} base die", "{terms} = {count} base dice", total, terms=terms)


def offer_calming(writer: Writer, who: Character) -> None:
    if who.mind.panic:
        writer.offer(Text("Calm {who}", who=who), CalmTap(target=who.id, card=writer.last_id), _CALMING, Style.HANDY)


def _heading(event: SkillRolled, calmed: Character | None, fumble: Phrase) -> Text:
    roll = event.roll
    if calmed:
        heading = Text("{who} calms {target}: {outcome}", target=calmed)
    elif roll.skill:
        heading = Text("{who} pushes {skill}: {outcome}") if roll.pushed else Text("{who} rolls {skill}: {outcome}")
        heading = heading.given(skill=roll.skill)
    else:
        heading = Text("{who} pushes: {outcome}") if roll.pushed else Text("{who} rolls: {outcome}")
    successes = count_of_successes(event.successes)
    return heading.given(who=event.who, outcome=upper(fumble) if event.messed_up else successes)


@describe.register
def _rolled(event: SkillRolled, writer: Writer) -> None:
    """The successes, the dice and the pool. A roll for an attack or for help gets its Push button elsewhere."""
    who, roll = event.who, event.roll
    target = writer.game.character(roll.purpose.target) if isinstance(roll.purpose, Calming) else None
    writer.head(
        _heading(event, target if event.successes else None, edition_of(writer.game).rolls.fumble),
        who,
        Tone.RELIEF if event.successes else Tone.UNEASY,
    )
    if target:
        writer.say((Text("{who} is calm.") if event.successes else Text("{who} is still panicking.")).given(who=target))
        writer.note(
            Text("You must be close enough to speak to them. In combat, it takes a full action.").in_first_edition(
                Text("You must be close enough to speak to them. In combat, it takes a slow action.")
            )
        )
        offer_calming(writer, target)
    say_pool_dice(writer, roll.base, roll.stress)
    if event.pool:
        say_pool(writer, event.pool)
        if roll.plain:
            writer.say(Text("This roll has no stress dice, and cannot be pushed."))
        _note_pool(writer, who, event.pool)
    if not isinstance(roll.purpose, WAITING_PURPOSES) and not why_cannot_push_roll(writer.game, who, roll.id):
        writer.say(
            Text(
                "You can push: gain {cost} stress, and roll again all but the 6s.",
                cost=stress_gain(who, push_cost(writer.game, who)),
            ),
            passing=True,
        )
        offer_push(writer, who, roll, Style.HANDY if event.successes else Style.ASKED)
    if not isinstance(roll.purpose, WAITING_PURPOSES):
        offer_story_point(writer, who, roll, Style.OPTIONAL if event.successes else Style.HANDY)


def offer_push(writer: Writer, who: Character, roll: LastRoll, style: Style) -> None:
    writer.offer(Text("Push"), Push(character=who.id, roll=roll.id), PUSHING, style, who=who)
    remind_of(writer, who, MentalTrauma.OBSESSIVE)
    if roll.pushed and (talent := second_push_talent(writer.game, who, roll.skill)):
        writer.note(Text("The talent “{talent}” allows a second push.", talent=talent))


def offer_story_point(writer: Writer, who: Character, roll: LastRoll, style: Style) -> None:
    if not why_cannot_spend_story_point(writer.game, who, roll.id):
        spend = SpendStoryPoint(character=who.id, roll=roll.id)
        writer.offer(
            Text("Spend a story point"), spend, PUSHING, style, who=who, hint=Text("It gives you one more success")
        )


@describe.register
def _story_point_spent(event: StoryPointSpent, writer: Writer) -> None:
    writer.say(Text("{who} spends a story point for a 6, and has {left} left.", who=event.who, left=event.left))


def say_pool(writer: Writer, pool: Pool) -> None:
    """The sum is behind "Details", unless someone asked for a change to it or it does not simply add up."""
    if len(pool.terms) == 1 and not pool.skill:
        return
    if any(term.by_hand for term in pool.terms) or total_of(pool.terms) < 1:
        writer.say(pool_sum(pool))
    else:
        writer.say_in_details(pool_sum(pool))


def count_of_successes(count: int) -> Plural:
    return Plural("{count} success", "{count} successes", count)


def say_passive_roll(writer: Writer, event: PassiveRoll) -> None:
    say_pool_dice(writer, event.base, event.stress)
    if event.pool:
        say_pool(writer, event.pool)
        writer.note_guesses(event.who, event.pool.guesses)


def _note_pool(writer: Writer, who: Character, pool: Pool) -> None:
    writer.note_guesses(who, pool.guesses)
    if pool.helpers_offered > MOST_HELPERS:
        writer.note(Text("Only {most} helpers count.", most=MOST_HELPERS))
    if not pool.helpers_offered:
        return
    if Panic.PARANOID in who.mind.panic_responses:
        writer.note(Text("{who} is Paranoid, and cannot be helped.", who=who))
    elif wary := [other for other in bystanders(writer.game, who) if Panic.PARANOID in other.mind.panic_responses]:
        writer.note(Text("These characters are Paranoid, and cannot help: {names}.", names=names(wary)))


@describe.register
def _stress_response(event: StressResponseRolled, writer: Writer) -> None:
    who, row = event.who, event.row
    terms = working(d6(event.die), event.terms)
    writer.say(Text("Stress response: {terms} = {total}", terms=terms, total=event.total))
    writer.note_guesses(who, event.guesses)
    writer.name_edition()
    if row is None:
        writer.say(Text("Nothing happens."))
        return
    writer.raise_tone(Tone.DANGER if row.word is StressResponse.MESS_UP else Tone.UNEASY)
    if event.blocked_by is row.word:
        writer.say(response_goes_on(who, row.word))
    elif event.blocked_by:
        writer.say(Text("The response “{response}” has no effect on someone who is Deflated.", response=row))
    else:
        if row.word is not StressResponse.MESS_UP:
            writer.add_outcome(upper(row), who)
        writer.say(captioned(row, row.effect))


@describe.register
def _bare_rolled(event: BareRolled, writer: Writer) -> None:
    roll = event.roll
    sixes = (roll.base + roll.stress).count(6)
    successes = count_of_successes(sixes)
    writer.head(
        Text("Pushed: {outcome}", outcome=successes) if event.pushed else successes,
        tone=Tone.RELIEF if sixes else Tone.UNEASY,
    )
    say_pool_dice(writer, roll.base, roll.stress)
    if 1 in roll.stress:
        writer.raise_tone(Tone.UNEASY)
        writer.say(Text("A stress die shows 1, so stress takes its toll and you cannot push."))
    elif not event.pushed:
        writer.offer(Text("Push"), PushBare(roll=roll.id), PUSHING, Style.HANDY if sixes else Style.ASKED)
    writer.note(Text("These dice were rolled without a character, so no sheet changes."))
