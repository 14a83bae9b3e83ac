"""Cards for characters who come, change and go."""

from collections.abc import Mapping

from ...rules.alien.androids import LooksInhuman, OnlySeemedDead, SecretNoted, Unmasked
from ...rules.alien.stress.people import resolve_guesses
from ...rules.characters.hiding import Reveal
from ...rules.characters.notes import Noted
from ...rules.characters.roster import (
    CharacterClaim,
    Claimed,
    Created,
    Edited,
    LeftWithoutRolling,
    Removed,
    can_be_claimed,
)
from ...rules.characters.sheets import BlockRead, SecretsKept
from ...rules.reading.matching import ref
from ...rules.reading.who import NowPlaying
from ...rules.screen.panels import JOIN
from ...rules.screen.topics import Chapter
from ...rules.state.character import Character, Note
from ...rules.state.game import Feature
from ...rules.state.stats import Stat
from ...rules.state.words import Kind, UserId
from ...rules.text import Listed, Phrase, Plural, Text, quoted, sentences
from ..alien.fight.gear import thing_in_full
from ..core.card import Group, Style, Tone
from ..core.marks import user_mark
from ..core.phrases import bullet, captioned, change, commas
from ..core.writer import Writer, describe
from .zones import offer_first_sights

_JOINING = Group(Text("Join"))
CLAIMING = Group(Text("Play a ready character"))


def player_name(user: UserId | None) -> Phrase:
    return user_mark(user) if user else Text("the GM")


def say_who_and_where(writer: Writer, who: Character) -> None:
    zone = writer.game.zone(who.zone)
    line = Text("{kind}, played by {player}, in {zone}", zone=zone) if zone else Text("{kind}, played by {player}")
    writer.say(line.given(kind=who.kind, player=player_name(who.player)))


def stat_list(stats: Mapping[Stat, int]) -> Phrase:
    return commas(sentences(stat, value) for stat, value in stats.items())


@describe.register
def _created(event: Created, writer: Writer) -> None:
    who = event.who
    writer.head(Text("{who} joins the game", who=who), who, Tone.RELIEF)
    say_who_and_where(writer, who)
    if who.hidden:
        writer.say(Text("Hidden: players see nothing of {who} until the reveal.", who=who))
        writer.offer(Text("Reveal {who}", who=who), Reveal(who=ref(who)))
    offer_first_sights(writer, who)
    unplayed = can_be_claimed(who)
    if unplayed:
        writer.offer(Text("Play as {who}", who=who), CharacterClaim(who=ref(who)), CLAIMING)
    if event.imported:
        if unplayed:
            writer.note(Text("No player yet. /character edit hands the character to one."))
        return
    if who.stats:
        writer.say(stat_list(who.stats))
    if who.arms.table:
        writer.say(Text("Attacks: {table}", table=who.arms.table))
    if unplayed:
        writer.note(Text("The kind is pc, the default, with no player yet. For an NPC, undo this and add kind:npc."))
    if who.kind is Kind.PC and writer.game.includes(Feature.STRESS):
        writer.note_guesses(who, resolve_guesses(writer.game, who))


@describe.register
def _block_read(event: BlockRead, writer: Writer) -> None:
    writer.say_all(bullet(thing_in_full(writer.game, thing)) for thing in event.gear)
    if event.talents:
        writer.say(captioned(Chapter.TALENTS, commas(event.talents)))
    writer.say_all(map(note_line, event.notes))
    if event.left_out:
        writer.raise_tone(Tone.UNEASY)
        writer.say(Text("Not understood, so left out: {words}", words=Listed(map(quoted, event.left_out))))


@describe.register
def _secrets_kept(event: SecretsKept, writer: Writer) -> None:
    writer.say(Text("This text was not posted, and no stat in it was read. It is kept on the sheet as a secret:"))
    writer.say_all(map(note_line, event.notes))
    if event.no_room:
        writer.raise_tone(Tone.UNEASY)
        writer.say(
            Text(
                "The sheet has no room for more notes, so these were left out: {texts}",
                texts=Listed(map(quoted, event.no_room)),
            )
        )
    writer.note(Text("Only text under a heading such as Appearance or Career is shown to the table."))


def note_line(note: Note) -> Phrase:
    if note.gm_only:
        return Text("Note for GMs only: {text}", text=note.text)
    return Text("Secret note: {text}", text=note.text) if note.secret else Text("Note: {text}", text=note.text)


@describe.register
def _noted(event: Noted, writer: Writer) -> None:
    heading = Text("A note for {who}") if event.added else Text("A note of {who}'s is removed")
    writer.head(heading.given(who=event.who), event.who)
    writer.say(note_line(event.note))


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
        writer.say(Text("Hidden: players see nothing of {who} until the reveal.", who=who))
    if who.kind is not before.kind:
        writer.say(change(Text("Kind"), before.kind, who.kind))
    if who.arms.table and who.arms.table != before.arms.table:
        writer.say(Text("Attacks: {table}", table=who.arms.table))
    if who.away != before.away:
        writer.say(Text("Away: left out of zones, everyone and panic.") if who.away else Text("Back in play."))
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
    writer.say(Text("When {user} names nobody, it means {who}.", user=user_mark(writer.caller), who=event.who))


@describe.register
def _secret_noted(event: SecretNoted, writer: Writer) -> None:
    if event.hidden:
        writer.head(Text("{who} is a secret android", who=event.who), event.who)
        writer.say(Text("Only a GM's /character show says so. /android reveal unmasks."))
    else:
        writer.head(Text("{who} is not a secret android", who=event.who), event.who)
        writer.say(Text("The note is gone."))


@describe.register
def _unmasked(event: Unmasked, writer: Writer) -> None:
    writer.head(Text("{who} is an android", who=event.who), event.who, Tone.DANGER)
    writer.say(Text("An android has no stress, and never panics."))


@describe.register
def _only_seemed_dead(event: OnlySeemedDead, writer: Writer) -> None:
    writer.say(Text("{who} only seemed dead, and is at 0 Health.", who=event.who))


@describe.register
def _looks_inhuman(event: LooksInhuman, writer: Writer) -> None:
    writer.raise_tone(Tone.UNEASY)
    writer.say(inhuman_warning(event.who, event.attributes))


def inhuman_warning(who: Character, attributes: Mapping[Stat, int]) -> Text:
    return Text(
        "Any player can read that {who} has {attributes}. No human has more than 5, so that may give the android away.",
        who=who,
        attributes=stat_list(attributes),
    )


def offer_seats(writer: Writer) -> None:
    writer.offer(Text("Join"), JOIN, _JOINING, Style.ASKED)
    for who in filter(can_be_claimed, writer.game.characters):
        writer.offer(Text("Play as {who}", who=who), CharacterClaim(who=ref(who)), CLAIMING, Style.ASKED)
