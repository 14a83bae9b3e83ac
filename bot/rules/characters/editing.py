"""Changing a character's sheet."""

from copy import deepcopy
from dataclasses import replace
from typing import Annotated

from ..alien.adjacency import part_from_all
from ..alien.androids import drop_the_disguise, drop_what_the_kind_lacks, is_secret_android, warn_if_inhuman
from ..core.asking import lapse
from ..core.command import Access
from ..core.draft import Action, Draft
from ..core.event import BeforeAndAfter, CharacterEvent, Event
from ..core.options import NAME, Help
from ..core.refusal import Refusal
from ..reading.block_reader import StatBlock
from ..reading.completion import Who
from ..reading.names import require_free_name
from ..reading.who import select
from ..state.character import Character
from ..state.prompts import CALLED_DEBTS, Debt
from ..state.stats import Stat, range_of
from ..state.words import Kind
from ..text import Joined, Text, quoted
from .hiding import Hidden, hide, reveal
from .roster import Attacks, Player, Resolve, Stats, table_name_for
from .sheets import lone_signed_stat, take_block, typed_block


class Edited(BeforeAndAfter):
    stats: tuple[Stat, ...]

    def without_numbers(self) -> Event | None:
        return None if self.who == self.before else Edited(self.who, self.before, stats=())


class LeftWithoutRolling(CharacterEvent):
    """A player took their character out of the scene while a roll was due, so the GM is told."""

    calls: tuple[Debt, ...]


def _leave_the_scene(draft: Draft, character: Character) -> None:
    called = [
        prompt.debt for prompt in draft.game.owed_by(character, *CALLED_DEBTS) if draft.game.asks_for(prompt.debt)
    ]
    lapse(draft, character, *CALLED_DEBTS)
    part_from_all(draft.game, character)
    if called and not draft.is_gm:
        draft.report(LeftWithoutRolling(character, tuple(called)))


def _change_kind(draft: Draft, character: Character, kind: Kind) -> None:
    unmasked = kind is Kind.ANDROID and is_secret_android(draft.outside_undo, character)
    character.kind = kind
    if unmasked:
        drop_the_disguise(draft, character)
    else:
        drop_what_the_kind_lacks(draft, character)


class CharacterEdit(Action, slash="character edit", access=Access.PLAYER):
    help = Help("Change a sheet")
    title = Text("Sheets edited")
    may_be_long = True

    who: Who = None
    name: Annotated[str | None, NAME, Help("A new name")] = None
    resolve: Resolve = None
    stats: Stats = None
    player: Player = None
    away: Annotated[
        bool | None, Help("Choose True if they leave the scene. Group commands and panic rolls then skip them")
    ] = None
    kind: Annotated[Kind | None, Help("GM: what kind of character it is")] = None
    attacks: Attacks = None
    hidden: Hidden = None

    def apply(self, draft: Draft) -> None:
        """Change each thing that was given, on each character who is named."""
        if self.player:
            draft.require_gm(Text("Only a GM can change who plays a character."))
        if self.kind:
            draft.require_gm(Text("Only a GM can change what kind of character someone is."))
        selection = select(draft, self.who)
        self._question_a_sign(draft, selection.characters)
        block = self._block(draft, selection.characters[0])
        if self == CharacterEdit(who=self.who):
            raise Refusal(Text("Say what to change, such as `name`, `stats` or `away`."))
        for character in [selection.one()] if self.name else selection.characters:
            draft.report(Edited(character, deepcopy(character), tuple(block.stats)))
            if self.name:
                require_free_name(draft, self.name, renaming=character)
                character.name = self.name
            character.player = self.player or character.player
            take_block(draft, character, block)
            if self.kind and self.kind is not character.kind:
                _change_kind(draft, character, self.kind)
            if block.stats:
                warn_if_inhuman(draft, character)
            if self.attacks:
                character.arms.table = table_name_for(draft, character.kind, self.attacks)
            if self.hidden or (character.hidden and self.hidden is None):
                hide(draft, character)
            elif character.hidden:
                reveal(draft, character)
            if self.away is not None:
                character.away = self.away
            if self.away:
                _leave_the_scene(draft, character)

    def _question_a_sign(self, draft: Draft, characters: list[Character]) -> None:
        """For a stat that is already on the sheet, `mobility +1` could add 1 or set it to 1."""
        lone = lone_signed_stat(draft, self.stats)
        if lone is None or not any(lone[0] in character.stats for character in characters):
            return
        (stat, number), (lowest, highest) = lone, range_of(lone[0])
        totals = {character.stats.get(stat, 0) + number for character in characters}
        meanings = [
            *(
                (Text("Change it by {number:signed}, to {total}", number=number, total=total), total)
                for total in totals
                if len(totals) == 1
            ),
            (Text("Set it to {number}", number=number), number),
        ]
        raise Refusal(
            Text(
                "{typed} could change {stat} by that much, or set it to that number. Which do you mean?",
                typed=quoted(self.stats or ""),
                stat=stat,
            ),
            [
                (label, replace(self, stats=f"{stat} {value}"))
                for label, value in meanings
                if lowest <= value <= highest
            ],
        )

    def _block(self, draft: Draft, character: Character) -> StatBlock:
        return typed_block(draft, self.stats, self.resolve)


class EditSheet(CharacterEdit, tap="edit", access=Access.PLAYER):
    """The sheet's form, which starts with what is there."""

    def form_values(self, draft: Draft) -> dict[str, str]:
        character = select(draft, self.who).one()
        played = (Joined(" ", pair) for pair in character.stats.items() if draft.game.plays_stat(pair[0]))
        return {"name": character.name, "stats": draft.language.say(Joined(", ", played))}

    def _block(self, draft: Draft, character: Character) -> StatBlock:
        """Keep only the stats that were changed, because setting a pool again would refill it."""
        block = super()._block(draft, character)
        block.stats = {
            stat: value
            for stat, value in block.stats.items()
            if character.stats.get(stat) != value or stat in block.signed
        }
        return block
