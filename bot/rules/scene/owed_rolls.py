"""The buttons "Roll for everyone" and "Skip rolls", with which the GM settles every roll on a card at once."""

from ..alien.fight.attacks import Defend
from ..alien.fight.dying import DeathRoll
from ..alien.stress.calls import OwedPanicRoll
from ..alien.stress.trauma import TraumaRoll
from ..alien.survival.hardship_rolls import HardshipRoll
from ..core.asking import close
from ..core.draft import Action, Draft
from ..core.refusal import Refusal
from ..soulshards.attacks import AnswerBlow
from ..state.game import Game
from ..state.prompts import ROLL_DEBTS, DeathDebt, DefenceDebt, Fate, HardshipDebt, PanicDebt, Prompt, SkillDebt
from ..text import Text
from .called_rolls import CalledRoll


def _rolls_on_card(draft: Draft, posted: int) -> list[Prompt]:
    """The rolls that were owed when a card was posted, and still are. `posted` is the latest id at that moment."""
    absences = [absence for absence in draft.outside_undo.absences if absence.since <= posted < absence.until]
    absent = {prompt_id for absence in absences for prompt_id in absence.prompts}
    owed = [prompt for prompt in draft.game.open_prompts if isinstance(prompt.debt, ROLL_DEBTS)]
    return [prompt for prompt in owed if prompt.id <= posted and prompt.id not in absent]


def _require_rolls_on_card(draft: Draft, posted: int) -> list[Prompt]:
    if rolls := _rolls_on_card(draft, posted):
        return rolls
    raise Refusal(
        Text("Nobody has to make the rolls on that card any more. Use /status to see what the game is waiting for.")
    )


def _rolling_of(game: Game, prompt: Prompt) -> Action:
    match prompt.debt:
        case PanicDebt():
            return OwedPanicRoll(character=prompt.character, prompt=prompt.id)
        case SkillDebt():
            return CalledRoll(character=prompt.character, prompt=prompt.id)
        case DeathDebt():
            return DeathRoll(character=prompt.character, prompt=prompt.id)
        case HardshipDebt():
            return HardshipRoll(character=prompt.character, prompt=prompt.id)
        case DefenceDebt(attack) if game.d12_attack(attack):
            return AnswerBlow(character=prompt.character, prompt=prompt.id, defends=False)
        case DefenceDebt():
            return Defend(character=prompt.character, prompt=prompt.id, rolls=False)
    return TraumaRoll(character=prompt.character, prompt=prompt.id)


class RollForEveryone(Action, tap="rollall"):
    title = Text("Rolls for everyone")
    may_be_long = True

    newest: int

    def is_live(self, draft: Draft) -> bool:
        return bool(_rolls_on_card(draft, self.newest))

    def apply(self, draft: Draft) -> None:
        for prompt in _require_rolls_on_card(draft, self.newest):
            # An earlier roll may have left them Catatonic, or Dead.
            if prompt in draft.game.prompts:
                _rolling_of(draft.game, prompt).apply(draft)


class SkipRolls(Action, tap="skipall"):
    title = Text("Rolls skipped")

    newest: int

    def is_live(self, draft: Draft) -> bool:
        return bool(_rolls_on_card(draft, self.newest))

    def apply(self, draft: Draft) -> None:
        rolls = _require_rolls_on_card(draft, self.newest)
        for character in draft.game.characters:
            close(draft, character, [prompt for prompt in rolls if prompt.character == character.id], Fate.SKIPPED)
