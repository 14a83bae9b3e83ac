"""Who must act: the pings, the list of what is owed, and its buttons."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import product

from ...rules.alien.editions.edition import hardship_called, holding_down
from ...rules.alien.fight.attacks import Defend
from ...rules.alien.fight.dying import DeathRoll
from ...rules.alien.stress.calls import OwedPanicRoll
from ...rules.alien.stress.responses import DropResponse
from ...rules.alien.stress.trauma import TraumaRoll
from ...rules.alien.survival.hardship_rolls import HardshipRoll
from ...rules.core.asking import Asked, Closed, LeftUnanswered
from ...rules.core.common_events import AttackDropped
from ...rules.rulesets import Feature
from ...rules.scene.called_rolls import CalledRoll, RollCalled
from ...rules.scene.owed_rolls import RollForEveryone, SkipRolls
from ...rules.soulshards.attacks import AnswerBlow
from ...rules.soulshards.emotions import ChooseStance, Stance
from ...rules.state.character import Character
from ...rules.state.game import Game
from ...rules.state.prompts import (
    ROLL_DEBTS,
    DeathDebt,
    Debt,
    DefenceDebt,
    DropDebt,
    EmotionDebt,
    Fate,
    HardshipDebt,
    PanicDebt,
    Prompt,
    SkillDebt,
    TraumaDebt,
)
from ...rules.state.stats import Stat
from ...rules.text import Listed, Phrase, Sense, Text, sentences
from ..alien.stress.panic import say_reason
from ..core.card import Group, Place, Style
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


# With more than this, a character's entry gives only the number of rolls.
HARDSHIPS_NAMED = 2
HIT_IS_TAKEN = Text("The target then takes the hit without defending.")

OWED: dict[type[Debt], Wording] = {
    PanicDebt: Wording(
        Sense("something that the game is waiting for", "panic roll"),
        Text("Must roll for panic"),
        Text("Roll for panic for {who}."),
        Group(Text("Roll for panic"), Place.FIRST),
        Text("{who}'s panic roll is skipped."),
        Text("{who} no longer has to roll for panic."),
    ),
    TraumaDebt: Wording(
        Sense("something that the game is waiting for", "trauma roll"),
        Text("Must roll for trauma"),
        Text("Make a trauma roll for {who}."),
        Group(Text("Roll for trauma"), Place.FIRST),
        Text("{who}'s trauma roll is skipped."),
        Text("{who} no longer has to roll for trauma."),
    ),
    SkillDebt: Wording(
        Sense("something that the game is waiting for", "skill roll"),
        Text("Must roll"),
        Text("The GM asks you to roll for {who}."),
        Group(Text("Make the roll"), Place.FIRST),
        Text("{who}'s skill roll is skipped."),
        Text("{who} no longer has to make the roll that the GM asked for."),
    ),
    DefenceDebt: Wording(
        Sense("something that the game is waiting for", "defence"),
        Text("May defend (it costs a quick action)").in_first_edition(Text("May defend (it costs a fast action)")),
        Text("{who} is attacked. Defend, or take the hit?"),
        Group(Text("Defend, or take it"), Place.FIRST),
    ),
    DeathDebt: Wording(
        Sense("something that the game is waiting for", "death roll"),
        Text("Must make a death roll"),
        Text("Make a death roll for {who}."),
        Group(Text("Death roll"), Place.FIRST),
        Text("{who}'s death roll is skipped."),
    ),
    HardshipDebt: Wording(
        Sense("something that the game is waiting for", "roll against a hardship"),
        Text("Must roll against a hardship"),
        Text("Roll against a hardship for {who}."),
        Group(Text("Roll against a hardship"), Place.FIRST),
        Text("{who}'s roll against the hardship is skipped."),
    ),
    DropDebt: Wording(
        Sense("something that the game is waiting for", "stress response to drop"),
        Text("May drop a stress response"),
        Text("Pick a stress response for {who} to drop."),
        Group(Text("Drop a stress response"), Place.FIRST),
    ),
    EmotionDebt: Wording(
        Sense("something that the game is waiting for", "choice about an emotion"),
        Text("Must choose"),
        Text("Does {who} accept, reduce or resist the emotion?"),
        Group(Text("Accept, reduce or resist"), Place.FIRST),
    ),
}


@describe.register
def _asked(event: Asked, writer: Writer) -> None:
    writer.asked_debts.add(type(event.prompt.debt))


@describe.register
def _roll_called(event: RollCalled, writer: Writer) -> None:
    call = event.call
    writer.head(Text("Roll {skill}", skill=d12_skill_name(call.skill)))
    say_reason(writer, call.reason)
    if (contest := writer.game.contest(call.contest)) and (opponent := writer.game.character(contest.opponent)):
        writer.say(Text("The best roll must beat {who}'s {skill}.", who=opponent, skill=contest.skill))
    if call.kind:
        writer.say(Text("Kind of check: {kind}", kind=call.kind))
    if call.modifier:
        writer.say(Text("Modifier {modifier:signed}", modifier=call.modifier))
    if call.dl is not None:
        writer.say(Text("Difficulty {dl}", dl=call.dl))


@describe.register
def _closed(event: Closed, writer: Writer) -> None:
    writer.asked_debts |= {type(prompt.debt) for prompt in event.prompts}
    for kind in dict.fromkeys(type(prompt.debt) for prompt in event.prompts if writer.game.asks_for(prompt.debt)):
        if missed := {Fate.SKIPPED: OWED[kind].skipped, Fate.LAPSED: OWED[kind].lapsed}.get(event.fate):
            writer.say(missed.given(who=event.who))


@describe.register
def _left_unanswered(event: LeftUnanswered, writer: Writer) -> None:
    writer.say(Text("{who} had not answered the attack yet, and so makes no defence.", who=event.who))


def show_owed(writer: Writer, owed_before: Collection[int]) -> None:
    """Ask for the kinds of roll that this card is about, and ping only those who were not already asked.

    Whatever else the game is waiting for gets one line, and its buttons go in the menu.
    """
    prompts = writer.game.prompts
    characters = {character.id: character for character in writer.game.characters}
    by_kind: dict[type[Debt], dict[int, list[Prompt]]] = {kind: defaultdict(list) for kind in OWED}
    for prompt in prompts:
        by_kind[type(prompt.debt)][prompt.character].append(prompt)
        if prompt.id not in owed_before:
            who = characters[prompt.character]
            ping = writer.ping_whoever_plays if isinstance(prompt.debt, DefenceDebt) else writer.ping
            is_dying = isinstance(prompt.debt, HardshipDebt) and prompt.debt.condition in holding_down(writer.game, who)
            ping(who, OWED[DeathDebt if is_dying else type(prompt.debt)].call.given(who=who))

    elsewhere: list[Phrase] = []
    for kind, debtors in by_kind.items():
        is_asked = writer.shows_owed or kind in writer.asked_debts
        if debtors and is_asked:
            writer.ask(
                _heading(writer.game, kind),
                commas(_entry(characters[debtor], owed) for debtor, owed in debtors.items()),
            )
        for debtor, owed in debtors.items():
            offer_owed(writer, characters[debtor], owed, Style.ASKED if is_asked else Style.IN_MENU)
            elsewhere += [] if is_asked else [bracketed(characters[debtor], OWED[kind].name)]
    if elsewhere:
        writer.ask(Text("Also waiting for"), commas(elsewhere))
    if any(isinstance(prompt.debt, ROLL_DEBTS) for prompt in prompts):
        _offer_to_settle_all(writer)


def _heading(game: Game, kind: type[Debt]) -> Text:
    """Only in ALIEN does a defence cost an action."""
    is_d12 = kind is DefenceDebt and not (game.attacks and game.includes(Feature.ALIEN))
    return Text("May defend") if is_d12 else OWED[kind].heading


def awaits_a_defence(game: Game) -> bool:
    return any(isinstance(prompt.debt, DefenceDebt) for prompt in game.prompts)


def _offer_to_settle_all(writer: Writer) -> None:
    roll, skip = RollForEveryone(newest=writer.last_id), SkipRolls(newest=writer.last_id)
    if awaits_a_defence(writer.game):
        writer.offer(Text("Roll for everyone"), roll, style=Style.IN_MENU, hint=HIT_IS_TAKEN)
        writer.offer(Text("Skip rolls"), skip, style=Style.IN_MENU, hint=HIT_IS_TAKEN)
    else:
        is_handy = writer.shows_owed or writer.asked_debts & {PanicDebt, SkillDebt, TraumaDebt, HardshipDebt}
        writer.offer(Text("Roll for everyone"), roll, style=Style.HANDY if is_handy else Style.OPTIONAL)
        writer.offer(Text("Skip rolls"), skip)


def _entry(who: Character, owed: list[Prompt]) -> Phrase:
    if emotions := [prompt.debt.emotion for prompt in owed if isinstance(prompt.debt, EmotionDebt)]:
        return bracketed(who, Listed(emotions))
    if skills := [prompt.debt.skill for prompt in owed if isinstance(prompt.debt, SkillDebt)]:
        return bracketed(who, Listed(skills))
    hardships = Counter(prompt.debt.condition for prompt in owed if isinstance(prompt.debt, HardshipDebt))
    if 0 < len(hardships) <= HARDSHIPS_NAMED:
        return bracketed(who, commas(_times(condition, count) for condition, count in hardships.items()))
    return _times(who, len(owed))


def _times(name: Phrase, count: int) -> Phrase:
    return sentences(name, f"×{count}") if count > 1 else name


def _hardship_buttons(game: Game, who: Character, owed: list[Prompt]) -> Iterable[tuple[Text, Prompt]]:
    """One for each kind of roll, with the oldest prompt of that kind."""
    buttons: dict[Stat | None, tuple[Text, Prompt]] = {}
    for prompt in owed:
        assert isinstance(prompt.debt, HardshipDebt)
        hardship = hardship_called(game, prompt.debt.condition)
        skill = hardship.skill if hardship and prompt.debt.condition not in holding_down(game, who) else None
        label = Text("Roll {skill} for {who}", skill=skill) if skill else Text("Death roll for {who}")
        buttons.setdefault(skill, (label.given(who=who), prompt))
    return buttons.values()


def offer_owed(writer: Writer, who: Character, owed: list[Prompt], style: Style = Style.ASKED) -> None:
    """`owed` is one character's prompts of one kind, oldest first."""
    oldest = owed[0]
    offer = partial(writer.offer, group=OWED[type(oldest.debt)].group, style=style, who=who)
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
        case HardshipDebt():
            for label, prompt in _hardship_buttons(writer.game, who, owed):
                offer(label, HardshipRoll(character=who.id, prompt=prompt.id))
        case DeathDebt():
            offer(Text("Death roll for {who}", who=who), DeathRoll(character=who.id, prompt=oldest.id))
        case DefenceDebt(attack_id) if writer.game.d12_attack(attack_id):
            offer(Text("Defend"), AnswerBlow(character=who.id, prompt=oldest.id, defends=True))
            offer(Text("Take it"), AnswerBlow(character=who.id, prompt=oldest.id, defends=False))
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
                offer(Text("Drop {response} for {who}", response=response, who=who), drop)


@describe.register
def _dropped(event: AttackDropped, writer: Writer) -> None:
    writer.head(Text("{who}'s attack comes to nothing", who=event.who), event.who, stands_alone=True)
