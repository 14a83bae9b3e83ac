"""Cards for export and import."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ...rules.alien.androids import inhuman_attributes
from ...rules.alien.editions.edition import edition_of, injury_row
from ...rules.alien.fight.creatures import table_named
from ...rules.alien.fight.health import armour, health, max_health
from ...rules.alien.stress.people import resolve
from ...rules.campaign.history import Imported
from ...rules.campaign.stored import CancelImport, ConfirmImport, ConfirmUpdate
from ...rules.characters.arrivals import Actor, Updated, namesake
from ...rules.reading.spelling import tidy
from ...rules.state import limits
from ...rules.state.character import Character
from ...rules.state.fight.tables import GmTable
from ...rules.state.fight.vitals import Injury
from ...rules.state.game import Game
from ...rules.state.stats import Stat
from ...rules.state.words import Kind
from ...rules.text import Joined, Listed, Phrase, Text, quoted, sentences
from ..alien.androids import inhuman_warning
from ..alien.fight.gear import talents_in_full
from ..alien.fight.health import health_level
from ..characters.gear import thing_as_added, thing_in_full
from ..characters.notes import note_line
from ..characters.roster import player_name
from ..core.card import Attachment, Card, Style, Tone
from ..core.phrases import captioned, change, commas, duration, names, stat_list
from ..core.writer import Writer, describe
from ..scene.changes import stat_differences
from .server_games import CONFIRMING, contents_of

IMPORT_CANCELLED = Text("The import is cancelled, and the game is as it was.")

Arrivals = Sequence[tuple[Actor, Character]]


@describe.register
def _imported(event: Imported, writer: Writer) -> None:
    writer.head(Text("A saved game is imported"))
    writer.note(Text("/undo brings back the game that it replaced."))
    writer.shows_owed = True


def export_card(writer: Writer, name: str, document: str) -> Card:
    writer.head(Text("{game}, exported", game=name))
    writer.say(Text("It has {contents}.", contents=contents_of(writer.game)))
    writer.say(
        Text(
            "You can load it on any server with /game import. It holds the game's secrets, so keep it from "
            "your players."
        )
    )
    writer.attachment = Attachment(f"{_file_stem(name)}.json", document)
    return writer.finish()


def _file_stem(name: str) -> str:
    return "-".join(["panicbot", *re.findall("[a-z0-9]+", name.lower())])


def table_export_card(writer: Writer, table: GmTable, document: str) -> Card:
    writer.head(Text("The table {table}, exported", table=table))
    writer.say(Text("You can open it in a spreadsheet, and load it again with /table import."))
    writer.attachment = Attachment(f"{_file_stem(table.name)}.csv", document)
    return writer.finish()


def columns_not_read(writer: Writer, headings: list[str]) -> Card:
    writer.head(Text("Not every column was read"))
    writer.say(Text("The bot skipped these columns: {headings}.", headings=Listed(map(quoted, headings))))
    writer.say(Text("The usual headings are Roll, Name, Text, Dice, Damage, Piercing and Effects."))
    return writer.finish()


def ask_to_import(writer: Writer, name: str, incoming: Game, upload: int) -> Card:
    writer.head(Text("Replace {game} with this file?", game=name), tone=Tone.UNEASY)
    writer.say(Text("Now: {contents}.", contents=contents_of(writer.game)))
    writer.say(Text("In the file: {contents}.", contents=contents_of(incoming)))
    writer.say(Text("The GMs and the log stay. You can take this back with /undo."))
    writer.offer(Text("Replace the game"), ConfirmImport(upload=upload), CONFIRMING, Style.DESTRUCTIVE)
    writer.offer(Text("Cancel"), CancelImport(upload=upload), CONFIRMING)
    return writer.finish()


@describe.register
def _updated(event: Updated, writer: Writer) -> None:
    writer.head(Text("{who} is updated from Foundry", who=event.who), event.who)
    writer.say_all(list(_what_changed(writer, event.before, event.who)) or [Text("Nothing has changed.")])
    if event.left_to_gm:
        kept = Text("The file also differs in {things}. Only a GM can change that, so it stays as it was.")
        writer.say(kept.given(things=Listed(event.left_to_gm)))
    writer.shows_owed = True


def _what_changed(writer: Writer, before: Character, after: Character) -> Iterator[Phrase]:
    game = writer.game
    if before.player != after.player:
        yield change(Text("Player"), player_name(before.player), player_name(after.player))
    yield from stat_differences(before, after)
    if before.mind.stress != after.mind.stress:
        yield change(Text("Stress"), before.mind.stress, after.mind.stress)
    if writer.language.say(health_level(game, before)) != writer.language.say(health_level(game, after)):
        yield sentences(health_level(game, before), "→", health_level(game, after))
    if before.arms.table != after.arms.table and after.arms.table:
        yield Text("Attacks: {table}", table=after.arms.table)
    had, has = (Counter(map(writer.language.say, _holdings(game, who))) for who in (before, after))
    if lost := had - has:
        yield Text("Removed: {names}", names=Joined("; ", lost.elements()))
    if gained := has - had:
        yield Text("Added: {names}", names=Joined("; ", gained.elements()))


def _holdings(game: Game, who: Character) -> Iterator[Phrase]:
    yield from (thing_in_full(game, thing) for thing in who.gear)
    yield from (*who.talents, *who.mind.responses, *who.body.tiers)
    yield from map(injury_row, who.vitals.injuries)
    yield from map(note_line, who.notes)


def what_was_taken(writer: Writer, arrivals: Arrivals, passed_over: list[Phrase]) -> Card:
    if len(arrivals) > 1:
        writer.head(Text("Taken from Foundry"), as_title=True)
    _show_sheets(writer, Text("Taken from Foundry for {who}"), arrivals, passed_over)
    return writer.finish()


def ask_to_update(writer: Writer, arrivals: Arrivals, passed_over: list[Phrase], upload: int) -> Card:
    known = [sheet for _, sheet in arrivals if namesake(writer.game, sheet)]
    new = [sheet for _, sheet in arrivals if not namesake(writer.game, sheet)]
    writer.head(Text("Update from this file?"), as_title=True)
    writer.raise_tone(Tone.UNEASY)
    writer.say(Text("Already in the game: {names}.", names=names(known)))
    if new:
        writer.say(Text("To be added: {names}.", names=names(new)))
    if writer.view.audience.is_gm:
        writer.say(Text("An update replaces stats, Health, stress, responses, weapons, armour, talents and injuries."))
    else:
        writer.say(Text("Your update replaces stats, weapons, armour and talents, and can add stress or damage."))
        writer.say(Text("Only a GM's update can lower stress, heal, or change injuries and responses."))
    writer.say(Text("Nothing changes until you tap “Update”. You can take it back with /undo."))
    _show_sheets(writer, Text("In the file for {who}"), arrivals, passed_over)
    writer.offer(Text("Update"), ConfirmUpdate(upload=upload), CONFIRMING, Style.DESTRUCTIVE)
    return writer.finish()


def _show_sheets(writer: Writer, heading: Text, arrivals: Arrivals, passed_over: list[Phrase]) -> None:
    for actor, sheet in arrivals:
        writer.head(heading.given(who=sheet))
        writer.say_all(_sheet_lines(writer.game, actor, sheet))
        writer.say_all(_cautions(writer.game, actor, sheet))
    if passed_over:
        writer.open_with(Text("These were not imported: {names}.", names=Listed(passed_over, most=limits.CHARACTERS)))


def _sheet_lines(game: Game, actor: Actor, sheet: Character) -> Iterator[Phrase]:
    secret = Text("{kind}, and secretly an android (only GMs can see that)", kind=sheet.kind)
    yield secret if actor.secret_android else sheet.kind
    yield stat_list(sheet.stats)
    if actor.health:
        yield Text("Health {now} of {most}", now=health(game, sheet), most=max_health(game, sheet))
    else:
        yield Text("The file's Health is 0 or blank, so the bot assumes that they are unhurt.")
    if sheet.kind is Kind.PC:
        if edition_of(game).panic.has_resolve:
            yield Text("Resolve {score}, from Wits, Empathy and talents", score=resolve(sheet))
        yield commas([sentences(Text("Stress"), sheet.mind.stress), *sheet.mind.responses])
    yield from sheet.body.tiers
    yield from (thing_as_added(game, thing) for thing in sheet.gear)
    yield from talents_in_full(game, sheet)
    yield from map(_injury_line, sheet.vitals.injuries)
    yield from (Text("Secret note: {text}", text=note.text) for note in sheet.notes)


def _injury_line(injury: Injury) -> Phrase:
    row = injury_row(injury)
    details: list[Phrase | None] = [
        *(Text("{skill} {dice:signed}", skill=skill, dice=dice) for skill, dice in row.dice.items()),
        Text("lethal, with a death roll {limit}", limit=injury.limit) if injury.limit else None,
        Text("heals in {time}", time=duration(injury.minutes_left)) if injury.minutes_left else None,
    ]
    return captioned(row, commas(details)) if any(details) else row


def _cautions(game: Game, actor: Actor, sheet: Character) -> Iterator[Phrase]:
    if table := table_named(game, sheet.arms.table):
        yield Text("Attacks: {table}", table=table)
    elif sheet.arms.table:
        missing = Text(
            "It attacks from the table “{table}”. Export that table from Foundry too, and attach it to /table import."
        )
        yield missing.given(table=sheet.arms.table)
    elif sheet.kind is Kind.CREATURE:
        yield Text("The file names no attack table. You can give it one with the `attacks` option of /character edit.")
    if sheet.stats.get(Stat.SPEED) == 0:
        yield Text("Its Speed is 0, so it takes no turns. To change that, use /character edit.")
    edition, worn = edition_of(game), armour(game, sheet)
    as_listed = any(thing.kit and edition.harm.suits.get(thing.kit) == worn for thing in sheet.gear)
    if worn in edition.harm.foreign_armour and not as_listed:
        yield edition.harm.foreign_armour_warning.given(armour=worn)
    if actor.secret_android and (attributes := inhuman_attributes(game, sheet)):
        yield inhuman_warning(sheet, attributes)
    if sheet.name != tidy(actor.name):
        yield Text("The name was changed to fit: at most 40 characters, and no commas.")
    if actor.left_out:
        why = Text(
            "These were left out, because the bot could not read them, cannot use them, or has no room for "
            "them: {names}."
        )
        yield why.given(names=Listed(actor.left_out))
