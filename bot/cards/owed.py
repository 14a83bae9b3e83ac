"""Who must act: the pings, the list of what is owed, and its buttons."""

from collections import defaultdict
from itertools import product

from ..rules.conditions.emotions import ChooseStance, Stance
from ..rules.prompts import Asked, Closed
from ..rules.state import Character, Prompt
from ..rules.stress.calls import OWED_ROLLS, RollForEveryone, RollOwed, SkipRolls
from ..rules.stress.responses import DropResponse
from ..rules.stress.trauma import TraumaRoll
from ..rules.terms import Fate, Owed
from ..rules.text import listed
from .card import Section, Style
from .writer import Writer, tell

_HEADINGS = {
    Owed.PANIC: "Must roll for panic",
    Owed.TRAUMA: "Must roll for trauma",
    Owed.DROP: "May drop a stress response",
    Owed.EMOTION: "Must choose",
}
_CALLS = {
    Owed.PANIC: "Roll for panic.",
    Owed.TRAUMA: "Roll for trauma.",
    Owed.DROP: "Pick a stress response to drop.",
    Owed.EMOTION: "Accept, reduce or resist?",
}


@tell.register
def _asked(event: Asked, card: Writer) -> None:
    card.shows_owed = True


@tell.register
def _closed(event: Closed, card: Writer) -> None:
    card.shows_owed = True
    if event.prompt.owed in OWED_ROLLS and event.fate is not Fate.DONE and card.game.uses_stress:
        verb = "is skipped" if event.fate is Fate.SKIPPED else "lapses"
        line = f"{event.who.name}'s owed {event.prompt.owed} roll {verb}."
        if line not in card.blocks[-1].lines[-1:]:
            card.say(line)


def show_owed(card: Writer, owed_before: set[int]) -> None:
    """List everything still owed, and ping only those who were not already asked."""
    prompts = card.game.open_prompts
    characters = {each.id: each for each in card.game.characters}
    by_kind: dict[Owed, dict[int, list[Prompt]]] = {owed: defaultdict(list) for owed in Owed}
    for prompt in prompts:
        by_kind[prompt.owed][prompt.character].append(prompt)
        if prompt.id not in owed_before:
            card.ping(characters[prompt.character], _CALLS[prompt.owed])
    for owed, debtors in by_kind.items():
        if debtors:
            entries = [_entry(characters[debtor], debts) for debtor, debts in debtors.items()]
            card.asks.append(Section(_HEADINGS[owed], (", ".join(entries),)))
        for debtor, debts in debtors.items():
            _offer(card, characters[debtor], debts)
    if rolls := [prompt.id for prompt in prompts if prompt.owed in OWED_ROLLS]:
        card.offer("Roll for everyone", RollForEveryone(newest=max(rolls)))
        card.offer("Skip rolls", SkipRolls(newest=max(rolls)))


def _entry(character: Character, debts: list[Prompt]) -> str:
    if debts[0].owed is Owed.EMOTION:
        return f"{character.name} ({listed(each.about or '' for each in debts)})"
    return character.name + (f" ×{len(debts)}" if len(debts) > 1 else "")


def _offer(card: Writer, character: Character, debts: list[Prompt]) -> None:
    name, oldest = character.name, debts[0]
    match oldest.owed:
        case Owed.PANIC:
            roll = RollOwed(character=character.id, prompt=oldest.id)
            card.offer(f"Roll for {name}", roll, "Roll for panic", Style.ASKED, who=character)
        case Owed.TRAUMA:
            trauma = TraumaRoll(character=character.id, prompt=oldest.id)
            card.offer(f"Trauma roll for {name}", trauma, "Roll for trauma", Style.ASKED, who=character)
        case Owed.EMOTION:
            for prompt, stance in product(debts, Stance):
                choice = ChooseStance(character=character.id, prompt=prompt.id, stance=stance)
                detail = f"{name}, {prompt.about}"
                card.offer(stance.value, choice, "Accept, reduce or resist", Style.ASKED, who=character, detail=detail)
        case Owed.DROP:
            for response in character.mind.stress_responses:
                drop = DropResponse(character=character.id, prompt=debts[-1].id, response=response)
                card.offer(f"Drop {response} for {name}", drop, "Drop a stress response", Style.IN_MENU)
