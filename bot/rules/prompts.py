"""Asking a player for something, and closing the question."""

from collections.abc import Iterable

from .action import CharacterEvent, Table
from .refusal import Refusal
from .state import Character, Prompt
from .terms import Fate, Owed

# Enough for every button of a full table's Scream to explain itself.
FATES_KEPT = 50
_NOUNS = {Owed.PANIC: "panic roll", Owed.TRAUMA: "trauma roll", Owed.DROP: "drop", Owed.EMOTION: "choice"}
_EXPLANATIONS = {
    Fate.DONE: "has already been made",
    Fate.SKIPPED: "was skipped by the GM",
    Fate.LAPSED: "has lapsed",
    None: "was undone, or settled long ago",
}


class Asked(CharacterEvent):
    prompt: Prompt


class Closed(CharacterEvent):
    prompt: Prompt
    fate: Fate


def ask(table: Table, character: Character, owed: Owed, about: str | None = None, modifier: int = 0) -> None:
    prompt = Prompt(table.new_id(), owed, character.id, table.game.clock, about, modifier)
    table.game.prompts.append(prompt)
    table.report(Asked(character, prompt))


def close(table: Table, character: Character, prompts: Iterable[Prompt], fate: Fate) -> None:
    game = table.game
    closing = {prompt.id: prompt for prompt in prompts}
    if not closing:
        return
    game.prompts = [prompt for prompt in game.prompts if prompt.id not in closing]
    fates = game.closed_prompts | dict.fromkeys(closing, fate)
    game.closed_prompts = dict(list(fates.items())[-FATES_KEPT:])
    table.events += [Closed(character, prompt, fate) for prompt in closing.values()]


def lapse(table: Table, character: Character, *kinds: Owed) -> None:
    for owed in kinds:
        close(table, character, table.game.owed_by(character, owed), Fate.LAPSED)


def take(table: Table, character: Character, owed: Owed, prompt_id: int) -> Prompt:
    """Use up the prompt that a button names, or say what became of it."""
    for prompt in table.game.owed_by(character, owed):
        if prompt.id == prompt_id:
            close(table, character, [prompt], Fate.DONE)
            return prompt
    explanation = _EXPLANATIONS[table.game.closed_prompts.get(prompt_id)]
    raise Refusal(f"That {_NOUNS[owed]} for {character.name} {explanation}. /status shows what is owed now.")
