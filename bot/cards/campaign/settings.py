"""Cards for a game's settings and its GMs."""

from ...rules.campaign.gms import AddMeAsGm, GmsChanged, GmsListed
from ...rules.campaign.settings import GameSettings, SettingsShown, settings_of
from ...rules.core.language import ENGLISH
from ...rules.state.game import Feature, Ruleset
from ...rules.text import Phrase, Text, sentences
from ..characters.roster import offer_seats
from ..core.card import Group, Place, Style
from ..core.marks import role_mark, user_mark
from ..core.phrases import commas
from ..core.writer import Writer, describe


def gm_names(writer: Writer) -> Phrase:
    named = writer.view.outside_undo
    marks = [*map(user_mark, named.gm_users), *map(role_mark, named.gm_roles)]
    return commas(marks) if marks else Text("everyone with Manage Server")


def _setting(before: Phrase, now: Phrase) -> Phrase:
    return now if before == now else sentences(before, "→", now)


_CHOOSING = Group(Text("Choose the game"), Place.GM_ROW)
_PLAY = {
    Ruleset.EVOLVED: Text("Play Evolved"),
    Ruleset.FIRST: Text("Play First edition"),
    Ruleset.SOULSHARDS: Text("Play Soulshards"),
    Ruleset.BOTH: Text("Play both"),
}
_LANGUAGES = Group(Text("Language"), Place.GM_ROW)


def offer_rules(writer: Writer) -> None:
    for rules, label in _PLAY.items():
        if rules is not writer.game.rules:
            writer.offer(label, GameSettings(rules=rules), _CHOOSING)


def offer_languages(writer: Writer) -> None:
    for language in writer.language.family.values():
        if language.code != writer.language.code:
            writer.offer(language, GameSettings(language=language.code), _LANGUAGES, Style.IN_MENU)


_UNCHOSEN = Text("not chosen")
_SWITCH = {True: Text("on"), False: Text("off")}


@describe.register
def _settings(event: SettingsShown, writer: Writer) -> None:
    game = writer.game
    writer.head(Text("Settings"))
    before = event.before
    writer.say(Text("Rules: {rules}", rules=_setting(before.rules or _UNCHOSEN, game.rules or _UNCHOSEN)))
    writer.say(Text("A stretch: {minutes} minutes", minutes=_setting(before.stretch, game.stretch)))
    if game.rules:
        writer.say(
            Text("Players see NPCs' numbers: {switch}", switch=_setting(_SWITCH[before.open], _SWITCH[game.open]))
        )
    if game.language != before.language or game.language != ENGLISH.code:
        writer.say(Text("Language: {language}", language=writer.language))
    if game.remind_hours or before.remind_hours:
        writer.say(Text("Hours before a reminder: {hours}", hours=_setting(before.remind_hours, game.remind_hours)))
    if not game.rules:
        switch = _setting(_SWITCH[Feature.STRESS in before.features], _SWITCH[game.uses_stress])
        writer.say(Text("Stress and panic: {switch}", switch=switch))
        writer.note(Text("Choose with rules, and cards, help and words will all follow that game."))
    elif before.rules and before.features != settings_of(game).features:
        writer.note(Text("What the other rules stored is kept, unseen, until they come back."))
    if game.language != before.language and not game.rules:
        offer_rules(writer)
    if game.rules and not before.rules:
        writer.say(Text("Next: each player taps Join, and the GM opens the GM panel."))
        offer_seats(writer)
    writer.shows_owed = bool(settings_of(game).features - before.features)


@describe.register
def _gms_listed(event: GmsListed, writer: Writer) -> None:
    writer.say(Text("GMs: {names}", names=gm_names(writer)))
    writer.note(Text("/game gm with a user or a role names another."))


@describe.register
def _gms_changed(event: GmsChanged, writer: Writer) -> None:
    changed = commas([user_mark(event.user) if event.user else None, role_mark(event.role) if event.role else None])
    writer.head(Text("A GM steps down") if event.removed else Text("A GM is named"))
    writer.say((Text("Removed: {names}") if event.removed else Text("Added: {names}")).given(names=changed))
    writer.say(Text("GMs now: {names}", names=gm_names(writer)))
    if event.first:
        writer.say(Text("From now on Manage Server no longer makes anyone a GM of this game; it can only name GMs."))
        if writer.caller not in writer.view.outside_undo.gm_users:
            writer.offer(Text("Add me as GM too"), AddMeAsGm(), style=Style.ASKED)
