"""Changing a game's edition, or its panic table, in the middle of play."""

from contextlib import ExitStack
from dataclasses import replace

from ..alien.editions.edition import edition_of
from ..alien.fight.declaring import leave_out_what_does_not_apply
from ..alien.fight.health import keeping_damage
from ..alien.stress.panic import end_panic
from ..core.asking import lapse
from ..core.draft import Draft
from ..core.event import Event
from ..core.language import Language
from ..core.refusal import Refusal
from ..reading.matching import spellings_in
from ..reading.spelling import fold_word
from ..rulesets import RulesName
from ..state.house_panic import HouseRow
from ..state.prompts import PanicDebt
from ..text import Named, Sense, Text

# What /table calls the game's panic table.
PANIC_TABLE = Named(Sense("name of a table", "panic"))


class EditionChanged(Event, public=True):
    pass


class PanicTableChanged(Event, public=True):
    pass


def set_rules(draft: Draft, rules: RulesName | None) -> None:
    """Change the rules. If that changes the ALIEN edition, all panic ends, since the editions' rows differ."""
    game = draft.game
    before = edition_of(game).name
    changes_edition = edition_of(replace(game, rules=rules, edition_at_rest=before)).name is not before
    with ExitStack() as changing:
        if changes_edition and game.characters:
            draft.report(EditionChanged())
            for character in game.characters:
                end_panic(draft, character, character.mind.panic)
                lapse(draft, character, PanicDebt)
                character.arms.next_burst = None
                changing.enter_context(keeping_damage(game, character))
        game.rules = rules
        game.edition_at_rest = RulesName.EVOLVED if game.ruleset.edition else before
    for attack in game.attacks if changes_edition else ():
        if attacker := game.character(attack.attacker):
            leave_out_what_does_not_apply(game, attacker, attack)


def names_the_panic_table(language: Language, typed: str | None) -> bool:
    known = (spellings_in(each, [PANIC_TABLE]) for group in language.understood() for each in group)
    return any(fold_word(typed or "") in spellings for spellings in known)


def set_panic_table(draft: Draft, rows: list[HouseRow]) -> None:
    """Use these rows, or the book's table if there are none. Panic that someone has keeps its own copy of its row."""
    if not (rows or draft.game.panic_table):
        raise Refusal(Text("This game already uses the book's panic table."))
    draft.game.panic_table = rows
    draft.report(PanicTableChanged())
