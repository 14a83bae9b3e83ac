"""Drawing an action over the card that was tapped, so that one roll or attack is one message."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from ..cards.core.card import CHOOSE, FOR_GM, MENU_OPTIONS, Card, Choice, Section, Style
from ..rules.alien.pushing import LetStand, Push
from ..rules.alien.stress.panic import PanicRolled
from ..rules.campaign.stored import Details, UndoTap
from ..rules.core.asking import Answer
from ..rules.core.command import Command
from ..rules.core.draft import Draft
from ..rules.scene.combat import NextTurn
from ..rules.scene.owed_rolls import RollForEveryone, SkipRolls
from ..rules.screen.panels import innermost
from ..rules.text import Text
from ..store import recent_cards
from ..store.database import Database
from .liveness import is_live
from .options import from_token, to_token

# Past either of these, the message would be too long to take in, so a new one is posted.
MOST_LINES, MOST_CHARACTERS = 20, 2500
# Every card makes its own of these.
_NEVER_CARRIED = (UndoTap, Details, NextTurn, RollForEveryone, SkipRolls)


@dataclass(frozen=True)
class KeptChoice:
    label: str
    token: str
    style: Style
    hint: str
    for_gm: bool


@dataclass(frozen=True)
class KeptCard:
    """What the store remembers of a public card."""

    lines: tuple[str, ...]
    notes: tuple[str, ...]
    choices: tuple[KeptChoice, ...]
    may_be_drawn_over: bool

    def live_choices(self, draft: Draft) -> list[Choice]:
        return [
            Choice(kept.label, command, FOR_GM if kept.for_gm else CHOOSE, kept.style, hint=kept.hint)
            for kept in self.choices
            if (command := from_token(kept.token)) and is_live(command, draft)
        ]


@dataclass(frozen=True)
class TappedCard:
    entry_id: int
    document: str
    drawn_over: bool  # A second, quick tap can come from a card that the first has already replaced.
    is_last: bool


_KEPT = TypeAdapter(KeptCard)


def read_kept(document: str) -> KeptCard:
    return _KEPT.validate_json(document)


def to_keep(card: Card) -> str | None:
    """The document to store, if a tap on the card may draw over it or ask for more of its choices."""
    continues = any(innermost(choice.command).continues_card for choice in card.choices)
    if card.private or not (continues or len(card.choices) > MENU_OPTIONS):
        return None
    choices = tuple(
        KeptChoice(label, to_token(choice.command), choice.style, choice.hint, choice.group is FOR_GM)
        for label, choice in card.labelled_choices()
    )
    # A death, a fall or a panic response keeps its title, and a file would be lost.
    may_be_drawn_over = not (card.gravity or card.attachment or card.chart)
    return _KEPT.dump_json(KeptCard(card.lasting_lines, card.notes, choices, may_be_drawn_over)).decode()


async def find_tapped(
    database: Database, game_id: int, controls: Collection[Command], is_last_message: bool
) -> TappedCard | None:
    """A card's Undo control holds the id of its log entry, and so tells which card it is."""
    undo = next((command for command in controls if isinstance(command, UndoTap)), None)
    recent = await database.read(recent_cards.read, game_id, undo.entry) if undo else None
    if not (undo and recent):
        return None
    return TappedCard(undo.entry, recent.document, recent.drawn_over, is_last_message and recent.is_newest)


def drawn_over(tapped: TappedCard | None, card: Card, command: Command, draft: Draft) -> Card | None:
    """The new card with what still matters of the tapped one, or None if it needs a message of its own."""
    if not (tapped and tapped.is_last and command.continues_card) or _needs_its_own_message(card, draft):
        return None
    earlier = read_kept(tapped.document)
    lines = (*earlier.lines, *card.text_lines())
    if not earlier.may_be_drawn_over or len(lines) > MOST_LINES or sum(map(len, lines)) > MOST_CHARACTERS:
        return None
    new_turn = isinstance(command, NextTurn)
    return replace(
        card,
        earlier=Section(card.language.say(Text("Before that")), earlier.lines) if earlier.lines else None,
        lasting_lines=(*earlier.lines, *card.lasting_lines),
        notes=card.notes if new_turn else tuple(dict.fromkeys([*card.notes, *earlier.notes])),
        choices=_merged_choices(card, earlier.live_choices(draft), new_turn),
    )


def _needs_its_own_message(card: Card, draft: Draft) -> bool:
    """An edit notifies nobody, so it will do only if the caller is the only one who is asked for anything."""
    pings_another = any(call.user != draft.user and not (call.only_as_gm and draft.is_gm) for call in card.calls)
    has_panic = any(isinstance(event, PanicRolled) for event in draft.events)
    return pings_another or has_panic or card.private or card.attachment is not None


def _merged_choices(card: Card, earlier: list[Choice], new_turn: bool) -> tuple[Choice, ...]:
    """A roll that is still asked for keeps its button. The tapped card's other choices move to the menu."""
    still_asked = [
        old for old in earlier if old.style is Style.ASKED and isinstance(old.command, Answer | Push | LetStand)
    ]
    asked = {choice.command for choice in still_asked}
    own = [choice for choice in _with_all_details(card, earlier) if choice.command not in asked]
    taken = {label for label, _ in card.labelled_choices()}
    others = [
        replace(old, style=Style.OPTIONAL)
        for old in earlier
        if not (old.command in asked or old.label in taken or isinstance(old.command, _NEVER_CARRIED))
        if old.group is FOR_GM or not new_turn
    ]
    return *still_asked, *own, *others


def _with_all_details(card: Card, earlier: list[Choice]) -> list[Choice]:
    """The card's choices, with a "Details" that covers the earlier actions on the message too."""
    old = next((choice for choice in earlier if isinstance(choice.command, Details)), None)
    undo = next((choice.command for choice in card.choices if isinstance(choice.command, UndoTap)), None)
    if not (old and undo and isinstance(old.command, Details)):
        return list(card.choices)
    others = [choice for choice in card.choices if not isinstance(choice.command, Details)]
    return [*others, replace(old, command=replace(old.command, last=undo.entry))]
