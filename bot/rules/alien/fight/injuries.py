"""Critical injuries, and an android's damage."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Annotated

from ...core.asking import call_for_roll, close
from ...core.draft import Action, Draft
from ...core.event import CharacterEvent
from ...core.options import Help
from ...core.refusal import Refusal
from ...core.tiers import kill
from ...reading.completion import Suggest, Typing, Who
from ...reading.durations import DAY
from ...reading.matching import match_word
from ...reading.who import named_by_button, select, why_dead_or_object
from ...rulesets import Feature
from ...state import limits
from ...state.character import Character
from ...state.fight.vitals import Injury, InjuryTable
from ...state.game import Game
from ...state.prompts import DeathDebt, Fate, PanicDebt, Prompt, Shock, Witnessed
from ...state.words import Kind
from ...text import Phrase, Text
from ..editions.edition import INJURY_TABLES, edition_of, injury_row
from ..editions.rows import InjuryRow, TraumaRow
from ..stress.level import lose_stress, set_stress, stress_gain
from ..stress.people import why_helpless
from ..stress.trauma import gain_trauma


class Injured(CharacterEvent, public=True):
    row: InjuryRow
    totals: tuple[int, ...]
    injury: Injury | None
    day_dice: tuple[int, ...]


class Traumatised(CharacterEvent):
    totals: tuple[int, ...]
    row: TraumaRow


class InjuryEnded(CharacterEvent, public=True):
    row: InjuryRow


def table_for(game: Game, character: Character) -> InjuryTable:
    return InjuryTable.ANDROID if character.kind is Kind.ANDROID else edition_of(game).injuries.table


def holds(character: Character, row: InjuryRow) -> bool:
    return any(injury_row(injury) is row for injury in character.vitals.injuries)


def is_spared(game: Game, character: Character, row: InjuryRow) -> bool:
    """Whether they already have this injury, and cannot have it twice."""
    return holds(character, row) and (character.kind is Kind.ANDROID or not edition_of(game).injuries.can_repeat)


def roll_injury(draft: Draft, character: Character) -> None:
    table = table_for(draft.game, character)
    rows = INJURY_TABLES[table]
    totals: tuple[int, ...]
    if table is InjuryTable.ANDROID:
        # An android moves up past the rows it holds, where a human rolls again.
        face = draft.dice.roll(6)
        free = [row for row in rows if rows.lowest(row) >= face and not holds(character, row)]
        totals, row = (face,), free[0] if free else None
    else:
        totals, row = rows.roll_new(draft.dice.d66, partial(is_spared, draft.game, character))
    if row:
        suffer_injury(draft, character, table, row, totals)


def add_injury(character: Character, injury: Injury) -> None:
    if len(character.vitals.injuries) >= limits.INJURIES:
        full = Text("{who} cannot have more than {most} injuries. A GM can remove one with /injury remove.")
        raise Refusal(full.given(who=character, most=limits.INJURIES))
    character.vitals.injuries.append(injury)


def suffer_injury(
    draft: Draft, character: Character, table: InjuryTable, row: InjuryRow, totals: tuple[int, ...] = ()
) -> None:
    """Give an injury from a table, roll its healing time, and apply any death, stress or panic that it brings."""
    day_dice = draft.dice.pool(row.day_dice, 6)
    injury = None
    if row.held:
        injury = Injury(
            draft.new_id(),
            table,
            INJURY_TABLES[table].lowest(row),
            minutes_left=sum(day_dice) * DAY + row.minutes or None,
            awaits_surgery=row.surgery,
            limit=row.limit,
            costs_next_turn=row.loses_turn,
        )
        add_injury(character, injury)
    draft.report(Injured(character, row, totals, injury, day_dice))
    if row.kills:
        kill(draft, character)
    elif character.kind is Kind.PC and draft.game.includes(Feature.STRESS):
        _shock(draft, character, row)
        edition = edition_of(draft.game)
        if (
            edition.injuries.bring_panic
            and table is edition.injuries.table
            and not (why_helpless(draft.game, character) or character.away)
        ):
            call_for_roll(draft, character, PanicDebt(Witnessed(character.name, Shock.INJURY)))


def _shock(draft: Draft, character: Character, row: InjuryRow) -> None:
    """Apply the stress or trauma that an injury brings. This happens even to the Broken."""
    if row.clears_stress:
        lose_stress(draft, character, limits.STRESS)
    if row.stress:
        set_stress(draft, character, character.mind.stress + stress_gain(character, row.stress))
    if row.traumatises:
        totals, trauma = gain_trauma(draft, character)
        if trauma:
            draft.report(Traumatised(character, totals, trauma))


def death_rolls_owed(game: Game, character: Character, injury: Injury) -> list[Prompt]:
    return [prompt for prompt in game.owed_by(character) if prompt.debt == DeathDebt(injury.id)]


def end_injury(draft: Draft, character: Character, injury: Injury) -> None:
    character.vitals.injuries.remove(injury)
    draft.report(InjuryEnded(character, injury_row(injury)))
    close(draft, character, death_rolls_owed(draft.game, character, injury), Fate.DONE)


def _why_takes_no_injuries(character: Character) -> Text | None:
    creature = Text("{who} is a creature, and takes no critical injuries.", who=character)
    return why_dead_or_object(character) or (creature if character.kind is Kind.CREATURE else None)


def read_injury(draft: Draft, typed: str, rows: Mapping[InjuryRow, int], unknown: Text) -> InjuryRow:
    """By its name or its number."""
    numbered = [row for row, number in rows.items() if str(number) == typed.removeprefix("#")]
    return numbered[0] if numbered else match_word(draft.language, typed, rows, unknown)


def _all_injuries(typing: Typing) -> Iterable[Phrase]:
    game = typing.game
    return INJURY_TABLES[table_for(game, typing.subjects()[0]) if game.characters else edition_of(game).injuries.table]


def _held_injuries(typing: Typing) -> list[Phrase]:
    return [injury_row(injury) for who in typing.subjects() for injury in who.vitals.injuries]


class InjuryAdd(Action, slash="injury add", needs=Feature.ALIEN):
    help = Help("GM, ALIEN: give someone a critical injury, without changing their Health")
    title = Text("Critical injuries")
    instead = Text("Use /wound.")

    injury: Annotated[
        str | None, Help("The injury's name or number. Default: the bot rolls for it"), Suggest(_all_injuries)
    ] = None
    who: Who = None

    def is_live(self, draft: Draft) -> bool:
        character = named_by_button(draft.game, self.who)
        return not (character and character.dead)

    def apply(self, draft: Draft) -> None:
        def named_row(character: Character) -> InjuryRow | None:
            rows = INJURY_TABLES[table_for(draft.game, character)]
            numbers = {row: rows.lowest(row) for row in rows}
            unknown = Text("There is no injury called {typed}.")
            return read_injury(draft, self.injury, numbers, unknown) if self.injury else None

        def obstacle(character: Character) -> Text | None:
            row = None if _why_takes_no_injuries(character) else named_row(character)
            if row and is_spared(draft.game, character, row):
                return Text("{who} already has the injury “{injury}”.", who=character, injury=row)
            return _why_takes_no_injuries(character)

        for character in select(draft, self.who).unless(obstacle):
            if row := named_row(character):
                suffer_injury(draft, character, table_for(draft.game, character), row)
            else:
                roll_injury(draft, character)


class InjuryRemove(Action, slash="injury remove", needs=Feature.ALIEN):
    help = Help("GM, ALIEN: take a critical injury away")
    title = Text("Critical injuries")

    injury: Annotated[str, Help("The injury's name or number"), Suggest(_held_injuries)]
    who: Who = None

    def apply(self, draft: Draft) -> None:
        def unhurt(character: Character) -> Text | None:
            return None if character.vitals.injuries else Text("{who} has no critical injury.", who=character)

        for character in select(draft, self.who).unless(unhurt):
            held = {injury_row(injury): injury for injury in character.vitals.injuries}
            numbers = {row: injury.row for row, injury in held.items()}
            unknown = Text("{who} has no injury called {typed}.", who=character)
            end_injury(draft, character, held[read_injury(draft, self.injury, numbers, unknown)])
