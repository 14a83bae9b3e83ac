"""Cards for characters, zones and GMs."""

from ..rules.gms import AddMeAsGm, GmsChanged, GmsListed
from ..rules.roster import Created, Edited, Removed
from ..rules.state import Backstage, Character, Zone
from ..rules.stress.people import resolve_guesses
from ..rules.terms import Kind, UserId
from ..rules.text import fold, listed
from ..rules.who import NowPlaying
from ..rules.zones import Moved, ZoneDescribed, ZoneMade, ZoneRemoved
from .card import Style, Tone, role_mark, user_mark
from .phrases import names, stat_title
from .writer import Writer, tell

KINDS = {Kind.PC: "PC", Kind.NPC: "NPC", Kind.ANDROID: "Android", Kind.OBJECT: "Object"}


def _player(user: UserId | None) -> str:
    return user_mark(user) if user else "the GM"


def describe_character(card: Writer, who: Character) -> None:
    zone = card.game.zone(who.zone)
    card.say(f"{KINDS[who.kind]}, played by {_player(who.player)}" + (f", in {zone.name}" if zone else ""))
    if who.stats:
        card.say(", ".join(f"{stat_title(name)} {value}" for name, value in who.stats.items()))


def zone_features(zone: Zone) -> list[str]:
    return [text for text, present in (("no cover", zone.cover), ("no exit", zone.exit)) if not present]


def gm_names(backstage: Backstage) -> str:
    marks = [*map(user_mark, backstage.gm_users), *map(role_mark, backstage.gm_roles)]
    return ", ".join(marks) or "everyone with Manage Server"


@tell.register
def _created(event: Created, card: Writer) -> None:
    who = event.who
    card.head(f"{who.name} joins the game", who, Tone.RELIEF)
    describe_character(card, who)
    if who.kind is Kind.PC and not who.player:
        card.note("The kind is pc, the default, with no player yet. For an NPC, undo this and add kind:npc.")
    if who.kind is Kind.PC and card.game.uses_stress:
        card.note_guesses(who, resolve_guesses(who))


@tell.register
def _edited(event: Edited, card: Writer) -> None:
    who = event.who
    card.head(f"{who.name}: sheet edited", who)
    if who.name != event.old_name:
        card.say(f"Name {event.old_name} → {who.name}")
    if who.player != event.old_player:
        card.say(f"Player {_player(event.old_player)} → {_player(who.player)}")
    if who.away != event.was_away:
        card.say("Away: left out of zones, everyone and panic." if who.away else "Back in play.")
    for name, old in event.old_stats.items():
        card.say(f"{stat_title(name)} {'not set' if old is None else old} → {who.stats[name]}")


@tell.register
def _removed(event: Removed, card: Writer) -> None:
    card.head(f"{event.who.name} is removed from the game", event.who)


@tell.register
def _now_playing(event: NowPlaying, card: Writer) -> None:
    card.head(f"Now playing {event.who.name}", event.who)
    card.say(f"When {user_mark(card.table.user)} names nobody, it means {event.who.name}.")


@tell.register
def _zone_made(event: ZoneMade, card: Writer) -> None:
    name = fold(event.zone.name)
    alike = [each.name for each in card.game.zones if each is not event.zone and fold(each.name).startswith(name)]
    card.note(f"{event.zone.name} is a new zone{f', not the same as {listed(alike)}' if alike else ''}.")


@tell.register
def _zone_described(event: ZoneDescribed, card: Writer) -> None:
    zone = event.zone
    card.head(f"{zone.name}: {'cover' if zone.cover else 'no cover'}, {'an exit' if zone.exit else 'no exit'}")
    if not zone.cover:
        card.say("Seek Cover is Scream here.")
    if not zone.exit:
        card.say("Flee is Catatonic here.")


@tell.register
def _zone_removed(event: ZoneRemoved, card: Writer) -> None:
    card.head(f"The zone {event.zone.name} is removed")
    if event.left_without:
        card.say(f"Now in no zone: {names(event.left_without)}")


@tell.register
def _moved(event: Moved, card: Writer) -> None:
    who, destination = event.who, event.destination
    if event.origin is destination:
        card.head(f"{who.name} is already in {destination.name}", who)
    else:
        origin = f" from {event.origin.name}" if event.origin else ""
        card.head(f"{who.name} moves{origin} to {destination.name}", who)


@tell.register
def _gms_listed(event: GmsListed, card: Writer) -> None:
    card.say(f"GMs: {gm_names(card.table.backstage)}")
    card.note("/game gm with a user or a role names another.")


@tell.register
def _gms_changed(event: GmsChanged, card: Writer) -> None:
    table = card.table
    card.head("A GM steps down" if event.removed else "A GM is named")
    changed = [user_mark(event.user) if event.user else "", role_mark(event.role) if event.role else ""]
    card.say(f"{'Removed' if event.removed else 'Added'}: {', '.join(filter(None, changed))}")
    card.say(f"GMs now: {gm_names(table.backstage)}")
    if event.first:
        card.say("From now on Manage Server no longer makes anyone a GM of this game; it can only name GMs.")
        if table.user not in table.backstage.gm_users:
            card.offer("Add me as GM too", AddMeAsGm(), style=Style.ASKED)
