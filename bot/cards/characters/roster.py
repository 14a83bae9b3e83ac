"""Cards for characters who come, change and go."""

from ...rules.alien.stress.people import resolve_guesses
from ...rules.characters.editing import Edited, LeftWithoutRolling
from ...rules.characters.hiding import Reveal
from ...rules.characters.roster import CharacterClaim, Claimed, Created, Removed, can_be_claimed
from ...rules.reading.matching import ref
from ...rules.reading.who import NowPlaying
from ...rules.rulesets import Feature
from ...rules.screen.panels import JOIN
from ...rules.state.character import Character
from ...rules.state.words import Kind, UserId
from ...rules.text import Phrase, Plural, Text
from ..core.card import Group, Style, Tone
from ..core.marks import user_mark
from ..core.phrases import change, stat_list
from ..core.writer import Writer, describe
from ..soulshards.controls import note_what_the_sheet_lacks
from .zones import offer_first_sights

_JOINING = Group(Text("Join"))
CLAIMING = Group(Text("Play a ready character"))


def player_name(user: UserId | None) -> Phrase:
    return user_mark(user) if user else Text("the GM")


def say_who_and_where(writer: Writer, who: Character) -> None:
    zone = writer.game.zone(who.zone)
    line = Text("{kind}, played by {player}, in {zone}", zone=zone) if zone else Text("{kind}, played by {player}")
    writer.say(line.given(kind=who.kind, player=player_name(who.player)))


@describe.register
def _created(event: Created, writer: Writer) -> None:
    """A new character. One that was imported shows no stats, since those could give a secret android away."""
    who = event.who
    writer.head(Text("{who} joins the game", who=who), who, Tone.RELIEF)
    say_who_and_where(writer, who)
    if who.hidden:
        writer.say(Text("{who} is hidden. Players see nothing of them until you reveal them.", who=who))
        writer.offer(Text("Reveal {who}", who=who), Reveal(who=ref(who)))
    offer_first_sights(writer, who)
    unplayed = can_be_claimed(who)
    if unplayed:
        writer.offer(Text("Play as {who}", who=who), CharacterClaim(who=ref(who)), CLAIMING, Style.HANDY)
    if event.imported:
        if unplayed:
            writer.note(
                Text("Nobody plays this character yet. A player can tap “Play as”, or a GM can use /character edit.")
            )
        return
    if who.stats:
        writer.say(stat_list(who.stats))
    if who.arms.table:
        writer.say(Text("Attacks: {table}", table=who.arms.table))
    if unplayed:
        writer.note(
            Text(
                "This is a player character that nobody plays yet. If you wanted an NPC, undo this and add `kind:npc`."
            )
        )
    note_what_the_sheet_lacks(writer, who)
    if who.kind is Kind.PC and writer.game.includes(Feature.STRESS):
        writer.note_guesses(who, resolve_guesses(writer.game, who))


@describe.register
def _claimed(event: Claimed, writer: Writer) -> None:
    writer.head(Text("{who} has a player", who=event.who), event.who, Tone.RELIEF)
    say_who_and_where(writer, event.who)


@describe.register
def _edited(event: Edited, writer: Writer) -> None:
    who, before = event.who, event.before
    writer.head(Text("{who}: sheet edited", who=who), who)
    if who.name != before.name:
        writer.say(change(Text("Name"), before, who))
    if who.player != before.player:
        writer.say(change(Text("Player"), player_name(before.player), player_name(who.player)))
    if who.hidden and not before.hidden:
        writer.say(Text("{who} is hidden. Players see nothing of them until you reveal them.", who=who))
    if who.kind is not before.kind:
        writer.say(change(Text("Kind"), before.kind, who.kind))
    if who.arms.table and who.arms.table != before.arms.table:
        writer.say(Text("Attacks: {table}", table=who.arms.table))
    if who.away != before.away:
        writer.say(
            Text("Away: skipped by group commands and panic rolls.")
            if who.away
            else Text("This character is back in the scene.")
        )
    for stat in event.stats:
        writer.say(change(stat, before.stats.get(stat, Text("not set")), who.stats[stat]))


@describe.register
def _left_without_rolling(event: LeftWithoutRolling, writer: Writer) -> None:
    told = Plural(
        "{who}'s player set them as away, which cancels {count} roll that was due.",
        "{who}'s player set them as away, which cancels {count} rolls that were due.",
        len(event.calls),
        who=event.who,
    )
    writer.raise_tone(Tone.UNEASY)
    writer.say(told)
    writer.note(Text("GM: if the rolls should still be made, undo this or call for them again."))
    writer.ping_gm(told)


@describe.register
def _removed(event: Removed, writer: Writer) -> None:
    writer.head(Text("{who} is removed from the game", who=event.who), event.who)


@describe.register
def _now_playing(event: NowPlaying, writer: Writer) -> None:
    writer.head(Text("Now playing {who}", who=event.who), event.who)
    writer.say(
        Text("When {user} does not name a character, the bot uses {who}.", user=user_mark(writer.caller), who=event.who)
    )


def offer_seats(writer: Writer) -> None:
    writer.offer(Text("Join"), JOIN, _JOINING, Style.ASKED)
    for who in filter(can_be_claimed, writer.game.characters):
        writer.offer(Text("Play as {who}", who=who), CharacterClaim(who=ref(who)), CLAIMING, Style.HANDY)
