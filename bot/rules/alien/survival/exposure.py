"""Gaining and losing a hardship. What it does in between is in `hardship_rolls.py`."""

from ...core.asking import close
from ...core.common_events import TierChanged
from ...core.draft import Draft
from ...core.tiers import change_tier, set_tier
from ...reading.durations import SHIFT
from ...state.afflictions import Affliction, Condition
from ...state.character import Character
from ...state.fight.vitals import Exposure
from ...state.game import Game
from ...state.prompts import Fate, HardshipDebt, Prompt
from ...state.words import Kind
from ...text import Text
from ..editions.edition import can_suffer, hardship_called, running_hardships


def why_untouched(game: Game, character: Character, condition: Affliction) -> Text | None:
    hardship = hardship_called(game, condition)
    if hardship is None or can_suffer(character, hardship):
        return None
    if character.kind is Kind.ANDROID:
        return Text("{who} is an android, so the only hardship that harms them is Radiation.", who=character)
    return Text("{who} is not a person, and so suffers no hardships.", who=character)


def exposure_to(character: Character, condition: Affliction) -> Exposure | None:
    return next((exposure for exposure in character.vitals.exposures if exposure.condition == condition), None)


def hardship_rolls_owed(game: Game, character: Character, condition: Affliction) -> list[Prompt]:
    return [
        prompt
        for prompt in game.owed_by(character)
        if isinstance(prompt.debt, HardshipDebt) and prompt.debt.condition == condition
    ]


def fatigue_from_hardship(draft: Draft, character: Character, condition: Affliction) -> None:
    set_tier(draft, character, Condition.FATIGUED, 1, Text("from {affliction}", affliction=condition))
    character.vitals.fatigued_by_hardship = True


def follow_hardship_change(draft: Draft, change: TierChanged, correction: bool) -> None:
    """Start a hardship's clock when it is gained, and take back what it brought when it is removed."""
    character, condition = change.who, change.affliction
    if not change.before and (hardship := hardship_called(draft.game, condition)):
        character.vitals.exposures.append(Exposure(condition))
        if hardship.fatigues_at_once and not (correction or character.body.tier(Condition.FATIGUED)):
            fatigue_from_hardship(draft, character, condition)
    if change.after:
        return
    if condition is Condition.FATIGUED:
        character.vitals.fatigued_by_hardship = False
    if condition is Condition.UNCONSCIOUS:
        for each in character.vitals.exposures:
            each.put_them_to_sleep = False
    if exposure := exposure_to(character, condition):
        _end_exposure(draft, character, exposure)


def _end_exposure(draft: Draft, character: Character, exposure: Exposure) -> None:
    vitals = character.vitals
    vitals.exposures.remove(exposure)
    close(draft, character, hardship_rolls_owed(draft.game, character, exposure.condition), Fate.LAPSED)
    if exposure.put_them_to_sleep:
        set_tier(draft, character, Condition.UNCONSCIOUS, 0)
        set_tier(draft, character, Condition.UNAWARE, 0)
    if vitals.fatigued_by_hardship and not running_hardships(draft.game, character):
        vitals.fatigued_by_hardship = False
        change_tier(draft, character, Condition.FATIGUED, -1)


def cancel_idle_hardship_rolls(draft: Draft) -> None:
    """After any action: a hardship may have stopped running, because the rules or someone's kind have changed."""
    game = draft.game
    debtors = {prompt.character for prompt in game.prompts if isinstance(prompt.debt, HardshipDebt)}
    for character in game.characters:
        if character.id in debtors:
            running = [exposure for exposure, _ in running_hardships(game, character)]
            for idle in (exposure for exposure in character.vitals.exposures if exposure not in running):
                close(draft, character, hardship_rolls_owed(game, character, idle.condition), Fate.LAPSED)


def sleep_it_off(draft: Draft, character: Character, minutes: int) -> None:
    """Call this before the time of a rest passes, so that nobody rolls for lack of sleep while they sleep."""
    for exposure, hardship in running_hardships(draft.game, character):
        if hardship.sleep_ends_it and minutes >= SHIFT:
            set_tier(draft, character, exposure.condition, 0, Text("a shift of rest"))
