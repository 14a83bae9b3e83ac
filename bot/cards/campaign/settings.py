"""Cards for a game's settings and its GMs."""

from ...rules.campaign.gms import AddMeAsGm, GmsChanged, GmsListed
from ...rules.campaign.settings import GameSettings, SettingsShown
from ...rules.core.language import ENGLISH
from ...rules.rulesets import Feature, RulesName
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
    RulesName.EVOLVED: Text("Play Evolved"),
    RulesName.FIRST: Text("Play First edition"),
    RulesName.SOULSHARDS: Text("Play Soulshards"),
    RulesName.BOTH: Text("Play both"),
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


_SWITCH = {True: Text("on"), False: Text("off")}


@describe.register
def _settings(event: SettingsShown, writer: Writer) -> None:
    """Each setting that matters, with its old value if it has changed, and then the next step for a new table."""
    game, before = writer.game, event.before
    rules, rules_before = game.ruleset, before.ruleset
    writer.head(Text("Settings"))
    writer.say(Text("Rules: {rules}", rules=_setting(rules_before.label, rules.label)))
    writer.say(
        Text("A stretch: {minutes} minutes", minutes=_setting(before.stretch, game.stretch)).in_first_edition(
            Text("A Turn: {minutes} minutes")
        )
    )
    if rules.npc_numbers_are_secret:
        switch = _setting(_SWITCH[before.open], _SWITCH[game.open])
        writer.say(Text("Players see NPCs' numbers: {switch}", switch=switch))
    if game.language != before.language or game.language != ENGLISH.code:
        writer.say(Text("Language: {language}", language=writer.language))
    if game.remind_hours or before.remind_hours:
        writer.say(Text("Hours before a reminder: {hours}", hours=_setting(before.remind_hours, game.remind_hours)))
    if not rules.is_chosen:
        switch = _setting(_SWITCH[Feature.STRESS in rules_before.features], _SWITCH[game.uses_stress])
        writer.say(Text("Stress and panic: {switch}", switch=switch))
        writer.note(Text("Choose with rules, and cards, help and words will all follow that game."))
        if game.language != before.language:
            offer_rules(writer)
    elif not rules_before.is_chosen:
        writer.say(Text("Next: each player taps Join, and the GM opens the GM panel."))
        offer_seats(writer)
    elif rules.features != rules_before.features:
        writer.note(Text("What the other rules stored is kept, unseen, until they come back."))
    writer.shows_owed = bool(rules.features - rules_before.features)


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
