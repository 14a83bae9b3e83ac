"""Putting stats on a sheet, with the gear, talents and notes of a pasted stat block."""

from dataclasses import replace

from ..alien.fight.gear import carry, thing_called
from ..alien.fight.health import keeping_damage
from ..alien.fight.talents import learn, talent_called, why_cannot_learn
from ..core.draft import Draft
from ..core.event import CharacterEvent, Event
from ..core.refusal import Refusal
from ..core.view import View
from ..reading.block_reader import StatBlock
from ..reading.gear import split_asides
from ..reading.spelling import fold
from ..reading.stat_block import read_stat_block
from ..reading.stats import as_played, put_once, read_typed_line
from ..rulesets import Feature
from ..soulshards.blows import resize_pool
from ..state import limits
from ..state.character import Character, Note
from ..state.fight.gear import Thing
from ..state.fight.talents import Talent
from ..state.stats import POOLS, TALLIES, Stat, range_of
from ..text import Text
from .gear import new_thing
from .notes import add_note


class BlockRead(CharacterEvent):
    """What a pasted stat block gave besides stats."""

    gear: tuple[Thing, ...]
    talents: tuple[Talent | str, ...]
    notes: tuple[Note, ...]  # Only those that are not secret.
    left_out: tuple[str, ...]


class SecretsKept(CharacterEvent):
    """The text of a pasted stat block that the table is not shown."""

    notes: tuple[Note, ...]
    no_room: tuple[str, ...]

    def for_players(self, view: View) -> Event | None:
        is_their_player = view.audience.user is not None and view.audience.user == self.who.player
        return self if is_their_player and not any(note.gm_only for note in self.notes) else None


def typed_block(draft: Draft, stats: str | None, resolve: int | None) -> StatBlock:
    block = read_stat_block(draft, stats or "")
    if resolve is not None:
        put_once(block.stats, as_played(draft, Stat.RESOLVE), resolve)
    return block


def take_block(draft: Draft, character: Character, block: StatBlock) -> None:
    """Pasting a block twice adds nothing twice. What there is no room for is left out, and the card says so."""
    left_out = list(block.left_out)
    write_stats(draft, character, block.stats | _new_tallies(character, block))
    gear = _take_gear(draft, character, [*block.attacks, *(new_thing(draft, name) for name in block.gear)], left_out)
    talents = _take_talents(draft, character, block.talents, left_out)
    # These secrets are never left out: a full sheet refuses them. A player has already read whatever they paste.
    secrets = [_note_once(draft, character, text, secret=True, gm_only=draft.is_gm) for text in block.gm_notes]
    secrets += [_note_once(draft, character, text, secret=True) for text in block.agendas]
    notes = _take_notes(draft, character, block.notes, left_out, secret=False)
    no_room: list[str] = []
    secrets += _take_notes(draft, character, block.other_prose, no_room, secret=True)
    if gear or talents or notes or left_out:
        draft.report(BlockRead(character, tuple(gear), tuple(talents), tuple(notes), tuple(left_out)))
    if secrets or no_room:
        draft.report(SecretsKept(character, tuple(secrets), tuple(no_room)))


def _new_tallies(character: Character, block: StatBlock) -> dict[Stat, int]:
    """`xp +5` adds to what is on the sheet."""
    totals = {
        stat: character.stat(stat) + block.stats[stat]
        for stat in TALLIES
        if stat in block.signed and stat in block.stats
    }
    for stat, total in totals.items():
        lowest, highest = range_of(stat)
        if not lowest <= total <= highest:
            beyond = Text("That would leave {who} with {stat} {total}, and it must be from {lowest} to {highest}.")
            raise Refusal(beyond.given(who=character, stat=stat, total=total, lowest=lowest, highest=highest))
    return totals


def lone_signed_stat(draft: Draft, typed: str | None) -> tuple[Stat, int] | None:
    """The stat and the number, if all that was typed is something like `mobility +1`, which could mean two things."""
    pairs = read_typed_line(draft, typed or "") or []
    stat = pairs[0].stat if len(pairs) == 1 and pairs[0].signed else None
    return (as_played(draft, stat), pairs[0].value) if stat and stat not in (*TALLIES, Stat.PANIC) else None


def copy_sheet(draft: Draft, model: Character, character: Character) -> None:
    """Their stats, gear, talents and attacks, but none of their harm, stress or notes."""
    write_stats(draft, character, {stat: value for stat, value in model.stats.items() if stat is not Stat.RADS})
    for thing in model.gear:
        carry(draft, character, replace(thing, armour_lost=0, left=thing.full))
    character.talents, character.arms.table = list(model.talents), model.arms.table
    character.zone = model.zone


def _take_gear(draft: Draft, character: Character, things: list[Thing], left_out: list[str]) -> list[Thing]:
    """A thing that is pasted again with other stats gets them."""
    say, taken = draft.language.say, []
    carried = {fold(say(thing)): thing for thing in character.gear if draft.game.plays_thing(thing)}
    for thing in things:
        same = carried.get(fold(say(thing)))
        if same and thing.d12 and thing.d12 != same.d12 and not same.has_alien_numbers:
            same.d12 = thing.d12
            taken.append(same)
        elif same and not (thing.d12 or same.d12) and thing.has_alien_numbers and _is_restated(draft, thing, same):
            character.gear[character.gear.index(same)] = carried[fold(say(thing))] = replace(thing, id=same.id)
            taken.append(carried[fold(say(thing))])
        elif same and thing.d12 in (None, same.d12):
            continue
        elif len(character.gear) >= limits.GEAR:
            left_out.append(say(thing))
        else:
            taken.append(carry(draft, character, thing))
    return taken


def _is_restated(draft: Draft, thing: Thing, carried: Thing) -> bool:
    """Whether the paste gave it stats of its own, and they differ from those of the one that is carried."""
    as_listed = thing_called(draft.language, draft.language.say(thing))
    return replace(thing, remark="") != as_listed and replace(thing, id=carried.id) != carried


def _take_talents(draft: Draft, character: Character, names: list[str], left_out: list[str]) -> list[Talent | str]:
    known, taken = list(character.talents), []
    for talent in (_talent_meant(draft, name, left_out) for name in names):
        if talent in known:
            known.remove(talent)
        elif why_cannot_learn(character, talent) or not draft.game.includes(Feature.ALIEN):
            left_out.append(draft.language.say(talent))
        else:
            learn(draft.game, character, talent)
            taken.append(talent)
    return taken


def _talent_meant(draft: Draft, typed: str, left_out: list[str]) -> Talent | str:
    """One that the bot does not know keeps its brackets, as in `Weapon Specialist (Spear)`, if they fit."""
    name, aside = split_asides(typed)
    talent = talent_called(draft.language, name[: limits.NAME_LENGTH].rstrip())
    if not isinstance(talent, Talent) and len(typed) <= limits.NAME_LENGTH:
        return typed
    if any(map(str.isdigit, aside)):
        left_out.append(aside)
    return talent


def _take_notes(draft: Draft, character: Character, texts: list[str], left_out: list[str], secret: bool) -> list[Note]:
    taken = []
    for text in texts:
        if len(character.notes) < limits.NOTES or _same_note(character, text, secret, gm_only=False):
            taken.append(_note_once(draft, character, text, secret))
        else:
            left_out.append(text)
    return taken


def _same_note(character: Character, text: str, secret: bool, gm_only: bool) -> Note | None:
    same = (note for note in character.notes if (note.text, note.secret, note.gm_only) == (text, secret, gm_only))
    return next(same, None)


def _note_once(draft: Draft, character: Character, text: str, secret: bool, gm_only: bool = False) -> Note:
    return _same_note(character, text, secret, gm_only) or add_note(draft, character, text, secret, gm_only)


def write_stats(draft: Draft, character: Character, stats: dict[Stat, int]) -> None:
    with keeping_damage(draft.game, character):
        character.stats |= stats
    for pool in POOLS:
        if pool in stats:
            resize_pool(draft, character, pool, fill=draft.is_gm or pool not in character.body.pools)
