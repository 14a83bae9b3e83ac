"""Who must act: the pings, the list of what is owed, and its buttons."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from itertools import product

from ...rules.alien.fight.attacks import Defend
from ...rules.alien.fight.dying import DeathRoll
from ...rules.alien.stress.calls import OwedPanicRoll
from ...rules.alien.stress.responses import DropResponse
from ...rules.alien.stress.trauma import TraumaRoll
from ...rules.core.asking import Asked, Closed
from ...rules.scene.called_rolls import CalledRoll, RollCalled
from ...rules.scene.owed_rolls import RollForEveryone, SkipRolls
from ...rules.soulshards.emotions import ChooseStance, Stance
from ...rules.state.character import Character
from ...rules.state.prompts import (
    ROLL_DEBTS,
    DeathDebt,
    Debt,
    DefenceDebt,
    DropDebt,
    EmotionDebt,
    Fate,
    PanicDebt,
    Prompt,
    SkillDebt,
    TraumaDebt,
)
from ...rules.text import Listed, Phrase, Sense, Text, sentences
from ..alien.stress.panic import say_reason
from ..core.card import Group, Style
from ..core.phrases import bracketed, commas
from ..core.writer import Writer, describe
from ..soulshards.rolls import d12_skill_name


@dataclass(frozen=True)
class Wording:
    name: Text
    heading: Text
    call: Text
    group: Group
    # A roll that is skipped or cancelled is announced. Other prompts disappear silently.
    skipped: Text | None = None
    lapsed: Text | None = None


OWED: dict[type[Debt], Wording] = {
    PanicDebt: Wording(
        Sense("what is owed", "panic"),
        Text("Must roll for panic"),
        Text("Roll for panic."),
        Group(Text("Roll for panic")),
        Text("{who}'s owed panic roll is skipped."),
        Text("{who}'s owed panic roll lapses."),
    ),
    TraumaDebt: Wording(
        Sense("what is owed", "trauma"),
        Text("Must roll for trauma"),
        Text("Roll for trauma."),
        Group(Text("Roll for trauma")),
        Text("{who}'s owed trauma roll is skipped."),
        Text("{who}'s owed trauma roll lapses."),
    ),
    SkillDebt: Wording(
        Sense("what is owed", "skill roll"),
        Text("Must roll"),
        Text("The GM calls for a roll."),
        Group(Text("Make the roll")),
        Text("{who}'s called roll is skipped."),
        Text("{who}'s called roll lapses."),
    ),
    DefenceDebt: Wording(
        Sense("what is owed", "defence"),
        Text("May defend, for a quick action").in_first_edition(Text("May defend, for a fast action")),
        Text("You are attacked."),
        Group(Text("Defend, or take it")),
    ),
    DeathDebt: Wording(
        Sense("what is owed", "death roll"),
        Text("Must make a death roll"),
        Text("Make a death roll."),
        Group(Text("Death roll")),
        Text("{who}'s death roll is skipped."),
    ),
    DropDebt: Wording(
        Sense("what is owed", "drop"),
        Text("May drop a stress response"),
        Text("Pick a stress response to drop."),
        Group(Text("Drop a stress response")),
    ),
    EmotionDebt: Wording(
        Sense("what is owed", "emotion"),
        Text("Must choose"),
        Text("Accept, reduce or resist?"),
        Group(Text("Accept, reduce or resist")),
    ),
}


@describe.register
def _asked(event: Asked, writer: Writer) -> None:
    writer.shows_owed = True


@describe.register
def _roll_called(event: RollCalled, writer: Writer) -> None:
    call = event.call
    writer.head(Text("Roll {skill}", skill=d12_skill_name(call.skill)))
    say_reason(writer, call.reason)
    if call.kind:
        writer.say(Text("Kind of check: {kind}", kind=call.kind))
    if call.modifier:
        writer.say(Text("Modifier {modifier:signed}", modifier=call.modifier))
    if call.dl is not None:
        writer.say(Text("Difficulty {dl}", dl=call.dl))


@describe.register
def _closed(event: Closed, writer: Writer) -> None:
    writer.shows_owed = True
    for kind in dict.fromkeys(type(prompt.debt) for prompt in event.prompts if writer.game.asks_for(prompt.debt)):
        if missed := {Fate.SKIPPED: OWED[kind].skipped, Fate.LAPSED: OWED[kind].lapsed}.get(event.fate):
            writer.say(missed.given(who=event.who))


def show_owed(writer: Writer, owed_before: Collection[int]) -> None:
    """List everything still owed, and ping only those who were not already asked."""
    prompts = writer.game.prompts
    characters = {character.id: character for character in writer.game.characters}
    by_kind: dict[type[Debt], dict[int, list[Prompt]]] = {kind: defaultdict(list) for kind in OWED}
    for prompt in prompts:
        by_kind[type(prompt.debt)][prompt.character].append(prompt)
        if prompt.id not in owed_before:
            ping = writer.ping_whoever_plays if isinstance(prompt.debt, DefenceDebt) else writer.ping
            ping(characters[prompt.character], OWED[type(prompt.debt)].call)
    for kind, debtors in by_kind.items():
        if debtors:
            writer.ask(OWED[kind].heading, commas(_entry(characters[debtor], owed) for debtor, owed in debtors.items()))
        for debtor, owed in debtors.items():
            offer_owed(writer, characters[debtor], owed)
    if any(isinstance(prompt.debt, ROLL_DEBTS) for prompt in prompts):
        writer.offer(Text("Roll for everyone"), RollForEveryone(newest=writer.last_id))
        writer.offer(Text("Skip rolls"), SkipRolls(newest=writer.last_id))


def _entry(who: Character, owed: list[Prompt]) -> Phrase:
    if emotions := [prompt.debt.emotion for prompt in owed if isinstance(prompt.debt, EmotionDebt)]:
        return bracketed(who, Listed(emotions))
    if skills := [prompt.debt.skill for prompt in owed if isinstance(prompt.debt, SkillDebt)]:
        return bracketed(who, Listed(skills))
    return sentences(who, f"×{len(owed)}") if len(owed) > 1 else who


def offer_owed(writer: Writer, who: Character, owed: list[Prompt]) -> None:
    """`owed` is one character's prompts of one kind, oldest first."""
    oldest = owed[0]
    offer = partial(writer.offer, group=OWED[type(oldest.debt)].group, style=Style.ASKED, who=who)
    match oldest.debt:
        case PanicDebt():
            offer(Text("Roll for {who}", who=who), OwedPanicRoll(character=who.id, prompt=oldest.id))
        case TraumaDebt():
            offer(Text("Trauma roll for {who}", who=who), TraumaRoll(character=who.id, prompt=oldest.id))
        case SkillDebt(skill):
            offer(
                Text("Roll {skill} for {who}", skill=d12_skill_name(skill), who=who),
                CalledRoll(character=who.id, prompt=oldest.id),
            )
        case DeathDebt():
            offer(Text("Death roll for {who}", who=who), DeathRoll(character=who.id, prompt=oldest.id))
        case DefenceDebt(attack_id):
            attack = writer.game.attack(attack_id)
            answer = partial(Defend, character=who.id, prompt=oldest.id)
            offer(Text("Defend") if attack and attack.close else Text("Dodge"), answer(rolls=True))
            offer(Text("Take it"), answer(rolls=False))
        case EmotionDebt():
            for prompt, stance in product(owed, Stance):
                assert isinstance(prompt.debt, EmotionDebt)
                choice = ChooseStance(character=who.id, prompt=prompt.id, stance=stance)
                offer(stance, choice, detail=commas([who, prompt.debt.emotion]))
        case DropDebt():
            for response in who.mind.stress_responses:
                drop = DropResponse(character=who.id, prompt=owed[-1].id, response=response)
                offer(Text("Drop {response} for {who}", response=response, who=who), drop, style=Style.IN_MENU)
